"""Recovering editable sources from a bundle. The bundle is only read: none of its code runs."""

import os
import tarfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from rea.authoring.script import laid_out
from rea.captures.folders import write_home
from rea.captures.roles import DCONF
from rea.captures.stored import Ownership, Version
from rea.captures.writer import CaptureWriter
from rea.paths import is_home_path
from rea.recipe import Recipe
from rea_runner import bundle as layout
from rea_runner.bundle import Bundle
from rea_runner.homes import Home
from rea_runner.models import validate
from rea_runner.staging import json_bytes, require_unused, staged_folder, write_files
from rea_verifier.errors import Refused
from rea_verifier.judging.panel import FAILING, PASSING
from rea_verifier.rules import validate_task


@dataclass(frozen=True)
class Restored:
    recipe: Path
    home: Path
    capture: Path
    task: Path | None
    """None for a bundle that holds only the app."""
    notices: list[str]

    def to_json(self, spell: Callable[[Path], str] = str) -> dict[str, Any]:
        paths = {"recipe": self.recipe, "home": self.home, "capture": self.capture, "task": self.task}
        return {name: path and spell(path) for name, path in paths.items()} | {"notices": self.notices}


def restore(bundle: str | os.PathLike[str], destination: str | os.PathLike[str]) -> Restored:
    """Write a bundle's recipe, home and task to a new folder, with a capture that has a new secret.

    Refuses, by name, a file that is changed or missing or that leads out of the bundle or the home.
    """
    opened, target = Bundle(bundle), Path(destination)
    require_unused(target)
    opened.verify()
    try:
        task = None if opened.name == layout.SMOKE else validate_task(opened.task, opened.path / layout.TASK)
        recipe = _recipe(opened, task)
    except ValueError as error:
        raise _damaged(opened, f"a source file is not JSON: {error}") from None
    seed, end = _home(opened, f"{opened.environment_path}/seed.tar"), _home(opened, layout.END)
    with staged_folder(target) as folder:
        write_files(folder, {"recipe.json": laid_out(recipe)})
        write_files(folder, {"task.json": json_bytes(task)} if task else {})
        write_home(folder / "home", seed)
        _write_capture(folder / "capture", opened, seed, end)
    no_steps = "The bundle holds no actions, so the recipe builds only once you add its steps."
    return Restored(
        recipe=target / "recipe.json",
        home=target / "home",
        capture=target / "capture",
        task=target / "task.json" if task else None,
        notices=[] if opened.solution.reference else [no_steps],
    )


def _recipe(bundle: Bundle, task: dict[str, Any] | None) -> dict[str, Any]:
    solution = bundle.solution
    fields = {
        "app": bundle.settings.app.to_json(),
        "home": "home",
        "task": task,
        "steps": [{"checkpoint": "seed"}, *solution.reference, {"checkpoint": "end"}],
        "near_miss": solution.near_misses,
        "alternative": solution.alternatives,
        "state_paths": solution.state_paths,
    }
    recipe = {name: value for name, value in fields.items() if value}
    validate(Recipe, recipe, "recipe", f"in {bundle.path}")
    return recipe


def _home(bundle: Bundle, archive: str) -> Home:
    """A manifest is no signature, so an archive that matches it may still try to write anywhere."""
    try:
        home = Home.from_tar(bundle.read(archive))
    except tarfile.TarError as error:
        raise _damaged(bundle, f"{archive} is not a tar archive: {error}") from None
    leaves = {*home.files, *home.links}
    for path, count in Counter([*home.files, *home.links, *home.empty_folders]).items():
        if not is_home_path(path):
            raise _damaged(bundle, f"{path!r} in {archive} leads out of the home")
        if count > 1 or not leaves.isdisjoint(map(str, PurePosixPath(path).parents)):
            raise _damaged(bundle, f"{path!r} in {archive} would be written through a link or another file")
    return home


def _write_capture(folder: Path, bundle: Bundle, seed: Home, end: Home) -> None:
    folder.mkdir(0o700)
    writer, solution = CaptureWriter(folder), bundle.solution
    at_seed, at_end = _stored(writer, seed), _stored(writer, end)
    if DCONF in at_seed:
        # These settings are seeded but never owned, so the bundle has them at one end only.
        at_end.setdefault(DCONF, at_seed[DCONF])
    legs = [("seed", at_seed, seed, FAILING, []), ("end", at_end, end, PASSING, solution.reference)]
    for name, files, home, exhibit, actions in legs:
        screen = writer.store(bundle.exhibits[exhibit]).sha256 if exhibit in bundle.exhibits else None
        writer.add(
            name,
            files,
            links=home.links,
            empty_folders=home.empty_folders,
            screenshot=screen,
            actions=actions,
        )
    owned = {"documents": solution.documents, "owned_paths": bundle.settings.owned_paths}
    writer.finish(
        source="replay" if solution.reference else "import",
        app=bundle.settings.app,
        state_paths=solution.state_paths,
        ownership=validate(Ownership, owned, "bundle", bundle.path),
    )


def _stored(writer: CaptureWriter, home: Home) -> dict[str, Version]:
    return {path: writer.store(data, executable=path in home.executable) for path, data in home.files.items()}


def _damaged(bundle: Bundle, fault: str) -> Refused:
    return Refused("damaged_bundle", f"In the bundle {bundle.path}, {fault}.", "Export it again.")
