"""Drafts of text files and databases."""

import sqlite3
from contextlib import closing

import pytest

from tests.rea.draft.drafts import GUIDS, Draft, database, draft


def test_lines():
    found = draft("tea\n---\nrye\njam\n", "tea\n---\n---\ntea\noat\noat\njam\n")
    assert found.file["change"] == {
        "kind": "lines",
        "added": ["oat"],
        "removed": ["rye"],
        "line_counts": [{"line": "tea", "before": 1, "after": 2}, {"line": "---", "before": 1, "after": 2}],
    }
    assert found.checks == ['lines_present ["oat"]', 'lines_absent ["rye"]', 'line_count "tea" 2']
    assert found.file["values"] == []


def test_rewritten_file():
    before, after = ("".join(f"{word} {n}\n" for n in range(11)) for word in ("old", "new"))
    assert draft(before + "HOLE\n", after + "HOLE\n" * 3).checks == ['line_count "HOLE" 3']


MAP = '<!DOCTYPE map [<!ENTITY a "b">]>\n<map>\n<node TEXT="Tent" ID="ID_481516234"/>\n{}</map>\n'


@pytest.mark.parametrize("generated", ['ID="ID_314159265"', 'CREATED="1924992000123"'])
def test_line_with_a_generated_value(generated):
    found = draft(MAP.format(""), MAP.format(f'  <node TEXT="Rope" {generated}/>\n'))
    [check] = found.json["task"]["checks"]
    assert (check["contains"], check["equals"]) == (
        '<node TEXT="Rope" ' + generated.partition('"')[0] + '"',
        1,
    )


def test_volatile_lines():
    found = draft(MAP.format(""), MAP.format('<node\n  ID="ID_314159265"/>\n'))
    assert "volatile_lines" in found.notes
    assert not any("ID" in check for check in found.checks)


def test_uuid_stays_exact():
    line = f"<node key='{GUIDS[0]}' phone='1712345678'/>"
    assert draft(MAP.format(""), MAP.format(line + "\n")).checks == [f'lines_present ["{line}"]']


def test_read_as_text():
    assert "read_as_text" in draft(MAP.format(""), MAP.format("<a/>\n")).notes
    assert "read_as_text" in draft("<list>\n<a>\n", "<list>\n<b>\n").notes
    assert "read_as_text" in draft('{"a": 1}', '{"a": 2,}').notes
    assert draft("<3 you\n", "<3 me\n").notes == {}


@pytest.mark.parametrize(
    ("before", "added", "guarded"),
    [
        ("[ ] wax\n[ ] oil\n* misc\n{}Remarks\n[ ] far\n", "[ ] mop\n", ["[ ] oil", "[ ] far"]),
        (
            "\\open Part\nOne\n\\close\n\\open Body\nWords\n\\close\n{}\\open Part\nTwo\n\\close\n",
            "\\open Part\nNew\n\\close\n",
            ["Two", "One"],
        ),
        (
            'id "a"\nstr "un"\n\nid "b"\n{}\nid "c"\nstr "trois"\n',
            'str "deux"\n',
            ['str "un"', 'str "trois"'],
        ),
        ("title: One\nsize: big\nsize: wee\n{}", "title: Two\n", ["title: One"]),
        (
            "far words\nnear words\nagain\nagain\n24:\n<fonts>\n\\close\n{}</node>\n",
            "new words\n",
            ["near words", "far words"],
        ),
    ],
)
def test_line_guards(before, added, guarded):
    [guard] = draft(before.format(""), before.format(added)).json["guards"]
    assert (guard["kind"], guard["lines"]) == ("lines_present", guarded)


PETS = (
    "CREATE TABLE pet(id INTEGER PRIMARY KEY, name, seen);"
    "INSERT INTO pet VALUES (1,'Rex',''), (2,'Tom',''), (3,'Kit','');"
)


def test_rows():
    edits = (
        "INSERT INTO pet VALUES (4,'Bo','2031-01-02 03:04:05'), (5,'Jo','');"
        "UPDATE pet SET name='Max' WHERE id=1; DELETE FROM pet WHERE id=2;"
    )
    found = draft(database(PETS), database(PETS + edits))
    assert found.checks == [
        'row_present "pet" {"id": 4, "name": "Bo"}',
        'row_present "pet" {"id": 5, "name": "Jo", "seen": ""}',
        'row_present "pet" {"id": 1, "name": "Max"}',
        'row_absent "pet" {"id": 2}',
        'row_count "pet" 4',
    ]
    assert found.file["change"]["changed"] == [
        {"table": "pet", "key": {"id": 1}, "before": {"name": "Rex"}, "after": {"name": "Max"}}
    ]


def test_rows_without_a_key():
    table = "CREATE TABLE log(word, data); INSERT INTO log VALUES ('a', x'00'), ('{}', x'01');"
    found = draft(database(table.format("b")), database(table.format("c")))
    assert found.checks == ['row_present "log" {"word": "c"}', 'row_absent "log" {"word": "b"}']


def test_database_by_its_rows(tmp_path):
    with closing(sqlite3.connect(tmp_path / "db", isolation_level=None)) as db:
        db.executescript(f"PRAGMA journal_mode=WAL; {PETS} PRAGMA wal_checkpoint(TRUNCATE);")
        seed = {"Documents/db": (tmp_path / "db").read_bytes()}
        db.execute("DELETE FROM pet WHERE id = 3")
        end = {**seed, "Documents/db-wal": (tmp_path / "db-wal").read_bytes()}
    found = Draft(seed, end, state_paths=["Documents/db"])
    assert (list(found.files), found.checks[0]) == (["Documents/db"], 'row_absent "pet" {"id": 3}')
    same_rows = draft(database(PETS), database(PETS + "PRAGMA user_version=3;"))
    assert (same_rows.files, list(same_rows.notes)) == ({}, ["no_change"])


def test_stamped_header():
    header = '"Revision-Date: 2031-03-04 05:0{}+0000"\nCreated: 2030-01-01T00:00:00\n'
    page = header + "Due: 2031-05-06 07:0{}\nlast words\n"
    found = draft(page.format(1, 1), page.format(2, 2))
    assert found.checks == [
        'lines_present ["Due: 2031-05-06 07:02"]',
        'lines_absent ["Due: 2031-05-06 07:01"]',
    ]
    assert found.guards == ['lines_present ["last words"]']


def test_rows_by_a_column_of_ids():
    table = "CREATE TABLE node(node_id UNIQUE, name); INSERT INTO node VALUES (1, 'a'), (2, '{}');"
    found = draft(database(table.format("b")), database(table.format("c")))
    assert found.checks == ['row_present "node" {"node_id": 2, "name": "c"}']
    assert found.file["change"]["removed"] == []


def test_guards_pass_over_headers():
    entries = 'key "a"\nsays "Ja"\nkey "b"\nsays "{}"\n'
    head = '"Language: Swedish\\n"\n'
    found = draft(head + entries.format(""), head + '"X-Generator: Editor 2.1\\n"\n' + entries.format("Nej"))
    assert found.guards == [r'lines_present ["says \"Ja\""]']
    assert draft("<!DOCTYPE html>\n<br>\n", "<!DOCTYPE html>\n<br>\nHello\n").guards == []
