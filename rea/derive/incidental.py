"""Values that the app wrote by the way, told by their shape and by the prompt, whatever their names."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import islice

from rea.derive import vocabulary
from rea.derive.changes import Change
from rea.derive.dates import is_moment
from rea.derive.freedom import Freedom, is_cell, is_geometry, is_look
from rea.derive.identifiers import is_generated
from rea.derive.prompt import amount
from rea.draft import signs
from rea_verifier.content.items import TEXT, Item
from rea_verifier.content.references import ARROW
from rea_verifier.content.rules import last_name

_MOST_CHANGES = 200
_MOST_LINES = 5000
_MOST_STATE = 8
"""More unasked changes than this mean that the app rewrote a file which it had not written."""
_FEWEST_SIBLINGS = 3
_LONGEST_STEP = 12
"""How far a count may have gone on, through items that were made and deleted."""
_HIGHEST_CHOICE = 12
"""A whole number up to this may stand for a choice that the prompt puts in words."""
_SERIAL = re.compile(r"[A-Za-z_#{-]{0,12}[0-9]+\}?|#[0-9a-fA-F]{6,12}")
_CODE = re.compile(r"[\w+/=.:@{}-]{6,200}")
_KEY_AND_CODE = re.compile(r"(\s*[A-Za-z_][\w.-]{0,40}[:= ] *)(\S{6,200})")
_RANDOM_PART = re.compile(r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}|[A-Za-z0-9]{12,}")
_COLOUR = re.compile(r"#?[0-9a-fA-F]{6,12}|-[0-9]{6,10}")
_BINARY_ENTRY = re.compile(r"(entry\[[^.]+)(?:\.bin|\.dat)?\]/file@digest")
_CODED = re.compile(r"(?:[^A-Za-z]|(?<![A-Za-z])[A-Za-z]{1,2}(?![A-Za-z]))+")


class Incidental:
    """Once each request of the prompt is traced to a change, what else changed was not asked for."""

    def __init__(self, changes: Sequence[Change], freedom: Freedom, unread_numbers: bool) -> None:
        self._changes = changes
        self._freedom = freedom
        self._prompt = freedom.prompt
        self._unread_numbers = unread_numbers

    def on_changed(self, change: Change, is_settings: bool) -> set[str]:
        """Return the fields of an old item that the app changed by itself."""
        values = list(change.values()) if self._is_traced else []
        edited = {_element(one[0]) for one in values if self._prompt.asks_for(*one)}
        written = [
            (name, old, new)
            for name, old, new in values
            if new and not (is_look(name) or self._is_spoken_of(name, old, new))
        ]
        unasked = [(name, old, new) for name, old, new in written if old]
        found = {name for name, old, new in unasked if _is_opaque(old) and _is_opaque(new)}
        found |= {name for name, old, new in unasked if len(old) == len(new) and self._is_drawn(new)}
        found |= {name for name, old, new in written if not old and self._is_drawn(new)}
        found |= {name for name in change.names if self._is_twin(name)}
        if edited and change.way[1:] and not is_settings:
            like = _like(change.item, change.way[-2].children)
            found |= {name for name, _, new in unasked if self._is_made_up(name, new, _held(name, like))}
        found |= {name for name, old, new in unasked if self._is_loose_id(name, old, new)}
        if is_settings:
            # A number may be a preference in other words. A fraction beside other state is not.
            unasked = [one for one in unasked if found and "." in one[2]]
        if len(change.way) == 1 and len({one[0] for one in unasked} - found) <= _MOST_STATE:
            found |= {one[0] for one in unasked if _is_state(*one) and _element(one[0]) not in edited}
        return found

    def on_new(self, item: Item, siblings: Sequence[Item]) -> set[str]:
        """Return the fields of a new item that the app drew at random, or counted up."""
        if not self._is_traced:
            return set()
        like = _like(item, siblings)
        held = (value for inner in islice(item.walk(), 20) for value in inner.fields.values())
        if not any(map(self._prompt.gives, held)):
            like = []  # It may only join other items, by numbers that were not seen to be references.
        return {
            name
            for name, value in item.fields.items()
            if not self._is_spoken_of(name, None, value)
            if self._is_drawn(value)
            or _is_own(name, value, others := _held(name, like))
            or self._is_made_up(name, value, others)
        }

    def start_of(self, line: Item, lines: Sequence[Item]) -> str:
        """Return a line up to its last word, if the app made that up."""
        found = _KEY_AND_CODE.fullmatch(line.fields.get(TEXT, ""))
        if not (found and self._is_traced) or self._is_spoken_of(found[1], None, found[2]):
            return ""
        start, value = found.groups()
        texts = (one.fields.get(TEXT, "") for one in lines[:_MOST_LINES] if one is not line)
        held = [text.removeprefix(start) for text in texts if text.startswith(start)][:_MOST_CHANGES]
        is_free = self._is_drawn(value) or self._freedom.is_volatile(start, value)
        return start if is_free or self._is_made_up(start, value, held) else ""

    @cached_property
    def _is_traced(self) -> bool:
        if self._unread_numbers or len(self._changes) > _MOST_CHANGES:
            return False
        return self._prompt.is_met_by([one for change in self._changes for one in change.values()])

    def _is_twin(self, name: str) -> bool:
        """Tell whether an archive's binary entry has a changed twin, as Home has in Home.xml."""
        found = _BINARY_ENTRY.fullmatch(name)
        kinds = (
            one for change in self._changes for one in (*(item.kind for item in change.way), *change.names)
        )
        return found is not None and any(kind.startswith(f"{found[1]}.xml]") for kind in kinds)

    def _is_drawn(self, value: str) -> bool:
        parts = [] if " " in value else _RANDOM_PART.findall(value[:200])
        return any(_is_opaque(one) and not self._freedom.is_in_seed(one) for one in (value, *parts))

    def _is_made_up(self, name: str, value: str, others: Sequence[str]) -> bool:
        """Tell whether each member of a list has a code of its own in a field, and this one's is new."""
        if not _is_each_ones_own(name, value, others) or is_look(name) or is_geometry(name, value):
            return False
        return all(map(_is_code, (*others, value))) and not self._freedom.is_in_seed(value)

    def _is_loose_id(self, name: str, old: str, new: str) -> bool:
        """Tell whether an id went to a new one of its length which names nothing."""
        if signs.words(last_name(name))[-1:] != ("id",) or not 5 < len(new) == len(old):
            return False
        added = (one for change in self._changes if change.what == "added" for one in change.values())
        return not (self._freedom.is_in_seed(new) or any(value == new for _, _, value in added))

    def _is_spoken_of(self, name: str, old: str | None, new: str) -> bool:
        prompt = self._prompt
        return (
            new.startswith((ARROW, "="))
            or prompt.explains(old, new)
            or prompt.shares_a_word(last_name(name))
            or (bool(is_look(name) or _COLOUR.fullmatch(new)) and prompt.uses(vocabulary.LOOK_WORDS))
            or (is_geometry(name, new) and prompt.uses(vocabulary.GEOMETRY_WORDS))
            or (prompt.speaks_of_time and (is_moment(new) or signs.says(last_name(name), vocabulary.WHEN)))
        )


def _element(name: str) -> str:
    """Return the element that holds a field."""
    return name.removesuffix(last_name(name))[:-1]


def _is_opaque(value: str) -> bool:
    """Tell whether a value is one that nobody types: a hash, a token, or a long number that is not round."""
    digits = value.strip('"').removeprefix("-").partition(".")[0]
    is_long = digits.isdecimal() and len(digits) > 8 and not digits.endswith("00")
    return is_long or (len(value) > 11 and is_generated(value.removeprefix("sha256:")))


def _is_state(name: str, old: str, new: str) -> bool:
    """Tell whether a value that a document has only once holds no word, and is no switch or choice."""
    if signs.is_duration(old) and signs.is_duration(new):
        return True
    steps = name.rpartition("/")[2].split("@")
    if signs.is_length(new) or any(signs.says(step, vocabulary.PAGE_SETUP) for step in steps):
        return False
    if not all(_CODED.fullmatch(one) and re.search("[0-9]", one) for one in (old, new)):
        return False
    return not all(one.isdecimal() and len(one) < 3 and int(one) <= _HIGHEST_CHOICE for one in (old, new))


def _like(item: Item, siblings: Sequence[Item]) -> list[Item]:
    return [one for one in siblings[:_MOST_CHANGES] if one.kind == item.kind and one is not item]


def _held(name: str, items: Sequence[Item]) -> list[str]:
    return [one.fields.get(name, "") for one in items]


def _is_code(value: str) -> bool:
    """Tell whether a value is too long to stand for a choice, and is neither words nor a plain measure."""
    if amount(value) is not None:
        return len(value.strip("-0.")) > 6
    is_jumbled = re.search("[0-9]|[A-Z]{2}.*[a-z]|[a-z].*[A-Z].*[A-Z]", value) is not None
    return is_jumbled and _CODE.fullmatch(value) is not None and not is_moment(value)


def _is_each_ones_own(name: str, value: str, others: Sequence[str]) -> bool:
    if len(others) < _FEWEST_SIBLINGS or len({*others, value}) <= len(others):
        return False
    return not (is_cell(name) or name == TEXT or signs.says(last_name(name), vocabulary.QUANTITIES))


def _is_own(name: str, value: str, values: Sequence[str]) -> bool:
    """Tell whether each member of a list has its own value in a field, and the new one's comes next."""
    if not _is_each_ones_own(name, value, values):
        return False
    if not all(len(one) < 40 and _SERIAL.fullmatch(one) for one in (*values, value)):
        return False
    if value[0] == "#":
        return True
    *numbers, new = (int(re.sub(r"\D", "", one) or 0) for one in (*values, value))
    return 0 < new - max(numbers) <= _LONGEST_STEP
