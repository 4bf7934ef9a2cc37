"""Where work runs: in this process, or on a Ray cluster. The work is the same function either way."""

import asyncio
import io
import os
import tarfile
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from rea_verifier.errors import Broken

THREADS_PER_JOB = 3


class Parcel(NamedTuple):
    """What a piece of work needs beside it."""

    folder: Path
    images: Callable[[], list[str]]
    """Makes sure that this machine has the images, and returns their names."""
    single_use: bool = False
    """Another machine need not keep its copy of the folder."""


class WorkerLost(Broken):
    """The process or machine doing a piece of work went away. Another may be asked."""


class Place(Protocol):
    jobs: int
    """How many calls it takes at once."""

    async def call[T](self, work: Callable[..., Awaitable[T]], parcel: Parcel, *arguments: object) -> T:
        """Return `work(folder, *arguments)`, where `folder` is the parcel's or a copy of it."""

    async def everywhere(
        self, work: Callable[..., Awaitable[None]], parcel: Parcel, *arguments: object
    ) -> None:
        """Call `work` once on each machine, without the parcel's images."""


class Here:
    def __init__(self, jobs: int) -> None:
        self.jobs = jobs

    async def call[T](self, work: Callable[..., Awaitable[T]], parcel: Parcel, *arguments: object) -> T:
        return await work(parcel.folder, *arguments)

    everywhere = call


@asynccontextmanager
async def place(jobs: int | None, jobs_per_core: float, ray: str | None) -> AsyncIterator[Place]:
    """Yield this machine, or the cluster at the address `ray`. `jobs` is for each machine."""

    def jobs_for(cores: float) -> int:
        return jobs or max(1, round(cores * jobs_per_core))

    if ray is None:
        here = Here(jobs_for(usable_cores()))
        allow_threads(here.jobs)
        yield here
        return
    require_extra("ray", "ray", "--ray")
    from rea_runner.cluster import connect

    async with connect(ray, jobs_for) as cluster:
        yield cluster


async def for_each[T](items: Iterable[T], work: Callable[[T], Coroutine[Any, Any, None]], jobs: int) -> None:
    """Work through `items` in order, `jobs` at a time. An error cancels the rest and is raised."""
    waiting = iter(items)

    async def worker() -> None:
        for item in waiting:
            await work(item)

    try:
        async with asyncio.TaskGroup() as group:
            for _ in range(jobs):
                group.create_task(worker())
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None


def pack_folder(folder: Path) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        archive.add(folder.resolve(), ".")
    return packed.getvalue()


def unpack_folder(packed: bytes, folder: Path) -> None:
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        archive.extractall(folder, filter="tar")


def allow_threads(jobs: int) -> None:
    """A verifier holds a thread while it waits, and asyncio's own pool has only a few."""
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(jobs * THREADS_PER_JOB))


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def require_extra(module: str, extra: str, wanted_by: str) -> None:
    if find_spec(module) is None:
        message = f"{wanted_by} needs {extra}, which is not installed."
        raise Broken("missing_extra", message, f"In rea's checkout, run: pip install '.[{extra}]'")
