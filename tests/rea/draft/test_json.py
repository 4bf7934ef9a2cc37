"""Drafts of JSON, key files and archives."""

import pytest

from tests.rea.draft.drafts import HEX_IDS, archive, draft


def test_values_by_pointer():
    found = draft({"a": {"on": 1, "old": 0}}, {"a": {"on": True, "new": {"x/y": None, "none": []}}})
    assert found.checks == ["a/on = True", "a/new/x/y = None", "a/new/none = []", "a/old absent"]
    found = draft("[ui]\nwrap=no\ntabs=8\n", "[ui]\nwrap=yes\n[print]\nscale=1.5\n")
    assert found.checks == ["groups/ui/wrap = yes", "groups/print/scale ~ 1.5", "groups/ui/tabs absent"]
    assert found.file["change"]["kind"] == "keys"


@pytest.mark.parametrize("key", ["id", "uid", "uuid", "guid", "key", "list_id", "listId"])
def test_records_by_id(key):
    found = draft(
        [{key: "home", "n": 1}, {key: "work", "n": 2}], [{key: "work", "n": 2}, {key: "home", "n": 5}]
    )
    assert (found.checks, found.notes) == ([f"[{key}=home]/n = 5"], {})


def node(number, kind, title, children=(), **data):
    return {
        "uid": HEX_IDS[number],
        "format": kind,
        "children": list(children),
        "data": {"Title": title, **data},
    }


SHELF = node(0, "SHELF", "Travel", HEX_IDS[1:3], Room="Hall")
BOOKS = [node(1, "BOOK", "Far Isles", Author="Moss"), node(2, "BOOK", "Low Tide", Author="Reed")]


def nodes(*records):
    return {"nodes": list(records)}


def test_generated_id_gives_way_to_a_name():
    moved = node(0, "SHELF", "Travel", HEX_IDS[1:3], Room="Attic")
    assert draft(nodes(SHELF, *BOOKS), nodes(*BOOKS, moved)).checks == [
        "nodes/[format=SHELF][>data/Title=Travel]/data/Room = Attic"
    ]
    renamed = node(0, "SHELF", "Trips", HEX_IDS[1:3], Room="Hall")
    assert draft(nodes(SHELF, *BOOKS), nodes(renamed, *BOOKS)).checks == [
        f"nodes/[uid={HEX_IDS[0]}]/data/Title = Trips"
    ]


def test_new_record():
    shelf = node(0, "SHELF", "Travel", HEX_IDS[1:4], Room="Hall")
    found = draft(nodes(SHELF, *BOOKS), nodes(shelf, *BOOKS, node(3, "BOOK", "Salt Road", Author="Finch")))
    assert found.checks == [
        "nodes/[format=BOOK][>data/Title=Salt Road]/data/Author = Finch",
        "nodes counts 3 [format=BOOK]",
        "nodes/[format=SHELF][>data/Title=Travel]/children counts 3",
    ]


def test_generated_reference():
    shelf = node(0, "SHELF", "Travel", HEX_IDS[1:4], Room="Hall")
    found = draft(nodes(SHELF, *BOOKS), nodes(shelf, *BOOKS, node(3, "BOOK", "Salt Road")))
    assert found.notes["generated_reference"]["pointers"] == [
        "/nodes/[format=SHELF][>data~1Title=Travel]/children/2"
    ]


def test_guards_of_a_new_record():
    found = draft(nodes(*BOOKS, SHELF), nodes(*BOOKS, SHELF, node(3, "BOOK", "Salt Road", Author="Finch")))
    assert found.guards == [
        "nodes/[format=BOOK][>data/Title=Low Tide]/data/Author = Reed",
        "nodes/[format=BOOK][>data/Title=Far Isles]/data/Author = Moss",
    ]


def test_by_position_with_a_note():
    found = draft(nodes(*BOOKS), nodes(BOOKS[0], node(3, "BOOK", "Far Isles", Author="Finch"), BOOKS[1]))
    assert found.checks == [
        "nodes/1/data/Title = Far Isles",
        "nodes/1/data/Author = Finch",
        "nodes counts 3 [format=BOOK]",
    ]
    assert found.notes["by_position"]["pointers"] == ["/nodes/1/data/Title", "/nodes/1/data/Author"]


def test_removed_record():
    assert draft([{"id": "home"}, {"id": "work"}], [{"id": "work"}]).checks == [
        "[id=home] absent",
        "counts 1",
    ]
    assert draft({"r": [{"n": 1}, {"n": 2}]}, {"r": [{"n": 2}]}).checks == ["r counts 1"]


def test_count_guard():
    before = {
        "lists": [{"id": "a", "items": [{"id": "x", "n": 1}, {"id": "y", "n": 1}]}, {"id": "b", "items": []}]
    }
    after = {
        "lists": [{"id": "a", "items": [{"id": "x", "n": 2}, {"id": "y", "n": 1}]}, {"id": "b", "items": []}]
    }
    assert draft(before, after).guards == ["lists/[id=a]/items counts 2"]


def test_numeric_ids_pair_records():
    found = draft(
        [{"id": 1, "name": "well", "n": 1}, {"id": 2, "name": "hut"}],
        [{"id": 2, "name": "hut"}, {"id": 1, "name": "pond", "n": 2}],
    )
    assert found.checks == ["[name=pond]/name = pond", "[name=pond]/n = 2"]


def test_archive_entries():
    before = {"a.xml": "<a><t>old</t></a>", "b.json": {"n": 1}, "c.ini": "[g]\nk=1\n", "gone.txt": "x"}
    after = {"c.ini": "[g]\nk=2\n", "a.xml": "<a><t>new</t></a>", "b.json": {"n": 2}}
    assert draft(archive(before), archive(after)).checks == [
        "a.xml:t reads 'new'",
        "c.ini:groups/g/k = 2",
        "b.json:n = 2",
        "gone.txt: absent",
    ]


def test_entry_added_whole():
    added = {
        "p.json": {"title": "Map", "tags": ["a", "b"], "rows": [{"n": 1}], "none": {}},
        "i.bin": b"\xff\xfe\xfd",
    }
    found = draft(archive({"m": "x"}), archive({"m": "x", **added}))
    assert found.checks == [
        "p.json:title = Map",
        "p.json:tags = ['a', 'b']",
        "p.json:none = {}",
        "i.bin:name exists",
    ]


def test_thumbnail_entry():
    before = archive({"Thumbnails/thumbnail.png": b"\x89a", "layer.png": b"\x89a"})
    found = draft(before, archive({"Thumbnails/thumbnail.png": b"\x89b", "layer.png": b"\x89b"}))
    assert found.classes == {"layer.png:sha256": None, "Thumbnails/thumbnail.png:sha256": "view_state"}
    assert (found.checks, list(found.notes)) == ([], ["unreadable_view"])
