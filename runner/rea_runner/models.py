"""The base of every model that users write by hand, and the one way to read such a file."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from rea_verifier.errors import Refused
from rea_verifier.userfiles import read_json


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, use_attribute_docstrings=True)

    def to_json(self) -> dict[str, Any]:
        """Return the fields that differ from their defaults."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)


M = TypeVar("M", bound=BaseModel)


def validate(model: type[M], value: object, what: str, source: object = "") -> M:
    """Return `value` as a `model`, or refuse it as `invalid_<what>`, naming every field at fault."""
    try:
        return model.model_validate(value)
    except ValidationError as error:
        written = set(_keys_in(value))
        problems = "".join(f"\n  {_problem(problem, written)}" for problem in error.errors())
        subject = f"The {what} {source}".rstrip()
        raise Refused(
            f"invalid_{what}", f"{subject} is not valid:{problems}", "Correct each field."
        ) from None


def load(model: type[M], path: Path, what: str) -> M:
    return validate(model, read_json(path, what), what, path)


def _keys_in(value: object) -> Iterator[object]:
    pending = [value]
    while pending:
        if isinstance(value := pending.pop(), Mapping):
            yield from value
            pending += value.values()
        elif isinstance(value, list):
            pending += value


def _problem(problem: Any, written: set[object]) -> str:
    """pydantic's path also names each union's branch, which is nowhere in the user's file."""
    missing = problem["loc"][-1:] if problem["type"] == "missing" else ()
    path = [step for step in problem["loc"] if isinstance(step, int) or step in written or step in missing]
    field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    message = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "extra_forbidden":
        message = "unknown field"
    elif isinstance(problem["input"], str | int | float):
        message += f" (found {json.dumps(problem['input'], ensure_ascii=False)[:80]})"
    return f"{field.removeprefix('.') or 'the top level'}: {message}"
