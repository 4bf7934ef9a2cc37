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
    "denemo-change-and-sharpen-notes": {"alt-1"},  # The prompt gives the measure that the cursor ends in.
    "doublecmd-add-hotlist-folder": {"alt-1"},  # Quitting adds the window's place and its tabs.
    "fityk-add-peak": {"alt-1"},  # New ids, and references to them, inside lines of text.
    "fontforge-glyph-width-and-version": {"alt-1"},  # Another route sets other flags.
    "geeqie-add-keyword": {"alt-1"},  # The demonstration left a blank line.
    "geogebra-add-midpoint": {"alt-1", "alt-2"},  # Other constructions of the same point.
    "gnuradio-add-variable": {"alt-1"},  # A switch is "true" by one route and "enabled" by another.
    "gourmand-add-ingredient": {"alt-2"},  # The app counts the words of a deleted row too.
    "gramps-change-given-name": {"again", "alt-1", "alt-2"},  # A pickled record holds the time.
    "gtg-add-subtask-and-dismiss": {"alt-1"},  # Opening a task respells the links in its text.
    "gtg-finish-and-add-task": {"alt-2"},  # A reopened task keeps the day on which it was done.
    "hexchat-add-autojoin-channel": {"alt-2"},  # The row last selected is kept under a bare letter.
    "inkscape-move-object": {"alt-1"},  # A pasted shape lies on top, though it covers nothing.
    "keditbookmarks-move-bookmark": {"alt-2"},  # A bookmark that is made anew gets an icon.
    "kmenuedit-add-item": {"alt-1", "alt-2"},  # Another place in a new file; a file named for a first try.
    "konversation-add-network": {"alt-1"},  # Quitting adds the default aliases.
    "libreoffice-draw-add-connector": {"alt-1"},  # A line without arrows, drawn from its other end.
    "libreoffice-writer-odt-insert-table": {"alt-1"},  # An empty paragraph under the table.
    "liferea-rename-feed-and-mark-read": {"alt-2"},  # A copy of the title lags one start behind.
    "mozo-hide-two-items": {"alt-1", "alt-2"},  # The file records the clicks, in their order.
    "osmo-edit-task": {"alt-2"},  # The dialog sets a default on a task that was edited and put back.
    "pcb-rnd-edit-silk-text": {"alt-2"},  # An undo reorders the lines.
    "pyspread-add-expense-row": {"alt-1", "alt-2"},  # A line for each cell, in the order of entry.
    "quiterss-add-subfolder": {"alt-2"},  # A dialog fills the empty columns with defaults.
    "rhythmbox-add-playlist": {"again", "alt-1", "alt-2"},  # The library is first written, in any order.
    "shotcut-remove-and-move-clip": {"alt-2"},  # An undo leaves new properties on the clip.
    "simulide-change-values": {"alt-2"},  # Each load reverses the parts, and the text between them.
    "socnetv-add-edge": {"alt-1"},  # A click moves a node by less than a pixel.
    "solvespace-widen-hole": {"alt-1"},  # A constraint that is made anew has its label elsewhere.
    "tikzit-add-overflow-node": {"alt-2"},  # A new id, and a reference to it, inside lines of text.
    "wxglade-add-button": {"alt-1"},  # A pasted button brings its border.
    "xpad-move-line-and-new-note": {"again", "alt-1", "alt-2"},  # A new window's place, amid a first save.
}
"""The right answers that are known to fail. No wrong answer may pass."""
WITH_RESAVE = {
    "gramps-change-given-name": set(),  # Each save rewrites the pickled record, so it is not read.
    "kig-add-two-segments": {"again", "alt-1", "alt-2"},  # Too few objects move to show a shuffle.
}


GUARD = " Don't move or rename anything else, and keep the existing formatting and settings as they are."
TRIALS = [
    pytest.param(
        case,
        how,
        id=f"{case.name}-{how}",
        marks=[pytest.mark.full] * (how != "alone" and case.parent != CORPUS),
    )
    for case in CASES
    for how in ("alone", "resave", "guarded")
]


REWORDINGS = json.loads((ROOT / "tests/unseen/rewordings.json").read_text())
"""Model-written prompts that ask for the same as a case's own."""
WHEN_REWORDED = {
    ("dia-add-connected-box", 1): {"alt-2"},  # The box's colour is left free in words that are not known.
    ("dia-add-connected-box", 2): {"alt-2"},
    **{("liferea-rename-feed-and-mark-read", n): {"again", "alt-1"} for n in range(3)},  # "All" is a count.
    ("libreoffice-calc-ods-merge-title", 0): {"alt-1"},  # No word says to merge.
    ("libreoffice-calc-ods-merge-title", 2): {"alt-1"},
    ("merkaartor-add-bank-node", 2): {"alt-1"},  # A request is not traced, so the undo log counts.
    ("merkaartor-rename-road-and-one-way", 1): {"alt-1"},
}


def missed(case, prompt, folder, resave=None):
    states = json.loads((case / "case.json").read_text())["states"]
    capture = import_capture(folder / "capture", seed=case / "seed", ends=[case / "end"], resave=resave)
    task = json.loads(as_text(make_task(capture, name="case", prompt=prompt).task))
    assert len(json.dumps(task["checks"][-1])) <= 64_000
    found = {name: grade(task, case / "states" / name).passed for name in states}
    return {name for name, state in states.items() if found[name] != (state["expect"] == "pass")}


@pytest.mark.parametrize(("case", "how"), TRIALS)
def test_verdicts(case, how, tmp_path):
    about = json.loads((case / "case.json").read_text())
    resave = case / "states/resave" if how == "resave" and "resave" in about["states"] else None
    found = missed(case, about["prompt"] + GUARD * (how == "guarded"), tmp_path, resave)
    assert found == (REJECTED | (WITH_RESAVE if resave else {})).get(case.name, set())


@pytest.mark.parametrize(
    ("case", "number"),
    [
        pytest.param(case, n, id=f"{case.name}-{n}", marks=[pytest.mark.full] * (case.parent != CORPUS))
        for case in CASES
        for n in range(len(REWORDINGS.get(case.name, ())))
    ],
)
def test_verdicts_when_reworded(case, number, tmp_path):
    found = missed(case, REWORDINGS[case.name][number], tmp_path)
    assert found - REJECTED.get(case.name, set()) == WHEN_REWORDED.get((case.name, number), set())
