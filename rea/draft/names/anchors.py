"""Conditions that keep an only child named when the app later adds another of its tag."""

from collections import Counter

from rea.draft import elements, signs
from rea.draft.elements import Node
from rea.draft.names.ranks import Part, Rank, child_names, is_naming_tag, is_worded, ranked
from rea.draft.names.siblings import AFTER, Name
from rea.draft.names.xml import XmlSiblings


def anchor(siblings: XmlSiblings, parent_tag: str | None) -> Name:
    """Return a condition for an element that both ends hold alone. `parent_tag` is None under the root."""
    node = siblings.members[AFTER][0]
    if parent_tag is None:
        identifiers = _identifiers(node)
        if not (identifiers and _is_list(node)):
            return ()
    elif _lists(parent_tag, node["name"]) and elements.children(node):
        identifiers = _identifiers(node)
    else:
        return ()
    held = [name for name in identifiers if siblings.is_name(name, 0, 0)]
    if ids := [name for name in held if name[0][0].lower() != "@name"]:
        return ids[0]
    for child in elements.children(node):
        if parent_tag is None or is_naming_tag(child["name"]):
            texts = child_names({"children": [child]}, Part.TEXT, Part.JOINED_TEXT)
            texts = [name for name in texts if parent_tag is not None or is_worded(name[0][1])]
            if found := next((name for name in texts if siblings.is_name(name, 0, 0)), None):
                return found
    return held[0] if held else ()


def _identifiers(node: Node) -> list[Name]:
    return [((f"@{key}", value),) for rank, key, value in ranked(node) if rank is Rank.IDENTIFIER]


def _is_list(node: Node) -> bool:
    tags = Counter(child["name"] for child in elements.children(node))
    return max(tags.values(), default=0) > 1 and not elements.has_own_text(node)


def _lists(parent_tag: str, tag: str) -> bool:
    """Tell whether one tag is the plural of another."""
    plural, one = ("".join(signs.words(signs.local(name))) for name in (parent_tag, tag))
    return plural in (f"{one}s", f"{one}es", f"{one[:-1]}ies", f"{one}list")
