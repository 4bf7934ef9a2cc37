"""Checks on the lines of a text file."""

from collections.abc import Iterator

from rea_verifier.checks import Kind
from rea_verifier.checks.common import COMPARATORS, compare_count, count_problems, require_whole
from rea_verifier.documents import Documents, Json
from rea_verifier.fields import NOT_EMPTY, PATH, STRING, STRINGS, exactly_one
from rea_verifier.nearest import nearest_texts
from rea_verifier.outcomes import Failed, show


def _lines(check: Json, documents: Documents) -> tuple[list[str], bool]:
    document = documents.of(check, "text")
    return (document.view["lines"], document.truncated) if document else ([], False)


def _listed(lines: list[str]) -> str:
    more = f" and {len(lines) - 3} more" if len(lines) > 3 else ""
    return ("the line " if len(lines) == 1 else "the lines ") + ", ".join(map(show, lines[:3])) + more


def _present(check: Json, documents: Documents) -> str:
    lines, cut = _lines(check, documents)
    held = set(check["lines"]).intersection(lines)
    missing = [line for line in check["lines"] if line not in held]
    if not missing:
        return f"found {_listed(check['lines'])}"
    require_whole(cut, _listed(missing))
    if documents.of(check) is None:
        raise Failed(f"expected {_listed(missing)}, found no file")
    start = missing[0].strip()[:4]
    alike = [line for line in lines if start in line] or lines
    raise Failed(f"expected {_listed(missing)}, found no such line{nearest_texts(missing[0], alike)}")


def _absent(check: Json, documents: Documents) -> str:
    lines, cut = _lines(check, documents)
    require_whole(cut, _listed(check["lines"]))
    if held := set(check["lines"]).intersection(lines):
        raise Failed(f"expected not to find {_listed(sorted(held))}, which the file holds")
    return f"the file is without {_listed(check['lines'])}"


def _count(check: Json, documents: Documents) -> str:
    lines, cut = _lines(check, documents)
    require_whole(cut, "lines that count")
    if "exact" in check:
        return compare_count(check, lines.count(check["exact"]), f"of the line {show(check['exact'])}")
    part = check["contains"]
    return compare_count(check, sum(part in line for line in lines), f"of the lines to hold {show(part)}")


def _count_problems(check: Json) -> Iterator[str]:
    yield from exactly_one(check, "exact", "contains")
    yield from count_problems(check)


LINES_PRESENT = Kind(_present, {"file": PATH, "lines": STRINGS}, reader_output="lines")
LINES_ABSENT = LINES_PRESENT._replace(evaluate=_absent)
LINE_COUNT = Kind(
    _count, {"file": PATH}, {"exact": STRING, "contains": NOT_EMPTY, **COMPARATORS}, _count_problems, "lines"
)
