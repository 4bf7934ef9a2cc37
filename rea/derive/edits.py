"""What one file's changes ask of a right answer, and what they leave free."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any

from rea.derive import vocabulary
from rea.derive.changes import Change
from rea.derive.freedom import Freedom, is_formula, is_geometry, is_look
from rea.derive.incidental import Incidental
from rea.derive.prompt import amount
from rea.derive.reading import Reading
from rea.draft import signs
from rea_verifier.content.items import TEXT, Item
from rea_verifier.content.matching import NUMBER, fits, is_free
from rea_verifier.content.references import ARROW
from rea_verifier.content.rules import FORMATTING, last_name

_MOST_WEIGHED = 3000
_MOST_INSIDE = 200
_ANY_DISTANCE = 10**9
_MINUTE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}[ T][0-9]{2}:[0-9]{2}")
_SETTING = re.compile(r"(?P<key>\w{1,30})[:= ] *(?P<value>\S+)")
_ENDS_IN_CODE = re.compile(r"(\s*[A-Za-z].{0,200}[^\w.,])((?=\w*[0-9])\w{5,64})")
_COLOUR = re.compile("#[0-9a-fA-F]{6}")
_POINT = re.compile(r"-?[0-9.]+, ?-?[0-9.]+")


class Edits:
    def __init__(self, reading: Reading, freedom: Freedom) -> None:
        self.reading = reading
        self.prompt = freedom.prompt
        self.changes = reading.changes[:_MOST_WEIGHED]
        self.new = {change.item for change in self.changes if change.what == "added"}
        self._freedom = freedom

    @cached_property
    def asked(self) -> list[Change]:
        """The changes that hold a value or a name which the prompt gives, those with a value first."""
        found = [
            change for change in self.changes if any(self.prompt.asks_for(*one) for one in change.values())
        ]
        return sorted(
            found, key=lambda change: not any(self.prompt.explains(*one[1:]) for one in change.values())
        )

    @cached_property
    def free(self) -> dict[Item, set[str]]:
        """The fields of the end's items that may hold anything."""
        free = dict(self._left_open())
        for item, names in free.items() if self.reading.rules.exact else ():
            names &= {name for name, value in item.fields.items() if self._freedom.is_volatile(name, value)}
        for item, varied in self.reading.varied.items():
            free.setdefault(item, set()).update(name for name in varied if not self._is_choice(item, name))
        return free

    def expected(self, item: Item, name: str) -> Any:
        """Return what a check demands of a field."""
        value = item.fields.get(name)
        if value is None:
            return None
        if item in self.new and (leeway := self._leeway(value)):
            return {"near": value, "within": leeway}
        if name == TEXT and item in self._all_new and (start := self._open_start(value)):
            return {"starts": start}
        if name == TEXT and item in self._coded_lines:
            return {"starts": self._coded_lines[item]}
        choices = sorted(self.reading.varied.get(item, {}).get(name, ()), key=str)
        if name == TEXT and choices and (start := self._shared_start([value, *choices])):
            return {"starts": start}
        return [value, *choices] if choices else self._freedom.expected(name, value)

    def varies(self, change: Change) -> bool:
        """Tell whether right answers may differ in a text that a change wrote. That needs a check."""
        items = islice(change.item.walk(), _MOST_INSIDE) if change.what == "added" else [change.item]
        return any(TEXT in self.reading.varied.get(item, ()) or item in self._coded_lines for item in items)

    def allows(self, item: Item, name: str, value: str | None) -> bool:
        """Tell whether a right answer may hold a value in a field of one of the end's items."""
        return is_free(name, self.free.get(item, ())) or fits(value, self.expected(item, name))

    def _left_open(self) -> Iterator[tuple[Item, set[str]]]:
        unread = self._has_unread_numbers
        is_typed = self.reading.rules.literal
        incidental = self._incidental
        for change in self.changes:
            if change.what == "changed" and change.before:
                free = self._freedom.free_on_changed(change.before, change.item, unread)
                yield (
                    change.item,
                    free if is_typed else free | incidental.on_changed(change, self.reading.is_settings),
                )
            if change.what != "added":
                continue
            freedom = self._freedom_of(change)
            is_linked = any(str(new).startswith(ARROW) for _, _, new in change.values())
            for parent, item in islice(_descend(change.way), _MOST_INSIDE):
                siblings = parent.children if len(self.new) < 100 else ()
                free = freedom.free_on_new(item, siblings, unread, is_linked)
                free |= set() if is_typed else incidental.on_new(item, siblings)
                yield item, free - self._carried_over(item, is_wrapped=item is not change.item)

    @cached_property
    def _incidental(self) -> Incidental:
        return Incidental(self.changes, self._freedom, self._has_unread_numbers)

    @cached_property
    def _coded_lines(self) -> dict[Item, str]:
        """The written lines of an app's own format that end in a code of its making, each with its start."""
        rules = self.reading.rules
        is_own = rules.format == "lines" and not (rules.literal or rules.exact)
        written = (one.item for one in self.changes if is_own and one.what in ("added", "changed"))
        starts = {line: self._incidental.start_of(line, self.reading.end.children) for line in written}
        return {line: start for line, start in starts.items() if start}

    @cached_property
    def _removed(self) -> dict[object, Item]:
        gone = (change.item for change in self.changes[:_MOST_INSIDE] if change.what == "removed")
        return {_essence(item): item for top in gone for item in islice(top.walk(), _MOST_INSIDE)}

    def _carried_over(self, item: Item, is_wrapped: bool) -> set[str]:
        """Return what an old thing keeps when it goes to another list: its look, and in a group its place."""
        essence = _essence(item)
        if (old := self._removed.get(essence)) is None or not any(essence[1:]):
            return set()
        same = {name: value for name, value in item.fields.items() if old.fields.get(name) == value}
        kept = {
            name for name, value in same.items() if is_look(name) or (is_wrapped and is_geometry(name, value))
        }
        return kept | ({f"*{FORMATTING}*"} if any(FORMATTING in name for name in kept) else set())

    def _freedom_of(self, added: Change) -> Freedom:
        """What the prompt asks of another thing, such as its colour, it does not ask of a new one."""
        own = [
            new for name, _, new in added.values() if new and not (is_look(name) or is_geometry(name, new))
        ]
        if len(self.changes) > _MOST_INSIDE or not any(self.prompt.explains(None, one) for one in own):
            return self._freedom
        others = [one for change in self.changes if change.what == "changed" for one in change.values()]
        return replace(self._freedom, prompt=self.prompt.about(own, others))

    def _leeway(self, line: str) -> list[int]:
        """Return how far off each number may be in a new line, if any may.

        The numbers of a point are free if the prompt allows any place, and those of a new day and minute if
        it gives no time.
        """
        rules, prompt = self.reading.rules, self.prompt
        if rules.format != "lines" or rules.exact:
            return []
        placed = _POINT.finditer(line) if prompt.allows_any_place and not rules.literal else ()
        timed = () if prompt.speaks_of_time else _MINUTE.finditer(line)
        points = [range(*found.span()) for found in placed if not prompt.gives(found[0])]
        points += [range(*found.span()) for found in timed if not self._freedom.is_in_seed(found[0])]
        leeway = [
            _ANY_DISTANCE * any(found.start() in point for point in points) for found in NUMBER.finditer(line)
        ]
        return leeway if points else []

    @cached_property
    def _all_new(self) -> set[Item]:
        return {inner for item in self.new for inner in islice(item.walk(), _MOST_INSIDE)}

    def _open_start(self, line: str) -> str:
        """Return the start of a new line such as `Color: #a88fb4`, if the prompt leaves its value free."""
        rules, prompt, found = self.reading.rules, self.prompt, _SETTING.fullmatch(line)
        if not found or rules.literal or rules.exact or prompt.gives(value := found["value"]):
            return ""
        is_colour = _COLOUR.fullmatch(value) and not prompt.uses(vocabulary.LOOK_WORDS)
        is_place = is_geometry(found["key"], value) and not self._has_unread_numbers
        return (
            line.removesuffix(value) if is_colour or is_place or self._freedom.names_new_file(value) else ""
        )

    def _shared_start(self, lines: list[str | None]) -> str:
        """Return all of a line but a last word that the app draws anew for each right answer."""
        found = [_ENDS_IN_CODE.fullmatch(line or "") for line in lines]
        parts = {(one[1], one[2]) for one in found if one}
        if self.reading.rules.literal or not all(found) or len({start for start, _ in parts}) > 1:
            return ""
        is_meant = any(self.prompt.gives(code) or self._freedom.is_in_seed(code) for _, code in parts)
        is_open = self.prompt.works_values_out or self.prompt.uses(vocabulary.LOOK_WORDS)
        return "" if is_meant or is_open else parts.pop()[0]

    def _is_choice(self, item: Item, name: str) -> bool:
        """Tell whether only the values that right answers were seen to hold in a field will do."""
        value = item.fields.get(name, "")
        is_given = self.prompt.explains(None, value) and not is_geometry(name, value)
        is_pointer = value.startswith(ARROW) or (value in self._old_names and not is_look(name))
        return is_given or is_pointer or name == TEXT or is_formula(value)

    @cached_property
    def _old_names(self) -> set[str]:
        """What the seed's things are called. A field that holds one of these says which thing is meant."""
        fields = (pair for item in self.reading.before.walk() for pair in item.fields.items())
        return {value for name, value in fields if signs.is_name_like(name)}

    @cached_property
    def _has_unread_numbers(self) -> bool:
        """Tell whether the prompt holds a number that may be a position or a size in some other unit."""
        values = [value or "" for change in self.changes for one in change.values() for value in one[1:]]
        for item in {item for change in self.changes[:100] for item in change.way[1:]}:
            values += [value for name, value in item.fields.items() if not is_geometry(name, value)]
        lists = set(filter(signs.is_number_list, values))
        if lists and self.prompt.numbers and self.prompt.uses(vocabulary.GEOMETRY_WORDS):
            return True
        texts = " ".join(value for value in values if amount(value) is None and value not in lists)
        return any(str(number) not in texts for number in self.prompt.numbers - set(map(amount, values)))


def _essence(item: Item) -> tuple[str, frozenset[str], frozenset[str]]:
    """Return an item's tag, what it says, and where it lies, apart from the path to it."""
    said = [(last_name(name), value) for name, value in item.fields.items() if not is_look(name)]
    placed = frozenset(value for name, value in said if is_geometry(name, value))
    words = frozenset(value for _, value in said) - placed
    return last_name(item.kind), words, frozenset() if words else placed


def _descend(way: tuple[Item, ...]) -> Iterator[tuple[Item, Item]]:
    yield way[-2], way[-1]
    for parent in way[-1].walk():
        yield from ((parent, child) for child in parent.children)
