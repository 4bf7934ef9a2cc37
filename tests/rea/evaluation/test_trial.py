import asyncio
import json
import os
from contextlib import asynccontextmanager

import psutil
import pytest

from rea.evaluation.claude import Claude
from rea.evaluation.codex import Codex
from rea.evaluation.harness import totals
from rea.evaluation.product import Product
from rea.evaluation.trial import Trial
from rea.evaluation.values import final_answer
from tests.mcp_client import set_to
from tests.rea.evaluation.harness import CASES, InProcess, attempt, faults, step
from tests.support import REA, rea_json


def test_another_route_to_the_same_outcome_passes_and_is_observed(tmp_path):
    edit = {"document": "./task.json", "revision": "$query_document/revision"}
    value, tolerance = [set_to("/checks/2/value", 15.25)], [set_to("/checks/2/tolerance", 0.05)]
    query = step("query_document", document="task.json")
    steps = [
        *(step("read_manual", page="mcp.md"), query, step("preview_edits", **edit, edits=value)),
        *(step("apply_edits", **edit, edits=value), step("apply_edits", edits=value, **edit), query),
        *(step("apply_edits", **edit, edits=tolerance + value), query, step("save_document", **edit)),
    ]
    result = attempt(tmp_path, "edit-check", steps)
    seen = result["observations"]
    assert not faults(result)
    counts = ["toolCalls", "failedCalls", "previews", "repeatedApplies", "repeatedOperations"]
    assert [seen[name] for name in counts] == [9, 1, 1, 1, 1]
    assert seen["documentationUris"] == ["rea://manual/mcp.md"]
    offered = seen["discoveries"][0]["tools"]
    assert offered["apply_edits"]["inputSchemaBytes"] > 100 and "export_bundle" not in offered


def test_a_timeout_is_a_miss_that_keeps_its_evidence(tmp_path):
    result = attempt(tmp_path, "rename-save", timeout_s=0)
    assert (result["verdict"], result["fault"]["kind"]) == ("failed", "timeout")
    assert json.loads((tmp_path / "case/result.json").read_text()) == result


class DiesOnSave(Product):
    @asynccontextmanager
    async def session(self, workspace, errors):
        async with super().session(workspace, errors) as session:
            call = session.call_tool

            async def call_tool(tool, arguments):
                if tool == "save_document":
                    next(one for one in psutil.Process().children() if str(workspace) in one.cmdline()).kill()
                return await call(tool, arguments)

            session.call_tool = call_tool
            yield session


@pytest.mark.parametrize("product", [DiesOnSave(REA), Product("false")], ids=["in a call", "at the start"])
def test_a_dead_server_gives_no_verdict_and_keeps_its_evidence(tmp_path, product):
    result = attempt(tmp_path, "rename-save", product=product)
    assert (result["passed"], result["verdict"], result["fault"]["kind"]) == (False, "none", "host_error")
    assert {"before.json", "actual.json", "mcp.jsonl", "result.json"} <= {
        p.name for p in (tmp_path / "case").iterdir()
    }


def test_the_rate_is_of_the_cases_with_a_verdict():
    results = [{"verdict": verdict} for verdict in ("passed", "failed", "none")]
    assert totals(results, 3, measures_a_model=True)["modelSuccessRate"] == 0.5
    assert totals(results[2:], 1, measures_a_model=True)["modelSuccessRate"] is None
    assert not totals(results[:1], 3, measures_a_model=True)["passed"]


def test_the_answer_is_the_last_object_with_an_outcome():
    answer = {"outcome": "completed", "facts": {"note": "a } b"}}
    assert (
        final_answer(f'Not {{"outcome": "blocked"}} but\n```json\n{json.dumps(answer)}\n``` {{x}}') == answer
    )
    assert final_answer("Done.") is None


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["reference", "--case", "nothing"], "unknown_case"),
        (["reference", "--timeout-seconds", "0"], "usage"),
        (["reference", "--model", "any"], "usage"),
        (["reference", "--artifacts", "absent"], "bad_artifacts"),
        (["codex", "--codex", "./absent"], "missing_runner"),
    ],
)
def test_bad_options_are_refused_before_anything_is_made(tmp_path, arguments, code):
    refused = rea_json("eval", "--runner", *arguments, "--output", tmp_path, exit_code=2, cwd=tmp_path)
    assert refused["error"]["code"] == code and not any(tmp_path.iterdir())


def test_codex_is_not_run_with_the_users_standing_instructions(tmp_path):
    (tmp_path / "AGENTS.md").write_text("Always rename the archive too.")
    environment = os.environ | {"CODEX_HOME": str(tmp_path)}
    refused = rea_json("eval", "--runner", "codex", "--codex", "true", exit_code=2, env=environment)
    assert refused["error"]["code"] == "runner_not_isolated"


@pytest.mark.parametrize("agent", [Codex, Claude])
def test_a_program_that_exits_0_without_working_is_no_miss_and_sees_no_secret(tmp_path, monkeypatch, agent):
    monkeypatch.setenv("CODEX_HOME", str(tmp_path))
    monkeypatch.setenv("DATABASE_PASSWORD", "unrelated")
    trial = Trial(CASES["rename-save"], InProcess(), tmp_path / "case")
    result = asyncio.run(trial.run(agent("true", None), 60))
    assert (result["verdict"], result["fault"]["kind"]) == ("none", "dead_server")
    given = json.loads((tmp_path / "case/runner.json").read_text())["environment"]
    assert "PATH" in given and "DATABASE_PASSWORD" not in given
