"""A picture of a computer's screen."""

import io
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from rea_runner.guest.wire import BAND_ROWS, Json

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class Frame:
    """Frames share the rows that they have in common, so keeping many costs little."""

    width: int
    height: int
    _bands: tuple[bytes, ...] = field(repr=False)
    _version: int = field(compare=False, repr=False)

    @cached_property
    def pixels(self) -> bytes:
        """Rows from the top, four bytes a pixel: blue, green, red and one that means nothing."""
        return b"".join(self._bands)

    def image(self) -> Image:
        """Return the frame as an RGB image."""
        from PIL import Image

        return Image.frombytes("RGB", (self.width, self.height), b"".join(self._bands), "raw", "BGRX")

    def png(self) -> bytes:
        file = io.BytesIO()
        self.image().save(file, "PNG", compress_level=3)
        return file.getvalue()

    def changed_since(self, other: Frame | None) -> tuple[int, int, int, int] | None:
        """Return a box of whole rows that holds every difference from `other`, or None if there is none."""
        if other is None or (other.width, other.height) != (self.width, self.height):
            return 0, 0, self.width, self.height
        changed = [index for index, band in enumerate(self._bands) if band != other._bands[index]]
        if not changed:
            return None
        return 0, changed[0] * BAND_ROWS, self.width, min((changed[-1] + 1) * BAND_ROWS, self.height)


def version_of(frame: Frame | None) -> int:
    return frame._version if frame else 0


def updated(base: Frame | None, header: Json, pixels: bytes) -> Frame:
    """Apply the bands that a computer sent as newer than `base`."""
    width, height = header["size"]
    step = width * 4 * BAND_ROWS
    bands = dict(enumerate(base._bands)) if base and (base.width, base.height) == (width, height) else {}
    for position, index in enumerate(header["bands"]):
        bands[index] = pixels[position * step : (position + 1) * step]
    return Frame(width, height, tuple(bands.values()), header["version"])
