"""Reading the JSON files that people write: tasks and recipes."""

import json
import os
from typing import Any, NoReturn

from rea_verifier.errors import Refused

MAX_BYTES = 64 * 2**20


def read_json(path: str | os.PathLike[str], what: str) -> Any:
    """Return the file's value. Refuses it as `unreadable_<what>` or `invalid_<what>`."""
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        message = f"The {what} {path} cannot be read: {error.strerror}."
        raise Refused(f"unreadable_{what}", message, "Check the path.") from None
    if len(data) > MAX_BYTES:
        raise Refused(f"invalid_{what}", f"The {what} {path} is larger than 64 MiB.", "Check the path.")
    try:
        return json.loads(data, object_pairs_hook=_unique, parse_constant=_no_number)
    except (ValueError, RecursionError) as error:
        message = f"The {what} {path} is not valid JSON: {error}."
        raise Refused(f"invalid_{what}", message, "Correct it, and save it as UTF-8.") from None


def _no_number(word: str) -> NoReturn:
    raise ValueError(f"{word} is not a number that JSON has")


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the field {key!r} is given twice in one object")
        found[key] = value
    return found
