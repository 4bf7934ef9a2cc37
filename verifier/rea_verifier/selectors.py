"""Selectors, such as `[name=row][@id=4]`, which name an array's members by what they hold."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from rea_verifier.views.document import plain

XML_SPACE = " \t\r\n"
MAX_STEPS = 3
_SPACES = re.compile(f"[{XML_SPACE}]+")


class Condition(NamedTuple):
    kind: Literal["=", "@", ">"]
    """`[KEY=VALUE]`, `[@KEY=VALUE]` or `[>KEY=VALUE]`, whose key is a path."""
    key: str
    value: str

    def __str__(self) -> str:
        return f"[{self.kind.strip('=')}{self.key}={self.value}]"

    def xml_path(self) -> tuple[list[str], str | None]:
        """Return the tags on the way, and the attribute at the end if there is one."""
        *steps, last = self.key.split("/")
        tag, at, attribute = last.partition("@")
        return [*steps, tag], attribute if at else None


Selector = tuple[Condition, ...]


class Searchable(ABC):
    """An array that can rule members out faster than testing each of them."""

    @abstractmethod
    def narrow(self, selector: Selector) -> tuple[Iterable[Any], int, Selector]:
        """Return the members that may match, their number, and the conditions still to be tested."""


def parse_selector(text: str) -> Selector | None:
    """Return None for text that is no selector. The text is not pointer-escaped."""
    if not (text.startswith("[") and text.endswith("]")):
        return None
    conditions = []
    for part in text[1:-1].split("]["):
        key, equals, value = part.partition("=")
        condition = Condition("=", key, value)
        if key.startswith(("@", ">")):
            condition = Condition("@" if key[0] == "@" else ">", key[1:], value)
        steps = condition.key.split("/") if condition.kind == ">" else [condition.key]
        if not equals or not all(steps) or len(steps) > MAX_STEPS:
            return None
        conditions.append(condition)
    return tuple(conditions)


def select(members: Sequence[Any], selector: Selector, *, xml: bool) -> Iterator[Any]:
    """Yield the members that match. `xml` says that they are an element's children."""
    possible, _, selector = _narrow(members, selector)
    return (member for member in possible if matches(member, selector, xml=xml))


def count_matches(members: Sequence[Any], selector: Selector, *, xml: bool) -> int:
    possible, count, selector = _narrow(members, selector)
    return sum(matches(member, selector, xml=xml) for member in possible) if selector else count


def _narrow(members: Sequence[Any], selector: Selector) -> tuple[Iterable[Any], int, Selector]:
    if isinstance(members, Searchable):
        return members.narrow(selector)
    if type(members) is list:
        for kind, key, value in selector:
            if kind == "=":
                members = [one for one in members if type(one) is dict and one.get(key) == value]
        selector = tuple(condition for condition in selector if condition.kind != "=")
    return members, len(members), selector


def matches(member: Any, selector: Selector, *, xml: bool) -> bool:
    for condition in selector:  # noqa: SIM110 - a generator would double the cost of a search
        if condition.value not in held(member, condition, xml=xml):
            return False
    return True


def held(member: Any, condition: Condition, *, xml: bool) -> list[str]:
    """Return the strings that a member holds where a condition looks."""
    if condition.kind == ">" and xml:
        return _held_by_children(member, condition)
    if condition.kind == ">":
        keys = condition.key.split("/")
    else:
        keys = ["attributes", condition.key] if condition.kind == "@" else [condition.key]
    for key in keys:
        if type(member) is not dict and not isinstance(member, Mapping):
            return []
        member = member.get(key)
    return [member] if isinstance(member, str) else []


def _held_by_children(member: Any, condition: Condition) -> list[str]:
    tags, attribute = condition.xml_path()
    level = [] if isinstance(member, str) else [member]
    for tag in tags:
        children = (child for element in level for child in element["children"])
        level = [child for child in children if not isinstance(child, str) and child["name"] == tag]
    if attribute is None:
        return [normalize_space(whole_text(element)) for element in level]
    return [element["attributes"][attribute] for element in level if attribute in element["attributes"]]


def whole_text(element: Any, attribute: str | None = None) -> str:
    """Return the text in and under an element, or with `attribute` that attribute's values, joined."""
    parts, pending = [], [plain(element)]
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            parts.append(node if attribute is None else "")
        else:
            parts.append(node["attributes"].get(attribute, ""))
            pending.extend(reversed(node["children"]))
    return "".join(parts)


def normalize_space(text: str) -> str:
    """XPath's `normalize-space()`."""
    return _SPACES.sub(" ", text).strip(" ")
