"""A file's net change and its views as JSON, bounded in size."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from rea.captures.stored import Version
from rea.draft.diff.lines import LineChange
from rea.draft.diff.rows import RowChange, differing
from rea.draft.files import FileChange
from rea.draft.tree import TreeChange
from rea.draft.values import Json, portable, value_json
from rea_verifier.views import Document

LONGEST_ARRAY = 200
LONGEST_STRING = 2000


def net_change(file: FileChange) -> Json:
    """Return a change whose lists hold at most 200 members; `cut` says when something was left out."""
    before, after = file.versions
    change: Json = {"kind": file.kind}
    if file.kind == "format" and before and after:
        change |= {"before": before.format, "after": after.format}
    elif file.kind == "unreadable":
        change["error"] = next(one.error for one in (after, before) if one and one.error)
    elif file.kind == "lines" and file.lines:
        change |= _lines(file.lines)
    elif file.kind == "rows" and file.rows:
        change |= rows_json(file.rows)
    elif file.kind in ("values", "keys") and file.tree:
        change |= _values(file.tree)
    bounded, was_cut = cut(change)
    return {**bounded, "cut": True} if was_cut else bounded


def version_json(stored: Version, document: Document, *, with_view: bool) -> Json:
    found: Json = {"sha256": stored.sha256, "size": stored.size, "format": document.format}
    if document.error is not None:
        found["view_error"] = document.error
    elif with_view:
        found["view"], found["view_cut"] = cut(document.view)
    return found


def cut(value: Any) -> tuple[Any, bool]:
    """Return a copy without the tails of long arrays and strings, and whether there were any."""
    top, was_cut = [value], False
    pending: list[Any] = [top]
    while pending:
        holder = pending.pop()
        for key, member in holder.items() if isinstance(holder, dict) else enumerate(holder):
            if isinstance(member, str):
                if len(member) > LONGEST_STRING:
                    holder[key], was_cut = member[:LONGEST_STRING], True
            elif isinstance(member, dict | list):
                was_cut = was_cut or (isinstance(member, list) and len(member) > LONGEST_ARRAY)
                holder[key] = member[:LONGEST_ARRAY] if isinstance(member, list) else member.copy()
                pending.append(holder[key])
            else:
                holder[key] = portable(member)
    return top[0], was_cut


def _first(members: Iterable[Any]) -> list[Any]:
    """Take one more than is kept, so that the cut shows."""
    return list(islice(members, LONGEST_ARRAY + 1))


def _lines(change: LineChange) -> Json:
    old, new = change.counts
    counts = ({"line": line, "before": old[line], "after": new[line]} for line in change.recounted)
    return {"added": change.added, "removed": change.removed, "line_counts": _first(counts)}


def rows_json(change: RowChange) -> Json:
    tables = change.tables.items()
    changed = (
        {
            "table": name,
            "key": {key: new[key] for key in table.key},
            "before": differing(new, old),
            "after": differing(old, new),
        }
        for name, table in tables
        for old, new in table.changed
    )
    return {
        "added": _first({"table": name, "row": row} for name, table in tables for row in table.added),
        "removed": _first({"table": name, "row": row} for name, table in tables for row in table.removed),
        "changed": _first(changed),
    }


def _values(tree: TreeChange) -> Json:
    places = (*tree.content, *tree.noise)
    kinds = ("added", "removed", "changed")
    return {kind: _first(value_json(place) for place in places if place.kind == kind) for kind in kinds}
