"""What an audit found."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Finding:
    fault: Literal["false_accept", "false_reject"]
    kind: str
    """What sort of answer was misjudged, such as `value_off` or `new_ids`."""
    file: str
    answer: str
    """The answer, in words."""
    advice: str
    checks: tuple[str, ...] = ()
    """The ids of the checks that rejected a right answer."""

    def __str__(self) -> str:
        verdict = "Passes a wrong answer" if self.fault == "false_accept" else "Rejects a right answer"
        return f"{verdict}: {self.file}{': ' * bool(self.file)}{self.answer}. {self.advice}"


@dataclass(frozen=True)
class Report:
    wrong_tried: int
    right_tried: int
    findings: tuple[Finding, ...]
    skipped: str = ""
    """Why nothing could be tried."""

    @property
    def ok(self) -> bool:
        return not self.findings

    def text(self) -> str:
        if self.skipped:
            return f"Not audited: {self.skipped}."
        tried = f"{self.wrong_tried} wrong and {self.right_tried} right answers"
        if self.ok:
            return f"The audit passed: {tried}, each judged rightly."
        return "\n".join(
            [
                f"The audit failed: {len(self.findings)} of {tried} were misjudged.",
                *(f"- {one}" for one in self.findings),
            ]
        )

    def to_json(self) -> dict[str, Any]:
        findings = [{**vars(one), "checks": list(one.checks), "message": str(one)} for one in self.findings]
        counts = {"wrong_tried": self.wrong_tried, "right_tried": self.right_tried}
        return {"ok": self.ok, **counts, "findings": findings, "skipped": self.skipped or None}
