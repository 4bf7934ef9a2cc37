"""Bytes to views. The content decides the format; the name only marks JSON."""

from rea_verifier.limits import DEFAULT_LIMITS, FILE_BYTES, TOO_LARGE, Limits
from rea_verifier.views.document import Document, Format, collector_paused, plain
from rea_verifier.views.flat import read_flat
from rea_verifier.views.unpacking import SQLITE_HEADER, ZIP_HEADERS, Allowance, Damaged, gunzip

__all__ = ["SQLITE_HEADER", "Document", "Format", "open_document", "plain", "view_of"]


def view_of(
    data: bytes, name: str = "", *, wal: bytes = b"", journal: bytes = b"", limits: Limits = DEFAULT_LIMITS
) -> Document:
    """Return a file's format and its whole view as dicts, lists and scalars. No content makes it raise.

    `wal` and `journal` are the `-wal` and `-journal` files beside a database.
    """
    with collector_paused():
        document = open_document(data, name, wal=wal, journal=journal, limits=limits)
        return document._replace(view=plain(document.view))


def open_document(
    data: bytes, name: str = "", *, wal: bytes = b"", journal: bytes = b"", limits: Limits = DEFAULT_LIMITS
) -> Document:
    """Like `view_of`, but elements, entries and tables are Mappings and Sequences that are read on demand."""
    if len(data) > FILE_BYTES:
        return Document("binary", error=TOO_LARGE)
    allowance = Allowance()
    try:
        data, name = gunzip(data, name, allowance)
    except Damaged as error:
        return Document("binary", error=str(error))
    if data.startswith(SQLITE_HEADER):
        from rea_verifier.views.database import read_database

        return read_database(data, wal, journal, limits)
    if data.startswith(ZIP_HEADERS):
        from rea_verifier.views.archive import read_archive

        return read_archive(data, limits, allowance)
    return read_flat(data, name, limits)
