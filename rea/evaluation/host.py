"""All that an agent is given: a few tools, in front of the real product, with every exchange on record."""

import asyncio
import json
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from mcp import ClientSession, McpError, types
from mcp.server.lowlevel import Server

from rea.evaluation.cases import PROJECT, Case, Json
from rea.evaluation.product import reply_of

NAME = "rea"


class Exchange(NamedTuple):
    tool: str
    arguments: Json
    reply: Json
    failed: bool

    @property
    def error(self) -> str | None:
        return str(self.reply.get("error", {}).get("code")) if self.failed else None


@dataclass
class Record:
    """What happened in one case. It is in `mcp.jsonl` as soon as it is known, so a crash loses none of it."""

    folder: Path
    calls: list[Exchange] = field(default_factory=list)
    """The agent's, never the host's own."""
    violations: list[str] = field(default_factory=list)
    disturbances: list[str] = field(default_factory=list)
    """Calls after which a document that had to stay the same was not."""
    pages: list[str] = field(default_factory=list)
    discoveries: list[list[types.Tool]] = field(default_factory=list)
    breakdown: str | None = None
    """Why the product, and not the agent, was at fault."""

    def log(self, event: str, **details: Any) -> None:
        line = json.dumps({"at": round(time.time(), 3), "event": event, **details})
        with (self.folder / "mcp.jsonl").open("a", encoding="utf-8") as file:
            file.write(line + "\n")


class Host(ABC):
    def __init__(self, case: Case, session: ClientSession, record: Record) -> None:
        self.case, self.session, self.record = case, session, record
        self.project = record.folder / "workspace" / PROJECT
        self.tools: list[types.Tool] = []
        self._turn = asyncio.Lock()

    @abstractmethod
    async def start(self) -> None:
        """Choose the tools, and put the product in the state that the case begins in."""

    @abstractmethod
    def trespass(self, tool: str, arguments: Json) -> str | None:
        """Return how a call of an offered tool goes beyond the case, if it does."""

    @abstractmethod
    async def perform(self, tool: str, arguments: Json) -> types.CallToolResult: ...

    def server(self) -> Server[Any, Any]:
        server: Server[Any, Any] = Server(NAME)
        handlers: dict[type, Callable[[Any], Awaitable[Any]]] = {
            types.ListToolsRequest: self._list_tools,
            types.CallToolRequest: self._call_tool,
            types.ListResourcesRequest: lambda _: self.session.list_resources(),
            types.ReadResourceRequest: self._read_resource,
        }
        server.request_handlers |= {kind: self._recorded(handler) for kind, handler in handlers.items()}
        return server

    async def own_call(self, tool: str, arguments: Json) -> types.CallToolResult:
        """Call the product on the host's own account."""
        result = await self.session.call_tool(tool, arguments)
        self.record.log("host_call", tool=tool, arguments=arguments, reply=reply_of(result))
        return result

    def _recorded(self, handler: Callable[[Any], Awaitable[Any]]) -> Callable[[Any], Awaitable[Any]]:
        async def answer(request: Any) -> types.ServerResult:
            async with self._turn:
                self.record.log("request", **request.model_dump(mode="json", exclude_none=True))
                try:
                    result = await handler(request)
                except Exception as error:
                    self.record.log("error", error=repr(error))
                    if not isinstance(error, McpError) or error.error.code == types.CONNECTION_CLOSED:
                        self.record.breakdown = f"`rea mcp` did not answer: {error!r}"
                    raise
                self.record.log("response", result=result.model_dump(mode="json", exclude_none=True))
                return types.ServerResult(result)

        return answer

    async def _list_tools(self, _: object) -> types.ListToolsResult:
        self.record.discoveries.append(self.tools)
        return types.ListToolsResult(tools=self.tools)

    async def _read_resource(self, request: types.ReadResourceRequest) -> types.ReadResourceResult:
        self.record.pages.append(str(request.params.uri))
        return await self.session.read_resource(request.params.uri)

    async def _call_tool(self, request: types.CallToolRequest) -> types.CallToolResult:
        tool, arguments = request.params.name, request.params.arguments or {}
        offered = any(one.name == tool for one in self.tools)
        if violation := self.trespass(tool, arguments) if offered else f"{tool} is not offered in this case":
            self.record.violations.append(violation)
            self.record.log("violation", violation=violation)
            result = as_result({"error": {"code": "out_of_scope", "message": violation}}, failed=True)
        else:
            result = await self.perform(tool, arguments)
        self.record.calls.append(Exchange(tool, arguments, reply_of(result), result.isError))
        return result


def as_result(reply: Json, *, failed: bool = False) -> types.CallToolResult:
    return types.CallToolResult(
        content=[types.TextContent(type="text", text=json.dumps(reply))], isError=failed
    )
