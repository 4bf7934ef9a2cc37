"""Which slots an app writes for itself, judged by their names and what they hold."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rea.derive import vocabulary
from rea.derive.dates import is_moment
from rea.derive.prompt import Prompt
from rea.derive.survey import Slot, Survey
from rea.derive.wanted import is_bookkeeping, wanted_slots
from rea.draft import signs
from rea_verifier.content.rules import SWITCHES, Names, spelled

_PACKED_STATE = re.compile(r'"?@(?:ByteArray|Size|Point|Rect|DateTime)\(|"?@Variant\(.{80}|AAAA[/A]')
_WHOLE_NUMBERS = re.compile(r"[\[(]?(?:-?[0-9]{1,5}[,; ]{1,2})+-?[0-9]{1,5}[;\])]?")
_SHORTCUT = re.compile(r'"?(?:<(?:Primary|Control|Ctrl|Alt|Shift)>|(?:Ctrl|Alt|Shift|Meta)\+|F[0-9]{1,2}$)')
_STAMPS, _COUNTERS, _LEDGERS = map(Names, (vocabulary.STAMPS, vocabulary.COUNTERS, vocabulary.LEDGERS))
_SOLE_STATE = Names(vocabulary.SOLE_STATE)


class Noise(NamedTuple):
    patterns: frozenset[str]
    ignored: set[Slot]
    kept: set[Slot]
    """Slots that a pattern matches, and that count all the same."""
    hidden: set[Slot]
    """The ignored slots, and those that lie only inside them."""


def find_noise(
    survey: Survey, prompt: Prompt, *, is_settings: bool, only_if_changed: bool, asked: bool
) -> Noise:
    """With `asked`, the view state that changed is taken to be what the prompt asks for."""
    patterns = vocabulary.COUNTERS | vocabulary.STAMPS
    patterns |= vocabulary.SETTINGS_STATE if is_settings else vocabulary.VIEW_STATE
    patterns |= vocabulary.LEDGERS if only_if_changed else frozenset()
    names = Names(patterns | vocabulary.VIEW_STATE)
    matched = {slot for slot in survey.slots if names.match(slot.name)}
    ignored = {slot for slot in matched if _is_noise(slot, survey, is_settings, only_if_changed)}
    ignored |= {slot for slot in survey.slots if _holds_state(slot, survey, is_settings)}
    wanted = wanted_slots(
        survey, prompt, _hidden(survey, ignored), matched, is_settings=is_settings, asked=asked
    )
    ignored = _opened(ignored, wanted, survey)
    return Noise(patterns, ignored, matched - ignored, _hidden(survey, ignored))


def _is_noise(slot: Slot, survey: Survey, is_settings: bool, only_if_changed: bool) -> bool:
    inside = list(survey.within(slot))
    values = [value for one in inside for value in one.values[0][:50] + one.values[1][-50:] if value]
    words = set(spelled(slot.name).split())
    if _STAMPS.match(slot.name):
        is_plain = len(inside) > 1 or all(
            is_moment(value) or not re.search("[A-Za-z]{4}", value) for value in values
        )
        return (
            is_plain and len(inside) < 12 and (any(map(is_moment, values)) or not any(map(_is_prose, values)))
        )
    if only_if_changed and not (is_bookkeeping(slot) or any(one.changed for one in inside)):
        return False
    if _COUNTERS.match(slot.name) or (only_if_changed and _LEDGERS.match(slot.name)):
        return True
    if is_settings and len(inside) > 1:
        return not _holds_preferences(inside) or not words.isdisjoint({"recent", "dialog", "session"})
    if is_settings:
        return not _is_preference(words, values)
    if signs.says(spelled(slot.name), vocabulary.MIRRORS):
        return True
    if any(one.repeats and _has_own_looks(one, survey) for one in inside[1:]):
        return False
    if slot.repeats and words <= vocabulary.THINGS and not any(one.changed for one in inside):
        return False
    is_worded = any(len(set(filter(_is_wordy, one.values[0][:50]))) > 2 for one in inside)
    is_label = not words.isdisjoint({"title", "label", "caption"})
    return not (is_label or any(map(_is_prose, values)) or is_worded)


def _has_own_looks(members: Slot, survey: Survey) -> bool:
    """Tell whether the members of a list have colours and fonts, as the things of a drawing do."""
    looks = [one for one in survey.of(members.name) if signs.says(one.name, vocabulary.LOOKS - {"size"})]
    return len(looks) > 1 or any(len(set(one.values[1])) > 1 for one in looks)


def _is_wordy(value: str) -> bool:
    return (
        re.search(r"[A-Z][a-z]{2}", value[:60]) is not None
        and value not in ("True", "False")
        and not is_moment(value)
    )


def _is_preference(words: set[str], values: list[str]) -> bool:
    """Tell a setting such as `CursorShape=block` from state such as `CursorLine=7`."""
    if any(map(_SHORTCUT.match, values)):
        return True
    if not words.isdisjoint(vocabulary.ALWAYS_STATE):
        return False
    is_worded_switch = bool(values) and all(value.lower() in SWITCHES for value in values)
    if is_worded_switch or not words.isdisjoint(vocabulary.LIMITS) or {"last", "name"} <= words:
        return True
    is_side = all(value.lower() in vocabulary.SIDES for value in values) and not words.isdisjoint(
        {"pos", "position"}
    )
    if "plugins" in words or (is_side and not words.isdisjoint(vocabulary.BARS)):
        return True
    if not words.isdisjoint(vocabulary.MEMORIES):
        return False
    is_choice = bool(values) and all(re.fullmatch("[A-Za-z][A-Za-z_ -]+", value) for value in values)
    return is_choice or not any(word.endswith(tuple(vocabulary.EXTENTS)) or word in "xywh" for word in words)


def _holds_preferences(slots: Iterable[Slot]) -> bool:
    switches = (
        slot for slot in slots if slot.distinct and all(one.lower() in SWITCHES for one in slot.distinct)
    )
    return any(vocabulary.ALWAYS_STATE.isdisjoint(spelled(slot.name).split()) for slot in switches)


def _is_prose(value: str) -> bool:
    return re.search(r"[^\W\d]{2}\S* [^\W\d]+\S* [^\W\d]{2}", value[:200]) is not None and not is_moment(
        value
    )


def _holds_state(slot: Slot, survey: Survey, is_settings: bool) -> bool:
    if slot.name in vocabulary.WINDOW_FIELDS and any(
        one.name == "maximized" for one in survey.of(slot.owner)
    ):
        return True
    if slot.is_attribute and slot.owner in survey.roots and slot.name in vocabulary.MAKERS:
        return True
    words = spelled(slot.name).split()
    if "".join(words) in vocabulary.MAP_VIEW and slot.owner in survey.roots - {"json"}:
        return len(slot.values[1]) == 1
    if len(slot.values[1]) == 1 and len(words) > 1 and "name" not in words and _SOLE_STATE.match(slot.name):
        return not is_settings and "database" not in survey.roots and not _is_prose(slot.values[1][0])
    if slot.name == "active" and slot.is_attribute and "layer" in slot.owner.lower():
        return all(sum(one in ("true", "1") for one in values) <= 1 for values in slot.values)
    if slot.name.endswith("Geometry") and slot.owner.endswith("Workbook"):
        return True
    values = slot.values[1][:20]
    if is_settings:
        return bool(values) and all(_is_remembered(slot.name, one) for one in values)
    return len(values) == 1 and set() < set(words) <= vocabulary.PANNING and _is_a_view(slot.owner, survey)


def _is_remembered(name: str, value: str) -> bool:
    """Tell whether a setting holds what no dialog asks for: packed data, an instant, or a window's box."""
    numbers = re.findall("[0-9]+", value) if _WHOLE_NUMBERS.fullmatch(value) else []
    is_box = (
        len(numbers) > 1 and 255 < max(map(int, numbers)) < 10_000 and not signs.says(name, vocabulary.CHOSEN)
    )
    return (
        is_box
        or bool(_PACKED_STATE.match(value))
        or signs.is_base64(value)
        or (len(value) > 15 and signs.is_time(value))
    )


def _is_a_view(tag: str, survey: Survey) -> bool:
    """Tell whether an element at the top of a document holds a zoom and other numbers, and nothing else."""
    inner = survey.of(tag)
    is_on_top = any(slot.name == tag for root in survey.roots for slot in survey.of(root))
    return (
        is_on_top
        and len(inner) > 2
        and any(spelled(slot.name) in ("zoom", "scale") for slot in inner)
        and all(len(slot.values[1]) == 1 and signs.is_numeral(slot.values[1][0]) for slot in inner)
        and not any(signs.says(slot.name, vocabulary.SIZES) for slot in inner)
    )


def _opened(ignored: set[Slot], wanted: set[Slot], survey: Survey) -> set[Slot]:
    """Where a wanted slot lies inside an ignored one, ignore only what is beside the way to it."""
    found, pending, seen = set(), list(ignored), set(ignored)
    while pending:
        slot = pending.pop()
        if not wanted or wanted.isdisjoint(survey.within(slot)):
            found.add(slot)
        elif not slot.is_attribute:
            pending += [inner for inner in survey.of(slot.name) if inner not in seen]
            seen.update(pending)
    return found


def _hidden(survey: Survey, ignored: set[Slot]) -> set[Slot]:
    reached, pending, tags = set(), list(survey.roots), set(survey.roots)
    while pending:
        for slot in survey.of(pending.pop()):
            if slot not in ignored:
                reached.add(slot)
                if not slot.is_attribute and slot.name not in tags:
                    tags.add(slot.name)
                    pending.append(slot.name)
    return set(survey.slots) - reached
