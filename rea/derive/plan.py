"""One file's changes as checks, and as exceptions to "the rest is unchanged"."""

import json
from itertools import islice
from typing import Any

from rea.derive import placing, vocabulary
from rea.derive.changes import Change
from rea.derive.edits import Edits
from rea.derive.freedom import is_look
from rea.derive.naming import Namer
from rea.derive.prompt import Value
from rea.draft import signs
from rea_verifier.content.items import TEXT, Item, short_digest
from rea_verifier.content.matching import is_free, matches
from rea_verifier.content.references import ARROW
from rea_verifier.content.rules import NEUTRAL, last_name

Json = dict[str, Any]

_FEW_UNASKED = 8
_MOST_FIELDS = 40
_MOST_INSIDE = 200
_LARGEST_PATTERN = 6000


class Plan:
    """A change that gets no check of its own is still demanded, by the digest of the rest."""

    def __init__(self, edits: Edits, most_checks: int, most_bytes: int) -> None:
        self.reading = edits.reading
        self.checks: list[Json] = []
        self.demanded: list[list[Value]] = []
        """What each check reads."""
        self.excepted: list[Json] = []
        self.named: set[Item] = set()
        """The items that a check or an exception has to find."""
        self._edits = edits
        self._room = most_bytes
        unsteady = {item: {*names, *self.reading.varied.get(item, ())} for item, names in edits.free.items()}
        self._namer = Namer(edits.changes, unsteady, self.reading.displaced, edits.prompt)
        asked = {id(change) for change in edits.asked}
        others = [change for change in edits.changes if id(change) not in asked]
        is_all = not asked or self._unasked(others) <= _FEW_UNASKED
        for change in edits.asked + others:
            is_wanted = is_all or id(change) in asked or edits.varies(change)
            may_check = len(self.checks) < most_checks and is_wanted
            written = len(self.checks) + len(self.excepted)
            if change.what == "changed" and self._room > 0:
                self._changed(change, may_check, is_all)
            elif change.what == "added" and self._room > 0:
                self._added(change, may_check)
            elif may_check and change.what in ("removed", "moved"):
                self._placed(change)
            if len(self.checks) + len(self.excepted) > written:
                self.named.update(change.way)

    def _unasked(self, others: list[Change]) -> int:
        """Count what the prompt does not account for. Much of it means that the app rewrote the file."""
        values = (
            one for change in self._edits.changes if change.what == "changed" for one in change.values()
        )
        return sum(not self._edits.prompt.asks_for(*one) for one in values) + sum(
            one.what != "changed" for one in others
        )

    def _check(self, kind: str, fields: Json, values: list[Value]) -> None:
        check = {"kind": kind, "file": self.reading.path, **fields}
        if check not in self.checks:
            self.checks.append(check)
            self.demanded.append(values)

    def _except(self, entry: Json) -> None:
        self.excepted.append(entry)
        self._room -= len(json.dumps(entry))

    def _free(self, item: Item) -> set[str]:
        return self._edits.free.get(item, set())

    def _changed(self, change: Change, may_check: bool, is_all: bool) -> None:
        item, edits = change.item, self._edits
        values = (
            [one for one in change.values() if not is_free(one[0], self._free(item))] if may_check else []
        )
        varied = {*self.reading.varied.get(item, ()), *[TEXT] * edits.varies(change)}
        values = [one for one in values if is_all or edits.prompt.asks_for(*one) or one[0] in varied]
        values = values[:_MOST_FIELDS]
        names = sorted({*self._free(item), *(name for name, _, _ in values)})
        if not names:
            return
        at = self._namer.at(change.way)
        if values:
            self._check(
                "item_equals",
                at | {"fields": {one[0]: edits.expected(item, one[0]) for one in values}},
                values,
            )
        may_move = (
            placing.floats(item, edits.prompt) and len(item.children) < 3
        ) or item in self.reading.displaced
        floats = may_move and at and self._namer.has_own_name(change.way[-2], item)
        self._except(at | {"fields": names} | ({"floats": True} if floats else {}))

    def _added(self, change: Change, may_check: bool) -> None:
        parent, item = change.way[-2:]
        is_small = may_check and len(list(islice(item.walk(), _MOST_INSIDE))) < _MOST_INSIDE
        pattern = self._pattern(parent, item) if is_small else None
        if pattern is None or len(json.dumps(pattern)) > _LARGEST_PATTERN:
            self._loosen(change.way)
            if may_check:
                self._placed(change)
            return
        new, rules = self._edits.new, self.reading.rules
        places = (
            None if item in self.reading.displaced else placing.places(parent, item, new, self._edits.prompt)
        )
        found = matches(parent, pattern, places)
        if item.ordered and (rules.exact or not new.issuperset(found)):
            places, found = (placing.place_of(parent, item),) * 2, [item]
        fresh = [one for one in found if one in new]
        if fresh[0] is item:
            where = (
                self._namer.at(change.way[:-1])
                | {"item": pattern}
                | ({"between": list(places)} if places else {})
            )
            values = [
                one
                for one in change.values()
                if not is_free(one[0], self._free(item)) and not is_look(one[0])
            ]
            self._check("item_count", where | {"equals": len(found)}, values)
            old = [short_digest(one.form) for one in found if one not in new][:_MOST_INSIDE]
            self._except(
                where | ({"count": len(fresh)} if len(fresh) > 1 else {}) | ({"but": old} if old else {})
            )

    def _loosen(self, way: tuple[Item, ...]) -> None:
        """Leave a new item in the rest, without the fields that are free."""
        item = way[-1]
        free = [name for name in item.fields if is_free(name, self._free(item)) and not is_look(name)]
        if free and self._room > 0:
            self._except(self._namer.at(way) | {"fields": free})
        for child in item.children[:_MOST_INSIDE]:
            self._loosen((*way, child))

    def _placed(self, change: Change) -> None:
        """Check only that an item is there, gone, or in its place. The rest holds the details."""
        parent, item = change.way[-2:]
        fields = self._namer.fields_of(parent, item)
        check: Json = self._namer.at(change.way[:-1])
        check["item"] = {"kind": item.kind, "fields": fields, "partial": True}
        if change.what == "moved" and fields and parent not in self._namer.grown:
            check["between"] = [placing.place_of(parent, item)] * 2
        check["equals"] = len(matches(parent, check["item"], check.get("between")))
        self._check("item_count", check, [one for one in change.values() if one[0] in fields])

    def _pattern(self, parent: Item, item: Item) -> Json:
        free = self._free(item)
        fields = {name: self._edits.expected(item, name) for name in item.fields if not is_free(name, free)}
        pattern: Json = {"kind": item.kind, "fields": fields | self._defaults(parent, item)}
        if free:
            pattern["free"] = sorted(name for name in free if not is_free(name, free - {name}))
        if item.children:
            pattern["children"] = [self._pattern(item, child) for child in item.children]
        if len(item.children) > 1 and (all(map(self._is_a_part, item.children)) or self._joins_two(item)):
            pattern["any_order"] = True
        return pattern

    def _joins_two(self, item: Item) -> bool:
        """What is asked for "between" two things may be drawn from either."""
        ends = [value for child in item.children for value in child.fields.values()]
        is_link = len(item.children) == len(ends) == 2 and all(end.startswith(ARROW) for end in ends)
        return is_link and self._edits.prompt.uses(frozenset({"between", "endpoints", "join"}))

    def _is_a_part(self, child: Item) -> bool:
        """Tell a transaction's splits or a record's properties from the steps of a sequence."""
        is_named = any(
            value.startswith(ARROW) or signs.is_name_like(name) for name, value in child.fields.items()
        )
        is_label = child.kind.lower().removesuffix("s").endswith(("tag", "keyword", "category", "label"))
        is_named &= len(child.fields) > 1  # Bare references are arguments, such as a line's two ends.
        return not child.ordered or is_label or (is_named and placing.floats(child, self._edits.prompt))

    def _defaults(self, parent: Item, item: Item) -> Json:
        """A false or 0 that some of the older records spell out and others leave out may be either."""
        if self.reading.rules.zeros is None:
            return {}
        like = [one.fields for one in parent.children[:_MOST_INSIDE] if one.kind == item.kind]
        spelled_out = {name: value for fields in like for name, value in fields.items() if value in NEUTRAL}
        return {
            name: [None, value]
            for name, value in spelled_out.items()
            if item.fields.get(name, value) == value and any(name not in fields for fields in like)
            if not (
                name == TEXT
                or is_free(name, self._free(item))
                or self._edits.prompt.asks_for(name, None, value)
            )
            if not signs.says(last_name(name), vocabulary.ON_UNLESS_SAID)
        }
