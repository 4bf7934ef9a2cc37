"""How fast `rea grade` is: against lxml, against Python's own start, and as its input grows."""

import gzip
import io
import json
import sqlite3
import sys
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from timing import best_of, command, function, report

from rea_runner.app import App, Settings
from rea_runner.computer import Computer
from rea_runner.homes import Home
from rea_verifier.settling import grade_live

REA = Path(sys.executable).with_name("rea")
LXML = "import sys; from lxml import etree; assert etree.parse(sys.argv[1]).xpath(sys.argv[2]) == sys.argv[3]"

Case = tuple[bytes, dict[str, Any]]


def sheet(count: int) -> Case:
    cells = "".join(f'<cell row="{n // 20}" col="{n % 20}">item {n}</cell>\n' for n in range(count))
    last = count - 1
    pointer = f"/root/children/[name=cells]/children/[name=cell][@row={last // 20}][@col={last % 20}]"
    data = f"<sheet><cells>\n{cells}</cells></sheet>".encode()
    return data, {"kind": "text_equals", "pointer": pointer, "value": f"item {last}"}


def catalogue(count: int) -> Case:
    book = '<book id="b{0}">\n  <title>Volume number {0}</title>\n'
    book += '  <author born="19{1:02}">Writer {1} of the north</author>\n'
    book += '  <price currency="EUR">{1}.50</price>\n</book>\n'
    books = "".join(book.format(n, n % 97) for n in range(count // 4))
    pointer = "/root/children/[name=book][>title=Volume number 4321]/children/[name=price]"
    return f"<books>{books}</books>".encode(), {"kind": "text_equals", "pointer": pointer, "value": "53.50"}


def text(count: int) -> Case:
    data = "".join(f"line number {n}\n" for n in range(count)).encode()
    return data, {"kind": "line_count", "contains": "number", "equals": count}


def records(count: int) -> Case:
    data = json.dumps([{"id": f"r{n}", "size": n} for n in range(count)]).encode()
    return data, {"kind": "value_equals", "pointer": "/[id=r7]/size", "value": 7}


def settings(count: int) -> Case:
    data = "".join(f"[Group {n}]\nwidth={n}\n" for n in range(count // 2)).encode()
    return data, {"kind": "value_equals", "pointer": "/groups/Group 7/width", "value": "7"}


def gzipped(count: int) -> Case:
    data, check = sheet(count)
    return gzip.compress(data), check


def zipped(count: int) -> Case:
    data, check = sheet(count)
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", data)
        for n in range(count // 100):
            archive.writestr(f"notes/{n}.txt", "a note")
    return buffer.getvalue(), check | {"pointer": "/entries/[name=content.xml]/view" + check["pointer"]}


def database(count: int) -> Case:
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE items(id INTEGER PRIMARY KEY, name TEXT, price REAL)")
        db.executemany("INSERT INTO items VALUES (?, ?, ?)", ((n, f"item {n}", n / 4) for n in range(count)))
        db.commit()
        return db.serialize(), {
            "kind": "row_count",
            "table": "items",
            "where": {"name": "item 7"},
            "equals": 1,
        }


def task_of(check: dict[str, Any]) -> dict[str, Any]:
    return {"name": "benchmark", "prompt": "Change it.", "checks": [check | {"file": "document"}]}


def grade_command(folder: Path, case: Case) -> list[object]:
    folder.mkdir(exist_ok=True)
    (folder / "document").write_bytes(case[0])
    (folder / "task.json").write_text(json.dumps(task_of(case[1])))
    return [REA, "grade", "--task", folder / "task.json", "--home", folder]


def against_lxml(folder: Path) -> None:
    for name, case, xpath in [
        ("by attributes", sheet(200_000), "string(/sheet/cells/cell[@row='9999'][@col='19'])"),
        (
            "by a child's text",
            catalogue(200_000),
            "string(/books/book[normalize-space(title)='Volume number 4321']/price)",
        ),
    ]:
        peer = [sys.executable, "-c", LXML, folder / "document", xpath, case[1]["value"]]
        costs = best_of(7, {"rea": command(grade_command(folder, case)), "lxml": command(peer)})
        what = f"{len(case[0]) / 1e6:.1f} MB XML {name}, against lxml"
        report(f"{what}, CPU", costs["rea"].cpu_s, costs["lxml"].cpu_s, "at most 1.5")
        report(f"{what}, wall", costs["rea"].wall_s, costs["lxml"].wall_s, "at most 1.5")


def against_python(folder: Path) -> None:
    for make in (text, zipped, database):
        rivals = {
            "rea": command(grade_command(folder, make(100))),
            "python": command([sys.executable, "-c", "pass"]),
        }
        costs = best_of(10, rivals)
        report(
            f"Small task ({make.__name__}), against python -c pass, CPU",
            costs["rea"].cpu_s,
            costs["python"].cpu_s,
            "at most 10",
        )


def growth(folder: Path, make: Callable[[int], Case]) -> None:
    """Python's start flatters the ratio of whole runs, so each is also given net of a run on 100 items."""
    sizes = (100, 50_000, 500_000)
    costs = best_of(3, {str(n): command(grade_command(folder / str(n), make(n))) for n in sizes})
    start, small, large = costs.values()
    what = f"Ten times the input ({make.__name__})"
    report(f"{what}, CPU", large.cpu_s, small.cpu_s, "at most 12")
    report("  net of the start", large.cpu_s - start.cpu_s, small.cpu_s - start.cpu_s, "none")
    report(f"{what}, memory", large.peak_mib, small.peak_mib, "at most 12", "MiB")
    report(
        "  net of the start", large.peak_mib - start.peak_mib, small.peak_mib - start.peak_mib, "none", "MiB"
    )


def idle_computer() -> None:
    """Through rea's own link to a container; needs Docker."""
    app = App(name="mousepad", packages=["mousepad"], command=["mousepad", "document"])
    data, check = text(100)
    with Computer.start(
        Settings(app=app, owned_paths=["document"]), Home({"document": data}).to_tar()
    ) as computer:
        grading = function(partial(grade_live, task_of(check), computer.control))
        times = sorted(grading().wall_s for _ in range(21))
    report("An idle computer, median of 21, against 100 ms", times[10], 0.1, "under 1")
    report("An idle computer, slowest of 21, against 100 ms", times[-1], 0.1, "under 1")


def main() -> None:
    idle_computer()
    with tempfile.TemporaryDirectory() as folder:
        against_lxml(Path(folder))
        against_python(Path(folder))
        for make in (text, records, settings, sheet, gzipped, zipped, database):
            growth(Path(folder), make)


if __name__ == "__main__":
    main()
