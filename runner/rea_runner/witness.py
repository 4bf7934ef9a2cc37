"""The witness: evidence from a real computer that a bundle's grader tells right from wrong."""

import os
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from rea_runner import bundle as layout
from rea_runner import judge
from rea_runner.actions import ActionJson
from rea_runner.aliases import Progress
from rea_runner.bundle import Bundle, Listed
from rea_runner.computer import Computer
from rea_runner.evidence import evidence
from rea_runner.relay import relayed, run_verifier
from rea_runner.staging import json_bytes, require_unused, staged_folder, workroom, write_file, write_files
from rea_verifier.grading import as_line

Results = list[dict[str, Any]]

FOLDER = "witness"


@dataclass(frozen=True)
class Stage:
    name: str
    must: str
    held: bool | None
    """Whether the stage did what it must. None if it was not run."""
    outcome: str
    results: Results = field(default_factory=list)
    screenshot: str | None = None
    seconds: float = 0

    def __str__(self) -> str:
        mark = {True: "ok", False: "FAILED", None: "not run"}[self.held]
        return f"{self.name:14}{mark:9}{self.outcome}"


@dataclass(frozen=True)
class Witnessed:
    stages: list[Stage]
    record: dict[str, Any]
    """What `witness.json` holds."""
    folder: Path

    @property
    def passed(self) -> bool:
        return _all_held(self.stages)

    def text(self) -> str:
        lines = []
        for stage in self.stages:
            lines.append(f"  {stage}")
            if stage.held is False:
                lines.append(f"    It must {stage.must}.")
                lines += [f"    {as_line(result)}" for result in stage.results]
        return "\n".join(lines)


def witness(
    bundle: str | os.PathLike[str],
    *,
    output: str | os.PathLike[str] | None = None,
    progress: Progress = lambda _: None,
) -> Witnessed:
    """Run every stage in a fresh computer, and write the record to `output` or the bundle's `witness/`.

    A stage that does not hold is recorded. A broken computer or verifier raises Broken and records nothing.
    """
    opened = Bundle(bundle)
    opened.verify()
    if output is not None:
        require_unused(Path(output))
    environment = judge.verifier_environment(opened.task, progress)
    with Computer(opened, progress=progress) as computer, relayed(computer) as url:
        run = _Run(opened, computer, url, environment)
        computer.start_recording()
        stages = []
        for stage in run.stages():
            progress(f"Witness: {stage}")
            stages.append(stage)
        run.files["recording.webm"] = computer.stop_recording()
    record = _record(opened, stages, run.log)
    run.files["witness.json"] = json_bytes(record)
    if output is None:
        _store_in_bundle(opened.path, run.files)
        return Witnessed(stages, record, opened.path / FOLDER)
    with staged_folder(Path(output)) as folder:
        write_files(folder, run.files)
    return Witnessed(stages, record, Path(output))


class _Run:
    def __init__(self, bundle: Bundle, computer: Computer, url: str, environment: Mapping[str, str]) -> None:
        self.bundle, self.computer, self.url = bundle, computer, url
        self.files: dict[str, bytes] = {}
        self.log: list[dict[str, Any]] = []
        self._environment = environment
        self._verifier = bundle.read(bundle.verifier_path)
        self._digests: set[str] = set()
        self._since = time.monotonic()

    def stages(self) -> Iterator[Stage]:
        solution = self.bundle.solution
        seed = self._grade()
        yield self._stage("seed", "fail, decided", _decided_failure(seed), seed)
        if solution.reference:
            yield self._right_answer("after_edit", solution.reference)
        else:
            self.computer.load_settings(self.bundle.settings, self.bundle.read(layout.END))
            yield self._right_answer("after_edit", [])
            self.computer.load(self.bundle)
        for name, actions in _numbered("alternative", solution.alternatives):
            self.computer.reset()
            yield self._right_answer(name, actions)
        for name, actions in _numbered("near_miss", solution.near_misses):
            self.computer.reset()
            yield self._near_miss(name, actions)
        if not solution.near_misses:
            yield Stage("near_miss", "fail, decided", None, "the recipe has no near miss")
        self.computer.reset()
        again = self._grade()
        same = _outcomes(again) == _outcomes(seed)
        remark = ", as on the seed" if same else ", unlike the seed"
        yield self._stage("after_reset", "give each check its result on the seed", same, again, remark)

    def _right_answer(self, name: str, actions: list[ActionJson]) -> Stage:
        self._act(name, actions)
        results = self._grade()
        return self._stage(name, "pass", all(result["result"] is True for result in results), results)

    def _near_miss(self, name: str, actions: list[ActionJson]) -> Stage:
        before = self._state()
        self._act(name, actions)
        results = self._grade()
        differs = self._state() != before
        caught = differs and _decided_failure(results)
        remark = "" if differs else ", but it left the seed as it was"
        return self._stage(name, "change what is graded, and fail, decided", caught, results, remark)

    def _act(self, stage: str, actions: list[ActionJson]) -> None:
        self.computer.replay(actions)
        self.log += [{"stage": stage, **action} for action in actions]

    def _grade(self) -> Results:
        return run_verifier(self._verifier, self.url, self._environment)

    def _state(self) -> object:
        """Return what a near miss has to change: the screen for a screen task, or else a file."""
        checks = self.bundle.task["checks"]
        named = {path for check in checks for path in [check.get("file"), *check.get("files", ())] if path}
        if not named:
            return self.computer.screenshot()
        snapshot = self.computer.snapshot(self._digests)
        self._digests |= snapshot.contents.keys()
        folders = tuple(f"{path}/" for path in named)
        return {
            path: file.sha256
            for path, file in snapshot.files.items()
            if path.removesuffix("-wal") in named or path.startswith(folders) or "/." not in f"/{path}"
        }

    def _stage(self, name: str, must: str, did: bool, results: Results, remark: str = "") -> Stage:
        self.files[f"{name}.png"] = self.computer.screenshot().png()
        started, self._since = self._since, time.monotonic()
        outcome = _in_words(results) + remark
        return Stage(name, must, did, outcome, results, f"{name}.png", round(self._since - started, 2))


def _numbered(name: str, routes: list[list[ActionJson]]) -> Iterator[tuple[str, list[ActionJson]]]:
    return ((name if n == 1 else f"{name}_{n}", route) for n, route in enumerate(routes, 1))


def _decided_failure(results: Results) -> bool:
    return any(result["result"] is not True and not result["undecided"] for result in results)


def _outcomes(results: Results) -> list[tuple[str, bool, bool]]:
    return [(result["id"], result["result"], result["undecided"]) for result in results]


def _in_words(results: Results) -> str:
    failed = sum(result["result"] is not True for result in results)
    if not failed:
        return f"passes all {len(results)} check(s)"
    return f"fails {failed} of {len(results)} check(s)" + ("" if _decided_failure(results) else ", undecided")


def _all_held(stages: list[Stage]) -> bool:
    return all(stage.held is not False for stage in stages)


def _record(bundle: Bundle, stages: list[Stage], log: list[dict[str, Any]]) -> dict[str, Any]:
    limitations = []
    if not bundle.solution.reference:
        limitations.append(
            "The bundle has no reference solution, so the app was started on the captured end state."
        )
    if not bundle.solution.near_misses:
        limitations.append("The near_miss stage was not run, because the recipe has no near miss.")
    result = {
        "verdict": "passed" if _all_held(stages) else "failed",
        "task_digest": bundle.manifest.task_digest,
        "stages": [asdict(stage) for stage in stages],
        "actions": log,
        "recording": "recording.webm",
    }
    parameters = {"task": bundle.name, "image": bundle.manifest.image}
    return evidence(
        "witness_desktop_application_task", "rea.desktop-build-witness", parameters, result, limitations
    )


def _store_in_bundle(path: Path, files: Mapping[str, bytes]) -> None:
    """Replace the record by renames alone, in an order that keeps the manifest true at every moment."""
    with workroom(path / layout.MANIFEST) as room:
        manifest = Bundle(path).manifest
        others = {name: file for name, file in manifest.files.items() if not name.startswith(f"{FOLDER}/")}
        record = {f"{FOLDER}/{name}": data for name, data in files.items()}

        def listing(listed: Mapping[str, Listed]) -> bytes:
            return json_bytes(manifest.model_copy(update={"files": dict(sorted(listed.items()))}).to_json())

        write_files(room, record)
        write_file(room / "without", listing(others))
        write_file(room / "with", listing(others | {name: Listed.of(data) for name, data in record.items()}))
        (room / "without").replace(path / layout.MANIFEST)
        with suppress(FileNotFoundError):
            (path / FOLDER).rename(room / "earlier")
        (room / FOLDER).rename(path / FOLDER)
        (room / "with").replace(path / layout.MANIFEST)
