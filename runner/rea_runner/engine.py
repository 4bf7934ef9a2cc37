"""The Docker engine: reaching it, translating its errors, and knowing which containers are rea's."""

import os
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import docker
import psutil
from docker.errors import APIError, DockerException, NotFound
from requests.exceptions import ConnectionError as RequestsConnectionError
from urllib3.exceptions import HTTPError, ProtocolError

from rea_verifier.errors import Broken

KIND = "rea.kind"
MACHINE = "rea.owner.machine"
PROCESS = "rea.owner.process"
BRIDGE_HINT = (
    "Use an engine that has one. In rea's checkout, `scripts/in-engine COMMAND` runs a command there."
)

_FAILURES = (DockerException, HTTPError, OSError)
_CONFLICT = 409
_connecting = threading.Lock()


class Leftover(NamedTuple):
    id: str
    name: str
    kind: str


def client() -> docker.DockerClient:
    """Return the engine that the `docker` command would use. Broken when none answers."""
    with _connecting:
        return _connect(os.getpid(), os.environ.get("DOCKER_HOST"))


@cache
def _connect(_pid: int, host: str | None) -> docker.DockerClient:
    try:
        return docker.from_env(timeout=300, max_pool_size=64)
    except _FAILURES as error:
        message = f"No Docker engine answers{f' at {host}' if host else ''}: {error}"
        raise Broken("no_engine", message, "Start Docker, or set DOCKER_HOST. See `rea doctor`.") from error


@contextmanager
def translated(doing: str) -> Iterator[None]:
    """Turn Docker's errors into Broken. `doing` completes "Docker could not ..."."""
    try:
        yield
    except (RequestsConnectionError, ProtocolError) as error:
        message = f"The Docker engine stopped answering while rea tried to {doing}."
        raise Broken("no_engine", message, "Start Docker, then run this again.") from error
    except _FAILURES as error:
        reason = error.explanation if isinstance(error, APIError) else error
        raise Broken("engine_error", f"Docker could not {doing}: {reason}", "See `rea doctor`.") from error


def has_bridge() -> bool:
    with translated("list its networks"):
        return any(network["Name"] == "bridge" for network in client().api.networks(names=["bridge"]))


def labels(kind: str) -> dict[str, str]:
    """Return the labels by which `cleanup` knows that a container is this process's."""
    return {KIND: kind, MACHINE: _machine(), PROCESS: _identity(os.getpid())}


def remove(container_id: str) -> None:
    """Remove a container, running or not, and return once it is gone."""
    api = client().api
    with translated("remove a container"), suppress(NotFound):
        try:
            api.remove_container(container_id, force=True, v=True)
        except APIError as error:
            if error.status_code != _CONFLICT:
                raise
            api.wait(container_id, condition="removed")  # The engine is removing it already.


def cleanup(dry_run: bool = False) -> list[Leftover]:
    """Remove the containers that a process on this machine made, if that process has ended."""
    with translated("list containers"):
        found = client().api.containers(all=True, filters={"label": f"{MACHINE}={_machine()}"})
    leftovers = [
        Leftover(container["Id"], "".join(container["Names"] or ()).lstrip("/"), container["Labels"][KIND])
        for container in found
        if not _is_alive(container["Labels"][PROCESS])
    ]
    if not dry_run:
        for leftover in leftovers:
            remove(leftover.id)
    return leftovers


@cache
def _machine() -> str:
    """Name the place where our process ids mean something. Several can share one engine."""
    namespace = Path("/proc/self/ns/pid")
    return f"{socket.gethostname()}/{namespace.stat().st_ino if namespace.exists() else 0}"


def _identity(pid: int) -> str:
    """Ids are reused, so add the start time: since boot, which setting the clock does not move."""
    booted = psutil.boot_time()  # First, since older psutil adds the last boot time that it read.
    return f"{pid}@{psutil.Process(pid).create_time() - booted:.2f}"


def _is_alive(identity: str) -> bool:
    try:
        pid = int(identity.partition("@")[0])
        return _identity(pid) == identity and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
