"""Which element a value stands for, as `payee="7"` stands for `<pay key="7" name="Bakery"/>`."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from rea.draft import elements, signs, vocabulary
from rea.draft.diff.places import Attribute, Element, Place, Text
from rea.draft.elements import Node
from rea.draft.strings import StringTable

_SHORTEST_STEM = 3


class Holder(NamedTuple):
    node: Node
    outer: Holder | None


class Reference(NamedTuple):
    attribute: str
    """The attribute, or the tag, that holds the value."""
    target: Element


class References:
    def __init__(self) -> None:
        self.strings = StringTable()
        self._indexes: dict[tuple[Element, int], dict[str, list[Holder]]] = {}

    def is_id(self, place: Place, end: int, value: str) -> bool:
        """Tell whether, at an end, an element of the place's document has this id."""
        return value in self._index(_root(place), end)

    def of(self, place: Place) -> Iterator[Reference]:
        """Yield each element that a value names. An element names what its fields and nested records do."""
        if not isinstance(place, Attribute | Text | Element):
            return
        if string := self.strings.member(place):
            yield Reference(next(one.key for one in place.way() if one.key), string)
            return
        root, seen = _root(place), set()
        own = (
            [place.value, *elements.descendants(place.value)]
            if isinstance(place, Element)
            else [place.parent.value]
        )
        inside = set(map(id, own))
        for key, value in _links(place):
            holders = [
                one for one in self._index(root, place.end).get(value, ()) if id(one.node) not in inside
            ]
            for holder in _likeliest(key, value, holders):
                if id(holder.node) not in seen:
                    seen.add(id(holder.node))
                    yield Reference(key, _place(root, place.end, holder))

    def _index(self, root: Element, end: int) -> dict[str, list[Holder]]:
        if (root, end) not in self._indexes:
            index = self._indexes[root, end] = defaultdict(list)
            pending = [Holder(root.held[end], None)] if root.content(end) else []
            while pending:
                holder = pending.pop()
                for value in ids_of(holder.node):
                    index[value].append(holder)
                for child in reversed(holder.node["children"]):
                    if not isinstance(child, str) and not signs.is_mirror(child["name"]):
                        pending.append(Holder(child, holder))
        return self._indexes[root, end]


def ids_of(node: Node) -> set[str]:
    """Return the ids that an element has, in an attribute or as a field."""
    found = {value for key, value in node["attributes"].items() if signs.is_id_or_key(key)}
    for child in node["children"]:
        if not isinstance(child, str) and signs.is_id_name(child["name"]):
            found.add(elements.own_text(child))
    return found - {""}


def describe_target(node: Node) -> str:
    """Return an element's start tag, with the field that names it."""
    if not node["children"]:
        return elements.start_tag(node, "/>")
    if not node["attributes"] and len(node["children"]) == 1:
        return elements.compact(node, 200)
    names = [one for one in elements.children(node) if signs.is_name_like(one["name"])][:1]
    return elements.start_tag(node) + "".join(elements.compact(one, 200) for one in names) + "…"


def _root(place: Place) -> Element:
    return [one for one in place.way() if isinstance(one, Element)][-1]


def _links(place: Attribute | Text | Element) -> Iterator[tuple[str, str]]:
    found: list[tuple[str, Any]]
    if not isinstance(place, Element):
        found = [(place.key or place.parent.key, place.value)]
    elif elements.is_bare_id(place.value):
        yield from place.value["attributes"].items()
        return
    else:
        found = []
        for node in (place.value, *elements.descendants(place.value)):
            found += [*node["attributes"].items(), (node["name"], elements.only_text(node))]
    linking = (one for one in found if one[1] and not signs.is_id_or_key(one[0]))
    yield from (
        (key, value) for key, value in linking if not (signs.is_decimal(value) or signs.is_none(value))
    )


def _likeliest(key: str, value: str, holders: list[Holder]) -> list[Holder]:
    stems = _stems(key)
    akin = [one for one in holders if any(_share_stem(stem, _tag(one)) for stem in stems)]
    if akin:
        return [one for one in akin if _tag(one) in stems] or akin
    if signs.is_numeral(value) and not key.lower().endswith(vocabulary.REFERENCE_ENDINGS):
        return []
    return [one for one in holders if not elements.is_bare_id(one.node)]


def _stems(key: str) -> set[str]:
    found = [word for word in signs.words(signs.local(key)) if word not in vocabulary.REFERENCE_ENDINGS]
    return {"".join(found), *found[-1:]}


def _tag(holder: Holder) -> str:
    return "".join(signs.words(signs.local(holder.node["name"])))


def _share_stem(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    return len(shorter) >= _SHORTEST_STEM and longer.startswith(shorter)


def _place(root: Element, end: int, holder: Holder) -> Element:
    nodes = []
    while holder.outer is not None:
        nodes.append(holder.node)
        holder = holder.outer
    place = root
    for node in reversed(nodes):
        family = place.families[node["name"]]
        place = family.member(
            end, next(at for at, one in enumerate(family.siblings.members[end]) if one is node)
        )
    return place
