"""Which slots hold ids that an app generates, and which refer to them."""

import re
from collections.abc import Iterator
from typing import Any

from rea.derive.prompt import Prompt
from rea.derive.survey import Slot, Survey
from rea.draft import signs
from rea_verifier.content.references import ids_in

_MOST_KEPT = 300
_LINKS = {"parent", "predecessor", "successor", "source", "target", "from", "to", "child", "children"}
_NO_REFERENCE = {"", "0", "-1"}


def id_rules(survey: Survey, slots: list[Slot], prompt: Prompt, is_database: bool) -> list[dict[str, Any]]:
    """`slots` are those that are not noise."""
    valued = [slot for slot in slots if slot.distinct]
    firsts = {
        survey.of(slot.name)[0] for slot in survey.of("database") if is_database and survey.of(slot.name)
    }
    keys = {slot for slot in firsts if all(map(_is_number, slot.distinct))}
    candidates = [slot for slot in valued if slot in keys or _may_be_id(slot)]
    candidates = [slot for slot in candidates if slot.is_unique and not slot.repeats]
    numbered = [slot for slot in candidates if all(map(_is_number, slot.distinct))]
    rules = [_numbers_rule(slot, valued, prompt, is_database) for slot in numbered]
    rules.append(_words_rule([slot for slot in candidates if slot not in numbered], valued, survey, prompt))
    return [{key: value for key, value in rule.items() if value or value == 0} for rule in rules if rule]


def is_generated(value: str) -> bool:
    return signs.is_generated_id(value) or signs.is_token(value.lstrip("_"))


def _is_number(value: str) -> bool:
    return value.isascii() and value.isdigit() and len(value) < 20


def _may_be_id(slot: Slot) -> bool:
    words = signs.words(signs.local(slot.name))
    if signs.is_id_name(slot.name) or words in (
        ("key",),
        ("pk",),
        ("rowid",),
        ("tstamp",),
        ("handle",),
        ("item", "id"),
    ):
        return True
    if words[-1:] in (("id",), ("uid",), ("uuid",)) and _is_about(words[:-1], slot.owner):
        return True
    return all(map(signs.is_generated_id, slot.distinct))


def _is_about(words: tuple[str, ...], tag: str) -> bool:
    """Tell whether a word is a tag's, as `payee` is `pay`'s and `category` is `categories`'."""
    stems = [word[:-3] if word.endswith("ies") else word for word in signs.words(signs.local(tag))[-1:]]
    words = tuple(word.removesuffix("id") for word in words)
    return any(len(min(word, stem, key=len)) > 2 and (word.startswith(stem) or stem.startswith(word))
               for word in words for stem in stems)  # fmt: skip


def _numbers_rule(slot: Slot, valued: list[Slot], prompt: Prompt, is_database: bool) -> dict[str, Any]:
    before, after = ([int(value) for value in values] for values in slot.values)
    highest = max(set(before) & set(after), default=0)
    counted = all(ids == list(range(ids[0], ids[0] + len(ids))) for ids in (before, after) if ids)
    drawn = all(number > highest or number > 10**6 for number in set(after) - set(before))
    references = [other.key for other in valued if other is not slot and _refers_by_number(other, slot)]
    if not (counted or drawn) or (signs.local(slot.name).lower() == "key" and not references):
        return {}
    elsewhere = {
        value
        for other in valued
        if other is not slot and other.key not in references
        for value in other.gained
    }
    named = [value for value in slot.gained if value not in elsewhere] + [
        one for one in slot.distinct if len(one) > 2
    ]
    keep = sorted({value for value in named if len(value) < 12 and int(value) in prompt.numbers})
    rule = {"slots": [slot.key], "references": references, "keep": keep}
    return rule | {"up_to": highest} if is_database and highest < 10**9 else rule


def _refers_by_number(slot: Slot, ids: Slot) -> bool:
    words = signs.words(signs.local(slot.name))
    if all(len(one) > 6 for one in ids.distinct) and not slot.distinct.isdisjoint(ids.distinct):
        return True
    if set(words) <= {"id", "ref", "idref", "key"}:
        words = signs.words(signs.local(slot.owner)) if slot.owner != ids.owner else ()
    is_link = not _LINKS.isdisjoint(words) and (
        slot.owner == ids.owner or _is_about(signs.words(slot.owner), ids.owner)
    )
    is_link = is_link or (slot.name == ids.name and not signs.is_id_name(slot.name) and len(slot.name) > 3)
    if not (is_link or _is_about(words, ids.owner)) or set(words) & {
        "count",
        "number",
        "type",
        "width",
        "height",
    }:
        return False
    return slot.distinct - _NO_REFERENCE <= ids.distinct and not slot.distinct <= _NO_REFERENCE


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
