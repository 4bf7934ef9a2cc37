"""Screenshots inside a page."""

import base64
import hashlib
import io

from PIL import Image

SMALL = 32_000


def data_url(data: bytes, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def picture_url(png: bytes) -> str:
    if len(png) > SMALL:
        packed = io.BytesIO()
        Image.open(io.BytesIO(png)).save(packed, "WEBP", quality=55, method=1)
        if packed.tell() < len(png):
            return data_url(packed.getvalue(), "image/webp")
    return data_url(png, "image/png")


class Album:
    """Holds each distinct picture once. It is full when they take `room` bytes."""

    def __init__(self, room: int) -> None:
        self.urls: list[str] = []
        self._room = room
        self._places: dict[bytes, int] = {}

    @property
    def full(self) -> bool:
        return self._room <= 0

    def add(self, png: bytes) -> int:
        key = hashlib.sha256(png).digest()
        if key not in self._places:
            self._places[key] = len(self.urls)
            self.urls.append(picture_url(png))
            self._room -= max(len(self.urls[-1]), SMALL)  # Packing a plain screen takes time too.
        return self._places[key]
