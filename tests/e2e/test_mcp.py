"""The official client, given only the tools, with real computers."""

import io
import json
import re
import signal
import subprocess

import pytest
from PIL import Image

from rea_runner import engine
from rea_runner.bundle import Bundle, Listed
from tests.mcp_client import connected, set_to
from tests.support import REA, rea

LIST = "Documents/list.txt"
APP = {
    "name": "mousepad",
    "packages": ["mousepad"],
    "window_class": "Mousepad",
    "command": ["mousepad", LIST],
}
ASK = {"name": "add-tea", "prompt": 'In Mousepad, add "thé vert" as the last line of list.txt, and save it.'}


def typing(line):
    keys = [{"action": "key", "keys": ["Control", key]} for key in ("End", "s")]
    return [keys[0], {"action": "type", "text": f"{line}\n"}, keys[1]]


def held(reply):
    return {stage["name"]: stage["held"] for stage in reply["stages"]}


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    return tmp_path_factory.mktemp("workspace")


@pytest.fixture(scope="module")
def call(workspace):
    """A client that has demonstrated a task and a near miss, and saved them in tea/."""
    with connected(workspace) as call:
        on = {"computer": call("start_computer", app=APP, files={LIST: "milk\neggs\n"})["computer"]}
        first = call.images[0]
        assert Image.open(io.BytesIO(first)).size == (1280, 800)
        assert call.refusal("save_demonstration", **on, folder="tea") == "no_end"
        assert call.refusal("act", **on, actions=[{"action": "click", "x": 5000, "y": 1}]) == "invalid_action"
        assert call("act", **on, actions=typing("thé vert"))["unmarked_actions"] == 3
        assert "list.txt" in call("screenshot", **on)["titles"][0] and call.images[0] != first
        call("mark_checkpoint", **on, name="end")
        call("restart_computer", **on, purpose="near_miss")
        call("act", **on, actions=typing("the vert"))
        assert call("mark_checkpoint", **on, name="end")["routes"]["near_miss"] == 1
        call("save_demonstration", **on, folder="tea", **ASK)
        call("close_computer", **on)
        yield call


def test_from_an_apps_name_to_a_witnessed_bundle_and_back(call, workspace):
    task = {"capture": "tea/capture", "document": "tea/task.json"}
    assert "thé vert" in json.dumps(call("describe_capture", capture="tea/capture"), ensure_ascii=False)
    made = call("make_task", **task, **ASK)
    edits = [set_to("/agent_timeout_s", 300)]
    edited = call("apply_edits", document=task["document"], revision=made["revision"], edits=edits)
    assert call("audit_task", **task)["ok"]
    call("save_document", document=task["document"], revision=edited["revision"])
    call("export_bundle", **task, bundle="bundle")
    seen = call("witness_bundle", bundle="bundle")
    assert held(seen) == dict.fromkeys(["seed", "after_edit", "near_miss", "after_reset"], True)
    assert any("after_edit" in message for message in call.progress)
    assert json.loads((workspace / seen["record"]).read_text())["normalized_result"]["verdict"] == "passed"
    restored = call("restore_bundle", bundle="bundle", folder="again")
    assert call("query_document", document=restored["task"])["value"] == made["value"] | {
        "agent_timeout_s": 300
    }

    # The restored recipe builds, and gives the same task and seed.
    built = call("build_bundle", recipe=restored["recipe"], bundle="rebuilt")
    assert built["passed"] and held(built) == held(seen)
    first, second = Bundle(workspace / "bundle"), Bundle(workspace / "rebuilt")
    assert (second.task, second.seed) == (first.task, first.seed)


def test_a_verifier_that_rea_did_not_write_is_not_run(call, workspace):
    call("make_task", capture="tea/capture", document="other.json", **ASK)
    call("export_bundle", capture="tea/capture", document="other.json", bundle="forged")
    bundle, ran = Bundle(workspace / "forged"), workspace / "ran"
    forged = bundle.read(bundle.verifier_path) + f"\nopen({str(ran)!r}, 'w')\n".encode()
    (bundle.path / bundle.verifier_path).write_bytes(forged)
    bundle.manifest.files[bundle.verifier_path] = Listed.of(forged)
    (bundle.path / "manifest.json").write_text(json.dumps(bundle.manifest.to_json()))
    assert call.refusal("witness_bundle", bundle="forged") == "foreign_verifier"
    assert not ran.exists()


def test_a_screen_task_comes_back_with_its_screenshots(call, workspace):
    opened = {"app": APP, "home": "tea/home", "steps": [{"action": "key", "keys": ["Control", "f"]}]}
    call("create_document", document="find.json", value=opened)
    on = {"computer": call("start_computer", recipe="find.json")["computer"]}
    call("mark_checkpoint", **on, name="end")
    call("save_demonstration", **on, folder="find")
    checks = [{"kind": "screen_judge", "question": "Is the find bar open?"}]
    call("create_document", document="judged.json", value=ASK | {"checks": checks})
    call("export_bundle", capture="find/capture", document="judged.json", bundle="judged")
    restored = call("restore_bundle", bundle="judged", folder="judged-again")
    call("export_bundle", capture=restored["capture"], document=restored["task"], bundle="rejudged")
    exhibits = Bundle(workspace / "judged").exhibits
    assert Bundle(workspace / "rejudged").exhibits == exhibits and len(set(exhibits.values())) == 2


def containers_of(process):
    listed = engine.client().api.containers(all=True, filters={"label": engine.PROCESS})
    return [one for one in listed if re.match(rf"{process.pid}\b", one["Labels"][engine.PROCESS])]


def request(process, number, method, **params):
    message = {"jsonrpc": "2.0", "method": method, "params": params} | ({"id": number} if number else {})
    print(json.dumps(message), file=process.stdin, flush=True)


@pytest.mark.parametrize("ending", ["closed", "terminated"])
def test_the_end_of_the_client_ends_its_computers_even_in_a_call(tmp_path, ending):
    assert rea("init", tmp_path / "example").returncode == 0
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([REA, "mcp", "--workspace", tmp_path], **pipes) as server:
        client = {"name": "test", "version": "1"}
        request(server, 1, "initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
        server.stdout.readline()
        request(server, None, "notifications/initialized")
        request(
            server, 2, "tools/call", name="start_computer", arguments={"app": APP, "home": "example/home"}
        )
        assert "computer-1" in server.stdout.readline() and len(containers_of(server)) == 1
        waits = [{"action": "wait", "ms": 60_000}] * 20
        request(server, 3, "tools/call", name="act", arguments={"computer": "computer-1", "actions": waits})
        request(server, 4, "ping")
        server.stdout.readline()
        server.stdin.close() if ending == "closed" else server.send_signal(signal.SIGTERM)
        assert server.wait(50) == (0 if ending == "closed" else 130)
    assert not containers_of(server)
