"""Checks that a suggestion's neighbours stayed as they were."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from rea.draft import elements, signs, vocabulary
from rea.draft.diff.places import Attribute, Element, Value
from rea.draft.names.ranks import Rank, ranked
from rea.draft.names.siblings import AFTER, BEFORE, Name
from rea.draft.noise.judge import NoiseJudge, text_of
from rea.draft.suggest import checks
from rea.draft.suggest.checks import Check, Suggestion
from rea.draft.suggest.json_checks import added_record, value_at
from rea.draft.suggest.neighbours import look_up, neighbours, record_holding
from rea.draft.suggest.prose import is_item
from rea_verifier.pointers import escape, join_pointer
from rea_verifier.selectors import normalize_space, whole_text

SIBLINGS_A_CHECK = 2
KEPT_ITEMS = 4
_FIELDS_TRIED = 20


class Field(NamedTuple):
    """What a guard reads in a sibling: an attribute, or the text of it or of an element in it."""

    tail: str
    text_attribute: str | None = None

    def read(self, member: Element, end: int) -> str | None:
        found = look_up(member, member.held[end], self.tail)
        if isinstance(found, dict):
            found = whole_text(found, self.text_attribute)
        return found if isinstance(found, str) and found.strip() else None


def guards_of(suggestion: Suggestion, judge: NoiseJudge) -> Iterator[Check]:
    check, place = suggestion
    if isinstance(place, Value):
        return islice(_in_like_records(place), SIBLINGS_A_CHECK if check["kind"] == "value_equals" else 0)
    if isinstance(place, Element) and check["kind"] == "text_contains" and is_item(place):
        return _kept_items(place, check["pointer"])
    if isinstance(place, Attribute | Element) and check["kind"] in ("value_equals", "text_equals"):
        return islice(_in_siblings(suggestion, place, judge), SIBLINGS_A_CHECK)
    return iter(())


def reads_coordinate(guard: Check) -> bool:
    parent, _, key = guard["pointer"].rpartition("/")
    return bool(parent.endswith("/attributes")) and signs.says(key, vocabulary.LAYOUT)


def _in_like_records(leaf: Value) -> Iterator[Check]:
    record, keys = added_record(leaf) or (leaf, [])
    if record.family is None or not keys:
        return
    kind_of = record.family.siblings.kind_field
    for like in neighbours(record):
        value = value_at(like.held[BEFORE], keys)
        is_named_by_it = any(key.removeprefix(">") == "/".join(keys) for key, _ in like.name)
        is_alike = like.reachable and kind_of(like.value) == kind_of(record.value)
        if is_alike and isinstance(value, str | int | float) and not is_named_by_it:
            yield checks.value_check(like.pointer() + join_pointer(keys), value)


def _kept_items(item: Element, holder: str) -> Iterator[Check]:
    texts = (
        whole_text(one.held[BEFORE]) for one in neighbours(item) if len(set(map(whole_text, one.held))) == 1
    )
    return islice((checks.contains_check(holder, text) for text in texts if text.strip()), KEPT_ITEMS)


def _in_siblings(suggestion: Suggestion, place: Attribute | Element, judge: NoiseJudge) -> Iterator[Check]:
    element = place.parent if isinstance(place, Attribute) else place
    members = [outer for outer in element.outward() if outer.has_likes]
    member = next((one for one in members if one.outer and one.outer.kind == "changed"), None)
    if member is None:
        return
    attribute = suggestion.check.get("text_attribute")
    is_existence = suggestion.check["pointer"].endswith("]/name")
    if not is_existence and (record := record_holding(member)):
        for like in _likeliest(record):
            yield from _guard(like, Field(place.pointer(below=record), attribute))
    siblings = _likeliest(member)
    own = [] if is_existence else [Field(place.pointer(below=member), attribute)]

    @cache
    def varies(field: Field) -> bool:
        if len(siblings) == 1:
            return field in own or field.read(siblings[0], BEFORE) != field.read(member, member.end)
        return len({field.read(one, BEFORE) for one in siblings}) > 1

    for sibling in siblings:
        varying = filter(varies, chain(own, _fields(sibling, judge)))
        yield from islice((one for group in (varying, own) for f in group for one in _guard(sibling, f)), 1)


def _likeliest(member: Element) -> list[Element]:
    """Return the nearest siblings that a check can name, those that share most with the member first."""
    attributes = member.value["attributes"]
    keys = {key[1:] for key, _ in member.name}
    keys |= {key for key in attributes if key.lower().endswith(vocabulary.XML_KINDS)}
    telling = {(key, attributes[key]) for key in keys if key in attributes}
    named = [one for one in neighbours(member) if one.reachable]
    return sorted(named, key=lambda one: -len(telling & one.value["attributes"].items()))


def _fields(sibling: Element, judge: NoiseJudge) -> Iterator[Field]:
    """Yield what else a guard might read in a sibling, text first."""
    if elements.has_own_text(sibling.value):
        yield Field("")
    for field in islice(sibling.children(), _FIELDS_TRIED):
        text = elements.own_text(field.value).strip()
        is_id = signs.is_id_name(field.key) or signs.is_generated_id(text)
        if text and not is_id and field.reachable and judge.of(text_of(field)) is None:
            yield Field(field.pointer(below=sibling))
    for rank, key, _ in ranked(sibling.value):
        is_id = signs.is_id_name(key) or bool(sibling.family and sibling.family.siblings.numbers_members(key))
        if Rank.IDENTIFIER < rank <= Rank.WEAK and not is_id and judge.of(sibling.attribute(key)) is None:
            yield Field(f"/attributes/{escape(key)}")


def _guard(sibling: Element, field: Field) -> Iterator[Check]:
    """Yield the guard of a field that did not change, through a name that does not read that field."""
    text = field.read(sibling, BEFORE)
    if text is None or text != field.read(sibling, AFTER) or sibling.family is None:
        return
    if any(_reads(outer.name, Field(""), text) for outer in islice(sibling.outward(), 1, None)):
        return
    names = [sibling.name]
    if _reads(sibling.name, field, text):
        names = list(
            sibling.family.siblings.other_names(sibling.at[BEFORE], sibling.at[AFTER] or 0, any_kind=True)
        )
    for name in [name for name in names if not _reads(name, field, text)][:1]:
        pointer = sibling.pointer_by(name) + field.tail
        found = look_up(sibling, sibling.held[BEFORE], field.tail)
        if isinstance(found, str):
            yield checks.value_check(pointer, found)
        else:
            yield checks.text_check(pointer, found, field.text_attribute)


def _reads(name: Name, field: Field, text: str) -> bool:
    """Tell whether a name rests on the field that a guard would read."""
    if field.tail.rpartition("/")[0].endswith("/attributes"):
        by_child = any(key[0] == ">" and value == text for key, value in name)
        return by_child or any(field.tail == f"/attributes/{escape(key[1:])}" for key, _ in name)
    repeats_text = [value for _, value in name] == [text]
    return repeats_text or any(key[0] == ">" and normalize_space(text) in value for key, value in name)
