"""A run on disk. An attempt's folder appears whole or not at all, so the folders are the only ledger."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from rea_runner.bundle import MANIFEST, TASK, Bundle, read_stored
from rea_runner.locking import held
from rea_runner.models import load
from rea_runner.solving.records import FORMAT, Attempt, Entry, Outcome, Setup, StoredRun
from rea_runner.solving.statistics import Summary, summarize
from rea_runner.staging import json_bytes, require_unused, staged_folder, write_file, write_files
from rea_verifier.errors import Refused

INDEX = "run.json"
ATTEMPT = "attempt.json"


class Run:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        if not (self.path / INDEX).is_file():
            message = f"{self.path} is not a run: it has no {INDEX}."
            raise Refused("not_a_run", message, "Make one with `rea solve`.")
        self.stored = read_stored(StoredRun, self.path / INDEX, "run", FORMAT)

    def attempts(self, tasks: Sequence[str] = ()) -> dict[str, list[Attempt]]:
        """Return the attempts at these tasks or at all, in order."""
        return {name: self._attempts_at(name) for name in tasks or self.stored.tasks}

    def summary(self, attempts: Mapping[str, Sequence[Attempt]]) -> Summary:
        about = {"run": str(self.path), **self.stored.setup.model_dump(), "k": self.stored.k}
        return about | summarize(attempts, self.stored.k)

    def add(self, outcome: Outcome) -> None:
        with staged_folder(self.path / outcome.attempt.folder) as stage:
            write_files(stage, outcome.files)
            write_file(stage / ATTEMPT, json_bytes(outcome.attempt.to_json()))

    def kept(self, attempt: Attempt, name: str) -> bytes | None:
        """Return a file of an attempt's, if it was kept."""
        path = self.path / attempt.folder / name
        return path.read_bytes() if path.is_file() else None

    def task_file(self, task: str) -> Path:
        return self.path / "tasks" / task / "task.json"

    def seed_file(self, task: str) -> Path:
        return self.path / "tasks" / task / "seed.tar"

    def _attempts_at(self, task: str) -> list[Attempt]:
        files = (self.path / "attempts" / task).glob(f"[0-9]*/{ATTEMPT}")
        found = [load(Attempt, file, "attempt") for file in files]
        return sorted(found, key=lambda attempt: (attempt.number, attempt.rerun))


def bundles_at(path: Path) -> list[Bundle]:
    """Return a bundle, or the bundles in a folder of them, as `rea build` writes for many recipes."""
    inside = [] if (path / MANIFEST).exists() else sorted(path.glob(f"[!.]*/{MANIFEST}"))
    return [Bundle(manifest.parent) for manifest in inside] or [Bundle(path)]


def plan_run(path: Path, setup: Setup, k: int, bundles: Sequence[Bundle]) -> StoredRun:
    """Return what the run at `path` will be, refusing whatever cannot be counted with what is there."""
    if (path / INDEX).is_file():
        before = Run(path).stored
    else:
        require_unused(path)
        before = StoredRun(format=FORMAT, setup=setup, k=k, tasks={})
    hint = "Choose a new --output."
    for field, value in setup:
        if value != (old := getattr(before.setup, field)):
            raise Refused("changed_setup", f"The run {path} has {field} {old!r}, not {value!r}.", hint)
    if k < before.k:
        raise Refused("changed_setup", f"The run {path} has -k {before.k}, which can only grow.", hint)
    tasks = dict(before.tasks)
    for bundle in bundles:
        entry = _entry(bundle)
        if tasks.setdefault(bundle.name, entry) != entry:
            message = f"The task {bundle.name} in {bundle.path} has changed since the run {path} began."
            raise Refused("changed_task", message, f"{hint} For corrected checks, see `rea regrade`.")
    return StoredRun(format=FORMAT, setup=setup, k=k, tasks=tasks)


@contextmanager
def open_run(path: Path, setup: Setup, k: int, bundles: Sequence[Bundle]) -> Iterator[Run]:
    """Start or resume a run, and hold it against other writers."""
    if not (path / INDEX).is_file():
        with staged_folder(path) as stage:
            write_index(stage, StoredRun(format=FORMAT, setup=setup, k=k, tasks={}))
    with held(path):
        planned = plan_run(path, setup, k, bundles)
        run = Run(path)
        for bundle in bundles:
            if bundle.name not in run.stored.tasks:
                write_file(run.task_file(bundle.name), bundle.read(TASK))
                write_file(run.seed_file(bundle.name), bundle.seed)
        write_index(path, planned)
        yield Run(path)


def write_index(folder: Path, stored: StoredRun) -> None:
    write_file(folder / INDEX, json_bytes(stored.to_json()))


def _entry(bundle: Bundle) -> Entry:
    return Entry(
        task_digest=bundle.manifest.task_digest,
        image=bundle.manifest.image,
        prompt=bundle.task["prompt"],
        owned_paths=bundle.settings.owned_paths,
    )
