"""The noise that shows in a change's own names, value and document."""

import posixpath
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Any, Literal

from rea.draft import elements, signs, vocabulary
from rea.draft.diff.places import ABSENT, Attribute, Element, Entry, Place, Text, Value, View
from rea.draft.elements import Node
from rea.draft.names.siblings import BEFORE, ENDS
from rea.draft.references import References, ids_of
from rea.draft.strings import holds_text
from rea_verifier.selectors import normalize_space, whole_text
from rea_verifier.values import strings_in

Noise = Literal["view_state", "renumbered", "volatile", "timestamp", "upkeep", "layout"]

REASONS: dict[Noise, str] = {
    "view_state": "how the app shows the document",
    "renumbered": "numbers that only give a position",
    "volatile": "values that each save draws anew",
    "timestamp": "times that the app stamps",
    "upkeep": "the app's own bookkeeping",
    "layout": "spacing and geometry that follow the edit",
}
_DATE_DEPTH = 3


class NoiseJudge:
    """Classes a place by its names, its value and its document. `side_effects` weighs it against the rest."""

    def __init__(self, edits: list[Place], references: References) -> None:
        self._edits = edits
        self._references = references
        self._regions: dict[Place, Noise | None] = {}
        self._seed_strings: dict[Place, set[str]] = {}
        self._tag_counts: dict[tuple[Element, int], list[Counter[str]]] = {}

    def of(self, place: Place) -> Noise | None:
        region = self._region(place)
        if region == "view_state":
            return region
        if cell := self._references.strings.cell_of(place):
            return self._in_cell(place, cell) or region
        if isinstance(place, Element):
            return self._of_element(place) or region
        if isinstance(place, Value) and isinstance(place.value, dict | list):
            return (
                self._of_all(one for one in place.leaves() if not isinstance(one.value, dict | list))
                or region
            )
        return self._of_scalar(place) or region

    def _region(self, place: Place) -> Noise | None:
        """Return the class of everything at and under a place."""
        unknown = []
        found = None
        for outer in place.way():
            if outer in self._regions:
                found = self._regions[outer]
                break
            unknown.append(outer)
        for outer in reversed(unknown):
            found = self._regions[outer] = found or _marks(outer)
        return found

    def _in_cell(self, place: Place, cell: Element) -> Noise | None:
        """Class a change in a cell whose text is an index into a table of strings."""
        if place.parent is cell and isinstance(place, Attribute):
            return "upkeep" if place.key == vocabulary.STRING_INDEX[0] else self._of_scalar(place)
        if not holds_text(place):
            return "upkeep" if elements.has_text(cell.value) else None
        return None if self._references.strings.is_retyped(cell) else "renumbered"

    def _of_element(self, place: Element) -> Noise | None:
        if place.kind == "changed":
            return "layout" if len({normalize_space(whole_text(node)) for node in place.held}) == 1 else None
        if is_stamped_date(place.value):
            return "timestamp"
        if elements.is_bare_id(place.value) and self._names_new_record(place):
            return "upkeep"
        if place.has_likes and not place.value["children"]:
            return None
        return self._of_all(_leaves(place))

    def _of_all(self, places: Iterator[Place]) -> Noise | None:
        found: set[Noise] = set()
        for place in places:
            if (noise := self.of(place)) is None:
                return None
            found.add(noise)
        return min(found, key=lambda noise: (noise != "timestamp", noise), default=None)

    def _of_scalar(self, place: Place) -> Noise | None:
        if not isinstance(place.value, str | int | float) or isinstance(place.value, bool):
            return None
        name, value = _name(place), str(place.value)
        if isinstance(place, Attribute) and _is_renumbered(place):
            return "renumbered"
        if self._is_volatile(place, name, value):
            return "volatile"
        if signs.is_time(value) or _is_stamp(place, name, value):
            return "timestamp"
        if isinstance(place, Attribute | Text) and signs.names_count(name) and self._is_count(place):
            return "upkeep"
        if isinstance(place, Attribute) and _is_rewritten(place):
            return "upkeep"
        if isinstance(place, Text) and _is_respaced(place):
            return "layout"
        return None

    def _is_volatile(self, place: Place, name: str, value: str) -> bool:
        if signs.is_generated_id(value):
            return signs.is_id_name(name) or not self._is_known_id(place, value)
        if signs.is_volatile(name, value) or signs.is_control_text(value):
            return True
        if isinstance(place, Text) and signs.is_id_name(name):
            return ("type", "guid") in place.parent.value["attributes"].items()
        if signs.local(name).lower().startswith(vocabulary.COUNTER_STARTS) and value in self._new_ids:
            return place.kind == "changed" or not signs.is_numeral(value)
        is_statistic = signs.is_duration(value) or (
            value.isdigit() and signs.says(name, vocabulary.STATISTICS)
        )
        is_about_saving = is_statistic or signs.says(name, vocabulary.PROGRAMS)
        return is_about_saving and any(map(_is_metadata, place.way()))

    def _is_known_id(self, place: Place, value: str) -> bool:
        """Tell whether a generated id names a record that the seed holds, which the user then chose."""
        if isinstance(place, Attribute | Text):
            return self._references.is_id(place, BEFORE, value)
        top = next(outer for outer in place.way() if isinstance(outer.parent, View))
        if top not in self._seed_strings:
            self._seed_strings[top] = set(strings_in(top.held[BEFORE]))
        return value in self._seed_strings[top]

    @cached_property
    def _new_ids(self) -> dict[str, bool]:
        """The ids that the change gave out, and whether a record has each, or only an empty element."""
        found: dict[str, bool] = {}
        for place in self._edits:
            if isinstance(place, Element) and place.kind == "added":
                for node in (place.value, *elements.descendants(place.value)):
                    found |= {key: found.get(key) or not elements.is_bare_id(node) for key in ids_of(node)}
            elif isinstance(place, Value) and place.kind == "added" and isinstance(place.value, dict):
                found |= {str(value): True for key, value in place.value.items() if signs.is_json_id(key)}
        return found

    def is_new_id(self, value: object) -> bool:
        return isinstance(value, str) and self._new_ids.get(value, False)

    def _names_new_record(self, place: Element) -> bool:
        return place.kind == "added" and any(map(self.is_new_id, place.value["attributes"].values()))

    def _is_count(self, place: Attribute | Text) -> bool:
        """Tell whether a number is, at each end, how many elements of one tag are held beside it."""
        holder = place.parent if isinstance(place, Attribute) else place.parent.outer
        numbers = [value.strip() for value in place.held if value is not ABSENT]
        if holder is None or not all(n.isascii() and n.isdigit() and len(n) < 10 for n in numbers):
            return False
        counter = place.parent.key if isinstance(place, Text) else None
        if place.kind != "changed":
            children, _ = self._counts(holder, place.end)
            return any(count == int(numbers[0]) > 1 for tag, count in children.items() if tag != counter)
        return any(
            [old[tag], new[tag]] == [int(number) for number in numbers]
            for old, new in zip(*(self._counts(holder, end) for end in ENDS), strict=True)
            for tag in (old.keys() | new.keys()) - {counter}
        )

    def _counts(self, holder: Element, end: int) -> list[Counter[str]]:
        """Count the tags of an element's children, and of all its descendants."""
        if (holder, end) not in self._tag_counts:
            levels = (elements.children(holder.held[end]), elements.descendants(holder.held[end]))
            self._tag_counts[holder, end] = [Counter(node["name"] for node in level) for level in levels]
        return self._tag_counts[holder, end]


def is_stamped_date(node: Node) -> bool:
    """Tell whether an element is a date that the app stamps, written in parts or whole."""
    if not signs.names_stamp(node["name"]):
        return False
    parts = [one["name"] for one in elements.descendants(node) if elements.has_own_text(one)]
    return bool(parts) and all(signs.says(part, vocabulary.DATE_PARTS) for part in parts)


def _marks(place: Place) -> Noise | None:
    if isinstance(place, Entry):
        return "view_state" if signs.names_view_state(posixpath.splitext(place.key)[0]) else None
    if isinstance(place.parent, View) and place.parent.parent is None:
        return None
    if signs.names_view_state(place.key) and not place.key.startswith("xmlns"):
        return "view_state"
    if isinstance(place, Element | Value) and isinstance(place.value, dict):
        fields = (
            place.value["attributes"] if isinstance(place, Element) else place.value if place.family else {}
        )
        if any(_labels_view_state(key, value) for key, value in fields.items()):
            return "view_state"
    if isinstance(place, Value) and "/" in place.key and signs.labels_view_state(place.key):
        return "view_state"
    return "upkeep" if isinstance(place, Element) and signs.local(place.key) in vocabulary.SLOTS else None


def _labels_view_state(key: str, value: Any) -> bool:
    return (
        (key == "key" or signs.is_name_like(key))
        and isinstance(value, str)
        and signs.labels_view_state(value)
    )


def _name(place: Place) -> str:
    return place.key or next((outer.key for outer in place.way() if outer.key), "")


def _is_renumbered(place: Attribute) -> bool:
    family = place.parent.family
    if family and place.key in family.siblings.renumbered | family.siblings.late_ids:
        return True
    return signs.is_renumbered_id(place.key, place.value)


def _is_respaced(place: Text) -> bool:
    before, after = ("" if text is ABSENT else text for text in place.held)
    return before != after and normalize_space(before) == normalize_space(after)


def _is_rewritten(place: Attribute) -> bool:
    """Tell whether an attribute declares a namespace, or lists the same properties in another order."""
    if place.key.startswith("xmlns"):
        return True
    if place.kind != "changed" or ";" not in place.value:
        return False
    before, after = (sorted(filter(None, map(str.strip, value.split(";")))) for value in place.held)
    return before == after and all(":" in declaration for declaration in after)


def _is_stamp(place: Place, name: str, value: str) -> bool:
    if signs.names_stamp(name) and signs.holds_year(value):
        return True
    is_part = signs.says(name, vocabulary.DATE_PARTS) and value.strip().isdigit()
    if not (is_part or signs.is_date(value)):
        return False
    return any(signs.names_stamp(outer.key) for outer in islice(place.way(), _DATE_DEPTH + 1))


def _is_metadata(place: Place) -> bool:
    return signs.says(place.key.partition("/")[0], vocabulary.METADATA)


def _leaves(place: Element) -> Iterator[Place]:
    """Yield the attributes and texts in an element that one end holds, less those that type a value."""
    pending = [place]
    while pending:
        element = pending.pop()
        text = elements.own_text(element.value)
        for key, value in element.value["attributes"].items():
            types_text = signs.local(key) in vocabulary.XML_KINDS or signs.names_stamp(value[:100])
            if not key.startswith("xmlns") and not (text and types_text):
                yield element.attribute(key)
        if text:
            yield text_of(element)
        pending += element.children(element.end)


def text_of(element: Element) -> Text:
    """Return the place of the text directly in an element."""
    return Text(element, "", *(node if node is ABSENT else elements.own_text(node) for node in element.held))
