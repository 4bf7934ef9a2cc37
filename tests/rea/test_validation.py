import pytest

from rea.captures.stored import Origin
from rea.draft import PLACEHOLDER_PROMPT
from rea.validation import validate_export
from rea_verifier.errors import Refused

SEED = {"docs/a.txt": b"keep\nold\n", "docs/b.json": b"not yet", "docs/c.bin": b"\xff"}
END = {"docs/a.txt": b"keep\nnew\n", "docs/b.json": b'{"a": 1}', "docs/c.bin": b"now text"}
ORIGIN = Origin(home="/home/ida", user="ida", host="pine")


def lines(*wanted, kind="lines_present", file="docs/a.txt"):
    return {"kind": kind, "file": file, "lines": list(wanted)}


def validate(*checks, origin=ORIGIN, **fields):
    task = {"name": "edit", "prompt": "In the editor, edit.", "checks": list(checks)} | fields
    return validate_export(task, SEED, END, ["docs"], origin)


def test_it_returns_the_checks_that_fail_decidedly_on_the_seed():
    assert validate(lines("keep"), lines("new"), lines("now text", file="docs/c.bin")) == ["check-2"]


@pytest.mark.parametrize(
    ("check", "code", "words"),
    [
        (lines("keep"), "task_passes_on_seed", "Every check passes"),
        (lines("newer"), "task_fails_on_end", 'check check-1: docs/a.txt: expected the line "newer"'),
        (lines("now text", file="docs/c.bin"), "task_undecided_on_seed", "not UTF-8"),
        (lines("new", file="docs2/a.txt"), "invalid_task", "outside the owned paths (docs)"),
        (lines(), "invalid_task", "lines must be"),
        (
            {"kind": "value_equals", "file": "docs/b.json", "pointer": "/a", "value": 1},
            "invalid_task",
            "text at the seed",
        ),
        (lines("see /home/ida/docs"), "invalid_task", "the captured home"),
        (lines("by ida@pine."), "invalid_task", "the capture's host"),
        (
            {"kind": "value_absent", "file": "docs/x", "pointer": "/[p=~1home~1ida]"},
            "invalid_task",
            "captured home",
        ),
        (
            {"kind": "row_absent", "file": "docs/x", "table": "t", "where": {"on": "pine"}},
            "invalid_task",
            "host",
        ),
    ],
)
def test_refusals(check, code, words):
    with pytest.raises(Refused) as refusal:
        validate(check)
    assert refusal.value.code == code
    assert words in refusal.value.message


def test_the_drafts_prompt_is_refused():
    with pytest.raises(Refused, match="placeholder"):
        validate(lines("new"), prompt=PLACEHOLDER_PROMPT)


def test_a_failure_only_past_a_cut_does_not_count():
    with pytest.raises(Refused, match="cut at a limit"):
        validate_export(
            {"name": "edit", "prompt": "Edit.", "checks": [lines("new")], "view_policy": {"text_lines": 1}},
            SEED,
            {"docs/a.txt": b"new\n"},
            ["docs"],
            ORIGIN,
        )


def test_longer_words_and_the_computers_own_names_are_allowed():
    assert validate(lines("old", "pineapple", "/home/idaho", kind="lines_absent")) == ["check-1"]
    assert validate(lines("old", "/home/user/a", "user@localhost", kind="lines_absent"), origin=Origin()) == [
        "check-1"
    ]
