"""The values that a prompt leaves free, which another right answer need not share."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from posixpath import basename, splitext
from typing import Any

from rea.derive import vocabulary
from rea.derive.dates import Day, as_iso, stored_days
from rea.derive.identifiers import has_random_core
from rea.derive.prompt import Prompt, amount
from rea.derive.structure import is_flowing
from rea.draft import signs
from rea_verifier.content.items import TEXT, Item
from rea_verifier.content.references import ARROW
from rea_verifier.content.rules import FORMATTING, Names, last_name, spelled

_STAMPS = Names(vocabulary.STAMPS)
_ODD_SECOND = re.compile(r"[0-9]{2}:[0-9]{2}:(?!00(?![.,]0*[1-9])|59)[0-9]{2}|T[0-9]{4}(?!00|59)[0-9]{2}")
_CLOCK = re.compile(r"[0-2][0-9]:[0-5][0-9](?::[0-5][0-9])?")
_SHAPE = re.compile(r"[Mm][ 0-9-]|\w+\([-0-9]")
_ROUNDED = re.compile(r"\.[0-9]{3}")
_OUTLINE = f"@{FORMATTING}stroke-width"
_DAY_S = 86400


@dataclass(frozen=True)
class Freedom:
    prompt: Prompt
    today: frozenset[Day]
    """The days on which the demonstration seems to have been made."""
    is_in_seed: Callable[[str], bool]
    new_files: frozenset[str] = frozenset()
    """The names, without their endings, that the app made up for new files."""

    def names_new_file(self, value: str) -> bool:
        return bool(self.new_files) and splitext(basename(value.rstrip("/")))[0] in self.new_files

    def is_now(self, value: str) -> bool:
        return not self.today.isdisjoint(stored_days(value))

    def is_instant_of_work(self, name: str, value: str | None) -> bool:
        return value is not None and _is_instant(name, value) and self.is_now(value)

    def is_drawn(self, name: str, value: str) -> bool:
        """Tell whether a value is an id that was generated during the demonstration."""
        is_token = signs.is_token(value) and (len(value) > 11 or "id" in name.lower()) and not is_look(name)
        is_id = signs.is_generated_id(value) or has_random_core(value)
        return (is_id or is_token) and not self.is_in_seed(value)

    def is_volatile(self, name: str, value: str | None) -> bool:
        """Tell whether a value that the prompt does not give would be another on another day."""
        if not value or value.startswith(ARROW) or value in self.prompt.text:
            return False
        value, is_stamp = value.strip('"'), _STAMPS.match(last_name(name))
        if self.is_drawn(name, value) or (not value.isdecimal() and self.names_new_file(value)):
            return True
        if self.prompt.gives_words_of(value):
            return False
        if _is_instant(name, value):
            return is_stamp or not self.prompt.gives_day(value)
        if _CLOCK.fullmatch(value) and _says(name, vocabulary.DAYS):
            return not self.prompt.speaks_of_time
        if self.prompt.gives(value) or not (_is_day(name, value) or (len(value) > 9 and self.is_now(value))):
            return False
        return is_stamp or self.is_now(value) or not self.prompt.speaks_of_time

    def is_upkeep(self, name: str, new: str | None) -> bool:
        """Tell whether a field of an item that was there before changed because the app keeps it up."""
        mentioned = self.prompt.mentions(last_name(name))
        if new is None or mentioned >= 0.5:
            return False
        if self.is_volatile(name, new):
            return _is_instant(name, new) and (self.is_now(new) or not self.today)
        words = spelled(last_name(name)).split()
        counts = any(word in vocabulary.UPKEEP or word.endswith("count") for word in words)
        counts = counts and not any(word.endswith(("account", "discount")) for word in words)
        return counts and signs.is_numeral(new) and not (mentioned and self.prompt.gives(new))

    def expected(self, name: str, value: str) -> Any:
        """Return what a check demands of a value: itself, or what it shares with other routes' values."""
        if _is_instant(name, value) and self.prompt.gives_day(value) and value not in self.prompt.text:
            if not value.isdigit():
                return {"starts": re.split("[T ]", value)[0]} if value[:4].isdigit() else value
            unit = 10 ** (len(value) - 10)
            noon = int(value[:10]) // _DAY_S * _DAY_S + _DAY_S // 2
            return {"near": str(noon * unit), "within": _DAY_S // 2 * unit}
        if is_geometry(name, value) and _ROUNDED.search(value) and not self.prompt.gives(value):
            return {"near": value, "within": 0.004}
        return value

    def _is_redrawn(self, old: str | None, new: str | None) -> bool:
        """Tell whether a path differs only in a step that the app drew at random."""
        steps = [(one or "").split("/") for one in (old, new)]
        if not 1 < len(steps[0]) == len(steps[1]):
            return False
        return all(
            a == b or (self.is_drawn("", b) and not self.prompt.gives(b)) for a, b in zip(*steps, strict=True)
        )

    def free_on_changed(self, before: Item, item: Item, unread_numbers: bool) -> set[str]:
        """Return the fields of an edited item that are no part of the edit."""
        prompt = self.prompt
        changed = {name for name, _ in before.fields.items() ^ item.fields.items()}
        unasked = {name for name in changed if not prompt.mentions(last_name(name))}
        free = {name for name in changed if self.is_volatile(name, item.fields.get(name))}
        free |= {name for name in unasked if self._is_redrawn(before.fields.get(name), item.fields.get(name))}
        if not prompt.uses(vocabulary.LOOK_WORDS):
            # Typing into a cell may give it a format.
            typed = {name for name in unasked if name.partition(f" {FORMATTING}")[0] in changed - {name}}
            free |= typed - before.fields.keys()
        if item.kind.endswith("row") and prompt.asks(vocabulary.MERGING_WORDS):
            # One command merges cells, and another also centres them.
            free |= set() if prompt.asks(vocabulary.UPRIGHT_WORDS) else {"*vertical*"}
        # One tool scales a shape's outline along with it, and another does not.
        is_scaled = not changed.isdisjoint(("@width", "@height", "@r", "@rx", "@ry"))
        if is_scaled and item.kind.endswith(vocabulary.SHAPES) and not prompt.asks(vocabulary.OUTLINE_WORDS):
            free.add(_OUTLINE)
        placing = {name for name, value in (before.fields | item.fields).items() if is_geometry(name, value)}
        moved = {name for name in placing & unasked if not prompt.gives(item.fields.get(name))}
        if all(_is_rounded(before.fields.get(name), item.fields.get(name)) for name in changed):
            return free
        is_shape = len(placing) > 1 and item.kind != "document"
        if moved and is_shape and not (unread_numbers or prompt.uses(vocabulary.GEOMETRY_WORDS)):
            free |= placing - (changed - moved)
        return free

    def free_on_new(
        self, item: Item, siblings: Sequence[Item], unread_numbers: bool, is_linked: bool
    ) -> set[str]:
        """Return the fields of a new item that the prompt leaves open.

        `is_linked` says that it is, or is part of, a thing that refers to others.
        """
        prompt = self.prompt
        free = {name for name, value in item.fields.items() if self.is_volatile(name, value)}
        unasked = {name: value for name, value in item.fields.items() if not prompt.gives(value)}
        usual = {
            name: value
            for one in siblings[:200]
            if one.kind == item.kind
            for name, value in one.fields.items()
        }
        if prompt.allows_any_place or not (unread_numbers or (_is_a_joint(item, prompt) and not is_linked)):
            own = f"{item.kind}/" if len(item.fields) == 1 else ""  # Its kind says what a bare value is.
            placing = {name for name, value in unasked.items() if is_geometry(own + name, value)}
            if is_linked and not prompt.asks(vocabulary.SIDE_WORDS):
                placing |= {
                    name
                    for name, value in unasked.items()
                    if value.isdecimal() and signs.says(last_name(name), vocabulary.DOCKS)
                }
            placing |= {
                name for name, value in usual.items() if name not in item.fields and is_geometry(name, value)
            }
            is_measured = unread_numbers or prompt.uses(vocabulary.SAME_WORDS)
            is_sized = (is_measured and prompt.uses(vocabulary.SIZE_WORDS)) or prompt.asks_for_a_copy
            free |= {name for name in placing if not (is_sized and _says(name, vocabulary.SIZES))}
        looks = {name: value.partition(': "')[0] for name, value in item.fields.items() if is_look(name)}
        if not (prompt.uses(vocabulary.LOOK_WORDS) or prompt.asks_for_a_copy):
            asked = {name for name, value in looks.items() if prompt.gives(value) or "href" in name}
            asked |= _emphasis(item).difference(*(one.fields for one in siblings[:200] if one is not item))
            is_formatted = any(FORMATTING in name for one in siblings[:200] for name in one.fields)
            others = {name for name in usual if FORMATTING not in name and is_look(name)}
            free |= ({*looks, *others} - asked) | (
                {f"*{FORMATTING}*"} if is_formatted and not asked else set()
            )
        open_ = {name for name in unasked if prompt.leaves_open(last_name(name))}
        open_ |= {name for name, value in unasked.items() if _is_numbered_name(name, value)}
        return free | open_ | {name for name in unasked if _is_serial(name, item, siblings)}


def is_geometry(name: str, value: str) -> bool:
    is_side = value in ("left", "right") and "position" in name.lower()
    is_measure = (
        amount(value) is not None
        or signs.is_number_list(value.strip("()[]"))
        or _SHAPE.match(value) is not None
    )
    return (
        (is_measure or is_side)
        and not is_cell(name)
        and FORMATTING not in name
        and _says(name, vocabulary.GEOMETRY)
    )


def is_cell(name: str) -> bool:
    return len(name) <= len("@AA") and name.isupper()


def is_look(name: str) -> bool:
    return FORMATTING in name or _says(name, vocabulary.LOOKS)


def is_formula(value: str | None) -> bool:
    return value is not None and re.match(r"=\S", value) is not None


def _says(name: str, table: frozenset[str]) -> bool:
    return any(not table.isdisjoint(spelled(step).split()) for step in re.split("[/@]", name)[-3:])


def _is_instant(name: str, value: str) -> bool:
    """Tell whether a value is a date with a time that nobody would type: one with odd seconds."""
    if signs.is_epoch(last_name(name), value):
        return int(value[:10]) % 60 != 0
    return len(value) > 12 and bool(stored_days(value)) and _ODD_SECOND.search(as_iso(value[:40])) is not None


def _is_day(name: str, value: str) -> bool:
    is_written = (signs.is_date(value) and not value.isdigit()) or bool(_CLOCK.search(as_iso(value[:50])))
    is_written |= signs.is_time(value)
    return bool(stored_days(value)) and (is_written or _says(name, vocabulary.DAYS))


def _emphasis(item: Item) -> set[str]:
    """Return the formatting that no app gives a new paragraph by itself, unless it is another's."""
    looks = {name: value for name, value in item.fields.items() if FORMATTING in name}
    is_text = is_flowing(last_name(item.kind)) and TEXT in item.fields
    return {
        name
        for name, value in looks.items()
        if ': "' in value or (is_text and _says(name, vocabulary.EMPHASIS) and value not in vocabulary.PLAIN)
    }


def _is_a_joint(item: Item, prompt: Prompt) -> bool:
    """Tell whether an item is a wire or the like, which says what it joins only by where it lies."""
    said = (value for name, value in item.fields.items() if not (is_look(name) or is_geometry(name, value)))
    is_mute = not any(value.startswith(ARROW) or prompt.gives(value) for value in said)
    return is_mute and not item.children and prompt.uses(vocabulary.JOINING_WORDS)


def _is_rounded(old: str | None, new: str | None) -> bool:
    """Tell whether a measure only went through an app's own units, as it does on the first save."""
    first, second = amount(old or ""), amount(new or "")
    return first is not None and second is not None and abs(first - second) * 100 < 1


def _is_numbered_name(name: str, value: str) -> bool:
    """Tell whether a value is a name that an app makes up for a new thing, such as `Table2` or `Layer 3`."""
    is_own = spelled(last_name(name)) in ("name", "anname", "label", "id") and "/" not in name
    return is_own and re.fullmatch("[A-Za-z]{3,20}[ _-]?[0-9]{1,3}", value) is not None


def _is_serial(name: str, item: Item, siblings: Sequence[Item]) -> bool:
    """Tell whether a field numbers the members of a list, and the item has the next number."""
    if spelled(last_name(name)).rpartition(" ")[2] not in vocabulary.SEQUENCES:
        return False
    values = [one.fields.get(name, "") for one in siblings if one.kind == item.kind]
    if name == "@id" and len(item.fields) > 4 and len(values) > 1:
        return len(set(values)) == len(values) and all(re.fullmatch("[A-Za-z]+[0-9]+", one) for one in values)
    if len(values) < 3 or not all(value.isdecimal() for value in values):
        return False
    *_, next_highest, highest = sorted(map(int, values))
    return len(set(values)) == len(values) and int(item.fields[name]) == highest == next_highest + 1
