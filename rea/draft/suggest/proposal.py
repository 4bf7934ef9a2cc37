"""What the draft proposes for one file, and the test that each check must pass to be proposed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from rea.captures.stored import Origin
from rea.draft import signs
from rea.draft.diff.pairing import fingerprint
from rea.draft.files import FileChange
from rea.draft.suggest.checks import LONGEST_TEXT, Check
from rea.validation import local_problems
from rea_verifier.grading import evaluate
from rea_verifier.rules import check_problems

Note = dict[str, Any]

MOST_GUARDS = 4
_MOST_TRIES = 150


@dataclass
class Proposal:
    checks: list[Check] = field(default_factory=list)
    counts: list[Check] = field(default_factory=list)
    """Checks that come last, and that a full draft gives up last."""
    guards: list[Check] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    only_noise: bool = False


class Trial:
    """Runs checks on both ends of a file, with the evaluator that will grade the task."""

    def __init__(self, file: FileChange, origin: Origin) -> None:
        self._file = file
        self._origin = origin
        self._seen: set[str] = set()
        self._rejected = 0

    @property
    def exhausted(self) -> bool:
        return self._rejected >= _MOST_TRIES

    def suggestion(self, check: Check) -> Check | None:
        """Return the check with its file, if it is new, passes at the end and fails at the seed."""
        return self._tried(check, passes_on_seed=False)

    def suggestions(self, checks: Iterable[Check]) -> Iterator[Check]:
        return (found for check in checks if (found := self.suggestion(check)))

    def guards(self, checks: Iterable[Check]) -> Iterator[Check]:
        """Yield those that pass at both ends."""
        return (found for check in checks if (found := self._tried(check, passes_on_seed=True)))

    def _tried(self, bare: Check, *, passes_on_seed: bool) -> Check | None:
        check = {"kind": bare["kind"], "file": self._file.path, **bare}
        written = fingerprint(check)
        if written in self._seen:
            return None
        self._seen.add(written)
        if self._is_allowed(check):
            before, after = self._file.documents
            if evaluate(check, after).result:
                seed = evaluate(check, before)
                if seed.result if passes_on_seed else seed.failed:
                    return check
        self._rejected += 1
        return None

    def _is_allowed(self, check: Check) -> bool:
        value = check.get("value")
        if isinstance(value, str) and (signs.is_time(value) or len(value) > LONGEST_TEXT):
            return False
        if "pointer" in check and self._file.was_text:
            return False
        return not check_problems(check) and not any(local_problems(check, self._origin))


def note(code: str, message: str, **details: Any) -> Note:
    return {"code": code, "message": message, **details}
