"""How two versions of a document's items differ."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice
from typing import Literal, NamedTuple

from rea.derive.clauses import tokens
from rea_verifier.content.items import LINE, Item
from rea_verifier.content.rules import FORMATTING

_MOST_ALIGNED = 1000
_MOST_COMPARED = 20_000
_ALIKE = 0.3


class Change(NamedTuple):
    what: Literal["changed", "added", "removed", "moved"]
    way: tuple[Item, ...]
    """From the later document down to the item, which is an earlier one only if it was removed."""
    before: Item | None = None

    @property
    def item(self) -> Item:
        return self.way[-1]

    @property
    def names(self) -> list[str]:
        """The fields that differ in a changed item."""
        old = self.before.fields if self.before else {}
        return sorted({name for name, _ in old.items() ^ self.item.fields.items()})

    def values(self) -> Iterator[tuple[str, str | None, str | None]]:
        """Yield the name, old value and new value of everything that the change brings or takes."""
        if self.what == "changed" and self.before:
            yield from (
                (name, self.before.fields.get(name), self.item.fields.get(name)) for name in self.names
            )
            return
        for item in islice(self.item.walk(), 200):
            for name, value in item.fields.items():
                yield (name, value, None) if self.what == "removed" else (name, None, value)


def compare(before: Item, after: Item, above: tuple[Item, ...] = ()) -> Iterator[Change]:
    way = (*above, after)
    if before.fields != after.fields:
        yield Change("changed", way, before)
    old, new = _without_common(before.children, after.children)
    waiting: dict[str, deque[Item]] = defaultdict(deque)
    for item in old:
        waiting[item.form].append(item)
    fresh = []
    for item in new:
        if not waiting[item.form]:
            fresh.append(item)
            continue
        twin = waiting[item.form].popleft()
        if item.ordered:
            yield Change("moved", (*way, item), twin)
    left = {item for items in waiting.values() for item in items}
    pairs = _pair([item for item in old if item in left], fresh)
    for item in fresh:
        yield from compare(pairs[item], item, way) if item in pairs else [Change("added", (*way, item))]
    left -= set(pairs.values())
    yield from (Change("removed", (*way, item)) for item in old if item in left)


def _without_common(old: Sequence[Item], new: Sequence[Item]) -> tuple[list[Item], list[Item]]:
    """Drop the items that both lists hold in the same order."""
    forms = [[item.form for item in items] for items in (old, new)]
    start = next((n for n, (a, b) in enumerate(zip(*forms, strict=False)) if a != b), min(len(old), len(new)))
    backwards = zip(forms[0][start:][::-1], forms[1][start:][::-1], strict=False)
    end = next((n for n, (a, b) in enumerate(backwards) if a != b), min(len(old), len(new)) - start)
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    first, second = forms[0][start : start + len(old)], forms[1][start : start + len(new)]
    if max(len(old), len(new)) <= _MOST_ALIGNED:
        blocks = SequenceMatcher(None, first, second, autojunk=False).get_matching_blocks()
        common = [(block.a + n, block.b + n) for block in blocks for n in range(block.size)]
    else:
        common = _common_in_order(first, second)
    gone = ({a for a, _ in common}, {b for _, b in common})
    return [one for n, one in enumerate(old) if n not in gone[0]], [
        one for n, one in enumerate(new) if n not in gone[1]
    ]


def _common_in_order(first: list[str], second: list[str]) -> list[tuple[int, int]]:
    """A quick alignment for long lists: step over what the other lacks, and over what is out of turn."""
    in_first, in_second = set(first), set(second)
    common, a, b = [], 0, 0
    while a < len(first) and b < len(second):
        if first[a] == second[b]:
            common.append((a, b))
            a, b = a + 1, b + 1
        elif second[b] not in in_first or (first[a] in in_second and first[a] in second[b : b + 3]):
            b += 1
        else:
            a += 1
    return common


def _pair(old: list[Item], new: list[Item]) -> dict[Item, Item]:
    """Return the earlier version of each new item that has one."""
    pairs: dict[Item, Item] = {}
    kinds: dict[str, tuple[list[Item], list[Item]]] = defaultdict(lambda: ([], []))
    for side, items in enumerate((old, new)):
        for item in items:
            kinds[item.kind][side].append(item)
    for before, after in kinds.values():
        if len(before) * len(after) > _MOST_COMPARED or len(before) == len(after) == 1:
            pairs |= dict(zip(after, before, strict=False))
        elif before and after:
            pairs |= _most_alike(before, after)
    return pairs


def _most_alike(old: list[Item], new: list[Item]) -> dict[Item, Item]:
    facts = {item: _facts(item) for item in (*old, *new)}
    scores = sorted(
        (-len(facts[a] & facts[b]) / (len(facts[a] | facts[b]) or 1), abs(i - j), i, j)
        for i, a in enumerate(old)
        for j, b in enumerate(new)
    )
    pairs: dict[Item, Item] = {}
    taken = set()
    for score, _, i, j in scores:
        if -score >= _ALIKE and i not in taken and new[j] not in pairs:
            pairs[new[j]] = old[i]
            taken.add(i)
    return pairs


def _facts(item: Item) -> set[tuple[str, str]]:
    fields = (pair for inner in islice(item.walk(), 100) for pair in inner.fields.items())
    return {
        (name, word)
        for name, value in fields
        if FORMATTING not in name
        for word in (
            tokens(value[:500]) if " " in value or value[:1] == "=" or item.kind == LINE else [value]
        )
    }
