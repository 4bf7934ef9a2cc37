"""Checks on the rows of a SQLite table."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import islice
from typing import Any

from rea_verifier.checks import Kind
from rea_verifier.checks.common import COMPARATORS, compare_count, count_problems, require_whole
from rea_verifier.documents import Documents, Json
from rea_verifier.fields import NOT_EMPTY, PATH, is_json, rule
from rea_verifier.nearest import COMPARED, clause, likeness, nearest_texts
from rea_verifier.outcomes import Failed, expect, show
from rea_verifier.values import equal


def _table(check: Json, documents: Documents) -> Json:
    document = documents.of(check, "sqlite")
    if document is None:
        return {"rows": [], "truncated": False}
    tables, name = document.view["tables"], check["table"]
    if name not in tables:
        raise Failed(f"expected the table {show(name)}, found no such table{nearest_texts(name, tables)}")
    table: Json = tables[name]
    for column in check.get("where", ()):
        if column not in table["columns"]:
            nearest = nearest_texts(column, table["columns"])
            raise Failed(f"expected the column {show(column)} in {name}, found no such column{nearest}")
    return table


def _matching(table: Json, where: Json) -> Iterator[Json]:
    rows = table["rows"] and table["rows"].narrowed(where)
    return (row for row in rows if all(equal(value, row[column]) for column, value in where.items()))


def _nearest(table: Json, where: Json) -> str:
    pool = list(islice(table["rows"], COMPARED))
    for column in where if len(table["rows"]) > COMPARED else ():
        pool += islice(_matching(table, {column: where[column]}), COMPARED // 10)

    def score(row: Json) -> float:
        return sum(likeness(str(value), str(row[column])) for column, value in where.items())

    return clause(show({column: row[column] for column in where}) for row in nlargest(1, pool, key=score))


def _present(check: Json, documents: Documents) -> str:
    table, where = _table(check, documents), check["where"]
    row = f"a row of {check['table']} with {show(where)}"
    if any(_matching(table, where)):
        return f"found {row}"
    require_whole(table["truncated"], row)
    raise Failed(f"expected {row}, found none{_nearest(table, where)}")


def _counted(check: Json, documents: Documents) -> int:
    table = _table(check, documents)
    require_whole(table["truncated"], f"rows of {check['table']}")
    return sum(1 for _ in _matching(table, check["where"])) if "where" in check else len(table["rows"])


def _absent(check: Json, documents: Documents) -> str:
    count = _counted(check, documents)
    return expect(
        not count, f"expected no row of {check['table']} with {show(check['where'])}, found {count:,}"
    )


def _count(check: Json, documents: Documents) -> str:
    what = f"in the table {check['table']}" + (f" with {show(check['where'])}" if "where" in check else "")
    return compare_count(check, _counted(check, documents), what)


def _is_where(value: Any) -> bool:
    return isinstance(value, dict) and bool(value) and is_json(value)


_WHERE = rule(_is_where, "an object of one or more columns and their values")
ROW_PRESENT = Kind(_present, {"file": PATH, "table": NOT_EMPTY, "where": _WHERE})
ROW_ABSENT = ROW_PRESENT._replace(evaluate=_absent)
ROW_COUNT = Kind(_count, {"file": PATH, "table": NOT_EMPTY}, {"where": _WHERE, **COMPARATORS}, count_problems)
