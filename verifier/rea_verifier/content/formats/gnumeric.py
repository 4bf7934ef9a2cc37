"""Workbooks in the Gnumeric XML format."""

from xml.etree.ElementTree import Element

from rea_verifier.content.formats.sheets import Grid, Look, as_text, relative, shifted
from rea_verifier.content.rules import MARKER

_TEXT = "60"
_USUAL = {"0", "0:0:0", "FFFF:FFFF:FFFF", "General", "GNM_HALIGN_GENERAL", "GNM_VALIGN_BOTTOM"}
_REWRITTEN = {f"gnm:{name}" for name in ("Cells", "Styles", "Cols", "Rows", "MaxCol", "MaxRow", "Name")}


def simplify(workbook: Element) -> None:
    shared: dict[str, tuple[str, int]] = {}
    for sheet in workbook.iter("gnm:Sheet"):
        grid = Grid()
        _read_cells(sheet, grid, shared)
        for info in sheet.iter("gnm:ColInfo"):
            grid.set_columns(int(info.get("No", 0)), int(info.get("Count", 1)), _size(info, "width"))
        for info in sheet.iter("gnm:RowInfo"):
            first = int(info.get("No", 0))
            for row in range(first, first + min(int(info.get("Count", 1)), 1000)):
                grid.set_row(row, _size(info, "height"))
        sheet.set("name", next((child.text or "" for child in sheet if child.tag == "gnm:Name"), ""))
        sheet[:] = [child for child in sheet if child.tag not in _REWRITTEN]
        grid.fill(sheet)


def _read_cells(sheet: Element, grid: Grid, shared: dict[str, tuple[str, int]]) -> None:
    regions = [(_span(one, "Row"), _span(one, "Col"), _look(one)) for one in sheet.iter("gnm:StyleRegion")]
    regions.sort(key=lambda region: -region[0].start)
    current: list[tuple[range, range, Look]] = []
    cells = [(int(cell.get("Row", 0)), int(cell.get("Col", 0)), cell) for cell in sheet.iter("gnm:Cell")]
    last = -1
    for row, column, cell in cells:
        if cell.get(MARKER):
            grid.skip(cell)
            continue
        if row != last:
            while regions and regions[-1][0].start <= row:
                current.append(regions.pop())
            current, last = [region for region in current if row in region[0]], row
        look = next((look for _, columns, look in current if column in columns), {})
        grid.put(row, column, _value(cell, row, column, shared), look)


def _span(region: Element, axis: str) -> range:
    return range(int(region.get(f"start{axis}", 0)), int(region.get(f"end{axis}", 0)) + 1)


def _value(cell: Element, row: int, column: int, shared: dict[str, tuple[str, int]]) -> str:
    text, expression = cell.text or "", cell.get("ExprID", "")
    if cell.get("ValueType") == _TEXT:
        return as_text(text)
    if text.startswith("="):
        shared[expression] = (relative(text, row), column)
    elif not expression or expression not in shared:
        return text
    formula, origin = shared[expression]
    return shifted(formula, column - origin)


def _look(region: Element) -> Look:
    look: dict[str, str] = {}
    for part in list(region.iter())[1:]:
        prefix = "" if part.tag in ("gnm:Style", "gnm:Font") else part.tag.removeprefix("gnm:") + " "
        look |= {prefix + key: value for key, value in part.items() if value not in _USUAL}
        look |= {prefix + "Font": part.text} if part.text and part.text.strip() else {}
    if shown := next((one.get("Format") for one in region if one.get("Format", "General") != "General"), ""):
        look["Format"] = f"as {shown}"  # By itself, 0.00 would be read as the number 0.
    look["Locked"] = "" if look.get("Locked") else "no"
    return {key: value for key, value in look.items() if value}


def _size(info: Element, name: str) -> Look:
    size = {name: info.get("Unit", "")} if info.get("HardSize") == "1" else {}
    return size | ({"hidden": "yes"} if info.get("Hidden") == "1" else {})
