import csv
import gzip
import io
import json
import zipfile
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rea.families.members import Family
from rea.families.seeds import fill_file
from rea.recipe import load_recipe
from rea_verifier.errors import Refused
from tests.support import write_home

ROWS = [{"item": "crème, fraîche", "x": "10"}, {"item": "tea", "x": "20"}]
CLEAN = 'item,x\n"crème, fraîche",10\ntea,20\n'
AWKWARD = st.text("a <>&\"'\\,;{}]\né", min_size=1, max_size=12)


def family(folder, parameters, name="add", **files):
    recipe = {
        "app": {"name": "editor", "command": ["editor"]},
        "home": "seed",
        "task": {"name": name, "prompt": "Add {{item}}."},
        "steps": [{"action": "click", "x": "{{ x }}", "y": 5}, {"action": "type", "text": "{{item}}\n"}],
        "near_miss": [{"action": "type", "text": "{{item}}s"}],
        "parameters": parameters,
    }
    write_home(folder, {"recipe.json": json.dumps(recipe), "seed/note.txt": "{{item}} {{other}}", **files})
    return Family(folder / "recipe.json")


def test_a_row_fills_the_prompt_the_steps_and_the_seed(tmp_path):
    first, second = family(tmp_path / "in", [{"item": "{{x}}", "x": 10}, ROWS[1]]).members()
    first.write(tmp_path)
    recipe = load_recipe(tmp_path / "recipe.json")
    assert (recipe.task.name, recipe.task.prompt, second.name) == ("add-001", "Add {{x}}.", "add-002")
    assert (recipe.steps[0].x, recipe.steps[1].text, recipe.near_miss[0][0].text) == (10, "{{x}}\n", "{{x}}s")
    assert (tmp_path / "home/note.txt").read_text() == "{{x}} {{other}}"
    assert first.source_digest != second.source_digest


def test_a_name_can_hold_a_placeholder(tmp_path):
    members = family(tmp_path, ROWS, name="add-{{item}}").members()
    assert [member.name for member in members] == ["add-creme-fraiche", "add-tea"]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "Item;X\ncrème, fraîche;10\ntea;20",
        "x\titem\n10\tcrème, fraîche\n20\ttea\n",
        'Things to buy,,\n\nitem, x,\n"crème, fraîche", 10,\n,,\ntea , 20,\n',
    ],
)
def test_csv_as_people_save_it(tmp_path, text):
    assert family(tmp_path, "rows.csv", **{"rows.csv": text}).rows == ROWS


@pytest.mark.parametrize(
    ("parameters", "content", "says"),
    [
        ("rows.csv", "item,x\ntea, green,20\n", "line 2 has 3 cells"),
        ("rows.csv", "item,x\ntea\n", "line 2 has 1 cells"),
        ("rows.csv", "item,x\ntea,1\n,1\n", "line 3 has no 'item'"),
        ("rows.csv", "itme,x\ntea,1\n", "no header line that names 'item', 'x'"),
        ("rows.csv", "item,x,item\na,1,b\n", "repeats 'item'"),
        ("rows.csv", 'item,x\n"tea,1\n', "not valid CSV"),
        ("rows.csv", "item,x\n", "no rows"),
        ("rows.csv", CLEAN.encode("cp1252"), "not UTF-8"),
        ("absent.csv", "", "cannot be read"),
        ([{"item": "tea"}], "", "has no 'x'"),
        ([{"item": None, "x": 1}], "", "strings and numbers"),
        ({"item": ["tea"]}, "", "neither a list"),
    ],
)
def test_bad_parameters_are_refused(tmp_path, parameters, content, says):
    with pytest.raises(Refused, match=says):
        family(tmp_path, parameters, **{"rows.csv": content})


def test_a_bad_row_is_named(tmp_path):
    [member] = family(tmp_path / "in", [{"item": "tea", "x": "left"}]).members()
    with pytest.raises(Refused, match=r"(?s)row 1.*left"):
        member.write(tmp_path)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(AWKWARD)
def test_a_value_stays_text_in_each_syntax(value):
    def filled(name, template):
        return fill_file(name, template, {"v": value, "n": "7"})

    assert json.loads(filled("a.conf", b'{"a": "{{v}}", "n": {{n}}}')) == {"a": value, "n": 7}
    root = ElementTree.fromstring(filled("a.doc", b"<a b='{{v}}'><c>{{v}}</c><d><![CDATA[{{v}}]]></d></a>"))
    assert (root.get("b"), root[0].text, root[1].text) == (value.replace("\n", " "), value, value)
    table = filled("a.csv", b"a;b\n{{v}};1\n").decode()
    assert list(csv.reader(io.StringIO(table), delimiter=";")) == [["a", "b"], [value, "1"]]
    assert filled("a.txt", b"{{v}}").decode() == value


def test_packed_documents_are_filled_inside():
    row, archive = {"v": "R&D"}, io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as target:
        target.writestr("content.xml", "<a>{{v}}</a>")
    filled = zipfile.ZipFile(io.BytesIO(fill_file("a.odt", archive.getvalue(), row)))
    assert filled.read("content.xml") == b"<a>R&amp;D</a>"
    assert gzip.decompress(fill_file("a.gnumeric", gzip.compress(b"<a>{{v}}</a>"), row)) == b"<a>R&amp;D</a>"
    assert fill_file("a.odt", archive.getvalue(), {"w": "unused"}) == archive.getvalue()


def test_a_placeholder_in_a_binary_file_is_refused():
    with pytest.raises(Refused, match="not UTF-8 text"):
        fill_file("a.bin", b"\xff\0{{v}}", {"v": "x"})
