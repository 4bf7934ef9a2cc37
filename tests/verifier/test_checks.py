"""Rulings that the black-box cases leave out, and what a failed result says."""

import json
import re

import pytest

from rea_verifier.checks import KINDS
from rea_verifier.errors import Broken
from rea_verifier.grading import Result, grade
from rea_verifier.views.flat import read_text
from tests.support import ROOT
from tests.verifier.making import database, outcome, result_on, task_of, zipped

SHELF = '<shelf><book id="b1"><title>Dune</title></book><book id="b2"><title>Emma</title></book></shelf>'
PETS = database("CREATE TABLE pets(name, kg); INSERT INTO pets VALUES ('Miso', 4), ('Brak', 21)")


@pytest.mark.parametrize(
    ("content", "pointer", "expected"),
    [
        ("[1]", "/[id]", "fail"),
        ("[1]", "/[=a]", "fail"),
        ("[1]", "/[>a~1~1b=c]", "fail"),
        ("[1]", "/[a=b", "fail"),
        ("[1]", "/5/[a=b]/c", "pass"),
        ("[1]", "/" + "9" * 5000, "pass"),
        ('{"a": "text"}', "/a/0", "pass"),
        ("torn <shelf", "/root/children/[name=book]", "fail"),
        ("", "/lines/0", "fail"),
        ("[Group]", "/root/children/[name=book]", "fail"),
        (zipped({"a.xml": "<torn"}), "/entries/0/view/root/children/[name=book]", "fail"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_absence(content, pointer, expected):
    assert outcome(content, "value_absent", pointer=pointer) == expected


@pytest.mark.parametrize(
    ("found", "expected"),
    [(one, "pass") for one in ("5.001", "4.999", "+5", "5.", ".5e1", "500E-2")]
    + [
        (one, "fail")
        for one in (
            "5.0010000000000000000000000000000001",
            " 5",
            "5\n",
            "0_5",
            "٥",
            "nan",
            "inf",
            "0x5",
            "1e" + "9" * 40,
        )
    ],
)
def test_numerals(found, expected):
    assert outcome(json.dumps([found]), "value_equals", pointer="/0", value=5, tolerance=0.001) == expected


def test_a_number_equals_itself_however_it_is_written():
    assert outcome("[1e23]", "value_equals", pointer="/0", value=10**23) == "pass"
    assert outcome(f"[{'1' * 5000}, 2]", "value_equals", pointer="/1", value=2) == "pass"


def test_json_that_looks_like_an_xml_view_is_json():
    record = {"name": "r", "attributes": {}, "children": [{"name": "a", "attributes": {}, "children": ["x"]}]}
    assert outcome(json.dumps([record]), "member_count", pointer="", matching="[>a=x]", equals=0) == "pass"
    assert outcome(json.dumps({"root": record}), "text_equals", pointer="/root", value="x") == "fail"


def test_a_cut_reaches_only_the_table_or_entry_that_it_is_in():
    data = database("CREATE TABLE long(a); CREATE TABLE short(a); INSERT INTO long VALUES (1), (2)")
    policy = {"sqlite_rows": 1, "xml_nodes": 2}
    assert outcome(data, "row_count", table="short", equals=0, view_policy=policy) == "pass"
    assert outcome(data, "row_absent", table="long", where={"a": 1}, view_policy=policy) == "undecided"
    assert outcome(data, "row_absent", table="long", where={"b": 1}, view_policy=policy) == "fail"
    archive = zipped({"long": SHELF, "short": "<a/>"})
    for name, expected in [("short", "pass"), ("long", "undecided")]:
        pointer = f"/entries/[name={name}]/view/root/attributes/x"
        assert outcome(archive, "value_absent", pointer=pointer, view_policy=policy) == expected


@pytest.mark.parametrize(
    ("content", "kind", "fields", "words"),
    [
        (
            SHELF,
            "text_equals",
            {"pointer": "/root/children/[>title=Ema]", "value": "x"},
            ['step 3, "[>title=Ema]"', "nearest: [>title=Emma], [>title=Dune]"],
        ),
        (SHELF, "value_absent", {"pointer": "/root/children/[name=book]/x"}, ["step 3", "2 members match"]),
        (
            SHELF,
            "value_equals",
            {"pointer": "/root/children/0/attributes/ID", "value": 1},
            ["step 5", 'nearest: "id"'],
        ),
        (
            SHELF,
            "value_equals",
            {"pointer": "/root/children/0/attributes/id", "value": 1},
            ['expected 1, found "b1"'],
        ),
        (SHELF, "member_count", {"pointer": "/root/name", "equals": 1}, ['expected an array, found "shelf"']),
        (SHELF, "lines_absent", {"lines": ["a"]}, ["is XML, not plain text"]),
        (
            f"<a>{'x' * 900}1</a>",
            "text_equals",
            {"pointer": "/root", "value": "x" * 900 + "2"},
            ['x2", found', 'x1"'],
        ),
        (
            "eggs\nbuy mlik\n",
            "lines_present",
            {"lines": ["eggs", "buy milk"]},
            ['the line "buy milk"', 'nearest: "buy mlik"'],
        ),
        ("a\u00a0e\u0301", "lines_present", {"lines": ["a é"]}, ['"a é"', r'"a\u00a0e\u0301"']),
        ("a\na\n", "line_count", {"exact": "a", "at_most": 1}, ["at most 1", "found 2"]),
        (
            PETS,
            "row_present",
            {"table": "pets", "where": {"name": "Brak", "kg": 12}},
            ['nearest: {"name": "Brak", "kg": 21}'],
        ),
        (PETS, "row_count", {"table": "pet", "equals": 0}, ['nearest: "pets"']),
        (b"\xe9", "lines_absent", {"lines": ["a"]}, ["not UTF-8"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_result_says_what_was_expected_and_found(content, kind, fields, words):
    result = result_on(content, kind, **fields)
    assert not result["result"]
    assert [word for word in words if word not in result["description"]] == []


def test_the_nearest_member_is_found_among_thousands():
    cells = "".join(f'<c row="{n // 10}" col="{n % 10}"/>' for n in range(5000))
    result = result_on(
        f"<s>{cells}</s>", "text_equals", pointer="/root/children/[@row=480][@col=77]", value=""
    )
    assert "nearest: [@row=480][@col=7]" in result["description"]


def test_each_file_is_read_once():
    class Counting(dict):
        reads = 0

        def get(self, path):
            self.reads += 1
            return super().get(path)

    files = Counting(doc=SHELF.encode(), other=b"")
    assert grade(task_of(*[{"kind": "text_contains", "pointer": "/root", "value": "Emma"}] * 3), files).passed
    assert files.reads == 1


def test_a_reader_runs_once_and_its_failure_is_no_verdict():
    reader = {"id": "r", "file": "doc", "argv": ["cat", "{file}"], "output": "lines"}
    task = task_of(*[{"kind": "lines_present", "lines": ["AB"], "reader": "r"}] * 2, readers=[reader])
    runs = []

    def run_reader(given, stored):
        runs.append(given)
        return read_text(stored[0].decode().upper())

    assert grade(task, {"doc": b"ab"}, run_reader=run_reader).passed
    assert runs == [reader]
    with pytest.raises(Broken):
        grade(task, {"doc": b"AB"})


def test_screen_checks_go_to_the_judge():
    task = {"checks": [{"kind": "screen_judge", "question": "Is it shown?"}]}
    verdict = grade(
        task, {}, judge=lambda checks: [Result(checks[0]["id"], True, False, "yes", {"votes": 3})]
    )
    assert verdict.to_json()["results"] == [
        {"id": "check-1", "result": True, "undecided": False, "description": "yes", "votes": 3}
    ]
    with pytest.raises(Broken):
        grade(task, {})


def test_the_manual_has_a_passing_example_of_each_kind():
    page = (ROOT / "docs/checks.md").read_text()
    files, checks = {}, []
    for language, name, body in re.findall(r"```(\w+) ?(\S*)\n(.*?)```", page, re.DOTALL):
        if name:
            files[name] = database(body) if language == "sql" else body.encode()
        elif language == "json":
            checks += json.loads(body)["checks"] if body.startswith("{") else json.loads(body)
    verdict = grade(task_of(*checks), files)
    assert [result for result in verdict.results if not result.result] == []
    assert {check["kind"] for check in checks} == {
        kind for kind, place in KINDS.items() if ".checks." in place
    }
