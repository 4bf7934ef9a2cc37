"""The real Codex and Claude Code. Only the model is a mock, and they can reach nothing else."""

import asyncio
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from rea.cli.commands.eval import AGENTS
from rea.evaluation.product import Product
from rea.evaluation.trial import Trial
from tests.rea.evaluation.harness import CASES, step
from tests.support import REA, ROOT, rea_json

pytestmark = pytest.mark.full

PACKAGES = ["@anthropic-ai/claude-code@2.1.358", "@openai/codex@0.177.4"]
RENAME = CASES["rename-save"].reference.model_dump()
DENIALS = {
    "claude": ("mcp__rea", "mcp__other"),
    "codex": ('approval_mode="approve"', 'approval_mode="prompt"'),
}


@pytest.fixture(scope="session")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("programs")
    subprocess.run(["npm", "install", "--no-audit", "--no-fund", "--prefix", folder, *PACKAGES], check=True)
    return folder / "node_modules/.bin"


@pytest.fixture(params=list(AGENTS))
def name(request):
    return request.param


@pytest.fixture
def sealed(name, programs, tmp_path, monkeypatch):
    """A function that returns a stand-in for the program's path, with a model that plays a script."""
    monkeypatch.setenv("CODEX_HOME", str(tmp_path / "home/.codex"))

    def make(script, replace=()):
        path = os.pathsep.join([str(Path(REA).parent), os.environ["PATH"]])
        settings = {"program": str(programs / name), "script": script, "replace": replace, "path": path}
        (tmp_path / "settings.json").write_text(json.dumps(settings))
        (tmp_path / "home").mkdir(exist_ok=True)
        command = [
            "env",
            f"PYTHONPATH={ROOT}",
            "unshare",
            "--net",
            *(["--map-root-user"] if os.getuid() else []),
        ]
        command += [sys.executable, "-m", "tests.agent_programs.sealed", str(tmp_path / "settings.json")]
        (tmp_path / name).write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
        (tmp_path / name).chmod(0o755)
        return str(tmp_path / name)

    return make


def try_rename(name, program, folder, timeout_s=120):
    trial = Trial(CASES["rename-save"], Product(REA), folder / "case")
    result = asyncio.run(trial.run(AGENTS[name](program, None), timeout_s))
    kept = {path.name for path in (folder / "case").iterdir()}
    assert {"runner.json", "agent.jsonl", "agent.stderr.txt", "actual.json", "result.json"} <= kept
    return result


def test_a_passing_and_a_failing_case(name, sealed, tmp_path):
    """The model always renames and saves. That is right for one case, and the wrong edit for the other."""
    cases = ["--case", "rename-save", "--case", "edit-check"]
    arguments = ["--runner", name, f"--{name}", sealed(RENAME), "--model", "mock-1", "--output", tmp_path]
    report = rea_json("eval", *arguments, *cases, exit_code=1)
    assert [case["verdict"] for case in report["cases"]] == ["passed", "failed"]
    assert report["modelSuccessRate"] == 0.5 and report["runner"]["modelRequested"] == "mock-1"
    seen = report["cases"][0]["observations"]
    assert (seen["toolCalls"], seen["clientToolCalls"], seen["usage"]["output_tokens"]) == (3, 3, 40)
    ran = json.loads(Path(report["evidence"], "evaluations/rename-save/runner.json").read_text())
    assert ran["exitCode"] == 0 and any(package.rpartition("@")[2] in ran["version"] for package in PACKAGES)


@pytest.mark.parametrize("case", CASES)
def test_every_case_can_be_passed_through_the_program(name, sealed, tmp_path, case):
    runner = AGENTS[name](sealed(CASES[case].reference.model_dump()), None)
    result = asyncio.run(Trial(CASES[case], Product(REA), tmp_path / "case").run(runner, 300))
    assert result["passed"], result


def test_the_model_sees_only_the_host_and_none_of_the_users_set_up(name, sealed, tmp_path):
    program = sealed(RENAME)
    for path in (
        ".claude/CLAUDE.md",
        ".codex/skills/s/SKILL.md",
        ".claude/skills/s/SKILL.md",
    ):
        (tmp_path / "home" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "home" / path).write_text("---\nname: s\ndescription: PRIVATE-NOTE\n---\nPRIVATE-NOTE\n")
    (tmp_path / "home/.codex/config.toml").write_text('developer_instructions = "PRIVATE-NOTE"\n')
    assert try_rename(name, program, tmp_path)["passed"]
    sent = (tmp_path / "requests.jsonl").read_text()
    assert "apply_edits" in sent
    assert not re.findall(r'PRIVATE-NOTE|start_computer|"name": "(?:Bash|Read|shell|exec_command)"', sent)


def test_a_timeout_after_the_work_is_done(name, sealed, tmp_path):
    result = try_rename(name, sealed(RENAME | {"answer": None}), tmp_path, timeout_s=25)
    assert (result["passed"], result["fault"]["kind"]) == (False, "timeout")
    assert result["observations"]["toolCalls"] == 3


def test_a_dead_server(name, sealed, tmp_path):
    result = try_rename(name, sealed(RENAME, [("relay.py", "absent.py")]), tmp_path)
    assert (result["verdict"], result["fault"]["kind"]) == ("none", "dead_server")


def test_a_denied_tool(name, sealed, tmp_path):
    result = try_rename(name, sealed(RENAME, [DENIALS[name]]), tmp_path)
    assert (result["verdict"], result["fault"]["kind"]) == ("none", "denied_tool")


def test_a_model_service_that_refuses(name, sealed, tmp_path):
    result = try_rename(name, sealed(RENAME | {"status": 400}), tmp_path)
    assert (result["verdict"], result["fault"]["kind"]) == ("none", "runner_error")


def test_a_tool_that_the_host_does_not_offer(name, sealed, tmp_path):
    script = RENAME | {"steps": [step("start_computer"), *RENAME["steps"]]}
    result = try_rename(name, sealed(script), tmp_path)
    assert (result["verdict"], result["fault"]["kind"]) == ("failed", "forbidden_tool")


def test_the_manuals_line_adds_the_server(name, sealed, tmp_path):
    line = re.search(rf"^{name} (mcp add .*)", (ROOT / "docs/mcp.md").read_text(), re.MULTILINE)[1]
    workspace = tmp_path / "workspace"
    rea_json("init", workspace)
    rename = {"op": "set", "pointer": "/task/name", "value": "renamed"}
    steps = [
        step("open_document", document="recipe.json"),
        step("apply_edits", document="recipe.json", revision="$open_document/revision", edits=[rename]),
        step("save_document", document="recipe.json", revision="$apply_edits/revision"),
    ]
    program = sealed({"steps": steps, "answer": {}})
    subprocess.run(f"{shlex.quote(program)} {line}", shell=True, cwd=workspace, check=True)
    # In a terminal, the user would approve the calls.
    if name == "codex":
        advised = re.findall(r"`(\w+ = [^`]+)`", (ROOT / "docs/mcp.md").read_text())
        with (tmp_path / "home/.codex/config.toml").open("a") as settings:
            print(
                *advised,
                "required = true",
                'default_tools_approval_mode = "approve"',
                sep="\n",
                file=settings,
            )
    asking = {
        "claude": ["-p", "--allowedTools", "mcp__rea"],
        "codex": ["exec", "--strict-config", "--skip-git-repo-check", "-"],
    }
    subprocess.run(
        [program, *asking[name]], input=b"Rename the task.", cwd=workspace, check=True, timeout=300
    )
    assert json.loads((workspace / "recipe.json").read_text())["task"]["name"] == "renamed"
