"""Office Open XML files. Relationships, shared strings and style numbers become what they stand for."""

import posixpath
import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement

from rea_verifier.content.formats.opendocument import UNUSED
from rea_verifier.content.formats.sheets import Grid, Look, as_text, column_number, relative, shifted
from rea_verifier.content.rules import FORMATTING, MARKER, NEUTRAL

MANIFEST = "[Content_Types].xml"

_PACKAGING = re.compile(
    r".*\.rels|\[Content_Types\]\.xml|docProps/(?:app\.xml|thumbnail.*)|\w+/theme/.*|\w+/printerSettings/.*"
    r"|xl/(?:styles|sharedStrings|calcChain)\.xml|xl/drawings/vml.*|word/(?:fontTable|webSettings|numbering)\.xml"
    r"|ppt/(?:presProps|viewProps)\.xml|ppt/(?:slideLayouts|slideMasters|notesMasters)/.*"
)
_UNSEEN = {
    "bCs",
    "iCs",
    "szCs",
    "lang",
    "noProof",
    "dirty",
    "err",
    "cs",
    "eastAsia",
    "charset",
    "family",
    "scheme",
}
_USUAL = {*NEUTRAL, "general", "bottom", "General", "noStrike", "-1"}
_MARKS = {"w:proofErr", "w:lastRenderedPageBreak", "a:endParaRPr"}
_CHARACTERS = {"w:tab": "\t", "w:br": "\n", "w:cr": "\n"}
_NUMBERED = ("p:cNvPr", "p:sldId", "wp:docPr", "pic:cNvPr", "xdr:cNvPr", "a:fld")
_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]+)")
_NOTHING = Element("")


def simplify(entries: dict[str, Element]) -> None:
    strings = [_string(one) for one in entries.get("xl/sharedStrings.xml", _NOTHING)]
    looks = _cell_looks(entries.get("xl/styles.xml", _NOTHING))
    numbering = _numbering(entries.get("word/numbering.xml", _NOTHING))
    for name, part in entries.items():
        if _PACKAGING.fullmatch(name):
            continue
        _follow(
            part,
            entries.get(
                posixpath.join(posixpath.dirname(name), "_rels", posixpath.basename(name) + ".rels"), _NOTHING
            ),
        )
        for shape in (one for tag in _NUMBERED for one in part.iter(tag)):
            shape.attrib.pop("id", None)
        for borders in part.iter("w:tcBorders"):
            _box(borders)
        if part.tag == "worksheet":
            _read_sheet(part, strings, looks)
        for body in part.iter("w:body"):
            _settle_page_breaks(body)
        for paragraph in [*part.iter("w:p"), *part.iter("a:p")]:
            _read_paragraph(paragraph, numbering)
    if "word/styles.xml" in entries:
        _sort_styles(entries)
    for name in list(filter(_PACKAGING.fullmatch, entries)):
        del entries[name]


def _follow(part: Element, relationships: Element) -> None:
    targets = {one.get("Id"): one.get("Target", "") for one in relationships}
    for element in part.iter() if targets else ():
        for key in element.attrib.keys() & {"r:id", "r:embed", "r:link"}:
            target = targets.get(element.attrib.pop(key), "")
            element.set("target", target if ":" in target else posixpath.basename(target))


def _box(borders: Element) -> None:
    """In a ruled table, a cell leaves its top and right lines to the neighbours that it happens to have."""
    sides = {side.tag for side in borders}
    if (
        "w:bottom" in sides
        and sides & {"w:left", "w:start"}
        and all(one.attrib == borders[0].attrib for one in borders)
    ):
        borders[:] = [Element("w:box", borders[0].attrib)]


def _flat(properties: Element, prefix: str = "") -> dict[str, str]:
    """Turn `<rPr sz="9"><b/><color val="F00"/></rPr>` into sz 9, b on and color F00."""
    found = {}
    for key, value in properties.items():
        name = key.rpartition(":")[2]
        if name not in _UNSEEN and value not in _USUAL:
            found[(prefix if name == "val" else f"{prefix} {name}").strip()] = (
                "on" if value == "true" else value
            )
    for child in properties:
        name = f"{prefix} {child.tag.rpartition(':')[2]}".strip()
        if child.tag.rpartition(":")[2] not in _UNSEEN:
            is_switch = (
                not len(child) and child.get("val", child.get("w:val", "" if child.attrib else "1")) == "1"
            )
            found |= {name: "on"} if is_switch and properties.tag != "border" else _flat(child, name)
    return found


def _settle_page_breaks(body: Element) -> None:
    """A break that ends a paragraph, has one to itself, or is set on the next, starts the same new page."""
    kept: list[Element] = []
    is_pending = False
    for block, following in zip(body, [*body[1:], _NOTHING], strict=False):
        own = [one for one in block.iter("w:pageBreakBefore") if one.get("w:val") not in ("0", "false")]
        if block.tag == "w:p" and (is_pending or own):
            block.set("page break", "before")
            for holder in block.iter("w:pPr"):
                holder[:] = [one for one in holder if one not in own]
        said = [(run, one) for run in block if run.tag == "w:r" for one in run if one.tag != "w:rPr"]
        is_pending = bool(said) and said[-1][1].get("w:type") == "page" and following.tag == "w:p"
        if is_pending:
            said[-1][0].remove(said[-1][1])
        is_bare = len(said) == 1 and all(one.tag in ("w:r", "w:pPr") for one in block)
        if not (is_pending and is_bare and not block.get("page break")):
            kept.append(block)
    body[:] = kept


def _read_paragraph(paragraph: Element, numbering: Mapping[str, str]) -> None:
    for holder in list(paragraph.iter()):
        holder[:] = [
            child for child in holder if child.tag not in _MARKS and not _is_mark_look(holder, child)
        ]
        if holder.tag == "w:numId":
            holder.set("w:val", numbering.get(holder.get("w:val", ""), ""))
        if holder.tag not in ("w:r", "a:r"):
            continue
        holder.attrib.clear()
        for child in list(holder):
            if child.tag.endswith(":rPr"):
                holder.attrib |= {FORMATTING + key: value for key, value in _flat(child).items()}
            elif child.tag.endswith(":t") or (child.tag in _CHARACTERS and not child.attrib):
                holder.text = (holder.text or "") + _CHARACTERS.get(child.tag, child.text or "")
            else:
                continue
            holder.remove(child)


def _is_mark_look(holder: Element, child: Element) -> bool:
    return holder.tag == "w:pPr" and child.tag == "w:rPr"


def _numbering(part: Element) -> dict[str, str]:
    def first(holder: Element, tag: str) -> str:
        return next(holder.iter(tag), _NOTHING).get("w:val", "")

    shapes = {one.get("w:abstractNumId"): first(one, "w:numFmt") for one in part.iter("w:abstractNum")}
    return {
        one.get("w:numId", ""): shapes.get(first(one, "w:abstractNumId"), "") for one in part.iter("w:num")
    }


def _sort_styles(entries: dict[str, Element]) -> None:
    parts = [part for name, part in entries.items() if name.startswith("word/")]
    names = {
        one.get("w:val") for part in parts for tag in ("w:pStyle", "w:tblStyle") for one in part.iter(tag)
    }
    styles = Element("styles")
    unused = SubElement(styles, UNUSED)
    for style in entries["word/styles.xml"].iter("w:style"):
        name = style.attrib.pop("w:styleId", "")
        SubElement(styles if name in names else unused, f"style[{name}]", _flat(style))
    entries["word/styles.xml"] = styles


def _string(holder: Element) -> str:
    return as_text("".join(one.text or "" for one in holder.iter("t")))


def _cell_looks(styles: Element) -> list[Look]:
    codes = {
        one.get("numFmtId"): one.get("formatCode", "").replace("\\", "") for one in styles.iter("numFmt")
    }
    tables = {
        name: [_flat(one, name if name != "font" else "") for one in styles.findall(f"{name}s/{name}")]
        for name in ("font", "fill", "border")
    }
    looks = []
    for style in styles.findall("cellXfs/xf"):
        look = {key: value for one in style.iter("alignment") for key, value in _flat(one).items()}
        for name, table in tables.items():
            look |= next(iter(table[int(style.get(f"{name}Id", 0)) :]), {})
        number = style.get("numFmtId", "0")
        shown = codes.get(number) or {"1": "0", "2": "0.00", "0": "General"}.get(number, f"built-in {number}")
        looks.append(look | ({} if shown == "General" else {"shown": f"as {shown}"}))
    return [{key: value for key, value in look.items() if looks[0].get(key) != value} for look in looks]


def _read_sheet(sheet: Element, strings: list[str], looks: list[Look]) -> None:
    grid = Grid()
    shared: dict[str, tuple[str, int]] = {}
    number = -1
    for row in sheet.iter("row"):
        if row.get(MARKER):
            number = grid.skip(row)
            continue
        number, column = int(row.get("r", number + 2)) - 1, -1
        for cell in row:
            address = _ADDRESS.fullmatch(cell.get("r", ""))
            column = column_number(address[1]) if address else column + 1
            look = looks[int(cell.get("s", 0))] if looks else {}
            grid.put(number, column, _value(cell, number, column, strings, shared), look)
        grid.set_row(number, _size(row, "ht", "height"))
    for one in sheet.iter("col"):
        first, last = int(one.get("min", 1)), int(one.get("max", 1))
        grid.set_columns(first - 1, last - first + 1, _size(one, "width", "width"))
    frozen = [one for one in sheet.iter("pane") if one.get("state", "").startswith("frozen")]
    sheet[:] = [
        child for child in sheet if child.tag not in ("sheetData", "cols", "dimension", "sheetFormatPr")
    ]
    for pane in frozen:
        SubElement(sheet, "frozen", {"columns": pane.get("xSplit", "0"), "rows": pane.get("ySplit", "0")})
    grid.fill(sheet)


def _value(
    cell: Element, row: int, column: int, strings: list[str], shared: dict[str, tuple[str, int]]
) -> str:
    formula, kind = cell.find("f"), cell.get("t")
    if formula is not None:
        if formula.text:
            shared[formula.get("si", "")] = (relative(formula.text, row), column)
        text, origin = shared.get(formula.get("si", ""), ("=", column))
        return shifted(text, column - origin)
    if kind == "inlineStr":
        return _string(cell)
    value = cell.findtext("v") or ""
    return strings[int(value)] if kind == "s" else as_text(value) if kind == "str" else value


def _size(line: Element, key: str, name: str) -> Look:
    size = (
        {name: f"{float(line.get(key, 0)):.1f}"} if line.get(f"custom{name.title()}") in ("1", "true") else {}
    )
    return size | ({"hidden": "yes"} if line.get("hidden") in ("1", "true") else {})
