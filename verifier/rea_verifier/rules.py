"""What makes a task file valid. Every command and the task's model apply these rules, and no others."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from rea_verifier import fields
from rea_verifier.checks import KINDS, SCREEN_JUDGE, kind_named
from rea_verifier.content import shapes
from rea_verifier.documents import Json
from rea_verifier.errors import Refused
from rea_verifier.fields import Rule, field_problems, rule
from rea_verifier.limits import DEFAULT_LIMITS
from rea_verifier.outcomes import show

MAX_CHECKS = 32
MAX_READERS = 8
MAX_QUESTION = 2000
MAX_QUIET_S = 600
MAX_AGENT_TIMEOUT_S = 7 * 24 * 3600
MAX_READER_TIMEOUT_S = 300
FILE_PLACEHOLDER = "{file}"

_TASK = {"name": fields.NAME, "prompt": fields.NOT_BLANK, "checks": fields.list_of(1, MAX_CHECKS, "checks")}
_TASK_OPTIONS = {
    "readers": fields.list_of(1, MAX_READERS, "readers"),
    "view_policy": fields.OBJECT,
    "content": shapes.RULES,
    "quiet_s": fields.number(0, MAX_QUIET_S),
    "agent_timeout_s": fields.whole_number(1, MAX_AGENT_TIMEOUT_S),
    "$schema": fields.STRING,
}
_POLICY = {name: fields.whole_number(1, most) for name, most in DEFAULT_LIMITS._asdict().items()}
_READER = {
    "id": rule(
        lambda v: isinstance(v, str) and re.fullmatch("[a-z0-9-]+", v),
        "lowercase letters, digits and hyphens",
    ),
    "file": fields.PATH,
    "argv": rule(
        lambda v: not fields.STRINGS(v) and v[0] and "\0" not in "".join(v),
        "a list of strings, the first a command, with no NUL",
    ),
    "output": fields.one_of("json", "lines"),
}
_READER_OPTIONS = {
    "stdin": fields.STRING,
    "display": fields.BOOLEAN,
    "timeout_s": fields.number(1, MAX_READER_TIMEOUT_S),
}
_QUESTION = rule(
    lambda v: isinstance(v, str) and v.strip() and len(v) <= MAX_QUESTION,
    f"a yes-or-no question of 1 to {MAX_QUESTION:,} characters",
)


def validate_task(task: Any, source: object = "") -> dict[str, Any]:
    """Return the task, or refuse it as `invalid_task` with every problem. `source` says where it is from."""
    if problems := task_problems(task):
        subject = f"The task {source}".rstrip()
        message = f"{subject} is not valid:" + "".join(f"\n  {problem}" for problem in problems)
        raise Refused("invalid_task", message, "Correct each line. `rea schema task` prints the fields.")
    valid: dict[str, Any] = task
    return valid


def check_id(check: Any, position: int) -> str:
    """Return a check's id: its own, or `check-1` for position 0."""
    given = check.get("id") if isinstance(check, dict) else None
    return given if isinstance(given, str) and given else f"check-{position + 1}"


def with_ids(task: Json) -> list[dict[str, Any]]:
    """Return a task's checks, each with its id."""
    return [{**check, "id": check_id(check, position)} for position, check in enumerate(task["checks"])]


def task_problems(task: Any) -> list[str]:
    if not isinstance(task, dict):
        return [f"a task must be an object (found {show(task)})"]
    problems = list(field_problems(task, _TASK, _TASK_OPTIONS))
    if task.get("name") == "smoke":
        problems.append('name must not be "smoke", which every bundle keeps for its own task')
    if isinstance(task.get("view_policy"), dict):
        problems += [f"view_policy: {one}" for one in field_problems(task["view_policy"], {}, _POLICY)]
    checks, readers = _listed(task, "checks"), _listed(task, "readers")
    for position, check in enumerate(checks):
        problems += [f"check {check_id(check, position)}: {one}" for one in check_problems(check)]
        problems += [f"check {check_id(check, position)}: {one}" for one in _reading_problems(check, readers)]
    users = [*checks, *(task["content"].values() if isinstance(task.get("content"), dict) else ())]
    for position, reader in enumerate(readers):
        name = reader.get("id", position + 1) if isinstance(reader, dict) else position + 1
        problems += [f"reader {name}: {one}" for one in _reader_problems(reader, users)]
    problems += _repeats("check", [check_id(check, position) for position, check in enumerate(checks)])
    problems += _repeats("reader", [one for one in _each(readers, "id") if isinstance(one, str)])
    kinds = _each(checks, "kind")
    if SCREEN_JUDGE in kinds and (readers or kinds.count(SCREEN_JUDGE) < len(checks)):
        problems.append("a task with a screen_judge check takes no other kind of check, and no readers")
    return problems or list(shapes.content_problems(task))


def check_problems(check: Any) -> list[str]:
    """Return what is wrong with one check, taken alone."""
    if not isinstance(check, dict):
        return [f"must be an object (found {show(check)})"]
    name = check.get("kind")
    common: dict[str, Rule] = {"kind": fields.STRING, "id": fields.NOT_BLANK}
    if name == SCREEN_JUDGE:
        return list(field_problems(check, {"question": _QUESTION}, common))
    if not isinstance(name, str) or name not in KINDS:
        return [f"kind must be one of {', '.join([*KINDS, SCREEN_JUDGE])} (found {show(name)})"]
    kind = kind_named(name)
    optional = {**kind.optional, **common, "reader": fields.STRING}
    known = {key: value for key, value in check.items() if key in kind.required or key in optional}
    sound = not any(field_problems(known, kind.required, optional))
    return [*field_problems(check, kind.required, optional), *(kind.problems(check) if sound else ())]


def _listed(task: Json, key: str) -> list[Any]:
    value = task.get(key)
    return value if isinstance(value, list) else []


def _each(objects: list[Any], key: str) -> list[Any]:
    return [one.get(key) for one in objects if isinstance(one, dict)]


def _repeats(what: str, ids: list[str]) -> Iterator[str]:
    return (f"{what} {one}: {count} {what}s have this id" for one, count in Counter(ids).items() if count > 1)


def _reading_problems(check: Any, readers: list[Any]) -> Iterator[str]:
    if not isinstance(check, dict) or not isinstance(check.get("reader"), str):
        return
    named: list[Json] = [one for one in readers if isinstance(one, dict) and one.get("id") == check["reader"]]
    if not named:
        yield f"the task has no reader {show(check['reader'])}"
        return
    file, output, kind = named[0].get("file"), named[0].get("output"), check.get("kind")
    if check.get("file") != file:
        yield f"file must be its reader's file, {show(file)}"
    if isinstance(kind, str) and kind in KINDS and kind_named(kind).reader_output != output:
        yield f"{kind} cannot read a reader whose output is {show(output)}"


def _reader_problems(reader: Any, users: list[Any]) -> list[str]:
    if not isinstance(reader, dict):
        return [f"must be an object (found {show(reader)})"]
    problems = list(field_problems(reader, _READER, _READER_OPTIONS))
    if not problems and not any(
        FILE_PLACEHOLDER in one for one in [*reader["argv"], reader.get("stdin", "")]
    ):
        problems.append(f"argv or stdin must hold {FILE_PLACEHOLDER}")
    if "id" in reader and reader["id"] not in _each(users, "reader"):
        problems.append("no check uses it")
    return problems
