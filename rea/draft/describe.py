"""The draft: what changed between two checkpoints, and a task to start from."""

import posixpath
import re
from collections.abc import Iterator
from typing import Any

from rea.captures.capture import Capture, Checkpoint
from rea.captures.roles import is_lock
from rea.draft import PLACEHOLDER_PROMPT, signs
from rea.draft.empty_notes import why_empty
from rea.draft.files import FileChange, documents_among
from rea.draft.net import net_change, version_json
from rea.draft.suggest.checks import Check
from rea.draft.suggest.lines import propose_lines
from rea.draft.suggest.proposal import Note, Proposal, Trial, note
from rea.draft.suggest.rows import propose_rows
from rea.draft.suggest.trees import TreeProposer
from rea.draft.values import DRAFT_BYTES, Json, listed_values, size_of
from rea_runner.evidence import evidence
from rea_verifier.rules import MAX_CHECKS
from rea_verifier.views.document import collector_paused

LIMITATIONS = (
    "The checks come from one demonstration. Another right answer may fail them, and a wrong one may pass.",
    "Noise is told from content by names and by the shape of values, so either may be taken for the other.",
)
UNCHECKED = (
    "Files changed, but no check follows. The change may be a rewrite of many lines, or only in locks, "
    "times, generated ids or spacing, or in a file not known to be the app's (name it with --state-path)."
)


def describe(capture: Capture, seed: str | None = None, end: str | None = None) -> dict[str, Any]:
    """Return the draft as Evidence. Refuses unknown or swapped checkpoints, and damaged content."""
    first, last = capture.ends(seed, end)
    _verify(capture, first, last)
    with collector_paused():
        draft = _draft(capture, first, last)
    parameters = {"seed_checkpoint": first.name, "end_checkpoint": last.name}
    operation, predicate = "describe_desktop_application_task", "rea.desktop-application-task-draft"
    return evidence(operation, predicate, parameters, draft, LIMITATIONS)


def application(capture: Capture, checkpoint: Checkpoint) -> Json:
    app, titles = capture.app, checkpoint.stored.titles
    return {
        "name": app and app.name,
        "title": titles[0] if titles else None,
        "window_class": app and app.window_class,
    }


def _verify(capture: Capture, first: Checkpoint, last: Checkpoint) -> None:
    """Read the owned files that did not change too: a bundle will need them."""
    changed = set(capture.changed(first, last))
    for path in filter(capture.owns, sorted(first.files.keys() - changed)):
        capture.read(first.files[path].sha256, f"{path} at {first.name}")


def _draft(capture: Capture, first: Checkpoint, last: Checkpoint) -> Json:
    files = _changed_files(capture, first, last)
    proposals = {file.path: _propose(capture, file) for file in _drafted(capture, files)}
    notes = [{**one, "file": path} for path, proposal in proposals.items() for one in proposal.notes]
    checks = _fitted(proposals)
    if files and not checks and not notes:
        notes.append(note("unchecked_change", UNCHECKED))
    guards = [guard for proposal in proposals.values() for guard in proposal.guards]
    entries = [_entry(capture, file, first, last, with_view=file.path in proposals) for file in files]
    _add_values(entries, files)
    return {
        "application": application(capture, last),
        "owned_paths": capture.owned_paths,
        "checkpoints": {"baseline": first.name, "final": last.name},
        "files": entries,
        "task": {
            "name": "change",
            "prompt": PLACEHOLDER_PROMPT,
            "checks": _numbered("check", checks),
        },
        "guards": _numbered("guard", guards),
        "notes": notes if files else why_empty(capture, first, last),
    }


def _changed_files(capture: Capture, first: Checkpoint, last: Checkpoint) -> list[FileChange]:
    """Return the owned files that changed, documents first and their backups after them."""
    before, after = capture.files(first), capture.files(last)
    paths = documents_among(capture.changed(first, last), first.files.keys() | last.files.keys())
    paths.sort(key=lambda path: (capture.role(path) != "document", is_lock(path), signs.is_backup(path)))
    files = (FileChange(path, before, after) for path in paths if capture.owns(path))
    return [file for file in files if file.is_listed]


def _drafted(capture: Capture, files: list[FileChange]) -> list[FileChange]:
    """Return the documents that changed, or else the app's own state."""
    changed = [file for file in files if (file.differs or file.is_cut) and not is_lock(file.path)]
    for role in ("document", "application_state"):
        if found := [file for file in changed if capture.role(file.path) == role]:
            return _without_backups(found)
    return []


def _without_backups(files: list[FileChange]) -> list[FileChange]:
    """Leave out each backup of another of the files. A dated name alone may be a user's."""
    originals = {_stem(file.path) for file in files if not signs.is_backup(file.path)}
    return [file for file in files if not (signs.is_backup(file.path) and _stem(file.path) in originals)]


def _stem(path: str) -> str:
    return re.split("[.~]|[-_][0-9]{8}", posixpath.basename(path).lstrip("."))[0]


def _propose(capture: Capture, file: FileChange) -> Proposal:
    trial = Trial(file, capture.stored.origin)
    if file.kind == "deleted":
        return Proposal(list(trial.suggestions([{"kind": "file_absent"}])))
    presence = list(trial.suggestions([{"kind": "file_present"}] if file.kind == "created" else []))
    if file.tree:
        proposal = TreeProposer(file.tree, trial).propose(is_document=capture.role(file.path) == "document")
    elif file.lines:
        proposal = propose_lines(file.lines, trial)
    elif file.rows:
        proposal = propose_rows(file.rows, trial)
    else:
        proposal = Proposal()
    proposal.checks[:0] = presence
    proposal.notes += _view_notes(file)
    return proposal


def _view_notes(file: FileChange) -> Iterator[Note]:
    errors = [version.error for version in file.versions if version and version.error]
    if errors:
        when = "" if file.latest.error else " at the seed"
        yield note(
            "unreadable_view", f"No check can read the file{when}: it is {errors[-1]}. Define a reader."
        )
    elif file.was_text and file.tree:
        message = (
            "The file is plain text at the seed, so no check may point into it. Save it in the app first."
        )
        yield note("unreadable_view", message)
    elif file.kind == "format" and file.lines and file.versions[0] and file.versions[0].format != "xml":
        yield note("read_as_text", "The file no longer parses as it did at the seed, so it is read as lines.")
    if file.is_cut:
        yield note("cut_view", "The views hold only part of the file, and the rest may have changed.")


def _fitted(by_path: dict[str, Proposal]) -> list[Check]:
    """Return as many checks as a task holds. Noise gives way first, then the file with the most."""
    proposals = sorted(by_path.values(), key=lambda proposal: proposal.only_noise)
    lists = [proposal.checks[:1] + proposal.counts + proposal.checks[1:] for proposal in proposals]
    turns = sorted(
        (proposals[n].only_noise, turn, n) for n, one in enumerate(lists) for turn in range(len(one))
    )
    kept = {id(lists[n][turn]) for _, turn, n in turns[:MAX_CHECKS]}
    return [
        check for proposal in proposals for check in (*proposal.checks, *proposal.counts) if id(check) in kept
    ]


def _numbered(prefix: str, checks: list[Check]) -> list[Check]:
    return [{"id": f"{prefix}-{number}", **check} for number, check in enumerate(checks, 1)]


def _entry(
    capture: Capture, file: FileChange, first: Checkpoint, last: Checkpoint, *, with_view: bool
) -> Json:
    baseline, final = (
        document and version_json(checkpoint.files[file.path], document, with_view=with_view)
        for checkpoint, document in zip((first, last), file.versions, strict=True)
    )
    role = capture.role(file.path)
    entry = {
        "path": file.path,
        "role": role,
        "baseline": baseline,
        "final": final,
        "change": net_change(file),
    }
    return {**entry, "view_cut": any(one.get("view_cut") for one in (baseline, final) if one)}


def _add_values(entries: list[Json], files: list[FileChange]) -> None:
    room = DRAFT_BYTES
    for entry, file in zip(entries, files, strict=True):
        entry["values"], entry["values_cut"] = listed_values(file.tree, room) if file.tree else ([], False)
        room -= size_of(entry["values"]) if entry["values"] else 0
