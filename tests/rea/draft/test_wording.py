"""Checks and differences in plain words."""

import pytest

from rea.draft.summary import as_text, diff_homes
from rea.draft.wording import SENTENCES, in_words
from rea_verifier.checks import KINDS
from tests.rea.draft.drafts import database

CELL = "/entries/[name=x~1s.xml]/view/root/children/[name=body]/children/[name=rows]/children/[name=c][@r=B2]"


@pytest.mark.parametrize(
    ("check", "sentence"),
    [
        ({"kind": "file_present"}, "f exists."),
        ({"kind": "file_absent"}, "f does not exist."),
        ({"kind": "lines_present", "lines": ["a", "b"]}, 'f has the lines "a", "b".'),
        (
            {"kind": "lines_absent", "lines": ["a"], "reader": "r"},
            'f has no line "a", as the reader r reports it.',
        ),
        ({"kind": "line_count", "contains": "a", "at_most": 1}, 'f has at most 1 line with "a".'),
        (
            {"kind": "value_equals", "pointer": "/groups/ui/tabs", "value": 2, "tolerance": 0.5},
            "In f, ui > tabs is 2, within 0.5.",
        ),
        (
            {"kind": "value_equals", "pointer": f"{CELL}/name", "value": "c"},
            "In f, x/s.xml > rows > c[@r=B2] exists.",
        ),
        ({"kind": "value_absent", "pointer": "/root/attributes/id"}, "In f, @id does not exist."),
        (
            {"kind": "text_equals", "pointer": "/root", "value": "a\nb"},
            'In f, the root element reads "a\\nb".',
        ),
        (
            {"kind": "text_contains", "pointer": "/root", "value": "a", "text_attribute": "CH"},
            'In f, the root element includes the text "a" in its CH attributes.',
        ),
        (
            {"kind": "member_count", "pointer": "", "matching": "[type=a]", "equals": 2},
            "In f, the top level holds exactly 2 members like [type=a].",
        ),
        (
            {"kind": "row_present", "table": "t", "where": {"a": 1, "b": None}},
            "In f, the table t has a row where a is 1 and b is null.",
        ),
        (
            {"kind": "row_absent", "table": "t", "where": {"a": 1}},
            "In f, the table t has no row where a is 1.",
        ),
        ({"kind": "row_count", "table": "t", "at_least": 1200}, "In f, the table t has at least 1,200 rows."),
        (
            {"kind": "screen_judge", "question": "Shown?"},
            'A model that sees the screen answers yes to "Shown?".',
        ),
        ({"kind": "later_kind"}, "The later_kind check on f passes."),
    ],
)
def test_a_check_in_words(check, sentence):
    assert in_words({"file": "f", **check}) == sentence


def test_every_kind_has_a_sentence():
    assert set(KINDS) <= set(SENTENCES)


def test_a_summary_of_two_homes():
    table = "CREATE TABLE t(id INTEGER PRIMARY KEY, v); INSERT INTO t VALUES (1, '{}');"
    before = {
        ".config/a": b"\xff1",
        "a.txt": b"tea\nrye\n",
        "b.xml": b'<b v="1" zoom="1"/>',
        "c.db": database(table.format("x")),
    }
    after = {
        ".config/a": b"\xff2",
        "a.txt": b"tea\noat\nrye\n",
        "b.xml": b'<b v="2" zoom="2"/>',
        "c.db": database(table.format("y")),
    }
    assert as_text(diff_homes(before, after | {"a.lock": b"7"})).splitlines() == [
        "a.txt (changed)",
        "  + line 2: oat",
        "b.xml (changed)",
        '  ~ @v: "1" -> "2"',
        "  1 set aside as noise",
        "c.db (changed)",
        '  ~ t {"id": 1}: {"v": "x"} -> {"v": "y"}',
        ".config/a (changed)",
        "  ~ its bytes changed",
    ]
    assert as_text(diff_homes(before, before)) == "No file differs."


def test_a_summary_is_bounded():
    before, after = (
        {f"f{n}": "".join(f"{word}{k}\n" for k in range(2000)).encode() for n in range(3)} for word in "ab"
    )
    summaries = diff_homes(before, after, max_files=2, max_lines=5)
    assert [(len(one.lines), one.more) for one in summaries] == [(5, 3995)] * 2
