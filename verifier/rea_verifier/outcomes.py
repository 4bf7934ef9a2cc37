"""How a check ends when it does not pass. Neither is an error of rea's: both become results."""

import json
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

SHOWN = 120


class Failed(Exception):
    """The files show that the check does not hold. The argument says why."""


class Undecided(Exception):
    """There is no view, or a cut one that may hide the answer. The argument says why."""


def expect(holds: bool, description: str) -> str:
    """Return the description of a check that holds; otherwise fail with it."""
    if not holds:
        raise Failed(description)
    return description


def show(value: Any) -> str:
    """Return a value as short JSON. A large object or array is only outlined."""
    text = _outline(value, 2)
    return text if len(text) <= SHOWN else text[:SHOWN] + "…"


def _visible(character: str) -> str:
    """Escape what makes two different texts look alike: odd spaces, invisible marks, separate accents."""
    hidden = not character.isprintable() or "\u0300" <= character <= "\u036f"
    return json.dumps(character)[1:-1] if hidden else character


def _outline(value: Any, depth: int) -> str:
    if isinstance(value, Decimal):
        return str(value)
    if isinstance(value, str):
        return "".join(map(_visible, json.dumps(value[: SHOWN + 1], ensure_ascii=False)))
    if isinstance(value, Mapping):
        if (value and not depth) or len(value) > 8 or not (isinstance(value, dict) or "children" in value):
            return "an object"
        return "{" + ", ".join(f"{show(k)}: {_outline(v, depth - 1)}" for k, v in value.items()) + "}"
    if isinstance(value, Sequence):
        if (value and not depth) or len(value) > 8:
            return f"an array of {len(value):,}"
        return "[" + ", ".join(_outline(member, depth - 1) for member in value) + "]"
    return json.dumps(value, default=repr)
