"""How fast `describe` is: against DeepDiff, and against itself on ten times the input, in CPU time."""

import json
import random
import tempfile
from multiprocessing import get_context
from pathlib import Path

from deepdiff import DeepDiff
from timing import best_of, function, report

from rea.captures.capture import Capture
from rea.captures.folders import import_capture
from rea.draft.describe import describe
from rea_runner.staging import write_files
from rea_verifier.views import view_of

COLUMNS = 10
SMALL, LARGE = 20_000, 200_000


def sheet(rows):
    """Cells that hold their row and column, as Gnumeric writes them."""
    cells = (
        f'<Cell Row="{r}" Col="{c}" ValueType="40">{value}</Cell>'
        for r, row in enumerate(rows)
        for c, value in enumerate(row)
    )
    return f"<Book><Sheets><Sheet><Name>Sales</Name><Cells>{''.join(cells)}</Cells></Sheet></Sheets></Book>"


def table(rows):
    """Rows and cells that only their text and position tell apart, as in OpenDocument."""
    cells = ("".join(f"<cell>{value}</cell>" for value in row) for row in rows)
    return f"<table>{''.join(f'<row>{one}</row>' for one in cells)}</table>"


def records(rows):
    return json.dumps([{"id": row[0], **{f"f{n}": v for n, v in enumerate(row[1:])}} for row in rows])


def rows_of(cells):
    return [[f"item {r}", *(f"{r * 7 + c}.25" for c in range(1, COLUMNS))] for r in range(cells // COLUMNS)]


def one_cell(rows):
    changed = [row.copy() for row in rows]
    changed[len(rows) // 2][3] = "0.75"
    return changed


def on_top(rows):
    return [["new item", *["1.5"] * (COLUMNS - 1)], *rows]


def shuffled(rows):
    return random.Random(1).sample(rows, len(rows))


def identical(cells):
    alike = "<mark kind='tick'/>" * (cells // 2)
    return f"<marks>{alike}{alike}</marks>", f"<marks>{alike}<mark kind='cross'/>{alike}</marks>"


def change(write, edit):
    return lambda cells: (write(rows_of(cells)), write(edit(rows_of(cells))))


CASES = {
    "one cell changed": change(sheet, one_cell),
    "a row on top, every cell renumbered": change(sheet, on_top),
    "a row on top of unnumbered rows": change(table, on_top),
    "all rows reordered": change(table, shuffled),
    "all JSON records reordered, one edited": change(records, lambda rows: shuffled(one_cell(rows))),
    "one added among identical siblings": identical,
}


def describing(folder, texts):
    """Return a rival that runs in a new process, as the command does, not in a heap that others used."""
    for name, text in zip(("seed", "end"), texts, strict=True):
        write_files(folder / name, {"Documents/sheet": text.encode()})
    import_capture(folder / "capture", seed=folder / "seed", ends=[folder / "end"])

    def run():
        with get_context("spawn").Pool(1) as pool:
            return pool.apply(cost, [folder / "capture"])

    return run


def cost(path):
    capture = Capture(path)
    return function(lambda: describe(capture))()


def main(folder):
    texts = CASES["one cell changed"](SMALL)
    trees = [view_of(text.encode()).view for text in texts]
    ours = best_of(3, {"rea": describing(folder / "peer", texts)})["rea"]
    peer = function(lambda: DeepDiff(*trees))()
    report("one cell of 20,000: describe with parsing / DeepDiff", ours.cpu_s, peer.cpu_s, "0.10 at most")
    for number, (what, case) in enumerate(CASES.items()):
        rivals = {size: describing(folder / f"{number}-{size}", case(size)) for size in (SMALL, LARGE)}
        costs = best_of(2, rivals)
        report(f"200k / 20k: {what}", costs[LARGE].cpu_s, costs[SMALL].cpu_s, "near 10")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
