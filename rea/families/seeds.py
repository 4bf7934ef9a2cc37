"""Filling placeholders in a seed's files, so that a value stays text in the file's own syntax."""

import csv
import gzip
import html
import io
import json
import re
import zipfile
from collections.abc import Callable
from pathlib import PurePosixPath

from rea.families.rows import DELIMITERS, PLACEHOLDER, Row
from rea_verifier.errors import Refused
from rea_verifier.views import open_document

Escape = Callable[[str, re.Match[str]], str]
GZIP = b"\x1f\x8b"


def fill(text: str, row: Row, escape: Escape = lambda value, _: value) -> str:
    """Braces around anything but a column's name stay as they are, and so do braces in a value."""
    return PLACEHOLDER.sub(lambda found: escape(row[found[1]], found) if found[1] in row else found[0], text)


def fill_file(name: str, data: bytes, row: Row) -> bytes:
    """Return the file with the row's values in it: the same bytes if it has no placeholder."""
    if data.startswith((GZIP, b"PK\x03\x04")) and open_document(data, name).error is None:
        return _fill_packed(name, data, row)
    if b"{{" not in data:
        return data
    text = data.decode(errors="surrogateescape")
    # With a digit for each placeholder, the template has the syntax of the finished file.
    stand_in = fill(text, dict.fromkeys(row, "0"))
    if stand_in == text:
        return data
    kind = open_document(stand_in.encode(errors="surrogateescape"), name).format
    suffix = PurePosixPath(name).suffix.lower()
    if kind in ("binary", "sqlite") or "\0" in text:
        message = f"The seed's {name} holds a placeholder, but is not UTF-8 text."
        raise Refused("invalid_parameters", message, "Enter the value in steps before the `seed` checkpoint.")
    if suffix in (".csv", ".tsv"):
        return _fill_table(text, row).encode()
    if kind == "xml" or suffix in (".html", ".htm", ".xml", ".svg"):
        return fill(text, row, _as_markup).encode()
    return (fill(text, row, _as_json) if kind == "json" else fill(text, row)).encode()


def _fill_packed(name: str, data: bytes, row: Row) -> bytes:
    if data.startswith(GZIP):
        inner = gzip.decompress(data)
        filled = fill_file(name.removesuffix(".gz"), inner, row)
        return data if filled == inner else gzip.compress(filled, mtime=0)
    packed, changed = io.BytesIO(), False
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(packed, "w") as target:
        for entry in source.infolist():
            inner = source.read(entry)
            filled = fill_file(f"{name}/{entry.filename}", inner, row)
            changed |= filled != inner
            target.writestr(entry, filled)
    return packed.getvalue() if changed else data


def _fill_table(text: str, row: Row) -> str:
    delimiter = max(DELIMITERS, key=text.partition("\n")[0].count)
    if not any(set(value) & {delimiter, '"', "\n"} for value in row.values()):
        return fill(text, row)
    table = io.StringIO()
    writer = csv.writer(table, delimiter=delimiter, lineterminator="\r\n" if "\r\n" in text else "\n")
    for cells in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter):
        writer.writerow(fill(cell, row) for cell in cells)
    return table.getvalue()


def _as_markup(value: str, found: re.Match[str]) -> str:
    opened, closed = (found.string.rfind(mark, 0, found.start()) for mark in ("<![CDATA[", "]]>"))
    return value.replace("]]>", "]]]]><![CDATA[>") if opened > closed else html.escape(value)


def _as_json(value: str, _: re.Match[str]) -> str:
    return json.dumps(value, ensure_ascii=False)[1:-1]
