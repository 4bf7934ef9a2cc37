"""Reading and changing one part of a JSON value. Pointers are as in checks: a step may be a selector."""

import copy
import re
from collections.abc import Sequence
from typing import Any, Literal, Self

from pydantic import model_validator

from rea_runner.models import Model
from rea_verifier.errors import Refused
from rea_verifier.pointers import join_pointer, split_pointer
from rea_verifier.selectors import matches, parse_selector

Key = str | int
_POSITION = re.compile(r"0|[1-9][0-9]{0,17}")


class Edit(Model):
    op: Literal["set", "insert", "remove"]
    """`insert` goes before an array's member, or at its end with the step `-`."""
    pointer: str
    value: Any = None

    @model_validator(mode="after")
    def _has_a_value_if_needed(self) -> Self:
        if self.op != "remove" and "value" not in self.model_fields_set:
            raise ValueError(f"{self.op} needs a value")
        return self


def locate(root: Any, pointer: str) -> tuple[str, Any]:
    """Return the value that a pointer names, after the same pointer with positions for its selectors."""
    keys, value = _walk(root, _steps(pointer), pointer)
    return join_pointer(keys), value


def edited(root: Any, edits: Sequence[Edit]) -> tuple[Any, list[dict[str, Any]]]:
    """Return a copy with every edit made in turn, and what each one changed. Refuses all if one is bad."""
    result = copy.deepcopy(root)
    return result, [_apply(result, edit) for edit in edits]


def _apply(root: Any, edit: Edit) -> dict[str, Any]:
    steps = _steps(edit.pointer)
    if not steps:
        raise _bad(edit.pointer, "an edit changes a part of the document, such as /name")
    keys, parent = _walk(root, steps[:-1], edit.pointer)
    key: Any = _target(parent, steps[-1], edit)
    change: dict[str, Any] = {"pointer": join_pointer([*keys, key])}
    if edit.op == "remove":
        return change | {"before": parent.pop(key)}
    if edit.op == "insert":
        parent.insert(key, copy.deepcopy(edit.value))
    else:
        if isinstance(parent, list) or key in parent:
            change["before"] = parent[key]
        parent[key] = copy.deepcopy(edit.value)
    return change | {"after": edit.value}


def _target(parent: Any, step: str, edit: Edit) -> Key:
    if edit.op == "insert":
        if not isinstance(parent, list):
            raise _bad(edit.pointer, "insert works in an array; set adds a field to an object")
        if step in ("-", str(len(parent))):
            return len(parent)
    if edit.op == "set" and isinstance(parent, dict):
        return step
    return _key(parent, step, edit.pointer)


def _steps(pointer: str) -> list[str]:
    if pointer and not pointer.startswith("/"):
        raise _bad(pointer, "a pointer is empty or starts with /")
    return split_pointer(pointer)


def _walk(value: Any, steps: list[str], pointer: str) -> tuple[list[Key], Any]:
    keys = []
    for step in steps:
        keys.append(_key(value, step, pointer))
        value = value[keys[-1]]
    return keys, value


def _key(parent: Any, step: str, pointer: str) -> Key:
    if isinstance(parent, dict):
        if step not in parent:
            raise _bad(pointer, f"there is no field {step!r} among {', '.join(list(parent)[:20]) or 'none'}")
        return step
    if not isinstance(parent, list):
        raise _bad(pointer, f"the value before {step!r} has no parts")
    if _POSITION.fullmatch(step) and int(step) < len(parent):
        return int(step)
    selector = parse_selector(step)
    if selector is None:
        raise _bad(pointer, f"{step!r} is no selector, and no position in an array of {len(parent)}")
    found = [position for position, member in enumerate(parent) if matches(member, selector, xml=False)]
    if len(found) != 1:
        raise _bad(pointer, f"{step} must match one member, but matches the positions {found[:20]}")
    return found[0]


def _bad(pointer: str, fault: str) -> Refused:
    hint = "Look at the part above it. An array's step is a position from 0, or a selector like [id=total]."
    return Refused("bad_pointer", f"At {pointer!r}: {fault}.", hint)
