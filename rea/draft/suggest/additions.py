"""The checks of an element that was added whole: the values that the user is likely to have chosen."""

from collections.abc import Iterator
from itertools import islice

from rea.draft import elements, signs
from rea.draft.diff.places import Attribute, Element
from rea.draft.elements import Node
from rea.draft.names.ranks import Rank, rank, ranked
from rea.draft.names.siblings import AFTER, BEFORE, By, Naming
from rea.draft.names.xml import XmlSiblings
from rea.draft.noise.judge import is_stamped_date
from rea.draft.references import ids_of
from rea.draft.suggest import checks
from rea.draft.suggest.checks import Suggestion
from rea.draft.suggest.prose import Prose
from rea.draft.tree import TreeChange
from rea_verifier.selectors import normalize_space, whole_text

MOST_ATTRIBUTES = 6
MOST_FIELDS = 5
_MOST_A_NESTED_RECORD = 3
_NESTED_RECORDS = 50
_SHORTEST_FIELD = 3


class Additions:
    def __init__(self, tree: TreeChange, prose: Prose) -> None:
        self._judge = tree.judge
        self._references = tree.references
        self._prose = prose

    def checks(self, element: Element) -> list[Suggestion]:
        is_record = elements.is_record(element.value)
        if not element.reachable:
            return self._unnamed_fields(element) if is_record else list(self._text(element))
        found = self._named_fields(element) if is_record else list(self._text(element))
        if element.has_likes:
            found += self._attributes(element, is_record)
            found += islice(self._nested(element), MOST_ATTRIBUTES)
        return found or [checks.exists(element)]

    def _text(self, element: Element) -> Iterator[Suggestion]:
        return self._prose.checks(element) if elements.has_text(element.value) else iter(())

    # Attributes

    def _attributes(self, element: Element, is_record: bool) -> list[Suggestion]:
        likes = [node["attributes"] for node in _likes(element)]
        own = self._chosen(element)
        pairs = {(one.key, one.value) for one in own}
        if len(own) > 1 and any(like.items() >= pairs for like in likes):
            picked = [one for one in own if self._names_seed_record(one)]
            return [checks.exists(element), *map(checks.holds, picked)]
        usual = {one for one in own if all(like.get(one.key) == one.value for like in likes)}
        if is_record:
            own = [one for one in own if one not in usual]
        elif len(likes) > 1:
            own.sort(key=usual.__contains__)
        return [checks.holds(one) for one in own[:MOST_ATTRIBUTES]]

    def _chosen(self, element: Element) -> list[Attribute]:
        """Return the attributes, best first, that are not its name, an id or noise."""
        named = {key[1:] for key, _ in element.name}
        ids = {value for value in ids_of(element.value) if not signs.is_numeral(value)}
        found = [
            element.attribute(key)
            for r, key, value in ranked(element.value)
            if r not in (Rank.IDENTIFIER, Rank.UNSTEADY, Rank.NEVER)
            if key not in named and value not in ids and not signs.is_id_name(key)
        ]
        return [one for one in found if self._judge.of(one) is None]

    def _names_seed_record(self, attribute: Attribute) -> bool:
        value = attribute.value
        return not signs.is_numeral(value) and self._references.is_id(attribute, BEFORE, value)

    def _nested(self, top: Element) -> Iterator[Suggestion]:
        for record in islice(_attribute_records(top), _NESTED_RECORDS):
            cousins = [node["attributes"] for node in _cousins(record, top)]
            _name_apart(record, top)
            if not record.reachable:
                continue
            chosen = self._chosen(record)
            columns = {one.key: tuple(cousin.get(one.key) for cousin in cousins) for one in chosen}
            # Of attributes that always agree, the one with the shortest name is taken for the original.
            originals = {
                columns[key]: key for key in sorted(columns, key=lambda k: (len(k), k), reverse=True)
            }
            varying = {key for column, key in originals.items() if len(set(column)) > 1}
            yield from [checks.holds(one) for one in chosen if one.key in varying][:_MOST_A_NESTED_RECORD]

    # Fields

    def _named_fields(self, record: Element) -> list[Suggestion]:
        fields = [field for field in islice(self._fields(record), 100) if not _is_usual(field, record)]
        fields = [field for field in fields if not _names_its_record(field)] or fields
        return list(islice((one for field in fields for one in self._field_checks(field)), MOST_FIELDS))

    def _field_checks(self, field: Element) -> Iterator[Suggestion]:
        if field.reachable:
            yield checks.reads(field)
        else:
            yield from self._prose.contains(field, whole_text(field.value))

    def _unnamed_fields(self, record: Element) -> list[Suggestion]:
        texts = (whole_text(field.value) for field in islice(self._fields(record), 100))
        long = (text for text in texts if len(text.strip()) >= _SHORTEST_FIELD)
        return list(islice((one for text in long for one in self._prose.contains(record, text)), MOST_FIELDS))

    def _fields(self, record: Element) -> Iterator[Element]:
        """Yield the fields that hold the user's text, and for a field that lists records, theirs."""
        attributes = record.value["attributes"].items()
        identifiers = {value for key, value in attributes if rank(key, value) is Rank.IDENTIFIER}
        for field in record.children():
            node = field.value
            if not elements.has_text(node) or self._judge.of(field) is not None:
                continue
            if elements.lists_records(node):
                for inner in field.children():
                    yield from self._fields(inner)
            elif not _holds_ids_or_times(node) and not _repeats(node, identifiers):
                yield field


def _likes(element: Element) -> list[Node]:
    return list(element.likes(AFTER)) or list(element.likes(BEFORE))


def _cousins(element: Element, top: Element, *, with_own: bool = True) -> list[Node]:
    """Return the elements that sit, in `top` and its like siblings, where this one sits in `top`."""
    way = list(element.outward())
    level = _likes(top) + [top.value] * with_own
    for step in reversed(way[: way.index(top)]):
        level = [child for node in level for child in elements.children(node) if child["name"] == step.key]
    return level


def _attribute_records(top: Element) -> Iterator[Element]:
    pending = list(top.children())[::-1]
    while pending:
        element = pending.pop()
        if element.value["attributes"] and not element.value["children"]:
            yield element
        pending += list(element.children())[::-1]


def _name_apart(record: Element, top: Element) -> None:
    """Name a nested record by something other than an id that every such list hands out anew."""
    if record.family is None or record.naming.by is By.TAG:
        return
    elsewhere = [node["attributes"] for node in _cousins(record, top, with_own=False)]
    recurring = {
        key
        for key, value in record.value["attributes"].items()
        if signs.is_id_name(key) and any(other.get(key) == value for other in elsewhere)
    }
    if recurring:
        siblings = XmlSiblings(*record.family.siblings.members, ignored=recurring)
        for by, name in siblings.names(*record.at):
            if by is By.ATTRIBUTE and all(rank(key[1:], value) <= Rank.INTEGER for key, value in name):
                record.naming = Naming(by, name, name)
                return
        record.naming = Naming(By.POSITION)


def _repeats(field: Node, identifiers: set[str]) -> bool:
    """Tell whether a field is its record's id, or repeats an identifier. A number may equal one by chance."""
    text = whole_text(field)
    return signs.is_id_name(field["name"]) or (text in identifiers and not signs.is_numeral(text))


def _holds_ids_or_times(field: Node) -> bool:
    inside = (field, *elements.descendants(field))
    if any(signs.is_generated_id(value) for node in inside for value in ids_of(node)):
        return True
    return any(map(is_stamped_date, inside)) or any(map(signs.is_time, elements.pieces(field)))


def _is_usual(field: Element, top: Element) -> bool:
    """Tell whether every like record holds the same text in this field."""
    record, text = field.outer or top, whole_text(field.value)
    likes = [node for node in _cousins(record, top) if node is not record.value]
    return bool(likes) and all(
        any(one["name"] == field.key and whole_text(one) == text for one in elements.children(like))
        for like in likes
    )


def _names_its_record(field: Element) -> bool:
    condition = (f">{field.key}", normalize_space(whole_text(field.value)))
    return field.outer is not None and condition in field.outer.name
