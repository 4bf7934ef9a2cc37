"""Pairing the members of a list at the seed with those at the end, in time linear in their size."""

import json
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from itertools import pairwise
from typing import Any

from rea.draft.names.siblings import AFTER, BEFORE, ENDS, MANY, By, Siblings, Tier, index_of
from rea_verifier.values import equal

fingerprint = json.JSONEncoder(sort_keys=True, check_circular=False, default=str).encode


def same_json(before: Any, after: Any) -> bool:
    """JSON equality, at the speed of Python's, which takes true for 1."""
    if before != after:
        return False
    return isinstance(before, str) or fingerprint(before) == fingerprint(after) or equal(before, after)


class Pairing:
    """Who became whom: by equal content, then by id, then by name, and last by position."""

    def __init__(self, siblings: Siblings, same: Callable[[Any, Any], bool]) -> None:
        self._siblings = siblings
        self._members = before, after = siblings.members
        self.partners: tuple[list[int | None], list[int | None]] = ([None] * len(before), [None] * len(after))
        self._left = [list(range(len(before))), list(range(len(after)))]
        self._pair_in_place(same)
        if all(self._left) and max(map(len, self._left)) > 1 and not siblings.is_grid:
            self._pair_moved()
        self._touched = [list(left) for left in self._left]
        if all(self._left):
            self._pair_edited()

    def differing(self) -> Iterator[tuple[int | None, int | None]]:
        """Yield the members that were edited or added, then those that were removed."""
        yield from ((self.partners[AFTER][at], at) for at in self._touched[AFTER])
        yield from ((at, None) for at in self._left[BEFORE])

    @property
    def only_moved(self) -> bool:
        kept = [at for at in self.partners[BEFORE] if at is not None]
        return not any(self._left) and any(first > second for first, second in pairwise(kept))

    def _join(self, before: int, after: int) -> None:
        self.partners[BEFORE][before], self.partners[AFTER][after] = after, before

    def _update(self) -> None:
        self._left = [[at for at in self._left[end] if self.partners[end][at] is None] for end in ENDS]

    def _pair_in_place(self, same: Callable[[Any, Any], bool]) -> None:
        """Pair equal members at the same index, or in a list that changed length, along its head and tail."""
        before, after = self._members
        head, shift = 0, len(after) - len(before)
        for at, (old, new) in enumerate(zip(before, after, strict=False)):
            if same(old, new):
                self._join(at, at)
                head = at + 1
            elif shift:
                break
        for at in range(len(before) - 1, max(head, head - shift) - 1, -1) if shift else ():
            if not same(before[at], after[at + shift]):
                break
            self._join(at, at + shift)
        self._update()

    def _pair_moved(self) -> None:
        waiting: dict[str, deque[int]] = defaultdict(deque)
        for at in self._left[BEFORE]:
            waiting[fingerprint(self._members[BEFORE][at])].append(at)
        for at in self._left[AFTER]:
            if alike := waiting.get(fingerprint(self._members[AFTER][at])):
                self._join(alike.popleft(), at)
        self._update()

    def _pair_edited(self) -> None:
        if self._siblings.is_lone:
            self._join(0, 0)
            self._update()
            return
        self._pair_by(self._siblings.identity)
        self._pair_by(self._siblings.likeness)
        for tier in self._siblings.tiers:
            if all(self._left):
                self._pair_by_name(tier)
        for at in set(self._left[BEFORE]).intersection(self._left[AFTER]):
            if self._siblings.is_one_member(at, at):
                self._join(at, at)
        self._update()
        if all(self._left):
            self._pair_by_position()

    def _pair_by(self, key: Callable[[Any], Hashable | None]) -> None:
        old, new = (index_of((key(self._members[end][at]), at) for at in self._left[end]) for end in ENDS)
        for found, before in old.items():
            if found is not None and MANY not in (before, after := new.get(found, MANY)):
                self._join(before, after)
        self._update()

    def _pair_by_name(self, tier: Tier) -> None:
        find = self._siblings.find
        for before in self._left[BEFORE]:
            for name in tier.names(self._members[BEFORE][before]):
                after = find(AFTER, name)
                if after is None or after == MANY or self.partners[AFTER][after] is not None:
                    continue
                if find(BEFORE, name) == before:
                    self._join(before, after)
                    break
        self._update()

    def _pair_by_position(self) -> None:
        """Pair the members that nothing names: those between the same neighbours, then any, in order."""
        unnamed = [[at for at in self._left[end] if not self._stands_alone(end, at)] for end in ENDS]
        gaps: dict[int, deque[int]] = defaultdict(deque)
        old_gaps, new_gaps = (self._gaps(end) for end in ENDS)
        for at in unnamed[BEFORE]:
            gaps[old_gaps[at]].append(at)
        for at in unnamed[AFTER]:
            if waiting := gaps.get(new_gaps[at]):
                self._join(waiting.popleft(), at)
        rest = [[at for at in unnamed[end] if self.partners[end][at] is None] for end in ENDS]
        if len(rest[BEFORE]) == len(rest[AFTER]):
            for before, after in zip(*rest, strict=True):
                self._join(before, after)
        self._update()

    def _gaps(self, end: int) -> list[int]:
        """Return for each member the seed's index of the last paired member at or before it."""
        gaps, last = [], -1
        for at, partner in enumerate(self.partners[end]):
            if partner is not None:
                last = at if end == BEFORE else partner
            gaps.append(last)
        return gaps

    def _stands_alone(self, end: int, at: int) -> bool:
        """Tell whether a member has an id or a name that the other end lacks, so that it came or went."""
        siblings, member = self._siblings, self._members[end][at]
        if siblings.identity(member) is not None and siblings.keeps_identities:
            return True
        tiers = [t for t in siblings.tiers if t.steady or (siblings.resized and t.by is not By.GENERATED)]
        ends = (at, None) if end == BEFORE else (None, at)
        return any(siblings.is_name(name, *ends) for tier in tiers for name in tier.names(member))
