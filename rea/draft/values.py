"""The values that a change added, changed and removed, as a draft lists them."""

import json
import math
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from typing import Any

from rea.draft import elements, signs
from rea.draft.diff.places import ABSENT, Attribute, Element, Entry, Place, Slot, Text
from rea.draft.names.siblings import AFTER, BEFORE, ENDS, By
from rea.draft.noise.judge import Noise
from rea.draft.references import describe_target
from rea.draft.tree import TreeChange
from rea.draft.wording import shortened

LONGEST_VALUE = 600
MOST_VALUES = 20
FILE_BYTES = 8 * 1024
DRAFT_BYTES = 24 * 1024
MOST_REFERENCES = 5
MOST_ALTERNATIVES = 3
_LONGEST_TARGET = 300
_MAY_REFER = (None, "upkeep", "volatile")

Json = dict[str, Any]


def listed_values(tree: TreeChange, room: int) -> tuple[list[Json], bool]:
    """Return the first values that fit in `room` bytes of JSON, and whether any were left out."""
    found: list[Json] = []
    for place, noise in split_changes(tree):
        value = _value(tree, place, noise)
        if len(found) == MOST_VALUES or size_of([*found, value]) > min(room, FILE_BYTES):
            return found, True
        found.append(value)
    return found, False


def size_of(values: list[Json]) -> int:
    return len(json.dumps(values))


def split_changes(tree: TreeChange) -> Iterator[tuple[Place, Noise | None]]:
    """Yield each change with its class, noise last, and a new record of text fields field by field."""
    noisy: list[tuple[Place, Noise | None]] = []
    for change in tree.in_order():
        if change in tree.noise:
            noisy.append((change, tree.noise[change]))
        elif isinstance(change, Element) and _is_new_record(change):
            for field in _fields(change):
                if noise := tree.judge.of(field):
                    noisy.append((field, noise))
                else:
                    yield field, None
        else:
            yield change, None
    yield from noisy


def value_json(place: Place, limit: int = LONGEST_VALUE) -> Json:
    before, after = (_shown(place, end, limit) for end in ENDS)
    return {"pointer": place.pointer(), "kind": place.kind, "before": before, "after": after}


def _shown(place: Place, end: int, limit: int) -> Any:
    """Return what a place holds at an end: a scalar, compact XML or JSON, or None."""
    value = place.held[end]
    if value is ABSENT:
        return None
    if isinstance(place, Element) or (isinstance(place, Slot) and isinstance(place.parent, Element)):
        value = elements.compact(value, limit)
    elif isinstance(place, Entry):
        value = _compact_entry(value, limit)
    elif isinstance(value, dict | list):
        value = _compact_json(value)
    value = portable(value)
    return shortened(value, limit) if isinstance(value, str) else value


def portable(scalar: Any) -> Any:
    """Return a number that JSON cannot carry as a string."""
    is_odd = isinstance(scalar, Decimal) or (isinstance(scalar, float) and not math.isfinite(scalar))
    return str(scalar) if is_odd else scalar


def _compact_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)


def _compact_entry(entry: Json, limit: int) -> str:
    if entry["view_error"] is not None:
        return _compact_json({key: entry[key] for key in ("name", "size", "format")})
    return (
        elements.compact(entry["view"]["root"], limit)
        if entry["format"] == "xml"
        else _compact_json(entry["view"])
    )


def _is_new_record(element: Element) -> bool:
    return element.kind == "added" and element.has_likes and elements.is_record(element.value)


def _fields(record: Element) -> Iterator[Place]:
    naming = {key[1:] for key, _ in record.name}
    for field in sorted(
        record.children(), key=lambda one: (one.key not in naming, signs.is_id_name(one.key))
    ):
        yield from field.children() if elements.lists_records(field.value) else [field]
    yield from (record.attribute(key) for key in sorted(record.value["attributes"].keys() - naming))


def _value(tree: TreeChange, place: Place, noise: Noise | None) -> Json:
    references = islice(tree.references.of(place), MOST_REFERENCES if noise in _MAY_REFER else 0)
    extras = {
        "note": noise or ("by_position" if place.by_position else None),
        "refers_to": [_reference(*one) for one in references],
        "alternatives": list(islice(_alternatives(place), MOST_ALTERNATIVES)),
    }
    return value_json(place) | {key: extra for key, extra in extras.items() if extra}


def _reference(attribute: str, target: Element) -> Json:
    element = shortened(describe_target(target.value), _LONGEST_TARGET)
    return {"attribute": attribute, "pointer": target.pointer(), "element": element}


def _alternatives(place: Place) -> Iterator[str]:
    """Yield the pointer with other names for the elements up to the nearest that a condition names."""
    if place.kind != "changed" or place.by_position or not isinstance(place, Attribute | Text | Element):
        return
    for element in (place if isinstance(place, Element) else place.parent).outward():
        if element.family is None:
            return
        for name in element.family.siblings.other_names(element.at[BEFORE], element.at[AFTER] or 0):
            if element.step_by(name) != element.step():
                yield element.pointer_by(name) + place.pointer(below=element)
        if element.naming.by is not By.TAG:
            return
