"""The build computers that one client has running."""

import itertools
import tempfile
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

from rea.authoring.demonstration import Demonstration
from rea.authoring.script import Script, recipe_bytes
from rea.captures.folders import write_home
from rea.recipe import Request
from rea_runner.aliases import Progress
from rea_runner.homes import Home
from rea_runner.staging import staged_folder, write_files
from rea_verifier.errors import Broken, Refused

MAX_COMPUTERS = 4


@dataclass(frozen=True)
class Running:
    demonstration: Demonstration
    home: Home
    """As it was at the start, whatever has become of its folder since."""
    task: Request | None

    def save(self, destination: Path, task: Request | None) -> None:
        """Write recipe.json, home/ and capture/ to a new folder."""
        script = self.demonstration.script
        if script.leg("end") is None:
            raise Refused("no_end", "The solution has no end yet.", "Finish it and mark `end` first.")
        with staged_folder(destination) as folder:
            write_files(folder, {"recipe.json": recipe_bytes(script.recipe("home", task or self.task))})
            write_home(folder / "home", self.home)
            self.demonstration.write_capture(folder / "capture")


class Computers:
    """Safe to call from several threads."""

    def __init__(self) -> None:
        self._running: dict[str, Running | None] = {}
        """None holds a place while its computer starts."""
        self._numbers = itertools.count(1)
        self._lock = Lock()

    def start(self, script: Script, home: Home, task: Request | None, progress: Progress) -> str:
        """Return the name of a new computer, once its app is ready."""
        name = self._reserve()
        try:
            with tempfile.TemporaryDirectory(prefix="rea-home-") as folder:
                write_home(Path(folder), home)
                demonstration = Demonstration(script, Path(folder), progress=progress)
        except BaseException:
            self._running.pop(name, None)
            raise
        with self._lock:
            if name in self._running:
                self._running[name] = Running(demonstration, home, task)
                return name
        demonstration.close()
        raise Broken("cancelled", "The computer was closed as it started.")

    def get(self, name: str) -> Running:
        if running := self._running.get(name):
            return running
        hint = f"Running: {', '.join(self._running) or 'none'}."
        raise Refused("unknown_computer", f"There is no computer {name!r}.", hint)

    def close(self, name: str) -> None:
        self.get(name).demonstration.close()
        self._running.pop(name, None)

    def close_all(self) -> None:
        with self._lock:
            ending, self._running = self._running, {}
        for running in filter(None, ending.values()):
            running.demonstration.close()

    def _reserve(self) -> str:
        with self._lock:
            if len(self._running) >= MAX_COMPUTERS:
                message = f"{MAX_COMPUTERS} computers are running: {', '.join(self._running)}."
                raise Refused("too_many_computers", message, "Close one first.")
            name = f"computer-{next(self._numbers)}"
            self._running[name] = None
        return name
