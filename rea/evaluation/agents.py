"""Running an agent's own program on a case, with the host as its only MCP server."""

import asyncio
import logging
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar, cast

from mcp.server.stdio import stdio_server

from rea.evaluation import relay
from rea.evaluation.cases import Json
from rea.evaluation.host import Host
from rea.evaluation.product import environment
from rea.evaluation.runners import Attempt, Fault
from rea.evaluation.values import parsed
from rea_runner.staging import json_bytes
from rea_verifier.errors import Broken, Refused

_MAX_MESSAGE = 1 << 26


class Agent(ABC):
    """It signs in as the user has set it up to. rea reads no credential and changes no configuration."""

    name: ClassVar[str]
    variables: ClassVar[tuple[str, ...]]
    """Prefixes of the environment variables that the program is given."""
    settings: ClassVar[dict[str, str]] = {}

    def __init__(self, program: str | None, model: str | None) -> None:
        found = shutil.which(program or self.name)
        if found is None:
            hint = f"Install it and sign in yourself, or name it with --{self.name}."
            raise Refused("missing_runner", f"There is no program {program or self.name}.", hint)
        self.program, self.model = os.path.abspath(found), model
        self.environment = environment(*self.variables) | self.settings
        asked = subprocess.run(
            [self.program, "--version"], env=self.environment, capture_output=True, text=True, check=False
        )
        if asked.returncode:
            message = f"`{self.program} --version` failed: {asked.stderr.strip()[-500:]}"
            raise Broken("runner_error", message, "Install it again.")
        self.version = asked.stdout.strip()

    @abstractmethod
    def arguments(self, server: list[str], timeout_s: float) -> list[str]:
        """Return the options that leave the model only the MCP server that this command starts."""

    @abstractmethod
    def read(self, events: list[Json], errors: str) -> Attempt:
        """Return what the program's events and standard error show. Its exit code is 0 on most faults."""

    def describe(self) -> Json:
        return {
            "name": self.name,
            "program": self.program,
            "version": self.version,
            "modelRequested": self.model,
        }

    async def attempt(self, host: Host, timeout_s: float) -> Attempt:
        folder = host.record.folder
        with tempfile.TemporaryDirectory(prefix="rea-agent-") as scratch:
            socket, empty = Path(scratch, "host"), Path(scratch, "empty")
            empty.mkdir()
            argv = [
                self.program,
                *self.arguments([sys.executable, "-I", relay.__file__, str(socket)], timeout_s),
            ]
            ran = self.describe() | {"argv": argv, "environment": sorted(self.environment)}
            (folder / "runner.json").write_bytes(json_bytes(ran))
            async with _listening(host, socket):
                exit_code = await self._run(argv, empty, folder, timeout_s)
        (folder / "runner.json").write_bytes(json_bytes(ran | {"exitCode": exit_code}))
        events = map(parsed, (folder / "agent.jsonl").read_bytes().splitlines())
        errors = (folder / "agent.stderr.txt").read_text("utf-8", errors="replace")
        attempt = self.read([event for event in events if isinstance(event, dict)], errors)
        attempt.fault = _fault(attempt.fault, host, exit_code, timeout_s)
        return attempt

    async def _run(self, argv: list[str], cwd: Path, folder: Path, timeout_s: float) -> int | None:
        """Return the exit code, or None if time ran out."""
        with (
            (folder / "prompt.txt").open("rb") as prompt,
            (folder / "agent.jsonl").open("wb") as events,
            (folder / "agent.stderr.txt").open("wb") as errors,
        ):
            process = await asyncio.create_subprocess_exec(
                *argv,
                cwd=cwd,
                env=self.environment,
                stdin=prompt,
                stdout=events,
                stderr=errors,
                process_group=0,
            )
        try:
            return await asyncio.wait_for(process.wait(), timeout_s)
        except TimeoutError:
            return None
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            await process.wait()


def _fault(reported: Fault | None, host: Host, exit_code: int | None, timeout_s: float) -> Fault | None:
    """A fault of the set-up comes before a timeout, which it may have caused."""
    if reported and reported.kind != "runner_error":
        return reported
    if not host.record.discoveries:
        ended = f"ran for {timeout_s:g} s" if exit_code is None else f"exited with {exit_code}"
        return Fault("dead_server", f"the program {ended} without listing the tools; see agent.stderr.txt")
    if exit_code is None:
        return Fault("timeout", f"no answer in {timeout_s:g} s")
    return reported or (Fault("runner_error", f"the program exited with {exit_code}") if exit_code else None)


@asynccontextmanager
async def _listening(host: Host, socket: Path) -> AsyncIterator[None]:
    conversations = []

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        conversations.append(asyncio.create_task(_converse(host, reader, writer)))

    listener = await asyncio.start_unix_server(accept, socket, limit=_MAX_MESSAGE)
    # The SDK logs pages about each method that a client probes for.
    log = logging.FileHandler(host.record.folder / "host.log", encoding="utf-8", delay=True)
    logging.root.addHandler(log)
    try:
        yield
    finally:
        listener.close()
        for conversation in conversations:
            conversation.cancel()
        await asyncio.gather(*conversations, return_exceptions=True)
        logging.root.removeHandler(log)
        log.close()


async def _converse(host: Host, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    server = host.server()
    try:
        async with stdio_server(cast(Any, reader), cast(Any, _TextWriter(writer))) as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())
    finally:
        writer.close()


class _TextWriter:
    """As much of a file as the SDK's transport uses."""

    def __init__(self, writer: asyncio.StreamWriter) -> None:
        self._writer = writer

    async def write(self, text: str) -> None:
        self._writer.write(text.encode())

    async def flush(self) -> None:
        await self._writer.drain()
