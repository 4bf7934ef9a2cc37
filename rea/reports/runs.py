"""The report on a run."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Any

from rea.draft.summary import diff_homes
from rea.reports.formats import Case, failures
from rea.reports.pictures import Album
from rea.reports.wording import in_words
from rea_runner.homes import Home
from rea_runner.solving.records import ACTIONS, FIRST_SCREEN, HOME, LAST_SCREEN, USAGE, Attempt
from rea_runner.solving.store import Run
from rea_verifier.errors import Refused
from rea_verifier.files import SIDE_FILES, within

PICTURE_BYTES = 24 * 2**20
MAX_FILES = 20
COLUMNS = (
    "task",
    "number",
    "rerun",
    "verdict",
    "ending",
    "broken",
    "started",
    "seconds",
    "error",
    "response",
)


class RunReport:
    template = "run.html"

    def __init__(self, path: Path, tasks: Sequence[str] = ()) -> None:
        self.run = Run(path)
        if unknown := [name for name in tasks if name not in self.run.stored.tasks]:
            raise Refused("unknown_task", f"The run {path} has no task {unknown[0]}.", "Check --task.")
        self.by_task = self.run.attempts(tasks)
        self.attempts = [attempt for made in self.by_task.values() for attempt in made]

    def data(self) -> dict[str, Any]:
        listed = [attempt.model_dump() | {"folder": attempt.folder} for attempt in self.attempts]
        return self.run.summary(self.by_task) | {"attempts": listed}

    def rows(self) -> list[dict[str, Any]]:
        return [
            {column: getattr(attempt, column) for column in COLUMNS}
            | {"failed_checks": failures(attempt.results)}
            | {name: attempt.usage.get(name) for name in USAGE}
            for attempt in self.attempts
        ]

    def cases(self) -> list[Case]:
        last = {(attempt.task, attempt.number): attempt for attempt in self.attempts}
        return [
            _case(attempt, last[attempt.task, attempt.number] is not attempt) for attempt in self.attempts
        ]

    def page(self) -> dict[str, Any]:
        album, changes = Album(PICTURE_BYTES), _Changes(self.run)
        timelines = {attempt.folder: self._timeline(attempt, album) for attempt in self._by_interest()}
        listed = [
            attempt.model_dump(include={*COLUMNS, "usage", "not_kept", "node"}, exclude_defaults=True)
            | {
                "folder": attempt.folder,
                "failed": [result for result in map(_shown, attempt.results) if result],
                "timeline": timelines[attempt.folder],
                "changes": changes.of(attempt),
            }
            for attempt in self.attempts
        ]
        summary = self.run.summary(self.by_task)
        prompts = {name: self.run.stored.tasks[name].prompt for name in self.by_task}
        return {
            "summary": summary,
            "tasks": sorted(summary["tasks"], key=lambda task: -1 if task["rate"] is None else task["rate"]),
            "pictures_left_out": album.full,
            "data": {
                "attempts": listed,
                "pictures": album.urls,
                "changes": changes.shown,
                "prompts": prompts,
            },
        }

    def _by_interest(self) -> Iterator[Attempt]:
        """A page may not have room for every picture: take each task in turn, its failures first."""
        queues = (sorted(made, key=lambda one: one.verdict == "passed") for made in self.by_task.values())
        return (attempt for turn in zip_longest(*queues) for attempt in turn if attempt)

    def _timeline(self, attempt: Attempt, album: Album) -> list[tuple[str, float | None, int | None]]:
        """Return each moment's words, time and picture."""
        log = self.run.kept(attempt, ACTIONS)
        if log is None:
            return []
        moments = [(in_words(one["action"]), one["at_s"], one["screenshot"]) for one in json.loads(log)]
        moments = [("Start", None, FIRST_SCREEN), *moments, ("As graded", None, LAST_SCREEN)]
        pictures = (self.run.kept(attempt, name) if name and not album.full else None for *_, name in moments)
        return [
            (words, at, album.add(png) if png else None)
            for (words, at, _), png in zip(moments, pictures, strict=True)
        ]


class _Changes:
    """What attempts changed. Many leave the same file, so each version is compared once."""

    def __init__(self, run: Run) -> None:
        self.shown: list[dict[str, Any]] = []
        self._run = run
        self._task = ""
        self._seed: Mapping[str, bytes] = {}
        self._places: dict[object, list[int]] = {}

    def of(self, attempt: Attempt) -> dict[str, Any] | None:
        archive = self._run.kept(attempt, HOME)
        if archive is None:
            return None
        if attempt.task != self._task:
            self._begin(attempt.task)
        files = Home.from_tar(archive).files
        changed = {
            _document(path) for path in {*files, *self._seed} if files.get(path) != self._seed.get(path)
        }
        paths = sorted(changed, key=lambda path: (path.startswith("."), path))
        places = [place for path in paths[:MAX_FILES] for place in self._compared(path, files)]
        return {"files": places, "more": max(len(paths) - MAX_FILES, 0)}

    def _begin(self, task: str) -> None:
        owned = set(self._run.stored.tasks[task].owned_paths)
        seed = Home.from_tar(self._run.seed_file(task).read_bytes()).files
        self._task, self._places = task, {}
        self._seed = {path: data for path, data in seed.items() if within(path, owned)}

    def _compared(self, path: str, files: Mapping[str, bytes]) -> list[int]:
        names = [path + suffix for suffix in ("", *SIDE_FILES)]
        before, after = ({name: home[name] for name in names if name in home} for home in (self._seed, files))
        key = (path, *((name, hashlib.sha256(data).digest()) for name, data in after.items()))
        if key not in self._places:
            first = len(self.shown)
            self.shown += [one._asdict() for one in diff_homes(before, after)]
            self._places[key] = list(range(first, len(self.shown)))
        return self._places[key]


def _document(path: str) -> str:
    """A database's log is compared together with it."""
    return next((path.removesuffix(suffix) for suffix in SIDE_FILES if path.endswith(suffix)), path)


def _shown(result: Mapping[str, Any]) -> list[str] | None:
    if result["result"] is True:
        return None
    return [result["id"] + (" (undecided)" if result.get("undecided") else ""), result["description"]]


def _case(attempt: Attempt, was_rerun: bool) -> Case:
    case = Case(attempt.task, f"attempt {attempt.folder.rpartition('/')[2]}", seconds=attempt.seconds)
    if attempt.verdict == "no_verdict":
        message = f"No verdict ({attempt.broken}){', so it was rerun' if was_rerun else ''}: {attempt.error}"
        return case._replace(problem="skipped" if was_rerun else "error", message=message)
    if attempt.verdict == "missed":
        return case._replace(
            problem="failure", message=f"{failures(attempt.results)}\n{attempt.error}".strip()
        )
    return case
