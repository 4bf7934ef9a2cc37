"""Every verdict on documents that real apps saved, from a task that is written unaided."""

import json

import pytest

from rea.captures.folders import import_capture
from rea.derive import make_task
from rea.derive.writing import as_text
from rea.grading import grade
from tests.support import CORPUS, ROOT

CASES = sorted(
    path.parent for folder in (CORPUS, ROOT / "tests/unseen") for path in folder.glob("*/case.json")
)

REJECTED = {
    "shotcut-remove-and-move-clip": {"alt-2"},  # An undo leaves new properties on the clip.
    "tikzit-add-overflow-node": {"alt-2"},  # A new id, and a reference to it, inside lines of text.
}
"""The right answers that are known to fail. No wrong answer may pass."""


@pytest.mark.parametrize("with_resave", [False, True], ids=["alone", "resave"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_verdicts(case, with_resave, tmp_path):
    about = json.loads((case / "case.json").read_text())
    resave = case / "states/resave" if with_resave and "resave" in about["states"] else None
    capture = import_capture(tmp_path / "capture", seed=case / "seed", ends=[case / "end"], resave=resave)
    task = json.loads(as_text(make_task(capture, name="case", prompt=about["prompt"]).task))
    found = {name: grade(task, case / "states" / name).passed for name in about["states"]}
    missed = {name for name, state in about["states"].items() if found[name] != (state["expect"] == "pass")}
    assert missed == REJECTED.get(case.name, set())
    assert len(json.dumps(task["checks"][-1])) <= 64_000
