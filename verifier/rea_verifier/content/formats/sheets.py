"""Spreadsheets of any format in one shape: a sheet holds rows, and a row has an attribute for each cell."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from xml.etree.ElementTree import Element, SubElement

from rea_verifier.content.rules import FORMATTING, MARKED_ROWS, MARKER

Look = Mapping[str, str]

MOST_CELLS = 2_000_000
_IN_FORMULA = re.compile(r'"[^"]*+"|\'[^\']*+\'|(?<![\w$])(\$?)([A-Z]{1,3})(\$?)([0-9]{1,7})(?![\w(!])|\s++')
_RELATIVE = re.compile(r'"[^"]*+"|\$?([A-Z]{1,3})(?:\[(-?[0-9]{1,8})\]|\$([0-9]{1,7}))')
_OPERAND = re.compile(r"[\w$.!]++(?:\[-?[0-9]++\])?")
_LIKE_A_NUMBER = re.compile(r"[-=']|[0-9][0-9.]*$")


@cache
def column_name(number: int) -> str:
    """Return A for 0, and AA for 26."""
    return (column_name(number // 26 - 1) if number >= 26 else "") + chr(ord("A") + number % 26)


@cache
def column_number(name: str) -> int:
    return (column_number(name[:-1]) + 1) * 26 + ord(name[-1]) - ord("A") if name else -1


def as_text(text: str) -> str:
    """Mark text that could be taken for a number or a formula, as a person typing it would."""
    return f"'{text}" if _LIKE_A_NUMBER.match(text) else text


def relative(formula: str, row: int) -> str:
    """Write a formula so that it reads the same in any row: `=C7*D7` in row 7 is `=C[0]*D[0]`."""

    def respelled(found: re.Match[str]) -> str:
        if found[2] is None:
            return found[0].strip()
        return found[0] if found[3] else f"{found[1]}{found[2]}[{int(found[4]) - 1 - row}]"

    parts = re.split(r'("[^"]*+")', formula.removeprefix("="))
    text = _IN_FORMULA.sub(respelled, "".join(part if part[:1] == '"' else part.upper() for part in parts))
    return f"={text}"


def shifted(formula: str, columns: int) -> str:
    """Return a relative formula as it reads when copied sideways."""
    if not columns:
        return formula

    def moved(found: re.Match[str]) -> str:
        return column_name(max(0, column_number(found[1]) + columns)) if found[1] else found[0]

    return re.sub(r'"[^"]*+"|(?<![\w$])([A-Z]{1,3})(?=\[|\$[0-9])', moved, formula)


def _settled(formula: str, row: int) -> str:
    """Name the cells that a relative formula reads, with or without `$`. A cell of its own row is `C[0]`."""

    def address(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        number = int(found[2]) + row + 1 if found[2] else int(found[3])
        return found[1] + ("[0]" if number == row + 1 else str(number))

    text = _RELATIVE.sub(address, formula[1:])
    for sign in "*+":
        if all(map(_OPERAND.fullmatch, text.split(sign))):
            text = sign.join(sorted(text.split(sign)))
    return f"={text}"


class Grid:
    """One sheet being read. How an empty cell looks is left out, since apps store that in many ways."""

    def __init__(self) -> None:
        self._rows: dict[int, dict[str, str]] = defaultdict(dict)
        self._columns: dict[str, str] = {}
        self._first_rows: dict[int, int] = {}
        self._size = 0
        self.width = 0

    def put(self, row: int, column: int, value: str, look: Look) -> None:
        if not value:
            return
        self._size += 1
        if self._size > MOST_CELLS or not 0 <= column < 20_000:
            raise ValueError("its sheet is too large")
        name, cells = column_name(column), self._rows[row]
        cells[name] = _settled(value, row) if value[0] == "=" else value
        if value[0] == "=" and "$" in value:
            cells[f"{name} absolute references"] = value
        self.width = max(self.width, column + 1)
        for key, setting in look.items():
            cells[f"{name} {FORMATTING}{key}"] = setting

    def skip(self, marker: Element, first: int | None = None) -> int:
        """Let a marker stand for its span, by default after the last row. Return where the span ends."""
        first = next(reversed(self._rows), -1) + 1 if first is None else first
        last = first + int(marker.get(MARKED_ROWS, 1)) - 1
        self._rows[last], self._first_rows[last] = {MARKER: marker.get(MARKER, "")}, first
        return last

    def note(self, row: int, column: int, what: str, value: str) -> None:
        self._rows[row][f"{column_name(column)} {what}"] = value

    def set_row(self, row: int, look: Look) -> None:
        if row in self._rows and row not in self._first_rows:
            self._rows[row] |= {f"its row {key}": value for key, value in look.items()}

    def set_columns(self, first: int, count: int, look: Look) -> None:
        for column in range(first, min(first + count, self.width)):
            self._columns |= {f"{column_name(column)} column {key}": value for key, value in look.items()}

    def fill(self, sheet: Element) -> None:
        SubElement(sheet, "columns", self._columns)
        previous = -1
        for number, cells in sorted(self._rows.items()):
            if (blank := self._first_rows.get(number, number) - previous - 1) > 0:
                SubElement(sheet, "row", {"blank rows": str(blank)})
            SubElement(sheet, "row", cells)
            previous = number
