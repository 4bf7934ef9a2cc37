"""What the page says about the work so far: the change, and the checks that it suggests."""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from rea.authoring.demonstration import Demonstration
from rea.captures.capture import Capture
from rea.captures.moments import Moment
from rea.captures.roles import is_lock
from rea.derive import make_task
from rea.draft.summary import diff_homes
from rea.draft.wording import in_words
from rea.reading import readers_of
from rea.recipe import Request
from rea_verifier.errors import Broken, Refused
from rea_verifier.grading import grade

_QUIET_S = 0.4
_LOOK_EVERY_S = 3.0
"""Some apps save long after the last input."""
_NO_PROMPT = "Make the change that was demonstrated."
_ONLY_NOISE = "So far, what changed looks like the app's own doing. If it is the task, say so in the prompt."


class Preview:
    """Watches the computer's files from a thread of its own."""

    def __init__(
        self, demonstration: Demonstration, request: Callable[[], Request | None], changed: Callable[[], None]
    ) -> None:
        self._demonstration, self._request, self._changed = demonstration, request, changed
        self._wake, self._stopped = Event(), Event()
        self._moment: Moment | None = None
        self._basis: object = None
        self._suggestion: tuple[object, dict[str, Any]] = (None, {})
        self.shown: dict[str, Any] = {}
        Thread(target=self._watch, name="rea-preview", daemon=True).start()

    def refresh(self) -> None:
        self._wake.set()

    def stop(self) -> None:
        self._stopped.set()
        self._wake.set()

    def _watch(self) -> None:
        while not self._stopped.is_set():
            with suppress(Broken, OSError):  # The computer has ended, which the session reports.
                self._demonstration.computer.settle(_QUIET_S, _LOOK_EVERY_S)
                self._wake.clear()
                started = time.monotonic()
                self._look()
                # A large home takes long to read, and must not be read without rest.
                self._stopped.wait(min(time.monotonic() - started, _LOOK_EVERY_S))
            self._wake.wait(_LOOK_EVERY_S)
            self._wake.clear()

    def _look(self) -> None:
        moment = self._moment = self._demonstration.now(since=self._moment)
        script, request = self._demonstration.script, self._request()
        on_route = script.purpose in script.routes
        ended = script.purpose != "redo" and script.leg("end") is not None
        marked = [leg.moment for legs in (script.legs, *script.routes.values()) for leg in legs]
        answer = (marked if ended else [*marked, moment], request)
        if self._basis == (answer, moment, on_route):
            return
        self._basis = answer, moment, on_route
        self._wake.set()  # This may be the middle of a slow save.
        now = self._demonstration.preview(moment)
        try:
            self._show(self.shown | {"changes": _changes(now), "passes": None})
            if self._suggestion[0] != answer:
                self._suggestion = answer, _suggest(self._demonstration.preview() if ended else now, request)
            shown = {"changes": self.shown["changes"], **self._suggestion[1]}
            task = shown.pop("task", None)
            if on_route and task and shown["changes"]:
                with readers_of(now) as read:
                    shown["passes"] = grade(task, now.files(now.ends()[1]), run_reader=read).passed
        except Exception as error:  # noqa: BLE001 - one odd document must not end the preview for good
            shown = {"notes": [f"rea could not work out the change: {error!r}"]}
        self._show(shown)

    def _show(self, shown: dict[str, Any]) -> None:
        self.shown = shown
        self._changed()


def _changes(capture: Capture) -> list[dict[str, Any]]:
    seed, end = capture.ends()
    paths = [p for p in capture.changed(seed, end) if capture.role(p) != "shared_desktop" and not is_lock(p)]

    def part(files: Mapping[str, bytes]) -> dict[str, bytes]:
        return {path: files[path] for path in paths if path in files}

    return [file._asdict() for file in diff_homes(part(capture.files(seed)), part(capture.files(end)))]


def _suggest(capture: Capture, request: Request | None) -> dict[str, Any]:
    if request and request.checks is not None:
        return {"checks": [in_words(check) for check in request.checks], "own": True}
    prompt, readers = (request.prompt, request.readers or []) if request else (_NO_PROMPT, [])
    try:
        with readers_of(capture) as read:
            made = make_task(capture, name="preview", prompt=prompt, readers=readers, run_reader=read)
    except Refused as refusal:
        if refusal.code != "no_change":
            return {"notes": [f"{refusal.message} {refusal.hint}"]}
        return {"notes": [_ONLY_NOISE]} if _changes(capture) else {}
    checks = [in_words(check) for check in made.task["checks"]]
    return {"task": made.task, "checks": checks, "notes": list(made.warnings) if request else []}
