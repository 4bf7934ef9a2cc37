"""The checks of a change to JSON or a key file."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from rea.draft import signs
from rea.draft.diff.places import ABSENT, Value
from rea.draft.names.siblings import AFTER, By
from rea.draft.noise.judge import NoiseJudge
from rea.draft.suggest import checks
from rea.draft.suggest.checks import Suggestion

_MOST_LEAVES = 200
_LONGEST_ARRAY = 20


def json_checks(place: Value, judge: NoiseJudge) -> Iterator[Suggestion]:
    """Inside an archive nothing is checked by position, but a short array of scalars is checked whole."""
    if place.entry is not None and place.by_position:
        yield from _whole_array(place)
    elif place.kind == "removed":
        yield checks.is_gone(place)
    else:
        leaves = [leaf for leaf in islice(place.leaves(), _MOST_LEAVES) if not _is_generated(leaf.value)]
        leaves = [leaf for leaf in leaves if leaf is place or judge.of(leaf) in (None, judge.of(place))]
        chosen = [leaf for leaf in leaves if not _is_named_by(leaf) and not _is_usual(leaf)]
        if leaves and place.name and not chosen:
            chosen = [leaf for leaf in leaves if _is_named_by(leaf)][-1:]
        for leaf in chosen:
            yield from _whole_array(leaf) if leaf.entry and leaf.by_position else [checks.holds(leaf)]


def added_record(leaf: Value) -> tuple[Value, list[str]] | None:
    """Return the nearest record around a field that was added whole to an array, and the keys from it."""
    keys: list[str] = []
    for place in leaf.way():
        if not isinstance(place, Value) or place.kind != "added":
            break
        if place.family is not None:
            return (place, keys[::-1]) if keys else None
        keys.append(place.key)
    return None


def value_at(record: Any, keys: list[str]) -> Any:
    for key in keys:
        record = record.get(key, ABSENT) if isinstance(record, dict) else ABSENT
    return record


def _is_generated(value: Any) -> bool:
    return isinstance(value, str) and signs.is_generated_id(value)


def _is_named_by(leaf: Value) -> bool:
    found = added_record(leaf)
    return found is not None and any(key.removeprefix(">") == "/".join(found[1]) for key, _ in found[0].name)


def _is_usual(leaf: Value) -> bool:
    """Tell whether every other record of the kind holds the same there."""
    record, keys = added_record(leaf) or (leaf, [])
    if record.family is None or not keys:
        return False
    kind_of = record.family.siblings.kind_field
    likes = (like for like in record.likes(AFTER) if kind_of(like) == kind_of(record.value))
    held = (value_at(like, keys) for like in likes)
    first = next(held, ABSENT)
    return first == leaf.value and all(value == first for value in held)


def _whole_array(member: Value) -> Iterator[Suggestion]:
    array = member.parent
    if member.naming.by is not By.POSITION or array is None or not array.reachable:
        return
    members = array.held[AFTER]
    if len(members) <= _LONGEST_ARRAY and not any(
        isinstance(m, dict | list) or _is_generated(m) for m in members
    ):
        yield checks.holds(array)
