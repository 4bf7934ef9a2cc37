"""Naming an item so that a check finds it in any right answer."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise
from typing import Any

from rea.derive.changes import Change
from rea.derive.freedom import is_geometry, is_look
from rea.derive.prompt import Prompt
from rea.draft import signs
from rea_verifier.content.items import Item
from rea_verifier.content.matching import is_free

_MOST_TRIED = 12


class Namer:
    def __init__(
        self,
        changes: Sequence[Change],
        unsteady: Mapping[Item, set[str]],
        displaced: set[Item],
        prompt: Prompt,
    ) -> None:
        """`unsteady` holds the fields in which right answers may differ. The `displaced` may move."""
        self._displaced = displaced
        self.grown = {change.way[-2] for change in changes if change.what == "added"}
        self._edited = {change.item: change.names for change in changes if change.what == "changed"}
        self._touched = {change.item for change in changes}
        self._unsteady = unsteady
        self._prompt = prompt

    def at(self, way: tuple[Item, ...]) -> dict[str, Any]:
        steps = [self._step(parent, item) for parent, item in pairwise(way)]
        return {"at": steps} if steps else {}

    def has_own_name(self, parent: Item, item: Item) -> bool:
        """Tell whether an item differs from its siblings in more than its place and its edit."""
        names = self._ranked(item) if item in self._displaced else self._steady(item)
        return bool(_telling(item, names, _others(parent, item)))

    def fields_of(self, parent: Item, item: Item) -> dict[str, str]:
        """Return a few of an item's fields, which tell it from its siblings if any do."""
        names = self._ranked(item)
        few = [name for name in names if not is_look(name)][:3]
        return _telling(item, names, _others(parent, item)) or {name: item.fields[name] for name in few}

    def _step(self, parent: Item, item: Item) -> dict[str, Any]:
        others = _others(parent, item)
        if not others:
            return {"kind": item.kind}
        keeps_its_place = item.ordered and parent not in self.grown and item not in self._displaced
        where = _telling(item, self._steady(item), others)
        if where := where or ({} if keeps_its_place else _telling(item, self._ranked(item), others)):
            return {"kind": item.kind, "where": where}
        if not keeps_its_place and (held := self._own_child(item, others)):
            return {"kind": item.kind, "holds": held}
        where = (
            {} if keeps_its_place else {name: item.fields[name] for name in self._steady(item)[:_MOST_TRIED]}
        )
        same = [
            one for one in parent.children if one.kind == item.kind and where.items() <= one.fields.items()
        ]
        return {"kind": item.kind, **({"where": where} if where else {}), "nth": same.index(item) + 1}

    def _own_child(self, item: Item, others: list[Item]) -> dict[str, str]:
        """Return the fields of a child that the edit left alone, and that no other item has."""
        elsewhere = [child for other in others for child in other.children]
        kept = (child for child in item.children[:_MOST_TRIED] if child not in self._touched)
        return next(filter(None, (_telling(child, self._ranked(child), elsewhere) for child in kept)), {})

    def _steady(self, item: Item) -> list[str]:
        return [name for name in self._ranked(item) if name not in self._edited.get(item, ())]

    def _ranked(self, item: Item) -> list[str]:
        """Return the fields by which an item may be named, best first."""

        def faults(name: str) -> tuple[bool, ...]:
            value = item.fields[name]
            merits = (
                self._prompt.gives(value),
                any(map(str.isalpha, value)),
                signs.is_name_like(name.rstrip("]")),
            )
            return is_look(name), is_geometry(name, value), *(not merit for merit in merits)

        unsteady = self._unsteady.get(item, ())
        names = [
            name for name, value in item.fields.items() if not is_free(name, unsteady) and len(value) < 400
        ]
        return sorted(names[:200], key=faults)


def _others(parent: Item, item: Item) -> list[Item]:
    return [child for child in parent.children if child.kind == item.kind and child is not item]


def _telling(item: Item, names: list[str], others: list[Item]) -> dict[str, str]:
    """Return one or two of an item's fields that no other holds."""
    fields = [(name, item.fields[name]) for name in names[:_MOST_TRIED] if not is_look(name)]
    shared = Counter(name for other in others for name, value in fields if other.fields.get(name) == value)
    if alone := [(name, value) for name, value in fields if not shared[name]]:
        return dict(alone[:1])
    pairs = map(dict, combinations(fields[:8], 2))
    return next((pair for pair in pairs if not any(pair.items() <= one.fields.items() for one in others)), {})
