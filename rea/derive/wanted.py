"""Slots that look like noise, and that the prompt asks for all the same."""

import re
from collections.abc import Collection

from rea.derive import vocabulary
from rea.derive.dates import is_moment
from rea.derive.prompt import Prompt
from rea.derive.survey import Slot, Survey
from rea.draft import signs
from rea_verifier.content.formats.opendocument import UNUSED
from rea_verifier.content.rules import SWITCHES, Names, spelled

_FILE_NAME = re.compile(r"\.[A-Za-z]\w*$")
_STAMPS, _COUNTERS = map(Names, (vocabulary.STAMPS, vocabulary.COUNTERS))
_VIEW_STATE, _BOOKKEEPING = map(Names, (vocabulary.VIEW_STATE, vocabulary.BOOKKEEPING))


def wanted_slots(
    survey: Survey, prompt: Prompt, hidden: set[Slot], matched: set[Slot], *, is_settings: bool, asked: bool
) -> set[Slot]:
    """`hidden` are taken for noise, and `matched` have a name of noise themselves."""
    shown = {value for slot in survey.slots if slot not in hidden for value in slot.gained}
    closed = _never_asked(survey, prompt, is_settings)
    prompt = prompt.without({one for one in prompt.quotations if any(one in value for value in shown)})
    closed |= set() if is_settings or asked else {slot for slot in hidden if _is_half_named(slot, prompt)}
    wanted = {slot for slot in hidden - closed if slot.changed and _is_wanted(slot, prompt, shown, asked)}
    if is_settings:
        open_ = _open_requests(prompt, survey, hidden)
        wanted |= {slot for slot in hidden if any(_has_a_number_of(one, slot) for one in open_)}
    elif wanted and not asked:
        places = vocabulary.PLACE_WORDS | vocabulary.SIDE_WORDS
        whole, *open_ = (one.without(places) for one in (prompt, *_open_requests(prompt, survey, hidden)))
        wanted = {slot for slot in wanted if _is_meant(slot, whole, open_, slot in matched)}
    seen = {
        slot.name for slot in survey.slots if slot not in hidden
    }  # A style that came into use only moved.
    buried = [
        slot
        for slot in hidden - matched - closed
        if slot.name not in seen
        if not slot.is_attribute and not slot.repeats and prompt.mentions(slot.name) >= 0.5
    ]
    return wanted | {
        inner for slot in buried if slot.counts[0] != slot.counts[1] for inner in survey.of(slot.name)
    }


def is_bookkeeping(slot: Slot) -> bool:
    return _BOOKKEEPING.match(slot.name)


def is_switch(values: Collection[str]) -> bool:
    return bool(values) and all(value.lower() in SWITCHES or value in ("0", "1") for value in values)


def _never_asked(survey: Survey, prompt: Prompt, is_settings: bool) -> set[Slot]:
    """Return an app's bookkeeping, and the styles that nothing uses and that the prompt does not name."""
    tops = [] if is_settings else [slot for slot in survey.slots if is_bookkeeping(slot)]
    tops += [
        slot
        for slot in survey.of(UNUSED)
        if not prompt.gives(slot.name.partition("[")[2].replace("_20_", " "))
    ]
    return {inner for slot in tops for inner in survey.within(slot)}


def _is_half_named(slot: Slot, prompt: Prompt) -> bool:
    """Tell whether a prompt speaks of a position, say, and not of the cursor whose position a slot holds."""
    words = spelled(slot.name).split()
    unsaid = [word for word in words if not prompt.shares_a_word(word)]
    return slot.changed and len(unsaid) < len(words) and _VIEW_STATE.match(" ".join(unsaid))


def _is_wanted(slot: Slot, prompt: Prompt, shown: set[str], asked: bool) -> bool:
    """A value that the prompt names is never noise, unless it only echoes one in the content."""
    if _COUNTERS.match(slot.name) or not (slot.distinct or slot.is_bare):
        return False
    given = [value for value in slot.gained if prompt.explains(None, value) and not _FILE_NAME.search(value)]
    if _STAMPS.match(slot.name) or any(map(is_moment, slot.gained)):
        return bool(given) and prompt.mentions(slot.name) > 0
    mentioned = max(prompt.mentions(slot.name), prompt.mentions(slot.owner) if given else 0)
    if mentioned >= 0.5 or (given and mentioned) or (asked and (given or prompt.shares_a_word(slot.name))):
        return True
    own = [value for value in given if value in prompt.quotations and not any(value in one for one in shown)]
    return any(value not in slot.values[0] for value in own) and not shown


def _open_requests(prompt: Prompt, survey: Survey, hidden: set[Slot]) -> list[Prompt]:
    """Return the requests that no value accounts for which came into the content, or left it."""
    shown = (slot for slot in survey.slots if slot not in hidden)
    values = [one for slot in shown for one in (*slot.gained[:50], *slot.lost[:50])]
    return [one for one in prompt.requests or [prompt] if not any(one.explains(None, new) for new in values)]


def _has_a_number_of(request: Prompt, slot: Slot) -> bool:
    return any(len(value) > 1 and value.isdecimal() and request.gives(value) for value in slot.gained)


def _is_meant(slot: Slot, prompt: Prompt, open_: list[Prompt], is_matched: bool) -> bool:
    """Tell a request for view state from a word that it shares by chance, as "end" with a selection's."""
    given = [value for value in slot.gained if prompt.explains(None, value)]
    if not all(map(signs.is_numeral, given)):
        return True
    is_whole = prompt.mentions(slot.name) == 1 and bool(given or is_matched or is_switch(slot.distinct))
    names = [slot.name] if is_matched else [slot.name, slot.owner]
    return is_whole or any(one.mentions(name) for one in open_ for name in names)
