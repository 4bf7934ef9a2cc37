"""The installed rea, through the two doors that users have: its command line and its MCP server."""

import asyncio
import os
import subprocess
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

from mcp import ClientSession, StdioServerParameters, stdio_client, types

from rea.evaluation.values import parsed

_BASICS = ("PATH", "HOME", "USER", "LANG", "TMPDIR", "REQUESTS_CA_BUNDLE", "NODE_EXTRA_CA_CERTS")
_COMMAND_TIMEOUT_S = 1200


def environment(*prefixes: str) -> dict[str, str]:
    """Return what any program needs of this environment, and the variables that start with the prefixes."""
    wanted = ("XDG_", "SSL_CERT_", *prefixes)
    return {
        name: value
        for name, value in os.environ.items()
        if name in _BASICS or name.startswith(wanted) or name.upper().endswith("_PROXY")
    }


def reply_of(result: types.CallToolResult) -> dict[str, Any]:
    """Return a tool's reply, which is the JSON object in its first block."""
    first = result.content[0] if result.content else None
    reply = parsed(first.text) if isinstance(first, types.TextContent) else None
    return reply if isinstance(reply, dict) else {}


class Ran(NamedTuple):
    argv: list[str]
    exit_code: int
    stdout: str
    stderr: str


class Product:
    def __init__(self, launcher: Path) -> None:
        self.launcher = launcher

    async def run(self, arguments: Sequence[str], folder: Path) -> Ran:
        argv = [str(self.launcher), *arguments, "--format", "json"]
        done = await asyncio.to_thread(
            subprocess.run,
            argv,
            cwd=folder,
            env=environment("DOCKER_"),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_COMMAND_TIMEOUT_S,
        )
        return Ran(
            argv, done.returncode, *(out.decode(errors="replace") for out in (done.stdout, done.stderr))
        )

    @asynccontextmanager
    async def session(self, workspace: Path, errors: Path) -> AsyncIterator[ClientSession]:
        """Yield a client of a new `rea mcp`, whose standard error is added to the file `errors`."""
        server = StdioServerParameters(
            command=str(self.launcher),
            args=["mcp", "--workspace", str(workspace)],
            env=environment("DOCKER_"),
            cwd=workspace,
        )
        with errors.open("a", encoding="utf-8") as log:
            async with stdio_client(server, log) as streams, ClientSession(*streams) as session:
                await session.initialize()
                yield session
