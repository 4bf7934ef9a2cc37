"""What remains of a document besides the requested change, as digests of named groups."""

import json
from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from rea_verifier.content.items import Item, digest, short_digest
from rea_verifier.content.matching import is_free, locate, matches, name_item, quoted
from rea_verifier.outcomes import Failed

Group = list[Any]
"""`[name, digest]`, or `[name, digest, groups]`. A run of many items is `[name, digest, count]`."""

_FIELD = ""
_MOST_PARTS = 400
_MOST_SAID = 4


def remainder(document: Item, excepted: Sequence[Mapping[str, Any]]) -> Item:
    """Return a copy without what is excepted.

    Each entry has `at`, and either `item` (with `count` and `between`) for new items there, or `fields`
    for values of the item there. That one's place is free if it `floats`. `but` has the digests of old
    items that look like new ones.
    """
    touched: dict[Item, int] = {document: 0}
    gone: set[Item] = set()
    edits: dict[Item, Mapping[str, Any]] = {}
    for entry in excepted:
        with suppress(Failed):
            way = locate(document, entry.get("at", ()))
            touched |= {item: depth for depth, item in enumerate(way)}
            if "item" in entry:
                found = [
                    one for one in matches(way[-1], entry["item"], entry.get("between")) if one not in gone
                ]
                if "but" in entry:
                    found.sort(key=lambda one: short_digest(one.form) not in entry["but"])
                gone.update(found[-entry.get("count", 1) :])
            else:
                edits[way[-1]] = entry
    copies: dict[Item, Item] = {}
    for item in sorted(touched, key=touched.__getitem__, reverse=True):
        entry = edits.get(item, {})
        fields = {
            name: value for name, value in item.fields.items() if not is_free(name, entry.get("fields", ()))
        }
        children = [copies.get(child, child) for child in item.children if child not in gone]
        copies[item] = Item(item.kind, fields, children, item.ordered and not entry.get("floats"))
    return copies[document]


def outline(document: Item, budget: int) -> Group:
    """Describe a document from the top down, as finely as `budget` bytes of JSON allow."""
    top: Group = ["", digest(document.form)]
    pending = deque([(top, document)])
    while pending and (room := min(_MOST_PARTS, budget // 120)) > 3:
        group, item = pending.popleft()
        members = _members(item)
        if len(members) < 2 and not item.children and item is not document:
            continue
        if len(members) > room:
            parts = list(_runs(members, -(-len(members) // room)))
        else:
            parts = [[_name(member), short_digest(member.form)] for member in members]
            pending += [pair for pair in zip(parts, members, strict=True) if pair[1].kind != _FIELD]
        cost = len(json.dumps(parts))
        if cost <= budget:
            group.append(parts)
            budget -= cost
    return top


def losses(item: Item, group: Group) -> list[str]:
    """Name the smallest groups in which an item differs from its outline."""
    if len(group) < 3:
        return ["it changed"]
    parts, members = group[2], _members(item)
    if any(len(part) > 2 and isinstance(part[2], int) for part in parts):
        return [_first_wrong_run(members, parts)]
    now = [(_name(one), short_digest(one.form), one) for one in members]
    lost = _unmatched(parts, [short for _, short, _ in now])
    new = _unmatched(now, [part[1] for part in parts])
    return list(islice(_explain(lost, new), _MOST_SAID)) or ["items changed places"]


def _explain(lost: list[Group], new: list[tuple[str, str, Item]]) -> Iterator[str]:
    for part in lost:
        twin = next((one for one in new if one[0] == part[0]), None)
        if twin is None and len(lost) == len(new) == 1 and new[0][2].kind != _FIELD:
            twin = new[0] if new[0][0].split()[:1] == part[0].split()[:1] else None
        if twin is None:
            yield f"{part[0]} is lost"
            continue
        new.remove(twin)
        name, _, item = twin
        if item.kind == _FIELD:
            yield f"{name} changed to {quoted(next(iter(item.fields.values())))}"
        elif len(part) > 2:
            yield from (f"in {part[0]}, {loss}" for loss in losses(item, part))
        else:
            yield f"{part[0]} changed" + ("" if name == part[0] else f" to {name}")
    yield from (f"{name} was added" for name, _, _ in new)


def _unmatched(entries: Sequence[Sequence[Any]], others: list[str]) -> list[Any]:
    left = Counter(others)
    found = []
    for entry in entries:
        left[entry[1]] -= 1
        found += [entry] if left[entry[1]] < 0 else []
    return found


def _members(item: Item) -> list[Item]:
    """Return an item's fields, each as an item, and then its children."""
    fields = [Item(_FIELD, {name: value}, [], True) for name, value in sorted(item.fields.items())]
    loose = sorted((child for child in item.children if not child.ordered), key=lambda child: child.form)
    return fields + [child for child in item.children if child.ordered] + loose


def _name(member: Item) -> str:
    return next(iter(member.fields))[-60:] if member.kind == _FIELD else name_item(member)


def _runs(members: list[Item], size: int) -> Iterator[Group]:
    for start in range(0, len(members), size):
        run = members[start : start + size]
        yield [name_run(run), _run_digest(run), len(run)]


def name_run(run: Sequence[Item]) -> str:
    return f"{_name(run[0])} to {_name(run[-1])}"


def group_fault(name: str, more: int) -> str:
    """Say that a run of items differs, and holds `more` than it should."""
    how = "changed" if not more else f"gained {more}" if more > 0 else f"lost {-more}"
    return f"the group from {name} {how}" if name else f"the list {how}"


def _first_wrong_run(members: list[Item], runs: list[Group]) -> str:
    start, more = 0, len(members) - sum(run[2] for run in runs)
    for name, expected, size in runs:
        if _run_digest(members[start : start + size]) != expected:
            return group_fault(name, more)
        start += size
    return f"at its end, {group_fault('', more)}"


def _run_digest(run: list[Item]) -> str:
    return short_digest("\n".join(item.form for item in run))
