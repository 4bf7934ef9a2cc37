"""The report on a capture."""

from functools import cached_property
from pathlib import Path
from typing import Any

from rea.captures.capture import Capture, Checkpoint
from rea.draft.summary import diff_homes
from rea.reports.formats import Case
from rea.reports.pictures import picture_url
from rea.reports.wording import in_words
from rea_verifier.errors import Refused


class CaptureReport:
    template = "capture.html"

    def __init__(self, path: Path) -> None:
        self.capture = Capture(path)

    def data(self) -> dict[str, Any]:
        app = self.capture.app
        about = {"capture": str(self.capture.path), "app": app.name if app else None}
        return about | {"owned_paths": self.capture.owned_paths, "checkpoints": self._checkpoints}

    def rows(self) -> list[dict[str, Any]]:
        return [
            {"checkpoint": one["name"], "since": one["since"], "path": file["path"], "status": file["status"]}
            | {"changes": "\n".join(file["lines"])}
            for one in self._checkpoints
            for file in one["changes"]
        ]

    def cases(self) -> list[Case]:
        raise Refused(
            "no_verdicts", "A capture has no verdicts to list as JUnit XML.", "Report on its bundle."
        )

    def page(self) -> dict[str, Any]:
        shots = {one.name: one.stored.screenshot for one in self.capture.checkpoints}
        return self.data() | {
            "pictures": {name: picture_url(self.capture.read(shot)) for name, shot in shots.items() if shot},
            "in_words": in_words,
        }

    @cached_property
    def _checkpoints(self) -> list[dict[str, Any]]:
        """One on the timeline is compared with the one before it, and any other with the seed."""
        seed, _ = self.capture.ends()
        shown, previous = [], None
        for checkpoint in self.capture.checkpoints:
            on_timeline = checkpoint.kind == "step"
            shown.append(self._shown(checkpoint, previous if on_timeline else seed))
            previous = checkpoint if on_timeline else previous
        return shown

    def _shown(self, checkpoint: Checkpoint, since: Checkpoint | None) -> dict[str, Any]:
        changes = []
        if since is not None:
            paths = [path for path in self.capture.changed(since, checkpoint) if self.capture.owns(path)]
            homes = (self.capture.files(since), self.capture.files(checkpoint))
            changes = diff_homes(*({path: home[path] for path in paths if path in home} for home in homes))
        return {
            "name": checkpoint.name,
            "kind": checkpoint.kind,
            "since": since.name if since else None,
            "actions": checkpoint.stored.actions,
            "changes": [one._asdict() for one in changes],
        }
