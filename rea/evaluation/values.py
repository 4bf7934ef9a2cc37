"""The harness's own handling of JSON, so that no expected result comes from the code under test."""

import json
from typing import Any


def same(one: Any, other: Any) -> bool:
    return canonical(one) == canonical(other)


def canonical(value: Any) -> str:
    """Return text that ignores the order of keys and the spelling of numbers, but tells true from 1."""
    return json.dumps(json.loads(json.dumps(value), parse_int=float), sort_keys=True)


def at(value: Any, pointer: str) -> Any:
    for step in pointer.split("/")[1:]:
        value = value[int(step) if isinstance(value, list) else step]
    return value


def with_fields(document: bytes, fields: dict[str, Any]) -> Any:
    """Return a JSON document with the fields that these pointers name set."""
    result = json.loads(document)
    for pointer, value in fields.items():
        parent, _, name = pointer.rpartition("/")
        at(result, parent)[name] = value
    return result


def parsed(text: object) -> Any:
    """Return None for anything that is not JSON text."""
    try:
        return json.loads(text) if isinstance(text, str | bytes) else None
    except ValueError:
        return None


def final_answer(text: str) -> dict[str, Any] | None:
    """Return the last JSON object in a message that has an outcome, whatever prose or fence is round it."""
    decoder = json.JSONDecoder()
    for start in reversed([index for index, letter in enumerate(text) if letter == "{"]):
        try:
            found: dict[str, Any] = decoder.raw_decode(text, start)[0]
        except ValueError:
            continue
        if "outcome" in found:
            return found
    return None
