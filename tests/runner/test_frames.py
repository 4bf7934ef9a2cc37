from rea_runner.frames import updated

ROW = 2 * 4


def test_bands_replace_their_rows_and_leave_the_old_frame_alone():
    first = updated(None, {"size": [2, 19], "version": 1, "bands": [0, 1, 2]}, bytes(19 * ROW))
    second = updated(first, {"size": [2, 19], "version": 2, "bands": [2]}, b"\1\2\3\0" * 6)
    assert first.pixels == bytes(19 * ROW)
    assert second.pixels == bytes(16 * ROW) + b"\1\2\3\0" * 6
    assert second.image().getpixel((1, 18)) == (3, 2, 1)
    assert (second.changed_since(first), second.changed_since(second)) == ((0, 16, 2, 19), None)


def test_a_screen_of_another_size_keeps_nothing():
    large = updated(None, {"size": [2, 16], "version": 1, "bands": [0, 1]}, bytes(16 * ROW))
    small = updated(large, {"size": [2, 8], "version": 2, "bands": [0]}, bytes(8 * ROW))
    assert (len(small.pixels), small.changed_since(large)) == (8 * ROW, (0, 0, 2, 8))
