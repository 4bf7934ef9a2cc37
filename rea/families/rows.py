"""Reading a recipe's `parameters`: rows in the recipe itself, or in a CSV file."""

import csv
import io
import re
from collections.abc import Iterator, Set
from pathlib import Path

from rea_verifier.errors import Refused
from rea_verifier.userfiles import MAX_BYTES

Row = dict[str, str]

PLACEHOLDER = re.compile(r"\{\{ *([^{}\s](?:[^{}\n]{0,98}[^{}\s])?) *\}\}")
DELIMITERS = ",;\t|"
MAX_TITLE_ROWS = 20


def read_rows(parameters: object, recipe: Path, wanted: Set[str]) -> list[Row]:
    """Return the rows, each of which has the `wanted` columns."""
    if isinstance(parameters, str):
        source = recipe.parent / parameters
        rows = _from_csv(source, wanted)
    elif isinstance(parameters, list):
        source = recipe
        rows = [
            _inline(row, f"{recipe}, parameters[{index}]", wanted) for index, row in enumerate(parameters)
        ]
    else:
        raise _invalid(f"In {recipe}, parameters is neither a list of rows nor the name of a CSV file.")
    if not rows:
        raise _invalid(f"The parameters in {source} have no rows.")
    for index, row in enumerate(rows):
        if differing := row.keys() ^ rows[0].keys():
            raise _invalid(
                f"In {source}, parameters[{index}] and the first row differ in {_listed(differing)}."
            )
    return rows


def _inline(row: object, where: str, wanted: Set[str]) -> Row:
    if not isinstance(row, dict) or not all(type(value) in (str, int, float) for value in row.values()):
        raise _invalid(f"In {where} is not an object of strings and numbers.")
    if missing := wanted - row.keys():
        raise _invalid(f"In {where} has no {_listed(missing)}, which the recipe uses.")
    return {name: str(value) for name, value in row.items()}


def _from_csv(path: Path, wanted: Set[str]) -> list[Row]:
    text = _read(path)
    try:
        delimiter, header_line, header = _header(text, wanted, path)
        lines = [
            (number, cells) for number, cells in _lines(text, delimiter, strict=True) if number > header_line
        ]
    except csv.Error as error:
        raise _invalid(f"{path} is not valid CSV: {error}.") from None
    if repeated := {name for name in header if name and header.count(name) > 1}:
        raise _invalid(f"In {path}, the header repeats {_listed(repeated)}.")
    needed = max(index for index, name in enumerate(header) if name) + 1
    for number, cells in lines:
        if len(cells) < needed or any(cells[len(header) :]):
            message = f"In {path}, line {number} has {len(cells)} cells and the header has {needed}."
            raise _invalid(message, f"Quote a value that holds {delimiter!r}.")
        if empty := {name for name, cell in zip(header, cells, strict=False) if name in wanted and not cell}:
            raise _invalid(
                f"In {path}, line {number} has no {_listed(empty)}.", "Fill it in, or remove the line."
            )
    return [
        {name: cell for name, cell in zip(header, cells, strict=False) if name}
        for _, cells in lines
        if cells != header
    ]


def _header(text: str, wanted: Set[str], path: Path) -> tuple[str, int, list[str]]:
    """The header is the first line that names every placeholder, which also tells the delimiter."""
    spelling = {name.casefold(): name for name in wanted}
    found = [
        (delimiter, number, names)
        for delimiter in DELIMITERS
        for _, (number, cells) in zip(range(MAX_TITLE_ROWS), _lines(text, delimiter), strict=False)
        if wanted
        <= set(names := [cell if cell in wanted else spelling.get(cell.casefold(), cell) for cell in cells])
    ]
    if not found:
        raise _invalid(f"{path} has no header line that names {_listed(wanted) or 'a column'}.")
    return min(found, key=lambda header: (header[1], -len(header[2])))


def _lines(text: str, delimiter: str, *, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
    for cells in reader:
        if any(trimmed := [cell.strip() for cell in cells]):
            yield reader.line_num, trimmed


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise _invalid(f"{path} is larger than 64 MiB.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        message = f"The parameters {path} cannot be read: {error.strerror}."
        raise Refused(
            "unreadable_parameters", message, "The path is relative to the recipe's folder."
        ) from None
    except UnicodeDecodeError as error:
        raise _invalid(f"{path} is not UTF-8 (byte {error.start}).", "Save it as CSV UTF-8.") from None


def _listed(names: Set[str]) -> str:
    return ", ".join(map(repr, sorted(names)))


def _invalid(message: str, hint: str = "Each {{placeholder}} needs a column of its name.") -> Refused:
    return Refused("invalid_parameters", message, hint)
