"""One file at two ends: its views, and what kind of change lies between them."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import Any

from rea.draft.diff.changes import STRUCTURED
from rea.draft.diff.lines import LineChange
from rea.draft.diff.pairing import same_json
from rea.draft.diff.places import ABSENT
from rea.draft.diff.rows import RowChange
from rea.draft.names.siblings import AFTER, BEFORE
from rea.draft.tree import TreeChange
from rea_verifier.documents import Documents
from rea_verifier.outcomes import Undecided
from rea_verifier.views import Document, Format, plain, view_of

Home = Mapping[str, bytes]

_BESIDE_A_DATABASE = ("-wal", "-journal", "-shm")
_KINDS = {
    "text": "lines",
    "keyfile": "keys",
    "sqlite": "rows",
    "xml": "values",
    "json": "values",
    "zip": "values",
}


class FileChange:
    def __init__(self, path: str, before: Home, after: Home) -> None:
        self.path = path
        self.documents = (Documents({}, before), Documents({}, after))
        self.versions = (
            _read(path, before, self.documents[BEFORE]),
            _read(path, after, self.documents[AFTER]),
        )
        """None at an end that lacks the file."""

    @cached_property
    def kind(self) -> str:
        before, after = self.versions
        if before is None or after is None:
            return "created" if before is None else "deleted"
        if before.format != after.format:
            return "format"
        if before.error is not None or after.error is not None:
            return "content" if after.format == "binary" else "unreadable"
        return "content" if self.is_cut and not self.differs else _KINDS[after.format]

    @property
    def latest(self) -> Document:
        return next(version for version in self.versions[::-1] if version is not None)

    @property
    def was_text(self) -> bool:
        return any(version and version.format == "text" for version in self.versions)

    @cached_property
    def is_cut(self) -> bool:
        return any(_is_cut(version) for version in self.versions if version)

    @cached_property
    def differs(self) -> bool:
        """Whether the views differ. Where there is none, the bytes are taken to."""
        before, after = self.versions
        if not before or not after or before.format != after.format or before.error or after.error:
            return True
        if self.rows is not None:
            return bool(self.rows.tables)
        return not same_json(before.view, after.view) if after.format == "json" else before.view != after.view

    @property
    def is_listed(self) -> bool:
        """A database is its rows, whatever its bytes."""
        return self.latest.format != "sqlite" or self.differs or self.is_cut

    @cached_property
    def tree(self) -> TreeChange | None:
        views = self._views(*STRUCTURED)
        return views and TreeChange(self.latest.format, *views)

    @cached_property
    def lines(self) -> LineChange | None:
        views = self._views("text")
        return views and LineChange(*([] if view is ABSENT else view["lines"] for view in views))

    @cached_property
    def rows(self) -> RowChange | None:
        views = self._views("sqlite")
        return views and RowChange(*({} if view is ABSENT else view["tables"] for view in views))

    def _views(self, *formats: Format) -> tuple[Any, Any] | None:
        """Return both views, if the later is of these formats. One of another format counts as absent."""
        latest = self.latest
        if latest.format not in formats or latest.error is not None:
            return None
        before, after = (
            one.view if one and one.format == latest.format and one.error is None else ABSENT
            for one in self.versions
        )
        return before, after


def documents_among(changed: Iterable[str], paths: Collection[str]) -> list[str]:
    """Return the changed paths, with a database in place of the files beside it."""
    found = set()
    for path in changed:
        database = path.rpartition("-")[0]
        found.add(database if path.endswith(_BESIDE_A_DATABASE) and database in paths else path)
    return sorted(found)


def _read(path: str, home: Home, documents: Documents) -> Document | None:
    try:
        document = documents.open(path)
    except Undecided:
        return view_of(
            home[path], path, wal=home.get(f"{path}-wal", b""), journal=home.get(f"{path}-journal", b"")
        )
    return document and document._replace(view=plain(document.view))


def _is_cut(version: Document) -> bool:
    if version.error is None and version.format == "sqlite":
        return any(table["truncated"] for table in version.view["tables"].values())
    if version.error is None and version.format == "zip":
        views = (entry["view"] for entry in version.view["entries"] if entry["format"] in ("xml", "text"))
        return version.truncated or any(view and view["truncated"] for view in views)
    return version.truncated
