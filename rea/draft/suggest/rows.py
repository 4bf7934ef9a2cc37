"""Checks for a database."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import Any

from rea.draft import signs
from rea.draft.diff.rows import Row, RowChange, TableChange, differing
from rea.draft.suggest.checks import LONGEST_TEXT, Check
from rea.draft.suggest.proposal import Proposal, Trial
from rea_verifier.rules import MAX_CHECKS


def propose_rows(change: RowChange, trial: Trial) -> Proposal:
    tables = change.tables.items()
    rows = (one for name, table in tables for one in islice(_row_checks(name, table), MAX_CHECKS))
    counts = ({"kind": "row_count", "table": name, "equals": table.sizes[1]} for name, table in tables)
    return Proposal(
        checks=list(islice(trial.suggestions(rows), MAX_CHECKS)),
        counts=list(islice(trial.suggestions(counts), MAX_CHECKS)),
    )


def _row_checks(name: str, table: TableChange) -> Iterator[Check]:
    for row in table.added:
        if where := _steady(row):
            yield {"kind": "row_present", "table": name, "where": where}
    for before, after in table.changed:
        if cells := _steady(differing(before, after)):
            yield {"kind": "row_present", "table": name, "where": {**_key(table, after), **cells}}
    for row in table.removed:
        yield {"kind": "row_absent", "table": name, "where": _key(table, row) or _steady(row)}


def _key(table: TableChange, row: Row) -> Row:
    return {column: row[column] for column in table.key}


def _steady(row: Row) -> Row:
    """Return the cells that another run would write alike."""
    return {column: value for column, value in row.items() if _is_steady(column, value)}


def _is_steady(column: str, value: Any) -> bool:
    if isinstance(value, dict) or (isinstance(value, float) and not math.isfinite(value)):
        return False
    text = str(value)
    is_stamp = signs.is_time(text) or (signs.names_stamp(column) and signs.is_date(text))
    return not (is_stamp or signs.is_volatile(column, text) or len(text) > LONGEST_TEXT)
