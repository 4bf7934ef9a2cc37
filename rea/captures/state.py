"""The state view: every file in a capture, with its role, its versions and the changes between them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rea.captures.capture import Capture, Checkpoint
from rea.draft.describe import application
from rea.draft.files import FileChange, documents_among
from rea.draft.net import net_change, version_json
from rea.draft.values import Json
from rea_runner.evidence import evidence
from rea_verifier.views.document import collector_paused

LIMITATIONS = (
    "Only what a checkpoint recorded is shown; a file written and removed between two leaves no trace.",
    "A file outside the owned paths is listed by its digest, and its content is not shown.",
)


def inspect(capture: Capture) -> dict[str, Any]:
    """Return the state view as Evidence. Refuses a capture in which any content is missing or damaged."""
    _verify(capture)
    with collector_paused():
        files = _files(capture)
    state = {
        "application": application(capture, capture.ends()[1]),
        "owned_paths": capture.owned_paths,
        "checkpoints": [_checkpoint(checkpoint) for checkpoint in capture.checkpoints],
        "files": files,
    }
    return evidence(
        "inspect_desktop_application_state", "rea.desktop-application-state", {}, state, LIMITATIONS
    )


def _verify(capture: Capture) -> None:
    owners: dict[str, str] = {}
    for checkpoint in reversed(capture.checkpoints):
        versions = checkpoint.stored.files.items()
        owners |= {version.sha256: f"{path} at {checkpoint.name}" for path, version in versions if version}
        if checkpoint.stored.screenshot:
            owners[checkpoint.stored.screenshot] = f"the screenshot at {checkpoint.name}"
    for digest, owner in owners.items():
        capture.read(digest, owner)


def _checkpoint(checkpoint: Checkpoint) -> Json:
    stored = checkpoint.stored
    details = {"titles": stored.titles, "screenshot": stored.screenshot, "actions": len(stored.actions)}
    return {"name": checkpoint.name, "kind": checkpoint.kind, "files": len(checkpoint.files), **details}


def _files(capture: Capture) -> list[Json]:
    versions: dict[str, list[Json]] = defaultdict(list)
    changes: dict[str, list[Json]] = defaultdict(list)
    for base, checkpoint in _comparisons(capture):
        changed = capture.changed(base, checkpoint) if base else list(checkpoint.files)
        before, after = capture.files(base) if base else {}, capture.files(checkpoint)
        for path in {*changed, *documents_among(changed, checkpoint.files)}:
            file = FileChange(path, before, after) if capture.owns(path) else None
            versions[path].append(
                {"checkpoint": checkpoint.name, **_version(capture, checkpoint, path, file)}
            )
            if base and (file is None or file.is_listed):
                kind = "created" if path not in before else "deleted" if path not in after else "content"
                change = net_change(file) if file else {"kind": kind}
                changes[path].append({"from": base.name, "to": checkpoint.name, **change})
    return [
        {
            "path": path,
            "role": capture.role(path),
            "owned": capture.owns(path),
            "versions": versions[path],
            "changes": changes[path],
        }
        for path in sorted(versions)
    ]


def _comparisons(capture: Capture) -> Iterator[tuple[Checkpoint | None, Checkpoint]]:
    """Yield each checkpoint with the one it grew from: the step before it, or the seed."""
    seed, _ = capture.ends()
    step = None
    for checkpoint in capture.checkpoints:
        yield (step if checkpoint.kind == "step" or step is None else seed), checkpoint
        step = checkpoint if checkpoint.kind == "step" else step


def _version(capture: Capture, checkpoint: Checkpoint, path: str, file: FileChange | None) -> Json:
    stored = checkpoint.files.get(path)
    if stored is None:
        return {"sha256": None, "size": None}
    if file is None:
        return {"sha256": stored.sha256, "size": stored.size}
    return version_json(stored, file.latest, with_view=capture.role(path) == "document")
