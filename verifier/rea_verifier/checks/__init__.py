"""The kinds of check. Each is a `Kind` in a module that loads when a task uses it."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib import import_module
from typing import NamedTuple

from rea_verifier.documents import Documents, Json
from rea_verifier.fields import Rule

KINDS = {
    "file_present": "rea_verifier.checks.presence:FILE_PRESENT",
    "file_absent": "rea_verifier.checks.presence:FILE_ABSENT",
    "lines_present": "rea_verifier.checks.lines:LINES_PRESENT",
    "lines_absent": "rea_verifier.checks.lines:LINES_ABSENT",
    "line_count": "rea_verifier.checks.lines:LINE_COUNT",
    "value_equals": "rea_verifier.checks.values:VALUE_EQUALS",
    "value_absent": "rea_verifier.checks.values:VALUE_ABSENT",
    "member_count": "rea_verifier.checks.values:MEMBER_COUNT",
    "text_equals": "rea_verifier.checks.text:TEXT_EQUALS",
    "text_contains": "rea_verifier.checks.text:TEXT_CONTAINS",
    "row_present": "rea_verifier.checks.rows:ROW_PRESENT",
    "row_absent": "rea_verifier.checks.rows:ROW_ABSENT",
    "row_count": "rea_verifier.checks.rows:ROW_COUNT",
    "text_line_count": "rea_verifier.content.kinds:TEXT_LINE_COUNT",
    "item_equals": "rea_verifier.content.kinds:ITEM_EQUALS",
    "item_count": "rea_verifier.content.kinds:ITEM_COUNT",
    "rest_unchanged": "rea_verifier.content.kinds:REST_UNCHANGED",
}
SCREEN_JUDGE = "screen_judge"
"""Not in the table: it reads no file, and a judge answers it."""


class Kind(NamedTuple):
    evaluate: Callable[[Json, Documents], str]
    """Returns the description of a pass, or raises `Failed` or `Undecided` with one."""
    required: Mapping[str, Rule]
    """Every field but `id`, `kind` and `reader`."""
    optional: Mapping[str, Rule] = {}
    problems: Callable[[Json], Iterable[str]] = lambda check: ()
    """Rules across fields. Called only when each field is sound."""
    reader_output: str | None = None
    """The output of the readers that it can read, `json` or `lines`."""
    paths: Callable[[Json], Iterable[str]] = lambda check: [check["file"]]
    """The files and folders that it reads. Export requires them to be owned."""


@cache
def kind_named(name: str) -> Kind:
    module, _, attribute = KINDS[name].partition(":")
    kind: Kind = getattr(import_module(module), attribute)
    return kind
