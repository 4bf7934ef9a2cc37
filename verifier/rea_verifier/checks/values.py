"""Checks on what a pointer names."""

from collections.abc import Iterator, Mapping

from rea_verifier.checks import Kind
from rea_verifier.checks.common import (
    COMPARATORS,
    POINTER,
    compare_count,
    count_problems,
    require_whole,
    stamp_problems,
)
from rea_verifier.documents import Documents, Json
from rea_verifier.fields import JSON, PATH, is_finite, rule
from rea_verifier.outcomes import Failed, expect, show
from rea_verifier.pointers import Found, entry_document, is_array, resolve
from rea_verifier.selectors import count_matches, parse_selector
from rea_verifier.values import as_number, equal, is_within


def find(check: Json, documents: Documents, expected: str) -> Found:
    """Follow a check's pointer. `expected` opens the description of a failure on the way."""
    document = documents.of(check)
    if document is None:
        return Found(None, "there is no file", False, "json", [])
    try:
        if document.format == "text":
            raise Failed(
                "the file is plain text: not valid JSON, XML without entities of its own, or a key file"
            )
        return resolve(document, check["pointer"])
    except Failed as failure:
        raise Failed(f"expected {expected}, but {failure}") from None


def find_value(check: Json, documents: Documents, expected: str) -> Found:
    """Like `find`, for a check that cannot pass without a value."""
    found = find(check, documents, expected)
    if found.missing:
        require_whole(found.cut, f"the value: {found.missing}")
        raise Failed(f"expected {expected}, but {found.missing}")
    return found


def _holds_cut_views(found: Found) -> bool:
    """Tell whether a value takes in whole tables or entries, of which one is cut."""
    if found.format == "sqlite" and len(found.inner) == 1:
        return any(table["truncated"] for table in found.value.values())
    if found.format == "zip" and len(found.inner) <= 2:
        entries = found.value if is_array(found.value) else [found.value]
        return any(entry_document(entry).truncated for entry in entries if entry["view_error"] is None)
    return False


def _equals(check: Json, documents: Documents) -> str:
    value, tolerance = check["value"], check.get("tolerance")
    expected = show(value) + ("" if tolerance is None else f" within {show(tolerance)}")
    found = find_value(check, documents, expected)
    if isinstance(found.value, Mapping) or is_array(found.value):
        require_whole(found.cut or _holds_cut_views(found), "part of the value")
    description = f"expected {expected}, found {show(found.value)}"
    if tolerance is None:
        return expect(equal(value, found.value), description)
    expect(as_number(found.value) is not None, f"{description}, which is not a number")
    return expect(is_within(found.value, value, tolerance), description)


def _absent(check: Json, documents: Documents) -> str:
    found = find(check, documents, "no value")
    require_whole(found.cut, "the value")
    if not found.missing:
        raise Failed(f"expected no value, found {show(found.value)}")
    return f"expected no value, and {found.missing}"


def _count(check: Json, documents: Documents) -> str:
    found = find_value(check, documents, "an array")
    require_whole(found.cut, "members that count")
    if not is_array(found.value):
        raise Failed(f"expected an array, found {show(found.value)}")
    selector = parse_selector(check.get("matching", ""))
    if selector is None:
        return compare_count(check, len(found.value), "in the array")
    count = count_matches(found.value, selector, xml=found.format == "xml")
    return compare_count(check, count, f"in the array to match {check['matching']}")


def _equals_problems(check: Json) -> Iterator[str]:
    if "tolerance" in check and not is_finite(check["value"]):
        yield f"with a tolerance, value must be a number (found {show(check['value'])})"
    yield from stamp_problems(check)


_TOLERANCE = rule(lambda v: is_finite(v) and v >= 0, "a number, 0 or more")
_ANY_POINTER = rule(lambda v: v == "" or not POINTER(v), "empty, or a pointer, which starts with /")
_SELECTOR = rule(
    lambda v: isinstance(v, str) and parse_selector(v),
    "a selector such as [name=row][@id=4], whose paths have 1 to 3 steps",
)

VALUE_EQUALS = Kind(
    _equals,
    {"file": PATH, "pointer": POINTER, "value": JSON},
    {"tolerance": _TOLERANCE},
    _equals_problems,
    "json",
)
VALUE_ABSENT = Kind(_absent, {"file": PATH, "pointer": POINTER}, reader_output="json")
MEMBER_COUNT = Kind(
    _count,
    {"file": PATH, "pointer": _ANY_POINTER},
    {"matching": _SELECTOR, **COMPARATORS},
    count_problems,
    "json",
)
