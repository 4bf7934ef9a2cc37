import os
import threading
from contextlib import suppress

import pytest

from rea_verifier.files import Unreadable
from rea_verifier.grading import grade
from rea_verifier.home import Changing, Home
from tests.support import write_home
from tests.verifier.making import task_of, word


@pytest.fixture
def home(tmp_path):
    write_home(tmp_path / "outside", {"a.txt": "secret"})
    return write_home(tmp_path / "home", {"docs/a.txt": "mine"})


def outcomes(home, path):
    checks = [{"kind": "file_present"}, {"kind": "file_absent"}, {"kind": "lines_absent", "lines": ["x"]}]
    verdict = grade(task_of(*[check | {"file": path} for check in checks]), Home(home))
    return " ".join(word(result.to_json()) for result in verdict.results)


@pytest.mark.parametrize("target", ["docs", "./docs/../docs/", "{home}/docs"])
def test_a_link_inside_the_home_is_followed(home, target):
    (home / "link").symlink_to(target.format(home=home))
    assert Home(home).read("link/a.txt") == b"mine"


@pytest.mark.parametrize(
    "target", ["../outside", "{home}/../outside", "{home.parent}/outside", "{home}2", "link"]
)
def test_a_link_that_leaves_or_loops_decides_nothing_behind_it(home, target):
    (home / "link").symlink_to(target.format(home=home))
    assert outcomes(home, "link/a.txt") == "undecided undecided undecided"
    assert outcomes(home, "link") == "pass fail undecided"


def test_what_is_not_a_file(home):
    (home / "dangling").symlink_to("nothing")
    assert outcomes(home, "dangling") == "pass fail undecided"
    for path in ("docs", "docs/a.txt/below", "x" * 300):
        assert outcomes(home, path) == "fail pass pass"


def test_the_walk_lists_links_and_does_not_enter_them(home):
    (home / "docs/out").symlink_to("../../outside")
    assert [(entry.path, entry.link) for entry in Home(home).walk()] == [
        ("docs", None),
        ("docs/a.txt", None),
        ("docs/out", "../../outside"),
    ]
    assert Home(home).under("docs/a.txt") == ["docs/a.txt"]


def test_the_walk_refuses_endless_nesting_and_closes_its_folders(home):
    home.joinpath(*"d" * 70).mkdir(parents=True)
    before = len(os.listdir("/dev/fd"))
    with pytest.raises(Unreadable, match="deeper"):
        Home(home).under("")
    assert len(os.listdir("/dev/fd")) <= before


def test_a_file_that_changes_under_every_read_is_not_returned(home, monkeypatch):
    real = os.fstat

    def write_first(descriptor):
        with open(home / "docs/a.txt", "a") as file:
            file.write("more")
        return real(descriptor)

    monkeypatch.setattr(os, "fstat", write_first)
    with pytest.raises(Changing):
        Home(home).read("docs/a.txt")


def test_swapping_a_folder_for_a_link_never_leads_outside(home):
    (home / "link").symlink_to("../outside")
    stop = threading.Event()

    def swap():
        while not stop.is_set():
            for old, new in [("docs", "away"), ("link", "docs"), ("docs", "link"), ("away", "docs")]:
                os.rename(home / old, home / new)

    swapper = threading.Thread(target=swap)
    swapper.start()
    seen = set()
    try:
        for _ in range(3000):
            with suppress(Unreadable):
                seen.add(Home(home).read("docs/a.txt"))
    finally:
        stop.set()
        swapper.join()
    assert seen <= {b"mine", None}
