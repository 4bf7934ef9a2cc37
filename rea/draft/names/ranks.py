"""How well an element's attributes and children would name it, whatever its siblings hold."""

import re
from collections.abc import Iterator
from enum import Enum, IntEnum
from functools import lru_cache

from rea.draft import elements, signs, vocabulary
from rea.draft.elements import Node
from rea.draft.names.siblings import Condition, Name, fits_selector
from rea_verifier.selectors import normalize_space

LONGEST_LABEL = 64
_SMALL_INTEGER = re.compile(r"-?[0-9]{1,5}")
_UNWORDED = re.compile(
    r"[\W\d_]*|#[0-9a-fA-F]+|[Mm][-+\d ,.][-+\d ,.eMmLlHhVvCcSsQqTtAaZz]{4,}|\w+\([-\d ,.e]+\)"
)
"""No letters at all, a colour, a drawing's path or a transform."""


class Rank(IntEnum):
    """How well an attribute names its element."""

    IDENTIFIER = 0
    NAME = 1
    WORDED = 2
    INTEGER = 3
    WEAK = 4
    UNSTEADY = 5
    GENERATED = 6
    NEVER = 7


class Part(Enum):
    """What of a child names its parent, best first."""

    TEXT = 0
    IDENTIFIER = 1
    JOINED_TEXT = 2


@lru_cache(maxsize=1 << 14)
def rank(key: str, value: str) -> Rank:
    if signs.is_generated_id(value):
        return Rank.GENERATED
    if not fits_selector(value) or key.startswith("xmlns") or signs.is_none(value):
        return Rank.NEVER
    if signs.is_time(value) or signs.is_volatile(key, value):
        return Rank.NEVER
    if signs.is_renumbered_id(key, value) or signs.is_automatic_style(key, value):
        return Rank.UNSTEADY
    if key.lower() in vocabulary.IDENTIFIERS and (key.lower() == "name" or not signs.is_token(value)):
        return Rank.IDENTIFIER
    if signs.names_view_state(key):
        return Rank.UNSTEADY
    return _plain_rank(key, value)


def _plain_rank(key: str, value: str) -> Rank:
    """Rank an attribute that is neither an id nor noise."""
    if signs.is_name_like(key) and not key.endswith("style-name"):
        return Rank.NAME
    if signs.is_coordinate(key) or signs.words(key)[-1:] in (("x",), ("y",)):
        return Rank.WEAK
    if _SMALL_INTEGER.fullmatch(value):
        return Rank.INTEGER
    return Rank.WORDED if is_worded(value) else Rank.WEAK


def is_worded(value: str) -> bool:
    if len(value) > LONGEST_LABEL or _UNWORDED.fullmatch(value):
        return False
    return not (signs.is_numeral(value) or signs.is_length(value) or signs.is_token(value))


def ranked(node: Node) -> list[tuple[Rank, str, str]]:
    """Return an element's attributes, best first, in an order that is not the document's."""
    return [one[1] for one in sorted(map(_ordered, node["attributes"].items()))]


@lru_cache(maxsize=1 << 14)
def _ordered(attribute: tuple[str, str]) -> tuple[tuple[Rank, int], tuple[Rank, str, str]]:
    key, value = attribute
    found = rank(key, value)
    if found is Rank.IDENTIFIER:
        within = vocabulary.IDENTIFIERS.index(key.lower())
    elif found is Rank.NAME:
        within = signs.local(key).lower() not in vocabulary.NAME_ENDINGS
    elif found is Rank.WORDED:
        within = key.lower() not in vocabulary.TEXT_ATTRIBUTES
    elif found is Rank.INTEGER:
        within = signs.local(key).lower() not in vocabulary.SERIALS
    else:
        within = found is Rank.WEAK and not value.isdigit()
    return (found, within), (found, key, value)


def is_naming_tag(tag: str) -> bool:
    return signs.is_name_like(tag) or signs.local(tag).lower() in vocabulary.NAME_TAGS


def child_names(node: Node, *parts: Part) -> list[Name]:
    """Return the names that an element's children give it, best first."""
    found = [
        (
            (
                part.value,
                part is not Part.IDENTIFIER and not is_naming_tag(key[1:]),
                part is Part.TEXT and not is_worded(value),
            ),
            (key, value),
        )
        for (key, value), part in child_facts(node)
        if part in parts and _is_usable(key, value, part)
    ]
    return [(condition,) for _, condition in sorted(found, key=lambda one: one[0])]


def child_facts(node: Node) -> Iterator[tuple[Condition, Part]]:
    """Yield the conditions on its children that an element meets, usable as names or not."""
    for child in elements.children(node):
        text, count = "", 0
        for piece in elements.pieces(child):
            text, count = text + piece, count + 1
            if len(text) > LONGEST_LABEL and len(normalize_space(text)) > LONGEST_LABEL:
                break
        else:
            if text:
                yield (
                    (f">{child['name']}", normalize_space(text)),
                    Part.JOINED_TEXT if count > 1 else Part.TEXT,
                )
        for key in sorted(key for key in child["attributes"] if key.lower() in vocabulary.IDENTIFIERS):
            yield (f">{child['name']}@{key}", child["attributes"][key]), Part.IDENTIFIER


def item_names(node: Node) -> Iterator[Name]:
    """Yield the names that an element has from the texts placed on its children, as a page from its notes."""
    for child in elements.children(node):
        items = [one for one in elements.children(child) if elements.is_placed(one)]
        for (condition,) in child_names({"children": items}, Part.TEXT):
            yield (_through(child, condition),)


def grandchild_facts(node: Node) -> Iterator[Condition]:
    return (_through(child, fact) for child in elements.children(node) for fact, _ in child_facts(child))


def _through(child: Node, condition: Condition) -> Condition:
    return f">{child['name']}/{condition[0][1:]}", condition[1]


def _is_usable(key: str, value: str, part: Part) -> bool:
    if part is Part.IDENTIFIER:
        return rank(key.partition("@")[2], value) is Rank.IDENTIFIER
    return rank(key[1:], value) < Rank.GENERATED and not (
        signs.is_token(value) or signs.is_control_text(value)
    )
