"""The main job, in real containers."""

import hashlib
import json
import re
import shutil
import signal
import subprocess

import pytest

from rea import Bundle, Capture, Computer
from rea.captures import dconf
from rea.captures.roles import DCONF
from rea_runner import engine
from rea_runner.app import Settings
from rea_runner.homes import Home
from tests.support import REA, rea, rea_json

DOCUMENT = "Documents/shopping.txt"


def tree(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def stages_of(record):
    return {stage["name"]: stage for stage in record["normalized_result"]["stages"]}


@pytest.fixture
def edited(tmp_path):
    """Write the default example with a change, and return its recipe's path."""

    def write(edit):
        rea_json("init", tmp_path / "task")
        path = tmp_path / "task/recipe.json"
        recipe = json.loads(path.read_text())
        edit(recipe)
        path.write_text(json.dumps(recipe))
        return path

    return write


def test_the_witness_of_the_default_example(mousepad_bundle):
    record = json.loads((mousepad_bundle / "witness/witness.json").read_text())
    stages = stages_of(record)
    passes = {name: all(result["result"] for result in stage["results"]) for name, stage in stages.items()}
    assert passes == {"seed": False, "after_edit": True, "near_miss": False, "after_reset": False}
    assert record["normalized_result"]["verdict"] == "passed"
    assert record["normalized_result"]["task_digest"] == Bundle(mousepad_bundle).manifest.task_digest
    shots = {
        name: (mousepad_bundle / "witness" / stage["screenshot"]).read_bytes()
        for name, stage in stages.items()
    }
    assert shots["seed"].startswith(b"\x89PNG")
    assert shots["seed"] != shots["after_edit"]
    assert (mousepad_bundle / "witness/recording.webm").read_bytes().startswith(b"\x1a\x45\xdf\xa3")


def test_the_manifest_lists_every_file(mousepad_bundle):
    files = tree(mousepad_bundle)
    manifest = json.loads(files.pop("manifest.json"))
    listed = {
        name: {"size": len(data), "sha256": hashlib.sha256(data).hexdigest()} for name, data in files.items()
    }
    assert manifest["files"] == listed
    assert "mousepad" in manifest["packages"]


def test_the_answer_and_the_token_stay_out_of_the_image(mousepad_bundle):
    context = b"".join([*tree(mousepad_bundle / "envs").values(), *tree(mousepad_bundle / "image").values()])
    assert b"wood glue" in context
    assert b"sandpaper" not in context
    assert Bundle(mousepad_bundle).token.encode() not in context


def test_the_solution_was_replayed_on_another_date(mousepad_bundle):
    capture = Capture(mousepad_bundle.parent / "capture")
    end, replay = capture.checkpoint("end"), capture.checkpoint("replay")
    assert replay.stored.date > end.stored.date
    assert replay.files[DOCUMENT] == end.files[DOCUMENT]


def test_export_gives_the_same_bytes_again(mousepad_bundle, tmp_path):
    for name in ("one", "two"):
        rea_json(
            "export",
            mousepad_bundle.parent / "capture",
            tmp_path / name,
            "--task",
            mousepad_bundle / "source/task.json",
        )
    assert tree(tmp_path / "one") == tree(tmp_path / "two")
    assert Bundle(tmp_path / "one").manifest.task_digest == Bundle(mousepad_bundle).manifest.task_digest


def test_a_bundle_without_a_task_holds_only_smoke(mousepad_bundle, tmp_path):
    rea_json("export", mousepad_bundle.parent / "capture", tmp_path / "bundle")
    assert list(tree(tmp_path / "bundle/tasks")) == ["smoke.json"]
    assert rea_json("witness", tmp_path / "bundle", exit_code=2)["error"]["code"] == "no_task"


def test_the_witness_catches_a_task_that_passes_the_near_miss(mousepad_bundle, tmp_path):
    check = {"kind": "lines_present", "file": DOCUMENT, "lines": ["sandpaper"]}
    (tmp_path / "task.json").write_text(json.dumps({"name": "weak", "prompt": "Add it.", "checks": [check]}))
    exported = rea_json(
        "export", mousepad_bundle.parent / "capture", tmp_path / "bundle", "--task", tmp_path / "task.json"
    )
    assert exported["normalized_result"]["audit"]["ok"] is False
    record = rea_json("witness", tmp_path / "bundle", exit_code=1)
    assert [name for name, stage in stages_of(record).items() if not stage["held"]] == ["near_miss"]
    assert json.loads((tmp_path / "bundle/witness/witness.json").read_text()) == record


def test_a_changed_bundle_is_not_witnessed(mousepad_bundle, tmp_path):
    copy = shutil.copytree(mousepad_bundle, tmp_path / "bundle")
    (copy / Bundle(copy).verifier_path).write_text("async def verify(url): return []")
    assert "verify.py differs" in rea_json("witness", copy, exit_code=2)["error"]["message"]


def test_dconf_reads_the_database_that_rea_seeds(mousepad_bundle):
    seed = Home({DCONF: dconf.write({"/org/x/é/on": b"\1\0b", "/org/x/name": b"hi\0\0s"})}).to_tar()
    with Computer.start(Settings(app=Bundle(mousepad_bundle).settings.app), seed) as computer:
        assert (
            computer.exec(["dconf", "dump", "/org/x/"]).stdout.decode() == "[/]\nname='hi'\n\n[é]\non=true\n"
        )


def test_an_unsaved_edit_is_refused_and_its_screenshots_kept(edited):
    recipe = edited(lambda recipe: (recipe["steps"].pop(3), recipe.pop("near_miss")))
    done = rea("build", recipe, recipe.parent / "bundle")
    assert done.returncode == 2
    assert "failed at make-task" in done.stderr
    assert not (recipe.parent / "bundle").exists()
    [kept] = recipe.parent.glob("bundle.failed-*")
    assert str(kept) in done.stderr
    assert (kept / "screenshots/end.png").exists()
    assert Capture(kept / "capture").checkpoint("end")


def test_a_package_that_does_not_exist(edited):
    recipe = edited(lambda recipe: recipe["app"].update(packages=["no-such-package-here"]))
    assert (
        "no-such-package-here"
        in rea_json("build", recipe, recipe.parent / "bundle", exit_code=2)["error"]["message"]
    )
    assert not list(recipe.parent.glob("bundle*"))


def test_an_app_with_no_window(edited):
    recipe = edited(
        lambda recipe: recipe["app"].update(command=["sh", "-c", "echo no luck; exit 1"], start_timeout_s=5)
    )
    assert "no luck" in rea_json("build", recipe, recipe.parent / "bundle", exit_code=3)["error"]["message"]
    assert len(list(recipe.parent.glob("bundle.failed-*/screenshots/no-window.png"))) == 1


def test_ctrl_c_leaves_nothing(edited):
    def containers():
        owners = (one["Labels"].get(engine.PROCESS, "") for one in engine.client().api.containers(all=True))
        return [owner for owner in owners if re.match(rf"{build.pid}\b", owner)]

    recipe = edited(lambda recipe: None)
    with subprocess.Popen(
        [REA, "build", recipe, recipe.parent / "bundle"], stderr=subprocess.PIPE, text=True
    ) as build:
        next(line for line in build.stderr if line.startswith("Replaying"))
        assert containers()
        build.send_signal(signal.SIGINT)
        build.communicate()
    assert build.returncode == 130
    assert not containers()
    assert sorted(path.name for path in recipe.parent.iterdir()) == ["home", "recipe.json"]
