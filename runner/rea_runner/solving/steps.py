"""A bundle's task as agent-env's own steps, ready to run any number of times."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from agent_env.bundle import BundleKind, parse_bundle
from agent_env.bundle.installed import installed_bundles
from agent_env.bundle.materialize import materialize
from agent_env.bundle.plan import Plan, plan_bundle
from agent_env.bundle.preflight import Preflight, preflight_run
from agent_env.bundle.resolve import resolve_bundle
from agent_env.store.routing import namespace_routing, run_scope
from agent_env.task import Task
from agent_env.task_step.context import TaskStepContext, sandbox_overrides

from rea_runner import engine, images, judge
from rea_runner.bundle import Bundle, sandbox_lifetime
from rea_runner.solving import sandboxes
from rea_runner.solving.records import Setup
from rea_verifier.errors import Broken, Refused

# agent-env logs the failures that it also raises, and each attempt keeps those.
logging.getLogger("agent_env").addHandler(logging.NullHandler())


class Steps(NamedTuple):
    task_id: str
    deploy_env: Any
    deploy_agent: Any
    prompt_agent: Any
    env_outcome_verifier: Any
    overrides: dict[str, Any]
    model: str | None

    @contextmanager
    def context(self) -> Iterator[TaskStepContext]:
        metadata = {"task_id": self.task_id, "user_overrides": dict(self.overrides)}
        with namespace_routing(), run_scope(self.task_id):
            yield TaskStepContext(metadata=metadata, agent_model=self.model)


def check(path: Path, setup: Setup, sandbox: str | None) -> None:
    """Refuse what agent-env would refuse, such as a missing model endpoint. Then start the task's judge."""
    bundle = Bundle(path)
    with namespace_routing():
        _plan(bundle, setup, sandbox)
    if _chosen(sandbox) is None and not engine.has_bridge():
        message = "This Docker engine has no bridge network, so agent-env cannot reach its containers."
        raise Broken("no_bridge", message, engine.BRIDGE_HINT)
    try:
        start_judge(bundle)
    except Broken as error:
        if error.code == "no_judge_endpoint":
            raise Refused(*error.args) from None
        raise


def start_judge(bundle: Bundle) -> None:
    """Point a screen task's verify.py at this process's judge container, starting it if need be."""
    os.environ.update(judge.verifier_environment(bundle.task))


def prepare(bundle: Bundle, setup: Setup, sandbox: str | None) -> Steps:
    """Write the bundle to agent-env's store and build its images, as `agent-env run` does first."""
    images.ensure_bundle(bundle)
    with namespace_routing():
        plan, preflight = _plan(bundle, setup, sandbox)
        written = materialize(plan, build_here=preflight.built_here)
        task_id = plan.tasks[0].entry.id
        task = Task.get(task_id, written.version_of(BundleKind.TASK.store, task_id))
    assert plan.agent is not None
    agent_id, version = plan.agent.agent_id, plan.agent.version
    if any(write.kind is BundleKind.AGENT and write.id == agent_id for write in plan.writes):
        version = written.version_of(BundleKind.AGENT.store, agent_id)
    steps: dict[str, Any] = {step.type: copy(step) for step in task.steps}
    if setup.timeout_s:
        steps["prompt_agent"].timeout_seconds = setup.timeout_s
    chosen = _chosen(sandbox)
    overrides = {
        "a2a_agent_id": agent_id,
        "a2a_agent_version": version,
        **sandbox_lifetime(setup.timeout_s or 0),
    }
    return Steps(
        task_id,
        **steps,
        overrides=overrides | (sandbox_overrides(chosen) if chosen else {}),
        model=setup.model,
    )


_chosen = cache(sandboxes.choose)


def _plan(bundle: Bundle, setup: Setup, sandbox: str | None) -> tuple[Plan, Preflight]:
    try:
        resolved = resolve_bundle(parse_bundle(bundle.path))
        plan = plan_bundle(resolved, tasks=[bundle.name], installed=installed_bundles, agent=setup.agent)
        return plan, preflight_run(plan, plan.tasks, _chosen(sandbox))
    except ValueError as error:  # A BundleError, or an unknown sandbox.
        message = f"agent-env cannot run {bundle.path}: {error}"
        raise Refused("agent_env_refused", message, "Nothing was started.") from None
