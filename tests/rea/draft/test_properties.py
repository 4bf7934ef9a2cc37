"""What holds of any document and any edit. `Draft` itself tries each check and guard on both ends."""

import copy
import json
import os
import random
from xml.sax.saxutils import escape, quoteattr

from hypothesis import given, settings
from hypothesis import strategies as st

from rea.draft.summary import diff_homes
from rea_verifier.pointers import resolve, split_pointer
from rea_verifier.selectors import whole_text
from rea_verifier.views import view_of
from tests.rea.draft.drafts import GUIDS, archive, draft

seeded = settings(
    derandomize=True, deadline=None, database=None, max_examples=int(os.environ.get("REA_EXAMPLES", 150))
)

TAGS = [
    "item",
    "item",
    "row",
    "p",
    "b",
    "title",
    "layer",
    "zoom",
    "cdate",
    "day",
    "slots",
    "text",
    "count",
    "f",
]
KEYS = [
    "name",
    "id",
    "Row",
    "Col",
    "type",
    "x",
    "y",
    "label",
    "CH",
    "uuid",
    "count",
    "t:style-name",
    "width",
    "key",
]
WORDS = [
    "0",
    "1",
    "2",
    "3",
    "1.5",
    "2.50",
    "",
    "tea",
    "rye bread",
    "Meet ",
    "a/b~c",
    "x][y",
    "P1",
    "é<&>",
    "1,2;3,4",
    "2031-01-02T03:04:05",
    *GUIDS[:3],
]


def element(rng, depth):
    attributes = {key: rng.choice(WORDS) for key in rng.sample(KEYS, rng.choice([0, 0, 1, 2, 4]))}
    tag = rng.choice(TAGS)
    if depth == 0 or rng.random() < 0.3:
        return [tag, attributes, [rng.choice(WORDS)]]
    children = [element(rng, depth - 1) for _ in range(rng.randrange(5))]
    for child in children[1:]:
        child[0] = children[0][0] if rng.random() < 0.6 else child[0]
    if rng.random() < 0.1:
        children.insert(rng.randrange(len(children) + 1), "some words ")
    return [tag, attributes, children]


def edit_xml(rng, root):
    nodes = [root]
    for node in nodes:
        nodes += [child for child in node[2] if not isinstance(child, str)]
    _, attributes, children = rng.choice(nodes)
    at = rng.randrange(len(children) + 1)
    match rng.randrange(7):
        case 0 | 1:
            attributes[rng.choice([*attributes, rng.choice(KEYS)])] = rng.choice(WORDS)
        case 2:
            attributes.pop(rng.choice([*attributes, ""]), None)
        case 3:
            children[at : at + 1] = [rng.choice(WORDS)] if len(children) < 2 else []
        case 4:
            children.insert(at, element(rng, 2))
        case 5:
            children[at:at] = copy.deepcopy(children[:1])
        case 6:
            rng.shuffle(children)


@st.composite
def xml_edits(draw):
    rng = draw(st.randoms(use_true_random=True))
    before = ["doc", {}, [element(rng, 3) for _ in range(rng.randrange(1, 5))]]
    after = copy.deepcopy(before)
    for _ in range(rng.randrange(1, 4)):
        edit_xml(rng, after)
    return before, after


def write(node, shuffle=None, indent=""):
    """With `shuffle`, attributes come in another order, and elements that hold only elements are indented."""
    if isinstance(node, str):
        return escape(node)
    tag, attributes, children = node
    pairs = shuffle.sample(list(attributes.items()), len(attributes)) if shuffle else attributes.items()
    gap = (
        f"\n{indent}  "
        if shuffle and children and not any(isinstance(child, str) for child in children)
        else ""
    )
    inside = "".join(gap + write(child, shuffle, indent + "  ") for child in children) + gap[:-2]
    return f"<{tag}{''.join(f' {key}={quoteattr(value)}' for key, value in pairs)}>{inside}</{tag}>"


def record(rng, depth):
    if depth == 0 or rng.random() < 0.3:
        return rng.choice([*WORDS, 0, 1, 1.0, True, None, 10**30])
    if rng.random() < 0.4:
        return [record(rng, depth - 1) for _ in range(rng.randrange(5))]
    keys = rng.sample(
        ["id", "uid", "name", "type", "data", "Title", "@x", "a/b", "zoom", "n", ""], rng.randrange(5)
    )
    return {key: record(rng, depth - 1) for key in keys}


@st.composite
def json_edits(draw):
    rng = draw(st.randoms(use_true_random=True))
    key = rng.choice(["id", "uid", "name", "n"])
    before = {
        "list": [{key: word, "data": record(rng, 3)} for word in rng.sample(WORDS, 4)],
        "more": record(rng, 3),
    }
    after = copy.deepcopy(before)
    for _ in range(rng.randrange(1, 4)):
        holders = [after]
        for one in holders:
            holders += [
                v for v in (one.values() if isinstance(one, dict) else one) if isinstance(v, dict | list)
            ]
        holder = rng.choice(holders)
        at, values = rng.randrange(len(holder) + 1), [record(rng, 2)] * rng.randrange(2)
        if isinstance(holder, list):
            holder[at : at + rng.randrange(2)] = values
        elif values:
            holder[[*holder, "new"][at]] = values[0]
        else:
            holder.pop([*holder, ""][at], None)
    return before, after


def positions_in(check):
    """Return the steps by position, but for the one to an element's only text."""
    segments = split_pointer(check.get("pointer", "").removesuffix("/children/0"))
    return [segment for segment in segments if segment.isdigit()]


def assert_values_resolve(found, before, after):
    for value in found.file["values"] if found.files else ():
        if value["kind"] != "removed":
            for pointer in (value["pointer"], *value.get("alternatives", ())):
                assert resolve(view_of(after.encode()), pointer).missing is None


@seeded
@given(xml_edits())
def test_xml_checks_tell_the_ends_apart_and_take_no_position(edit):
    before, after = map(write, edit)
    found = draft(before, after)
    assert not any(map(positions_in, found.json["task"]["checks"] + found.json["guards"]))
    assert_values_resolve(found, before, after)
    old, new = (whole_text(view_of(text.encode()).view["root"]) for text in (before, after))
    assert old == new or found.file["values"]
    assert found.checks or found.notes


@seeded
@given(xml_edits(), st.integers())
def test_attribute_order_and_indentation_change_no_suggestion(edit, seed):
    plain = draft(*map(write, edit))
    shuffled = draft(*(write(root, random.Random(seed + n)) for n, root in enumerate(edit)))
    assert (shuffled.json["task"], shuffled.json["guards"]) == (plain.json["task"], plain.json["guards"])


@seeded
@given(json_edits())
def test_json_checks_by_position_are_noted(edit):
    before, after = map(json.dumps, edit)
    found = draft(before, after)
    noted = found.notes.get("by_position", {}).get("pointers", [])
    assert [check["pointer"] for check in found.json["task"]["checks"] if positions_in(check)] == noted
    assert not any(map(positions_in, found.json["guards"]))
    assert not any(check.get("value") in GUIDS for check in found.json["task"]["checks"])
    assert_values_resolve(found, before, after)


@seeded
@given(json_edits())
def test_json_indentation_changes_no_suggestion(edit):
    plain = draft(*map(json.dumps, edit))
    indented = draft(*(json.dumps(value, indent=2) for value in edit))
    assert (indented.checks, indented.guards) == (plain.checks, plain.guards)


@seeded
@given(xml_edits(), json_edits())
def test_nothing_in_an_archive_is_checked_by_position(xml_edit, json_edit):
    found = draft(
        *(
            archive({"a.xml": write(root), "b.json": value})
            for root, value in zip(xml_edit, json_edit, strict=True)
        )
    )
    assert not any(map(positions_in, found.json["task"]["checks"] + found.json["guards"]))


LINES = st.lists(
    st.sampled_from(["", "tea", "- rye", "- oat", "k: v", "\\open", '<n T="a" ID="ID_1234567"/>', "--"]),
    max_size=8,
)


@seeded
@given(LINES, LINES)
def test_line_checks_and_summaries(before, after):
    old, new = ("".join(f"{line}\n" for line in ["notes", *lines]) for lines in (before, after))
    draft(old, new)
    for summary in diff_homes({"f": old.encode()}, {"f": new.encode()}, max_lines=99):
        signs = [line[0] for line in summary.lines]
        assert signs
        assert signs.count("+") - signs.count("-") == len(after) - len(before)
