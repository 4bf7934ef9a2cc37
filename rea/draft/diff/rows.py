"""The change to a database, row by row."""

from collections import defaultdict, deque
from collections.abc import Hashable
from typing import Any, NamedTuple

from rea.draft import signs
from rea.draft.diff.pairing import fingerprint

Row = dict[str, Any]

_NO_TABLE: dict[str, Any] = {"primary_key": [], "rows": []}


class TableChange(NamedTuple):
    key: list[str]
    """The primary key, or a column of ids. Without either, an edited row is one removed and one added."""
    added: list[Row]
    removed: list[Row]
    changed: list[tuple[Row, Row]]
    sizes: tuple[int | None, int | None]
    """The number of rows at each end that has the table."""


class RowChange:
    def __init__(self, before: dict[str, Any], after: dict[str, Any]) -> None:
        self.tables: dict[str, TableChange] = {}
        for name in after | before:
            if before.get(name) != after.get(name):
                table = _compare(before.get(name), after.get(name))
                if table.added or table.removed or table.changed or None in table.sizes:
                    self.tables[name] = table


def differing(before: Row, after: Row) -> Row:
    """Return the cells of `after` that `before` does not hold."""
    return {
        column: value for column, value in after.items() if column not in before or before[column] != value
    }


def _compare(before: dict[str, Any] | None, after: dict[str, Any] | None) -> TableChange:
    old, new = before or _NO_TABLE, after or _NO_TABLE
    keys = {tuple(table["primary_key"]) for table in (before, after) if table}
    key = (list(keys.pop()) if len(keys) == 1 else []) or _id_column(old, new)
    sizes = (None if before is None else len(old["rows"]), None if after is None else len(new["rows"]))
    change = TableChange(key, [], [], [], sizes)
    waiting: dict[Hashable, deque[Row]] = defaultdict(deque)
    for row in old["rows"]:
        waiting[_identity(row, key)].append(row)
    for row in new["rows"]:
        if not (earlier := waiting.get(_identity(row, key))):
            change.added.append(row)
        elif (was := earlier.popleft()) != row:
            change.changed.append((was, row))
    change.removed.extend(row for rows in waiting.values() for row in rows)
    return change


def _id_column(*tables: dict[str, Any]) -> list[str]:
    """Return the first column, if it is named as an id and no two rows share a value in it."""
    first = {table["columns"][0] for table in tables if table["rows"]}
    if len(first) != 1 or signs.words(column := first.pop())[-1:] != ("id",):
        return []
    held = ({_identity(row, [column]) for row in table["rows"]} for table in tables)
    return [column] if all(len(ids) == len(t["rows"]) for ids, t in zip(held, tables, strict=True)) else []


def _identity(row: Row, key: list[str]) -> Hashable:
    cells = [row[column] for column in key or row]
    return tuple((fingerprint(cell),) if isinstance(cell, dict) else cell for cell in cells)
