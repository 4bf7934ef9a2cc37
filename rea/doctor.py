"""What rea needs from a machine, and how to get what is missing."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from typing import NamedTuple

from rea_runner import engine, images, layers
from rea_verifier.errors import Broken

BUILDING = "building and running tasks"
AGENTS = "running agents with agent-env"


class Need(NamedTuple):
    name: str
    needed_for: str
    found: bool
    remedy: str
    required: bool = False


def examine() -> list[Need]:
    """Look, and change nothing."""
    return [*_engine(), *_agent_env(), _extra("ray", "ray", "spreading work over a cluster")]


def _engine() -> Iterator[Need]:
    try:
        engine.client()
    except Broken as error:
        yield Need("a Docker engine", BUILDING, False, f"{error.message} {error.hint}", required=True)
        return
    yield Need("a Docker engine", BUILDING, True, "", required=True)
    remedy = (
        "The first build pulls debian:bookworm-slim. Where no registry answers, run: "
        f"mmdebstrap --variant=minbase bookworm | docker import - {layers.DEBIAN}"
    )
    yield Need("the Debian base image", BUILDING, images.exists(layers.DEBIAN), remedy)
    yield Need("a bridge network", AGENTS, engine.has_bridge(), engine.BRIDGE_HINT)


def _agent_env() -> Iterator[Need]:
    yield _extra("agent_env", "agent-env", AGENTS)
    docker = shutil.which("docker")
    yield Need("the docker command", AGENTS, docker is not None, "Run: sudo apt-get install docker.io")
    remedy = "Install docker-buildx (Debian 13, Ubuntu, conda-forge) or Docker's own docker-buildx-plugin."
    yield Need("docker buildx", AGENTS, _plugin(docker, "buildx"), remedy)
    remedy = (
        "Install docker-compose-v2 (Ubuntu), docker-compose (Debian 13, conda-forge) or Docker's own plugin."
    )
    yield Need("docker compose", "keeping a judge service running", _plugin(docker, "compose"), remedy)


def _extra(module: str, extra: str, needed_for: str) -> Need:
    remedy = f"In rea's checkout, run: pip install '.[{extra}]'"
    if sys.version_info >= (3, 15):
        remedy = f"It may have no build for this Python yet; 3.14 has one. {remedy}"
    return Need(extra, needed_for, find_spec(module) is not None, remedy)


def _plugin(docker: str | None, name: str) -> bool:
    command = [docker or "", name, "version"]
    return docker is not None and subprocess.run(command, capture_output=True, check=False).returncode == 0
