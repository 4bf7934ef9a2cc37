import ast
import asyncio
import base64
import json
import socket
import subprocess
import sys

import pytest

from rea.packing import pack
from rea_verifier.checks import KINDS
from tests.support import write_home
from tests.verifier.making import idle_computer, loaded, serving, task_of

ODD = "'''\"\"\" \\ {task} rea_verifier \u2028 é"
TASK = task_of({"kind": "lines_present", "lines": [ODD]})
ALONE = """
import asyncio, json, runpy, sys
packed = runpy.run_path(sys.argv[1])
for name in packed["SOURCES"]:
    if "." in name:
        packed["load"](name.partition(".")[2])
print(json.dumps(asyncio.run(packed["verify"](sys.argv[2]))))
"""


@pytest.fixture
def home(tmp_path):
    return write_home(tmp_path / "home", {"doc": ODD})


def verify(url, task=TASK, token="token", **options):
    return asyncio.run(loaded(pack(task, token, **options)).verify(url))


def test_it_runs_with_nothing_installed(tmp_path, home):
    (tmp_path / "verify.py").write_bytes(pack(TASK, "token"))
    with serving(idle_computer(home, ["doc"])) as url:
        output = subprocess.check_output([sys.executable, "-ISc", ALONE, tmp_path / "verify.py", url])
    assert json.loads(output)[0]["result"] is True


def test_it_holds_every_kind_and_imports_only_the_standard_library():
    source = pack(TASK, "token")
    sources = loaded(source).SOURCES
    package = min(sources, key=len)
    assert {place.partition(":")[0].replace("rea_verifier", package) for place in KINDS.values()} <= set(
        sources
    )
    imported = set()
    for node in (node for text in [source, *sources.values()] for node in ast.walk(ast.parse(text))):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            imported.add(node.module)
    assert {
        name for name in imported - set(sources) if name.partition(".")[0] not in sys.stdlib_module_names
    } == set()


def test_the_same_task_gives_the_same_bytes_in_another_process():
    script = (
        "import json, sys, rea.packing as p; sys.stdout.buffer.write(p.pack(json.loads(sys.argv[1]), 't'))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, json.dumps(TASK)]) == pack(TASK, "t")


def test_two_bundles_in_one_process_keep_their_own_tasks(home):
    first, second = (loaded(pack(task, "token")) for task in (TASK, task_of({"kind": "file_absent"})))

    async def both(url):
        return await asyncio.gather(first.verify(url), second.verify(url))

    with serving(idle_computer(home, ["doc"])) as url:
        assert [results[0]["result"] for results in asyncio.run(both(url))] == [True, False]
    assert first.load("grading") is not sys.modules["rea_verifier.grading"]


def test_an_unreachable_computer_or_a_wrong_token_raises(home):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(Exception, match="could not be reached"):
            verify(f"http://127.0.0.1:{unused.getsockname()[1]}/mcp")
    with serving(idle_computer(home, ["doc"])) as url, pytest.raises(Exception, match="HTTP 403"):
        verify(url, token="another")


def test_no_proxy_sees_the_token(home, monkeypatch):
    seen = []
    with (
        serving(lambda *request: (seen.append(request), (500, {}))[1]) as proxy,
        serving(idle_computer(home, ["doc"])) as url,
    ):
        monkeypatch.setenv("http_proxy", proxy.removesuffix("/mcp"))
        monkeypatch.setenv("no_proxy", "")
        assert verify(url)[0]["result"] is True
    assert seen == []


def test_behind_a_gateway_it_calls_its_own_environment(home):
    computer = idle_computer(home, ["doc"], route="/svc/mcp-editor/agentenv")
    card = {
        "children_environments": [
            {"name": name, "url": f"/svc/mcp-{name}/agentenv"} for name in ("mail", "editor")
        ]
    }
    with serving(lambda verb, *rest: (200, card) if verb == "GET" else computer(verb, *rest)) as url:
        assert verify(url, environment="editor")[0]["result"] is True
        with pytest.raises(Exception, match="several environments"):
            verify(url)


def test_the_recording_is_saved_on_request_and_its_loss_keeps_the_verdict(
    tmp_path, home, monkeypatch, caplog
):
    monkeypatch.setenv("REA_RECORD_DIR", str(tmp_path / "videos"))
    computer = idle_computer(home, ["doc"])

    def recording(verb, path, headers, body):
        if body and body["method"] == "rea/episode":
            return 200, {"result": {"video": base64.b64encode(b"frames").decode()}}
        return computer(verb, path, headers, body)

    for handle in (recording, computer):
        with serving(handle) as url:
            assert verify(url)[0]["result"] is True
    assert [path.read_bytes() for path in (tmp_path / "videos").glob("test-*.webm")] == [b"frames"]
    assert "not saved" in caplog.text
