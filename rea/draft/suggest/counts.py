"""Counting a list's members: as a check where some came or went, and as a guard where none did."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from rea.draft import signs
from rea.draft.diff.places import Element, Family, Member, Place, Value
from rea.draft.names.siblings import AFTER, BEFORE, Name, selector
from rea.draft.suggest.checks import Check, Suggestion
from rea.draft.suggest.neighbours import record_holding
from rea.draft.tree import TreeChange

MOST_XML_COUNTS = 2


def count_checks(tree: TreeChange, read: Collection[Place]) -> list[Suggestion]:
    """Return the counts that changed, shallowest first. `read` holds the elements that a text check reads."""
    references = [place for place in tree.noise if is_id_reference(place)] if tree.content else []
    lists: dict[tuple[Family[Any, Any], Name], None] = {}
    for place in (*tree.content, *references):
        if isinstance(place, Member) and place.family and place.kind != "changed":
            lists[place.family, place.family.siblings.kind(place.value)] = None
    found = []
    for family, kind in sorted(lists, key=lambda one: len(list(one[0].holder.way())))[:200]:
        siblings = family.siblings
        if _is_countable(family, read) and siblings.count(BEFORE, kind) != siblings.count(AFTER, kind):
            found.append(Suggestion(_count(family, kind), family.holder))
    xml = [one for one in found if isinstance(one.place, Element)]
    return [one for one in found if one not in xml[MOST_XML_COUNTS:]]


def count_guards(edits: Iterable[Place], read: Collection[Place]) -> Iterator[Check]:
    """Yield for each edit the count of the innermost list of records that it goes through."""
    seen = set()
    for edit in edits:
        for member in edit.way():
            if not isinstance(member, Member) or member.family is None or not member.has_likes:
                continue
            family, kind = member.family, member.family.siblings.kind(member.value)
            if member.kind != "changed" or (family, kind) in seen:
                break
            if family.holder.reachable and _is_countable(family, read) and record_holding(member) is None:
                seen.add((family, kind))
                came_or_went = (one for one in family.differing() if one.kind != "changed")
                if not any(not kind or family.siblings.kind(one.value) == kind for one in came_or_went):
                    yield _count(family, kind)
                break


def is_id_reference(place: Place) -> bool:
    """Tell whether a place is a generated id in an array."""
    is_member = isinstance(place, Value) and place.family is not None
    return is_member and isinstance(place.value, str) and signs.is_generated_id(place.value)


def _is_countable(family: Family[Any, Any], read: Collection[Place]) -> bool:
    holder = family.holder
    if isinstance(holder, Value):
        return holder.reachable or holder.entry is None
    is_text = holder.holds_runs or any(outer in read for outer in holder.way())
    return bool(holder.reachable and not family.siblings.is_lone and not is_text)


def _count(family: Family[Any, Any], kind: Name) -> Check:
    check: Check = {"kind": "member_count", "pointer": family.holder.pointer()}
    if isinstance(family.holder, Element):
        check["pointer"] += "/children"
        check["matching"] = selector((("name", family.key), *kind))
    elif kind:
        check["matching"] = selector(kind)
    return {**check, "equals": family.siblings.count(AFTER, kind)}
