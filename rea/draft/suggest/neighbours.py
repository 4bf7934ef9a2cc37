"""The like siblings near a member, and what they hold where it does."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from rea.draft import signs
from rea.draft.diff.places import ABSENT, Element, Member
from rea_verifier.outcomes import Failed
from rea_verifier.pointers import resolve
from rea_verifier.views import Document

NEAREST = 16


def neighbours[M: Member](member: M) -> list[M]:
    """Return those of the nearest like siblings that both ends hold, nearest first."""
    family = member.family
    if family is None:
        return []
    nearest = islice(_outward(member.at[member.end] or 0, len(family.slots[member.end])), NEAREST)
    found: list[M] = [family.member(member.end, at) for at in nearest]
    return [one for one in found if one.kind == "changed"]


def record_holding[M: Member](field: M) -> M | None:
    """Return the record of which a member is a field: it has only a name, which like records hold too."""
    if not field.name or not signs.is_name_like(field.name[-1][0]):
        return None
    if isinstance(field, Element) and (len(field.name) > 1 or field.name[0][0][0] != "@"):
        return None
    for record in islice(field.way(), 1, None):
        if isinstance(record, type(field)):
            tail = field.pointer(below=record)
            if any(look_up(like, like.value, tail) is not ABSENT for like in neighbours(record)):
                return record
    return None


def look_up(member: Member, held: Any, tail: str) -> Any:
    """Follow a pointer from one version of a member."""
    try:
        if isinstance(member, Element):
            found = resolve(Document("xml", {"root": held}), f"/root{tail}")
        else:
            found = resolve(Document("json", held), tail)
    except Failed:
        return ABSENT
    return ABSENT if found.missing else found.value


def _outward(centre: int, size: int) -> Iterator[int]:
    for distance in range(1, size):
        yield from (at for at in (centre - distance, centre + distance) if 0 <= at < size)
