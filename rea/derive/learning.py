"""Noise that shows only in how the versions of a file differ."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from rea.derive import vocabulary
from rea.derive.changes import Change, compare
from rea.derive.dates import is_moment
from rea.derive.freedom import Freedom, is_look
from rea.derive.identifiers import is_generated
from rea.derive.placing import kinds_apart
from rea.derive.prompt import Prompt
from rea.derive.reading import Reading, Version
from rea.derive.structure import is_flowing
from rea.derive.variation import goes_against
from rea.draft import signs
from rea_verifier.content.items import LINE, TEXT, Item, masked, short_digest, volatile_parts
from rea_verifier.content.references import ARROW
from rea_verifier.content.rules import Rules, last_name, spelled

_MOST_KEPT = 500
_MOST_SEARCHED = 5000
_LONG_NUMBER = re.compile(r"(?<![0-9.#])[0-9]{7,}+(?<!00)(?![.,][0-9])")
_ID_IN_LINE = re.compile(r"(?i)(?<![a-z])u?id\W{0,3}([0-9]{6,})")


def _slot(item: Item, name: str) -> str:
    """Return the slot of one of an item's fields."""
    if item.kind == "document":
        return name if "/" in name or name[0] != "@" else f"/{name}"
    return item.kind + ("" if name == TEXT else name if name.startswith("@") else f"/{name}")


def unmet_requests(reading: Reading, prompt: Prompt) -> list[Prompt]:
    return prompt.unmet_by([one for change in reading.changes[:200] for one in change.values()])


def switched_by(requests: list[Prompt], reading: Reading, switches: set[str]) -> set[str]:
    """Return the switches that changed on an item which one of these requests names.

    Nothing else shows that the request was carried out, so they count, whatever they are called.
    """
    above = {item for change in reading.changes[:200] for item in change.way[:-1]}
    names = {
        last_name(name)
        for change in reading.changes[:200]
        if change.what == "changed" and change.way[1:] and change.item not in above
        if any(
            one.gives(value)
            for one in requests
            for value in change.item.fields.values()
            if value[:1].isalpha()
        )
        for name in change.names
    }
    return {slot for slot in switches if last_name(slot) in names}


def learn_from_edit(reading: Reading, freedom: Freedom) -> Rules:
    """Ignore what the app changed unasked on old items, and an order that it does not keep."""
    rules, prompt = reading.rules, freedom.prompt
    ignore, stamped = set(rules.ignore), set(rules.stamped)
    drawn = _drawn_in_lines(reading.changes, freedom) if not rules.literal else set()
    for change in reading.changes:
        for name, old, new in change.values() if change.what != "removed" else ():
            if last_name(change.item.kind) == LINE:
                stamped |= _stamped_line(old, new or "", drawn, freedom)
            elif change.what == "changed" and (
                freedom.is_upkeep(name, new) or _is_fingerprint(change, old, new, prompt)
            ):
                ignore |= set() if _is_shared_with_words(change, name) else {_slot(change.item, name)}
    ignore |= {
        _slot(reading.end, name)
        for name, value in reading.end.fields.items()
        if not (rules.literal or rules.exact) and _is_day_of_saving(name, value, reading.end, freedom)
    }
    if rules.exact:
        return replace(rules, stamped=stamped)
    apart = (
        set()
        if prompt.uses(vocabulary.ORDER_WORDS) or rules.declarations
        else kinds_apart(reading.before, reading.end)
    )
    once = set() if prompt.uses(vocabulary.COPY_WORDS) else _piled_up(reading.changes, prompt)
    only = dict.fromkeys(_journals(reading.changes, freedom), ())
    unordered = {*learn_order(reading, prompt).unordered, *apart}
    return replace(rules, ignore=ignore, stamped=stamped, unordered=unordered, once={*once, *only}, only=only)


def learn_order(reading: Reading, prompt: Prompt) -> Rules:
    """Let go of an order that the app does not keep. Where items refer to others, that may show a second."""
    rules = reading.rules
    moved = Counter(change.item.kind for change in reading.changes if change.what == "moved")
    if rules.exact or moved.total() == len(reading.changes) or prompt.asks(vocabulary.ORDER_WORDS):
        return rules
    shuffled = {
        kind
        for kind, count in moved.items()
        if not is_flowing(last_name(kind)) and (count > 1 or not prompt.gives_place)
    }
    return replace(rules, unordered={*rules.unordered, *shuffled})


def _journals(changes: list[Change], freedom: Freedom) -> set[str]:
    """Return the kinds of item that the app logged, or added with the time, and that repeat the edit."""
    prompt, changes = freedom.prompt, changes[:200]
    stamped = {
        change.item.kind
        for change in changes
        if change.what == "added" and not is_flowing(last_name(change.item.kind))
        if spelled(last_name(change.item.kind)).endswith(" log")
        or any(freedom.is_instant_of_work(name, new) for name, _, new in change.values())
    }
    edit = [one for change in changes if change.item.kind not in stamped for one in change.values()]
    shown = {new for _, _, new in edit}
    needed = {
        change.item.kind
        for change in changes
        if change.what != "added"
        or any(
            new not in shown and (prompt.asks_for(name, None, new) or str(new).startswith(ARROW))
            for name, _, new in change.values()
        )
    }
    return stamped - needed if stamped and prompt.is_met_by(edit) else set()


def _is_day_of_saving(name: str, value: str, document: Item, freedom: Freedom) -> bool:
    """Tell whether a document's own field holds a date that a save on another day would change.

    The demonstration does not show that where its seed was saved on the same day.
    """
    if not is_moment(value) or freedom.prompt.gives(value) or len(value) < 8 or value.isdecimal():
        return False
    holder = name.removesuffix(last_name(name))
    beside = (last_name(other) for other in document.fields if other.startswith(holder))
    is_metadata = spelled(last_name(name)).removeprefix("dc ") == "date" and any(
        signs.says(other, vocabulary.METADATA) for other in (*re.split("[/@]", holder), *beside)
    )
    is_asked = freedom.prompt.speaks_of_time and freedom.prompt.asks(frozenset({"date", "dated"}))
    return freedom.is_now(value) or (is_metadata and not is_asked)


def _is_shared_with_words(change: Change, name: str) -> bool:
    """Tell whether the slot of a stamp holds words in other members of the list, as `<meta>` does."""
    like = (
        [one for one in change.way[-2].children[:200] if one.kind == change.item.kind]
        if change.way[1:]
        else []
    )
    values = (one.fields.get(name, "") for one in like)
    return any(
        re.fullmatch(r"\D*[^\W\d]{3}\D*", value[:200])
        for value in values
        if name == TEXT or "value" in name.lower()
    )


def _is_fingerprint(change: Change, old: str | None, new: str | None, prompt: Prompt) -> bool:
    """Tell whether the document's own field went from one long, meaningless number to another."""
    is_opaque = all(one and one.isdecimal() and len(one) > 7 and not one.endswith("00") for one in (old, new))
    return (
        is_opaque and len(change.way) == 1 and not (prompt.gives(new) or prompt.uses(vocabulary.LOOK_WORDS))
    )


def _piled_up(changes: list[Change], prompt: Prompt) -> set[str]:
    """Return the kinds of item of which the app added one more copy, unasked, beside the edit."""
    copies = [
        change.item
        for change in changes[:50]
        if change.what == "added" and len(change.way) == 2 and not is_flowing(last_name(change.item.kind))
        if not any(prompt.explains(old, new) for _, old, new in change.values())
        if sum(other.form == change.item.form for other in change.way[0].children) > 1
    ]
    is_beside = any(
        prompt.explains(*one[1:]) or prompt.mentions(one[0])
        for change in changes[:50]
        for one in change.values()
    )
    return {item.kind for item in copies if is_beside and len(item.fields) > 2}


def _drawn_in_lines(changes: list[Change], freedom: Freedom) -> set[str]:
    """Return the long numbers that new lines give as an id, or that no request leaves to be worked out."""
    prompt, changes = freedom.prompt, changes[:200]
    lines = [change.item.fields.get(TEXT, "") for change in changes if change.what != "removed"]
    ids = {found[1] for line in lines for found in _ID_IN_LINE.finditer(line)}
    long = {one for line in lines for one in _LONG_NUMBER.findall(line)}
    is_open = prompt.asks(vocabulary.LOOK_WORDS | vocabulary.GEOMETRY_WORDS) or prompt.speaks_of_time
    if long and not is_open and prompt.is_met_by([one for change in changes for one in change.values()]):
        ids |= long
    return {one for one in ids if not freedom.is_in_seed(one)}


def _stamped_line(old: str | None, new: str, drawn: set[str], freedom: Freedom) -> set[str]:
    """Return the start of a line if the app put a time or a generated id into it."""
    blanked = masked(new)
    parts = [part for part in volatile_parts(new) if part not in (old or "")]
    if any(part in freedom.prompt.text or freedom.prompt.gives(part) for part in parts):
        return set()
    start = blanked.lstrip().partition("…")[0]
    is_stamp = any(
        part in drawn or freedom.is_now(part) or is_generated(part) or signs.is_time(part) for part in parts
    ) or bool(parts and signs.names_stamp(start))
    return {start} if is_stamp and (start or old is None or masked(old) == blanked) else set()


def learn_from_resave(reading: Reading, seed: Version, prompt: Prompt) -> Rules:
    """A value that a save with no change replaced is noise if the demonstration replaced it again."""
    rules, found = reading.rules, seed.items(reading.rules)
    again = {change.before: change for change in reading.changes if change.what == "changed"}
    ignore, unordered = set(rules.ignore), set(rules.unordered)
    for change in compare(found, reading.before) if found and not rules.exact else ():
        item = change.item
        if is_flowing(last_name(item.kind)):
            continue
        if change.what == "moved" and not (prompt.uses(vocabulary.ORDER_WORDS) or prompt.gives_place):
            unordered.add(item.kind)
        for name, old, new in again[item].values() if change.what == "changed" and item in again else ():
            first = change.before.fields.get(name) if change.before else None
            is_asked = prompt.explains(old, new) or prompt.mentions(last_name(name)) or is_look(name)
            if first and len({first.lower(), str(old).lower(), str(new).lower()}) == 3 and not is_asked:
                ignore.add(_slot(item, name))
    return replace(rules, ignore=ignore, unordered=unordered)


def learn_from_answer(reading: Reading, other: Version, prompt: Prompt) -> Rules:
    """What differs between two right answers, outside the items that the demonstration edits, is noise."""
    rules, found = reading.rules, other.items(reading.rules)
    edited = {item for change in reading.changes if change.what == "added" for item in change.item.walk()}
    edited |= {change.item for change in reading.changes if change.what == "changed"} - {reading.end}
    asked = {
        change.item.kind
        for change in reading.changes
        if any(prompt.explains(*one[1:]) for one in change.values())
    }
    ignore, unordered, stamped = set(rules.ignore), set(rules.unordered), set(rules.stamped)
    only = dict(rules.only)
    for change in compare(found, reading.end) if found else ():
        item = change.item
        if change.what == "changed" and last_name(item.kind) == LINE:
            lines = [one.fields[TEXT] for one in (item, change.before or item)]
            is_given = any(map(prompt.gives, volatile_parts(lines[0]))) or (
                rules.literal and item not in edited
            )
            if masked(lines[0]) == masked(lines[1]) and not is_given:
                stamped.add(masked(lines[0]).lstrip().partition("…")[0])
        elif change.what == "changed" and item not in edited:
            names = (
                name
                for name, held, new in change.values()
                if not (prompt.gives(new) or goes_against(prompt, reading, item, name, held))
            )
            ignore |= {_slot(item, name) for name in names if not _may_refer(item.kind, name, reading.end)}
        elif change.what == "moved" and item not in edited and not is_flowing(last_name(item.kind)):
            unordered.add(item.kind)
        elif (
            change.what in ("added", "removed")
            and item.kind not in asked
            and not is_flowing(last_name(item.kind))
        ):
            only[item.kind] = ()
    ignore -= _asked_slots(reading, prompt)
    return replace(rules, ignore=ignore, unordered=unordered, stamped=stamped, only=only)


def _asked_slots(reading: Reading, prompt: Prompt) -> set[str]:
    """Return the slots into which the demonstration put a value of the prompt's."""
    return {
        _slot(change.item, name)
        for change in reading.changes[:200]
        if change.what in ("changed", "added")
        for name, old, new in change.values()
        if name in change.item.fields and len(new or "") > 2 and prompt.explains(old, new)
    }


def _may_refer(kind: str, name: str, document: Item) -> bool:
    """Tell whether a field holds other items' numbers. Without it, a link to the wrong one would pass."""
    items = list(islice(document.walk(), _MOST_SEARCHED))
    values = [one.fields[name] for one in items if one.kind == kind and name in one.fields]
    ids = {one.fields.get("@id") for one in items if one.kind != kind}
    return len(set(values)) > 2 and all(value in ids and len(value) < 6 for value in values)


def keep_old_members(rules: Rules, whole: Reading, others: Sequence[Version]) -> Rules:
    """Where an app adds to a list by itself, still read the old members that every right answer has kept."""
    documents = [whole.before, whole.end, *filter(None, (one.items(whole.rules) for one in others))]
    only: dict[str, list[str]] = {}
    for kind in sorted(rules.only):
        held = [
            Counter(short_digest(one.form) for one in document.walk() if one.kind == kind)
            for document in documents
        ]
        kept = sorted(form for form, count in held[0].items() if all(one[form] == count for one in held))
        only[kind] = kept if len(kept) <= _MOST_KEPT else []
    return replace(rules, only=only)
