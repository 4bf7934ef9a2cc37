import gzip
import hashlib
import sqlite3
import weakref
import zipfile
from contextlib import closing

import pytest

from rea_verifier.grading import grade
from rea_verifier.limits import Limits
from rea_verifier.views import view_of
from rea_verifier.views.flat import read_flat
from tests.verifier.making import database, outcome, task_of, zipped

DOCUMENTS = {
    "text": "första\n\nsista\n",
    "json": '{\n "stad": "Malmö",\n "n": [1, 2.5]\n}\n',
    "keyfile": "# note\n[Ort]\nnamn = Malmö\n",
    "xml": '<?xml version="1.0" encoding="UTF-8"?>\n<ort namn="Malmö">\n <p>två\nrader</p>\n</ort>\n',
}
SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "mark": lambda text: text.encode("utf-8-sig"),
    "utf-16-le": lambda text: ("\ufeff" + text).encode("utf-16-le"),
    "utf-16-be with crlf": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-be"),
    "no last newline": lambda text: text[:-1].encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
    "gzip in parts": lambda text: (
        gzip.compress(text[:5].encode()) + gzip.compress(text[5:].encode()) + bytes(9)
    ),
}


@pytest.mark.parametrize("how", SAVED_AS)
@pytest.mark.parametrize("kind", DOCUMENTS)
def test_how_a_document_is_saved_does_not_show_in_its_view(kind, how):
    clean = view_of(DOCUMENTS[kind].encode())
    assert clean.format == kind
    assert view_of(SAVED_AS[how](DOCUMENTS[kind])) == clean


@pytest.mark.parametrize(
    ("encoding", "text"),
    [("Shift_JIS", "東京"), ("windows-1252", "5 €"), ("KOI8-R", "Омск"), ("UTF-16BE", "Åre")],
)
def test_xml_is_read_in_its_declared_encoding(encoding, text):
    data = f"<?xml version='1.0' encoding='{encoding}'?><a>{text}</a>".encode(encoding)
    assert view_of(data).view["root"]["children"] == [text]


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_an_archive_reads_the_same_in_any_order_and_compression(method):
    entries = view_of(zipped(DOCUMENTS)).view["entries"]
    assert [entry["format"] for entry in entries] == list(DOCUMENTS)
    assert view_of(zipped(dict(reversed(DOCUMENTS.items())), method)).view["entries"] == entries[::-1]


@pytest.mark.parametrize(
    ("data", "name", "kind"),
    [
        (b"", "a.json", "text"),
        (b"7", "a.json", "json"),
        (b"7", "a.txt", "text"),
        (b"[NaN, 1]\n[", "a.json", "text"),
        (b'{"a": Infinity}', "a.json", "text"),
        (b"[1]", "a.ini", "json"),
        (b"[Only a group]", "a", "keyfile"),
        (b"# only a comment", "a", "text"),
        (b"[g]\n=value", "a", "text"),
        (b'<!DOCTYPE a SYSTEM "a.dtd"><a>&nbsp;</a>', "a", "text"),
        (b'<!DOCTYPE a SYSTEM "a.dtd"><a b="&nbsp;"/>', "a", "text"),
        (b'<!DOCTYPE a SYSTEM "a?b&c"><a b="&lt;&#65;"><!-- &x; --><![CDATA[&y;]]></a>', "a", "xml"),
        (b"<p:a/>", "a", "xml"),
        (b"<a/><a/>", "a", "text"),
        (b"<?xml version='1.0' encoding='punycode'?><a/>", "a", "text"),
        (b"<?xml version='1.0' encoding='zlib'?><a/>", "a", "text"),
        (b"caf\xe9", "a.txt", "binary"),
        (b"\xff\xfea", "a.txt", "binary"),
    ],
)
def test_content_decides_the_format(data, name, kind):
    assert view_of(data, name).format == kind


def test_lines_split_only_at_line_feeds():
    view = view_of("a\rb\x0cc\u2028d\r\n\n".encode()).view
    assert view == {"lines": ["a\rb\x0cc\u2028d", ""], "line_count": 2, "truncated": False}


def test_a_key_file_is_trimmed_and_its_last_duplicate_wins():
    view = view_of(b"[A]\n k = 1 \n; note\n[B][C]\nName[de]=x=\\n\n[A]\nk=2\nempty=").view
    assert view == {"groups": {"A": {"k": "2", "empty": ""}, "B][C": {"Name[de]": "x=\\n"}}}


def test_blank_text_stays_where_it_is_not_indentation():
    document = b'<r xml:space="preserve"><a xml:space="default"> <b> </b> </a> <c> <b/></c></r>'
    a, blank, c = view_of(document).view["root"]["children"]
    assert ([b["children"] for b in a["children"]], blank, c["children"][0]) == ([[" "]], " ", " ")


@pytest.mark.parametrize(
    ("data", "limit", "size"),
    [
        (b"a\nb\nc\n", "text_lines", 3),
        (b"<a>\n <b>x</b>\n <b/>\n</a>", "xml_nodes", 4),
        (b"<a><b><c>x<!---->y</c></b></a>", "xml_depth", 3),
        (zipped({"a": "", "b/": "", "c": ""}), "zip_entries", 2),
    ],
)
def test_a_view_is_whole_at_its_limit_and_cut_past_it(data, limit, size):
    assert view_of(data, limits=Limits(**{limit: size})) == view_of(data)
    assert view_of(data, limits=Limits(**{limit: size - 1})).truncated


def test_json_is_read_to_depth_500():
    assert view_of(b"[" * 500 + b"]" * 500).error is None
    assert view_of(b"[" * 501 + b"]" * 501).error == "JSON nested deeper than 500"


def test_a_database_shows_its_tables():
    data = database(
        """CREATE TABLE "a""b"(x, y, z AS (y * 2), PRIMARY KEY (y, x)); INSERT INTO "a""b" VALUES (x'00', 2);
        CREATE TABLE auto(id INTEGER PRIMARY KEY AUTOINCREMENT); CREATE VIEW v AS SELECT 1;"""
    )
    tables = view_of(data).view["tables"]
    assert list(tables) == ['a"b', "auto"]
    blob = {"size": 1, "sha256": hashlib.sha256(b"\0").hexdigest()}
    rows = [{"x": blob, "y": 2, "z": 4}]
    assert tables['a"b'] == {
        "columns": ["x", "y", "z"],
        "primary_key": ["y", "x"],
        "rows": rows,
        "truncated": False,
    }


def test_a_database_or_archive_inside_an_archive_has_no_view():
    data = zipped({"a": database("CREATE TABLE t(a)"), "b": zipped({}), "c.json.gz": gzip.compress(b"1")})
    entries = view_of(data).view["entries"]
    assert [(e["format"], e["view"], bool(e["view_error"])) for e in entries] == [
        ("sqlite", None, True),
        ("zip", None, True),
        ("json", 1, False),
    ]


def test_only_the_entries_and_tables_that_checks_name_are_read():
    archive = zipped({"bad.txt": "spoiled", "good.json": "[1]"}, zipfile.ZIP_STORED).replace(
        b"spoiled", b"SPOILED"
    )
    assert outcome(archive, "value_equals", pointer="/entries/[name=good.json]/view/0", value=1) == "pass"
    assert (
        outcome(archive, "value_equals", pointer="/entries/[name=bad.txt]/sha256", value=None) == "undecided"
    )
    data = database("CREATE TABLE good(a); CREATE TABLE bad(a)")[:-4096] + b"\xff" * 4096
    assert outcome(data, "row_count", table="good", equals=0) == "pass"
    assert outcome(data, "row_count", table="bad", equals=0) == "undecided"
    assert view_of(data).view["tables"]["bad"]["truncated"]


def test_large_entries_are_parsed_once_and_held_one_at_a_time(monkeypatch):
    roots, held = [], []

    def read(*arguments):
        held.append(sum(root() is not None for root in roots))
        document = read_flat(*arguments)
        roots.append(weakref.ref(document.view))
        return document

    monkeypatch.setattr("rea_verifier.views.archive.KEPT_BYTES", 10)
    monkeypatch.setattr("rea_verifier.views.archive.read_flat", read)
    files = {"doc": zipped({f"{n}.xml": f"<sheet n='{n}'/>" for n in range(3)})}
    checks = [
        {"kind": "value_equals", "pointer": f"/entries/{n % 3}/view/root/attributes/n", "value": str(n)}
        for n in range(6)
    ]
    assert [one.result for one in grade(task_of(*checks), files).results] == [True] * 3 + [False] * 3
    assert held == [0, 0, 0]


def test_a_generated_column_is_read_with_rows_in_the_log(tmp_path):
    with closing(sqlite3.connect(tmp_path / "doc", isolation_level=None)) as db:
        db.executescript(
            "PRAGMA journal_mode=WAL; CREATE TABLE t(a, b AS (a * 2)); INSERT INTO t VALUES (4);"
        )
        files = {name: (tmp_path / name).read_bytes() for name in ("doc", "doc-wal")}
    assert outcome(files, "row_present", table="t", where={"b": 8}) == "pass"
