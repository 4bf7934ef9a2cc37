"""The kinds of check that read content, as an author would write them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rea_verifier.content.formats import yaml
from rea_verifier.content.formats.plaintext import PARSERS
from rea_verifier.content.reading import read_items
from rea_verifier.content.rest import outline
from rea_verifier.documents import Documents
from rea_verifier.grading import grade
from rea_verifier.rules import task_problems, validate_task
from tests.verifier.making import outcome, word, zipped

SHELF = (
    '<shelf><book id="b1" title="Tides" price="12.50"/><book id="b2" title="Dunes"/><loan book="b2"/></shelf>'
)
RULES = {
    "format": "xml",
    "lists": ["shelf/book", "shelf/loan"],
    "ids": [{"slots": ["book@id"], "references": ["loan@book"]}],
}
TIDES = [{"kind": "book", "where": {"@title": "Tides"}}]


def task_with(check, rules=RULES):
    return {"name": "a", "prompt": "Do it.", "checks": [check], "content": {"doc": rules}}


def result(text, check, rules=RULES):
    files = {} if text is None else {"doc": text if isinstance(text, bytes) else text.encode()}
    return grade(validate_task(task_with(check, rules)), files).results[0].to_json()


def items(text, rules):
    data = text if isinstance(text, bytes) else text.encode()
    return read_items(Documents({"content": {"doc": rules}}, {"doc": data}), "doc")


def rest_of(text, rules=RULES, budget=32_000):
    return {"kind": "rest_unchanged", "files": {"doc": {"outline": outline(items(text, rules), budget)}}}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"@price": "12.5", "@note": None}, "pass"),
        ({"@price": ["9", "12.5"]}, "pass"),
        ({"@price": {"near": "12.51", "within": 0.02}}, "pass"),
        ({"@price": {"starts": "12."}}, "pass"),
        ({"@price": {"near": "12.6", "within": 0.02}}, "fail"),
        ({"@price": None}, "fail"),
        ({"@note": "x"}, "fail"),
    ],
)
def test_item_equals(fields, expected):
    assert (
        word(result(SHELF, {"kind": "item_equals", "file": "doc", "at": TIDES, "fields": fields})) == expected
    )


def test_item_count_reads_what_a_reference_refers_to():
    check = {
        "kind": "item_count",
        "file": "doc",
        "item": {"kind": "loan", "fields": {"@book": "→ Dunes"}},
        "equals": 1,
    }
    assert result(SHELF.replace("b2", "b77"), check)["result"]
    assert '"→ Tides"' in result(SHELF.replace('book="b2"', 'book="b1"'), check)["description"]
    assert not result(SHELF, check | {"between": [1, 2]})["result"]


def test_a_line_as_a_whole_item_in_xml_text():
    fields = {"pointer": "/root", "line": "milk", "equals": 1}
    assert outcome("<note>tea\n  mi<b>lk</b>\nrice</note>", "text_line_count", **fields) == "pass"
    assert outcome("<note>tea\nbuttermilk</note>", "text_line_count", **fields) == "fail"
    assert outcome("<note>milk\nmilk</note>", "text_line_count", **fields) == "fail"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("12.50", "1.25", 'in book "Tides", @price changed to "1.25"'),
        ('<loan book="b2"/>', "", 'loan "→ Dunes" is lost'),
        ("<loan", '<book title="Reeds"/><loan', 'book "Reeds" was added'),
        ("</shelf>", "", "not XML"),
    ],
)
def test_the_rest_names_what_differs(old, new, said):
    found = result(SHELF.replace(old, new), rest_of(SHELF))
    assert word(found) == "fail"
    assert said in found["description"]


def test_a_large_document_is_outlined_in_bounded_groups():
    text = "<shelf>" + "".join(f'<book title="Volume {n}"/>' for n in range(20_000)) + "</shelf>"
    check = rest_of(text)
    assert len(json.dumps(check)) < 33_000
    assert result(text, check)["result"]
    said = result(text.replace('<book title="Volume 12345"/>', ""), check)["description"]
    first, last = (int(part.split('"')[0]) for part in said.split("Volume ")[1:])
    assert first <= 12345 <= last < first + 100


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("ab "), st.booleans(), st.booleans()), min_size=1, max_size=12))
def test_a_paragraph_reads_the_same_however_it_is_split(letters):
    def written(is_split):
        runs = []
        for letter, bold, cut in letters:
            if runs and runs[-1][1] == bold and not (cut and is_split):
                runs[-1][0] += letter
            else:
                runs.append([letter, bold])
        spans = (f'<c props="font-weight:{"bold" if bold else "normal"}">{text}</c>' for text, bold in runs)
        return f"<doc><p>x{''.join(spans)}</p></doc>"

    rules = {"format": "xml", "declarations": ["props"], "paragraphs": ["p"], "runs": ["c"]}
    assert items(written(True), rules).form == items(written(False), rules).form
    is_bold = any(bold and letter != " " for letter, bold, _ in letters)
    assert (
        items(written(True).replace("bold", "normal"), rules).form != items(written(True), rules).form
    ) == is_bold


def spreadsheet(rows):
    table = f"<table:table>{rows}</table:table>"
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped({"content.xml": f"<office:document-content>{body}</office:document-content>"})


def test_repeated_cells_read_as_written_out_and_stored_results_are_not_read():
    def row(cells, result):
        formula = f'<table:table-cell table:formula="of:=[.A1]+[.B1]" office:value="{result}"/>'
        return f"<table:table-row>{cells}{formula}</table:table-row>"

    cell = '<table:table-cell office:value-type="float" office:value="5"/>'
    repeated = cell.replace("/>", ' table:number-columns-repeated="2"/>')
    forms = [
        items(spreadsheet(one), {"format": "zip"}).form
        for one in (row(cell * 2, 10), row(repeated, 0), row(cell, 10))
    ]
    assert forms[0] == forms[1] != forms[2]


@pytest.mark.parametrize(
    "hostile",
    [
        None,
        b"\xff\0",
        "<shelf>" + "<a>" * 5000 + "</a>" * 5000 + "</shelf>",
        "<shelf>" + "<note>x</note>y" * 50_000 + "</shelf>",
        '<gnm:Workbook><gnm:Sheet><gnm:Cell Row="x"/></gnm:Sheet></gnm:Workbook>',
    ],
    ids=["absent", "binary", "deep", "repeats", "not a number"],
)
def test_a_hostile_file_never_passes(hostile):
    found = result(hostile, rest_of(SHELF))
    assert not found["result"]
    assert len(found["description"]) < 1000


def test_a_sheet_that_repeats_without_end_is_refused(monkeypatch):
    monkeypatch.setattr("rea_verifier.content.formats.sheets.MOST_CELLS", 1000)
    row = '<table:table-row table:number-rows-repeated="999999999999">'
    bomb = spreadsheet(
        row + '<table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
    )
    check = rest_of(spreadsheet(""), {"format": "zip"})
    assert "too large" in result(bomb, check, {"format": "zip"})["description"]


@pytest.mark.parametrize(
    ("task", "problem"),
    [
        (task_with({"kind": "item_equals", "file": "other", "fields": {"a": "b"}}), "no rules for other"),
        (task_with({"kind": "item_equals", "file": "doc", "fields": {}}), "must name a field"),
        (task_with({"kind": "item_equals", "file": "doc", "fields": {"a": 1}}), "must be a string"),
        (task_with({"kind": "item_count", "file": "doc", "item": {}, "equals": 1}), "kind is missing"),
        (task_with({"kind": "rest_unchanged", "files": {"doc": {}}}), "a sha256 or an outline"),
        (task_with({"kind": "rest_unchanged", "files": {"doc": {"outline": ["", "a", 3]}}}), "groups"),
        (task_with({"kind": "file_present", "file": "doc"}, {"format": "tiff"}), "format must be"),
        (task_with({"kind": "file_present", "file": "doc"}, {"format": "json", "reader": "r"}), "reader r"),
    ],
)
def test_refusals(task, problem):
    (found,) = task_problems(task)
    assert problem in found


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("---\na: 1 # one\nb:\n  - x\n  - k: v\n    n: 2.5\n", {"a": 1, "b": ["x", {"k": "v", "n": 2.5}]}),
        ("a:\n- 1\n-\n  - true\n# note\nb: ~\n", {"a": [1, [True]], "b": None}),
        (
            "5: {text: 'It''s #1', n: [1, \"2\", ], u: http://x}\n",
            {"5": {"text": "It's #1", "n": [1, "2"], "u": "http://x"}},
        ),
        ("a: one\n  two\nb: 'x\n\n  y'\nc: \"caf\\xE9 ☕\"\n", {"a": "one two", "b": "x\ny", "c": "café ☕"}),
        ("a: |\n  # kept\n    b: c\nd: >\n  e\n  f\n", {"a": "# kept\n  b: c", "d": "e f"}),
        ("at: 10:30\nzip: 02134\nc: C#\n", {"at": "10:30", "zip": "02134", "c": "C#"}),
    ],
)
def test_yaml(text, value):
    assert yaml.load(text) == value


@pytest.mark.parametrize(
    "text",
    [
        "a: 1\n  b: 2",
        "a:\n    b: 1\n  c: 2",
        "a: 1\nb:2",
        "a: 1\na: 2",
        "a: 'x",
        "a: [1",
        "a:\n\tb: 1",
        "a: &x 1",
    ],
)
def test_yaml_that_is_broken_or_beyond_the_subset(text):
    with pytest.raises(ValueError):
        yaml.load(text)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(
        st.sampled_from([*"(){}[]<>\\\"':=,;#@-|&\n 0a", "\\u", "<html>", "<![x", "BEGIN:V", "a: ", "- "]),
        max_size=14,
    )
)
def test_no_text_makes_a_parser_crash(pieces):
    text = "".join(pieces)
    check = {"kind": "item_equals", "file": "doc", "fields": {"never": "there"}}
    for format_ in PARSERS:
        assert word(result(text, check, {"format": format_})) == "fail"
    assert word(result(json.dumps({"note": f"<html>{text}"}), check, {"format": "json"})) == "fail"
