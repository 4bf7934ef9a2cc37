"""Views of XML, JSON, key files and databases as element trees."""

import json
import re
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from rea_verifier.content.formats import embedded
from rea_verifier.outcomes import Undecided
from rea_verifier.views.xml_tree import SPLIT

_LIKE_ANOTHER_TYPE = re.compile(r'-?[0-9][0-9.eE+-]*|true|false|null|\[\]|\{\}|".*', re.DOTALL)
_FULL_TEXT = re.compile(r"(?i)\busing\s+fts")
_SHADOW = re.compile("_(?:content|segdir|segments|docsize|stat|data|idx|config)")
_BLANKS = re.compile(r"[ \t\n]+")
_GENERATED_KEY = re.compile(r"\{?[0-9a-fA-F]{8}(?:-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}\}?")


def from_xml(view: Any) -> Element:
    root: Element = view._element
    _tidy(root)
    if root.tag == "html":
        _unwrap(root)
    return root


def _unwrap(element: Element) -> None:
    """In HTML, a line break in text is a space."""
    if element.tag not in ("pre", "script", "style", "textarea"):
        element.text = element.text and _BLANKS.sub(" ", element.text)
        for child in element:
            child.tail = child.tail and _BLANKS.sub(" ", child.tail)
            _unwrap(child)


def _tidy(root: Element) -> None:
    if next(root.iter(SPLIT), None) is not None:
        for parent in [one for one in root.iter() if any(child.tag == SPLIT for child in one)]:
            _join_text(parent)
    for holder in [one for one in root.iter() if "<" in f"{one.text}{one.get('text')}{one.get('value')}"]:
        if (inner := _embedded(holder.text)) is not None:
            holder.text = None
            holder.insert(0, inner)
        for name in ("text", "value"):
            if (inner := _embedded(holder.get(name))) is not None:
                del holder.attrib[name]
                holder.insert(0, inner)


def _embedded(value: object) -> Element | None:
    root = embedded.parse(value) if isinstance(value, str) and value.startswith(embedded.STARTS) else None
    if root is not None:
        _tidy(root)
    return root


def _join_text(parent: Element) -> None:
    kept: list[Element] = []
    texts = [[parent.text or ""]]
    for child in parent:
        if child.tag != SPLIT:
            kept.append(child)
            texts.append([])
        texts[-1].append(child.tail or "")
    parent[:], parent.text = kept, "".join(texts[0])
    for child, tail in zip(kept, texts[1:], strict=True):
        child.tail = "".join(tail)


def from_json(value: Any, literal: bool) -> Element:
    """Scalars in an object are attributes, and an array is a run of elements with its key as their tag."""
    root = Element("json")
    _fill(root, value, literal)
    return root


def _fill(element: Element, value: Any, literal: bool) -> None:
    if type(value) is list and value:
        for member in value:
            _fill(SubElement(element, "member"), member, literal)
    elif type(value) is dict and value:
        for key, inner in sorted(value.items()):
            _add(element, key, inner, literal)
    else:
        element.text = _scalar(value)


def _add(element: Element, key: str, value: Any, literal: bool) -> None:
    if type(value) is list and value:
        for member in value:
            _fill(SubElement(element, key or "_"), member, literal)
    elif type(value) is dict and value:
        is_id = not literal and _GENERATED_KEY.fullmatch(key)
        _fill(
            SubElement(element, "member", id=key) if is_id else SubElement(element, key or "_"),
            value,
            literal,
        )
    elif not literal and (inner := _embedded(value)) is not None:
        SubElement(element, key or "_").append(inner)
    elif literal or value not in (None, "", [], {}):
        element.set(key or "_", _scalar(value))


def _scalar(value: Any) -> str:
    if type(value) is str:
        plain = value and value == value.strip(" ") and not _LIKE_ANOTHER_TYPE.fullmatch(value)
        return value if plain else f'"{value}"'
    return json.dumps(value, default=str)


def from_keyfile(groups: Mapping[str, dict[str, str]]) -> Element:
    root = Element("settings")
    for name, keys in groups.items():
        SubElement(root, name, keys)
    return root


def from_database(tables: Any) -> Element:
    """A row is an element whose tag is its table's name."""
    root = Element("database")
    definitions = tables.definitions()
    # An app fills its search index from the other tables, often not before the first search.
    indexes = [
        name
        for name in tables
        if _FULL_TEXT.search(definitions.get(name, "")) and re.search("(?i)index|search", name)
    ]
    for name in tables:
        if any(name == index or _SHADOW.fullmatch(name.removeprefix(index)) for index in indexes):
            continue
        table = tables[name]
        if table["truncated"]:
            raise Undecided(f"the table {name} is cut at a limit")
        for row in table["rows"]:
            element = SubElement(root, name)
            for column, value in row.items():
                _add_cell(element, column, value)
    for name, definition in definitions.items():
        words = re.findall(r"\w+|[^\w\s\"`\[\];]", definition.lower())
        SubElement(root, "schema", name=name, definition=" ".join(words))
    return root


def _add_cell(row: Element, column: str, value: Any) -> None:
    if (inner := _embedded(value)) is not None:
        SubElement(row, column).append(inner)
    elif isinstance(value, dict):
        # A blob of 16 bytes is most likely a UUID, and is made to look like one.
        row.set(column, value["sha256"][:32] if value["size"] == 16 else f"sha256:{value['sha256']}")
    elif value is not None:
        row.set(column, str(value))
