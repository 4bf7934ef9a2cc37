"""One attempt at one case, from a fresh workspace to its evidence."""

import hashlib
import shutil
import time
import traceback
from pathlib import Path

from rea.evaluation.artifact_host import ArtifactHost
from rea.evaluation.cases import DATA, PROJECT, Case, Json
from rea.evaluation.editing_host import EditingHost
from rea.evaluation.grading import Grader, expected_files
from rea.evaluation.host import Host, Record
from rea.evaluation.observations import observe
from rea.evaluation.product import Product
from rea.evaluation.runners import Attempt, Fault, Runner
from rea.evaluation.snapshots import as_evidence, snapshot
from rea_runner.staging import json_bytes
from rea_verifier.errors import Broken


class Trial:
    def __init__(self, case: Case, product: Product, folder: Path) -> None:
        """`folder` is new, and takes the evidence."""
        self.case, self.product, self.folder = case, product, folder
        self.record, self.workspace = Record(folder), folder / "workspace"
        self._attempt, self._seconds = Attempt(), 0.0
        self._checks: dict[str, list[str]] = {}

    async def run(self, runner: Runner, timeout_s: float) -> Json:
        """Return the result, whose verdict is `passed`, `failed`, or `none` if the set-up was at fault."""
        self.folder.mkdir(parents=True)
        self._keep("case.json", self.case.model_dump(exclude_defaults=True))
        (self.folder / "prompt.txt").write_text(self.case.full_prompt(), encoding="utf-8")
        try:
            await self._run(runner, timeout_s)
        except Exception as error:  # noqa: BLE001 - whatever breaks, the evidence and the other cases go on
            self.record.log("breakdown", traceback=traceback.format_exc())
            self.record.breakdown = self.record.breakdown or _cause(error)
        self._keep("final.json", self._attempt.answer)
        self._keep("actual.json", as_evidence(snapshot(self.workspace)))
        result = self._result()
        self._keep("result.json", result)
        return result

    async def _run(self, runner: Runner, timeout_s: float) -> None:
        await self._set_up()
        before = snapshot(self.workspace)
        self._keep("before.json", as_evidence(before))
        expected = {"expect": self.case.expect.model_dump(exclude_defaults=True)}
        self._keep("expected.json", expected | as_evidence(expected_files(self.case, before)))
        async with self.product.session(self.workspace / PROJECT, self.folder / "rea.stderr.txt") as session:
            host: Host = (
                EditingHost(self.case, session, self.record)
                if self.case.host == "editing"
                else ArtifactHost(self.case, session, self.record, self.product)
            )
            await host.start()
            started = time.monotonic()
            self._attempt = await runner.attempt(host, timeout_s)
            self._seconds = time.monotonic() - started
        grader = Grader(self.case, self.record, self.product, before, snapshot(self.workspace))
        self._checks = await grader.checks(self._attempt.answer)

    async def _set_up(self) -> None:
        shutil.copytree(DATA / "workspace", self.workspace, copy_function=shutil.copyfile)
        project = self.workspace / PROJECT
        for command in self.case.commands:
            ran = await self.product.run([word.replace("{data}", str(DATA)) for word in command], project)
            self.record.log("command", **ran._asdict())
            if ran.exit_code:
                raise Broken("set_up_failed", f"`rea {command[0]}` failed: {ran.stderr.strip()[-500:]}")
        if self.case.lost_content:
            digest = hashlib.sha256((DATA / self.case.lost_content).read_bytes()).hexdigest()
            (project / "capture/content" / digest).unlink()

    def _result(self) -> Json:
        fault = Fault("host_error", self.record.breakdown) if self.record.breakdown else self._attempt.fault
        passed = fault is None and not any(self._checks.values())
        return {
            "id": self.case.id,
            "passed": passed,
            "verdict": "passed" if passed else "failed" if fault is None or fault.is_the_agents else "none",
            "fault": fault and fault._asdict(),
            "checks": [
                {"id": name, "passed": not problems, "problems": problems}
                for name, problems in self._checks.items()
            ],
            "observations": observe(self.record, self._seconds) | self._attempt.observations,
        }

    def _keep(self, name: str, value: object) -> None:
        (self.folder / name).write_bytes(json_bytes(value))


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return str(error) or repr(error)
