"""The server: tools run in threads, and every failure comes back with a code and a hint."""

import asyncio
import base64
import itertools
import traceback
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib.metadata import version
from threading import Thread
from typing import Any, cast

from mcp import McpError, types
from mcp.server.lowlevel import Server
from mcp.server.lowlevel.helper_types import ReadResourceContents
from mcp.server.stdio import stdio_server
from pydantic import AnyUrl

from rea.authoring.computers import Computers
from rea.authoring.documents import Documents
from rea.authoring.workspace import Workspace
from rea.mcp import manual
from rea.mcp.bounds import bounded
from rea.mcp.tool import Answer, Call
from rea.mcp.tools import TOOLS
from rea_runner.computer import NoWindow
from rea_runner.models import validate
from rea_verifier.errors import Broken, ReaError, Refused

INSTRUCTIONS = """\
rea turns one demonstration in a Linux desktop app into a graded task for computer-use agents.
To make one: start_computer, act (save in the app), mark_checkpoint end, restart_computer near_miss, act, \
mark_checkpoint end, save_demonstration, build_bundle.
To choose the checks yourself: describe_capture or make_task, apply_edits, audit_task, save_document, \
export_bundle, witness_bundle.
Paths are relative to the workspace. Start with the manual's page mcp.md."""
_NO_SUCH_RESOURCE = -32002


def serve(workspace: Workspace) -> None:
    """Answer on standard input and output until the client closes them."""

    async def converse(server: Server[Any, Any]) -> None:
        async with stdio_server(cast(Any, _input_lines())) as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    with authoring_server(workspace) as server:
        asyncio.run(converse(server))


async def _input_lines() -> AsyncIterator[bytes]:
    """The SDK's own reader blocks a thread that Python waits for, so SIGTERM could not end the server."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[bytes]()

    def read() -> None:
        with open(0, "rb", closefd=False) as stdin:
            for line in itertools.chain(stdin, [b""]):
                loop.call_soon_threadsafe(lines.put_nowait, line)

    Thread(target=read, daemon=True).start()
    while line := await lines.get():
        yield line


@contextmanager
def authoring_server(workspace: Workspace) -> Iterator[Server[Any, Any]]:
    """Yield a server for one client. Leaving the block ends its computers, and saves nothing."""
    documents, computers = Documents(workspace), Computers()
    server: Server[Any, Any] = Server("rea", version("rea"), INSTRUCTIONS)

    async def call_tool(name: str, arguments: dict[str, Any]) -> types.CallToolResult:
        progress = _Progress(server)
        call = Call(workspace, documents, computers, progress)
        try:
            return await asyncio.wrap_future(threads.submit(_result, name, arguments, call))
        except asyncio.CancelledError:
            progress.cancelled = True
            raise
        finally:
            progress.answered = True

    server.call_tool(validate_input=False)(call_tool)
    server.list_tools()(_list_tools)  # type: ignore[no-untyped-call]
    server.list_resources()(_list_resources)  # type: ignore[no-untyped-call]
    server.read_resource()(_read_resource)  # type: ignore[no-untyped-call]
    with ThreadPoolExecutor(8) as threads:
        try:
            yield server
        finally:
            computers.close_all()


class _Progress:
    """Sends a working thread's messages to the client. It is also where a cancelled call stops."""

    def __init__(self, server: Server[Any, Any]) -> None:
        self.cancelled = self.answered = False
        self._request = server.request_context
        self._loop = asyncio.get_running_loop()
        self._count = itertools.count(1)

    def __call__(self, message: str) -> None:
        if self.cancelled:
            raise Broken("cancelled", "The call was cancelled.")
        token = self._request.meta.progressToken if self._request.meta else None
        if token is not None and not self.answered:
            send = self._request.session.send_progress_notification(token, next(self._count), message=message)
            asyncio.run_coroutine_threadsafe(send, self._loop)


def _result(name: str, arguments: dict[str, Any], call: Call) -> types.CallToolResult:
    try:
        return _as_result(_answer(name, arguments, call), failed=False)
    except ReaError as error:
        screens = [error.screenshot] if isinstance(error, NoWindow) else []
        return _as_result(Answer({"error": error.to_json()}, screens), failed=True)


def _answer(name: str, arguments: dict[str, Any], call: Call) -> Answer:
    if name not in TOOLS:
        raise Refused("unknown_tool", f"There is no tool {name!r}.", f"The tools are: {', '.join(TOOLS)}.")
    try:
        return validate(TOOLS[name], arguments, "call", f"of {name}").run(call)
    except ReaError:
        raise
    except OSError as error:
        raise Broken("system_error", str(error), "Check the path, the disk and its permissions.") from error
    except Exception as error:
        traceback.print_exc()
        raise Broken("internal_error", repr(error), "This is a bug in rea.") from error


def _as_result(answer: Answer, *, failed: bool) -> types.CallToolResult:
    content: list[types.ContentBlock] = [types.TextContent(type="text", text=bounded(answer.data))]
    for image in answer.images:
        content.append(
            types.ImageContent(type="image", mimeType="image/png", data=base64.b64encode(image).decode())
        )
    return types.CallToolResult(content=content, isError=failed)


async def _list_tools() -> list[types.Tool]:
    return [tool.listing() for tool in TOOLS.values()]


async def _list_resources() -> list[types.Resource]:
    return [
        types.Resource(
            uri=AnyUrl(manual.PREFIX + name), name=name, title=page.title, mimeType=page.media_type
        )
        for name, page in manual.pages().items()
    ]


async def _read_resource(uri: AnyUrl) -> list[ReadResourceContents]:
    try:
        page = manual.page(str(uri))
    except Refused as error:
        raise McpError(
            types.ErrorData(code=_NO_SUCH_RESOURCE, message=error.message, data=error.to_json())
        ) from None
    return [ReadResourceContents(page.read(), page.media_type)]
