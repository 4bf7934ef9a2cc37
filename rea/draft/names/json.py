"""The names of the records of a JSON array."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import Any

from rea.draft import signs, vocabulary
from rea.draft.names.siblings import (
    AFTER,
    BEFORE,
    BY_POSITION,
    ENDS,
    By,
    Name,
    Naming,
    Siblings,
    Tier,
    fits_selector,
    index_of,
    is_grouping,
)

_DEEPEST_NAME = 3


class JsonSiblings(Siblings):
    @property
    def tiers(self) -> Sequence[Tier]:
        return (
            Tier(lambda member: self._id_names(member, generated=False), By.ATTRIBUTE),
            Tier(self._labels, By.CHILD, steady=False),
            Tier(lambda member: self._id_names(member, generated=True), By.GENERATED, steady=False),
        )

    @property
    def is_grid(self) -> bool:
        return not self.resized and not any(isinstance(one, dict | list) for one in self.members[AFTER])

    def find(self, end: int, name: Name) -> int | None:
        return self._index[end].get(name)

    def identity(self, member: Any) -> Hashable | None:
        return member[self._id_keys[0]] if self._id_keys and isinstance(member, dict) else None

    def kind(self, member: Any) -> Name:
        return self.kind_field(member) if self._has_kinds else ()

    def naming(self, before: int | None, after: int | None) -> Naming:
        found = super().naming(before, after)
        if before is None:
            return BY_POSITION if found.by is By.GENERATED else found
        if found.by is By.POSITION and after is not None:
            # A record whose name was edited goes by the old one at the seed and the new one at the end.
            old, new = super().naming(before, None), super().naming(None, after)
            if old.by is new.by is By.CHILD:
                return Naming(By.CHILD, old.before, new.after)
        return found

    def _id_names(self, member: Any, *, generated: bool) -> list[Name]:
        if not isinstance(member, dict):
            return []
        ids = [(key, member[key]) for key in self._id_keys if isinstance(member[key], str)][:1]
        usable = [(key, value) for key, value in ids if fits_selector(value)]
        return [((key, value),) for key, value in usable if signs.is_generated_id(value) == generated]

    def _labels(self, member: Any) -> Iterator[Name]:
        """Yield a record's kind with each name-like string in it, nearest first."""
        level = [("", member)] if isinstance(member, dict) else []
        for _ in range(_DEEPEST_NAME):
            fields = [(path + key, v) for path, one in level for key, v in one.items() if _is_step(key)]
            for path, value in fields:
                if isinstance(value, str) and signs.is_name_like(path) and _is_label(value):
                    plain = "/" not in path and path[0] not in "@>"
                    yield (*self.kind_field(member), (path if plain else f">{path}", value))
            level = [(f"{path}/", value) for path, value in fields if isinstance(value, dict)]

    def kind_field(self, member: Any) -> Name:
        key = self._kind_key
        return ((key, member[key]),) if key and isinstance(member, dict) else ()

    @cached_property
    def _records(self) -> list[list[dict[str, Any]]]:
        return [[member for member in members if isinstance(member, dict)] for members in self.members]

    @cached_property
    def _all_records(self) -> list[dict[str, Any]]:
        return self._records[BEFORE] + self._records[AFTER]

    @cached_property
    def _index(self) -> list[dict[Name, int]]:
        return [
            index_of(
                (name, at) for at, one in enumerate(members) for tier in tiers for name in tier.names(one)
            )
            for tiers in [self.tiers]
            for members in self.members
        ]

    @cached_property
    def _id_keys(self) -> list[str]:
        """The id fields in which each record holds a value of its own at both ends, best first."""
        first = self._all_records[0] if self._all_records else {}
        keys = [key for key in vocabulary.JSON_IDS if key in first]
        keys += sorted(key for key in first.keys() - keys if signs.is_json_id(key) and _is_field(key))
        return [
            key for key in keys if all(_are_ids([one.get(key) for one in self._records[e]]) for e in ENDS)
        ]

    @cached_property
    def _kind_key(self) -> str | None:
        for key in vocabulary.JSON_KINDS:
            values = (record.get(key) for record in self._all_records)
            if all(isinstance(value, str) and fits_selector(value) for value in values):
                return key
        return None

    @cached_property
    def _has_kinds(self) -> bool:
        key = self._kind_key
        return key is not None and is_grouping(*([one[key] for one in end] for end in self._records))


def _are_ids(values: list[Any]) -> bool:
    return all(type(value) in (str, int) for value in values) and len(set(values)) == len(values)


def _is_step(key: str) -> bool:
    return bool(key) and "/" not in key and "=" not in key and fits_selector(key)


def _is_field(key: str) -> bool:
    return _is_step(key) and key[0] not in "@>"


def _is_label(value: str) -> bool:
    return bool(value) and fits_selector(value) and not (signs.is_generated_id(value) or signs.is_time(value))
