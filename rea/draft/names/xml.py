"""The names of the elements of one tag under one parent."""

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import Any

from rea.draft import elements, signs, vocabulary
from rea.draft.elements import Node
from rea.draft.names.ranks import (
    Part,
    Rank,
    child_facts,
    child_names,
    grandchild_facts,
    item_names,
    rank,
    ranked,
)
from rea.draft.names.siblings import (
    AFTER,
    BEFORE,
    ENDS,
    MANY,
    By,
    Condition,
    Name,
    Naming,
    Siblings,
    Tier,
    fits_selector,
    index_of,
    is_grouping,
)

_PAIRED_ATTRIBUTES = 8
_NUMBERED = re.compile(r"(\D*)([0-9]{1,9})(\D*)")
_NO_EVIDENCE = (Rank.UNSTEADY, Rank.NEVER)


class XmlSiblings(Siblings):
    def __init__(self, before: Sequence[Node], after: Sequence[Node], ignored: Collection[str] = ()) -> None:
        super().__init__(before, after)
        self._ignored = ignored
        self._indexes: dict[tuple[int, tuple[str, ...]], dict[Any, int]] = {}
        self._numbering: dict[str, bool] = {}
        self._ranked: dict[int, list[tuple[Rank, Condition]]] = {}

    @property
    def tiers(self) -> Sequence[Tier]:
        return (
            Tier(self._plain_attributes, By.ATTRIBUTE),
            Tier(self._attribute_pairs, By.ATTRIBUTE),
            Tier(lambda node: self._attributes(node, Rank.WEAK), By.ATTRIBUTE),
            Tier(lambda node: self._attributes(node, Rank.UNSTEADY), By.ATTRIBUTE, steady=False),
            Tier(lambda node: self._by_children(node, Part.TEXT), By.CHILD, steady=False),
            Tier(lambda node: self._by_children(node, Part.IDENTIFIER), By.CHILD),
            Tier(lambda node: self._by_children(node, Part.JOINED_TEXT), By.CHILD, steady=False),
            Tier(self._late_ids, By.ATTRIBUTE),
            Tier(lambda node: self._attributes(node, Rank.GENERATED), By.GENERATED, steady=False),
            Tier(item_names, By.CHILD, steady=False),
        )

    def find(self, end: int, name: Name) -> int | None:
        if name[0][0][0] == ">":
            return (self._grandchild_index if "/" in name[0][0] else self._child_index)[end].get(name[0])
        keys, values = zip(*name, strict=True)
        return self._index(end, keys).get(values)

    def identity(self, member: Node) -> Hashable | None:
        attributes = member["attributes"].items()
        found = [(key, value) for key, value in attributes if signs.is_generated_id(value)]
        if not found:
            fields = (child for child in elements.children(member) if signs.is_id_name(child["name"]))
            found = [(one["name"], text) for one in fields if signs.is_guid(text := elements.own_text(one))]
        return min(found, key=lambda one: (not signs.is_id_name(one[0]), one[0]), default=None)

    def likeness(self, member: Node) -> Hashable | None:
        attributes = member["attributes"]
        return frozenset(attributes.items()) if len(attributes) > 1 and not self.renumbered else None

    def kind(self, member: Node) -> Name:
        key = self._kind_key
        return ((f"@{key}", member["attributes"][key]),) if key in member["attributes"] else ()

    def is_one_member(self, before: int, after: int) -> bool:
        return self._renaming(before, after) is not None

    def naming(self, before: int | None, after: int | None) -> Naming:
        if self.is_lone:
            return Naming(By.TAG)
        found = super().naming(before, after)
        if found.by in (By.GENERATED, By.POSITION) and before is not None and after is not None:
            return self._renaming(before, after) or found
        return found

    @property
    def is_lone(self) -> bool:
        return all(len(members) <= 1 for members in self.members)

    def other_names(self, before: int | None, after: int, *, any_kind: bool = False) -> Iterator[Name]:
        """Yield a member's identifiers and name-like attributes, then its children's and generated ids."""
        node = self.members[AFTER][after]
        keys = [key for r, key, _ in ranked(node) if r <= Rank.NAME and key not in self._positional(node)]
        names: list[Name] = [((f"@{key}", node["attributes"][key]),) for key in keys]
        if any_kind:
            names += child_names(node, *Part) + self._attributes(node, Rank.GENERATED)
        return (name for name in names if self.is_name(name, before, after))

    def renamed_key(self, before: int, after: int) -> str | None:
        """Return the identifier that is all that changed in a member which kept its place."""
        old, new = self.members[BEFORE][before], self.members[AFTER][after]
        keys = {key for key, _ in old["attributes"].items() ^ new["attributes"].items()}
        if before != after or len(keys) != 1 or old["children"] != new["children"]:
            return None
        key = keys.pop()
        held = key in old["attributes"] and key in new["attributes"]
        return key if held and rank(key, old["attributes"][key]) is Rank.IDENTIFIER else None

    def numbers_members(self, key: str) -> bool:
        """Tell whether an attribute counts along the list at both ends: `layer-0.png`, `layer-1.png`."""
        if key not in self._numbering:
            self._numbering[key] = all(_counts_along(self._column(end, key)) for end in ENDS)
        return self._numbering[key]

    @cached_property
    def renumbered(self) -> set[str]:
        """The identifiers that only give a member's position."""
        return set(self._counting_ids) if self._counting_ids and self._shifted else set()

    @cached_property
    def late_ids(self) -> set[str]:
        """The identifiers that count from zero, and so may only say where a member was saved."""
        return {key for key, first in self._counting_ids.items() if first == 0} - self.renumbered

    # Candidates

    def _usable(self, node: Node) -> list[tuple[Rank, Condition]]:
        """Return the attributes that may name an element, best first. Identifiers push out the rest."""
        if id(node) not in self._ranked:
            unusable = self._positional(node).union(self._ignored)
            found = [(r, (f"@{key}", value)) for r, key, value in ranked(node) if key not in unusable]
            if found and found[0][0] is Rank.IDENTIFIER:
                found = [one for one in found if one[0] in (Rank.IDENTIFIER, Rank.GENERATED)]
            self._ranked[id(node)] = found
        return self._ranked[id(node)]

    def _positional(self, node: Node) -> set[str]:
        return (
            self.renumbered | self.late_ids if self.late_ids and elements.has_text(node) else self.renumbered
        )

    def _attributes(self, node: Node, wanted: Rank) -> list[Name]:
        return [(condition,) for r, condition in self._usable(node) if r is wanted]

    def _plain_attributes(self, node: Node) -> list[Name]:
        found = [one for one in self._usable(node) if one[0] <= Rank.INTEGER]
        found.sort(key=lambda one: (one[0], one[0] is Rank.INTEGER and one[1][0] not in self._serial_keys))
        return [(condition,) for _, condition in found]

    def _attribute_pairs(self, node: Node) -> Iterator[Name]:
        plain = [condition for r, condition in self._usable(node) if r <= Rank.INTEGER]
        return combinations(plain[:_PAIRED_ATTRIBUTES], 2)

    def _by_children(self, node: Node, part: Part) -> list[Name]:
        identifiers = self._attributes(node, Rank.IDENTIFIER)
        return child_names(node, part) if all(map(self._has_empty_namesakes, identifiers)) else []

    def _has_empty_namesakes(self, name: Name) -> bool:
        """Tell whether only empty elements, which some apps add on each save, share an identifier."""
        repeats = any(self.find(end, name) == MANY for end in ENDS)
        return repeats and all(self._filled.find(end, name) != MANY for end in ENDS)

    @cached_property
    def _filled(self) -> XmlSiblings:
        before, after = ([node for node in members if node["children"]] for members in self.members)
        return XmlSiblings(before, after)

    def _late_ids(self, node: Node) -> list[Name]:
        attributes = node["attributes"]
        return [((f"@{key}", attributes[key]),) for key in sorted(self.late_ids) if key in attributes]

    def _renaming(self, before: int, after: int) -> Naming | None:
        key = self.renamed_key(before, after)
        if key is None:
            return None
        for r, other, value in ranked(self.members[AFTER][after]):
            name = ((f"@{other}", value),)
            if r < Rank.NEVER and self.is_name(name, before, after):
                if not self.numbers_members(other):
                    return Naming(By.ATTRIBUTE, name, name)
                old, new = (((f"@{key}", self.members[end][before]["attributes"][key]),) for end in ENDS)
                alone = self.find(BEFORE, old) == before and self.find(AFTER, new) == after
                return Naming(By.ATTRIBUTE, old, new) if alone else None
        return None

    # What the members hold

    @cached_property
    def _holders(self) -> list[dict[str, list[int]]]:
        found: list[dict[str, list[int]]] = [defaultdict(list), defaultdict(list)]
        for holders, members in zip(found, self.members, strict=True):
            for at, node in enumerate(members):
                for key in node["attributes"]:
                    holders[key].append(at)
        return found

    def _index(self, end: int, keys: tuple[str, ...]) -> dict[Any, int]:
        if (end, keys) not in self._indexes:
            holders = min((self._holders[end].get(key[1:], []) for key in keys), key=len)
            held = [self.members[end][at]["attributes"] for at in holders]
            columns = [[one.get(name) for one in held] for name in [key[1:] for key in keys]]
            self._indexes[end, keys] = index_of(zip(zip(*columns, strict=True), holders, strict=True))
        return self._indexes[end, keys]

    @cached_property
    def _child_index(self) -> list[dict[Condition, int]]:
        return [
            index_of((fact, at) for at, node in enumerate(members) for fact, _ in child_facts(node))
            for members in self.members
        ]

    @cached_property
    def _grandchild_index(self) -> list[dict[Condition, int]]:
        return [
            index_of((fact, at) for at, node in enumerate(members) for fact in grandchild_facts(node))
            for members in self.members
        ]

    def _column(self, end: int, key: str) -> list[str | None]:
        return [node["attributes"].get(key) for node in self.members[end]]

    @cached_property
    def _serial_keys(self) -> set[str]:
        """The attributes in which every member has a value of its own."""
        size = len(self.members[AFTER])
        full = (f"@{key}" for key, holders in self._holders[AFTER].items() if len(holders) == size)
        return {key for key in full if len(self._index(AFTER, (key,))) == size}

    @cached_property
    def _kind_key(self) -> str | None:
        for key in vocabulary.XML_KINDS:
            columns = [self._column(end, key) for end in ENDS]
            if is_grouping(*columns) and all(fits_selector(v or "") for one in columns for v in set(one)):
                return key
        return None

    @cached_property
    def _counting_ids(self) -> dict[str, int]:
        """The identifiers that count 0, 1... or 1, 2... at both ends of a list that grew or shrank."""
        if not self.resized or not all(self.members):
            return {}
        return {
            key: int(first)
            for key, first in self.members[BEFORE][0]["attributes"].items()
            if first in ("0", "1") and (key.lower() in vocabulary.IDENTIFIERS or signs.is_id_name(key))
            if all(v == str(n) for end in ENDS for n, v in enumerate(self._column(end, key), int(first)))
        }

    @cached_property
    def _shifted(self) -> bool:
        """Whether members that another attribute names moved, and only the way that the count did."""
        moves = set()
        for other in self._holders[BEFORE].keys() - self._counting_ids.keys():
            after = self._index(AFTER, (f"@{other}",))
            for value, old in self._index(BEFORE, (f"@{other}",)).items():
                new = after.get(value, MANY)
                if MANY not in (old, new) and new != old and rank(other, value[0]) not in _NO_EVIDENCE:
                    moves.add(new > old)
        return moves == {len(self.members[AFTER]) > len(self.members[BEFORE])}


def _counts_along(values: list[str | None]) -> bool:
    """Tell whether the values that hold a number, two or more, differ only in that it goes up by one."""
    parts = filter(None, (_NUMBERED.fullmatch(value or "") for value in values))
    shapes = [(one[1], int(one[2]) - at, one[3]) for at, one in enumerate(parts)]
    return len(shapes) > 1 and len(set(shapes)) == 1
