"""The screen as the page gets it: pictures of the rows that have changed."""

import io
import itertools
import struct

from PIL import Image

from rea_runner.frames import Frame
from rea_runner.guest.wire import BAND_ROWS


def changed_strips(frame: Frame, shown: Frame | None) -> bytes:
    """Return, for each run of changed rows, its top and length as big-endian integers and then its PNG.

    One key often changes the title, a line and the status bar, so one box would be the whole screen.
    """
    row = frame.width * 4
    pixels, before = memoryview(frame.pixels), shown.pixels if shown else b""

    def differs(top: int) -> bool:
        return not before.startswith(pixels[top * row : (top + BAND_ROWS) * row], top * row)

    strips = []
    for changed, run in itertools.groupby(range(0, frame.height, BAND_ROWS), differs):
        if changed:
            tops = list(run)
            png = _png(frame.pixels[tops[0] * row : (tops[-1] + BAND_ROWS) * row], frame.width)
            strips.append(struct.pack(">II", tops[0], len(png)) + png)
    return b"".join(strips)


def _png(pixels: bytes, width: int) -> bytes:
    file = io.BytesIO()
    image = Image.frombytes("RGB", (width, len(pixels) // (width * 4)), pixels, "raw", "BGRX")
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()
