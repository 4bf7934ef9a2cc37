"""SQLite databases, read from a private copy. A table is read when it is looked into."""

import hashlib
import marshal
import os
import sqlite3
import sys
import tempfile
import time
import weakref
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from rea_verifier.limits import UNPACKED_BYTES, Limits
from rea_verifier.outcomes import Undecided
from rea_verifier.views.document import Document, Lazy, LazyDict

SCAN_CPU_S = 2.0
COMPUTING_S = 3.0
_JOURNAL_MAGIC = bytes.fromhex("d9d505f920a163d7")
_HIDDEN, _COMPUTED = 1, 2
_REHEARSAL = """
import marshal, sqlite3, sys
longest, query, image = marshal.load(sys.stdin.buffer)
db = sqlite3.connect(":memory:")
db.deserialize(image[:18] + bytes([1, 1]) + image[20:])  # In memory there is no WAL mode.
db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, longest)
db.execute("PRAGMA trusted_schema=OFF")
db.execute(query).fetchall()
"""


def read_database(data: bytes, wal: bytes, journal: bytes, limits: Limits) -> Document:
    if len(data) % 512:
        return Document("sqlite", error="a half-written database")
    if journal.endswith(_JOURNAL_MAGIC):
        # Such a journal names another file, which SQLite would open and delete.
        return Document("sqlite", error="a database in the middle of a transaction with another")
    try:
        tables = Tables({"": data, "-wal": wal, "-journal": journal}, limits.sqlite_rows)
    except (sqlite3.DatabaseError, UnicodeError) as error:
        _raise_if_ours(error)
        return Document("sqlite", error=f"a damaged database ({error})")
    return Document("sqlite", LazyDict(tables=tables))


def _raise_if_ours(error: Exception) -> None:
    """A full disk under the private copy is no fault of the document's."""
    if getattr(error, "sqlite_errorname", "") in ("SQLITE_FULL", "SQLITE_CANTOPEN"):
        raise OSError(f"The private copy of a database failed: {error}") from error


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


class Tables(Mapping[str, Any], Lazy):
    """Looking up a damaged table raises `Undecided`. In the plain view it is cut before its first row."""

    def __init__(self, files: dict[str, bytes], max_rows: int) -> None:
        self._max_rows = max_rows
        self._computing_left = COMPUTING_S
        self._read: dict[str, LazyDict | str] = {}
        self._bytes_left, self._cpu_left = UNPACKED_BYTES, SCAN_CPU_S
        # The connection keeps its files open, so they can be unlinked at once and are never left behind.
        with tempfile.TemporaryDirectory(prefix="rea-") as folder:
            path = os.path.join(folder, "copy")
            for suffix in filter(files.get, files):
                with open(path + suffix, "wb") as file:
                    file.write(files[suffix])
            self._db = db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            weakref.finalize(self, db.close).atexit = False
            db.text_factory = partial(str, encoding="utf-8", errors="surrogateescape")
            db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, sum(map(len, files.values())) + 2**16)
            for setting in ("locking_mode=EXCLUSIVE", "trusted_schema=OFF", "cell_size_check=ON"):
                db.execute(f"PRAGMA {setting}")
            listed = db.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")
            self._names = dict.fromkeys(str(n) for (n,) in listed if not str(n).startswith("sqlite_"))

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __getitem__(self, name: str) -> LazyDict:
        if name not in self._names:
            raise KeyError(name)
        if name not in self._read:
            try:
                self._read[name] = self._table(name)
            except (sqlite3.DatabaseError, UnicodeError) as error:
                self._read[name] = str(error).replace("interrupted", "reading it takes too long")
        table = self._read[name]
        if isinstance(table, str):
            raise Undecided(f"the table {name} cannot be read: {table}")
        return table

    def plain(self) -> dict[str, Any]:
        tables = {}
        for name in self:
            try:
                tables[name] = self[name].plain()
            except Undecided:
                tables[name] = {"columns": [], "primary_key": [], "rows": [], "truncated": True}
        return tables

    def definitions(self) -> dict[str, str]:
        """Return the statement that made each table, index, view and trigger."""
        listed = self._db.execute("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL")
        return {str(name): str(sql) for name, sql in listed if not str(name).startswith("sqlite_")}

    def _table(self, name: str) -> LazyDict:
        fields = [f for f in self._db.execute(f"PRAGMA table_xinfo({_quoted(name)})") if f[6] != _HIDDEN]
        columns = [field[1] for field in fields]
        key = [field[1] for field in sorted(fields, key=lambda field: field[5]) if field[5]]
        listed = ", ".join(map(_quoted, columns))
        query = f"SELECT {listed} FROM {_quoted(name)} NOT INDEXED LIMIT {self._max_rows + 1}"
        weighing = _weighing(query, columns)
        if any(field[6] == _COMPUTED for field in fields):
            self._rehearse(weighing)
        self._weigh(weighing)
        rows = self._db.execute(query).fetchall()
        cut = len(rows) > self._max_rows
        del rows[self._max_rows :]
        return LazyDict(columns=columns, primary_key=key, rows=Rows(columns, rows), truncated=cut)

    def _rehearse(self, query: str) -> None:
        """A computed column can make one row take hours, and only a process can be stopped within a row."""
        import subprocess

        job = marshal.dumps((self._db.getlimit(sqlite3.SQLITE_LIMIT_LENGTH), query, self._db.serialize()))
        command, start = [sys.executable, "-I", "-S", "-c", _REHEARSAL], time.monotonic()
        try:
            done = subprocess.run(command, input=job, capture_output=True, timeout=self._computing_left)
        except subprocess.TimeoutExpired:
            raise sqlite3.OperationalError("interrupted") from None
        finally:
            self._computing_left -= time.monotonic() - start
        if done.returncode:
            raise sqlite3.DataError(done.stderr.decode(errors="replace").strip().rpartition("\n")[2])

    def _weigh(self, query: str) -> None:
        """A small file can compute, or repeat, any amount of data, so it is weighed before any is kept."""
        deadline = time.thread_time() + self._cpu_left
        self._db.set_progress_handler(lambda: time.thread_time() > deadline, 500)
        try:
            size = int(sum(self._db.execute(query).fetchone()))
        finally:
            self._db.set_progress_handler(None, 0)
            self._cpu_left = deadline - time.thread_time()
        if size > self._bytes_left:
            raise sqlite3.DataError("it is past the 256 MiB that are unpacked from one file")
        self._bytes_left -= size


def _weighing(query: str, columns: list[str]) -> str:
    """Return a query for the bytes in each column of another's rows."""
    sizes = ", ".join(
        f"total(CASE WHEN +{column} >= '' THEN length(CAST({column} AS BLOB)) + 8 ELSE 8 END)"
        for column in map(_quoted, columns)
    )
    return f"SELECT {sizes} FROM ({query})"


def cell(value: Any) -> Any:
    """Return a stored value as JSON. A blob is its size and digest."""
    return (
        {"size": len(value), "sha256": hashlib.sha256(value).hexdigest()} if type(value) is bytes else value
    )


class Rows(Sequence[Any], Lazy):
    def __init__(self, columns: list[str], stored: list[tuple[Any, ...]]) -> None:
        self._columns, self._stored = columns, stored

    def __len__(self) -> int:
        return len(self._stored)

    def __getitem__(self, position: Any) -> Any:
        return self._row(self._stored[position])

    def __iter__(self) -> Iterator[Any]:
        return map(self._row, self._stored)

    def _row(self, stored: tuple[Any, ...]) -> dict[str, Any]:
        return dict(zip(self._columns, map(cell, stored), strict=True))

    def plain(self) -> list[dict[str, Any]]:
        return list(self)

    def narrowed(self, where: Mapping[str, Any]) -> "Rows":
        """Return the rows that may hold these values, without making an object of each."""
        stored = self._stored
        for column, value in where.items():
            position = self._columns.index(column)
            if isinstance(value, str | None) or (isinstance(value, int | float) and abs(value) <= 2**53):
                stored = [row for row in stored if row[position] == value]
        return Rows(self._columns, stored)
