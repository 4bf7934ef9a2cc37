"""Any file as one tree of elements. Each call builds a new tree, which the caller may change."""

import csv
import posixpath
import re
import struct
import zlib
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from rea_verifier.content.formats import binary, gnumeric, ooxml, opendocument, plaintext
from rea_verifier.content.formats.values import from_database, from_json, from_keyfile, from_xml
from rea_verifier.content.rules import Rules
from rea_verifier.documents import Documents
from rea_verifier.outcomes import Failed, Undecided
from rea_verifier.pointers import FORMAT_NAMES, entry_document
from rea_verifier.views import Document
from rea_verifier.views.unpacking import Allowance, Damaged, gunzip

_DEFINITIONS = (
    *("office:styles", "office:automatic-styles", "table:table-column", "gnm:Styles", "gnm:Cols", "gnm:Rows"),
    *("Relationships", "styleSheet", "sst", "cols", "w:styles", "w:numbering"),
)


def read_tree(documents: Documents, path: str, rules: Rules) -> Element | None:
    """Return None for an absent file. Raises `Failed` or `Undecided` if it is not of the rules' format."""
    if rules.format == "folder":
        return _folder(documents, path, rules)
    data = documents.files.read(path)
    if data is None:
        return None
    try:
        return _tree(documents, path, data, rules)
    except (ValueError, LookupError, csv.Error, zlib.error, struct.error, Damaged) as error:
        raise Failed(f"the file is damaged: {error}") from None
    except RecursionError:
        raise Undecided("the file is nested too deeply") from None


def text_of(data: bytes) -> str:
    """Decode a text file. Bytes that are not UTF-8 stay apart from every character."""
    data, _ = gunzip(data, "", Allowance())
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    return data.decode(encoding, "backslashreplace").replace("\r\n", "\n")


def _tree(documents: Documents, path: str, data: bytes, rules: Rules) -> Element:
    if rules.reader:
        output = documents.open(path, rules.reader)
        return _viewed(output, rules) if output else Element("nothing")
    if rules.format in plaintext.PARSERS:
        text = text_of(data)
        if text.count("\n") > documents.limits.text_lines:
            raise Undecided(f"the file has more than {documents.limits.text_lines:,} lines")
        return plaintext.PARSERS[rules.format](text)
    if rules.format in binary.PARSERS:
        return binary.PARSERS[rules.format](data)
    document = _open_anew(documents, path)
    if document.format != rules.format:
        raise Failed(f"the file is {FORMAT_NAMES[document.format]}, not {FORMAT_NAMES[rules.format]}")
    root = _viewed(document, rules)
    for comment in text_of(data).split("<!--")[1:] if rules.comments else ():
        SubElement(root, "comment").text = " ".join(comment.partition("-->")[0].split())
    return root


def definitions(documents: Documents, path: str) -> list[Element]:
    """Return the tables of an office file that give the styles and strings in its text their meaning."""
    document = _open_anew(documents, path)
    parts = [document]
    if document.format == "zip":
        parts = [entry_document(one) for one in document.view["entries"] if one["format"] == "xml"]
    roots = [from_xml(part.view["root"]) for part in parts if part.format == "xml"]
    return [table for root in roots for tag in _DEFINITIONS for table in root.iter(tag)]


def _open_anew(documents: Documents, path: str) -> Document:
    document = Documents(documents.task, documents.files).open(path)
    if document is None:
        raise Undecided("the file went away while it was read")
    return document


def _viewed(document: Document, rules: Rules) -> Element:
    if document.truncated:
        raise Undecided("the view is cut at a limit")
    if document.format == "xml":
        root = from_xml(document.view["root"])
        if root.tag == "gnm:Workbook":
            gnumeric.simplify(root)
        elif root.tag == "office:document":
            opendocument.simplify_parts([root])
        return root
    if document.format == "json":
        return from_json(document.view, rules.literal)
    if document.format == "keyfile":
        return from_keyfile(document.view["groups"])
    if document.format == "sqlite":
        return from_database(document.view["tables"])
    if document.format == "zip":
        return _archive(document.view["entries"], rules)
    return plaintext.lines("\n".join(document.view["lines"]))


def _archive(listed: list[Mapping[str, Any]], rules: Rules) -> Element:
    entries = {}
    for entry in listed:
        if entry["view_error"] is None:
            entries[entry["name"]] = _viewed(entry_document(entry), rules)
        else:
            entries[entry["name"]] = Element("file", digest=f"sha256:{entry['sha256']}")
    if ooxml.MANIFEST in entries and any(re.match("(word|xl|ppt)/", name) for name in entries):
        ooxml.simplify(entries)
    elif "content.xml" in entries and entries["content.xml"].tag == "office:document-content":
        opendocument.simplify(entries)
    root = Element("archive")
    for name, inner in sorted(entries.items()):
        SubElement(root, f"entry[{name}]").append(inner)
    return root


def _folder(documents: Documents, folder: str, rules: Rules) -> Element:
    """The files of one kind in a folder. Their names are ids, or else those of their subfolders are."""
    root = Element("folder")
    holders = {folder: root}
    for path in documents.files.under(folder):
        if rules.gathers(folder, path):
            above, name = posixpath.split(path)
            if above not in holders:
                holders[above] = SubElement(root, "folder", id=posixpath.basename(above))
            named = {} if rules.nested else {"id": name.removesuffix(rules.suffix)}
            SubElement(holders[above], "file", named).append(_viewed(_open_anew(documents, path), rules))
    return root
