"""Where agent-env and the engine do not behave as one would assume."""

import asyncio
import json
from types import SimpleNamespace

import pytest
from agent_env.task_step.context import TaskStepContext
from agent_env.task_step.task_step import TaskStep
from agent_env.task_step.task_steps.deploy_agent import DeployAgentTaskStep
from agent_env.task_step.task_steps.deploy_env import DeployEnvTaskStep

from rea.bundling.agent_env import task_files
from rea_runner.solving import attempt


def test_an_engine_that_cannot_be_asked_is_not_the_agents_crash(monkeypatch, tmp_path):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none")
    steps = SimpleNamespace(prompt_agent=SimpleNamespace(execute=lambda _: asyncio.Event().wait()))
    agent = SimpleNamespace(sandbox_id="local-0", sandbox_type="local")
    with pytest.raises(attempt.NoVerdict, match="No Docker engine"):
        asyncio.run(attempt._prompt(steps, TaskStepContext(deployed_agents=[agent])))


def test_ctrl_c_during_a_teardown_ends_the_teardown_and_then_the_run(monkeypatch):
    ended = []

    async def main():
        begun, allowed = asyncio.Event(), asyncio.Event()

        async def terminate(sandbox):
            begun.set()
            await allowed.wait()
            ended.append(sandbox.sandbox_id)

        monkeypatch.setattr("agent_env.task.teardown._terminate", terminate)
        agent = SimpleNamespace(sandbox_id="far-0", sandbox_type="far")
        stopping = asyncio.ensure_future(attempt._stop_agent(TaskStepContext(deployed_agents=[agent])))
        await begun.wait()
        stopping.cancel()
        allowed.set()
        await asyncio.wait([stopping])
        return stopping.cancelled()

    assert asyncio.run(main())
    assert ended == ["far-0"]


def test_an_agent_that_cannot_be_stopped_is_not_graded():
    agent = SimpleNamespace(sandbox_id="far-0", sandbox_type="no-such-provider")
    with pytest.raises(attempt.Broken, match="could not be ended"):
        asyncio.run(attempt._stop_agent(TaskStepContext(deployed_agents=[agent])))


@pytest.mark.parametrize("timeout_s", [600, 7000, 86_400])
def test_sandboxes_outlive_the_agents_time(timeout_s):
    files = task_files({"name": "t", "prompt": "p", "agent_timeout_s": timeout_s}, "app", b"")
    env, agent = ({"version": None} | step for step in json.loads(files["tasks/t.json"])[:2])
    for step in (DeployEnvTaskStep.from_dict(env), DeployAgentTaskStep.from_dict(agent)):
        assert (step.ttl_seconds or TaskStep.DEFAULT_TTL_SECONDS) >= timeout_s + 3600
