"""The base of every model that users write by hand, and the one way to read such a file."""

import json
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
        problems = "".join(f"\n  {_problem(problem)}" for problem in error.errors())
        subject = f"The {what} {source}".rstrip()
        raise Refused(
            f"invalid_{what}", f"{subject} is not valid:{problems}", "Correct each field."
        ) from None


def load(model: type[M], path: Path, what: str) -> M:
    return validate(model, read_json(path, what), what, path)


def _problem(problem: Any) -> str:
    field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in problem["loc"])
    message = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "extra_forbidden":
        message = "unknown field"
    elif isinstance(problem["input"], str | int | float):
        message += f" (found {json.dumps(problem['input'], ensure_ascii=False)[:80]})"
    return f"{field.removeprefix('.') or 'the top level'}: {message}"
