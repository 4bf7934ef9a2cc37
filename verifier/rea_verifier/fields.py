"""Rules for the fields of a task file. A rule returns what is wrong with a value, or None."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rea_verifier.files import is_home_path
from rea_verifier.outcomes import show

Rule = Callable[[Any], str | None]


def rule(test: Callable[[Any], object], demand: str) -> Rule:
    return lambda value: None if test(value) else f"must be {demand}"


def is_finite(value: Any) -> bool:
    return type(value) is int or (type(value) is float and math.isfinite(value))


def is_whole(value: Any) -> bool:
    return is_finite(value) and value == int(value)


def is_json(value: Any) -> bool:
    pending = [value]
    while pending:
        one = pending.pop()
        if isinstance(one, dict | list):
            pending += one.values() if isinstance(one, dict) else one
        elif not (one is None or isinstance(one, str | bool) or is_finite(one)):
            return False
    return True


def whole_number(low: int, high: int) -> Rule:
    return rule(lambda v: is_whole(v) and low <= v <= high, f"a whole number from {low:,} to {high:,}")


def number(low: float, high: float) -> Rule:
    return rule(lambda v: is_finite(v) and low <= v <= high, f"a number from {low:,} to {high:,}")


def list_of(low: int, high: int, what: str) -> Rule:
    return rule(lambda v: isinstance(v, list) and low <= len(v) <= high, f"a list of {low} to {high} {what}")


def one_of(*words: str) -> Rule:
    return rule(lambda v: v in words, " or ".join(map(show, words)))


def _is_path(value: Any) -> bool:
    return isinstance(value, str) and is_home_path(value) and not re.search("[\ud800-\udfff]", value)


STRING = rule(lambda v: isinstance(v, str), "a string")
NOT_EMPTY = rule(lambda v: isinstance(v, str) and v, "a string that is not empty")
NOT_BLANK = rule(lambda v: isinstance(v, str) and v.strip(), "a string that is not blank")
STRINGS = rule(
    lambda v: isinstance(v, list) and v and all(isinstance(one, str) for one in v),
    "a list of one or more strings",
)
BOOLEAN = rule(lambda v: isinstance(v, bool), "true or false")
OBJECT = rule(lambda v: isinstance(v, dict), "an object")
JSON = rule(is_json, "a JSON value, with no NaN or Infinity")
COUNT = rule(lambda v: is_whole(v) and v >= 0, "a whole number, 0 or more")
NAME = rule(
    lambda v: isinstance(v, str) and re.fullmatch("[a-z0-9][a-z0-9-]{0,62}", v),
    "1 to 63 lowercase letters, digits and hyphens, not starting with a hyphen",
)
PATH = rule(_is_path, "a path under the home such as Documents/list.txt, with no leading /, . or ..")


def field_problems(
    given: Mapping[str, Any], required: Mapping[str, Rule], optional: Mapping[str, Rule]
) -> Iterator[str]:
    known = {**required, **optional}
    yield from (f"{name} is missing" for name in required if name not in given)
    for name, value in given.items():
        if name not in known:
            yield f"{show(name)} is an unknown field; the fields are {', '.join(known)}"
        elif problem := known[name](value):
            yield f"{name} {problem} (found {show(value)})"


def exactly_one(given: Mapping[str, Any], *names: str) -> Iterator[str]:
    if sum(name in given for name in names) != 1:
        yield f"give exactly one of {', '.join(names[:-1])} and {names[-1]}"
