"""Full disks, kills, a vanishing engine and odd homes, with real containers."""

import json
import os
import resource
import shutil
import socket
import subprocess
import threading
from contextlib import suppress

import pytest

from rea import Bundle, Capture
from rea_runner.witness import _store_in_bundle
from tests.e2e.test_settling import LATE_SAVER
from tests.support import REA, rea, rea_json


@pytest.fixture
def recipe(tmp_path):
    rea_json("init", tmp_path / "task")
    return tmp_path / "task/recipe.json"


def change(recipe, **fields):
    recipe.write_text(json.dumps(json.loads(recipe.read_text()) | {"near_miss": []} | fields))


def started(*arguments, until, **options):
    process = subprocess.Popen([REA, *arguments], stderr=subprocess.PIPE, text=True, **options)
    next(line for line in process.stderr if line.startswith(until))
    return process


def test_a_record_that_does_not_fit_leaves_the_earlier_one(mousepad_bundle, tmp_path):
    copy = shutil.copytree(mousepad_bundle, tmp_path / "bundle")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            _store_in_bundle(copy, {"recording.webm": bytes(2**21)})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert Bundle(copy).manifest == Bundle(mousepad_bundle).manifest
    assert sorted(os.listdir(copy)) == sorted(os.listdir(mousepad_bundle))
    Bundle(copy).verify()


def test_a_capture_is_not_kept_inside_the_bundle(recipe, tmp_path):
    refused = rea_json("build", recipe, tmp_path / "b", "--keep-capture", tmp_path / "b/c", exit_code=2)
    assert refused["error"]["code"] == "bad_destination"


def test_a_file_that_the_prompt_names_is_owned_though_no_title_shows_it(recipe, tmp_path):
    exports = (
        "(until grep -q sandpaper $0; do sleep 0.1; done; cp $0 copy.txt; cp $0 other.txt) & mousepad $0"
    )
    app = json.loads(recipe.read_text())["app"] | {"command": ["sh", "-c", exports, "Documents/shopping.txt"]}
    change(recipe, app=app, task={"name": "copy", "prompt": "Add sandpaper, and export copy.txt."})
    rea_json("capture", recipe, tmp_path / "capture")
    capture = Capture(tmp_path / "capture")
    assert (capture.role("copy.txt"), capture.role("other.txt")) == ("document", "unrelated")
    notices = rea_json("export", capture.path, tmp_path / "bundle")["limitations"]
    assert [notice.rpartition(": ")[2] for notice in notices if "not graded" in notice] == ["other.txt"]


@pytest.mark.full
def test_a_document_too_large_for_a_checkpoint_is_not_taken_for_deleted(recipe, tmp_path):
    change(recipe, state_paths=["Documents/film"])
    (recipe.parent / "home/Documents/film").write_bytes(bytes(65 * 2**20))
    assert rea_json("capture", recipe, tmp_path / "c", exit_code=2)["error"]["code"] == "unreadable_document"


@pytest.mark.full
def test_a_late_save_counts_though_more_input_follows(recipe, tmp_path):
    app = json.loads(recipe.read_text())["app"] | {"command": ["python3", "-c", LATE_SAVER.decode()]}
    steps = [
        {"action": "type", "text": "a"},
        {"action": "wait", "ms": 4000},
        {"action": "move", "x": 1, "y": 1},
    ]
    change(recipe, app=app | {"window_class": "Late"}, steps=steps, state_paths=["Documents/typed.txt"])
    rea_json("capture", recipe, tmp_path / "capture")
    assert Capture(tmp_path / "capture").stored.save_delay_s > 1


def test_steps_that_do_nothing_are_refused_with_the_screen(recipe):
    app = json.loads(recipe.read_text())["app"] | {"command": ["python3", "-c", LATE_SAVER.decode()]}
    change(
        recipe,
        app=app | {"window_class": "Late"},
        steps=[{"checkpoint": "seed"}, {"action": "wait", "ms": 1}],
    )
    assert "at capture" in rea_json("build", recipe, recipe.with_name("b"), exit_code=2)["error"]["message"]
    [screen] = recipe.parent.glob("b.failed-*/screenshots/no-change.png")
    assert screen.read_bytes().startswith(b"\x89PNG")


def test_a_save_on_a_long_timer_is_waited_for(recipe, tmp_path):
    program = LATE_SAVER.decode().replace("if restless else 2", "if restless else 5")
    app = json.loads(recipe.read_text())["app"] | {
        "command": ["python3", "-c", program],
        "window_class": "Late",
    }
    change(recipe, app=app, steps=[{"action": "type", "text": "a"}], state_paths=["Documents/typed.txt"])
    rea_json("capture", recipe, tmp_path / "capture")
    capture = Capture(tmp_path / "capture")
    for name in ("end", "replay"):
        assert capture.files(capture.checkpoint(name))["Documents/typed.txt"] == b"a\n1\n"
    assert capture.stored.save_delay_s > 4


@pytest.mark.full
def test_a_second_build_is_refused_and_a_third_clears_the_killed_first(recipe):
    bundle = recipe.with_name("bundle")
    with started("build", recipe, bundle, until="Replaying") as first:
        assert rea_json("build", recipe, bundle, exit_code=2)["error"]["code"] == "in_use"
        first.kill()
    assert not bundle.exists()
    assert rea("build", recipe, bundle).returncode == 0
    assert sorted(os.listdir(recipe.parent)) == ["bundle", "home", "recipe.json"]


class EngineProxy:
    """A socket in front of the engine's, which can be closed with all its connections."""

    def __init__(self, path):
        self.sockets = [socket.create_server(str(path), family=socket.AF_UNIX)]
        threading.Thread(target=self._serve, daemon=True).start()

    def close(self):
        for one in self.sockets:
            with one, suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)

    def _serve(self):
        with suppress(OSError):
            while True:
                near, far = self.sockets[0].accept()[0], socket.socket(socket.AF_UNIX)
                self.sockets += [near, far]
                far.connect(os.environ.get("DOCKER_HOST", "/var/run/docker.sock").removeprefix("unix://"))
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    @staticmethod
    def _pass_on(source, sink):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


def test_an_engine_that_goes_away_gives_no_verdict(mousepad_bundle, tmp_path):
    proxy = EngineProxy(tmp_path / "s")
    environment = os.environ | {"DOCKER_HOST": f"unix://{tmp_path}/s"}
    record = tmp_path / "record"
    with started("witness", mousepad_bundle, "--output", record, until="Witness", env=environment) as witness:
        proxy.close()
        said = witness.communicate()[1]
    assert witness.returncode == 3
    assert "Docker engine stopped answering" in said
    assert not record.exists()
