"""Demonstrating a task in a build computer."""

from pathlib import Path, PurePosixPath
from typing import ClassVar, Self

from pydantic import Field, model_validator

from rea.authoring.script import Purpose, Script
from rea.captures.folders import list_home, read_home
from rea.mcp.tool import Answer, Call, Effect, Tool
from rea.paths import HomePath
from rea.recipe import Request
from rea_runner.actions import Action
from rea_runner.app import App, Name
from rea_runner.homes import Home


class StartComputer(Tool):
    """Start an app in a fresh Debian desktop, to demonstrate a task. Give `app` with its starting `files` or
    `home`, or give a `recipe` to replay and go on from. An app's first start can take minutes."""

    effect = "adds"
    app: App | None = None
    files: dict[HomePath, str] = Field(default_factory=dict)
    """Text by path under the home, such as Documents/list.txt."""
    home: str | None = None
    """A folder to copy into the home."""
    state_paths: list[HomePath] = Field(default_factory=list)
    """Files that are the app's though no window title shows them."""
    recipe: str | None = None

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.app is None) == (self.recipe is None):
            raise ValueError("give either app or recipe")
        if sum(map(bool, (self.files, self.home, self.recipe))) > 1:
            raise ValueError("give only one of files, home and recipe")
        for path in self.files:
            if not self.files.keys().isdisjoint(map(str, PurePosixPath(path).parents)):
                raise ValueError(f"files: {path} is under another file")
        return self

    def run(self, call: Call) -> Answer:
        if self.app is None:
            recipe, folder = call.documents.recipe(call.documents.get(self.recipe or "", "recipe"))
            script, task = Script.of_recipe(recipe), recipe.task
        else:
            script, task = Script(self.app), None
            folder = call.workspace.path(self.home) if self.home else None
        script.state_paths += self.state_paths
        return _state(call, call.computers.start(script, self._home(folder), task, call.progress))

    def _home(self, folder: Path | None) -> Home:
        if folder is not None:
            return read_home(folder, list_home(folder))
        return Home({path: text.encode() for path, text in self.files.items()})


class _OnComputer(Tool):
    effect: ClassVar[Effect] = "changes"
    computer: str


class Act(_OnComputer):
    """Do actions in order, record them, and return the screen. Keys have W3C names; \\n in text is Enter."""

    actions: list[Action] = Field(min_length=1, max_length=100)

    def run(self, call: Call) -> Answer:
        call.computers.get(self.computer).demonstration.perform(self.actions)
        return _state(call, self.computer)


class Screenshot(_OnComputer):
    """Return the screen, the window titles and what is recorded so far."""

    effect = "reads"

    def run(self, call: Call) -> Answer:
        return _state(call, self.computer)


class MarkCheckpoint(_OnComputer):
    """Record the home's files. Mark `end` once the work is saved; it ends a near miss or alternative too.
    The `seed` is where the app started, unless you mark it after some set-up."""

    name: Name

    def run(self, call: Call) -> Answer:
        call.computers.get(self.computer).demonstration.mark(self.name)
        return _state(call, self.computer)


class RestartComputer(_OnComputer):
    """Drop the unmarked actions and go back to the seed, to record a `near_miss` (almost right), an
    `alternative` (right, by another route) or a `redo`. `solution` goes back to the last checkpoint."""

    purpose: Purpose

    def run(self, call: Call) -> Answer:
        call.computers.get(self.computer).demonstration.restart(self.purpose)
        return _state(call, self.computer)


class SaveDemonstration(_OnComputer):
    """Write recipe.json, home/ and capture/ to a new folder. To build, the recipe needs a task's name and
    prompt: what a user would ask, naming the app and every value that is checked."""

    effect = "adds"
    folder: str
    name: Name | None = None
    prompt: str | None = Field(None, pattern=r"\S")

    @model_validator(mode="after")
    def _both_or_neither(self) -> Self:
        if (self.name is None) != (self.prompt is None):
            raise ValueError("give both name and prompt, or neither")
        return self

    def run(self, call: Call) -> Answer:
        folder = call.workspace.destination(self.folder)
        task = Request(**self.model_dump(include={"name", "prompt"})) if self.name else None
        call.computers.get(self.computer).save(folder, task)
        written = {"recipe": "recipe.json", "home": "home", "capture": "capture"}
        return Answer({what: call.workspace.name(folder / name) for what, name in written.items()})


class CloseComputer(_OnComputer):
    """End a computer. What was not saved with save_demonstration is lost."""

    def run(self, call: Call) -> Answer:
        call.computers.close(self.computer)
        return Answer({"closed": self.computer})


def _state(call: Call, name: str) -> Answer:
    demonstration = call.computers.get(name).demonstration
    script = demonstration.script
    state = {
        "computer": name,
        "screen": script.app.screen,
        "titles": demonstration.computer.titles(),
        "recording": script.purpose,
        "unmarked_actions": len(script.pending),
        "checkpoints": [leg.name for leg in script.legs],
        "routes": {kind: len(legs) for kind, legs in script.routes.items()},
    }
    return Answer(state, [demonstration.computer.screenshot().png()])


TOOLS = (StartComputer, Act, Screenshot, MarkCheckpoint, RestartComputer, SaveDemonstration, CloseComputer)
