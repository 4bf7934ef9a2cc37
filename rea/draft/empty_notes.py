"""Why a draft has no files."""

from rea.captures import dconf
from rea.captures.capture import Capture, Checkpoint
from rea.captures.roles import DCONF
from rea.draft.suggest.proposal import Note, note

MOST_FILES = 5
_STATE_PATH = "Capture again with --state-path naming the app's file."


def why_empty(capture: Capture, first: Checkpoint, last: Checkpoint) -> list[Note]:
    notes = _settings_notes(capture, first, last)
    changed = [path for path in capture.changed(first, last) if not capture.owns(path)]
    changed = [path for path in changed if not (notes and path == DCONF)]
    if changed:
        changed.sort(key=lambda path: capture.role(path) == "shared_desktop")
        files = _files(capture, changed[:MOST_FILES])
        message = f"Files changed, but none that the app owns. {_STATE_PATH}"
        notes.append(note("unowned_changes", message, files=files, more=len(changed) - len(files)))
    if not notes:
        notes.append(
            note("no_change", f"Nothing changed between {first.name} and {last.name}. Was the work saved?")
        )
    if not any(capture.role(path) == "document" for path in first.files.keys() | last.files.keys()):
        message = f"No file is known to be a document: no command or window title names one. {_STATE_PATH}"
        notes.append(note("no_document", message))
    return notes


def _settings_notes(capture: Capture, first: Checkpoint, last: Checkpoint) -> list[Note]:
    files = _files(capture, [DCONF])
    try:
        keys = dconf.changed_keys(capture, first, last)
    except ValueError as error:
        message = "The dconf database changed but cannot be read, so whose keys changed is unknown."
        return [note("unreadable_changes", message, files=files, error=str(error))]
    message = (
        "The app's dconf keys changed, and no check reads dconf. Choose a change that it saves in a file."
    )
    return [note("uncheckable_changes", message, files=files, keys=keys[:MOST_FILES])] if keys else []


def _files(capture: Capture, paths: list[str]) -> list[dict[str, str]]:
    return [{"path": path, "role": capture.role(path)} for path in paths]
