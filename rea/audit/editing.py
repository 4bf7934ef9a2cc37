"""Files opened for editing, as they are stored. Each part is a tree of elements that can be written back."""

import gzip
import io
import json
import re
import sqlite3
import tempfile
import zipfile
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from lxml import etree

from rea_verifier.views import open_document
from rea_verifier.views.unpacking import GZIP_HEADER, Allowance, gunzip

Node = Any
"""An element of lxml or of the standard library. The two share what the audit uses."""

_AS_TEXT = "CAST(? AS TEXT)"
LINE = "line"
_PARSER = etree.XMLParser(resolve_entities=False, no_network=True, huge_tree=True)


class Part(NamedTuple):
    root: Node
    write: Callable[[Node, bool], bytes]
    """Takes the tree, and whether to spell it another way."""


class Editable:
    """An archive has a part for each entry that can be read. Another file has one, named "", or none."""

    def __init__(self, path: str, data: bytes, wal: bytes = b"") -> None:
        self._is_packed = data.startswith(GZIP_HEADER)
        self._entries: dict[str, bytes] = {}
        self.parts: dict[str, Part] = {}
        document = open_document(data, path, wal=wal)
        if document.error is not None:
            return
        data = gunzip(data, path, Allowance())[0]
        if document.format == "zip":
            contents = {entry["name"]: entry.content for entry in document.view["entries"]}
            self._entries = {name: one for name, one in contents.items() if isinstance(one, bytes)}
            found = {
                name: _part(name, one, b"")
                for name, one in self._entries.items()
                if not one.startswith(GZIP_HEADER)
            }
        else:
            found = {"": _part(path, data, wal)}
        self.parts = {name: part for name, part in found.items() if part}

    def copy_of(self, name: str) -> Node:
        return deepcopy(self.parts[name].root)

    def save(self, edited: dict[str, Node], respell: bool = False) -> bytes:
        written = {name: self.parts[name].write(root, respell) for name, root in edited.items()}
        data = self._archive(self._entries | written, respell) if self._entries else written[""]
        return gzip.compress(data, 1, mtime=int(respell)) if self._is_packed else data

    def _archive(self, entries: dict[str, bytes], respell: bool) -> bytes:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name in reversed(entries) if respell else entries:
                archive.writestr(zipfile.ZipInfo(name), entries[name])
        return packed.getvalue()


def _part(name: str, data: bytes, wal: bytes) -> Part | None:
    document = open_document(data, name, wal=wal)
    if document.error is not None or document.format == "zip":
        return None
    if document.format == "xml":
        with suppress(etree.XMLSyntaxError):
            return _xml(data)
    if document.format == "json":
        return Part(_from_json("json", document.view), _write_json)
    if document.format == "sqlite":
        return _database(data, wal)
    with suppress(UnicodeDecodeError):
        return _lines(data.decode())
    return None


def _xml(data: bytes) -> Part:
    original: Node = etree.fromstring(data, _PARSER)
    doctype = original.getroottree().docinfo.doctype

    def write(root: Node, respell: bool) -> bytes:
        for element in root.iter(etree.Element) if respell else ():
            attributes = element.items()[::-1]
            element.attrib.clear()
            element.attrib.update(attributes)
        return (str(doctype) + etree.tostring(root, encoding="unicode")).encode()

    return Part(original, write)


def _lines(text: str) -> Part:
    root = Element("lines")
    for line in text.replace("\r\n", "\n").removesuffix("\n").split("\n"):
        SubElement(root, LINE).text = line

    def write(root: Node, respell: bool) -> bytes:
        ending = "" if text.endswith("\n") == respell else "\n"
        return ("\n".join(line.text or "" for line in root) + ending).encode()

    return Part(root, write)


def _from_json(key: str, value: Any) -> Element:
    """The tag starts with the value's type, so that only text and attributes are ever edited."""
    element = Element(f"{type(value).__name__}:{key}")
    if isinstance(value, dict):
        element.extend(_from_json(name, inner) for name, inner in value.items())
    elif isinstance(value, list):
        element.extend(_from_json(key, inner) for inner in value)
    else:
        element.text = value if isinstance(value, str) else json.dumps(value, default=str)
    return element


def _to_json(element: Node) -> Any:
    kind = element.tag.partition(":")[0]
    if kind == "dict":
        return {child.tag.partition(":")[2]: _to_json(child) for child in element}
    if kind == "list":
        return [_to_json(child) for child in element]
    with suppress(ValueError):
        return (element.text or "") if kind == "str" else json.loads(element.text)
    return element.text


def _write_json(root: Node, respell: bool) -> bytes:
    return json.dumps(_to_json(root), indent=3 if respell else None, sort_keys=respell).encode()


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _bound(value: str) -> str | bytes:
    """Some apps keep other bytes than UTF-8 in a text cell."""
    return value.encode(errors="surrogateescape") if re.search("[\udc80-\udcff]", value) else value


def _database(data: bytes, wal: bytes) -> Part:
    """A row is an element with an attribute for each cell that holds text or a number."""
    tables = open_document(data, wal=wal).view["tables"].plain()
    root = Element("database")
    for name, table in tables.items():
        for row in table["rows"]:
            SubElement(
                root, name, {key: str(one) for key, one in row.items() if isinstance(one, str | int | float)}
            )

    def write(edited: Node, respell: bool) -> bytes:
        with tempfile.TemporaryDirectory(prefix="rea-") as folder:
            path = Path(folder, "copy")
            path.write_bytes(data)
            Path(folder, "copy-wal").write_bytes(wal)
            with closing(sqlite3.connect(path, isolation_level=None)) as database:
                database.executescript("PRAGMA synchronous=OFF; PRAGMA journal_mode=DELETE")
                with suppress(sqlite3.DatabaseError):
                    _apply(database, root, edited, tables)
                    database.execute("VACUUM" if respell else "SELECT 1")
            return path.read_bytes()

    return Part(root, write)


def _apply(database: sqlite3.Connection, before: Node, after: Node, tables: dict[str, Any]) -> None:
    """Delete the rows that are gone and insert the new ones, unless a constraint forbids it."""
    old, new = ([(row.tag, tuple(row.items())) for row in root] for root in (before, after))
    gone, come = Counter(old) - Counter(new), Counter(new) - Counter(old)
    for table, cells in gone:
        key = [cell for cell in cells if cell[0] in tables[table]["primary_key"]] or cells
        where = " AND ".join(f"CAST({_quoted(column)} AS TEXT) = {_AS_TEXT}" for column, _ in key)
        database.execute(f"DELETE FROM {_quoted(table)} WHERE {where}", [_bound(value) for _, value in key])
    for table, cells in come:
        key = tables[table]["primary_key"] if (table, cells) in old else []
        given = {column: value for column, value in cells if [column] != key}
        marks = ", ".join([_AS_TEXT] * len(given))
        insert = f"INSERT INTO {_quoted(table)} ({', '.join(map(_quoted, given))}) VALUES ({marks})"
        database.execute(insert, list(map(_bound, given.values())))
