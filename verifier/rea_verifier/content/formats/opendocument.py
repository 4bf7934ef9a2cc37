"""OpenDocument files. Automatic styles are put where they are used, and the packaging is dropped."""

import re
from collections.abc import Iterable, Iterator, Mapping
from xml.etree.ElementTree import Element, SubElement

from rea_verifier.content.formats.sheets import Grid, Look, as_text, relative
from rea_verifier.content.rules import FORMATTING, MARKED_ROWS, MARKER, NEUTRAL

UNUSED = "unused-styles"

_PACKAGING = (
    "META-INF/",
    "Thumbnails/",
    "Configurations2/",
    "ObjectReplacements/",
    "manifest.rdf",
    "layout-cache",
)
_DROPPED = {
    *("office:automatic-styles", "office:font-face-decls", "office:styles", "text:sequence-decls"),
    *("text:soft-page-break", "style:handout-master", "draw:page-thumbnail", "office:forms"),
}
_COMPUTED = {
    *(
        f"text:{name}"
        for name in ("date", "time", "page-number", "page-count", "sheet-name", "title", "file-name")
    ),
    "table:desc",
}
_UNSEEN = re.compile(
    r"rsid|-(?:asian|complex)$|:(?:language|country|script|min-height|min-width|opacity|contextual-spacing)$"
    r"|font-(?:family-generic|pitch|style-name|charset)|^loext:(?:color-lum|tab-stop|char-shading|num-list)"
)
_CHARACTERS = {"text:s": " ", "text:tab": "\t", "text:line-break": "\n"}
_NO_LENGTH = ("0in", "0cm", "0mm")
_GENERAL = "number 1"
_UNSTABLE = ("draw:text-style-name", "text:continue-list", "text:continue-numbering")
_VALUES = ("office:value", "office:date-value", "office:time-value", "office:boolean-value")
_SHEET_PARTS = {
    *("table:table-row", "table:table-column", "table:table-rows", "table:table-columns"),
    *(f"table:table-{name}" for name in ("header-rows", "header-columns", "row-group", "column-group")),
}


def simplify(entries: dict[str, Element]) -> None:
    for name in [name for name in entries if name.startswith(_PACKAGING)]:
        del entries[name]
    for name in [name for name in entries if name.endswith("content.xml")]:
        parts = [
            entries[name],
            *filter(len, [entries.get(name.replace("content.xml", "styles.xml"), Element(""))]),
        ]
        simplify_parts(parts)


def simplify_parts(parts: list[Element]) -> None:
    named = _Named(one for part in parts for holder in part.iter("office:styles") for one in holder)
    for part in parts:
        automatic = [one for holder in part.iter("office:automatic-styles") for one in holder]
        styles = _Styles(automatic, named)
        for book in part.iter("office:spreadsheet"):
            for ranges in book.iter("table:database-ranges"):
                _forget_sorting(ranges)
            for table in book.iter("table:table"):
                _read_sheet(table, styles)
        styles.apply(part, {})
    named.list_in(parts[-1])


def _forget_sorting(ranges: Element) -> None:
    """A sheet remembers what was last sorted, and how."""
    for one in ranges:
        one[:] = [child for child in one if child.tag != "table:sort"]
    unnamed = [one for one in ranges if one.get("table:name", "").startswith("__Anonymous")]
    for one in unnamed:
        if not len(one) and one.get("table:display-filter-buttons") != "true":
            ranges.remove(one)


def _properties(style: Element) -> dict[str, str]:
    if style.tag.startswith("number:"):
        return {} if (shown := _spelled_out(style)) == _GENERAL else {"shown": shown}
    if style.tag == "text:list-style":
        return {"list": " ".join(one.get("style:num-format", "bullet") for one in style[:1])}
    found = {key: value for key, value in style.items() if key == "style:master-page-name" and value}
    for part in style:
        found |= {key: value for key, value in part.items() if not _UNSEEN.search(key)}
        found |= {inner.tag: _spelled_out(inner) for inner in part if len(inner) and "list" not in inner.tag}
    if "style:font-name" in found:
        found["style:font-name"] = found["style:font-name"].rstrip("0123456789")
    if found.pop("style:use-optimal-row-height", "") == "true":
        found.pop("style:row-height", "")
    return found


def _spelled_out(element: Element) -> str:
    parts = (
        [one.tag, *(value for _, value in sorted(one.items())), (one.text or "").strip()] for one in element
    )
    return " ".join(word.rpartition(":")[2] for part in parts for word in part if word)


class _Named:
    """The styles that a user sees by name."""

    def __init__(self, styles: Iterable[Element]) -> None:
        self.styles = {name: one for one in styles if (name := one.get("style:name"))}
        self._looks: dict[str, Look] = {}

    def look(self, name: str) -> Look:
        if name in self.styles and name not in self._looks:
            self._looks[name] = {}
            inherited = self.look(self.styles[name].get("style:parent-style-name", ""))
            self._looks[name] = {**inherited, **_properties(self.styles[name])}
        return self._looks.get(name, {})

    def list_in(self, part: Element) -> None:
        used, unused = SubElement(part, "styles"), SubElement(part, UNUSED)
        for name, style in sorted(self.styles.items()):
            if style.tag == "style:style":
                SubElement(used if name in self._looks else unused, f"style[{name}]", _properties(style))


class _Styles:
    def __init__(self, automatic: list[Element], named: _Named) -> None:
        self._automatic = {one.get("style:name", ""): one for one in automatic}
        self._named = named
        self._resolved: dict[str, tuple[str, Look]] = {}

    def resolve(self, name: str) -> tuple[str, Look]:
        """Return the named style that a style name stands on, and what it sets besides."""
        if name not in self._resolved:
            style = self._automatic.get(name)
            if style is None:
                self._resolved[name] = (name, {})
            else:
                data = style.get("style:data-style-name", "")
                shown = self._automatic.get(data, self._named.styles.get(data))
                own = _properties(style) | ({} if shown is None else _properties(shown))
                self._resolved[name] = (style.get("style:parent-style-name", ""), own)
        return self._resolved[name]

    def cell_look(self, name: str) -> Look:
        parent, own = self.resolve(name)
        base = self._named.look(parent)
        look = {key: value for key, value in own.items() if value != base.get(key, _usual(value))}
        if look.get("fo:margin-left") in _NO_LENGTH and "fo:margin-left" not in base:
            del look["fo:margin-left"]  # Aligning a cell spells out its indent.
        return look if parent in ("", "Default") else look | {"style": parent}

    def apply(self, element: Element, around: Look) -> None:
        for key in (*_UNSTABLE, *["xml:id"] * (element.tag == "text:list")):
            element.attrib.pop(key, None)
        if element.tag == "presentation:notes":
            element.attrib.clear()
        if element.tag == "draw:page" and re.fullmatch("page[0-9]+", element.get("draw:name", "")):
            del element.attrib["draw:name"]
        for key in [key for key in element.attrib if key.endswith(("style-name", "page-layout-name"))]:
            parent, own = self.resolve(element.attrib.pop(key))
            own = _boxed(own) if element.tag == "table:table-cell" else own
            base = {**around, **self._named.look(parent)}
            element.attrib |= {"style": parent} if parent else {}
            for name, value in own.items():
                if value != base.get(name, _usual(value)):
                    element.set(FORMATTING + name, f"not {base[name]}" if value in NEUTRAL else value)
            around = {**base, **own} if element.tag.startswith("text:") else around
        if element.tag in _COMPUTED and element.get("text:fixed") != "true":
            element.attrib, element.text = {"field": element.tag}, None
        for child in list(element):
            if child.tag in _CHARACTERS:
                child.tag, child.text, child.attrib = "text:span", _character(child), {}
            elif child.tag in _DROPPED and not (child.tag == "office:forms" and len(child)):
                _drop(element, child)
            else:
                self.apply(child, around)


def _boxed(look: Look) -> Look:
    """In a ruled table, a cell leaves its top and right lines to the neighbours that it happens to have."""
    lines = {look.get(f"fo:border-{side}", "none") for side in ("left", "bottom")}
    if (
        len(lines) > 1
        or lines == {"none"}
        or {look.get(f"fo:border-{side}", "none") for side in ("top", "right")} - lines - {"none"}
    ):
        return look
    return {key: value for key, value in look.items() if not key.startswith("fo:border-")} | {
        "fo:border": lines.pop()
    }


def _drop(parent: Element, child: Element) -> None:
    if (child.tail and not child.tail.isspace()) or parent.tag in ("text:p", "text:h", "text:span"):
        child.tag, child[:], child.attrib = "text:span", [], {}
    else:
        parent.remove(child)


def _usual(value: str) -> str:
    return value if value in NEUTRAL or value == "start" else ""


def _character(element: Element) -> str:
    return _CHARACTERS[element.tag] * min(int(element.get("text:c", 1)), 1000)


def _read_sheet(table: Element, styles: _Styles) -> None:
    grid = Grid()
    columns = list(_repeated(table.iter("table:table-column"), "table:number-columns-repeated"))
    defaults = [
        one.get("table:default-cell-style-name", "")
        for _, count, one in columns
        for _ in range(min(count, 256))
    ]
    for first, count, row in list(_repeated(table.iter("table:table-row"), "table:number-rows-repeated")):
        if row.get(MARKER):
            grid.skip(row, first)
        filled = [one for one in _repeated(row, "table:number-columns-repeated") if _holds_something(one[2])]
        for number in range(first, first + count) if filled else ():
            for start, width, cell in filled:
                for column in range(start, start + width):
                    default = row.get("table:default-cell-style-name") or "".join(
                        defaults[column : column + 1]
                    )
                    look = styles.cell_look(cell.get("table:style-name", default))
                    _read_cell(cell, number, column, look, grid)
            grid.set_row(number, _line_look(row, styles))
        table.extend(shape for _, _, cell in filled for shape in cell if shape.tag.startswith("draw:"))
    for first, count, one in columns:
        grid.set_columns(first, count, _line_look(one, styles))
    table[:] = [child for child in table if child.tag not in _SHEET_PARTS]
    grid.fill(table)


def _repeated(elements: Iterable[Element], key: str) -> Iterator[tuple[int, int, Element]]:
    at = 0
    for element in elements:
        count = int(element.get(key) or element.get(MARKED_ROWS, "1"))
        yield at, count, element
        at += count


def _holds_something(cell: Element) -> bool:
    return len(cell) > 0 or "table:formula" in cell.attrib or "office:value-type" in cell.attrib


def _line_look(line: Element, styles: _Styles) -> Mapping[str, str]:
    own = styles.resolve(line.get("table:style-name", ""))[1]
    look = {
        key.rpartition("-")[2]: own[key] for key in ("style:row-height", "style:column-width") if key in own
    }
    return look | ({"hidden": "yes"} if line.get("table:visibility", "visible") != "visible" else {})


def _read_cell(cell: Element, row: int, column: int, look: Look, grid: Grid) -> None:
    if formula := cell.get("table:formula"):
        value = relative(re.sub(r"(?<=[\[:])\.|[\[\]]", "", formula.partition("=")[2]), row)
    else:
        value = next((cell.attrib[key] for key in _VALUES if key in cell.attrib), "") or as_text(_text(cell))
    grid.put(row, column, value or "'", look)
    for comment in cell.iter("office:annotation"):
        grid.note(row, column, "comment", _text(comment))
    span = [cell.get(f"table:number-{way}-spanned", "1") for way in ("columns", "rows")]
    if span != ["1", "1"]:
        grid.note(row, column, "merged", " by ".join(span))


def _text(holder: Element) -> str:
    return "\n".join(_whole(child) for child in holder if child.tag == "text:p")


def _whole(element: Element) -> str:
    if element.tag in _CHARACTERS:
        return _character(element)
    return (element.text or "") + "".join(_whole(child) + (child.tail or "") for child in element)
