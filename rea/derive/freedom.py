"""What a prompt leaves free: the values, and the places, that another right answer need not share."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rea.derive import vocabulary
from rea.derive.dates import Day, stored_days
from rea.derive.identifiers import is_generated
from rea.derive.prompt import Prompt, amount
from rea.derive.structure import is_flowing
from rea.draft import signs
from rea_verifier.content.items import LINE, TEXT, Item
from rea_verifier.content.references import ARROW
from rea_verifier.content.rules import FORMATTING, Names, last_name, spelled

_STAMPS = Names(vocabulary.STAMPS)
_TO_THE_SECOND = re.compile(r"[0-9]{2}:[0-9]{2}:(?!00(?![.,]0*[1-9])|59)[0-9]{2}|T[0-9]{4}(?!00|59)[0-9]{2}")
_LINE_START = re.compile(r"(\s*)([^\w\s]{0,3})(?:[ xX*>](\]))?")
_FORMULA = re.compile(r"=\S")


@dataclass(frozen=True)
class Freedom:
    prompt: Prompt
    today: frozenset[Day] = frozenset()
    """The days on which the demonstration seems to have been made."""

    def is_now(self, value: str) -> bool:
        return not self.today.isdisjoint(stored_days(value))

    def is_volatile(self, name: str, value: str | None) -> bool:
        """Tell whether a value that the prompt does not give would be another on another day."""
        if not value or value.startswith(ARROW) or value in self.prompt.text:
            return False
        value = value.strip('"')
        if is_generated(value) or (
            _TO_THE_SECOND.search(value[:40]) and signs.is_time(value) and len(value) > 12
        ):
            return True
        if self.prompt.gives(value):
            return False
        if signs.is_epoch(last_name(name), value) and int(value[:10]) % 60:
            return True
        if not _is_day(name, value) and not (self.is_now(value) and len(value) > 9):
            return False
        return self.is_now(value) or not self.prompt.speaks_of_time or _STAMPS.match(last_name(name))

    def is_upkeep(self, name: str, old: str | None, new: str | None) -> bool:
        """Tell whether a field of an item that was there before changed because the app keeps it up."""
        if new is None or self.prompt.mentions(last_name(name)) >= 0.5:
            return False
        if self.is_volatile(name, new):
            return self.is_now(new) and (signs.is_time(new) or (len(new) > 9 and new.isdigit()))
        said = set(spelled(last_name(name)).split())
        counts = not said.isdisjoint(vocabulary.UPKEEP) or any(word.endswith("count") for word in said)
        return (
            counts
            and signs.is_numeral(new)
            and not (self.prompt.gives(new) and self.prompt.mentions(last_name(name)))
        )

    def free_on_changed(self, before: Item, item: Item) -> set[str]:
        """Return the fields of an edited item that are no part of the edit."""
        changed = {name for name, _ in before.fields.items() ^ item.fields.items()}
        unasked = {name for name in changed if not self.prompt.mentions(last_name(name))}
        free = {name for name in changed if self.is_volatile(name, item.fields.get(name))}
        if not self.prompt.uses(vocabulary.LOOK_WORDS):
            free |= {name for name in unasked if FORMATTING in name and name not in before.fields}
        placing = {
            name for name in {*before.fields, *item.fields} if is_geometry(name, item.fields.get(name, "0"))
        }
        moved = {name for name in placing & unasked if not self.prompt.gives(item.fields.get(name))}
        if moved and not self.prompt.uses(vocabulary.GEOMETRY_WORDS):
            free |= placing - (changed - moved)
        return free

    def free_on_new(self, item: Item, siblings: Sequence[Item], unread_numbers: bool) -> set[str]:
        """Return the fields of a new item that the prompt leaves open."""
        prompt = self.prompt
        free = {name for name, value in item.fields.items() if self.is_volatile(name, value)}
        unasked = {name: value for name, value in item.fields.items() if not prompt.gives(value)}
        is_placed = unread_numbers and not prompt.allows_any_place
        if not is_placed:
            about_sizes = prompt.uses(vocabulary.GEOMETRY_WORDS)
            loose = unasked if about_sizes else item.fields
            placing = {name for name, value in item.fields.items() if is_geometry(name, value)}
            free |= placing & (loose if len(placing) > 1 else unasked).keys()
        if not prompt.uses(vocabulary.LOOK_WORDS):
            free |= {name for name in unasked if is_look(name)} | {f"*{FORMATTING}*"}
        return free | {name for name in unasked if _is_serial(name, item, siblings)}

    def places(self, parent: Item, item: Item, new: set[Item], exact: bool) -> tuple[int, int] | None:
        """Return the first and last place that a new item may take among the ordered ones, or None for any."""
        if not item.ordered:
            return None
        row = [child for child in parent.children if child.ordered]
        at = row.index(item)
        is_named = any(
            self.prompt.explains(None, value) for one in item.walk() for value in one.fields.values()
        )
        if exact or self.prompt.gives_place or not (is_named or self.prompt.allows_any_place):
            return at + 1, at + 1
        if not _flows(item):
            return None
        start, end = at, at
        while start > 0 and _shape(row[start - 1]) == _shape(item):
            start -= 1
        while end + 1 < len(row) and _shape(row[end + 1]) == _shape(item):
            end += 1
        beside = [one for one in row[max(at - 1, 0) : at + 2] if one in new and one is not item]
        if any(_shape(one) != _shape(item) for one in beside) or (
            beside and not _stands_alone(item, self.prompt)
        ):
            return at + 1, at + 1
        may_be_heading = start < at and not _is_marked(item)
        return start + 1 + (
            may_be_heading and (start > 0 or item.kind != LINE or end + 1 < len(row))
        ), end + 1

    def floats(self, item: Item) -> bool:
        """Tell whether an edited record may change its place, as it does when it is deleted and made again."""
        return item.ordered and not (_flows(item) or item.children or self.prompt.gives_place)


def is_geometry(name: str, value: str) -> bool:
    is_measure = (
        amount(value) is not None
        or signs.is_number_list(value)
        or bool(re.match(r"[Mm][ 0-9-]|\w+\([-0-9]", value))
    )
    steps = re.split("[/@]", name)[-3:]
    if FORMATTING in name or not (is_measure or (value in ("left", "right") and "position" in name.lower())):
        return False
    return any((not vocabulary.GEOMETRY.isdisjoint(spelled(step).split()) and not step.isupper()) or
               (step.lower() in vocabulary.GEOMETRY and len(step) > 3) for step in steps)  # fmt: skip


def is_look(name: str) -> bool:
    return FORMATTING in name or any(
        not vocabulary.LOOKS.isdisjoint(spelled(step).split()) for step in re.split("[/@]", name)[-3:]
    )


def is_formula(value: str | None) -> bool:
    return _FORMULA.match(value or "") is not None


def _is_day(name: str, value: str) -> bool:
    is_written = (signs.is_date(value) and not value.isdigit()) or signs.is_time(value)
    is_named = not {"date", "day", "time", "dt", "when"}.isdisjoint(spelled(last_name(name)).split())
    return bool(stored_days(value)) and (is_written or is_named)


def _is_serial(name: str, item: Item, siblings: Sequence[Item]) -> bool:
    words = spelled(last_name(name)).split()
    if (len(words) != 1 and words[-1:] not in (["id"], ["order"], ["index"])) or words[
        -1
    ] not in vocabulary.SEQUENCES:
        return False
    values = [one.fields.get(name, "") for one in siblings if one.kind == item.kind]
    if (
        len(values) < 3
        or not all(value.isascii() and value.isdigit() for value in values)
        or words == ["row"]
    ):
        return False
    *_, next_highest, highest = sorted(map(int, values))
    return len(set(values)) == len(values) and int(item.fields[name]) == highest == next_highest + 1


def _flows(item: Item) -> bool:
    return is_flowing(last_name(item.kind)) or (
        list(item.fields) == [TEXT] and not item.fields[TEXT].startswith(ARROW)
    )


def _is_marked(item: Item) -> bool:
    """Tell whether something other than its words sets an item apart from a heading."""
    found = _LINE_START.match(item.fields.get(TEXT, ""))
    return bool(found and found[0]) if last_name(item.kind) == LINE else last_name(item.kind) != "row"


def _stands_alone(item: Item, prompt: Prompt) -> bool:
    words = len(item.fields.get(TEXT, "").split())
    return last_name(item.kind) != LINE or (words < 6 and prompt.gives(item.fields[TEXT].lstrip("-*+[ ]")))


def _shape(item: Item) -> object:
    if last_name(item.kind) == LINE:
        text = item.fields.get(TEXT, "")
        found = _LINE_START.match(text)
        return (
            item.kind,
            found and found.groups(),
            not text,
            text.endswith(":"),
            text.isupper(),
            text[:1].isdigit(),
        )
    if last_name(item.kind) == "row":
        filled = [name for name in item.fields if " " not in name]
        return (
            item.kind,
            filled[:1],
            any(is_formula(value) and ":" in value for value in item.fields.values()),
        )
    return item.kind, item.fields.get("@style"), bool(item.fields.get(TEXT))
