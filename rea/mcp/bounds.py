"""Keeping a reply small enough for a model's context, however large the value behind it."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

MAX_REPLY = 24_000
"""Characters of JSON."""
CUT_NOTE = "Parts marked … are left out. Ask for one with `pointer`, and for what follows with `offset`."


class _Shape(NamedTuple):
    members: int
    characters: int
    depth: int


_SHAPES = [
    _Shape(MAX_REPLY, MAX_REPLY, 64),
    _Shape(400, 16_000, 64),
    *(_Shape(100, 2000, depth) for depth in (16, 10, 8, 6, 5, 4)),
    *(_Shape(members, 400, depth) for members in (32, 12) for depth in (6, 4, 3)),
]
_SMALLEST = _Shape(4, 80, 2)


class _TooLong(Exception):
    pass


def bounded(reply: Mapping[str, Any]) -> str:
    """Return a reply as JSON: whole if it fits, or else with its longest and deepest parts cut."""
    for shape in _SHAPES:
        with suppress(_TooLong):
            return _Cutter(shape).text(reply)
    return _Cutter(_SMALLEST).text(reply)


def from_offset(value: Any, offset: int) -> Any:
    if offset and isinstance(value, Mapping):
        return dict(islice(value.items(), offset, None))
    if offset and isinstance(value, str):
        return value[offset:]
    if offset and isinstance(value, Sequence):
        return list(islice(value, offset, None))
    return value


class _Cutter:
    """Gives up as soon as it has copied too much, so its work does not grow with the value."""

    def __init__(self, shape: _Shape) -> None:
        self._shape = shape
        self._left = MAX_REPLY - len(CUT_NOTE) - 20
        self._cut = False

    def text(self, reply: Mapping[str, Any]) -> str:
        copy = self._copy(reply, self._shape.depth)
        return _dumps(copy | {"truncated": CUT_NOTE} if self._cut else copy)

    def _copy(self, value: Any, depth: int) -> Any:
        if isinstance(value, str) or not isinstance(value, Mapping | Sequence):
            return self._scalar(value)
        self._spend(3)
        shown = min(len(value), self._shape.members if depth else 0)
        more = [self._mark(f"{len(value) - shown} more")] if shown < len(value) else []
        if isinstance(value, Sequence):
            return [self._copy(member, depth - 1) for member in islice(value, shown)] + more
        fields = {self._scalar(key): self._copy(value[key], depth - 1) for key in islice(value, shown)}
        return fields | dict.fromkeys(more)

    def _scalar(self, value: Any) -> Any:
        most = self._shape.characters
        if len(text := str(value)) > most:
            value = text[:most] + self._mark(f"{len(text) - most} more characters")
        self._spend(len(_dumps(value)) + 1)
        return value

    def _mark(self, text: str) -> str:
        self._cut = True
        self._spend(len(text) + 10)
        return f"… {text}"

    def _spend(self, characters: int) -> None:
        self._left -= characters
        if self._left < 0:
            raise _TooLong


def _dumps(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)
    return text.encode(errors="backslashreplace").decode()
