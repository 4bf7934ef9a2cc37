"""What remains of a document besides the requested change, as digests of named groups."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from rea_verifier.content.items import Item, digest
from rea_verifier.content.matching import Missing, is_free, locate, matches, name_item, quoted
from rea_verifier.content.rules import Rules

Group = list[Any]
"""`[name, digest]`, or `[name, digest, groups]`. A run of many items is `[name, digest, count]`."""

_MOST_PARTS = 400
_MOST_SAID = 4


def remainder(document: Item, excepted: Sequence[Mapping[str, Any]], rules: Rules) -> Item:
    """Return a copy without what is excepted.

    Each entry has `at`, and either `item` (with `count` and `between`) for new items there, or `fields` for values
    of the item there. That one's place is free if it `floats`.
    """
    touched: set[Item] = set()
    gone: set[Item] = set()
    edits: dict[Item, Mapping[str, Any]] = {}
    for entry in excepted:
        with suppress(Missing):
            way = locate(document, entry.get("at", ()))
            touched.update(way)
            if "item" in entry:
                found = [
                    one
                    for one in matches(way[-1], entry["item"], entry.get("between"), rules)
                    if one not in gone
                ]
                gone.update(found[-entry.get("count", 1) :])
            else:
                edits[way[-1]] = entry

    def copy(item: Item) -> Item:
        children = [
            copy(child) if child in touched else child for child in item.children if child not in gone
        ]
        if item not in edits:
            return Item(item.kind, item.fields, children, item.ordered)
        entry = edits[item]
        fields = {
            name: value
            for name, value in item.fields.items()
            if not is_free(name, entry.get("fields", ()))
            and (item is document or not rules.tolerates(name, value))
        }
        return Item(item.kind, fields, children, item.ordered and not entry.get("floats"))

    return copy(document)


def outline(document: Item, budget: int) -> Group:
    """Describe a document from the top down, as finely as `budget` bytes of JSON allow."""
    top: Group = ["", digest(document.form)]
    pending = deque([(top, document)])
    while pending:
        group, item = pending.popleft()
        room = min(_MOST_PARTS, budget // 120)
        if len(item.fields) + len(item.children) < 2 and not item.children and item is not document:
            continue
        if room < 4:
            break
        fields = _field_groups(item) if len(item.fields) <= room else []
        members = _members(item)
        if len(members) > room:
            parts = list(_runs(members, -(-len(members) // room)))
        else:
            parts = [[name_item(member), _short(member.form)] for member in members]
            pending += zip(parts, members, strict=True)
        cost = sum(len(ascii(part[0])) + part[0].count('"') + 24 for part in fields + parts)
        if cost <= budget:
            group.append(fields + parts)
            budget -= cost
    return top


def losses(item: Item, group: Group) -> list[str]:
    """Name the smallest groups in which an item differs from its outline."""
    parts: list[Group] = group[2] if len(group) > 2 else []
    runs = [part for part in parts if len(part) > 2 and isinstance(part[2], int)]
    members = _members(item)
    if runs:
        return _first_wrong_run(members, runs) or ["a value changed"]
    if not parts:
        return ["it changed"]
    now: list[tuple[str, str, Item | None]] = [(name_item(one), _short(one.form), one) for one in members]
    if any(part[0].startswith("its ") for part in parts):
        now += [(name, short, None) for name, short in _field_groups(item)]
    lost = _unmatched(parts, [short for _, short, _ in now])
    new = _unmatched(now, [part[1] for part in parts])
    if not lost and not new:
        return ["items changed places" if len(members) > 1 else "a value changed"]
    return list(_explain(lost, new, item))[:_MOST_SAID]


def _explain(lost: list[Any], new: list[Any], parent: Item) -> Iterator[str]:
    for part in lost:
        twin = next((one for one in new if one[0] == part[0]), None)
        if (
            twin is None
            and len(lost) == len(new) == 1
            and new[0][0].split()[0] == part[0].split()[0] != "its"
        ):
            twin = new[0]
        if twin is None:
            yield f"{part[0]} is lost"
            continue
        new.remove(twin)
        if twin[2] is None:
            yield f"{part[0]} changed to {quoted(parent.fields[part[0].removeprefix('its ')])}"
        elif len(part) > 2:
            yield from (f"in {part[0]}, {loss}" for loss in losses(twin[2], part))
        else:
            yield f"{part[0]} changed" + ("" if twin[0] == part[0] else f" to {twin[0]}")
    yield from (f"{name} was added" for name, _, _ in new)


def _unmatched(entries: Sequence[Sequence[Any]], others: list[str]) -> list[Any]:
    left = Counter(others)
    found = []
    for entry in entries:
        left[entry[1]] -= 1
        found += [entry] if left[entry[1]] < 0 else []
    return found


def _members(item: Item) -> list[Item]:
    loose = sorted((child for child in item.children if not child.ordered), key=lambda child: child.form)
    return [child for child in item.children if child.ordered] + loose


def _field_groups(item: Item) -> list[Group]:
    return [[f"its {name}", _short(f"{name}\0{value}")] for name, value in sorted(item.fields.items())]


def _runs(members: list[Item], size: int) -> Iterator[Group]:
    for start in range(0, len(members), size):
        run = members[start : start + size]
        yield [f"{name_item(run[0])} to {name_item(run[-1])}", _run_digest(run), len(run)]


def _first_wrong_run(members: list[Item], runs: list[Group]) -> list[str]:
    start, more = 0, len(members) - sum(run[2] for run in runs)
    how = "changed" if not more else f"gained {more} items" if more > 0 else f"lost {-more} items"
    for name, expected, size in runs:
        if _run_digest(members[start : start + size]) != expected:
            return [f"the group from {name} {how}"]
        start += size
    return [f"the end of the list {how}"] if more else []


def _run_digest(run: list[Item]) -> str:
    return _short("\n".join(item.form for item in run))


def _short(text: str) -> str:
    return digest(text)[:8]
