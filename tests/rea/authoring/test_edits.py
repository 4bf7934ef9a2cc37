import pytest

from rea.authoring.edits import Edit, edited, locate
from rea_verifier.errors import Refused


def document():
    return {"a/b": 1, "list": [{"id": "x", "kind": "k"}, {"id": "y", "kind": "k"}]}


def ids_after(*edits):
    original = document()
    result, _ = edited(original, [Edit(**edit) for edit in edits])
    assert original == document()
    return "".join(member["id"] for member in result["list"])


@pytest.mark.parametrize(("step", "ids"), [("0", "nxy"), ("[id=y]", "xny"), ("2", "xyn"), ("-", "xyn")])
def test_insert(step, ids):
    assert ids_after({"op": "insert", "pointer": f"/list/{step}", "value": {"id": "n"}}) == ids


def test_each_edit_sees_the_one_before():
    remove, rename = (
        {"op": "remove", "pointer": "/list/0"},
        {"op": "set", "pointer": "/list/0/id", "value": "z"},
    )
    assert ids_after(remove, rename) == "z"


def test_a_selector_becomes_a_position():
    assert locate(document(), "/list/[id=y]/kind") == ("/list/1/kind", "k")
    assert locate(document(), "/a~1b") == ("/a~1b", 1)


@pytest.mark.parametrize(
    ("op", "pointer"),
    [
        *(("set", f"/list/{step}") for step in ("2", "-1", "01", "-", "[kind=k]", "[id=z]", "id")),
        *(("set", pointer) for pointer in ("", "list", "/none/id", "/a~1b/c")),
        ("remove", "/none"),
        ("insert", "/new"),
    ],
)
def test_a_pointer_that_names_no_one_place_is_refused(op, pointer):
    with pytest.raises(Refused) as refusal:
        edited(document(), [Edit(op=op, pointer=pointer, value=None)])
    assert refusal.value.code == "bad_pointer"


def test_a_value_that_is_left_out_is_not_taken_for_null():
    with pytest.raises(ValueError, match="needs a value"):
        Edit(op="set", pointer="/name")
