"""What checks read: a home's files as documents, each parsed once."""

from collections.abc import Callable, Mapping
from typing import Any

from rea_verifier.errors import Broken
from rea_verifier.files import SIDE_FILES, Files, MemoryFiles, Unreadable
from rea_verifier.limits import Limits
from rea_verifier.outcomes import Failed, Undecided
from rea_verifier.pointers import FORMAT_NAMES
from rea_verifier.views import SQLITE_HEADER, Document, Format, open_document

Json = Mapping[str, Any]
RunReader = Callable[[Json, tuple[bytes, bytes, bytes]], Document]
"""Runs a reader on what `Documents.stored` gives. May raise `Failed`, `Undecided` or `Broken`."""


class Documents:
    """One grading's files. `task` may be empty, or hold only the settings that matter."""

    def __init__(
        self, task: Json, files: Files | Mapping[str, bytes], run_reader: RunReader | None = None
    ) -> None:
        self.task = task
        self.files = MemoryFiles(files) if isinstance(files, Mapping) else files
        self.limits = Limits(**{name: int(limit) for name, limit in task.get("view_policy", {}).items()})
        self.shared: dict[object, Any] = {}
        """Where a kind of check keeps what it has worked out for the task's other checks."""
        self._readers = {reader["id"]: reader for reader in task.get("readers", ())}
        self._run_reader = run_reader
        self._opened: dict[tuple[str, str | None], Document | tuple[type[Exception], str] | None] = {}

    def open(self, path: str, reader: str | None = None) -> Document | None:
        """Return a file's lazy view, or None if it is absent. Raises `Undecided` if it has no view."""
        key = (path, reader)
        if key not in self._opened:
            try:
                self._opened[key] = self._read(path, reader)
            except Unreadable as error:
                self._opened[key] = Document("binary", error=str(error))
            except MemoryError:
                self._opened[key] = Document("binary", error="too large for the memory at hand")
            except (Failed, Undecided) as outcome:
                self._opened[key] = (type(outcome), str(outcome))
        opened = self._opened[key]
        if opened is not None and not isinstance(opened, Document):
            raise opened[0](opened[1])
        if opened and opened.error is not None:
            raise Undecided(f"the file has no view: it is {opened.error}")
        return opened

    def of(self, check: Json, needed: Format | None = None) -> Document | None:
        """Return what a check reads. Raises `Failed` if that is not of the `needed` format."""
        document = self.open(check["file"], check.get("reader"))
        if document and needed and document.format != needed:
            raise Failed(f"the file is {FORMAT_NAMES[document.format]}, not {FORMAT_NAMES[needed]}")
        return document

    def stored(self, path: str) -> tuple[bytes, bytes, bytes] | None:
        """Return a file's bytes with, for a database, its `-wal` and `-journal`. Raises `Unreadable`."""
        data = self.files.read(path)
        if data is None or not data.startswith(SQLITE_HEADER):
            return None if data is None else (data, b"", b"")
        wal, journal = (self._beside(path, suffix) for suffix in SIDE_FILES)
        if self.files.read(path) != data:
            raise Unreadable("changing while it is read")
        return data, wal, journal

    def _read(self, path: str, reader: str | None) -> Document | None:
        if reader is None:
            stored = self.stored(path)
            return stored and open_document(
                stored[0], path, wal=stored[1], journal=stored[2], limits=self.limits
            )
        if self._run_reader is None:
            raise Broken("no_reader_runner", f"Nothing here can run the reader {reader!r}.")
        stored = self.stored(path)
        return stored and self._run_reader(self._readers[reader], stored)

    def _beside(self, path: str, suffix: str) -> bytes:
        try:
            return self.files.read(path + suffix) or b""
        except Unreadable as error:
            raise Unreadable(f"a database whose {suffix} file is {error}") from None
