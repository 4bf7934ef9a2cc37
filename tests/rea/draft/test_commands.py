"""`rea describe` and `rea inspect` as a user runs them."""

import json
import os

import pytest

from rea.captures.capture import Capture
from rea.captures.state import inspect
from rea.draft.describe import describe
from rea_verifier.errors import Refused
from tests.support import capture_of, rea, rea_json

SEED = {
    "Documents/plan.xml": '<plan><zoom z="1"/><job id="a">Dig</job><job id="b">Sow</job></plan>',
    "Documents/kept.txt": "same\n",
    "Private/diary.txt": "secret words\n",
}
END = {**SEED, "Documents/plan.xml": '<plan><zoom z="2"/><job id="a">Rake</job><job id="b">Sow</job></plan>'}


@pytest.fixture
def capture(tmp_path):
    near_miss = {**SEED, "Documents/plan.xml": SEED["Documents/plan.xml"].replace("Dig", "Bake")}
    return capture_of(tmp_path, SEED, END, near_misses=[near_miss])


def test_describe_as_text(capture):
    done = rea("describe", capture.path, "--end-checkpoint", "end")
    assert done.returncode == 0
    assert '~ job[@id=a]: "Dig" -> "Rake"' in done.stdout
    assert "set aside as how the app shows the document: @z" in done.stdout
    assert 'check-1   job[@id=a] reads "Rake".' in done.stdout
    assert f"Next: rea make-task {capture.path} --end-checkpoint=end --name" in done.stdout
    assert "\x1b" not in done.stdout


def test_colour_is_ours_and_not_the_documents(tmp_path):
    capture = capture_of(tmp_path, {"Documents/a": "one\n"}, {"Documents/a": "\x1b[2J[bold]two\n"})
    environment = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
    shown = rea("describe", capture.path, env=environment | {"FORCE_COLOR": "1", "TERM": "xterm"}).stdout
    assert "\x1b[32m+ \\x1b[2J[bold]two" in shown
    assert "\x1b[2J" not in shown


def test_json_is_the_librarys_under_either_name(capture):
    assert rea_json("describe-desktop-application-task", capture.path) == describe(capture)
    assert rea_json("inspect", capture.path) == inspect(capture)


def test_inspect(capture):
    state = inspect(capture)["normalized_result"]
    files = {file["path"]: file for file in state["files"]}
    plan = files["Documents/plan.xml"]
    assert (plan["role"], plan["owned"]) == ("document", True)
    assert [version["checkpoint"] for version in plan["versions"]] == ["seed", "end", "near-miss-1"]
    assert [(one["from"], one["to"], one["changed"][0]["after"]) for one in plan["changes"]] == [
        ("seed", "end", "Rake"),
        ("seed", "near-miss-1", "Bake"),
    ]
    assert (files["Documents/kept.txt"]["changes"], files["Private/diary.txt"]["owned"]) == ([], False)
    assert "secret words" not in json.dumps(state)
    text = rea("inspect", capture.path).stdout
    assert "seed -> near-miss-1" in text
    assert f"Next: rea describe {capture.path}" in text


def test_inspect_a_file_that_comes_and_goes(tmp_path):
    state = inspect(capture_of(tmp_path, {"Documents/old": "a"}, {"Documents/new": "b"}))["normalized_result"]
    assert [[change["kind"] for change in file["changes"]] for file in state["files"]] == [
        ["created"],
        ["deleted"],
    ]


@pytest.mark.parametrize("read", [describe, inspect])
@pytest.mark.parametrize("path", ["Documents/plan.xml", "Documents/kept.txt"])
def test_damaged_content_is_refused_by_name(capture, read, path):
    content = capture.path / "content" / capture.checkpoint("end").files[path].sha256
    for damage, code in [
        (lambda: content.write_text("x"), "damaged_capture"),
        (content.unlink, "unavailable_source_bytes"),
    ]:
        damage()
        with pytest.raises(Refused, match=path) as refusal:
            read(Capture(capture.path))
        assert refusal.value.code == code


def test_newer_format_is_refused(capture):
    index = capture.path / "capture.json"
    index.write_text(json.dumps({**json.loads(index.read_text()), "format": 99}))
    assert "99" in rea_json("describe", capture.path, exit_code=2)["error"]["message"]
