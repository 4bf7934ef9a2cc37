"""The report on a bundle: its task, its witness and its audit."""

import json
from pathlib import Path
from typing import Any

from rea.draft import wording as checks
from rea.draft.summary import diff_homes
from rea.reports.formats import Case, failures
from rea.reports.pictures import data_url, picture_url
from rea.reports.wording import in_words
from rea_runner import bundle as layout
from rea_runner.bundle import Bundle
from rea_runner.homes import Home
from rea_verifier.rules import check_id


class BundleReport:
    template = "bundle.html"

    def __init__(self, path: Path) -> None:
        self.bundle = Bundle(path)
        self.task = self._stored(layout.TASK)
        self.audit = self._stored(layout.AUDIT)
        record = self._stored(layout.WITNESS)
        self.witness = record["normalized_result"] if record else None
        self.limitations = record["limitations"] if record else []

    def data(self) -> dict[str, Any]:
        manifest, task = self.bundle.manifest, self.task or {}
        return {
            "bundle": str(self.bundle.path),
            "task": manifest.task,
            "app": manifest.environment,
            "task_digest": manifest.task_digest,
            "image": manifest.image,
            "prompt": task.get("prompt"),
            "checks": [
                {"id": check_id(check, position), "says": checks.in_words(check)}
                for position, check in enumerate(task.get("checks", ()))
            ],
            "witness": self.witness,
            "limitations": self.limitations,
            "audit": self.audit,
        }

    def rows(self) -> list[dict[str, Any]]:
        return [
            {"part": case.suite, "name": case.name, "problem": case.problem, "message": case.message}
            for case in self.cases()
        ]

    def cases(self) -> list[Case]:
        witness, audit = f"{self.bundle.name}.witness", f"{self.bundle.name}.audit"
        cases = [_stage_case(witness, stage) for stage in self.witness["stages"]] if self.witness else []
        cases = cases or [Case(witness, "witness", "skipped", "The bundle has not been witnessed.")]
        if self.audit is None or self.audit["skipped"]:
            return [*cases, Case(audit, "audit", "skipped", "The task has not been audited.")]
        found = "\n".join(finding["message"] for finding in self.audit["findings"])
        return [*cases, Case(audit, "audit", None if self.audit["ok"] else "failure", found)]

    def page(self) -> dict[str, Any]:
        stages = self.witness["stages"] if self.witness else []
        shots = {stage["name"]: stage["screenshot"] for stage in stages if stage["screenshot"]}
        homes = (Home.from_tar(archive).files for archive in (self.bundle.seed, self.bundle.read(layout.END)))
        return self.data() | {
            "pictures": {name: picture_url(self._seen(file)) for name, file in shots.items()},
            "recording": self.witness and data_url(self._seen(self.witness["recording"]), "video/webm"),
            "solution": [in_words(action) for action in self.bundle.solution.reference],
            "changes": diff_homes(*homes),
        }

    def _seen(self, file: str) -> bytes:
        return self.bundle.read(f"{layout.WITNESS.rpartition('/')[0]}/{file}")

    def _stored(self, name: str) -> Any:
        return json.loads(self.bundle.read(name)) if name in self.bundle.manifest.files else None


def _stage_case(suite: str, stage: dict[str, Any]) -> Case:
    case = Case(suite, stage["name"], message=stage["outcome"], seconds=stage["seconds"])
    if stage["held"] is False:
        message = f"It must {stage['must']}, and {stage['outcome']}.\n{failures(stage['results'])}"
        return case._replace(problem="failure", message=message)
    return case._replace(problem=None if stage["held"] else "skipped")
