"""What a document's slots hold in each of its versions."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from xml.etree.ElementTree import Element


@dataclass(eq=False)
class Slot:
    owner: str
    name: str
    is_attribute: bool
    values: tuple[list[str], list[str]] = field(default_factory=lambda: ([], []))
    """In document order, before and after the demonstration."""
    counts: list[int] = field(default_factory=lambda: [0, 0])
    repeats: bool = False
    is_bare: bool = True
    """No such element has attributes, text or children."""

    @cached_property
    def key(self) -> str:
        return f"{self.owner}{'@' if self.is_attribute else '/'}{self.name}"

    @cached_property
    def distinct(self) -> set[str]:
        return {*self.values[0], *self.values[1]}

    @cached_property
    def gained(self) -> list[str]:
        return list(Counter(self.values[1]) - Counter(self.values[0])) if self.changed else []

    @cached_property
    def lost(self) -> list[str]:
        return list(Counter(self.values[0]) - Counter(self.values[1])) if self.changed else []

    @cached_property
    def changed(self) -> bool:
        return self.values[0] != self.values[1] or self.counts[0] != self.counts[1]

    @cached_property
    def is_unique(self) -> bool:
        return all(len(set(values)) == len(values) for values in self.values)


class Survey:
    def __init__(self, roots: Sequence[Element | None]) -> None:
        """`roots` is the tree before the demonstration, if there was one, and the tree after it."""
        self._elements: dict[str, dict[str, Slot]] = defaultdict(dict)
        self._attributes: dict[str, dict[str, Slot]] = defaultdict(dict)
        self.roots = {root.tag for root in roots if root is not None}
        for version, root in enumerate(roots):
            for element in () if root is None else root.iter():
                self._note(element, version)
        tables = (*self._elements.values(), *self._attributes.values())
        self.slots = sorted((slot for table in tables for slot in table.values()), key=lambda slot: slot.key)

    def _note(self, element: Element, version: int) -> None:
        tag = element.tag
        if attributes := element.items():
            known = self._attributes[tag]
            for name, value in attributes:
                slot = known.get(name) or known.setdefault(name, Slot(tag, name, True))
                slot.values[version].append(value)
        if len(element):
            known, seen = self._elements[tag], set()
            for child in element:
                slot = known.get(child.tag) or known.setdefault(child.tag, Slot(tag, child.tag, False))
                slot.counts[version] += 1
                if child.tag in seen:
                    slot.repeats = True
                seen.add(child.tag)
                if text := (child.text or "").strip():
                    slot.values[version].append(text)
                if slot.is_bare and (text or len(child) or child.keys()):
                    slot.is_bare = False

    def of(self, tag: str) -> list[Slot]:
        """Return the slots directly in elements of a tag."""
        return [*self._attributes.get(tag, {}).values(), *self._elements.get(tag, {}).values()]

    def count(self, tag: str) -> int:
        """Return how many elements of a tag lie inside the later tree."""
        return sum(known[tag].counts[1] for known in self._elements.values() if tag in known)

    def within(self, top: Slot) -> Iterator[Slot]:
        """Yield a slot and all that can lie inside it."""
        pending, seen = [top], set()
        while pending:
            slot = pending.pop()
            yield slot
            if not slot.is_attribute and slot.name not in seen:
                seen.add(slot.name)
                pending += self.of(slot.name)
