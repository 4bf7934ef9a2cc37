"""A place is one spot in a file at both ends: what it holds at each, and the pointer that names it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Literal

from rea.draft import elements, signs
from rea.draft.diff.pairing import Pairing, same_json
from rea.draft.elements import Node
from rea.draft.names import anchors
from rea.draft.names.json import JsonSiblings
from rea.draft.names.siblings import AFTER, BEFORE, BY_POSITION, ENDS, By, Name, Naming, Siblings, selector
from rea.draft.names.xml import XmlSiblings
from rea_verifier.pointers import escape

ABSENT: Any = object()
Kind = Literal["added", "changed", "removed"]


class Place:
    naming = Naming(By.TAG)

    def __init__(self, parent: Place | None, key: str, before: Any, after: Any) -> None:
        self.parent = parent
        self.key = key
        """Its tag, attribute name, JSON key or entry name; empty if it has none."""
        self.held = (before, after)

    def step(self) -> str:
        """Return what this place adds to its parent's pointer."""
        raise NotImplementedError

    @property
    def kind(self) -> Kind:
        return (
            "added" if self.held[BEFORE] is ABSENT else "removed" if self.held[AFTER] is ABSENT else "changed"
        )

    @property
    def end(self) -> int:
        """The later of the ends that hold it."""
        return BEFORE if self.held[AFTER] is ABSENT else AFTER

    @property
    def value(self) -> Any:
        return self.held[self.end]

    def way(self) -> Iterator[Place]:
        """Yield this place and each one around it."""
        place: Place | None = self
        while place is not None:
            yield place
            place = place.parent

    def pointer(self, below: Place | None = None) -> str:
        """Return its pointer, or the part after `below`. What was removed keeps its old name."""
        steps = []
        for place in self.way():
            if place is below:
                break
            steps.append(place.step())
        return "".join(reversed(steps))

    @property
    def by_position(self) -> bool:
        return any(place.naming.by is By.POSITION for place in self.way())

    @property
    def reachable(self) -> bool:
        """Whether the pointer holds in another run: no position on the way, and no id drawn in this one."""
        return not any(
            place.naming.by is By.POSITION or (place.naming.by is By.GENERATED and place.kind == "added")
            for place in self.way()
        )

    @property
    def entry(self) -> Entry | None:
        return next((place for place in self.way() if isinstance(place, Entry)), None)


class Entry(Place):
    """A file in an archive."""

    def step(self) -> str:
        return "/entries/" + escape(f"[name={self.key}]")


class View(Place):
    """The whole of a file's or an entry's view."""

    def step(self) -> str:
        return "" if self.parent is None else "/view"


class Digest(Place):
    """The bytes of an entry that has no view to compare."""

    def step(self) -> str:
        return "/sha256"


class Attribute(Place):
    parent: Element

    def step(self) -> str:
        return f"/attributes/{escape(self.key)}"


class Text(Place):
    """An element's only content."""

    parent: Element

    def step(self) -> str:
        return "/children/0"


class Slot(Place):
    """A position in a list whose members only changed order."""

    naming = BY_POSITION

    def __init__(self, parent: Place, position: int, before: Any, after: Any) -> None:
        super().__init__(parent, after["name"] if isinstance(parent, Element) else "", before, after)
        self._position = position

    def step(self) -> str:
        return f"{'/children' if isinstance(self.parent, Element) else ''}/{self._position}"


class Member(Place):
    """A place that may be one of a list's members."""

    def __init__(
        self,
        parent: Place,
        key: str,
        before: Any,
        after: Any,
        family: Family[Any, Any] | None = None,
        at: tuple[int | None, int | None] = (None, None),
    ) -> None:
        super().__init__(parent, key, before, after)
        self.family = family
        self.at = at

    @cached_property
    def naming(self) -> Naming:  # type: ignore[override]
        return self.family.siblings.naming(*self.at) if self.family else Naming(By.TAG)

    @property
    def name(self) -> Name:
        return self.naming.after if self.end == AFTER else self.naming.before

    @property
    def position(self) -> int:
        """Its place in the whole list, at its later end."""
        return self.family.slots[self.end][self.at[self.end] or 0] if self.family else 0

    def likes(self, end: int = AFTER) -> Iterator[Any]:
        """Yield what the other members of its list hold at an end."""
        members = self.family.siblings.members[end] if self.family else ()
        return (member for at, member in enumerate(members) if at != self.at[end])

    @property
    def has_likes(self) -> bool:
        return self.family is not None and any(next(self.likes(end), ABSENT) is not ABSENT for end in ENDS)


class Family[M: Member, S: Siblings]:
    """The like members of one list, paired."""

    def __init__(self, holder: M, key: str, siblings: S, slots: Sequence[Sequence[int]]) -> None:
        self.holder = holder
        self.key = key
        self.siblings = siblings
        self.slots = slots
        """Each member's position in the whole list, at each end."""
        self._places: dict[tuple[int | None, int | None], M] = {}

    @cached_property
    def pairing(self) -> Pairing:
        return Pairing(self.siblings, dict.__eq__ if isinstance(self.holder, Element) else same_json)

    def differing(self) -> Iterator[M]:
        return (self._place(at) for at in self.pairing.differing())

    def member(self, end: int, index: int) -> M:
        partner = self.pairing.partners[end][index]
        return self._place((index, partner) if end == BEFORE else (partner, index))

    def _place(self, at: tuple[int | None, int | None]) -> M:
        if at not in self._places:
            members = self.siblings.members
            before, after = (ABSENT if index is None else members[end][index] for end, index in enumerate(at))
            self._places[at] = type(self.holder)(self.holder, self.key, before, after, self, at)
        return self._places[at]


class Element(Member):
    family: Family[Element, XmlSiblings] | None

    def step(self) -> str:
        if self.family is None:
            return "/root"
        if self.naming.by is By.POSITION:
            return f"/children/{self.position}"
        return self.step_by(self.name or self.anchor)

    def step_by(self, name: Name) -> str:
        return "/children/" + escape(selector((("name", self.key), *name)))

    def pointer_by(self, name: Name) -> str:
        """Return its pointer with another name in the last step."""
        return self.family.holder.pointer() + self.step_by(name) if self.family else self.pointer()

    @property
    def outer(self) -> Element | None:
        return self.family.holder if self.family else None

    def outward(self) -> Iterator[Element]:
        """Yield this element and each one around it."""
        return (place for place in self.way() if isinstance(place, Element))

    @cached_property
    def families(self) -> dict[str, Family[Element, XmlSiblings]]:
        slots: dict[str, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        contents = [self.content(end) for end in ENDS]
        for end in (AFTER, BEFORE):
            for at, child in enumerate(contents[end]):
                if not isinstance(child, str):
                    slots[child["name"]][end].append(at)
        return {
            tag: Family(self, tag, XmlSiblings(*([contents[e][at] for at in held[e]] for e in ENDS)), held)
            for tag, held in slots.items()
        }

    def content(self, end: int) -> list[Any]:
        return [] if self.held[end] is ABSENT else self.held[end]["children"]

    def children(self, end: int = AFTER) -> Iterator[Element]:
        """Yield the elements in it at an end, in document order."""
        seen: dict[str, int] = defaultdict(int)
        for child in self.content(end):
            if not isinstance(child, str):
                yield self.families[child["name"]].member(end, seen[child["name"]])
                seen[child["name"]] += 1

    def attribute(self, key: str) -> Attribute:
        held = (node if node is ABSENT else node["attributes"].get(key, ABSENT) for node in self.held)
        return Attribute(self, key, *held)

    @property
    def nodes(self) -> list[Node]:
        """Its one or two versions."""
        return [node for node in self.held if node is not ABSENT]

    @cached_property
    def has_own_text(self) -> bool:
        return any(map(elements.has_own_text, self.nodes))

    @cached_property
    def holds_runs(self) -> bool:
        return any(map(elements.holds_runs, self.nodes)) if self.family else self.has_own_text

    @cached_property
    def has_formula(self) -> bool:
        """Whether an attribute of it, or one of its first fields, is a formula."""
        fields = (child["name"] for child in self.value["children"][:2] if not isinstance(child, str))
        return any(map(signs.names_formula, (*self.value["attributes"], *fields)))

    @cached_property
    def labels(self) -> set[str]:
        """The values of its identifiers and name-like attributes."""
        attributes = self.value["attributes"].items()
        return {value for key, value in attributes if signs.is_label_key(key)}

    @cached_property
    def anchor(self) -> Name:
        if self.family is None or self.kind != "changed":
            return ()
        outer = self.family.holder
        return anchors.anchor(self.family.siblings, None if outer.family is None else outer.key)


class Value(Member):
    """A value in JSON or a key file."""

    family: Family[Value, JsonSiblings] | None

    def step(self) -> str:
        if isinstance(self.parent, View):
            return ""
        if self.family is None:
            return f"/{escape(self.key)}"
        return f"/{self.position}" if self.naming.by is By.POSITION else f"/{escape(selector(self.name))}"

    @cached_property
    def array(self) -> Family[Value, JsonSiblings]:
        before, after = (value if isinstance(value, list) else [] for value in self.held)
        return Family(self, "", JsonSiblings(before, after), (range(len(before)), range(len(after))))

    def field(self, key: str) -> Value:
        before, after = (value.get(key, ABSENT) if isinstance(value, dict) else ABSENT for value in self.held)
        return Value(self, key, before, after)

    def parts(self) -> Iterator[Value]:
        """Yield the fields or members that it holds at its later end."""
        if isinstance(self.value, dict):
            yield from map(self.field, self.value)
        elif isinstance(self.value, list):
            yield from (self.array.member(self.end, at) for at in range(len(self.value)))

    def leaves(self) -> Iterator[Value]:
        """Yield the scalars, empty arrays and empty objects in it at its later end, in document order."""
        pending = [iter([self])]
        while pending:
            value = next(pending[-1], None)
            if value is None:
                pending.pop()
            elif isinstance(value.value, dict | list) and value.value:
                pending.append(value.parts())
            else:
                yield value
