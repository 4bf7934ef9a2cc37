import gzip
import io
import zipfile

import pytest

from rea.captures.origin import Localizer
from rea.captures.stored import Origin

LOCALIZER = Localizer(Origin(home="/srv/homes/root", user="root", host="box7"))


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.txt", "by root@box7 in /srv/homes/root/x\r\n", "by user@localhost in /home/user/x\r\n"),
        ("a.txt", "rooted in box77", "rooted in box77"),
        ("a.ini", "[g]\nroot = root\n", "[g]\nroot = user\n"),
        ("a.json", r'{"root": "\/srv\/homes\/root\/é"}', r'{"root": "/home/user/\u00e9"}'),
        ("a.json", '{"/srv/homes/root/a": 1.50}', '{"/home/user/a": 1.50}'),
        ("a.xml", '<root root="root">on box7</root>', '<root root="user">on localhost</root>'),
        ("a.xml", '<a href="file:///srv/homes/root/b"/>', '<a href="file:///home/user/b"/>'),
    ],
)
def test_rewriting_keeps_syntax(name, before, after):
    assert LOCALIZER.file(name, before.encode()).decode() == after
    assert gzip.decompress(LOCALIZER.file(name, gzip.compress(before.encode()))).decode() == after


def test_other_formats_are_left_and_reported():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("meta", "made on box7 " * 20)
    for data in (buffer.getvalue(), b"\xff\x00 box7 \x00", "on box7".encode("utf-16")):
        assert LOCALIZER.file("a", data) == data
        assert LOCALIZER.still_in(data)
    assert not LOCALIZER.still_in(b"on box8")
