"""Screen recording. Only frames that differ are kept, as PNG, and the video is made when it is asked for."""

import io
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from rea_runner.guest import seal
from rea_runner.guest.screen import Picture
from rea_verifier.errors import Broken

if TYPE_CHECKING:
    from rea_runner.guest.png import Encoder

Shot = tuple[float, bytes]
"""When it was taken, and the PNG."""

_RATE = 5
_LONGEST_STILL_S = 1.2
_MOST_SHOTS = 600
_ENCODER = ["vpxenc", "--quiet", "--codec=vp8", "--rt", "--cpu-used=16", "--target-bitrate=500", "--max-q=30"]
_BT601 = (0.257, 0.504, 0.098, 16, -0.148, -0.291, 0.439, 128, 0.439, -0.368, -0.071, 128)


class Film:
    def __init__(self) -> None:
        self._shots: list[Shot] = []
        self._stop = threading.Event()
        self._camera: threading.Thread | None = None

    def png(self, picture: Picture) -> bytes:
        return self._encoder.encode(picture)

    @cached_property
    def _encoder(self) -> "Encoder":
        from rea_runner.guest.png import Encoder  # A computer that only gives raw frames never loads Pillow.

        return Encoder()

    def start(self, look: Callable[[], Picture]) -> None:
        self.stop()
        self._stop.clear()
        self._camera = threading.Thread(target=self._roll, args=(look,), daemon=True)
        self._camera.start()

    def stop(self) -> list[Shot]:
        self._stop.set()
        if self._camera:
            self._camera.join()
        shots, self._shots, self._camera = self._shots, [], None
        return shots

    def _roll(self, look: Callable[[], Picture]) -> None:
        version, last = 0, False
        while True:
            with suppress(Broken):  # The X server is being restarted.
                picture = look()
                if picture.version != version:
                    version = picture.version
                    self._shots.append((time.monotonic(), self.png(picture)))
            if len(self._shots) > _MOST_SHOTS:
                del self._shots[-2:0:-2]
            if last:
                return
            last = self._stop.wait(1 / _RATE)


def video(shots: list[Shot]) -> bytes:
    """Return a WebM file in which long pauses are cut short."""
    with tempfile.TemporaryFile() as file:
        encoder = seal.spawn([*_ENCODER, "-o", "-", "-"], seal.NOBODY, stdin=subprocess.PIPE, stdout=file)
        assert encoder.stdin is not None
        with suppress(BrokenPipeError), encoder.stdin:
            encoder.stdin.writelines(_y4m(shots))
        if encoder.wait():
            raise Broken("recording_failed", f"The video encoder exited with {encoder.returncode}.")
        file.seek(0)
        return file.read()


def _y4m(shots: list[Shot]) -> Iterator[bytes]:
    from PIL import Image

    size = Image.open(io.BytesIO(shots[0][1])).size
    yield f"YUV4MPEG2 W{size[0]} H{size[1]} F{_RATE}:1 Ip C420jpeg\n".encode()
    ends = [at for at, _ in shots[1:]] + [shots[-1][0] + _LONGEST_STILL_S]
    for (start, png), end in zip(shots, ends, strict=True):
        luma, *chroma = Image.open(io.BytesIO(png)).resize(size).convert("RGB", _BT601).split()
        frame = b"".join([b"FRAME\n", luma.tobytes(), *(plane.reduce(2).tobytes() for plane in chroma)])
        yield from [frame] * max(1, round(min(end - start, _LONGEST_STILL_S) * _RATE))
