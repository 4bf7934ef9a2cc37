"""Tasks written from a demonstration and a prompt, with no model."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from rea.captures.capture import Capture
from rea.derive.study import Study
from rea.derive.writing import write_task
from rea_verifier.documents import RunReader
from rea_verifier.errors import Refused
from rea_verifier.rules import validate_task
from rea_verifier.views.document import collector_paused

if TYPE_CHECKING:
    from rea.audit import Report

__all__ = ["Made", "make_task"]

_STRICT = (
    "The usual task failed its audit, so this one leaves little free, and may reject other right answers."
)


class Made(NamedTuple):
    task: dict[str, Any]
    warnings: list[str]
    audit: Report


def make_task(
    capture: Capture,
    *,
    name: str,
    prompt: str,
    seed: str | None = None,
    end: str | None = None,
    readers: Sequence[Mapping[str, Any]] = (),
    run_reader: RunReader | None = None,
) -> Made:
    """Return an audited task. A file that one of `readers` names is read through it, by `run_reader`.

    Refuses as `invalid_task`, `no_change`, `unreadable_change` or `unsound_task`.
    """
    from rea.audit.trials import audit_study  # The audit is built on this package.

    _validate(name, prompt, readers)
    reports = []
    with collector_paused():
        for exact in (False, True):
            study = Study(capture, prompt, seed, end, exact=exact, readers=readers, run_reader=run_reader)
            task, warnings = write_task(study, name)
            reports.append(audit_study(study, validate_task(task)))
            if reports[-1].ok:
                return Made(task, [_STRICT] * exact + warnings, reports[-1])
    hint = "Check that each checkpoint is what its kind says, and that the prompt gives every value to enter."
    raise Refused("unsound_task", f"No sound task follows from this capture. {reports[0].text()}", hint)


def _validate(name: str, prompt: str, readers: Sequence[Mapping[str, Any]]) -> None:
    """Refuse a bad name, prompt or reader before any work is done, by the rules for a whole task."""
    checks: list[dict[str, Any]] = [{"kind": "file_present", "file": "any"}]
    for reader in filter(lambda one: isinstance(one, dict), readers):
        is_json = reader.get("output") == "json"
        use = {"kind": "value_absent", "pointer": "/"} if is_json else {"kind": "lines_absent", "lines": [""]}
        checks.append({**use, "file": reader.get("file"), "reader": reader.get("id")})
    validate_task(
        {"name": name, "prompt": prompt, "checks": checks} | ({"readers": list(readers)} if readers else {})
    )
