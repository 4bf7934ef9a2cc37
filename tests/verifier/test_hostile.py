"""Files made to hurt a grader. `rea grade` runs under limits that the kernel enforces by killing it."""

import gzip
import json
import os
import resource
import sqlite3
import struct
import threading
import zipfile
from contextlib import closing

import pytest

from tests.support import rea
from tests.verifier.making import database, outcome, task_of, word, zipped

MIB = 2**20
ABSENT = {"kind": "value_absent", "pointer": "/root/children/[name=gone]"}
NO_LINE = {"kind": "lines_absent", "lines": ["gone"]}
NO_ROW = {"kind": "row_absent", "table": "t", "where": {"a": "gone"}}
IN_ENTRY = {"kind": "value_absent", "pointer": "/entries/0/view/root/children/[name=gone]"}


def limit():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def graded(home, check):
    (home / "task.json").write_text(json.dumps(task_of(check)))
    done = rea("grade", "--task", home / "task.json", "--home", home, "--format", "json", preexec_fn=limit)
    assert done.returncode in (0, 1), done.stderr
    (result,) = json.loads(done.stdout)["results"]
    assert len(result["description"]) < 1000
    return word(result), result["description"]


def understated(method):
    """An entry that says it is 100 bytes, and unpacks to 16 MiB."""
    data = bytearray(zipped({"a.xml": bytes(16 * MIB)}, method))
    struct.pack_into("<I", data, data.rindex(b"PK\1\2") + 24, 100)
    return bytes(data)


def many_entries():
    one = zipped({"a": ""})
    start, end = one.index(b"PK\1\2"), one.index(b"PK\5\6")
    listing = one[start:end] * 1_000_000
    return one[:start] + listing + struct.pack("<4s4H2IH", b"PK\5\6", 0, 0, 1, 1, len(listing), start, 0)


def laughs():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    return f'<!DOCTYPE a [<!ENTITY e0 "ha">{entities}]><a>&e12;</a>'.encode()


def rows(count):
    numbers = f"WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM s WHERE n < {count})"
    return f"CREATE TABLE t(a); {numbers} INSERT INTO t SELECT n FROM s;"


def computed(expression, count):
    schema = f"CREATE TABLE t(a, b AS ({expression}))"
    return database(
        f"""{rows(count)} PRAGMA writable_schema=ON; UPDATE sqlite_master SET sql = "{schema}";"""
    )


def endless_view():
    return database(
        "CREATE VIEW v AS WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM s)"
        " SELECT n AS rowid, n AS a FROM s WHERE n < 0; CREATE VIRTUAL TABLE t USING fts5(a, content=v);"
    )


def scribbled():
    data = database(rows(5000))
    return data[:12288] + b"\xff" * 4096 + data[16384:]


SLOW_SEARCH = "trim(printf('%.*c', 60000 + a, 'x'), printf('%.*c', 6000, 'y') || 'x')"
CASES = {
    "gzip bomb": (lambda: gzip.compress(bytes(MIB)) * 4000, NO_LINE, "undecided", "64 MiB"),
    "gzip in gzip": (lambda: gzip.compress(gzip.compress(bytes(MIB)) * 4000), NO_LINE, "undecided", "64 MiB"),
    "gzip of empty parts": (lambda: gzip.compress(b"") * 3_000_000, NO_LINE, "undecided", "parts"),
    "gzip with an endless name": (
        lambda: b"\x1f\x8b\x08\x08" + b"x" * 60 * MIB,
        NO_LINE,
        "undecided",
        "cut short",
    ),
    "zip bomb": (lambda: zipped({"a.xml": bytes(65 * MIB)}), IN_ENTRY, "undecided", "64 MiB"),
    "deflate that lies": (lambda: understated(zipfile.ZIP_DEFLATED), IN_ENTRY, "undecided", "damaged"),
    "bzip2 that lies": (lambda: understated(zipfile.ZIP_BZIP2), IN_ENTRY, "undecided", "damaged"),
    "a million entries": (many_entries, IN_ENTRY, "undecided", "entries"),
    "half an archive": (lambda: zipped({"a.xml": "<a/>"})[:60], IN_ENTRY, "undecided", "damaged"),
    "entity expansion": (laughs, ABSENT, "fail", "plain text"),
    "deep XML": (lambda: b"<a>" * 300_000 + b"</a>" * 300_000, ABSENT, "undecided", "cut"),
    "deep JSON": (lambda: b"[" * MIB + b"]" * MIB, ABSENT, "undecided", "deeper"),
    "endless lines": (lambda: b"\n" * 64 * MIB, NO_LINE, "undecided", "cut"),
    "a number of 20 MiB": (
        lambda: b"[" + b"7" * 20 * MIB + b"]",
        {"kind": "value_equals", "pointer": "/0", "value": 7, "tolerance": 1},
        "fail",
        "777",
    ),
    "a huge exponent": (
        lambda: b'["1e999999999999"]',
        {"kind": "value_equals", "pointer": "/0", "value": 7, "tolerance": 1},
        "fail",
        "1e9",
    ),
    "half a database": (lambda: database(rows(5000))[:20480], NO_ROW, "undecided", "damaged"),
    "half a page": (lambda: database(rows(5000))[:-100], NO_ROW, "undecided", "half-written"),
    "a scribbled page": (scribbled, NO_ROW, "undecided", "malformed"),
    "a computed giant": (lambda: computed("zeroblob(900000000)", 50), NO_ROW, "undecided", "too big"),
    "computed gigabytes": (
        lambda: computed("zeroblob(60000)", 20_000),
        NO_ROW,
        "undecided",
        "cannot be read",
    ),
    "an endless view": (endless_view, NO_ROW, "undecided", "cannot be read"),
    "wide XML": (lambda: b"<a>" + b"<b/>" * 15 * MIB + b"</a>", ABSENT, "undecided", "elements"),
    "wide XML with text": (
        lambda: b"<a>" + b'<b c="d">e</b>f' * 2_900_000 + b"</a>",
        ABSENT,
        "undecided",
        "cut",
    ),
    "deepest XML": (lambda: b"<a>" * 9 * MIB + b"</a>" * 9 * MIB, ABSENT, "undecided", "elements"),
    "unclosed XML": (lambda: b"<a>" * 21 * MIB, ABSENT, "undecided", "elements"),
    "endless comments": (lambda: b"<a>" + b"<!---->" * 9 * MIB + b"</a>", ABSENT, "undecided", "elements"),
    "one long attribute": (lambda: b'<a b="' + b"c" * 63 * MIB + b'"><gone/></a>', ABSENT, "fail", "found"),
    "endless attributes": (
        lambda: b"<a " + b"".join(b'a%x="" ' % n for n in range(MIB)) + b"><gone/></a>",
        ABSENT,
        "undecided",
        "different",
    ),
    "wide JSON": (
        lambda: b"[" + b"[]," * 21 * MIB + b"0]",
        {**ABSENT, "pointer": "/[a=b]"},
        "undecided",
        "millions",
    ),
    "endless settings": (lambda: b"[g]\n" + b"a=\n" * 21 * MIB, ABSENT, "undecided", "settings"),
    "slow computed cells": (
        lambda: computed("+".join([SLOW_SEARCH] * 500), 1000),
        NO_ROW,
        "undecided",
        "too long",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_a_hostile_file_gets_a_bounded_and_explained_result(tmp_path, name):
    make, check, expected, reason = CASES[name]
    (tmp_path / "doc").write_bytes(make())
    got, description = graded(tmp_path, check)
    (tmp_path / "doc").unlink()
    assert got == expected, description
    assert reason in description


def test_nothing_computes_on_after_a_slow_column(monkeypatch):
    monkeypatch.setattr("rea_verifier.views.database.COMPUTING_S", 0.3)
    threads = set(threading.enumerate())
    assert outcome(computed("+".join([SLOW_SEARCH] * 500), 1), **NO_ROW) == "undecided"
    assert set(threading.enumerate()) <= threads


def test_a_fifo_is_never_opened(tmp_path):
    os.mkfifo(tmp_path / "doc")
    assert graded(tmp_path, NO_LINE) == (
        "undecided",
        "doc: the file has no view: it is a FIFO, socket or device",
    )
    assert graded(tmp_path, {"kind": "file_present"})[0] == "fail"


def test_a_fifo_for_a_log_leaves_the_database_undecided(tmp_path):
    (tmp_path / "doc").write_bytes(database(rows(1)))
    os.mkfifo(tmp_path / "doc-wal")
    assert graded(tmp_path, NO_ROW)[0] == "undecided"


def test_a_locked_database_is_graded_on_what_was_committed(tmp_path):
    with closing(sqlite3.connect(tmp_path / "doc", isolation_level=None)) as db:
        db.executescript(rows(20_000) + "UPDATE t SET a = 'gone' WHERE a = 1; PRAGMA cache_size=1;")
        committed = (tmp_path / "doc").read_bytes()
        db.executescript("BEGIN EXCLUSIVE; UPDATE t SET a = 'kept';")
        half_written = (tmp_path / "doc").read_bytes()
        assert half_written != committed
        assert graded(tmp_path, NO_ROW)[0] == "fail"
        assert (tmp_path / "doc").read_bytes() == half_written


def test_a_file_that_changes_while_it_is_read_does_not_pass(tmp_path):
    (tmp_path / "doc").write_bytes(b"gone\n" + b"x" * 40 * MIB)
    stop = threading.Event()

    def scribble():
        with open(tmp_path / "doc", "r+b", buffering=0) as file:
            while not stop.wait(0.0005):
                os.pwrite(file.fileno(), b"y", 100)

    writer = threading.Thread(target=scribble)
    writer.start()
    try:
        got, description = graded(tmp_path, NO_LINE)
    finally:
        stop.set()
        writer.join()
    assert got == "fail" or (got == "undecided" and "changing" in description)
