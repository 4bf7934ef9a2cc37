"""The main job: a recipe becomes a witnessed bundle."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rea.audit import Report, audit
from rea.bundling.export import export
from rea.captures.capture import Capture
from rea.captures.replay import NothingChanged, Plan
from rea.derive import make_task
from rea.reading import readers_of
from rea.recipe import Recipe, Request, find_recipe, load_recipe
from rea_runner import images, judge
from rea_runner.aliases import PathLike, Progress
from rea_runner.bundle import Bundle
from rea_runner.computer import NoWindow
from rea_runner.staging import json_bytes, publish, require_unused, workroom, write_files
from rea_runner.witness import Witnessed, witness
from rea_verifier.errors import Broken, ReaError, Refused
from rea_verifier.live import is_screen_task
from rea_verifier.rules import validate_task


@dataclass(frozen=True)
class Built:
    bundle: Bundle | None
    """None if the witness failed: then nothing is at the destination."""
    task: dict[str, Any]
    witness: Witnessed
    warnings: list[str]
    seconds: dict[str, float]
    """By stage."""
    kept: Path | None
    """After a failed witness, the folder with the capture, the task and the screenshots."""

    @property
    def passed(self) -> bool:
        return self.witness.passed

    def to_json(self) -> dict[str, Any]:
        return {
            "passed": self.passed,
            "bundle": str(self.bundle.path) if self.bundle else None,
            "kept": str(self.kept) if self.kept else None,
            "task": self.task["name"],
            "warnings": self.warnings,
            "seconds": self.seconds,
            "witness": self.witness.record,
        }


def build(
    recipe: PathLike,
    destination: PathLike,
    *,
    keep_capture: PathLike | None = None,
    progress: Progress = lambda _: None,
) -> Built:
    """Capture a recipe file, make its task, export it and witness it.

    Only a bundle that passed its witness reaches `destination`. After a failure in any stage,
    what was made is kept in a folder beside it, which the error's hint or `Built.kept` names.
    """
    path = find_recipe(Path(recipe))
    loaded = load_recipe(path)
    return build_recipe(
        loaded, loaded.home_folder(path), destination, keep_capture=keep_capture, progress=progress
    )


def build_recipe(
    recipe: Recipe,
    home: Path | None,
    destination: PathLike,
    *,
    keep_capture: PathLike | None = None,
    progress: Progress = lambda _: None,
) -> Built:
    """As `build`, for a recipe that is already loaded and the folder of its home."""
    request = checked_request(recipe)
    plan = Plan(recipe, home)
    if request.checks and is_screen_task(request.to_json()):
        judge.endpoint(progress)  # Fails now, rather than at the witness, if there is none.
    for path in filter(None, (destination, keep_capture)):
        require_unused(Path(path))
    if keep_capture and Path(keep_capture).resolve().is_relative_to(Path(destination).resolve()):
        message = f"The capture cannot be kept in {keep_capture}, which would be part of the bundle."
        raise Refused("bad_destination", message, "Keep it beside the bundle.")
    with workroom(Path(destination)) as work:
        job = _Job(work, Path(destination), progress)
        try:
            return job.run(plan, request, Path(keep_capture or work / "capture"))
        except ReaError as error:
            raise job.explained(error) from error


def checked_request(recipe: Recipe) -> Request:
    """Return the recipe's task, refusing one that is missing or not valid."""
    if recipe.task is None:
        raise Refused(
            "invalid_recipe", "The recipe has no `task`.", "Give it a task with a name and a prompt."
        )
    stand_in = {"checks": [{"kind": "file_present", "file": "any"}], "readers": None}
    given = recipe.task.to_json() if recipe.task.checks is not None else recipe.task.to_json() | stand_in
    validate_task({key: value for key, value in given.items() if value is not None}, "in the recipe")
    return recipe.task


class _Job:
    def __init__(self, work: Path, destination: Path, progress: Progress) -> None:
        self.work, self.destination, self.progress = work, destination, progress
        self.seconds: dict[str, float] = {}
        self.stage = ""
        self.capture: Capture | None = None

    def run(self, plan: Plan, request: Request, capture_path: Path) -> Built:
        with self._stage("image"):
            images.ensure(plan.recipe.app, self.progress)
        with self._stage("capture"):
            self.capture = plan.replay(capture_path, another_date=True, progress=self.progress)
        with self._stage("make-task"):
            task, report, warnings = _task_for(self.capture, request)
            write_files(self.work, {"task.json": json_bytes(task)})
        with self._stage("export"):
            exported = export(
                self.capture, self.work / "bundle", task, audited=report, progress=self.progress
            )
        with self._stage("witness"):
            seen = witness(exported.bundle.path, progress=self.progress)
        warnings += exported.notices
        if not seen.passed:
            kept = self._keep()
            return Built(
                None, task, replace(seen, folder=kept / "bundle/witness"), warnings, self.seconds, kept
            )
        publish(exported.bundle.path, self.destination)
        seen = replace(seen, folder=self.destination / "witness")
        return Built(Bundle(self.destination), task, seen, warnings, self.seconds, None)

    def explained(self, error: ReaError) -> ReaError:
        """Return the error with the stage that failed, and where to see why."""
        if isinstance(error, NoWindow | NothingChanged):
            write_files(self.work, {f"screenshots/{error.code.replace('_', '-')}.png": error.screenshot})
        hint = error.hint
        capture = self.capture
        if capture and error.code == "no_change":
            unowned = ", ".join(capture.roles.unowned(capture.changed(*capture.ends()))[:5])
            hint = (
                f"No title shows what did change: {unowned}. Name it in `state_paths`." if unowned else hint
            )
        kept = f" What the build saw is in {self._keep()}" if any(self.work.iterdir()) else ""
        kind = Refused if isinstance(error, Refused) else Broken
        return kind(error.code, f"The build failed at {self.stage}. {error.message}", hint + kept)

    @contextmanager
    def _stage(self, name: str) -> Iterator[None]:
        self.stage, started = name, time.monotonic()
        yield
        self.seconds[name] = round(time.monotonic() - started, 2)
        self.progress(f"{name}: {self.seconds[name]:.1f} s")

    def _keep(self) -> Path:
        if self.capture:
            shots = {one.name: one.stored.screenshot for one in self.capture.checkpoints}
            read = self.capture.read
            write_files(
                self.work, {f"screenshots/{name}.png": read(shot) for name, shot in shots.items() if shot}
            )
        beside = self.destination.resolve()
        kept = Path(tempfile.mkdtemp(prefix=f"{beside.name}.failed-", dir=beside.parent))
        for made in list(self.work.iterdir()):
            shutil.move(made, kept)
        return kept


def _task_for(capture: Capture, request: Request) -> tuple[dict[str, Any], Report, list[str]]:
    given = request.to_json()
    with readers_of(capture) as read:
        if request.checks is None:
            made = make_task(
                capture,
                name=request.name,
                prompt=request.prompt,
                readers=given.pop("readers", []),
                run_reader=read,
            )
            return made.task | given, made.audit, list(made.warnings)
        report = audit(capture, given, run_reader=read)
    if not report.ok:
        hint = "Follow the advice, or leave `checks` out of the recipe and rea derives them."
        raise Refused("unsound_task", f"The recipe's checks fail their audit.\n{report.text()}", hint)
    return given, report, []
