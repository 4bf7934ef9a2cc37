"""What a release stored, every later one opens whole. Never rewrite an archive: add one for a new version.

Each holds the default example's capture, its bundle and a run of one scripted attempt, and the task that the
release derived for each case of the corpus.
"""

import json
import tarfile
from pathlib import Path

import pytest

import rea
from tests.support import CORPUS, rea_json

DOCUMENT = "Documents/shopping.txt"


@pytest.fixture(
    scope="module", params=sorted(Path(__file__).parent.glob("*.tar.xz")), ids=lambda path: path.name
)
def stored(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    with tarfile.open(request.param) as archive:
        archive.extractall(folder, filter="data")
    return folder


def test_the_capture(stored):
    capture = rea.Capture(stored / "capture")
    assert [one.name for one in capture.checkpoints] == ["baseline", "seed", "end", "replay", "near-miss-1"]
    homes = [dict(capture.files(one)) for one in capture.ends()]
    assert homes[1][DOCUMENT] == homes[0][DOCUMENT] + b"sandpaper\n"
    assert len(capture.actions(*capture.ends())) == 3
    assert rea.describe(capture)["normalized_result"]["owned_paths"] == capture.owned_paths


def test_the_tasks_give_the_same_verdicts(stored):
    tasks = list((stored / "tasks").iterdir())
    assert len(tasks) == 16
    for task in tasks:
        case = CORPUS / task.stem
        for name, state in json.loads((case / "case.json").read_text())["states"].items():
            assert rea.grade(task, case / "states" / name).passed == (state["expect"] == "pass"), (
                task.stem,
                name,
            )


def test_the_bundle(stored, tmp_path):
    bundle = rea.Bundle(stored / "bundle")
    bundle.verify()
    assert bundle.settings.app.name == "mousepad"
    rea.restore(bundle.path, tmp_path / "restored")
    assert json.loads((tmp_path / "restored/task.json").read_text()) == bundle.task
    assert not rea.grade(bundle.path, tmp_path / "restored/home").passed


@pytest.mark.full
def test_the_bundles_own_computer_still_runs(stored, tmp_path):
    """Its image is built from the bundle, which works while Debian serves that version of Mousepad."""
    assert rea.witness(stored / "bundle", output=tmp_path / "witness").passed


def test_the_run(stored):
    regraded = rea_json("regrade", stored / "run", "--task", stored / "bundle")
    assert [(task["passed"], task["missed"]) for task in regraded["tasks"]] == [(1, 0)]
    assert regraded["changed"] == []
