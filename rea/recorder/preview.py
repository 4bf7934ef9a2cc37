"""What the page says about the work so far: the change, and the checks that it suggests."""

from collections.abc import Callable, Mapping
from threading import Event, Thread
from typing import Any

from rea.authoring.demonstration import Demonstration
from rea.captures.capture import Capture
from rea.captures.replay import Moment
from rea.captures.roles import is_lock
from rea.derive import make_task
from rea.draft.summary import diff_homes
from rea.draft.wording import in_words
from rea.recipe import Request
from rea_verifier.errors import ReaError, Refused
from rea_verifier.grading import grade

_QUIET_S = 0.4
_LOOK_EVERY_S = 3.0
"""Some apps save long after the last input."""
_NO_PROMPT = "Make the change that was demonstrated."


class Preview:
    """Watches the computer's files from a thread of its own."""

    def __init__(
        self, demonstration: Demonstration, request: Callable[[], Request | None], changed: Callable[[], None]
    ) -> None:
        self._demonstration, self._request, self._changed = demonstration, request, changed
        self._wake, self._stopped = Event(), False
        self._moment: Moment | None = None
        self._basis: object = None
        self._suggestion: tuple[object, dict[str, Any]] = (None, {})
        self.shown: dict[str, Any] = {}
        self._wake.set()
        self._thread = Thread(target=self._watch, name="rea-preview", daemon=True)
        self._thread.start()

    def refresh(self) -> None:
        self._wake.set()

    def stop(self) -> None:
        self._stopped = True
        self._wake.set()

    def _watch(self) -> None:
        while True:
            self._wake.wait(_LOOK_EVERY_S)
            if self._stopped:
                return
            try:
                self._demonstration.computer.settle(_QUIET_S, _LOOK_EVERY_S)
                self._wake.clear()
                self._look()
            except (ReaError, OSError):  # It is restarting or has ended, which the session reports.
                self._wake.clear()

    def _look(self) -> None:
        demonstration, request = self._demonstration, self._request()
        script = demonstration.script
        self._moment = demonstration.now(since=self._moment)
        on_route = script.purpose in script.routes
        marked = [leg.moment for legs in (script.legs, *script.routes.values()) for leg in legs]
        ended = on_route or (script.purpose == "solution" and not script.unfinished)
        answer = (marked if ended else [*marked, self._moment], request)
        if self._basis == (basis := (answer, self._moment, script.purpose)):
            return
        now = demonstration.preview(self._moment)
        if self._suggestion[0] != answer:
            self._suggestion = answer, _suggest(demonstration.preview() if ended else now, request)
        suggestion = self._suggestion[1]
        shown = {"changes": _changes(now), **{key: suggestion.get(key) for key in ("checks", "notes", "own")}}
        if on_route and "task" in suggestion:
            shown["passes"] = grade(suggestion["task"], now.files(now.ends()[1])).passed
        self._basis, self.shown = basis, shown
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
    try:
        made = make_task(capture, name="preview", prompt=request.prompt if request else _NO_PROMPT)
    except Refused as refusal:
        return {} if refusal.code == "no_change" else {"notes": [f"{refusal.message} {refusal.hint}"]}
    checks = [in_words(check) for check in made.task["checks"]]
    return {"task": made.task, "checks": checks, "notes": list(made.warnings) if request else []}
