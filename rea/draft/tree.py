"""A structured file's change, sorted into the edit and the noise."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Any

from rea.draft import elements, signs, vocabulary
from rea.draft.diff.changes import compare
from rea.draft.diff.places import Attribute, Element, Place, Text
from rea.draft.noise.judge import Noise, NoiseJudge
from rea.draft.noise.side_effects import side_effects
from rea.draft.references import References
from rea_verifier.values import as_number
from rea_verifier.views import Format


class TreeChange:
    def __init__(self, format: Format, before: Any, after: Any) -> None:
        edits, moves = compare(format, before, after)
        self.references = References()
        self.judge = NoiseJudge(edits, self.references)
        self.noise: dict[Place, Noise] = {}
        self.content: list[Place] = []
        """What the user changed, likeliest first."""
        self._sort(edits)
        self.noise |= side_effects(self.content)
        self.content = sorted((place for place in self.content if place not in self.noise), key=self._order)
        self.only_order = False
        if not self.content:
            self._sort(list(moves))
            self.only_order = bool(self.content)

    def _sort(self, places: list[Place]) -> None:
        for place in places:
            if noise := self.judge.of(place):
                self.noise[place] = noise
            else:
                self.content.append(place)

    def _order(self, place: Place) -> int:
        return 1 if self.references.strings.member(place) else _order(place)

    @cached_property
    def checkable(self) -> list[Place]:
        """The changes to suggest checks for: the content, or if there is none, the noise but for stamps."""
        return self.content or sorted(
            (p for p, noise in self.noise.items() if noise != "timestamp"), key=_order
        )

    @cached_property
    def unnamed(self) -> list[Place]:
        """The content that only position reaches."""
        return [place for place in self.content if place.by_position]

    def in_order(self) -> Iterator[Place]:
        """Yield every change: what a check can name, what only position reaches, then noise."""
        yield from (place for place in self.content if not place.by_position)
        yield from self.unnamed
        yield from self.noise


def is_text_edit(place: Place) -> bool:
    return isinstance(place, Text) or (isinstance(place, Element) and place.kind == "changed")


def _order(place: Place) -> int:
    """Text, whole elements, values changed, added and removed, and last what was recomputed or respelled."""
    if _is_formula_result(place):
        return 8
    if isinstance(place, Element) and place.kind != "changed":
        if any(map(_names_text, place.value["attributes"])):
            return 2
        return 4 if not place.has_likes else 2 if elements.has_text(place.value) else 3
    if place.kind != "changed":
        return 1 if isinstance(place, Text) else 6 if place.kind == "added" else 7
    before, after = map(as_number, place.held)
    if before is not None and before == after:
        return 8
    return 0 if is_text_edit(place) or (isinstance(place, Attribute) and _names_text(place.key)) else 5


def _names_text(key: str) -> bool:
    return key.lower() in vocabulary.TEXT_ATTRIBUTES


def _is_formula_result(place: Place) -> bool:
    if not isinstance(place, Attribute | Text) or signs.names_formula(place.key or place.parent.key):
        return False
    return any(cell.has_formula for cell in islice(place.parent.outward(), 2))
