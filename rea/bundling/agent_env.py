"""The files that agent-env itself reads in a bundle."""

from collections.abc import Mapping
from typing import Any

from rea_runner import images
from rea_runner.app import Settings
from rea_runner.bundle import SMOKE, sandbox_lifetime
from rea_runner.staging import json_bytes

DEFAULT_AGENT = "claude-code"


def environment_files(settings: Settings, image: str, seed: bytes) -> dict[str, bytes]:
    name = settings.app.name
    toml = f'type = "mcp_server"\nenvironment_name = "{name}"\nenv_provider_type = "server"\n'
    return {
        f"envs/{name}/env.toml": toml.encode(),
        f"envs/{name}/Dockerfile": images.bundle_dockerfile(image).encode(),
        f"envs/{name}/computer.json": json_bytes(settings.to_json()),
        f"envs/{name}/seed.tar": seed,
    }


def smoke_files(environment: str, verifier: bytes) -> dict[str, bytes]:
    """A task with no agent: the computer starts, and serves its seed."""
    return _task(SMOKE, environment, [], verifier)


def task_files(task: Mapping[str, Any], environment: str, verifier: bytes) -> dict[str, bytes]:
    agent = {"id": "agent", "type": "deploy_agent", "a2a_agent_id": DEFAULT_AGENT, "env_ids": [environment]}
    # An agent that gives up or runs out of time is still graded on what it left.
    solve = {"id": "solve", "type": "prompt_agent", "prompt_id": "solve", "fail_task_on_error": False}
    solve |= {"prompt": task["prompt"]}
    lifetime = sandbox_lifetime(task.get("agent_timeout_s", 0))
    if "agent_timeout_s" in task:
        solve |= {"timeout_seconds": task["agent_timeout_s"]}
    evaluation = {f"evals/{environment}.toml": f'tasks = ["{task["name"]}"]\n'.encode()}
    return _task(task["name"], environment, [agent | lifetime, solve], verifier, **lifetime) | evaluation


def _task(
    name: str, environment: str, middle: list[dict[str, Any]], verifier: bytes, **lifetime: int
) -> dict[str, bytes]:
    check = {"id": "check", "type": "env_outcome_verifier", "env_id": environment, "verifier_id": "check"}
    steps: list[dict[str, Any]] = [{"id": "env", "type": "deploy_env", "env_id": environment, **lifetime}]
    for step in [*middle, check | {"file_artifact_id": f"{name}-check"}]:
        steps.append(step | {"depends_on": [steps[-1]["id"]]})
    return {f"tasks/{name}.json": json_bytes(steps), f"artifacts/{name}-check/verify.py": verifier}
