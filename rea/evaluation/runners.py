"""Who attempts a case, and how the attempt ended."""

import asyncio
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from mcp.shared.memory import create_connected_server_and_client_session

from rea.evaluation.cases import Json
from rea.evaluation.host import Host
from rea.evaluation.scripts import filled, play


class Fault(NamedTuple):
    """Why an attempt cannot pass, whatever it left behind."""

    kind: Literal["timeout", "forbidden_tool", "dead_server", "denied_tool", "runner_error", "host_error"]
    detail: str

    @property
    def is_the_agents(self) -> bool:
        """The other faults are the set-up's, and say nothing about the agent."""
        return self.kind in ("timeout", "forbidden_tool")


@dataclass
class Attempt:
    answer: Json | None = None
    fault: Fault | None = None
    observations: Json = field(default_factory=dict)
    """What only the client knows."""


class Runner(Protocol):
    def describe(self) -> Json: ...

    async def attempt(self, host: Host, timeout_s: float) -> Attempt: ...


class Reference:
    """Plays each case's own script. It shows that host, product and grader agree, and measures no model."""

    def describe(self) -> Json:
        return {"name": "reference"}

    async def attempt(self, host: Host, timeout_s: float) -> Attempt:
        script = host.case.reference
        async with create_connected_server_and_client_session(host.server()) as client:
            try:
                await client.list_tools()
                replies = await asyncio.wait_for(play(script.steps, client.call_tool), timeout_s)
            except TimeoutError:
                return Attempt(fault=Fault("timeout", f"no answer in {timeout_s:g} s"))
        return Attempt(filled(script.answer, replies))
