"""What naming asks of a list, be it of XML elements or of JSON records."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple

BEFORE, AFTER = ENDS = (0, 1)
MANY = -1

Condition = tuple[str, str]
"""A selector's key, such as `@Row` or `>title`, and its value."""
Name = tuple[Condition, ...]


class By(Enum):
    """What a name rests on."""

    TAG = "tag"
    ATTRIBUTE = "attribute"
    CHILD = "child"
    GENERATED = "generated"
    POSITION = "position"


class Tier(NamedTuple):
    """Names of one quality."""

    names: Callable[[Any], Iterable[Name]]
    by: By
    steady: bool = True
    """Whether a member with another name is another member. A label that was edited is not."""


class Naming(NamedTuple):
    by: By
    before: Name = ()
    after: Name = ()


BY_POSITION = Naming(By.POSITION)


class Siblings(ABC):
    """Like members of one list, at both ends. A member is known by its index at an end."""

    def __init__(self, before: Sequence[Any], after: Sequence[Any]) -> None:
        self.members = (before, after)
        self.resized = len(before) != len(after)

    @property
    @abstractmethod
    def tiers(self) -> Sequence[Tier]:
        """The ways to name a member, best first."""

    @abstractmethod
    def find(self, end: int, name: Name) -> int | None:
        """Return the index of the one member that holds a name, `MANY` or None."""

    @abstractmethod
    def identity(self, member: Any) -> Hashable | None:
        """Return an id that follows a member through any edit, though it may make a poor selector."""

    @abstractmethod
    def kind(self, member: Any) -> Name:
        """Return the condition that a member shares with those of its kind, if the list has kinds."""

    @property
    def is_lone(self) -> bool:
        """Whether the one member needs no name beyond its tag."""
        return False

    @property
    def is_grid(self) -> bool:
        """Whether a member's position is all there is to it."""
        return False

    @cached_property
    def keeps_identities(self) -> bool:
        """Whether any id outlasted the save. Some apps draw them all anew."""
        before, after = (set(map(self.identity, members)) for members in self.members)
        return bool((before & after) - {None})

    def likeness(self, member: Any) -> Hashable | None:
        """Return what, if it is unchanged, shows that a member is the same one."""
        return None

    def is_one_member(self, before: int, after: int) -> bool:
        """Tell whether two members that share no name are one all the same."""
        return False

    def naming(self, before: int | None, after: int | None) -> Naming:
        """Name a member that both ends hold, or one."""
        for by, name in self.names(before, after):
            return Naming(by, name, name)
        return BY_POSITION

    def names(self, before: int | None, after: int | None) -> Iterator[tuple[By, Name]]:
        """Yield each name that holds the member alone where it is, and nothing where it is not."""
        member = self.members[BEFORE][before] if before is not None else self.members[AFTER][after or 0]
        for tier in self.tiers:
            for name in tier.names(member):
                if self.is_name(name, before, after):
                    yield tier.by, name

    def is_name(self, name: Name, before: int | None, after: int | None) -> bool:
        return self.find(BEFORE, name) == before and self.find(AFTER, name) == after

    def count(self, end: int, kind: Name) -> int:
        return (
            sum(self.kind(member) == kind for member in self.members[end]) if kind else len(self.members[end])
        )


def index_of[K: Hashable](held: Iterable[tuple[K, int]]) -> dict[K, int]:
    """Map each key to the one member that holds it, or to `MANY`."""
    index: dict[K, int] = {}
    for key, at in held:
        if index.setdefault(key, at) != at:
            index[key] = MANY
    return index


def is_grouping(*ends: Sequence[str | None]) -> bool:
    """Tell whether a field's values sort members into kinds. Values that all differ only label them."""
    return any(len(set(held)) < len(held) for held in ([v for v in end if v is not None] for end in ends))


def fits_selector(value: str) -> bool:
    return "][" not in value and len(value) <= 200


def selector(name: Name) -> str:
    return "".join(f"[{key}={value}]" for key, value in name)
