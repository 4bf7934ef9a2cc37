"""What export demands of a valid task: that it fits its capture and tells the ends apart."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any

from rea.captures.stored import Origin
from rea.draft import PLACEHOLDER_PROMPT
from rea_runner.app import HOME, HOST, USER
from rea_verifier.checks import SCREEN_JUDGE, kind_named
from rea_verifier.documents import Documents, Json, RunReader
from rea_verifier.errors import Refused
from rea_verifier.files import within
from rea_verifier.grading import evaluate
from rea_verifier.outcomes import Undecided
from rea_verifier.pointers import split_pointer
from rea_verifier.rules import validate_task, with_ids
from rea_verifier.values import strings_in

_NOT_VALUES = ("id", "kind", "file", "files", "reader", "table", "text_attribute")


def validate_export(
    task: Json,
    seed: Mapping[str, bytes],
    end: Mapping[str, bytes],
    owned_paths: Collection[str],
    origin: Origin,
    *,
    run_reader: RunReader | None = None,
) -> list[str]:
    """Return the ids of the checks that fail, decided, on the seed; or refuse the task with every problem.

    `seed` is the home as the bundle ships it. Screen checks are not evaluated, and none is returned.
    """
    validate_task(task)
    checks = [check for check in with_ids(task) if check["kind"] != SCREEN_JUDGE]
    ends = {"seed": Documents(task, seed, run_reader), "end": Documents(task, end, run_reader)}
    problems = [
        f"check {check['id']}: {problem}"
        for check in checks
        for problem in (
            *_unowned(check, owned_paths),
            *_into_text(check, ends),
            *local_problems(check, origin),
        )
    ]
    if task["prompt"].strip() == PLACEHOLDER_PROMPT:
        problems.insert(0, "prompt is still the draft's placeholder")
    if problems:
        raise _refusal("invalid_task", "The task does not fit the capture", problems, "Correct each line.")
    return _failing_on_seed(checks, ends) if checks else []


def _failing_on_seed(checks: list[dict[str, Any]], ends: Mapping[str, Documents]) -> list[str]:
    on_seed, on_end = ([evaluate(check, ends[name]) for check in checks] for name in ("seed", "end"))
    if wrong := [f"check {one.id}: {one.description}" for one in on_end if not one.result]:
        hint = "Correct the checks, or name the right end checkpoint."
        raise _refusal("task_fails_on_end", "The task does not pass on the end state", wrong, hint)
    if failing := [one.id for one in on_seed if one.failed]:
        return failing
    hint = "Add a check of what the user changed."
    if doubts := [f"check {one.id}: {one.description}" for one in on_seed if one.undecided]:
        raise _refusal("task_undecided_on_seed", "No check fails on what the seed shows", doubts, hint)
    raise Refused("task_passes_on_seed", "Every check passes on the seed, so doing nothing would pass.", hint)


def _refusal(code: str, subject: str, problems: list[str], hint: str) -> Refused:
    return Refused(code, subject + ":" + "".join(f"\n  {problem}" for problem in problems), hint)


def _unowned(check: Json, owned_paths: Collection[str]) -> Iterator[str]:
    for path in kind_named(check["kind"]).paths(check):
        if not within(path, owned_paths):
            yield f"{path} is outside the owned paths ({', '.join(sorted(owned_paths)) or 'there are none'})"


def _into_text(check: Json, ends: Mapping[str, Documents]) -> Iterator[str]:
    if "pointer" not in check or "reader" in check:
        return
    for name, documents in ends.items():
        with suppress(Undecided):
            if (document := documents.of(check)) and document.format == "text":
                yield f"{check['file']} is plain text at the {name}, which no pointer reads; use a line check"


def local_problems(check: Json, origin: Origin) -> Iterator[str]:
    """Name the fields that hold the capture's home, host or user, which export takes out of the seed."""
    patterns = {}
    if origin.home not in (HOME, ""):
        patterns[f"the captured home, {origin.home}"] = rf"{re.escape(origin.home)}(?![\w-])"
    if origin.host not in (HOST, ""):
        patterns[f"the capture's host, {origin.host}"] = rf"(?<![\w-]){re.escape(origin.host)}(?![\w-])"
    elif origin.user != USER:
        login = f"{origin.user}@{origin.host}"
        patterns[f"the capture's user, {login}"] = rf"(?<![\w-]){re.escape(login)}(?![\w-])"
    fields = {name: value for name, value in check.items() if name not in _NOT_VALUES}
    if "pointer" in fields:
        fields["pointer"] = split_pointer(fields["pointer"])
    for name, value in fields.items():
        for what, pattern in patterns.items():
            if any(re.search(pattern, text) for text in strings_in(value)):
                yield f"{name} names {what}, which a computer will not have"
