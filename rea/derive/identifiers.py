"""Which slots hold ids that an app generates, and which refer to them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rea.derive import vocabulary
from rea.derive.prompt import Prompt
from rea.derive.survey import Slot, Survey
from rea.draft import signs
from rea_verifier.content.references import ids_in

_MOST_KEPT = 300
_CODE = re.compile(r"(?=.*[0-9])(?=.*[A-Za-z])[\w-]{5,40}")
_LABELLED = re.compile(
    r"(?:[A-Za-z][A-Za-z_:-]{0,14}[_:-])?([0-9a-fA-F]{16,64}|[0-9a-fA-F]{8}-[0-9a-fA-F-]{27})(?:@[\w.-]{1,60})?"
)
_ULID = re.compile("0[0-9][0-9A-HJKMNP-TV-Z]{24}(?<![0-9]{24})")
_NO_REFERENCE = {"", "0", "-1", "none"}


def id_rules(survey: Survey, slots: list[Slot], prompt: Prompt, is_database: bool) -> list[dict[str, Any]]:
    """`slots` are those that are not noise."""
    valued = [slot for slot in slots if slot.distinct]
    candidates = [slot for slot in valued if slot.is_unique and not slot.repeats]
    candidates = [
        slot
        for slot in candidates
        if _may_be_id(slot, survey) or _is_drawn(slot, prompt) or (is_database and _is_key(slot, survey))
    ]
    numbered = [slot for slot in candidates if all(map(_is_number, slot.distinct))]
    worded = [slot for slot in candidates if slot not in numbered]
    numbered.sort(key=lambda slot: -len(survey.of(slot.owner)))
    rules: list[dict[str, Any]] = []
    for group in () if is_database else _counted_together(numbered):
        numbered = [slot for slot in numbered if slot not in group]
        ids = Slot(group[0].owner, group[0].name, True, _joined(group))
        others = [slot for slot in valued if slot not in group]
        references = [
            one for slot in group for one in _references(replace(ids, owner=slot.owner), others, survey)
        ]
        if rule := _numbers_rule(ids, list(dict.fromkeys(references)), others, prompt, is_database):
            rules.append(rule | {"slots": sorted(slot.key for slot in group)})
    for slot in numbered:
        is_reference = any(slot.key in rule.get("references", ()) for rule in rules)
        is_reference = is_reference or any(_points_at(slot, other, survey) for other in numbered)
        if len(survey.of(slot.owner)) > 1 and not is_reference:
            rules.append(_numbers_rule(slot, _references(slot, valued, survey), valued, prompt, is_database))
    if is_database:
        worded = [slot for slot in worded if any(map(is_generated, slot.distinct))]
    rules.append(_words_rule(worded, valued, survey, prompt))
    return [{key: value for key, value in rule.items() if value or value == 0} for rule in rules if rule]


def _counted_together(numbered: list[Slot]) -> Iterator[list[Slot]]:
    """Yield the slots of several tags whose ids come from one count."""
    for name in sorted({slot.name for slot in numbered}):
        group = [slot for slot in numbered if slot.name == name and len(slot.values[1]) > 1]
        if len(group) > 1 and all(
            len(set(ids)) == len(ids) > 0.8 * int(ids[-1]) for ids in _joined(group) if ids
        ):
            yield group


def _joined(group: list[Slot]) -> tuple[list[str], list[str]]:
    before, after = (sorted((one for slot in group for one in slot.values[at]), key=int) for at in (0, 1))
    return before, after


def is_generated(value: str) -> bool:
    return signs.is_generated_id(value) or signs.is_token(value.lstrip("_")) or has_random_core(value)


def has_random_core(value: str) -> bool:
    """Tell whether a value is a hash or a UUID with a fixed label, as `pas-id-…` or `…@host`."""
    found = _LABELLED.fullmatch(value)
    return signs.is_token(found[1].replace("-", "")) if found else _ULID.fullmatch(value) is not None


def _is_number(value: str) -> bool:
    return value.isascii() and value.isdigit() and len(value) < 20


def _is_key(column: Slot, survey: Survey) -> bool:
    is_first = survey.of(column.owner)[0] is column and all(map(_is_number, column.distinct))
    return is_first and signs.words(column.name)[-1:] in (("no",), ("nr",), ("number",), ("num",))


def _is_drawn(slot: Slot, prompt: Prompt) -> bool:
    """Tell whether each member of a list has a code of its own, and a new one got its code unasked."""
    old, new = slot.values
    if not 1 < len(old) < len(new) or any(map(prompt.gives, slot.gained)) or prompt.mentions(slot.name):
        return False
    is_coloured = prompt.uses(vocabulary.LOOK_WORDS) or signs.says(slot.name, vocabulary.LOOKS)
    is_code = all(_CODE.fullmatch(one) and not signs.is_time(one) and not signs.is_length(one) for one in new)
    return is_code and len(set(map(len, new))) == 1 and not is_coloured


def _points_at(slot: Slot, ids: Slot, survey: Survey) -> bool:
    """Tell whether an `id` is some other thing's, as in `<depend id="3" lag="0"/>`, which holds no name."""
    inner = survey.of(slot.owner)
    is_bare = len(inner) < 7 and not any(
        signs.is_name_like(one.name) or not one.is_attribute for one in inner
    )
    is_inside = any(one.name == slot.owner for outer in survey.of(ids.owner) for one in survey.within(outer))
    return slot.owner != ids.owner and is_bare and is_inside and slot.distinct < ids.distinct


def _may_be_id(slot: Slot, survey: Survey) -> bool:
    words = signs.words(signs.local(slot.name))
    if signs.is_id_name(slot.name.rpartition(".")[2]) or "".join(words) in vocabulary.ID_NAMES:
        return True
    if words[-1:] in (("id",), ("uid",), ("uuid",)) and _is_about(words[:-1], slot.owner):
        has_another = any(signs.is_id_name(other.name) for other in survey.of(slot.owner))
        return vocabulary.LINKS.isdisjoint(words) and not has_another
    return all(map(signs.is_generated_id, slot.distinct))


def _is_about(words: tuple[str, ...], tag: str) -> bool:
    """Tell whether a word is a tag's, as `payee` is `pay`'s and `category` is `categories`'."""
    stems = [word[:-3] if word.endswith("ies") else word for word in signs.words(signs.local(tag))[-1:]]
    words = tuple(word.removesuffix("id") for word in words)
    return any(len(min(word, stem, key=len)) > 2 and (word.startswith(stem) or stem.startswith(word))
               for word in words for stem in stems)  # fmt: skip


def _numbers_rule(
    slot: Slot, references: list[Slot], valued: list[Slot], prompt: Prompt, is_database: bool
) -> dict[str, Any]:
    before, after = ([int(value) for value in values] for values in slot.values)
    highest = max(set(before) & set(after), default=0)
    new = set(after) - set(before)
    counted = all(ids == list(range(ids[0], ids[0] + len(ids))) for ids in (before, after) if ids)
    drawn = all(highest < number <= highest + len(new) + 200 or number > 10**6 for number in new)
    if not (counted or drawn) or (signs.local(slot.name).lower() == "key" and not references):
        return {}
    elsewhere = {value for other in valued if other not in (slot, *references) for value in other.gained}
    named = (set(slot.gained) - elsewhere) | {value for value in slot.distinct if len(value) > 2}
    keep = sorted(value for value in named if int(value) in prompt.numbers)
    rule = {"slots": [slot.key], "references": sorted(other.key for other in references), "keep": keep}
    return rule | {"up_to": highest} if is_database and highest < 10**9 else rule


def _references(ids: Slot, valued: list[Slot], survey: Survey) -> list[Slot]:
    """A small number refers to an id only under a name that says so."""
    fitting = [
        slot for slot in valued if slot is not ids and set() < slot.distinct - _NO_REFERENCE <= ids.distinct
    ]
    if all(len(one) > 6 for one in ids.distinct):
        return fitting
    named = [
        slot
        for slot in fitting
        if _names_target(slot, ids)
        or _is_renumbered(slot)
        or (slot.name == ids.name and _points_at(slot, ids, survey))
    ]
    inside = (inner.name for slot in survey.of(ids.owner) for inner in survey.within(slot))
    related = {ids.owner, *(slot.owner for slot in named), *vocabulary.LINKS.intersection(inside)}
    links = [slot for slot in fitting if not vocabulary.LINKS.isdisjoint(signs.words(slot.name))]
    return named + [slot for slot in links if slot.owner in related and slot not in named]


def _is_renumbered(slot: Slot) -> bool:
    """Tell whether a save gave several old members other numbers, all of them different."""
    old, new = ([one for one in values if one not in _NO_REFERENCE] for values in slot.values)
    return len(set(new) - set(old)) > 2 and len(set(old)) == len(old) == len(set(new))


def _names_target(slot: Slot, ids: Slot) -> bool:
    words = signs.words(signs.local(slot.name))
    if words == ("fk",):
        return slot.owner != ids.owner
    if set(words) <= {"id", "ref", "idref", "key", "nb", "pk"}:
        is_pointer = slot.owner != ids.owner and slot.distinct < ids.distinct
        owner = signs.words(signs.local(slot.owner))
        return is_pointer and (_is_about(owner, ids.owner) or not vocabulary.LINKS.isdisjoint(owner))
    is_short_for = len(slot.name) == 2 and ids.owner.startswith(slot.name)
    is_about = slot.name == ids.name or is_short_for or _is_about(words, ids.owner)
    return is_about and vocabulary.MEASURES.isdisjoint(words)


def _words_rule(candidates: list[Slot], valued: list[Slot], survey: Survey, prompt: Prompt) -> dict[str, Any]:
    """Ids that are more than a number share one space, so any slot that holds one refers to it."""
    holders: list[Slot] = []
    ids: set[str] = set()
    for slot in sorted(
        candidates, key=lambda slot: (-len(survey.of(slot.owner)), not signs.is_id_name(slot.name))
    ):
        is_key = signs.local(slot.name).lower() == "key" and not all(map(is_generated, slot.distinct))
        if not is_key and len(slot.distinct & ids) < len(slot.distinct) / 2:
            holders.append(slot)
            ids |= slot.distinct
    chosen = {
        one for one in ids if not is_generated(one) and (not re.search("[0-9]", one) or prompt.gives(one))
    }
    if len(chosen) > _MOST_KEPT or not ids - chosen:
        return {}
    references = [slot.key for slot in valued if slot not in holders and any(_uses(slot, ids - chosen))]
    return {"slots": sorted(slot.key for slot in holders), "references": references, "keep": sorted(chosen)}


def _uses(slot: Slot, ids: set[str]) -> Iterator[bool]:
    for value in slot.distinct:
        if value in ids:
            yield not _is_number(value)
        elif len(value) < 2000 and ("#" in value or " " in value or "," in value):
            parts = ids_in(value)
            yield bool(parts) and all(part in ids and not _is_number(part) for part in parts)
