"""The demonstration's edit of one file, as it shows in the stored elements."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from rea.audit.editing import Editable, Node
from rea.derive.changes import compare
from rea_verifier.content.items import Item

TEXT, TAIL = "#text", "#tail"


class Spot(NamedTuple):
    """One stored value of the end state, or with no `key` a whole element."""

    part: str
    way: tuple[int, ...]
    """The element's place under each of its ancestors."""
    tag: str
    key: str = ""
    value: str | None = None
    old: str | None = None

    @property
    def name(self) -> str:
        name = self.tag if self.key in (TEXT, TAIL, "") else self.key
        return name.rpartition("}")[2].rpartition(":")[2]


class Answer(NamedTuple):
    """A generated state of the home."""

    kind: str
    file: str
    words: str
    files: Callable[[], dict[str, bytes | None]]
    """Makes the files that differ from the end state. None is an absent one."""
    is_certain: bool = False
    """Whether it is wrong, or right, whatever the app keeps in the place that was touched."""


class Workbench:
    """A copy of the end state's file, to change and save."""

    def __init__(self, file: Editable) -> None:
        self._file = file
        self._roots: dict[str, Node] = {}

    def element(self, part: str, way: tuple[int, ...]) -> Node:
        if part not in self._roots:
            self._roots[part] = self._file.copy_of(part)
        return descend(self._roots[part], way)

    def set(self, spot: Spot, value: str | None) -> None:
        element = self.element(spot.part, spot.way)
        if spot.key in (TEXT, TAIL):
            setattr(element, spot.key[1:], value)
        elif value is None:
            del element.attrib[spot.key]
        else:
            element.set(spot.key, value)

    def take(self, spot: Spot) -> Node:
        """Remove an element, and leave the text after it."""
        parent, at = self.element(spot.part, spot.way[:-1]), spot.way[-1]
        element = parent[at]
        if element.tail and at:
            parent[at - 1].tail = (parent[at - 1].tail or "") + element.tail
        elif element.tail:
            parent.text = (parent.text or "") + element.tail
        element.tail = None
        del parent[at]
        return element

    def save(self) -> bytes:
        return self._file.save(self._roots)


def descend(root: Node, way: tuple[int, ...]) -> Node:
    for step in way:
        root = root[step]
    return root


class Edit:
    def __init__(self, path: str, before: Editable | None, end: Editable) -> None:
        self.path = path
        self.file = end
        self.changed: list[Spot] = []
        self.added: list[Spot] = []
        self.removed: list[tuple[Spot, Node]] = []
        """Each with the place where it stood."""
        self._old = before.parts if before else {}
        for name, part in end.parts.items():
            self._compare(name, part.root)

    def answer(
        self, kind: str, words: str, change: Callable[[Workbench], object], certain: bool = False
    ) -> Answer:
        def files() -> dict[str, bytes | None]:
            bench = Workbench(self.file)
            change(bench)
            return {self.path: bench.save(), f"{self.path}-wal": None}

        return Answer(kind, self.path, words, files, certain)

    def setting(
        self, kind: str, words: str, values: Iterable[tuple[Spot, str | None]], certain: bool = False
    ) -> Answer:
        def change(bench: Workbench) -> None:
            for spot, value in values:
                bench.set(spot, value)

        return self.answer(kind, words, change, certain)

    @cached_property
    def values(self) -> list[Spot]:
        """Every value of the end state."""
        return [spot for name, part in self.file.parts.items() for spot in _values(name, (), part.root)]

    @cached_property
    def fresh(self) -> list[Spot]:
        """The values that the edit wrote."""
        inside = (
            value
            for spot in self.added
            for value in _values(spot.part, spot.way, descend(self.file.parts[spot.part].root, spot.way))
            if not (value.way == spot.way and value.key == TAIL)
        )
        return [*(spot for spot in self.changed if spot.value), *inside]

    @cached_property
    def seeded(self) -> set[str]:
        """Every value of the seed."""
        return {
            value
            for part in self._old.values()
            for element in part.root.iter()
            for value in _fields(element).values()
        }

    @cached_property
    def kept(self) -> list[Spot]:
        """The values that the seed holds too."""
        fresh = {spot[:4] for spot in self.fresh}
        return [spot for spot in self.values if spot.value in self.seeded and spot[:4] not in fresh]

    def _compare(self, part: str, root: Node) -> None:
        if part not in self._old or type(self._old[part].root) is not type(root):
            self.added += [Spot(part, (at,), str(child.tag)) for at, child in enumerate(root)]
            return
        places: dict[Item, tuple[tuple[int, ...], Node]] = {}
        for change in compare(_items(self._old[part].root, (), places), _items(root, (), places)):
            way, element = places[change.item]
            spot = Spot(part, way, change.item.kind)
            if change.what == "changed":
                self.changed += [
                    spot._replace(key=key, value=new, old=old) for key, old, new in change.values()
                ]
            elif change.what == "added":
                self.added.append(spot)
            elif change.what == "removed":
                self.removed.append((spot._replace(way=(*places[change.way[-2]][0], way[-1])), element))


def _fields(element: Node) -> dict[str, str]:
    if not isinstance(element.tag, str):
        return {}
    fields = dict(element.items())
    if (text := element.text) and not text.isspace():
        fields[TEXT] = text
    if (tail := element.tail) and not tail.isspace():
        fields[TAIL] = tail
    return fields


def _items(element: Node, way: tuple[int, ...], places: dict[Item, tuple[tuple[int, ...], Node]]) -> Item:
    children = [_items(child, (*way, at), places) for at, child in enumerate(element)]
    item = Item(element.tag if isinstance(element.tag, str) else "", _fields(element), children, True)
    places[item] = (way, element)
    return item


def _values(part: str, way: tuple[int, ...], element: Node) -> Iterator[Spot]:
    for key, value in _fields(element).items():
        yield Spot(part, way, element.tag, key, value)
    for at, child in enumerate(element):
        yield from _values(part, (*way, at), child)
