import io
import struct

from PIL import Image

from rea.recorder.strips import changed_strips
from rea_runner.frames import updated
from rea_runner.guest.wire import BAND_ROWS

SIZE = (40, 5 * BAND_ROWS + 3)


def frame(image):
    return updated(None, {"size": SIZE, "bands": range(6), "version": 1}, image.tobytes("raw", "BGRX"))


def test_only_changed_rows_are_sent_and_they_give_the_new_screen():
    shown = Image.new("RGB", SIZE, "teal")
    new = shown.copy()
    for y in (0, 4 * BAND_ROWS, SIZE[1] - 1):
        new.putpixel((39, y), (255, 128, 0))
    message, tops = io.BytesIO(changed_strips(frame(new), frame(shown))), []
    while header := message.read(8):
        top, length = struct.unpack(">II", header)
        shown.paste(Image.open(io.BytesIO(message.read(length))), (0, top))
        tops.append(top)
    assert tops == [0, 4 * BAND_ROWS]
    assert shown.tobytes() == new.tobytes()
    assert changed_strips(frame(new), frame(shown)) == b""
