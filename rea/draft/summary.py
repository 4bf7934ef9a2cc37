"""A short, readable account of how two homes differ."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, Literal, NamedTuple

from rea.captures.roles import is_lock
from rea.draft import signs
from rea.draft.diff.lines import common_length
from rea.draft.files import FileChange, Home, documents_among
from rea.draft.net import net_change, rows_json
from rea.draft.values import Json, split_changes, value_json
from rea.draft.wording import place, printable, quoted, shortened
from rea_verifier.views.document import collector_paused

_SIGNS = (("+", "added"), ("-", "removed"))
_WIDTH = 160
_CONTEXT = 30
_LONGEST_COMPARED = 10_000


class FileSummary(NamedTuple):
    path: str
    status: Literal["created", "deleted", "changed"]
    lines: list[str]
    """Plain text, the edit first. Each starts with `+`, `-` or `~`."""
    more: int
    """How many more changes there are."""
    noise: int
    """How many were set aside as the app's own doing."""


def diff_homes(before: Home, after: Home, *, max_files: int = 20, max_lines: int = 12) -> list[FileSummary]:
    """Summarize the first `max_files` files that differ: documents, then backups, then the app's state."""
    paths = before.keys() | after.keys()
    changed = documents_among((path for path in paths if before.get(path) != after.get(path)), paths)
    changed.sort(key=lambda path: (path.startswith("."), signs.is_backup(path)))
    with collector_paused():
        files = (FileChange(path, before, after) for path in changed if not is_lock(path))
        return [
            _summary(file, max_lines) for file in islice((one for one in files if one.is_listed), max_files)
        ]


def as_text(summaries: list[FileSummary]) -> str:
    lines = []
    for file in summaries:
        lines += [f"{printable(file.path)} ({file.status})", *(f"  {line}" for line in file.lines)]
        lines += [f"  and {file.more:,} more"] * bool(file.more)
        lines += [f"  {file.noise:,} set aside as noise"] * bool(file.noise)
    return "\n".join(lines) or "No file differs."


def value_line(value: Json) -> str:
    """Write one of a draft's values."""
    held = value["before" if value["kind"] == "removed" else "after"]
    where = place(value["pointer"], is_element=value["kind"] != "changed" and str(held).startswith("<"))
    if value["kind"] == "changed":
        return printable(f"~ {where}: {_from_to(value['before'], value['after'])}")
    return printable(f"{'+' if value['kind'] == 'added' else '-'} {where}: {_brief(held)}")


def change_lines(change: Json) -> Iterator[str]:
    """Write a net change."""
    return map(printable, _change_lines(change))


def _change_lines(change: Json) -> Iterator[str]:
    kind = change["kind"]
    if kind == "lines":
        yield from _text_lines(change)
    elif kind == "rows":
        yield from _row_lines(change)
    elif kind in ("values", "keys"):
        yield from (value_line(one) for key in ("changed", "added", "removed") for one in change[key])
    elif kind == "format":
        yield f"~ it was {change['before']}, and is now {change['after']}"
    elif kind in ("content", "unreadable"):
        yield "~ its bytes changed" + (f"; it is {change['error']}" if "error" in change else "")


def _text_lines(change: Json) -> Iterator[str]:
    for sign, key in _SIGNS:
        yield from (f"{sign} {shortened(line, _WIDTH)}" for line in change[key])
    for one in change["line_counts"]:
        yield f"~ {quoted(one['line'])}: {one['before']} -> {one['after']} times"


def _row_lines(change: Json) -> Iterator[str]:
    for one in change["changed"]:
        yield f"~ {one['table']} {quoted(one['key'])}: {quoted(one['before'])} -> {quoted(one['after'])}"
    for sign, key in _SIGNS:
        yield from (f"{sign} {one['table']} {quoted(one['row'], _WIDTH)}" for one in change[key])


def _summary(file: FileChange, most: int) -> FileSummary:
    status: Any = file.kind if file.kind in ("created", "deleted") else "changed"
    lines: Iterator[str]
    if file.kind == "format" or not (file.tree or file.lines or file.rows):
        lines, total = change_lines(net_change(file)), 0
    elif file.tree:
        content = [one for one, noise in split_changes(file.tree) if not noise]
        lines, total = (value_line(value_json(one, _LONGEST_COMPARED)) for one in content), len(content)
    elif file.lines:
        edits = file.lines.numbered()
        lines = (
            printable(f"{sign} line {number}: {shortened(line, _WIDTH)}") for sign, number, line in edits
        )
        total = len(edits)
    elif file.rows:
        lines = change_lines({"kind": "rows", **rows_json(file.rows)})
        total = sum(len(one.added) + len(one.removed) + len(one.changed) for one in file.rows.tables.values())
    kept = list(islice(lines, most))
    return FileSummary(
        file.path, status, kept, max(total - len(kept), 0), len(file.tree.noise) if file.tree else 0
    )


def _brief(value: Any) -> str:
    is_markup = isinstance(value, str) and value.lstrip("…").startswith(("<", "{", "["))
    return shortened(value, _WIDTH) if is_markup else quoted(value, _WIDTH)


def _from_to(before: Any, after: Any) -> str:
    """Long texts are shown from just before where they part."""
    if isinstance(before, str) and isinstance(after, str) and max(len(before), len(after)) > _WIDTH // 2:
        start = max(common_length(before, after) - _CONTEXT, 0)
        return " -> ".join(
            "…" * bool(start) + shortened(text[start:], _WIDTH // 2) for text in (before, after)
        )
    return f"{_brief(before)} -> {_brief(after)}"
