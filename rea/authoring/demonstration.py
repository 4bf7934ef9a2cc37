"""A demonstration in a live computer, which becomes a recipe or a capture."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from threading import RLock
from typing import Self

from rea.authoring.script import Leg, Purpose, Script, concise
from rea.captures.capture import Capture
from rea.captures.folders import list_home, read_home
from rea.captures.moments import Moment, as_seed, finish_replay, kind_of, store_baseline, take_moment
from rea.captures.stored import INDEX, Kind
from rea.captures.writer import CaptureWriter
from rea_runner.actions import ActionJson
from rea_runner.aliases import Progress
from rea_runner.app import Settings
from rea_runner.checking import ActionLike, checked
from rea_runner.computer import Computer
from rea_runner.frames import Frame
from rea_runner.homes import Home
from rea_runner.staging import json_bytes, staged_folder, write_file
from rea_verifier.errors import Refused


class Demonstration:
    """Starts the script's app on a copy of `home`, and does whatever the script already holds.

    Close it, or use it in a `with` block. Methods may be called from several threads.
    """

    def __init__(self, script: Script, home: Path | None, *, progress: Progress = lambda _: None) -> None:
        self.script = script
        self._progress = progress
        self._lock = RLock()
        self._closed = False
        files = read_home(home, list_home(home)) if home else Home()
        self._seed = self._first_seed = files.to_tar()
        with ExitStack() as stack:
            scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="rea-demonstration-"))
            self._writer = CaptureWriter(Path(scratch))
            self._baseline = store_baseline(self._writer, files)
            computer = Computer.start(Settings(app=script.app), self._seed, progress=progress)
            self.computer = stack.enter_context(computer)
            self._catch_up()
            self._resources = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End the computer. The script stays readable. Safe to repeat."""
        self._closed = True
        self.computer.close()
        with self._lock:
            self.computer.close()  # A restart may have replaced it meanwhile.
            self._resources.close()

    def perform(self, actions: Iterable[ActionLike]) -> Frame:
        """Check every action, do them at the pace of a replay, log them, and return the screen."""
        screen = self.script.app.screen
        given = [concise(action, screen, f"Action {n}") for n, action in enumerate(actions, 1)]
        with self._lock:
            for action in given:
                self.computer.replay([action])
                self.script.pending.append(action)
            return self.computer.screenshot()

    def mark(self, name: str, *, then: Purpose | None = None) -> None:
        """Wait for the files to settle, and make a checkpoint.

        `seed` turns all that came before into set-up, and starts the app again, as a bundle would.
        `end` finishes a near miss or an alternative too, and restarts: for another, or for `then`.
        """
        with self._lock:
            script = self.script
            script.require_markable(name)
            script.mark(name, self._moment(name, script.pending))
            if name == "seed":
                self._start_from(script.setup)
            elif script.purpose != "solution":
                self.restart(then or script.purpose)

    def restart(self, purpose: Purpose) -> None:
        """Drop the pending actions and go back to the seed, or for `solution` to the last checkpoint."""
        with self._lock:
            if purpose in self.script.routes and self.script.leg("end") is None:
                raise Refused("no_end", "The solution has no end yet.", "Finish it and mark its end first.")
            self.script.purpose = "solution" if purpose == "redo" and not self.script.solution else purpose
            self.script.pending = []
            self._retrace()

    def undo(self, count: int = 1) -> None:
        """Take back the last pending actions, by doing the rest again from the seed."""
        with self._lock:
            pending = self.script.pending
            if not 0 <= count <= len(pending):
                message = f"{count} action(s) cannot be undone: {len(pending)} follow the last checkpoint."
                raise Refused("nothing_to_undo", message, "Restart to go back further.")
            del pending[len(pending) - count :]
            self._retrace()

    def start_over(self) -> None:
        """Forget everything, set-up included, and start the app on the home that was given."""
        with self._lock:
            self.script = Script(self.script.app, self.script.state_paths)
            self._seed = self._first_seed
            self._retrace()
            self._catch_up()

    def now(self, since: Moment | None = None) -> Moment:
        """Return the home and the screen as they are, or `since` if it holds the same files."""
        with self._lock:
            if since:
                files = self.computer.snapshot(self._writer.digests).files
                if {p: f.sha256 for p, f in files.items()} == {p: f.sha256 for p, f in since.files.items()}:
                    return since
            return take_moment(self.computer, self._writer, [])

    def preview(self, end: Moment | None = None) -> Capture:
        """Return a capture that is readable until `close`. `end` stands in for all that follows the seed."""
        with self._lock:
            listed = list(self._checkpoints(end))
            self._writer.clear()
            for name, kind, moment in listed:
                self._writer.add(name, moment.files, kind=kind, **moment.details)
            delays = [delay for _, _, moment in listed for delay in moment.delays.items()]
            finish_replay(self._writer, self.script.app, self.script.state_paths, delays)
            return Capture(self._writer.folder)

    def write_capture(self, destination: str | os.PathLike[str]) -> Capture:
        """Write the checkpoints to a new folder, first doing any route that came with the script."""
        with self._lock, staged_folder(Path(destination), private=True) as folder:
            self._record_routes()
            stored = self.preview().stored
            (folder / "content").mkdir(0o700)
            for checkpoint in stored.checkpoints:
                versions = [version.sha256 for version in checkpoint.files.values() if version]
                for digest in filter(None, [*versions, checkpoint.screenshot]):
                    shutil.copyfile(self._writer.folder / "content" / digest, folder / "content" / digest)
            write_file(folder / INDEX, json_bytes(stored.to_json()))
        return Capture(destination)

    def _checkpoints(self, end: Moment | None) -> Iterator[tuple[str, Kind, Moment]]:
        previous = "baseline"
        yield previous, "step", self._baseline
        for leg in [*self.script.setup, Leg("end", [], end)] if end else self.script.legs:
            if leg.moment:
                yield leg.name, kind_of(leg.name, previous), self._with_actions(leg, leg.moment)
                previous = leg.name
        for kind, legs in () if end else self.script.routes.items():
            for n, leg in enumerate(legs, 1):
                if leg.moment:
                    yield f"{kind.replace('_', '-')}-{n}", kind, self._with_actions(leg, leg.moment)

    def _with_actions(self, leg: Leg, moment: Moment) -> Moment:
        """A leg grows when the mark before it moves."""
        actions = [checked(action, self.script.app.screen) for action in leg.actions]
        return replace(moment, details=moment.details | {"actions": actions})

    def _catch_up(self) -> None:
        script = self.script
        for leg in script.legs:
            self._record(leg)
            if leg.name == "seed":
                self._start_from(script.setup)
        if script.purpose != "solution":
            self._relaunch()
        self._replay(script.pending)

    def _record_routes(self) -> None:
        missing = [leg for legs in self.script.routes.values() for leg in legs if leg.moment is None]
        for leg in missing:
            self._relaunch()
            self._record(leg)
        if missing:
            self._retrace()

    def _record(self, leg: Leg) -> None:
        self._replay(leg.actions)
        leg.moment = self._moment(leg.name, leg.actions)

    def _moment(self, name: str, actions: list[ActionJson]) -> Moment:
        seed = self.script.setup[-1].moment if name == "end" else None
        return take_moment(self.computer, self._writer, actions, seed)

    def _start_from(self, setup: list[Leg]) -> None:
        if setup[-1].moment and any(leg.actions for leg in setup):
            self._seed = as_seed(self._writer, setup[-1].moment)
            self._relaunch()

    def _retrace(self) -> None:
        self._relaunch()
        self._replay(self.script.since_seed)

    def _replay(self, actions: list[ActionJson]) -> None:
        if actions:
            self._progress(f"Replaying {len(actions)} action(s)")
            self.computer.replay(actions)

    def _relaunch(self) -> None:
        if self.computer.alive or self._closed:
            self.computer.load_settings(self.computer.settings, self._seed)
        else:
            self.computer.close()
            self.computer = Computer.start(self.computer.settings, self._seed, image=self.computer.image)
