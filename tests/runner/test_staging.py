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
