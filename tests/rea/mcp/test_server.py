"""Everything that needs no computer, through one real server. Each test has a folder of its own in it."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import jsonschema
import pytest
from mcp import McpError

from rea.evaluation.snapshots import snapshot
from rea.mcp.bounds import MAX_REPLY
from rea_runner.app import App
from tests.mcp_client import connected, set_to
from tests.support import ROOT, capture_of, rea

LIST = "Documents/list.txt"
TASK = {
    "name": "add-tea",
    "prompt": "In Mousepad, add the line tea to list.txt and save it.",
    "checks": [
        {"id": "tea", "kind": "lines_present", "file": LIST, "lines": ["tea"]},
        {"id": "milk", "kind": "lines_present", "file": LIST, "lines": ["milk"]},
    ],
}
APP = {"name": "mousepad", "packages": ["mousepad"], "command": ["mousepad", LIST]}
RECIPE = {"app": APP, "steps": [{"action": "click", "x": 10, "y": 20}]}
RENAME = [set_to("/name", "renamed")]


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    return tmp_path_factory.mktemp("workspace")


@pytest.fixture(scope="module")
def call(workspace):
    with connected(workspace) as client:
        yield client


@pytest.fixture
def here(workspace, tmp_path):
    """A new folder in the workspace. `tmp_path` is outside it."""
    (workspace / tmp_path.name).mkdir()
    return workspace / tmp_path.name


@pytest.fixture
def task(here):
    (here / "task.json").write_text(json.dumps(TASK))
    return str(here / "task.json")


@pytest.fixture
def capture(here):
    return str(capture_of(here, {LIST: "milk\n"}, {LIST: "milk\ntea\n"}, app=App(**APP)).path)


@pytest.fixture
def pending(call, task):
    """The revision of an unsaved edit, which must still be there when the test ends."""
    edited = call("apply_edits", document=task, revision=revision(call, task), edits=RENAME)
    yield edited["revision"]
    now = call("query_document", document=task)
    assert (now["revision"], now["pending"]) == (edited["revision"], True)
    assert now["value"] == TASK | {"name": "renamed"}


def revision(call, document):
    return call("open_document", document=document)["revision"]


def on_disk(path):
    with open(path, encoding="utf-8") as file:
        return json.load(file)


def test_tools_are_annotated_and_their_schemas_compact(call):
    tools = call.ask("list_tools").tools
    assert {tool.name for tool in tools if tool.annotations.readOnlyHint} == {
        *("read_manual", "list_files", "screenshot", "inspect_capture", "describe_capture", "view_file"),
        *("open_document", "query_document", "preview_edits", "validate_document", "audit_task"),
    }
    for tool in tools:
        jsonschema.Draft202012Validator.check_schema(tool.inputSchema)
        assert tool.description and tool.annotations.readOnlyHint is not None
    schemas = json.dumps([tool.inputSchema for tool in tools], separators=(",", ":"))
    assert len(schemas) < 10_000 and "$ref" not in schemas
    act = next(tool for tool in tools if tool.name == "act")
    steps = [step for step in on_disk(ROOT / "examples/mousepad/recipe.json")["steps"] if "action" in step]
    jsonschema.validate(
        {"computer": "c", "actions": [*steps, {"action": "drag", "path": [[1, 2], [3, 4]]}]}, act.inputSchema
    )


def test_the_manual_is_served_as_resources_and_by_a_tool(call):
    text = (ROOT / "docs/mcp.md").read_text()
    uris = [str(resource.uri) for resource in call.ask("list_resources").resources]
    assert {"rea://manual/mcp.md", "rea://manual/task.schema.json"} <= set(uris)
    assert call.ask("read_resource", "rea://manual/mcp.md").contents[0].text == text
    assert call("read_manual", page="mcp.md")["text"] == text
    assert all(tool.name in text for tool in call.ask("list_tools").tools)
    with pytest.raises(McpError, match="no page"):
        call.ask("read_resource", "rea://manual/../pyproject.toml")
    assert call.refusal("read_manual", page="../README.md") == "unknown_page"


def test_bad_calls_get_a_code_and_a_hint(call, task):
    assert call.refusal("no_such_tool") == "unknown_tool"
    assert call.refusal("open_document", document=task, force=True) == "invalid_call"
    assert call.refusal("apply_edits", document=task, edits=RENAME) == "invalid_call"
    assert "revision" in call.text
    assert call.refusal("open_document", document="a\0b") == "bad_path"
    assert call.refusal("screenshot", computer="computer-9") == "unknown_computer"
    assert call.refusal("start_computer", app=APP, files={"../x": ""}) == "invalid_call"
    assert call.refusal("start_computer", recipe=task) == "wrong_kind"
    assert call.refusal("restore_bundle", bundle=task, folder=".") == "bad_destination"


def test_only_tasks_and_recipes_open(call, here, capture):
    os.mkfifo(here / "pipe.json")
    assert call.refusal("open_document", document=str(here / "pipe.json")) == "unreadable_document"
    assert call.refusal("query_document", document=f"{capture}/capture.json") == "not_a_document"


def test_an_edit_is_previewed_then_pending_then_saved(call, task):
    os.chmod(task, 0o640)
    first, edits = revision(call, task), [set_to("/checks/[id=milk]/lines/0", "mjölk")]
    change = {"pointer": "/checks/1/lines/0", "before": "milk", "after": "mjölk"}
    assert call("preview_edits", document=task, revision=first, edits=edits) == {
        "valid": True,
        "changes": [change],
    }
    second = call("apply_edits", document=task, revision=first, edits=edits)["revision"]
    assert second != first and on_disk(task) == TASK
    assert not call("save_document", document=task, revision=second)["pending"]
    assert on_disk(task)["checks"] == [TASK["checks"][0], TASK["checks"][1] | {"lines": ["mjölk"]}]
    assert os.stat(task).st_mode & 0o777 == 0o640
    assert os.listdir(os.path.dirname(task)) == ["task.json"]


def test_a_stale_edit_or_save_changes_nothing(call, task, pending):
    assert call.refusal("apply_edits", document=task, revision=pending - 1, edits=RENAME) == "stale_write"
    assert call.refusal("save_document", document=task, revision=pending - 1) == "stale_write"
    assert on_disk(task) == TASK


def test_of_edits_that_race_only_one_wins(call, task):
    arguments = {"document": task, "revision": revision(call, task), "edits": RENAME}
    with ThreadPoolExecutor(8) as threads:
        results = list(threads.map(lambda _: call.ask("call_tool", "apply_edits", arguments), range(8)))
    assert sum(not result.isError for result in results) == 1


@pytest.mark.parametrize("theirs", [json.dumps(TASK | {"quiet_s": 5}), "{ half written", None])
def test_a_save_leaves_a_file_that_changed_on_disk(call, here, task, pending, theirs):
    (here / "task.json").write_text(theirs) if theirs else os.remove(task)
    before = snapshot(here)
    assert call.refusal("save_document", document=task, revision=pending) == "stale_write"
    assert snapshot(here) == before
    call("save_document", document=task, revision=pending, to=str(here / "mine.json"))
    assert on_disk(here / "mine.json")["name"] == "renamed"


def test_a_document_with_no_edits_follows_its_file(call, here, task):
    old = revision(call, task)
    (here / "task.json").write_text(json.dumps(TASK | {"quiet_s": 5}))
    assert call.refusal("apply_edits", document=task, revision=old, edits=RENAME) == "stale_write"
    assert call("query_document", document=task, pointer="/quiet_s")["value"] == 5


def test_a_revision_is_not_used_again_after_a_close(call, task):
    old = revision(call, task)
    call("apply_edits", document=task, revision=old, edits=RENAME)
    call("close_document", document=task, discard=True)
    assert call.refusal("apply_edits", document=task, revision=old, edits=RENAME) == "stale_write"


def test_pending_edits_survive_other_refusals(call, here, task, pending):
    half_good = [set_to("/prompt", "x"), set_to("/checks/9/id", "x")]
    (here / "taken.json").write_text("mine")
    assert call.refusal("apply_edits", document=task, revision=pending, edits=half_good) == "bad_pointer"
    assert call.refusal("close_document", document=task) == "pending_edits"
    assert call.refusal("create_document", document=task, value=TASK) == "destination_used"
    to = str(here / "taken.json")
    assert call.refusal("save_document", document=task, revision=pending, to=to) == "destination_used"


def test_an_invalid_document_can_be_edited_but_not_saved(call, here):
    path = str(here / "new/recipe.json")
    made = call(
        "create_document", document=path, value=RECIPE | {"steps": [{"action": "key", "keys": ["Ctl"]}]}
    )
    assert made["problem"]["code"] == "invalid_action"
    assert call.refusal("save_document", document=path, revision=made["revision"]) == "invalid_action"
    fixed = call(
        "apply_edits", document=path, revision=made["revision"], edits=[set_to("/steps", RECIPE["steps"])]
    )
    call("save_document", document=path, revision=fixed["revision"])
    assert on_disk(path) == RECIPE


@pytest.mark.parametrize("way", ["absolute", "dots", "link", "dangling link"])
def test_no_path_leaves_the_workspace(call, workspace, here, task, capture, pending, tmp_path, way):
    shutil.copytree(here, tmp_path, dirs_exist_ok=True)
    (here / "link").symlink_to(tmp_path)
    (here / "dangling").symlink_to(tmp_path / "absent")
    out = {
        "absolute": tmp_path,
        "dots": os.path.relpath(tmp_path, workspace),
        "link": here / "link",
        "dangling link": here / "dangling",
    }[way]
    before, new = snapshot(tmp_path), str(here / "new")
    attempts = [
        ("list_files", {"folder": f"{out}"}),
        ("open_document", {"document": f"{out}/task.json"}),
        ("create_document", {"document": f"{out}/new.json", "value": TASK}),
        ("save_document", {"document": task, "revision": pending, "to": f"{out}/task.json"}),
        ("inspect_capture", {"capture": f"{out}/capture"}),
        ("validate_document", {"document": task, "capture": f"{out}/capture"}),
        ("make_task", {"capture": capture, "document": f"{out}/new.json", "name": "n", "prompt": "p"}),
        ("export_bundle", {"capture": capture, "document": task, "bundle": f"{out}/bundle"}),
        ("build_bundle", {"recipe": f"{out}/recipe.json", "bundle": new}),
        ("witness_bundle", {"bundle": f"{out}"}),
        ("restore_bundle", {"bundle": f"{out}", "folder": new}),
        ("restore_bundle", {"bundle": capture, "folder": f"{out}/restored"}),
        ("start_computer", {"app": APP, "home": f"{out}"}),
        ("save_demonstration", {"computer": "computer-1", "folder": f"{out}/saved"}),
    ]
    assert {call.refusal(tool, **arguments) for tool, arguments in attempts} == {"path_policy_violation"}
    assert snapshot(tmp_path) == before


def test_no_path_inside_a_file_or_capture_leaves_it_either(call, here, capture, tmp_path):
    recipe = here / "recipe.json"
    recipe.write_text(json.dumps(RECIPE | {"home": str(tmp_path)}))
    assert call.refusal("start_computer", recipe=str(recipe)) == "path_policy_violation"
    assert call.refusal("build_bundle", recipe=str(recipe), bundle=str(here / "b")) == "path_policy_violation"
    shutil.move(f"{capture}/content", tmp_path)
    os.symlink(tmp_path / "content", f"{capture}/content")
    assert call.refusal("describe_capture", capture=capture) == "path_policy_violation"


def test_missing_content_is_named_by_every_tool_that_needs_it(call, here, task, capture, pending):
    for content in (here / "capture/content").iterdir():
        content.unlink()
    attempts = [
        ("inspect_capture", {}),
        ("describe_capture", {}),
        ("view_file", {"checkpoint": "end", "file": LIST}),
        ("make_task", {"document": str(here / "new.json"), "name": "n", "prompt": "p"}),
        ("validate_document", {"document": task}),
        ("audit_task", {"document": task}),
        ("export_bundle", {"document": task, "bundle": str(here / "bundle")}),
    ]
    for tool, arguments in attempts:
        assert call.refusal(tool, capture=capture, **arguments) == "unavailable_source_bytes", tool
        assert LIST in call.text
    assert not (here / "bundle").exists()


def test_a_task_is_validated_and_audited_against_its_capture(call, task, capture):
    assert call("validate_document", document=task, capture=capture)["failing_on_seed"] == ["tea"]
    assert not call("audit_task", document=task, capture=capture)["ok"]
    call(
        "apply_edits",
        document=task,
        revision=revision(call, task),
        edits=[{"op": "remove", "pointer": "/checks/0"}],
    )
    assert call("validate_document", document=task)["valid"]
    assert (
        call("validate_document", document=task, capture=capture)["problem"]["code"] == "task_passes_on_seed"
    )


def test_a_long_reply_is_cut_and_the_rest_can_be_asked_for(call, here):
    rows = [{"name": f"row {n}", "note": "é" * 30} for n in range(20_000)]
    homes = [{"rows.json": json.dumps({"rows": rows[:end]})} for end in (-1, None)]
    capture = str(capture_of(here, *homes).path)
    view = {"capture": capture, "checkpoint": "end", "file": "rows.json"}
    assert "truncated" in call("view_file", **view) and len(call.text) <= MAX_REPLY
    for tool in ("inspect_capture", "describe_capture"):
        assert "truncated" not in call(tool, capture=capture) and "row 19999" in call.text
    assert call("view_file", **view, pointer="/rows", offset=19_998)["value"] == rows[-2:]
    assert call("view_file", **view, pointer="/rows/[name=row 7]")["value"] == rows[7]
    assert call.refusal("view_file", **view, pointer="/rows/[name=none]") == "no_value"


def test_a_missing_workspace_is_refused(tmp_path):
    done = rea("mcp", "--workspace", tmp_path / "absent")
    assert (done.returncode, done.stdout) == (2, "") and "missing_workspace" in done.stderr
