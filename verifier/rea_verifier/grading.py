"""The evaluator: a valid task and a home's files give a verdict."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from rea_verifier.checks import SCREEN_JUDGE, kind_named
from rea_verifier.documents import Documents, Json, RunReader
from rea_verifier.errors import Broken
from rea_verifier.files import SIDE_FILES, Files, Unreadable
from rea_verifier.outcomes import Failed, Undecided
from rea_verifier.rules import with_ids
from rea_verifier.views.document import collector_paused


class Result(NamedTuple):
    id: str
    result: bool
    undecided: bool
    description: str
    details: Json = {}  # noqa: RUF012 - never changed in place
    """More fields for the result's JSON, such as `settled` or a judge's votes."""

    @property
    def failed(self) -> bool:
        """A decided failure."""
        return not self.result and not self.undecided

    def to_json(self) -> dict[str, Any]:
        fields = self._asdict()
        details = fields.pop("details")
        return {**fields, **details}


class Verdict(NamedTuple):
    results: list[Result]

    @property
    def passed(self) -> bool:
        return all(result.result for result in self.results)

    @property
    def failed(self) -> list[Result]:
        """The decided failures."""
        return [result for result in self.results if result.failed]

    def to_json(self) -> dict[str, Any]:
        return {"passed": self.passed, "results": [result.to_json() for result in self.results]}


Judge = Callable[[Sequence[Json]], list[Result]]
"""Answers a task's screen checks, each of which has its `id`. May raise `Broken`."""


def grade(
    task: Json,
    files: Files | Mapping[str, bytes],
    *,
    run_reader: RunReader | None = None,
    judge: Judge | None = None,
) -> Verdict:
    """Grade files against a task that `validate_task` accepts. Raises `Broken` if a reader or judge fails."""
    checks = with_ids(task)
    if any(check["kind"] == SCREEN_JUDGE for check in checks):
        if judge is None:
            message = "The task's checks are about the screen, and there is no screen and judge here."
            raise Broken("no_judge", message, "Grade it in a computer.")
        return Verdict(judge(checks))
    with collector_paused():
        documents = Documents(task, files, run_reader)
        # An archive keeps one large entry parsed at a time, so the checks of each are run together.
        by_pointer = sorted(enumerate(checks), key=lambda one: one[1].get("pointer", ""))
        results = {at: evaluate(check, documents) for at, check in by_pointer}
        del documents  # Freed before the collector resumes, or it would search every view.
    return Verdict([results[at] for at in range(len(checks))])


def as_line(result: Json) -> str:
    """Return a result's JSON as a line for the terminal."""
    word = "passed" if result["result"] else "undecided" if result["undecided"] else "FAILED"
    return f"{word:10}{result['id']}  {result['description']}"


def paths_read(task: Json) -> list[str]:
    """Return the files and folders that a task's checks may read."""
    checks = [check for check in task["checks"] if check["kind"] != SCREEN_JUDGE]
    named = {path for check in checks for path in kind_named(check["kind"]).paths(check)}
    return sorted(named | {path + suffix for path in named for suffix in SIDE_FILES})


def evaluate(check: Json, documents: Documents) -> Result:
    """Return the result of one valid file check."""
    passed = undecided = False
    try:
        passed, description = True, kind_named(check["kind"]).evaluate(check, documents)
    except Failed as failure:
        description = str(failure)
    except Undecided as doubt:
        undecided, description = True, str(doubt)
    except Unreadable as fault:
        undecided, description = True, f"it is {fault}"
    except MemoryError:
        undecided, description = True, "the view is too large for the memory at hand"
    subject = " ".join(check[key] for key in ("file", "pointer") if isinstance(check.get(key), str)).strip()
    text = f"{subject}: {description}" if subject else description
    return Result(check.get("id", ""), passed, undecided, text.encode(errors="backslashreplace").decode())
