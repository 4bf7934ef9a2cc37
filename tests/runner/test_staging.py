import pytest

from rea import Refused
from rea_runner.staging import staged_folder, write_file


def test_an_interrupted_block_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), staged_folder(tmp_path / "out") as folder:
        (folder / "half").touch()
        raise KeyboardInterrupt
    assert not list(tmp_path.iterdir())


def test_of_two_writers_the_second_is_refused(tmp_path):
    with pytest.raises(Refused, match="already exists"), staged_folder(tmp_path / "out") as slow:
        (slow / "slow").touch()
        with staged_folder(tmp_path / "out") as quick:
            (quick / "quick").touch()
    assert [path.name for path in tmp_path.rglob("*")] == ["out", "quick"]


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
