"""One recording. Every page that is open shows this, and what they send is done here in order."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from threading import Condition, Thread
from typing import Any

from rea.authoring.demonstration import Demonstration
from rea.authoring.script import Script
from rea.recorder.builder import Build
from rea.recorder.folder import Folder
from rea.recorder.messages import (
    Checkpoint,
    Command,
    Discard,
    Input,
    Message,
    Order,
    Pointer,
    Restart,
    Signal,
    Wording,
)
from rea.recorder.preview import Preview
from rea.recorder.transcriber import Transcriber, pointer_after
from rea_verifier.errors import Broken, ReaError, Refused

_SHOWN_ACTIONS = 100
_ECHO_S = 0.08
"""Input is saved this much later, so that showing its effect has the processor first."""


class Session:
    def __init__(self, folder: Folder, demonstration: Demonstration) -> None:
        self.folder, self.demonstration = folder, demonstration
        self.listeners: set[Callable[[], None]] = set()
        """Called, from any thread, when `state` has changed."""
        self.build: Build | None = None
        self._built: object = None
        self._queue: deque[Message] = deque()
        self._arrived = Condition()
        self._busy: Command | None = None
        self._notice: dict[str, Any] | None = None
        self._stopped = False
        self._transcriber = self._new_transcriber()
        self._saver = ThreadPoolExecutor(1, "rea-saver")
        self._saving = self._save()
        self._saving.result()
        self._preview = Preview(demonstration, lambda: folder.recipe.task, self._changed)
        self._worker = Thread(target=self._work, name="rea-recorder", daemon=True)
        self._worker.start()

    def submit(self, message: Message) -> None:
        """Queue a message. While a command runs the screen is not the person's, so only words are taken."""
        with self._arrived:
            if self._busy and not isinstance(message, Wording):
                return
            if self._queue and _supersedes(message, self._queue[-1]):
                self._queue.pop()
            self._queue.append(message)
            if isinstance(message, Command):
                self._busy = message
                self._changed()
            self._arrived.notify()

    def tell(self, error: ReaError) -> None:
        self._notify("error", f"{error.message} {error.hint}")

    def state(self) -> dict[str, Any]:
        return self._saved | {
            "busy": self._busy and self._busy.to_json(),
            "notice": self._notice,
            "preview": self._preview.shown,
            "build": self.build and self.build.to_json() | {"stale": self._built != self.folder.recipe},
        }

    def close(self) -> None:
        """Save the words and input that have arrived, and end the computer."""
        with self._arrived:
            self._stopped = True
            self._arrived.notify()
        self._preview.stop()
        self._worker.join(timeout=1)
        self.demonstration.close()
        self._worker.join()
        self._saver.shutdown()
        if self.build:
            self.build.stop()

    def _work(self) -> None:
        while message := self._next():
            with self._reporting():
                self._handle(message)
            if isinstance(message, Command):
                self._busy = None
                self._changed()

    def _next(self) -> Message | None:
        with self._arrived:
            self._arrived.wait_for(lambda: self._queue or self._stopped)
            return self._queue.popleft() if self._queue else None

    def _handle(self, message: Message) -> None:
        if isinstance(message, Wording):
            self.folder.name, self.folder.prompt = message.name, message.prompt
            self._save_soon()
        elif isinstance(message, Command):
            self._notice = None
            self._command(message)
        else:
            self._take(message)
        if not _is_move(message):
            self._preview.refresh()

    def _take(self, message: Input) -> None:
        pending = self.demonstration.script.pending
        before = len(pending), [dict(last) for last in pending[-1:]]
        if warning := self._transcriber.take(message):
            self._notify("warning", warning)
        if before != (len(pending), pending[-1:]):
            self._save_soon()

    def _command(self, command: Command) -> None:
        demonstration, script = self.demonstration, self.demonstration.script
        replaces = script.purpose == "redo" or script.leg("end") is not None
        keep = False
        with suppress(Broken):  # A restart must work with a dead computer.
            self._take(Signal(type="release"))
            self._transcriber.park()
        self._save().result()
        try:
            match command:
                case Checkpoint():
                    keep = replaces and (command.name == "seed" or script.purpose == "redo")
                    demonstration.mark(command.name, then="solution")
                case Restart():
                    demonstration.restart(command.purpose)
                case Discard():
                    keep = True
                    script.discard(command.kind, command.number)
                case Order(type="undo"):
                    demonstration.undo()
                case Order(type="start_over"):
                    keep = True
                    demonstration.start_over()
                case Order(type="build"):
                    self._start_build()
        finally:
            self._transcriber = self._new_transcriber()
            self._save(keep=keep).result()

    def _start_build(self) -> None:
        if self.build and self.build.result is None:
            raise Refused("building", "A build is running.", "Wait for it.")
        self.folder.request()
        self._built = self.folder.recipe
        self.build = Build(self.folder.path, self.folder.unused("bundle"), self._changed)

    def _new_transcriber(self) -> Transcriber:
        script = self.demonstration.script
        pointer = pointer_after(script.since_seed, script.app.screen)
        return Transcriber(self.demonstration.computer, script.app.screen, script.pending, pointer=pointer)

    def _save(self, *, keep: bool = False, after_s: float = 0) -> Future[None]:
        """Another thread writes, since a slow disk must not come between the halves of a double click."""
        now = self.demonstration.script
        script = replace(now, pending=[dict(action) for action in now.pending])
        return self._saver.submit(self._write, script, keep, after_s)

    def _save_soon(self) -> None:
        def report(done: Future[None]) -> None:
            if not done.cancelled():
                with self._reporting():
                    done.result()

        self._saving.cancel()
        self._saving = self._save(after_s=_ECHO_S)
        self._saving.add_done_callback(report)

    def _write(self, script: Script, keep: bool, after_s: float) -> None:
        """The page is shown an action only once it is on disk."""
        time.sleep(after_s)
        if kept := self.folder.save(script, keep=keep):
            self._notify("note", f"The recipe as it was is kept in {kept}.")
        self._saved = _shown(self.folder, script)
        self._changed()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except ReaError as error:
            self.tell(error)
        except OSError as error:
            self.tell(Broken("system_error", f"The recording is not saved: {error}.", "Check the disk."))

    def _notify(self, level: str, text: str) -> None:
        self._notice = {"level": level, "text": text}
        self._changed()

    def _changed(self) -> None:
        for listener in list(self.listeners):
            listener()


def _shown(folder: Folder, script: Script) -> dict[str, Any]:
    return {
        "recipe": str(folder.path),
        "name": folder.name,
        "prompt": folder.prompt,
        "app": script.app.name,
        "screen": script.app.screen,
        "purpose": script.purpose,
        "setup": sum(len(leg.actions) for leg in script.setup),
        "solution": [{"name": leg.name, "actions": leg.actions[-_SHOWN_ACTIONS:]} for leg in script.solution],
        "routes": {kind: [len(leg.actions) for leg in legs] for kind, legs in script.routes.items()},
        "pending": script.pending[-_SHOWN_ACTIONS:],
    }


def _is_move(message: Message) -> bool:
    return isinstance(message, Pointer) and message.type == "move"


def _supersedes(message: Message, waiting: Message) -> bool:
    """A slow computer gets the latest position, rather than falling ever further behind."""
    return (_is_move(message) and _is_move(waiting)) or type(message) is type(waiting) is Wording
