"""Writing a report in each format. Text from prompts, files and agents stays text in all of them."""

import base64
import csv
import hashlib
import io
import re
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any, Literal, NamedTuple, Protocol
from xml.etree import ElementTree

import jinja2

from rea.reports import figures

PAGE_START = b'<!doctype html>\n<html lang="en" data-generator="rea">'
_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")


class Case(NamedTuple):
    """A JUnit test case."""

    suite: str
    name: str
    problem: Literal["failure", "error", "skipped"] | None = None
    message: str = ""
    seconds: float = 0


class Subject(Protocol):
    template: str

    def data(self) -> dict[str, Any]: ...
    def rows(self) -> list[dict[str, Any]]: ...
    def cases(self) -> list[Case]: ...
    def page(self) -> dict[str, Any]: ...


def as_html(subject: Subject) -> bytes:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("rea.reports"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {"percent": figures.percent, "interval": figures.interval, "usage": figures.usage}
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    script = pages.get_template("page.js").render()
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    page = pages.get_template(subject.template).render(subject.page(), script_hash=script_hash)
    return page.encode(errors="backslashreplace")


def as_csv(rows: list[dict[str, Any]]) -> bytes:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerows([list(rows[0])] if rows else [])
    writer.writerows(map(_cell, row.values()) for row in rows)
    return table.getvalue().encode(errors="backslashreplace")


def as_junit(cases: Iterable[Case]) -> bytes:
    cases = list(cases)
    root = ElementTree.Element("testsuites", _totals(cases))
    for name, members in groupby(cases, lambda case: case.suite):
        in_suite = list(members)
        suite = ElementTree.SubElement(root, "testsuite", _totals(in_suite), name=_xml(name))
        for case in in_suite:
            about = {"classname": _xml(name), "name": _xml(case.name), "time": str(case.seconds)}
            element = ElementTree.SubElement(suite, "testcase", about)
            if case.problem:
                message = _xml(case.message)
                ElementTree.SubElement(
                    element, case.problem, message=message.partition("\n")[0]
                ).text = message
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def failures(results: Iterable[Mapping[str, Any]]) -> str:
    return "\n".join(f"{one['id']}: {one['description']}" for one in results if one["result"] is not True)


def _totals(cases: list[Case]) -> dict[str, str]:
    problems = [case.problem for case in cases]
    named = {"failures": "failure", "errors": "error", "skipped": "skipped"}
    totals = {field: str(sum(one == problem for one in problems)) for field, problem in named.items()}
    return {"tests": str(len(cases)), **totals, "time": f"{sum(case.seconds for case in cases):.2f}"}


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def _xml(text: str) -> str:
    """XML cannot hold most control characters, even escaped."""
    return _NOT_XML.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
