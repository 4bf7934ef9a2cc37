"""Changes that are noise only because of another: geometry, styles and copies that follow the edit."""

import posixpath
import string
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import islice

from rea.draft import elements, signs, vocabulary
from rea.draft.diff.places import ABSENT, Attribute, Digest, Element, Entry, Place, Text
from rea.draft.noise.judge import Noise

_LAYOUT_REACH = 3
_FIELDS_READ = 50


def side_effects(content: list[Place]) -> dict[Place, Noise]:
    """Return those of the changes that follow from the others."""
    found: dict[Place, Noise] = dict.fromkeys(_copies(content), "upkeep")
    found |= dict.fromkeys(_reflowed(content), "layout")
    tests: list[tuple[Noise, Callable[[Place], bool]]] = [
        ("upkeep", _is_filler),
        ("upkeep", _is_style),
        ("layout", _is_drawn),
    ]
    for noise, test in tests:
        rest = [place for place in content if place not in found and not isinstance(place, Digest)]
        suspects = [place for place in rest if test(place)]
        edits = set(rest).difference(suspects)
        if suspects and any(noise == "upkeep" or not _is_on_canvas(place) for place in edits):
            found |= dict.fromkeys(suspects, noise)
    return found


def _is_filler(place: Place) -> bool:
    """Tell whether a change fills in a default or a missing id, or is to how an archive lists its content."""
    if entry := place.entry:
        is_new_table = place is entry and entry.key.endswith(vocabulary.STRING_TABLES)
        if is_new_table or entry.key.endswith(vocabulary.PACKAGE_ENTRIES):
            return True
    if isinstance(place, Attribute) and place.kind == "added" and place.key == "id":
        return bool(place.value.rstrip(string.digits) == signs.local(place.parent.key) != place.value)
    return place.key in vocabulary.STYLE_DEFAULTS


def _is_style(place: Place) -> bool:
    is_changed = isinstance(place, Attribute) and place.kind == "changed"
    if is_changed and all(signs.is_automatic_style(place.key, value) for value in place.held):
        return True
    return any(
        posixpath.basename(outer.key) in vocabulary.STYLE_ENTRIES
        if isinstance(outer, Entry)
        else outer.key in vocabulary.STYLE_CONTAINERS
        for outer in place.way()
    )


def _is_drawn(place: Place) -> bool:
    return _is_geometry(place) and _is_on_canvas(place)


def _is_on_canvas(place: Place) -> bool:
    tags = (outer.key.lower() for outer in place.way() if isinstance(outer, Element) and outer.outer)
    return any(word in signs.local(tag) for tag in tags for word in vocabulary.CANVASES)


def _is_geometry(place: Place) -> bool:
    """Tell whether a change is to a list of numbers, or to a number that a name nearby calls layout."""
    if isinstance(place, Element):
        values = place.value["attributes"].values()
        return not place.value["children"] and bool(values) and all(map(signs.is_number_list, values))
    if not isinstance(place, Attribute) or place.kind != "changed":
        return False
    if all(map(signs.is_number_list, place.held)):
        return True
    if not all(signs.is_numeral(value) or signs.is_length(value) for value in place.held):
        return False
    around = list(islice(place.parent.outward(), _LAYOUT_REACH))
    names = [place.key, *(one.key for one in around[:2])]
    names += [value for one in around if " " not in (value := one.value["attributes"].get("name", ""))]
    return any(signs.says(name[:100], vocabulary.LAYOUT) for name in names)


def _reflowed(content: list[Place]) -> Iterator[Place]:
    """Yield the geometry that changed a little below an element whose text did."""
    retexted: set[Place] = set()
    for place in content:
        if isinstance(place, Text) or (isinstance(place, Element) and place.kind == "changed"):
            for outer in place.way():
                if outer in retexted:
                    break
                retexted.add(outer)
    for place in content if retexted else ():
        owner = place.parent if isinstance(place, Attribute) else place
        if isinstance(owner, Element) and owner not in retexted and _is_geometry(place):
            around = list(owner.outward())[1:-2]
            if not retexted.isdisjoint(around[:_LAYOUT_REACH]):
                yield place


def _copies(content: list[Place]) -> Iterator[Place]:
    """Yield each text that shows another field which changed alike, and sits beside that field's key."""
    alike: dict[tuple[str, ...], list[Attribute | Text]] = defaultdict(list)
    for place in content:
        if isinstance(place, Attribute | Text):
            alike[tuple("" if value is ABSENT else value for value in place.held)].append(place)
    for places in (places for places in alike.values() if len(places) > 1):
        keys = {place.key or place.parent.key for place in places}
        keys.update(*(element.labels for element in {place.parent for place in places}))
        yield from (place for place in places if isinstance(place, Text) and _is_beside(place.parent, keys))


def _is_beside(field: Element, keys: set[str]) -> bool:
    """Tell whether another field of the same record holds one of these keys, other than this field's own."""
    record = field.outer
    if record is None or field.has_likes:
        return False
    others = (one for one in record.content(record.end)[:_FIELDS_READ] if not isinstance(one, str))
    shown = {elements.only_text(one) for one in others if one is not field.value}
    return not keys.isdisjoint(shown - {field.key} - field.labels)
