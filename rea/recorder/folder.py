"""The folder that a recording is saved in."""

import fcntl
import hashlib
import itertools
import os
import re
from pathlib import Path
from typing import Self

from pydantic import Field

from rea.authoring.script import Purpose, Script, concise, recipe_bytes
from rea.recipe import Recipe, Request, load_recipe
from rea_runner.actions import Action
from rea_runner.app import App
from rea_runner.models import Model, load, validate
from rea_runner.staging import json_bytes, write_file
from rea_verifier.errors import Refused


class _Unfinished(Model):
    """What a recipe has no place for. It holds for one version of the recipe."""

    recipe_sha256: str
    ours: bool
    """The recorder wrote that version, so it needs no copy before the next."""
    name: str
    prompt: str
    purpose: Purpose
    pending: list[Action] = Field(default_factory=list)


class Folder:
    """Holds a recipe, and beside it the work that is not yet part of it. One recorder has it at a time."""

    def __init__(self, path: Path, app: App | None = None, home: Path | None = None) -> None:
        """`path` is the folder or the recipe. `app` and `home` start a recipe, or must agree with it."""
        self.path = path if path.is_file() or path.suffix == ".json" else path / "recipe.json"
        self._beside = self.path.with_name(f".{self.path.stem}.recording.json")
        self._written = _read(self.path)
        self._recipe = self._existing(app, home) if self._written is not None else self._new(app, home)
        self.home = self._recipe.home_folder(self.path) if home is None else home
        if self.home and self.path.resolve().is_relative_to(self.home.resolve()):
            message = f"The recipe {self.path} is inside its own home, where the agent would find the answer."
            raise Refused("invalid_home", message, "Record into a folder outside the home.")
        self.script = Script.of_recipe(self._recipe)
        task = self._recipe.task
        self.name = task.name if task else _slug(self.path.resolve().parent.name)
        self.prompt = task.prompt if task else ""
        self._ours = False
        self._resume()
        self._recipe = self.script.recipe(self._recipe.home, task)

    def __enter__(self) -> Self:
        self._made = not self.path.parent.exists()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._lock = os.open(self.path.parent, os.O_RDONLY)
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(self._lock)
            message = f"Another `rea record` is running in {self.path.parent}."
            raise Refused("folder_in_use", message, "Use its page, or stop it first.") from None
        return self

    def __exit__(self, *_: object) -> None:
        if self._made and not any(self.path.parent.iterdir()):  # The app never started.
            self.path.parent.rmdir()
        os.close(self._lock)

    @property
    def recipe(self) -> Recipe:
        """As last saved."""
        return self._recipe

    def request(self) -> Request:
        """Return the task with the name and prompt as typed, or refuse them."""
        given = self._recipe.task.to_json() if self._recipe.task else {}
        return validate(Request, given | {"name": self.name, "prompt": self.prompt}, "task")

    def save(self, script: Script, *, keep: bool = False) -> Path | None:
        """Write everything down, and return the copy that was kept of the recipe, if one was.

        A recipe that someone else wrote or edited is always kept. `keep` asks for it with ours too.
        """
        try:
            task: Request | None = self.request()
        except Refused:  # Half typed.
            task = self._recipe.task
        recipe, found, kept = script.recipe(self._recipe.home, task), _read(self.path), None
        if recipe != self._recipe or found is None:
            if found is not None and (keep or not self._ours or found != self._written):
                kept = self._keep(found)
            data = recipe_bytes(recipe)
            write_file(self.path.resolve(), data)
            self._recipe, self._written, self._ours = recipe, data, True
        unfinished = {
            "recipe_sha256": _digest(self._written),
            "ours": self._ours,
            "name": self.name,
            "prompt": self.prompt,
            "purpose": script.purpose,
            "pending": script.pending,
        }
        write_file(self._beside, json_bytes(unfinished))
        return kept

    def unused(self, name: str, suffix: str = "") -> Path:
        """Return a path beside the recipe: `name`, or else `name-2` and so on."""
        names = itertools.chain([name], (f"{name}-{n}" for n in itertools.count(2)))
        paths = (self.path.with_name(name + suffix) for name in names)
        return next(path for path in paths if not os.path.lexists(path))

    def _keep(self, data: bytes) -> Path:
        copy = self.unused(f"{self.path.stem}.earlier", ".json")
        write_file(copy, data, replace=False)
        return copy

    def _existing(self, app: App | None, home: Path | None) -> Recipe:
        recipe = load_recipe(self.path)
        theirs = recipe.home_folder(self.path)
        if (app and app != recipe.app) or (home and (theirs is None or theirs.resolve() != home.resolve())):
            message = f"{self.path} is already a recipe for another app or home."
            hint = "Leave the options out to go on with it, or record into a new folder."
            raise Refused("destination_used", message, hint)
        return recipe

    def _new(self, app: App | None, home: Path | None) -> Recipe:
        folder = self.path.parent
        if app is None:
            hint = "Give --package and --command to start one, or begin with `rea init`."
            raise Refused("usage", f"There is no recipe at {self.path}.", hint)
        if home is None and (folder / "home").is_dir():
            home = folder / "home"
        if home and not home.is_dir():
            raise Refused("missing_home", f"The home {home} is not a folder.", "Check the path.")
        return Script(app).recipe(os.path.relpath(home.resolve(), folder.resolve()) if home else None)

    def _resume(self) -> None:
        if not self._beside.exists():
            return
        found = load(_Unfinished, self._beside, "recording")
        if found.recipe_sha256 == _digest(self._written):
            self.name, self.prompt, self._ours = found.name, found.prompt, found.ours
            self.script.purpose = found.purpose
            self.script.pending = [concise(a, self.script.app.screen, "An action") for a in found.pending]


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _digest(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()


def _slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower())[:63].strip("-") or "task"
