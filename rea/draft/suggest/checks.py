"""The checks that read one place. A check here lacks only its `id` and its `file`."""

import math
from typing import Any, NamedTuple

from rea.draft import elements, signs
from rea.draft.diff.places import Element, Place
from rea.draft.elements import Node
from rea.draft.names.siblings import BEFORE
from rea_verifier.selectors import normalize_space, whole_text
from rea_verifier.values import is_within

Check = dict[str, Any]

TOLERANCE = 0.001
LONGEST_TEXT = 2000


class Suggestion(NamedTuple):
    check: Check
    place: Place
    """What the check reads."""


def value_check(pointer: str, value: Any, unlike: Any = None) -> Check:
    """Check a decimal by its number, unless that would not tell it from `unlike`."""
    number = float(value) if isinstance(value, str) and signs.is_decimal(value) else math.nan
    if is_within(value, number, TOLERANCE) and not is_within(unlike, number, TOLERANCE):
        return {"kind": "value_equals", "pointer": pointer, "value": number, "tolerance": TOLERANCE}
    return {"kind": "value_equals", "pointer": pointer, "value": value}


def text_check(pointer: str, node: Node, attribute: str | None = None, unlike: Any = None) -> Check:
    only = elements.only_text(node)
    if attribute is None and only is not None and signs.is_decimal(only):
        return value_check(f"{pointer}/children/0", only, unlike)
    check = {"kind": "text_equals", "pointer": pointer, "value": whole_text(node, attribute)}
    if attribute is not None:
        return {**check, "text_attribute": attribute}
    if elements.is_laid_out(node):
        return {**check, "value": normalize_space(check["value"]), "normalize_whitespace": True}
    return check


def contains_check(pointer: str, text: str) -> Check:
    check = {"kind": "text_contains", "pointer": pointer, "value": text.strip()}
    if "\n" in check["value"]:
        return {**check, "value": normalize_space(text), "normalize_whitespace": True}
    return check


def holds(place: Place) -> Suggestion:
    return Suggestion(value_check(place.pointer(), place.value, place.held[BEFORE]), place)


def reads(element: Element, attribute: str | None = None, pointer: str | None = None) -> Suggestion:
    unlike = elements.only_text(element.held[BEFORE]) if element.kind == "changed" else None
    return Suggestion(text_check(pointer or element.pointer(), element.value, attribute, unlike), element)


def exists(place: Place) -> Suggestion:
    """Check an element by its tag, or an archive's entry by its name."""
    return Suggestion(
        {"kind": "value_equals", "pointer": f"{place.pointer()}/name", "value": place.key}, place
    )


def is_gone(place: Place, pointer: str | None = None) -> Suggestion:
    return Suggestion({"kind": "value_absent", "pointer": pointer or place.pointer()}, place)
