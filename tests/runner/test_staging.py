import subprocess
import sys

import pytest

from rea import Refused
from rea_runner.staging import staged_folder, write_file


def test_an_interrupted_block_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), staged_folder(tmp_path / "out") as folder:
        (folder / "half").touch()
        raise KeyboardInterrupt
    assert not list(tmp_path.iterdir())


def test_of_two_writers_the_second_is_refused(tmp_path):
    with staged_folder(tmp_path / "out") as first:
        (first / "first").touch()
        with pytest.raises(Refused, match="Another rea is writing"), staged_folder(tmp_path / "out"):
            pass
    assert [path.name for path in tmp_path.rglob("*")] == ["out", "first"]


def test_the_next_writer_clears_what_a_killed_one_left(tmp_path):
    killed = (
        "import os, pathlib; from rea_runner.staging import staged_folder\n"
        "with staged_folder(pathlib.Path('out')) as folder: (folder / 'a').touch(); os.kill(os.getpid(), 9)"
    )
    assert subprocess.run([sys.executable, "-c", killed], cwd=tmp_path, check=False).returncode == -9
    assert not (tmp_path / "out").exists()
    with staged_folder(tmp_path / "out") as folder:
        (folder / "whole").touch()
    assert [path.name for path in tmp_path.rglob("*")] == ["out", "whole"]


def test_the_working_folder_is_filled_in_place(tmp_path, monkeypatch):
    (here := tmp_path / "here").mkdir()
    monkeypatch.chdir(here)
    inode = here.stat().st_ino
    with staged_folder(here) as folder:
        (folder / "file").touch()
    assert (here / "file").exists()
    assert here.stat().st_ino == inode


def test_a_file_is_not_replaced_unless_asked(tmp_path):
    write_file(tmp_path / "file", b"1")
    with pytest.raises(Refused):
        write_file(tmp_path / "file", b"2", replace=False)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"1"]


def test_the_next_writer_clears_a_killed_ones_file(tmp_path):
    killed = (
        "import os, pathlib; from rea_runner.staging import staged_file\n"
        "with staged_file(pathlib.Path('out'), replace=False): os.kill(os.getpid(), 9)"
    )
    assert subprocess.run([sys.executable, "-c", killed], cwd=tmp_path, check=False).returncode == -9
    write_file(tmp_path / "out", b"whole", replace=False)
    assert [path.name for path in tmp_path.iterdir()] == ["out"]


@pytest.mark.parametrize("is_working_folder", [False, True])
def test_an_empty_folder_stays_as_private_as_it_was(tmp_path, monkeypatch, is_working_folder):
    (out := tmp_path / "out").mkdir(0o700)
    monkeypatch.chdir(out if is_working_folder else tmp_path)
    with staged_folder(out) as folder:
        (folder / "file").touch()
    assert out.stat().st_mode & 0o777 == 0o700
    assert [path.name for path in tmp_path.rglob("*")] == ["out", "file"]


def test_a_file_is_written_through_its_link(tmp_path):
    (tmp_path / "link").symlink_to("file")
    write_file(tmp_path / "link", b"1")
    assert (tmp_path / "file").read_bytes() == b"1"


def test_a_destination_behind_a_loop_of_links_is_refused(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(Refused, match="cannot be written"), staged_folder(tmp_path / "loop/out"):
        pass
