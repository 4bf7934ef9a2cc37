"""agent-env's local sandboxes, labelled as this process's and watched while they run."""

import asyncio
import shlex
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from agent_env.providers.sandbox_providers import sandbox_provider as providers
from agent_env.providers.sandbox_providers.local_sandbox import LocalSandbox, LocalSandboxProvider
from docker.errors import NotFound

from rea_runner import engine
from rea_verifier.errors import Broken

LOCAL = LocalSandbox.type
START_S = 180
POLL_S = 0.1
WATCH_S = 1.0
_LABELS = shlex.join(f"--label={name}={value}" for name, value in engine.labels("attempt").items())


class WatchedProvider(LocalSandboxProvider):
    """Stock, a container that dies as it starts costs three minutes, and its output is not shown."""

    EXTRA_CONTAINER_RUN_ARGS = f"{LocalSandboxProvider.EXTRA_CONTAINER_RUN_ARGS} {_LABELS}"

    async def create_container(self, *, port: int, **options: Any) -> LocalSandbox:
        sandbox = await super().create_container(port=port, **options)
        try:
            async with asyncio.timeout(START_S):
                if not await unless_it_dies(_answers(sandbox.tunnel_urls[port]), sandbox.sandbox_id):
                    output = await asyncio.to_thread(_last_output, sandbox.sandbox_id)
                    raise Broken("container_ended", f"The container ended as it started:\n{output}")
        except BaseException:
            await sandbox.terminate()
            raise
        return sandbox


def choose(sandbox: str | None) -> str | None:
    """Put the watched provider wherever the local one would be used. Return the choice left for agent-env."""
    if sandbox == LOCAL or type(providers.get_env_sandbox_provider()) is LocalSandboxProvider:
        providers.set_env_sandbox_provider(WatchedProvider())
    if sandbox == LOCAL or type(providers.get_agent_sandbox_provider()) is LocalSandboxProvider:
        providers.set_agent_sandbox_provider(WatchedProvider())
    return None if sandbox == LOCAL else sandbox


async def unless_it_dies(work: Any, *sandbox_ids: str) -> bool:
    """Await `work`, but cancel it and return False if one of these local sandboxes stops running."""
    working = asyncio.ensure_future(work)
    try:
        while not (await asyncio.wait([working], timeout=WATCH_S))[0]:
            if not all([await is_running(one) for one in sandbox_ids]):
                return False
        working.result()
        return True
    finally:
        working.cancel()
        await asyncio.wait([working])


async def is_running(sandbox_id: str) -> bool:
    found = await inspect(sandbox_id)
    return bool(found and found["State"]["Running"])


async def inspect(sandbox_id: str) -> dict[str, Any] | None:
    with engine.translated("inspect a container"), suppress(NotFound):
        return dict(await asyncio.to_thread(engine.client().api.inspect_container, _container(sandbox_id)))
    return None


def _container(sandbox_id: str) -> str:
    return f"agent-{sandbox_id}"


def _last_output(sandbox_id: str) -> str:
    with engine.translated("read a container's output"):
        return str(engine.client().api.logs(_container(sandbox_id), tail=30).decode(errors="replace"))


async def _answers(url: str) -> None:
    """Wait for any HTTP reply. Docker's proxy accepts connections before the container listens."""
    address = urlsplit(url)
    while True:
        with suppress(OSError):
            reader, writer = await asyncio.open_connection(address.hostname, address.port)
            try:
                writer.write(b"GET / HTTP/1.0\r\n\r\n")
                if await reader.read():
                    return
            finally:
                writer.close()
        await asyncio.sleep(POLL_S)
