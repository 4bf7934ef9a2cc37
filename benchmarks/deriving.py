"""How long deriving takes on the corpus and as documents grow, and grading the rest against lxml."""

import json
import re
import sys
import tempfile
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

from lxml import etree
from offices import FORMATS
from timing import best_of, command, function, report

from rea.captures.capture import Capture
from rea.captures.folders import import_capture
from rea.derive import make_task
from rea_verifier.content.spans import parts_of
from rea_verifier.grading import grade

CORPUS = Path(__file__).parents[1] / "tests/corpus"
REA = Path(sys.executable).with_name("rea")
PATH = "Documents/stock.inv"
PROMPT = 'Set the price of "Part 1234" to 71.25.'


def records(elements: int, price: str) -> bytes:
    def one(n: int) -> str:
        cost = price if n == 1234 else f"{n % 977}.5"
        fields = f"<name>Part {n}</name><price>{cost}</price><note>On shelf {n % 89}</note>"
        return f'<part bin="B{n % 50}">{fields}</part>\n'

    return f"<stock>{''.join(map(one, range(elements // 4)))}</stock>".encode()


def cells(elements: int, price: str) -> bytes:
    def one(n: int) -> str:
        value = price if n == 12341 else f"{n % 977}.5" if n % 10 else f"Part {n // 10}"
        return f'<cell row="{n // 10}" col="{n % 10}">{value}</cell>\n'

    return f"<sheet>{''.join(map(one, range(elements)))}</sheet>".encode()


def captured(folder: Path, seed: bytes, end: bytes) -> Capture:
    for name, data in (("seed", seed), ("end", end)):
        (folder / name / PATH).parent.mkdir(parents=True)
        (folder / name / PATH).write_bytes(data)
    return import_capture(folder / "capture", seed=folder / "seed", ends=[folder / "end"])


def corpus(folder: Path) -> None:
    costs = {}
    for about in sorted(CORPUS.glob("*/case.json")):
        case, prompt = about.parent, json.loads(about.read_text())["prompt"]
        capture = import_capture(folder / case.name, seed=case / "seed", ends=[case / "end"])
        output = folder / f"{case.name}.json"
        costs[case.name] = command(
            [REA, "make-task", capture.path, "--name", "a", "--prompt", prompt, "--output", output]
        )()
    slowest = max(costs, key=lambda name: costs[name].cpu_s)
    report(f"make-task, slowest ({slowest[:30]}), CPU", costs[slowest].cpu_s, 2, "under 1")


def large(folder: Path, name: str, document) -> None:
    costs, tasks = {}, []
    for size in (20_000, 200_000):
        end = document(size, "71.25")
        capture = captured(folder / f"{name}-{size}", document(size, "64.5"), end)
        costs[size] = function(
            lambda capture=capture: tasks.append(make_task(capture, name="a", prompt=PROMPT).task)
        )()
    report(
        f"make-task on {name}: 200,000 elements / 20,000, CPU",
        costs[200_000].cpu_s,
        costs[20_000].cpu_s,
        "about 10",
    )
    rest = tasks[-1] | {"checks": tasks[-1]["checks"][-1:]}
    answers = {
        "right": (end.replace(b"71.25", b"71.250"), True),
        "respelled in 5 places": (re.sub(rb">Part ([1-5]001)<", rb"> Part \1<", end), True),
        "damaged": (end.replace(b">Part 9876<", b">Part 9867<"), False),
        "all respelled": (end.replace(b">\n<", b"><"), True),
    }
    for how, (answer, is_right) in answers.items():
        if grade(rest, {PATH: answer}).passed != is_right:
            raise RuntimeError(f"The answer that is {how} was misjudged.")
        rivals = {"rea": partial(grade, rest, {PATH: answer}), "lxml": partial(etree.fromstring, answer)}
        best = best_of(3, {who: function(work) for who, work in rivals.items()})
        report(f"rest_unchanged on {name}, {how} / lxml, CPU", best["rea"].cpu_s, best["lxml"].cpu_s, "4")
    rivals = {"floor": partial(ElementTree.fromstring, end), "lxml": partial(etree.fromstring, end)}
    best = best_of(3, {who: function(work) for who, work in rivals.items()})
    report(f"ElementTree's parse of {name} / lxml, CPU", best["floor"].cpu_s, best["lxml"].cpu_s, "a floor")


def office(folder: Path, save) -> None:
    def rows(elements: int, price: str, other: str = "4") -> list[list[str]]:
        count = elements // {"ods": 15, "xlsx": 15, "docx": 15, "odt": 8, "gnumeric": 7}[save.__name__]
        cells = [[f"Part {n}", *(f"{(n * 7 + column) % 977}.5" for column in range(6))] for n in range(count)]
        cells[1234][1], cells[987][2] = price, other
        return cells

    costs, tasks = {}, []
    for size in (20_000, 200_000):
        ends = (save(rows(size, price)) for price in ("64.5", "71.25"))
        capture = captured(folder / f"{save.__name__}-{size}", *ends)
        work = partial(lambda one: tasks.append(make_task(one, name="a", prompt=PROMPT).task), capture)
        costs[size] = function(work)().cpu_s
    report(f"make-task on {save.__name__}: 200,000 / 20,000, CPU", costs[200_000], costs[20_000], "about 10")
    rest = tasks[-1] | {"checks": tasks[-1]["checks"][-1:]}
    answers = {
        "right": save(rows(200_000, "71.25")),
        "damaged": save(rows(200_000, "71.25", "5")),
        "restyled": save(rows(200_000, "71.25"), "light"),
    }
    for how, answer in answers.items():
        if grade(rest, {PATH: answer}).passed != (how == "right"):
            raise RuntimeError(f"The answer that is {how} was misjudged.")
        parts = list(parts_of(answer).values())
        rivals = {
            "rea": partial(grade, rest, {PATH: answer}),
            "lxml": partial(lambda parts: list(map(etree.fromstring, parts)), parts),
        }
        best = best_of(3, {who: function(work) for who, work in rivals.items()})
        report(f"rest_unchanged on {save.__name__}, {how} / lxml", best["rea"].cpu_s, best["lxml"].cpu_s, "4")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="rea-") as scratch:
        corpus(Path(scratch))
        large(Path(scratch), "records", records)
        large(Path(scratch), "cells", cells)
        for format_ in FORMATS:
            office(Path(scratch), format_)
