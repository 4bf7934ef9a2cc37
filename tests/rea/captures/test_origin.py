import gzip
import io
import json
import zipfile

import pytest

from rea import grade, make_task
from rea.captures.origin import Localizer
from rea.captures.stored import Origin
from tests.support import capture_of, rea, write_home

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


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '{"/srv/my home/a": 1, "by": "ada@box7", "price": PRICE}'),
        ("a.yaml", "ada: 1\nowner: ada\nprice: PRICE\n"),
        ("a.xml", '<a href="file:///srv/my%20home/b" by="ada"><item price="PRICE"/></a>'),
    ],
)
def test_a_derived_task_grades_the_folders_that_it_came_from(tmp_path, name, text):
    seed, end, near = ({f"Documents/{name}": text.replace("PRICE", price)} for price in ("5", "77", "78"))
    capture = capture_of(tmp_path, seed, end, origin=Origin(home="/srv/my home", user="ada", host="box7"))
    task = make_task(capture, name="price", prompt="Set the price to 77.").task
    homes = [seed, end, near, capture.files(capture.checkpoint("end"))]
    verdicts = [grade(task, write_home(tmp_path / str(n), home)).passed for n, home in enumerate(homes)]
    assert verdicts == [False, True, False, True]


def test_a_task_of_ones_own_is_told_the_other_machine(tmp_path):
    check = {"kind": "lines_present", "file": "a.txt", "lines": ["for user"]}
    (tmp_path / "task.json").write_text(json.dumps({"name": "t", "prompt": "p", "checks": [check]}))
    home = write_home(tmp_path / "home", {"a.txt": "for ada\n"})
    command = ["grade", "--task", tmp_path / "task.json", "--home", home]
    assert (rea(*command).returncode, rea(*command, "--user", "ada").returncode) == (1, 0)
