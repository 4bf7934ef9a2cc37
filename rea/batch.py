"""Building many tasks into one folder: a bundle each, and `index.jsonl`."""

import asyncio
import json
import os
import shutil
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from rea.build_process import STATUSES, Built, Status, build_one
from rea.families.members import Family, Member
from rea.recipe import find_recipe
from rea_runner import engine, images
from rea_runner.aliases import Progress
from rea_runner.app import App
from rea_runner.bundle import Bundle
from rea_runner.locking import held
from rea_runner.models import Model, validate
from rea_runner.places import Parcel, Place, WorkerLost, for_each, place, unpack_folder
from rea_runner.staging import staged_folder, write_file
from rea_verifier.errors import ReaError, Refused

INDEX = "index.jsonl"
FAILED = "_failed"
JOBS_PER_CORE = 1
RERUNS = 2
INDEX_EVERY_S = 2


class Line(Model):
    task: str | None = None
    app: str | None = None
    family: str | None = None
    digest: str | None = None
    status: Status = "pending"
    reason: str = ""
    recipe: str
    row: int | None = None
    source_digest: str | None = None

    def text(self) -> str:
        return f"{self.task or self.recipe}: {self.status}" + (f": {self.reason}" if self.reason else "")


def build_many(
    recipes: Iterable[str | os.PathLike[str]],
    output: str | os.PathLike[str],
    *,
    jobs: int | None = None,
    ray: str | None = None,
    progress: Progress = lambda _: None,
) -> list[Line]:
    """Build each task that `output` does not hold yet, going on past failures. Return the recipes' lines."""
    planned = list(_plan(dict.fromkeys(find_recipe(Path(recipe)) for recipe in recipes)))
    folder = Path(output)
    if not any(member for _, member in planned):
        reasons = "\n".join(line.reason for line, _ in planned)
        raise Refused("nothing_to_build", reasons, "Nothing was built.")

    async def main() -> list[Line]:
        async with place(jobs, JOBS_PER_CORE, ray) as where:
            if not (folder / INDEX).is_file():
                with staged_folder(folder) as stage:
                    (stage / INDEX).touch()
            with held(folder):
                return await _Batch(folder, planned, where, progress).run()

    return asyncio.run(main())


def _plan(recipes: Iterable[Path]) -> Iterator[tuple[Line, Member | None]]:
    owners: dict[str, Line] = {}
    for recipe in recipes:
        try:
            family = Family(recipe)
        except Refused as error:
            yield Line(recipe=str(recipe), status="refused", reason=error.message), None
            continue
        for member in family.members():
            line = Line(
                task=member.name,
                app=family.app.name,
                family=family.name,
                recipe=str(recipe),
                row=member.number,
                source_digest=member.source_digest,
            )
            first = owners.setdefault(member.name, line)
            if first is line and (first := owners.setdefault(member.source_digest, line)) is line:
                yield line, member
            else:
                reason = f"It repeats the name or the content of {first.task}, from {first.recipe}."
                yield line.model_copy(update={"status": "refused", "reason": reason}), None


class _Batch:
    def __init__(
        self, folder: Path, planned: list[tuple[Line, Member | None]], where: Place, progress: Progress
    ) -> None:
        self.folder, self.where, self.progress = folder, where, progress
        self.lines = [line for line, _ in planned]
        self._members = {index: member for index, (_, member) in enumerate(planned) if member}
        self._saved_at = 0.0
        # A bundle is moved in only when witnessed, and after the index has said what it is built from.
        earlier = {line.task: line for line in _read_index(folder) if self._holds(line)}
        for index, member in list(self._members.items()):
            if os.path.lexists(folder / member.name):
                del self._members[index]
                if member.name in earlier and earlier[member.name].source_digest == member.source_digest:
                    self.lines[index] = self._as_witnessed(self.lines[index])
                    del earlier[member.name]
                else:
                    reason = (
                        f"{folder / member.name} was built from something else. Remove it to build again."
                    )
                    self._set(index, status="refused", reason=reason, source_digest=None)
        self._others = [self._as_witnessed(line) for line in earlier.values()]

    async def run(self) -> list[Line]:
        self.progress(
            f"Building {len(self._members)} of {len(self.lines)} tasks, {self.where.jobs} at a time."
        )
        self._save()
        try:
            await for_each(self._members, self._build, self.where.jobs)
        finally:
            self._save()
        return self.lines

    async def _build(self, index: int) -> None:
        member = self._members[index]
        kept = self.folder / FAILED / member.name
        shutil.rmtree(kept, ignore_errors=True)
        try:
            built = await self._ask(member)
        except ReaError as error:
            if error.code in ("no_engine", "no_workers"):
                raise
            self._set(index, status=STATUSES[error.exit_code], reason=error.message)
        else:
            with staged_folder(self.folder / member.name if built.status == "witnessed" else kept) as stage:
                unpack_folder(built.folder, stage)
            if built.status == "witnessed":
                self.lines[index] = self._as_witnessed(self.lines[index])
            else:
                self._set(index, status=built.status, reason=built.reason)
        self.progress(self.lines[index].text())
        if time.monotonic() - self._saved_at > INDEX_EVERY_S:
            self._save()

    async def _ask(self, member: Member) -> Built:
        with tempfile.TemporaryDirectory(prefix="rea-recipe-") as source:
            await asyncio.to_thread(member.write, Path(source))
            parcel = Parcel(Path(source), partial(_images_for, member.family.app), single_use=True)
            for _ in range(RERUNS):
                with suppress(WorkerLost):
                    return await self.where.call(build_one, parcel)
            return await self.where.call(build_one, parcel)

    def _holds(self, line: Line) -> bool:
        return (
            bool(line.task and line.source_digest)
            and line.status in ("pending", "witnessed")
            and (self.folder / str(line.task)).is_dir()
        )

    def _as_witnessed(self, line: Line) -> Line:
        digest = Bundle(self.folder / str(line.task)).manifest.task_digest
        return line.model_copy(update={"status": "witnessed", "digest": digest})

    def _set(self, index: int, **fields: object) -> None:
        self.lines[index] = self.lines[index].model_copy(update=fields)

    def _save(self) -> None:
        text = "".join(json.dumps(line.model_dump()) + "\n" for line in [*self._others, *self.lines])
        write_file(self.folder / INDEX, text.encode())
        self._saved_at = time.monotonic()


def _images_for(app: App) -> list[str]:
    """Return the app's image and the one under it, so that a node installs nothing itself."""
    image = images.ensure(app)
    with engine.translated("list an image's layers"):
        history = engine.client().images.get(image).history()
    under = (name for layer in history for name in layer["Tags"] or () if name.startswith("rea.invalid/app:"))
    return [image, *under]


def _read_index(folder: Path) -> list[Line]:
    try:
        found = [json.loads(line) for line in (folder / INDEX).read_bytes().splitlines() if line.strip()]
    except ValueError as error:
        message = f"{folder / INDEX} is not JSON Lines: {error}."
        raise Refused("invalid_index", message, "Choose a new folder.") from None
    return [validate(Line, line, "index", folder / INDEX) for line in found]
