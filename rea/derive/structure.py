"""The rules that turn a surveyed document into items: its noise, ids and lists."""

import re
from collections import Counter, defaultdict
from dataclasses import replace

from rea.derive import vocabulary
from rea.derive.identifiers import id_rules
from rea.derive.noise import Noise
from rea.derive.prompt import Prompt
from rea.derive.survey import Slot, Survey
from rea.draft import signs
from rea_verifier.content.items import LINE
from rea_verifier.content.rules import KEY, NEUTRAL, Names, Rules, sets_neutral, spelled

_ANY_ORDER = {"sqlite", "calendar", "dxf", "bibtex", "gettext"}
_TAGGED = {"xml", "markup", "zip", "folder", "expressions"}
_ALWAYS_ITEMS = {LINE, "row", "member", "comment", "schema", "message"}
_ON_UNLESS_SAID = {f"*{word}*" for word in vocabulary.ON_UNLESS_SAID}
_KEYED_LINE = re.compile(r"([A-Za-z_]{3,40}[\[(:= ])")
_NUMBERS = re.compile(r"[-0-9.,;=)\] ]+")
_COUNTED = re.compile(r"\D*[0-9]{1,4}\D*")
_MOST_NAMES = 600


def with_structure(rules: Rules, survey: Survey, noise: Noise, prompt: Prompt, is_settings: bool) -> Rules:
    slots = [slot for slot in survey.slots if slot not in noise.hidden]
    ids = [] if rules.literal else id_rules(survey, slots, prompt, rules.format == "sqlite")
    id_slots = {key for rule in ids for key in rule["slots"]}
    identified = {slot.owner for slot in slots if slot.key in id_slots}
    elements = [slot for slot in slots if not slot.is_attribute]
    lists = [slot for slot in elements if _is_list(slot, survey, rules) or slot.name in identified]
    ranks = [
        rank for slot in slots if slot.key not in id_slots and (rank := _rank(slot, survey, prompt, rules))
    ]
    ranked = {rank["tag"] for rank in ranks}
    by_id = {slot.owner for slot in slots if slot.key in id_slots and _is_sorted_at_random(slot)}
    loose = [slot for slot in lists if slot.name in by_id or _is_unordered(slot, survey, rules, prompt)]
    loose += [slot for slot in lists if is_settings and slot.name != LINE]
    loose += [slot for slot in lists if _is_keyed_at_random(slot, survey, rules)]
    blank_lines = [slot for slot in lists if slot.name == LINE and not survey.of(LINE)]
    flags = [slot for slot in elements if _is_flag(slot, survey, rules) or slot in blank_lines]
    named, is_listed = Names(noise.patterns), rules.literal or is_settings
    rules = replace(
        rules,
        ids=ids,
        ranks=ranks,
        verbatim={slot.name for slot in slots if spelled(slot.name).rpartition(" ")[2] in vocabulary.LABELS},
        lists={slot.key for slot in lists},
        unordered={slot.key for slot in loose if slot.name not in ranked},
        flags={slot.key for slot in flags},
        blanks=_blanks(elements, flags, rules),
        ignore={slot.key for slot in noise.ignored if is_listed or not named.match(slot.name)},
        switches={f"* {word} *" for word in vocabulary.ALWAYS_STATE} if is_settings else set(),
        noise=set() if rules.literal else noise.patterns,
        keep=set() if rules.literal else {slot.key for slot in noise.kept if named.match(slot.name)},
    )
    if rules.format in ("xml", "json", "sqlite") and not (rules.literal or rules.exact or is_settings):
        rules = rules if prompt.uses(vocabulary.TRASH_WORDS) else replace(rules, gone=vocabulary.DELETED)
    if rules.format == "lines" and not (rules.literal or rules.exact):
        lines = {spelled(line) for slot in slots for line in slot.distinct if sets_neutral(line)}
        muted = _muted(slots, named, prompt)
        marks = set() if prompt.uses(vocabulary.FOLDING_WORDS) else vocabulary.STATE_MARKS
        return replace(rules, zeros=lines | _ON_UNLESS_SAID, noise=set(), marks=marks, muted=muted)
    is_sparse = rules.format in ("xml", "markup", "zip", "json", "folder") and not (
        rules.literal or is_settings
    )
    return _with_defaults(rules, slots) if is_sparse and "row" not in {slot.name for slot in lists} else rules


def _muted(slots: list[Slot], noise: Names, prompt: Prompt) -> set[str]:
    """Return the starts of lines such as `Cursor[60 70]`: a name of noise, used once, and then numbers."""
    lines = (line.lstrip() for slot in slots for line in slot.values[1])
    starts = [found for line in lines if (found := _KEYED_LINE.match(line))]
    counts = Counter(found[1] for found in starts)
    return {
        found[1]
        for found in starts
        if counts[found[1]] == 1 and _NUMBERS.fullmatch(found.string, found.end()) and noise.match(found[1])
        if not prompt.shares_a_word(found[1])
    }


def is_flowing(tag: str) -> bool:
    """Tell whether elements of a tag are read one after another, as lines, paragraphs and rows are."""
    name = signs.local(tag).lower()
    return name in vocabulary.FLOWING or (name in vocabulary.PARAGRAPHS and name not in ("text", "title"))


def _is_list(slot: Slot, survey: Survey, rules: Rules) -> bool:
    if slot.repeats or slot.name in _ALWAYS_ITEMS or is_flowing(slot.name) or _is_placed(slot, survey):
        return "[" not in slot.name or slot.repeats
    return rules.format in _ANY_ORDER | {"folder"} and slot.owner in survey.roots


def _is_placed(slot: Slot, survey: Survey) -> bool:
    names = {signs.local(inner.name).lower() for inner in survey.of(slot.name) if inner.is_attribute}
    return {"x", "y"} <= names and len(names) + bool(slot.distinct) > 3


def _is_unordered(slot: Slot, survey: Survey, rules: Rules, prompt: Prompt) -> bool:
    if rules.format in _ANY_ORDER or slot.owner == "folder" or slot.name == "comment":
        return not (rules.exact or is_flowing(slot.name)) or slot.owner == "database"
    names = {signs.local(inner.name).lower() for inner in survey.of(slot.name) if inner.is_attribute}
    is_definition = any(
        spelled(tag).rpartition(" ")[2] in vocabulary.DEFINITIONS for tag in (slot.name, slot.owner)
    )
    if is_definition and not (rules.exact or names.isdisjoint({"name", "id"})):
        return True
    is_asked = rules.exact or prompt.gives_place or prompt.uses(vocabulary.ORDER_WORDS)
    if _is_keyed(slot, survey):
        values = (value for inner in survey.of(slot.name) for value in inner.distinct if len(value) > 2)
        is_meant = prompt.shares_a_word(slot.name) or any(map(prompt.gives, values))
        return not (rules.exact or (is_meant and prompt.uses(vocabulary.ORDER_WORDS)))
    if _is_record(slot, survey):
        return not is_asked
    if "row" in names and not names.isdisjoint({"col", "column"}):
        return True
    is_note = (
        _is_placed(slot, survey) and bool(slot.distinct) and any(one[:1].isalpha() for one in slot.distinct)
    )
    return is_note and not rules.exact and not prompt.uses(vocabulary.ORDER_WORDS)


def _is_keyed(slot: Slot, survey: Survey) -> bool:
    """Tell whether a list holds one bare set of options for each type of thing, as a hash table does."""
    inner = survey.of(slot.name)
    keys = [one for one in inner if one.name in ("type", "kind", "role") and one.is_unique]
    is_bare = not (slot.distinct or slot.changed or _is_placed(slot, survey)) and all(
        one.is_attribute and sorted(one.values[0]) == sorted(one.values[1]) for one in inner
    )
    is_whole = any(len(one.values[1]) == slot.counts[1] > 2 for one in keys)
    return is_bare and is_whole and all(len(one.values[1]) == slot.counts[1] for one in inner)


def _is_record(slot: Slot, survey: Survey) -> bool:
    """Tell whether an app shows a list sorted, or by coordinates, and not in the order of its file."""
    fields = {spelled(inner.name).replace(" ", "") for inner in survey.of(slot.name) if not inner.repeats}
    is_named = spelled(slot.name).rpartition(" ")[2].removesuffix("s") in vocabulary.RECORDS
    is_shaped = not (is_flowing(slot.name) or fields.isdisjoint(vocabulary.RECORD_FIELDS))
    is_wired = "expressions" in survey.roots and not fields.isdisjoint({"uuid", "tstamp"})
    is_kept = is_named or is_shaped or _is_catalogued(slot, survey)
    return is_wired or _is_pinned(slot, survey) or (is_kept and len(survey.of(slot.name)) > 2)


def _is_catalogued(slot: Slot, survey: Survey) -> bool:
    """Tell whether a flat list's members have ids and stamps, and stand in the order in which they came."""
    inner = survey.of(slot.name)
    ids = next((one.values[0] for one in inner if signs.is_id_name(one.name) and one.is_unique), [])
    is_in_turn = len(ids) > 2 and all(map(str.isdecimal, ids)) and ids == sorted(ids, key=int)
    is_flat = not any(one.name == slot.name or signs.says(one.name, vocabulary.COVERING) for one in inner)
    is_stamped = any(signs.names_stamp(one.name) for one in inner)
    return is_in_turn and is_flat and is_stamped and not is_flowing(slot.name)


def _is_pinned(slot: Slot, survey: Survey) -> bool:
    """Tell whether a list's members are named and placed, and have no extent with which to cover another."""
    inner = survey.of(slot.name)
    is_named = any(one.is_unique and one.distinct and signs.is_name_like(one.name) for one in inner)
    has_extent = any(one.repeats or signs.says(one.name, vocabulary.COVERING) for one in inner)
    return (
        is_named
        and _is_placed(slot, survey)
        and not (has_extent or signs.says(slot.name, vocabulary.COVERING))
    )


def _rank(slot: Slot, survey: Survey, prompt: Prompt, rules: Rules) -> dict[str, str] | None:
    """Return a rule if an attribute that changed numbers the members of a list, or of groups in it."""
    last = spelled(slot.name).rpartition(" ")[2]
    if not (slot.is_attribute and slot.changed and last in vocabulary.RANKS) or rules.literal or rules.exact:
        return None
    numbers = slot.values[0]
    if len(numbers) < 3 or not all(map(str.isdecimal, slot.distinct)):
        return None
    if prompt.gives_place or any(
        abs(int(one) - number) <= 1 for one in slot.gained for number in prompt.numbers
    ):
        return None
    columns = [
        one for one in survey.of(slot.owner) if one.is_attribute and not one.is_unique and one is not slot
    ]
    columns = [one for one in columns if len(one.values[0]) == len(numbers)]
    links = [one for one in columns if signs.says(one.name, vocabulary.LINKS | {"id"})]
    for column in [*links, None]:
        groups = defaultdict(list)
        for at, number in enumerate(numbers):
            groups[column.values[0][at] if column else ""].append(int(number))
        if all(len(set(one)) == len(one) and max(one) <= len(numbers) + 2 for one in groups.values()):
            return {"tag": slot.owner, "by": slot.name} | ({"within": column.name} if column else {})
    return None


def _is_keyed_at_random(slot: Slot, survey: Survey, rules: Rules) -> bool:
    """Members that are kept under their ids have no order, unless the ids are a count."""
    keys = [key for one in survey.of(slot.name) if one.name == KEY for key in one.distinct]
    return slot.owner in rules.keyed and not all(map(_COUNTED.fullmatch, keys))


def _is_sorted_at_random(slot: Slot) -> bool:
    ids = slot.values[1]
    return len(ids) > 4 and ids == sorted(ids) and all(map(signs.is_guid, ids))


def _is_flag(slot: Slot, survey: Survey, rules: Rules) -> bool:
    if slot.name in rules.runs:
        return False
    name = signs.local(slot.name).lower()
    if name in ("p", "para", "paragraph", "table-cell", "td"):
        return True
    if not slot.is_bare or name.endswith("]") or name in vocabulary.FREE_TEXT:
        return False
    # An app writes an empty list for every member or for none, and a switch such as `folders` only for some.
    return not name.endswith(("s", "list")) or 0 < slot.counts[1] < survey.count(slot.owner)


def _blanks(elements: list[Slot], flags: list[Slot], rules: Rules) -> set[str]:
    """An empty element that the demonstration never showed, such as `<locked/>`, is taken for a switch."""
    names = {spelled(slot.name) for slot in elements if not slot.name.endswith("]")}
    if rules.format not in _TAGGED or len(names) > _MOST_NAMES:
        return set()
    plurals = set() if any(slot.name.endswith("s") for slot in flags) else {"*s"}
    return names | set(map(spelled, rules.runs)) | plurals | vocabulary.FREE_TEXT | {"*list", "* pr"}


def _with_defaults(rules: Rules, slots: list[Slot]) -> Rules:
    """Let another route spell out a default."""
    names = {spelled(slot.name) for slot in slots}
    if len(names) > _MOST_NAMES:
        return rules
    neutral = [slot for slot in slots if any(map(_is_neutral, slot.distinct))]
    holders = {spelled(slot.owner) for slot in neutral if slot.owner.endswith("]") and not slot.is_attribute}
    zeros = holders | {spelled(slot.name) for slot in neutral} | _ON_UNLESS_SAID
    touched = {name: value for name, value in vocabulary.TOUCHED.items() if name in names}
    return replace(rules, zeros=zeros, ones=vocabulary.ON_BY_DEFAULT - names, unsaid=touched)


def _is_neutral(value: str) -> bool:
    return value in NEUTRAL or not value.strip("-0.")
