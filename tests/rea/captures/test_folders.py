import json
import os
import stat

import pytest

import rea
from tests.support import capture_of, rea_json, write_home

SEED = {"Documents/a b\n'é.txt": "one\n", "Documents/gone.txt": "x"}
END = {"Documents/a b\n'é.txt": "two\n", "Documents/new.txt": "x"}


def test_every_checkpoint_gives_its_home_back(tmp_path):
    capture = capture_of(tmp_path, SEED, END, resave=SEED, alternatives=[END], near_misses=[{}])
    homes = {
        one.name: {p: data.decode() for p, data in capture.files(one).items()} for one in capture.checkpoints
    }
    assert homes == {"seed": SEED, "resave": SEED, "end": END, "alternative-1": END, "near-miss-1": {}}
    assert [one.name for one in capture.ends()] == ["seed", "end"]
    assert stat.S_IMODE(capture.path.stat().st_mode) == 0o700


def test_an_index_may_be_larger_than_a_file_that_users_write(tmp_path):
    path = capture_of(tmp_path, SEED, END).path
    with (path / "capture.json").open("ab") as index:
        index.write(b" " * (64 * 2**20))
    assert rea.Capture(path).checkpoint("end")


def test_what_a_killed_command_left_in_a_home_is_not_captured(tmp_path):
    capture = capture_of(tmp_path, SEED | {"Documents/.rea-staging-0a/work/task.json": "{}"}, END)
    assert capture.checkpoint("seed").files.keys() == SEED.keys()


def test_links_and_fifos_are_never_opened(tmp_path):
    home = write_home(tmp_path / "home", SEED)
    (tmp_path / "outside").write_text("private")
    (home / "link").symlink_to(tmp_path / "outside")
    os.mkfifo(home / "pipe")
    seed = rea.import_capture(tmp_path / "capture", seed=home, ends=[home]).checkpoints[0]
    assert set(seed.files) == set(SEED)
    assert seed.stored.links == {"link": str(tmp_path / "outside")}


def test_a_refused_import_leaves_nothing(tmp_path):
    home = write_home(tmp_path / "home", SEED)
    reply = rea_json(
        "import-capture", "--seed", home, "--end", tmp_path / "no", tmp_path / "out", exit_code=2
    )
    assert reply["error"]["code"] == "missing_home"
    assert list(tmp_path.iterdir()) == [home]


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda path: path.unlink(), "unavailable_source_bytes"),
        (lambda path: path.write_text("?"), "damaged_capture"),
    ],
)
def test_damaged_content_is_refused_by_name(tmp_path, damage, code):
    capture = capture_of(tmp_path, SEED, END)
    seed = capture.checkpoint("seed")
    damage(capture.path / "content" / seed.files["Documents/gone.txt"].sha256)
    with pytest.raises(rea.Refused, match=r"Documents/gone\.txt at seed") as refusal:
        capture.files(seed)["Documents/gone.txt"]
    assert refusal.value.code == code


def test_a_newer_format_is_refused(tmp_path):
    index = capture_of(tmp_path, SEED, END).path / "capture.json"
    index.write_text(json.dumps({"format": 99, "anything": "new"}))
    with pytest.raises(rea.Refused, match="format version 99"):
        rea.Capture(index.parent)


def test_unknown_and_swapped_checkpoints(tmp_path):
    capture = capture_of(tmp_path, SEED, END)
    with pytest.raises(rea.Refused, match="no checkpoint 'middle'"):
        capture.ends("middle")
    with pytest.raises(rea.Refused, match="comes before"):
        capture.ends("end", "seed")
