"""Drafts of documents that real apps saved."""

import json

import pytest

from rea.captures.folders import import_capture
from rea.draft.describe import describe
from rea.grading import grade
from tests.support import CORPUS

# What the file's first value holds, and what suggested checks do.
EDITS = {
    "abiword-change-time": ("15:15", "starts at 15:15"),
    "dia-flowchart-label": ("Ship within 2 days", '"#Ship within 2 days#"'),
    "geany-change-json-value": (
        'interval_minutes", "kind": "changed", "before": 90, "after": 45',
        '"value": 45',
    ),
    "geany-indent-settings": ("pref_editor_tab_width", "pref_editor_trail_space"),
    "gnucash-enter-transaction": ("<trn:description>Millbrook Plumbing", '"value": "8640/100"'),
    "gnumeric-change-budget-amount": ('"after": "71.25"', '"value": 71.25'),
    "homebank-add-transaction": ("-36.45", '"value": -36.45'),
    "inkscape-poster-headline": ("Summer Market 2027", '"value": "Summer Market 2027"'),
    "libreoffice-calc-ods-add-stock-row": ("<text:p>CH-210", '"value": "Chain, 10-speed"'),
    "libreoffice-calc-xlsx-update-order": (
        '"before": "36", "after": "54"',
        '"value": "54"',
        '"value": "Confirmed"',
    ),
    "libreoffice-writer-odt-date-and-bold": (
        ">21<",
        "takes place on 21 March 2027",
        "span=bring your own gloves]",
    ),
    "mousepad-add-packing-line": ("spare batteries", '"exact": "spare batteries"'),
    "sqlitebrowser-add-customer": ("Juniper Hill Bakery", '"status": "shipped"'),
    "tiled-rename-chest": ('"after": "chest_armoury"', '"value": 250'),
    "treeline-add-plant": ("Aubergine", '"value": "Violetta Lunga"'),
    "xournalpp-add-note": (
        "Order 30 petri dishes",
        '"value": "Order 30 petri dishes by Friday"',
        "text=Week 2: germination]",
    ),
}


@pytest.mark.parametrize("case", EDITS)
def test_the_edit_is_first_and_checked(case, tmp_path):
    seed, end = CORPUS / case / "seed", CORPUS / case / "end"
    draft = describe(import_capture(tmp_path / "capture", seed=seed, ends=[end]))["normalized_result"]
    listed, *checked = EDITS[case]
    file = draft["files"][0]
    assert listed in json.dumps(file["values"][0] if file["values"] else file["change"])
    assert all(one in json.dumps(draft["task"]["checks"]) for one in checked)
    task = {**draft["task"], "prompt": "Do it."}
    assert grade(task, end).passed
    assert len(grade(task, seed).failed) == len(task["checks"])
