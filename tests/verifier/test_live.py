"""Both ends of data/get, joined directly. Time is simulated, so nothing here waits."""

import base64
import hashlib
import json
import os
import sqlite3
from contextlib import closing

import pytest

from rea_verifier import serving, wire
from rea_verifier.errors import Broken, Refused
from rea_verifier.serving import DataServer
from rea_verifier.settling import RemoteFiles, grade_live
from tests.support import write_home
from tests.verifier.making import task_of

DONE = {"kind": "lines_present", "file": "docs/a.txt", "lines": ["done"]}


class World:
    """A real server and home, whose idle times follow a simulated clock."""

    def __init__(self, home, input_at=None, saves=()):
        self.home, self.input_at, self.saves = home, input_at, list(saves)
        self.server = DataServer(home, ["docs"])
        self.now, self.saved_at, self.calls = 0.0, None, []

    def sleep(self, seconds):
        self.now += seconds
        while self.saves and self.saves[0][0] <= self.now:
            self.saved_at, text = self.saves.pop(0)
            (self.home / "docs/a.txt").write_text(text)

    def call(self, method, params):
        self.calls.append(params)
        result = json.loads(json.dumps(self.server.get(params, self.since(self.input_at))))
        result["parts"][-1]["data"]["state"]["files_idle_s"] = self.since(self.saved_at)
        return result

    def since(self, moment):
        return None if moment is None else self.now - moment

    def grade(self, check=DONE, call=None, **settings):
        verdict = grade_live(
            task_of(check, **settings), call or self.call, clock=lambda: self.now, sleep=self.sleep
        )
        result = verdict.results[0].to_json()
        return result["result"], result["settled"], result["read_cut"]


@pytest.fixture
def home(tmp_path):
    return write_home(tmp_path / "home", {"docs/a.txt": "todo", "docs/b.txt": "other", "private": "mine"})


def state(server, **params):
    return server.get(params, None)["parts"][-1]["data"]["state"]


def test_an_idle_computer_is_graded_at_once_on_only_the_bytes_needed(home):
    world = World(home, input_at=-10)
    assert world.grade() == (False, True, False)
    assert world.now == 0
    assert [params["files"] for params in world.calls if "files" in params] == [["docs/a.txt"]]


def test_a_late_save_is_waited_for_and_waiting_moves_no_bytes(home):
    world = World(home, input_at=0, saves=[(2, "done")])
    assert world.grade() == (True, True, False)
    assert world.now == pytest.approx(5)
    assert ["files" in params for params in world.calls] == [False, False, False, True]


def test_a_file_that_never_settles_is_graded_after_15_s(home):
    world = World(home, input_at=0, saves=[(n, f"done\n{n}") for n in range(1, 99)])
    assert world.grade() == (True, False, False)
    assert world.now == pytest.approx(15)


def test_a_long_quiet_time_moves_the_bound(home):
    world = World(home, input_at=0, saves=[(19, "done")])
    assert world.grade(quiet_s=20) == (True, True, False)


def test_a_save_between_the_state_and_the_bytes_is_waited_for(home):
    world = World(home)

    def call(method, params):
        if "files" in params and world.saved_at is None:
            world.saves = [(0, "half"), (1, "done")]
            world.sleep(0)
        return world.call(method, params)

    assert world.grade(call=call) == (True, True, False)


def test_a_read_that_the_bound_overtakes_is_reported(home):
    world = World(home, input_at=0, saves=[(n, "done") for n in range(1, 99)])

    def slow(method, params):
        world.sleep(16)
        return world.call(method, params)

    assert world.grade(call=slow) == (True, False, True)


def test_rows_in_the_log_of_a_database_that_is_owned_alone(home):
    server = DataServer(home, ["a.db"])
    with closing(sqlite3.connect(home / "a.db", isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode=WAL; CREATE TABLE t(a); INSERT INTO t VALUES (1)")
        server.mark_ready()
        task = task_of({"kind": "row_count", "file": "a.db", "table": "t", "equals": 1})
        assert grade_live(task, lambda _, params: server.get(params, None)).passed


@pytest.mark.parametrize("damage", ["bytes", "part", "state"])
def test_a_damaged_answer_is_no_verdict(home, damage):
    world = World(home)

    def call(method, params):
        parts = world.call(method, params)["parts"]
        if "files" in params and damage == "bytes":
            parts[0]["file"]["bytes"] = base64.b64encode(b"done").decode()
        elif "files" in params:
            del parts[0 if damage == "part" else 1]
        return {"parts": parts}

    with pytest.raises(Broken, match="not valid"):
        world.grade(call=call)


def test_with_no_params_every_owned_file_comes_in_agent_envs_shape(home):
    from agentenv_protocol.types import FilePart, uploaded_object_path

    (home / "docs/out").symlink_to("../../elsewhere")
    os.mkfifo(home / "docs/pipe")
    server = DataServer(home, ["docs", "missing"])
    *files, last = server.get({}, 1.5)["parts"]
    assert [uploaded_object_path(FilePart.model_validate(part)) for part in files] == [
        "docs/a.txt",
        "docs/b.txt",
    ]
    assert last["data"]["state"]["input_idle_s"] == 1.5
    assert last["data"]["state"]["files"]["docs/a.txt"]["sha256"] == hashlib.sha256(b"todo").hexdigest()
    assert last["data"]["state"]["files"]["docs/out"]["link"] == "../../elsewhere"


def test_only_owned_paths_are_served(home):
    server = DataServer(home, ["docs"])
    assert len(server.get({"files": ["private", ""]}, None)["parts"]) == 1
    assert list(state(server, state=[""])["files"]) == ["docs/a.txt", "docs/b.txt"]
    for params in ({"files": ["docs/../private"]}, {"state": "docs"}, ["docs"]):
        with pytest.raises(Refused):
            server.get(params, None)


def test_a_folder_is_listed_through_the_wire(home):
    call = World(home).call
    files = RemoteFiles(call, [], wire.get(call, {"state": []}).state, strict=True)
    assert files.under("docs") == ["docs/a.txt", "docs/b.txt"]


CHANGES = {
    "backdated write": lambda home: (
        (home / "docs/a.txt").write_text("x"),
        os.utime(home / "docs/a.txt", (0, 0)),
    ),
    "new file": lambda home: (home / "docs/new").touch(),
    "removal of a file owned alone": lambda home: (home / "private").unlink(),
}


@pytest.mark.parametrize("change", CHANGES)
def test_only_a_change_since_the_app_was_ready_counts(home, change):
    server = DataServer(home, ["docs", "private"])
    server.mark_ready()
    (home / "unowned").touch()
    assert state(server, state=[])["files_idle_s"] is None
    CHANGES[change](home)
    assert 0 <= state(server, state=[])["files_idle_s"] < 3600
    server.mark_ready()
    assert state(server, state=[])["files_idle_s"] is None


def test_a_digest_is_remembered_until_the_file_changes(home, monkeypatch):
    monkeypatch.setattr(serving, "CLOCK_TICK_NS", -(10**9))
    server = DataServer(home, ["docs"])
    first = state(server, state=["docs"])["files"]
    with monkeypatch.context() as patch:
        patch.delattr(serving.Home, "read")
        assert state(server, state=["docs"])["files"] == first
    (home / "docs/a.txt").write_text("longer")
    assert (
        state(server, state=["docs"])["files"]["docs/a.txt"]["sha256"]
        == hashlib.sha256(b"longer").hexdigest()
    )


def test_a_folder_of_many_files_is_fetched_in_few_calls(home):
    notes = {f"docs/{n}.txt": f"note {n}".encode() for n in range(300)}
    world = World(write_home(home, notes))
    files = RemoteFiles(world.call, ["docs"], state(world.server, state=["docs"]), strict=False)
    (home / "docs/99.txt").write_text("later")
    assert {path: files.read(path) for path in sorted(notes)} == notes | {"docs/99.txt": b"later"}
    assert files.moved
    assert len(world.calls) < 12
