"""Tasks and recipes that are open for editing, each at a revision."""

import fcntl
import itertools
import json
import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from threading import RLock
from typing import Any, Literal

from rea.authoring.edits import Edit, edited
from rea.authoring.script import Script, laid_out
from rea.authoring.workspace import Workspace
from rea.building import checked_request
from rea.recipe import Recipe
from rea_runner.models import validate
from rea_runner.staging import json_bytes, staged_file, write_file
from rea_verifier.errors import Refused
from rea_verifier.rules import validate_task
from rea_verifier.userfiles import read_json

Json = dict[str, Any]
Kind = Literal["task", "recipe"]


@dataclass(frozen=True)
class Document:
    """One revision. Its value never changes: an edit makes another."""

    path: Path
    kind: Kind
    revision: int
    value: Json
    saved: Json | None
    """What the file held when it was last read or written. None until there is a file."""

    @property
    def pending(self) -> bool:
        """Whether there are edits that are not saved."""
        return not _same(self.value, self.saved)

    def encoded(self) -> bytes:
        return laid_out(self.value) if self.kind == "recipe" else json_bytes(self.value)


class Documents:
    """Safe to call from several threads. A method that refuses has changed nothing."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._open: dict[Path, Document] = {}
        # One count for all, so that a revision from before a document was closed can never match again.
        self._revisions = itertools.count(1)
        self._lock = RLock()

    def get(self, name: str, kind: Kind | None = None) -> Document:
        """Return a document, opening it if need be. One with no pending edits follows its file."""
        path = self.workspace.path(name)
        with self._lock:
            document = self._open.get(path)
            if document is None or not document.pending:
                on_disk = _read(path)
                if document is None or not _same(on_disk, document.saved):
                    document = self._begin(path, on_disk, saved=on_disk)
        if kind not in (None, document.kind):
            raise Refused("wrong_kind", f"{name} is a {document.kind}.", f"Name a {kind}.")
        return document

    def create(self, name: str, value: Json) -> Document:
        """Open a new document. It reaches the disk when it is saved."""
        with self._lock:
            return self._begin(self.unused(name), value, saved=None)

    def unused(self, name: str) -> Path:
        """Return the path for a new document, refusing one that is taken."""
        path = self.workspace.destination(name)
        document = self._open.get(path)
        if path.exists() or (document and document.pending):
            raise Refused("destination_used", f"{name} already exists.", "Edit it, or choose a new path.")
        return path

    def preview(self, name: str, revision: int, edits: Sequence[Edit]) -> tuple[Document, list[Json]]:
        """Return the document as the edits would leave it, and what each would change."""
        document = self._at(name, revision)
        value, changes = edited(document.value, edits)
        return replace(document, value=value), changes

    def apply(self, name: str, revision: int, edits: Sequence[Edit]) -> tuple[Document, list[Json]]:
        """Make all of the edits or none. The result may be invalid for now: only `save` insists."""
        with self._lock:
            document, changes = self.preview(name, revision, edits)
            self._open[document.path] = document = replace(document, revision=next(self._revisions))
        return document, changes

    def save(self, name: str, revision: int) -> Document:
        """Write a valid document in one step, unless its file has changed since it was read."""
        with self._lock:
            document = self._at(name, revision)
            self.check(document)
            if document.saved is None:
                write_file(document.path, document.encoded(), replace=False)
            elif document.pending:
                _overwrite(document)
            self._open[document.path] = document = replace(document, saved=document.value)
        return document

    def save_copy(self, name: str, revision: int, to: str) -> Path:
        """Write a valid document to a new file. The original keeps its pending edits."""
        with self._lock:
            copy = replace(self._at(name, revision), path=self.unused(to))
            self.check(copy)
            write_file(copy.path, copy.encoded(), replace=False)
        return copy.path

    def close(self, name: str, *, discard: bool) -> None:
        path = self.workspace.path(name)
        with self._lock:
            if path in self._open and self._open[path].pending and not discard:
                hint = "Save it first, or pass discard to lose the edits."
                raise Refused("pending_edits", f"{name} has edits that are not saved.", hint)
            self._open.pop(path, None)

    def check(self, document: Document) -> None:
        """Refuse a document that is not valid."""
        if document.kind == "task":
            validate_task(document.value, self.workspace.name(document.path))
            return
        recipe, _ = self.recipe(document)
        Script.of_recipe(recipe)  # Checks each action against the screen and the names of keys.
        if recipe.task is not None:
            checked_request(recipe)

    def recipe(self, document: Document) -> tuple[Recipe, Path | None]:
        """Return a recipe and the folder of its home, which must be in the workspace too."""
        recipe = validate(Recipe, document.value, "recipe", self.workspace.name(document.path))
        if recipe.home is not None:
            self.workspace.path(document.path.parent / recipe.home)
        return recipe, recipe.home_folder(document.path)

    def _begin(self, path: Path, value: Any, saved: Json | None) -> Document:
        self._open[path] = Document(path, _kind(value, path), next(self._revisions), value, saved)
        return self._open[path]

    def _at(self, name: str, revision: int) -> Document:
        document = self.get(name)
        if revision != document.revision:
            message = f"{name} is at revision {document.revision}, not {revision}. Nothing was changed."
            raise Refused("stale_write", message, "Query it to see what changed, then use the new revision.")
        return document


def _kind(value: Any, path: Path) -> Kind:
    if isinstance(value, dict) and "steps" in value:
        return "recipe"
    if isinstance(value, dict) and ("checks" in value or "prompt" in value):
        return "task"
    hint = "A task has `prompt` and `checks`; a recipe has `app` and `steps`."
    raise Refused("not_a_document", f"{path} is neither a task nor a recipe.", hint)


def _read(path: Path) -> Any:
    if not path.is_file():
        raise Refused("unreadable_document", f"There is no file {path}.", "Check the path.")
    return read_json(path, "document")


def _same(one: Any, other: Any) -> bool:
    """As `==`, but true is not 1."""
    return one is other or json.dumps(one) == json.dumps(other)


def _overwrite(document: Document) -> None:
    with _locked(document.path.parent), staged_file(document.path) as file:
        file.write(document.encoded())
        if not _still_as_read(document):
            raise Refused(
                "stale_write",
                f"{document.path} changed on disk after it was opened, so it was not overwritten.",
                "Save your edits under another name, or close it with discard and make them again.",
            )
        os.fchmod(file.fileno(), stat.S_IMODE(document.path.stat().st_mode))


def _still_as_read(document: Document) -> bool:
    try:
        return _same(_read(document.path), document.saved)
    except Refused:
        return False


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Keeps another rea from saving between the comparison and the write."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
