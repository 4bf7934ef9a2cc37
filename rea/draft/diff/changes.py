"""The places at which two views differ."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rea.draft import elements
from rea.draft.diff.pairing import same_json
from rea.draft.diff.places import ABSENT, Digest, Element, Entry, Place, Slot, Text, Value, View
from rea.draft.names.siblings import AFTER, BEFORE, ENDS
from rea_verifier.selectors import XML_SPACE, whole_text
from rea_verifier.views import Format

STRUCTURED: tuple[Format, ...] = ("xml", "json", "keyfile", "zip")


class Changes(NamedTuple):
    edits: list[Place]
    """In document order. An element that both ends hold is here only if its running text changed."""
    moves: list[Slot]
    """Positions in the lists of which only the order changed."""


def compare(format: Format, before: Any, after: Any) -> Changes:
    """Compare two views of one format. A file that does not exist is `ABSENT`."""
    changes = Changes([], [])
    pending = list(_top(format, View(None, "", before, after)))[::-1]
    while pending:
        place = pending.pop()
        inner = _inside(place, changes)
        if inner is None:
            changes.edits.append(place)
        else:
            pending += inner[::-1]
    return changes


def _inside(place: Place, changes: Changes) -> list[Place] | None:
    """Return the places in this one that may differ, or None if it is a change in itself."""
    if place.kind != "changed":
        return None
    if isinstance(place, Element):
        return _in_element(place, changes)
    if isinstance(place, Entry):
        return _in_entry(place)
    if isinstance(place, Value):
        return _in_value(place, changes)
    return None


def _top(format: Format, view: View) -> Iterator[Place]:
    if format == "xml":
        roots = [ABSENT if held is ABSENT else held["root"] for held in view.held]
        if ABSENT not in roots and roots[BEFORE]["name"] != roots[AFTER]["name"]:
            yield Element(view, roots[BEFORE]["name"], roots[BEFORE], ABSENT)
            roots[BEFORE] = ABSENT
        yield Element(view, roots[view.end]["name"], *roots)
    elif format == "zip":
        old, new = ({} if held is ABSENT else {e["name"]: e for e in held["entries"]} for held in view.held)
        for name in new | old:
            yield Entry(view, name, old.get(name, ABSENT), new.get(name, ABSENT))
    elif format == "keyfile":
        groups = Value(view, "", *view.held).field("groups")
        for group in _fields(groups):
            yield from _fields(group) if any(held and held is not ABSENT for held in group.held) else [group]
    elif format == "text":
        yield Value(view, "", *view.held).field("lines")
    else:
        whole = Value(view, "", *view.held)
        yield from whole.parts() if whole.kind != "changed" and _has_parts(whole.value) else [whole]


def contents(entry: Entry) -> list[Place]:
    """Return what an entry that was added holds."""
    if entry.value["view_error"] is not None or entry.value["format"] == "text":
        return []
    return list(_top(entry.value["format"], View(entry, "", ABSENT, entry.value["view"])))


def _has_parts(value: Any) -> bool:
    return isinstance(value, dict | list) and bool(value)


def _in_entry(entry: Entry) -> list[Place]:
    old, new = entry.held
    if old["sha256"] == new["sha256"]:
        return []
    if old["format"] != new["format"] or old["view_error"] is not None or new["view_error"] is not None:
        return [Digest(entry, "", old["sha256"], new["sha256"])]
    return list(_top(new["format"], View(entry, "", old["view"], new["view"])))


# JSON


def _in_value(place: Value, changes: Changes) -> list[Place] | None:
    before, after = place.held
    if isinstance(before, dict) and isinstance(after, dict):
        return list(_fields(place))
    if not (isinstance(before, list) and isinstance(after, list)):
        return [] if same_json(before, after) else None
    inner: list[Place] = list(place.array.differing())
    if not inner and place.array.pairing.only_moved:
        moved = (at for at in range(len(after)) if not same_json(before[at], after[at]))
        changes.moves.extend(Slot(place, at, before[at], after[at]) for at in moved)
    return inner


def _fields(place: Value) -> Iterator[Value]:
    old, new = (held if isinstance(held, dict) else {} for held in place.held)
    for key in new | old:
        if key not in old or key not in new or not same_json(old[key], new[key]):
            yield place.field(key)


# XML


def _in_element(place: Element, changes: Changes) -> list[Place]:
    old, new = place.held
    keys = {key for key, _ in old["attributes"].items() ^ new["attributes"].items()}
    inner: list[Place] = [place.attribute(key) for key in sorted(keys)]
    if old["children"] == new["children"]:
        return inner
    if all(not node["children"] or elements.only_text(node) is not None for node in place.held):
        return [Text(place, "", *(elements.only_text(node) or ABSENT for node in place.held)), *inner]
    below = [member for family in place.families.values() for member in family.differing()]
    if _is_retyped(place, below):
        changes.edits.append(place)
        return inner + _textless(below)
    if not below:
        changes.moves.extend(_moves(place))
    below.sort(key=lambda one: (one.end == BEFORE, one.position))
    return inner + list(below)


def _is_retyped(place: Element, below: list[Element]) -> bool:
    """Tell whether the running text of an element changed, other than inside one of its runs."""
    old, new = map(elements.own_text, place.held)
    if not (old + new).strip(XML_SPACE):
        return False
    is_in_a_run = old == new and any(elements.has_text(node) for one in below for node in one.nodes)
    return not is_in_a_run and whole_text(place.held[BEFORE]) != whole_text(place.held[AFTER])


def _textless(places: list[Element]) -> list[Place]:
    """Return the elements among and inside runs of text that hold none, which a text check never reads."""
    found: list[Place] = []
    pending = places[::-1]
    while pending:
        place = pending.pop()
        if not any(map(elements.has_text, place.nodes)):
            found.append(place)
        else:
            pending += [member for family in place.families.values() for member in family.differing()][::-1]
    return found


def _moves(place: Element) -> Iterator[Slot]:
    old, new = (
        [(at, one) for at, one in enumerate(place.content(e)) if not isinstance(one, str)] for e in ENDS
    )
    for (_, before), (at, after) in zip(old, new, strict=True):
        if before != after:
            yield Slot(place, at, before, after)
