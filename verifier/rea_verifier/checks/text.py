"""Checks on the whole text of an XML element."""

from collections.abc import Iterator

from rea_verifier.checks import Kind
from rea_verifier.checks.common import POINTER, require_whole, stamp_problems
from rea_verifier.checks.values import find
from rea_verifier.documents import Documents, Json
from rea_verifier.fields import BOOLEAN, NOT_EMPTY, PATH, STRING
from rea_verifier.nearest import shared_start
from rea_verifier.outcomes import SHOWN, Failed, expect, show
from rea_verifier.pointers import FORMAT_NAMES
from rea_verifier.selectors import normalize_space, whole_text


def text_at(check: Json, documents: Documents, expected: str) -> str:
    """Return the text that a check's `pointer` and `text_attribute` name."""
    found = find(check, documents, expected)
    entry_missing = found.format == "zip" and found.missing and found.inner[2:3] == ["view"]
    if found.format != "xml" and documents.of(check) and not entry_missing:
        raise Failed(f"expected {expected} in XML, but the pointer ends in {FORMAT_NAMES[found.format]}")
    if found.missing:
        require_whole(found.cut, f"the text: {found.missing}")
        raise Failed(f"expected {expected}, but {found.missing}")
    # Under /root, segments come in pairs: `children` and a member, or `attributes` and a key.
    if found.inner[:1] != ["root"] or len(found.inner) % 2 == 0:
        raise Failed(f"expected {expected}, but the pointer names no element, text node or attribute value")
    attribute = check.get("text_attribute")
    if isinstance(found.value, str):
        expect(attribute is None, f"expected {expected}, but text_attribute needs a pointer to an element")
        return found.value
    require_whole(found.cut, "part of the element's text")
    return whole_text(found.value, attribute)


def _both(check: Json, documents: Documents, expected: str) -> tuple[str, str]:
    value, text = check["value"], text_at(check, documents, expected)
    if check.get("normalize_whitespace"):
        return normalize_space(value), normalize_space(text)
    return value, text


def _equals(check: Json, documents: Documents) -> str:
    value, text = _both(check, documents, f"the text {show(check['value'])}")
    same = 0 if text == value else shared_start(value, text)
    if same > SHOWN // 2:
        start = same - SHOWN // 4
        raise Failed(
            f"from character {start + 1}, expected {show(value[start:])}, found {show(text[start:])}"
        )
    return expect(text == value, f"expected the text {show(value)}, found {show(text)}")


def _contains(check: Json, documents: Documents) -> str:
    expected = f"text that holds {show(check['value'])}"
    value, text = _both(check, documents, expected)
    start = max(text.find(value) - SHOWN // 4, 0)
    return expect(value in text, f"expected {expected}, found {'…' * bool(start)}{show(text[start:])}")


def _contains_problems(check: Json) -> Iterator[str]:
    if check.get("normalize_whitespace") and not normalize_space(check["value"]):
        yield "value is only whitespace, which normalize_whitespace removes, so any text holds it"
    yield from stamp_problems(check)


_OPTIONS = {"normalize_whitespace": BOOLEAN, "text_attribute": NOT_EMPTY}
TEXT_EQUALS = Kind(_equals, {"file": PATH, "pointer": POINTER, "value": STRING}, _OPTIONS, stamp_problems)
TEXT_CONTAINS = Kind(
    _contains, {"file": PATH, "pointer": POINTER, "value": NOT_EMPTY}, _OPTIONS, _contains_problems
)
