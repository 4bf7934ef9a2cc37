"""Grading a run's stored attempts against corrected tasks. No agent runs, and the run is not changed."""

import json
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from rea.grading import grade_files, grade_screen, load_task
from rea_runner.aliases import PathLike
from rea_runner.bundle import Bundle
from rea_runner.evidence import digest
from rea_runner.solving.episodes import KeptFiles
from rea_runner.solving.records import HOME, LAST_SCREEN, UNREADABLE, Attempt
from rea_runner.solving.statistics import Summary
from rea_runner.solving.store import ATTEMPT, Run, bundles_at, write_index
from rea_runner.staging import json_bytes, require_unused, staged_folder, write_file
from rea_verifier.errors import Broken, Refused
from rea_verifier.files import SIDE_FILES, within
from rea_verifier.grading import Verdict, paths_read
from rea_verifier.live import is_screen_task

Task = dict[str, Any]


class Corrected(NamedTuple):
    task: Task
    bundle: Bundle | None
    """Has the image for its readers, and the examples for its screen judge."""


def regrade(run: PathLike, tasks: Iterable[PathLike], *, output: PathLike | None = None) -> Summary:
    """Return the new statistics, with the verdicts that `changed`. `tasks` are task files or bundles.

    An attempt that had no verdict gets none. `output` receives the regraded run.
    """
    opened = Run(run)
    corrected = {one.task["name"]: one for path in tasks for one in _tasks_at(Path(path))}
    for task, _ in corrected.values():
        _require_fit(opened, task)
    if output is not None:
        require_unused(Path(output))
    before = opened.attempts()
    after = {
        name: [_regraded(opened, one, corrected[name]) for one in made] if name in corrected else made
        for name, made in before.items()
    }
    changed = [
        {"task": name, "attempt": old.folder, "before": old.verdict, "after": new.verdict}
        | {"failed_checks": new.failed_checks, "error": new.error if new.broken else ""}
        for name in corrected
        for old, new in zip(before[name], after[name], strict=True)
        if old.verdict != new.verdict
    ]
    if output is not None:
        _write(opened, Path(output), corrected, after)
    return Run(output or run).summary(after) | {"changed": changed}


def _tasks_at(path: Path) -> list[Corrected]:
    if path.is_dir():
        return [Corrected(load_task(bundle.task), bundle) for bundle in bundles_at(path)]
    return [Corrected(load_task(path), None)]


def _require_fit(run: Run, task: Task) -> None:
    """Refuse a task about which the stored attempts say nothing."""
    entry = run.stored.tasks.get(task["name"])
    if entry is None:
        raise Refused("unknown_task", f"The run {run.path} has no task {task['name']}.", "Check its name.")
    hint = "Run the agent again with `rea solve`."
    if task["prompt"] != entry.prompt:
        message = f"The task {task['name']} has another prompt than the one that the agent was given."
        raise Refused("changed_prompt", message, hint)
    owned = {path + suffix for path in entry.owned_paths for suffix in ("", *SIDE_FILES)}
    if unkept := [path for path in paths_read(task) if not within(path, owned)]:
        raise Refused(
            "not_kept", f"The task {task['name']} reads {unkept[0]}, which the run did not keep.", hint
        )


def _regraded(run: Run, attempt: Attempt, corrected: Corrected) -> Attempt:
    if attempt.verdict == "no_verdict":
        return attempt
    try:
        verdict = _grade(run, attempt, *corrected)
    except Broken as error:
        lost = {"verdict": "no_verdict", "broken": "verifier", "error": error.message, "results": []}
        return attempt.model_copy(update=lost)
    results = verdict.to_json()["results"]
    return attempt.model_copy(
        update={"verdict": "passed" if verdict.passed else "missed", "results": results}
    )


def _grade(run: Run, attempt: Attempt, task: Task, bundle: Bundle | None) -> Verdict:
    graded = LAST_SCREEN if is_screen_task(task) else HOME
    kept = run.kept(attempt, graded)
    if kept is None:
        raise Broken("not_kept", f"The attempt's {graded} was not kept. {attempt.not_kept}")
    if graded == LAST_SCREEN:
        return grade_screen(task, bundle, kept)
    files = KeptFiles(kept, json.loads(run.kept(attempt, UNREADABLE) or "{}"))
    if bundle or "readers" not in task:
        return grade_files(task, files, bundle)
    seed = KeptFiles(run.seed_file(attempt.task).read_bytes(), {})
    return grade_files(task, files, seed=seed, image=attempt.image)


def _write(
    run: Run, output: Path, corrected: Mapping[str, Corrected], after: Mapping[str, list[Attempt]]
) -> None:
    entries = dict(run.stored.tasks)
    with staged_folder(output) as stage:
        for folder in ("tasks", "attempts"):
            if (run.path / folder).is_dir():
                shutil.copytree(run.path / folder, stage / folder)
        for name, (task, _) in corrected.items():
            # No bundle has this digest, so `rea solve` cannot add attempts that other checks graded.
            regraded = {"task_digest": digest([entries[name].task_digest, task])}
            entries[name] = entries[name].model_copy(update=regraded)
            write_file(stage / run.task_file(name).relative_to(run.path), json_bytes(task))
            for attempt in after[name]:
                write_file(stage / attempt.folder / ATTEMPT, json_bytes(attempt.to_json()))
        write_index(stage, run.stored.model_copy(update={"tasks": entries}))
