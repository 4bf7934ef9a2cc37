"""A file's changes as checks, and as exceptions to "the rest is unchanged"."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, islice, pairwise
from typing import Any

from rea.derive import placing, vocabulary
from rea.derive.changes import Change
from rea.derive.freedom import Freedom, is_formula, is_geometry, is_look
from rea.derive.prompt import amount
from rea.derive.reading import Reading
from rea.draft import signs
from rea_verifier.content.items import TEXT, Item
from rea_verifier.content.matching import fits, is_free, matches
from rea_verifier.content.rules import NEUTRAL, last_name

Json = dict[str, Any]

_FEW_UNASKED = 8
_MOST_LOOSENED = 60
_MOST_WEIGHED = 3000
_LARGEST_PATTERN = 6000


@dataclass
class Plan:
    checks: list[Json] = field(default_factory=list)
    excepted: list[Json] = field(default_factory=list)
    demanded: list[tuple[Json, str, str | None, str | None]] = field(default_factory=list)
    """Each check with the name, old value and new value of a field that it reads."""


class Edits:
    def __init__(self, reading: Reading, freedom: Freedom) -> None:
        self.reading = reading
        self._freedom = freedom
        self._prompt = freedom.prompt
        self._changes = reading.changes[:_MOST_WEIGHED]
        self._new = {change.item for change in self._changes if change.what == "added"}
        self._grown = {change.way[-2] for change in self._changes if change.what == "added"}
        self._edited = {change.item: change.names for change in self._changes if change.what == "changed"}

    @cached_property
    def asked(self) -> list[Change]:
        """The changes that hold a value or a name which the prompt gives."""
        return [change for change in self._changes if any(self._is_asked(*one) for one in change.values())]

    def _is_asked(self, name: str, old: str | None, new: str | None) -> bool:
        return self._prompt.explains(old, new) or self._prompt.mentions(last_name(name)) >= 0.5

    def plan(self, most_checks: int) -> Plan:
        plan = Plan()
        asked = sorted(
            self.asked, key=lambda change: not any(self._prompt.explains(*one[1:]) for one in change.values())
        )
        chosen = {id(change) for change in asked}
        others = [change for change in self._changes if id(change) not in chosen]
        edited = (one for change in self._changes if change.what == "changed" for one in change.values())
        unasked = sum(not self._is_asked(*one) for one in edited) + sum(
            one.what != "changed" for one in others
        )
        is_tidy = unasked <= _FEW_UNASKED
        for change in asked + others:
            may_check = len(plan.checks) < most_checks and (is_tidy or id(change) in chosen or not asked)
            if change.what == "changed":
                self._changed(change, plan, may_check, is_tidy or not asked)
            elif change.what == "added":
                self._added(change, plan, may_check)
            elif may_check:
                self._placed(change, plan)
        return plan

    @cached_property
    def free(self) -> dict[Item, set[str]]:
        """The fields of the end's items that may hold anything."""
        free: dict[Item, set[str]] = {}
        for change in self._changes:
            if change.what == "changed" and change.before:
                free[change.item] = self._freedom.free_on_changed(
                    change.before, change.item, self._has_unread_numbers
                )
            for parent, item in islice(_descend(change.way), 200) if change.what == "added" else ():
                siblings = parent.children if len(self._new) < 100 else ()
                free[item] = self._freedom.free_on_new(item, siblings, self._has_unread_numbers)
        if self.reading.rules.exact:
            is_volatile = self._freedom.is_volatile
            free = {
                item: {one for one in names if is_volatile(one, item.fields.get(one))}
                for item, names in free.items()
            }
        for item, varied in self.reading.varied.items():
            free.setdefault(item, set()).update(name for name in varied if not self._is_choice(item, name))
        return free

    def _is_choice(self, item: Item, name: str) -> bool:
        """Tell whether only the values that right answers were seen to hold in a field will do."""
        value = item.fields.get(name)
        is_worded = name == TEXT or (
            self._prompt.explains(None, value) and not is_geometry(name, value or "")
        )
        return is_formula(value) or is_worded

    @cached_property
    def _has_unread_numbers(self) -> bool:
        """Tell whether the prompt holds a number that may be a position or a size in some other unit."""
        values = [value or "" for change in self._changes for one in change.values() for value in one[1:]]
        around = {item for change in self._changes[:100] for item in change.way[1:]}
        values += [
            value for item in around for name, value in item.fields.items() if not is_geometry(name, value)
        ]
        texts = " ".join(
            value for value in values if amount(value) is None and not signs.is_number_list(value)
        )
        read = {amount(value) for value in values}
        unread = [
            number for number in self._prompt.numbers if number not in read and str(number) not in texts
        ]
        about_sizes = self._prompt.uses(vocabulary.GEOMETRY_WORDS)
        return bool(unread) or (
            about_sizes
            and any(signs.is_number_list(value) for value in values)
            and bool(self._prompt.numbers)
        )

    def expected(self, item: Item, name: str) -> Any:
        value, others = item.fields.get(name), self.reading.varied.get(item, {}).get(name, ())
        choices = sorted(one for one in others if one is not None)
        if value is None:
            return None
        return [value, *choices] if choices else self._freedom.expected(name, value)

    def allows(self, item: Item, name: str, value: str | None) -> bool:
        """Tell whether a right answer may hold a value in a field of one of the end's items."""
        return is_free(name, self.free.get(item, ())) or fits(value, self.expected(item, name))

    def _changed(self, change: Change, plan: Plan, may_check: bool, whole: bool) -> None:
        item, free = change.item, self.free.get(change.item, set())
        values = [one for one in change.values() if one[0] not in free and (whole or self._is_asked(*one))]
        values = values[:40] if may_check else []
        if not values and (not free or len(plan.excepted) > _MOST_LOOSENED):
            return
        at = self._steps(change.way)
        if values:
            fields = {name: self.expected(item, name) for name, _, _ in values}
            self._check(plan, {"kind": "item_equals", **at, "fields": fields}, values)
        is_named = bool(at) and "nth" not in at["at"][-1]
        floats = is_named and (
            (placing.floats(item, self._prompt) and len(item.children) < 3) or item in self.reading.displaced
        )
        names = sorted({*free, *(name for name, _, _ in values)})
        plan.excepted.append({**at, "fields": names, **({"floats": True} if floats else {})})

    def _added(self, change: Change, plan: Plan, may_check: bool) -> None:
        parent, item = change.way[-2:]
        pattern = (
            self._pattern(parent, item) if may_check and len(list(islice(item.walk(), 200))) < 200 else None
        )
        if pattern is None or len(json.dumps(pattern)) > _LARGEST_PATTERN:
            self._loosen(change.way, plan)
            if may_check:
                self._placed(change, plan)
            return
        places = (
            None if item in self.reading.displaced else placing.places(parent, item, self._new, self._prompt)
        )
        found = matches(parent, pattern, places, self.reading.rules)
        if item.ordered and (self.reading.rules.exact or not self._new.issuperset(found)):
            places = (placing.place_of(parent, item),) * 2
            found = [item]
        if found[0] is not item and found[0] in self._new:
            return
        where = {
            **self._steps(change.way[:-1]),
            "item": pattern,
            **({"between": list(places)} if places else {}),
        }
        free = self.free.get(item, set())
        values = [one for one in change.values() if not is_free(one[0], free) and not is_look(one[0])]
        self._check(plan, {"kind": "item_count", **where, "equals": len(found)}, values)
        count = len(self._new.intersection(found))
        plan.excepted.append(where | ({"count": count} if count > 1 else {}))

    def _loosen(self, way: tuple[Item, ...], plan: Plan) -> None:
        """Leave a new item in the rest, without the fields that are free."""
        item = way[-1]
        free = [name for name in item.fields if is_free(name, self.free.get(item, ())) and not is_look(name)]
        if len(plan.excepted) > _MOST_LOOSENED:
            return
        if free:
            plan.excepted.append({**self._steps(way), "fields": free})
        for child in item.children[:200]:
            self._loosen((*way, child), plan)

    def _placed(self, change: Change, plan: Plan) -> None:
        """Check only that an item is gone, or is in its place. The rest holds the details."""
        parent, item = change.way[-2:]
        free = self.free.get(item, set())
        names = self._ranked(item, free)
        like = [child for child in parent.children if child.kind == item.kind and child is not item]
        where = _telling(item, names, like) or {name: item.fields[name] for name in names[:3]}
        check = {"kind": "item_count", **self._steps(change.way[:-1])}
        check["item"] = {"kind": item.kind, "fields": where, "partial": True}
        if change.what == "moved" and not any(child in self._new for child in parent.children):
            check["between"] = [placing.place_of(parent, item)] * 2
        check["equals"] = len(matches(parent, check["item"], check.get("between"), self.reading.rules))
        if not any(check.items() <= one.items() for one in plan.checks):
            self._check(plan, check, [one for one in change.values() if one[0] in where])

    def _check(self, plan: Plan, check: Json, values: list[tuple[str, str | None, str | None]]) -> None:
        check = {"kind": check["kind"], "file": self.reading.path, **check}
        plan.checks.append(check)
        plan.demanded += [(check, *one) for one in values]

    def _pattern(self, parent: Item, item: Item) -> Json:
        free = self.free.get(item, set())
        pattern: Json = {"kind": item.kind}
        pattern["fields"] = {
            name: self.expected(item, name) for name in item.fields if not is_free(name, free)
        }
        pattern["fields"] |= self._defaults(parent, item)
        if free:
            pattern["free"] = sorted(name for name in free if not is_free(name, free - {name}))
        if item.children:
            pattern["children"] = [self._pattern(item, child) for child in item.children]
        is_named = all(
            len(child.fields) > 1 and placing.floats(child, self._prompt) for child in item.children
        )
        if len(item.children) > 1 and (is_named or not all(child.ordered for child in item.children)):
            pattern["any_order"] = True
        return pattern

    def _defaults(self, parent: Item, item: Item) -> Json:
        """A false or 0 that some of the older records spell out and others leave out may be either."""
        like = [one.fields for one in parent.children[:200] if one.kind == item.kind]
        if self.reading.is_settings or self.reading.rules.literal or last_name(item.kind) == "row":
            return {}
        spelled_out = {name: value for fields in like for name, value in fields.items() if value in NEUTRAL}
        return {
            name: [None, value]
            for name, value in spelled_out.items()
            if item.fields.get(name, value) == value and any(name not in fields for fields in like)
            if not self._is_asked(name, None, value)
            and not signs.says(last_name(name), vocabulary.ON_UNLESS_SAID)
            if not is_free(name, self.free.get(item, ())) and name != TEXT
        }

    def _steps(self, way: tuple[Item, ...]) -> Json:
        steps = [self._step(parent, item) for parent, item in pairwise(way)]
        return {"at": steps} if steps else {}

    def _step(self, parent: Item, item: Item) -> Json:
        like = [child for child in parent.children if child.kind == item.kind]
        if len(like) == 1:
            return {"kind": item.kind}
        names = self._ranked(item, self.free.get(item, set()) | set(self.reading.varied.get(item, ())))
        stable = [name for name in names if name not in self._edited.get(item, ())]
        others = [child for child in like if child is not item]
        where = _telling(item, stable, others)
        if not where and (parent in self._grown or not item.ordered):
            where = _telling(item, names, others)
        if where:
            return {"kind": item.kind, "where": where}
        if parent not in self._grown and item.ordered:
            return {"kind": item.kind, "nth": like.index(item) + 1}
        where = {name: item.fields[name] for name in stable[:12]}
        same = [child for child in like if where.items() <= child.fields.items()]
        return {"kind": item.kind, "where": where, "nth": same.index(item) + 1}

    def _ranked(self, item: Item, free: set[str]) -> list[str]:
        """Return the fields by which an item may be named, best first."""

        def rank(name: str) -> tuple[bool, ...]:
            value = item.fields[name]
            worded = any(map(str.isalpha, value))
            return (is_look(name), is_geometry(name, value), not self._prompt.gives(value), not worded,
                    not signs.is_name_like(name.rstrip("]")))  # fmt: skip

        names = [name for name in item.fields if not is_free(name, free) and len(item.fields[name]) < 400]
        return sorted(names[:200], key=rank)


def _telling(item: Item, names: list[str], others: list[Item]) -> dict[str, str]:
    """Return one or two of an item's fields that no other holds."""
    shared = Counter(
        name for other in others for name in names[:12] if other.fields.get(name) == item.fields[name]
    )
    for name in names[:12]:
        if not shared[name] and not is_look(name):
            return {name: item.fields[name]}
    for pair in combinations([name for name in names[:8] if not is_look(name)], 2):
        where = {name: item.fields[name] for name in pair}
        if not any(where.items() <= other.fields.items() for other in others):
            return where
    return {}


def _descend(way: tuple[Item, ...]) -> Iterator[tuple[Item, Item]]:
    yield way[-2], way[-1]
    for parent in way[-1].walk():
        yield from ((parent, child) for child in parent.children)
