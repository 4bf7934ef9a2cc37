"""One attempt: a computer, an agent, a verdict, and what is kept of it. Ray's workers run this too."""

import asyncio
import platform
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from agent_env.a2a_agent import conversation_store
from agent_env.a2a_agent.protocol import AgentUnreachableError
from agent_env.config import ConfigError, get_config
from agent_env.task.teardown import TeardownReport, teardown_run
from agent_env.task_step.context import TaskStepContext

from rea_runner import engine
from rea_runner.bundle import Bundle
from rea_runner.solving import episodes, sandboxes, steps
from rea_runner.solving.blame import blamed, ran_out_of_time
from rea_runner.solving.records import USAGE, Ending, Order, Outcome, Part, Setup, now
from rea_verifier.errors import Broken

MAX_TEXT = 4000
MIN_KEY = 8
"""A shorter key is a stand-in such as "none", and hiding it would garble the text."""

_prepared: dict[tuple[Path, Setup, str | None], asyncio.Future[steps.Steps]] = {}


class NoVerdict(Exception):
    def __init__(self, part: Part, reason: str) -> None:
        super().__init__(reason)
        self.part = part


@dataclass
class Notes:
    """What is known so far."""

    fields: dict[str, Any] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)


async def get_ready(path: Path, setup: Setup, sandbox: str | None) -> None:
    """Refuse what cannot run here, and remove the containers of a run that was killed."""
    await asyncio.to_thread(steps.check, path, setup, sandbox)
    await asyncio.to_thread(engine.cleanup)
    _prepared.clear()


async def attempt(path: Path, order: Order) -> Outcome:
    """Return an outcome whatever breaks, with its containers removed."""
    bundle, notes, started = Bundle(path), Notes(), now()
    clock = time.monotonic()
    try:
        with _blamed_on("computer"):
            task = await _prepare(bundle, order)
        with _blamed_on("verifier"):
            await asyncio.to_thread(steps.start_judge, bundle)
        clock = time.monotonic()
        with task.context() as context:
            try:
                await _play(bundle, task, context, notes)
            finally:
                await _tear_down(context)
    except NoVerdict as error:
        notes.fields |= {"verdict": "no_verdict", "broken": error.part, "error": _for_the_record(str(error))}
    seconds = round(time.monotonic() - clock, 2)
    record = order.record(bundle, started=started, seconds=seconds, node=platform.node(), **notes.fields)
    return Outcome(record, notes.files)


async def _prepare(bundle: Bundle, order: Order) -> steps.Steps:
    """Attempts at one task share one preparation, unless it failed."""
    key = (bundle.path, order.setup, order.sandbox)
    known = _prepared.get(key)
    if known is None or (known.done() and (known.cancelled() or known.exception())):
        work = asyncio.to_thread(steps.prepare, bundle, order.setup, order.sandbox)
        known = _prepared[key] = asyncio.ensure_future(work)
    return await asyncio.shield(known)


async def _play(bundle: Bundle, task: steps.Steps, context: TaskStepContext, notes: Notes) -> None:
    with _blamed_on("computer"):
        await task.deploy_env.execute(context)
        computer = episodes.Episode(str(context.deployed_envs[0].mcp_url), bundle.token)
        await asyncio.to_thread(computer.record)
        for sandbox_id in _local(context.deployed_envs):
            notes.fields["image_id"] = (await sandboxes.inspect(sandbox_id) or {}).get("Image")
    with _blamed_on("agent_start"):
        await task.deploy_agent.execute(context)
    ending, error = await _prompt(task, context)
    notes.fields |= {"ending": ending, "error": _for_the_record(error), **_reported(context)}
    with _blamed_on("computer"):
        await _stop_agent(context)
        if not all([await sandboxes.is_running(one) for one in _local(context.deployed_envs)]):
            raise Broken("computer_ended", "The computer's container ended during the attempt.")
    try:
        with _blamed_on("verifier"):
            await task.env_outcome_verifier.execute(context)
    finally:
        notes.files, notes.fields["not_kept"] = await asyncio.to_thread(computer.keep)
    [graded] = context.metadata["verifications"].values()
    notes.fields |= {"results": graded["results"], "verdict": "passed" if graded["score"] >= 1 else "missed"}
    _require_a_fair_chance(context, ending, error, acted=computer.may_have_acted, notes=notes)


async def _prompt(task: steps.Steps, context: TaskStepContext) -> tuple[Ending | None, str]:
    """Return how the agent stopped, and its error. There is no ending if it may never have begun."""
    watched = _local([*context.deployed_envs, *context.deployed_agents])
    try:
        if await sandboxes.unless_it_dies(task.prompt_agent.execute(context), *watched):
            return "finished", ""
        return "crashed", "The agent's container ended before it answered."
    except Broken as error:  # The engine could not be asked, which is not the agent's doing.
        raise NoVerdict("computer", error.message) from error
    except AgentUnreachableError as error:
        return "crashed", str(error)
    except TimeoutError:
        return "timeout", f"The agent had not finished after {task.prompt_agent.timeout_seconds} s."
    except Exception as error:  # noqa: BLE001 - agent-env has no base class for its errors
        if context.prompt_responses:
            said = context.prompt_responses[-1].error_message or ""
            return "timeout" if ran_out_of_time(said) else "gave_up", said
        return None, _described(error)


def _require_a_fair_chance(
    context: TaskStepContext, ending: Ending | None, error: str, *, acted: bool, notes: Notes
) -> None:
    """An outage voids a pass too: keeping only the passes would raise the rate."""
    if ending == "gave_up":
        infrastructure = context.prompt_responses[-1].error_type == "infra_error"
        if part := blamed(error, acted=acted, infrastructure=infrastructure):
            raise NoVerdict(part, error)
    if ending is None:
        if not acted:
            raise NoVerdict("agent_start", error)
        notes.fields["ending"] = "crashed"


async def _stop_agent(context: TaskStepContext) -> None:
    """An agent that is out of time must not go on acting while it is graded."""
    agents = context.deployed_agents
    report = await _tear_down(TaskStepContext(deployed_agents=agents, metadata=context.metadata))
    # A local sandbox reports success even if Docker did not remove it.
    still_up = [await sandboxes.is_running(one) for one in _local(agents)]
    if any(still_up) or any(one.sandbox_type != sandboxes.LOCAL for one in report.still_up):
        raise Broken("agent_not_stopped", "The agent's sandbox could not be ended before grading.")


async def _tear_down(context: TaskStepContext) -> TeardownReport:
    """agent-env's teardown swallows a cancellation, so that the run would go on after Ctrl-C."""
    work = asyncio.ensure_future(teardown_run(context))
    try:
        return await asyncio.shield(work)
    finally:
        await asyncio.wait([work])


def _reported(context: TaskStepContext) -> dict[str, Any]:
    """Return the agent's last words and usage. agent-env keeps token counts only in the conversation."""
    usage: dict[str, int | float] = {}
    for conversation_id in context.metadata.get("a2a_conversations", {}).values():
        for message in (conversation_store.get_conversation(conversation_id) or {}).get("messages", []):
            for part in message["parts"]:
                for given in map(part.get("data", {}).get, ("token_usage", "usage")):  # Codex has both.
                    if isinstance(given, dict):
                        usage |= {key: given[key] for key in USAGE if type(given.get(key)) in (int, float)}
    return {
        "usage": usage,
        "response": _for_the_record("".join(reply.response for reply in context.prompt_responses)),
    }


def _local(deployed: list[Any]) -> list[str]:
    return [one.sandbox_id for one in deployed if one.sandbox_type == sandboxes.LOCAL]


@contextmanager
def _blamed_on(part: Part) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise NoVerdict(part, _described(error)) from error


def _described(error: Exception) -> str:
    return str(error) if isinstance(error, Broken) else f"{type(error).__name__}: {error}"


def _for_the_record(text: str) -> str:
    """An agent's error or log may quote its key, and reports get passed around."""
    with suppress(ConfigError):
        if len(key := get_config().get_litellm_api_key()) >= MIN_KEY:
            text = text.replace(key, "[key]")
    text, half = text.encode(errors="backslashreplace").decode(), MAX_TEXT // 2
    return text if len(text) <= MAX_TEXT else f"{text[:half]}\n[...]\n{text[-half:]}"
