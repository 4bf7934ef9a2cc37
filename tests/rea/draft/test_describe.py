"""The draft as a whole: its envelope, its files and its notes."""

import gzip

import pytest

from rea.captures import dconf
from rea.captures.capture import Capture
from rea.captures.roles import DCONF
from rea.captures.stored import Origin
from rea.captures.writer import CaptureWriter
from rea.draft.describe import describe
from rea.validation import validate_export
from rea_runner.app import App
from rea_verifier.errors import Refused
from tests.rea.draft.drafts import Draft, archive, draft
from tests.support import CORPUS

APP = App(name="jotter", command=["jotter", "Documents/list.txt"], window_class="Jotter")
LIST = {"Documents/list.txt": "tea\n"}


def replayed(folder, homes, app=APP):
    """Make a capture as a replay does, where only the command and the titles name documents."""
    folder.mkdir(exist_ok=True)
    writer = CaptureWriter(folder)
    for name, home in homes.items():
        files = {
            path: writer.store(held if isinstance(held, bytes) else held.encode())
            for path, held in home.items()
        }
        writer.add(name, files, titles=["Jotter"])
    writer.finish(source="replay", app=app)
    return Capture(folder)


def notes_of(folder, seed, end, app=APP):
    result = describe(replayed(folder, {"seed": seed, "end": end}, app))["normalized_result"]
    assert result["files"] == result["task"]["checks"] == []
    return {note["code"]: note for note in result["notes"]}


def test_envelope(tmp_path):
    found = describe(replayed(tmp_path, {"first": LIST, "last": {"Documents/list.txt": "rye\n"}}))
    assert (found["operation"], found["predicate_type"]) == (
        "describe_desktop_application_task",
        "rea.desktop-application-task-draft",
    )
    result = found["normalized_result"]
    assert result["application"] == {"name": "jotter", "title": "Jotter", "window_class": "Jotter"}
    assert (result["owned_paths"], result["checkpoints"]) == (
        ["Documents"],
        {"baseline": "first", "final": "last"},
    )
    [file] = result["files"]
    assert (file["path"], file["role"]) == ("Documents/list.txt", "document")
    assert [file[end]["view"]["lines"] for end in ("baseline", "final")] == [["tea"], ["rye"]]


def test_checkpoint_options(tmp_path):
    capture = replayed(tmp_path, {name: {"Documents/list.txt": name} for name in ("one", "two", "six")})
    assert describe(capture, "two", "six")["normalized_result"]["files"][0]["change"]["removed"] == ["two"]
    assert describe(capture, end="two")["normalized_result"]["files"][0]["change"]["added"] == ["two"]
    for seed, end, code in [("ten", None, "unknown_checkpoint"), ("six", "two", "checkpoint_order")]:
        with pytest.raises(Refused) as refusal:
            describe(capture, seed, end)
        assert refusal.value.code == code


def test_placeholder_prompt():
    task = draft("a\n", "b\n").json["task"]
    ends = ({"Documents/file": b"a\n"}, {"Documents/file": b"b\n"}, ["Documents"], Origin())
    assert task["name"] == "change"
    with pytest.raises(Refused, match="placeholder"):
        validate_export(task, *ends)
    assert validate_export({**task, "prompt": "In Jotter, write b."}, *ends) == ["check-1", "check-2"]


def test_documents_before_state():
    seed = {**LIST, ".config/jotter/run.log": "one\n"}
    end = {".config/jotter/run.log": "two\n", ".config/jotter/app.lock": "7"}
    found = Draft(seed, {**end, "Documents/list.txt": "rye\n"})
    assert {check["file"] for check in found.json["task"]["checks"]} == {"Documents/list.txt"}
    assert ["view" in file["final"] for file in found.files.values()] == [True, False, False]
    assert {check["file"] for check in Draft(seed, {**end, **LIST}).json["task"]["checks"]} == {
        ".config/jotter/run.log"
    }


def test_backups_are_not_drafted():
    copies = {"Documents/list.txt~": "tea\n", "list-20310304.bak": "tea\n"}
    found = Draft(LIST, {"Documents/list.txt": "rye\n", **copies, "Documents/trip-20310304.txt": "Oban\n"})
    checked = {check["file"] for check in found.json["task"]["checks"]}
    assert checked == {"Documents/list.txt", "Documents/trip-20310304.txt"}


def test_thirty_two_checks():
    def home(count):
        rows = "".join(f'<i id="k{n}"/>' for n in range(count))
        return {"Documents/a.xml": f"<a>{rows}</a>", "Documents/b.txt": str(count)}

    found = Draft(home(2), home(90))
    assert len(found.checks) == 32
    assert found.checks[-3:] == [". counts 90 [name=i]", 'lines_present ["90"]', 'lines_absent ["2"]']


def test_nothing_that_export_refuses():
    before, after = (
        archive({"s.json": held}) for held in ({"a": 1}, {"a": 2, "b": "/home/ana/x", "c": "ana@desk7"})
    )
    assert draft(before, after, origin=Origin(home="/home/ana", user="ana", host="desk7")).checks == [
        "s.json:a = 2"
    ]


def test_kinds_of_change():
    assert draft("<a/>", "plain\n").file["change"] == {"kind": "format", "before": "xml", "after": "text"}
    assert draft(b"\xff\x00a", b"\xff\x00b").file["change"] == {"kind": "content"}
    assert draft(archive({"a": "x"}), archive({"a": "y"})[:-30]).file["change"]["kind"] == "unreadable"
    assert draft(gzip.compress(b"<a n='1'/>"), gzip.compress(b"<a n='2'/>")).checks == ["@n = 2"]


def test_unreadable_view():
    found = draft(b"\xff\x00a", b"\xff\x00b")
    assert (found.checks, found.notes["unreadable_view"]["file"]) == ([], "Documents/file")
    assert list(draft("", '{"a": 1}').notes) == ["unreadable_view"]


def test_cut_view():
    found = draft(*("<a>" * 300 + text + "</a>" * 300 for text in ("x", "y")))
    assert (found.file["change"]["kind"], list(found.notes)) == ("content", ["cut_view"])


def test_views_are_cut():
    final = draft("a\n", "x" * 2001 + "\n" + "y\n" * 200).file["final"]
    assert (len(final["view"]["lines"]), len(final["view"]["lines"][0]), final["view_cut"]) == (
        200,
        2000,
        True,
    )
    assert draft("a\n", "b\n").file["final"]["view_cut"] is False


def test_deepest_documents():
    assert len(draft(*("<a>" * 255 + text + "</a>" * 255 for text in "xy")).checks) == 1
    assert len(draft(*('{"a":' * 499 + text + "}" * 499 for text in "12")).checks) == 1


def test_no_change(tmp_path):
    assert list(notes_of(tmp_path, LIST, LIST)) == ["no_change"]


def test_unowned_changes(tmp_path):
    strays = {".cache/a": "x", **{f"Other/{n}": "x" for n in range(4)}, ".cache/b": "x", ".cache/c": "x"}
    note = notes_of(tmp_path, LIST, LIST | strays)["unowned_changes"]
    assert [file["role"] for file in note["files"]] == ["unrelated"] * 4 + ["shared_desktop"]
    assert (note["files"][0]["path"], note["more"]) == ("Other/0", 2)


def test_dconf(tmp_path):
    settings = (CORPUS / "mousepad-add-packing-line/end" / DCONF).read_bytes()
    assert any("mousepad" in key for key in dconf.read(settings))
    app = App(name="mousepad", command=["mousepad", "Documents/list.txt"])
    notes = notes_of(tmp_path / "keys", LIST, {**LIST, DCONF: settings}, app)
    assert (list(notes), notes["uncheckable_changes"]["files"][0]["path"]) == (["uncheckable_changes"], DCONF)
    notes = notes_of(tmp_path / "broken", LIST, {**LIST, DCONF: b"junk"}, app)
    assert list(notes) == ["unreadable_changes"]
    assert notes["unreadable_changes"]["error"]


def test_no_document(tmp_path):
    notes = notes_of(tmp_path, LIST, {"Documents/list.txt": "rye\n"}, App(name="jotter", command=["jotter"]))
    assert list(notes) == ["unowned_changes", "no_document"]
    assert "--state-path" in notes["no_document"]["message"]


def test_unchecked_change():
    assert list(draft('{"a": 1}', '{ "a": 1 }').notes) == ["unchecked_change"]
