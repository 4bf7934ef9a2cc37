"""A Ray cluster as a place to work: one actor a node, which is sent each folder and image once."""

import asyncio
import logging
import os
import shutil
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import Any

import ray
from ray.exceptions import RayError, RayTaskError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from rea_runner import engine, image_moves, images
from rea_runner.places import Parcel, WorkerLost, allow_threads, pack_folder, unpack_folder
from rea_verifier.errors import Broken, ReaError

CHUNK = 32 * 2**20
FORWARDED = ("LITELLM_BASE_URL", "LITELLM_API_KEY")


class Worker:
    """The actor. Folders are known by their path on the driver."""

    def __init__(self, environment: dict[str, str]) -> None:
        os.environ.update(environment)
        self._root = tempfile.TemporaryDirectory(prefix="rea-worker-")
        self._folders: dict[Path, Path] = {}
        self._archive = Path(self._root.name, "images.tar")

    async def start(self, jobs: int) -> None:
        """The worker that this one replaces may have left containers running."""
        allow_threads(jobs)
        await asyncio.to_thread(engine.cleanup)

    async def put_folder(self, key: Path, archive: bytes) -> None:
        self._folders[key] = Path(tempfile.mkdtemp(dir=self._root.name), "folder")
        await asyncio.to_thread(unpack_folder, archive, self._folders[key])

    async def drop_folder(self, key: Path) -> None:
        await asyncio.to_thread(shutil.rmtree, self._folders.pop(key).parent, ignore_errors=True)

    async def has_images(self, names: list[str]) -> bool:
        return all([await asyncio.to_thread(images.exists, name) for name in names])

    async def put_chunk(self, offset: int, chunk: bytes) -> None:
        with self._archive.open("ab" if offset else "wb") as file:
            await asyncio.to_thread(file.write, chunk)

    async def load_images(self) -> None:
        await asyncio.to_thread(image_moves.load, self._archive)
        self._archive.unlink()

    async def call[T](self, work: Callable[..., Awaitable[T]], key: Path, *arguments: object) -> T:
        return await work(self._folders[key], *arguments)

    async def stop(self) -> None:
        self._root.cleanup()
        await asyncio.to_thread(engine.cleanup)


class Node:
    """The driver's side of one node. A worker that dies is replaced for as long as its node lives."""

    def __init__(self, found: dict[str, Any], jobs: int) -> None:
        self.name = f"{found['NodeManagerHostname']} ({found['NodeID'][:8]})"
        self.jobs = jobs
        self.gone = False
        self._pin = NodeAffinitySchedulingStrategy(found["NodeID"], soft=False)
        self._worker: Any = None
        self._sent: set[Path | str] = set()
        self._running: dict[asyncio.Future[Any], Any] = {}
        self._lock = asyncio.Lock()

    async def ready(self) -> bool:
        async with self._lock:
            if self._worker is None and not self.gone:
                environment = {name: os.environ[name] for name in FORWARDED if name in os.environ}
                actor = ray.remote(Worker).options(
                    num_cpus=0, scheduling_strategy=self._pin, max_concurrency=self.jobs + 2
                )
                self._worker, self._sent = actor.remote(environment), set()
                try:
                    await self._ask(self._worker, "start", self.jobs)
                except WorkerLost:
                    self.gone = True
        return not self.gone

    async def call[T](
        self, work: Callable[..., Awaitable[T]], folder: Path, names: list[str], *arguments: object
    ) -> T:
        async with self._lock:
            if (worker := self._worker) is None:
                raise self._lost("it died while this call waited")
            if folder not in self._sent:
                await self._ask(worker, "put_folder", folder, await asyncio.to_thread(pack_folder, folder))
                self._sent.add(folder)
            if not self._sent.issuperset(names):
                if not await self._ask(worker, "has_images", names):
                    await self._send_images(worker, names)
                self._sent.update(names)
        result: T = await self._ask(worker, "call", work, folder, *arguments)
        return result

    async def forget(self, folder: Path) -> None:
        async with self._lock:
            if self._worker is not None and folder in self._sent:
                self._sent.remove(folder)
                with suppress(WorkerLost):
                    await self._ask(self._worker, "drop_folder", folder)

    async def stop(self) -> None:
        """Cancel what still runs, and wait while it removes its containers."""
        for call in self._running.values():
            ray.cancel(call)
        await asyncio.gather(*self._running, return_exceptions=True)
        if self._worker is not None:
            with suppress(Broken):
                await self._ask(self._worker, "stop")

    async def _send_images(self, worker: Any, names: list[str]) -> None:
        with tempfile.TemporaryDirectory(prefix="rea-images-") as folder:
            archive = Path(folder, "images.tar")
            await asyncio.to_thread(image_moves.save, names, archive)
            with archive.open("rb") as file:
                for offset in range(0, archive.stat().st_size, CHUNK):
                    await self._ask(worker, "put_chunk", offset, file.read(CHUNK))
        await self._ask(worker, "load_images")

    async def _ask(self, worker: Any, method: str, *arguments: object) -> Any:
        call = getattr(worker, method).remote(*arguments)
        answer = asyncio.ensure_future(call)
        self._running[answer] = call
        answer.add_done_callback(self._running.pop)
        try:
            return await asyncio.shield(answer)  # If this is cancelled, `stop` ends the call.
        except RayTaskError as error:
            if isinstance(cause := error.cause, ReaError):
                raise type(cause)(cause.code, f"On the Ray node {self.name}: {cause}", cause.hint) from None
            raise
        except RayError as error:
            if worker is self._worker:
                self._worker = None
            raise self._lost(type(error).__name__) from None

    def _lost(self, how: str) -> WorkerLost:
        return WorkerLost("worker_lost", f"The worker on the Ray node {self.name} was lost: {how}.")


class Cluster:
    def __init__(self, nodes: list[Node]) -> None:
        self.nodes = nodes
        self.jobs = sum(node.jobs for node in nodes)
        self._free: asyncio.Queue[Node] = asyncio.Queue()
        for turn in range(max(node.jobs for node in nodes)):
            for node in nodes:
                if turn < node.jobs:
                    self._free.put_nowait(node)

    async def call[T](self, work: Callable[..., Awaitable[T]], parcel: Parcel, *arguments: object) -> T:
        names = await asyncio.to_thread(parcel.images)
        while not await (node := await self._free.get()).ready():
            if all(one.gone for one in self.nodes):
                raise Broken("no_workers", "Every Ray node has been lost.", "Run the same command to resume.")
        try:
            result = await node.call(work, parcel.folder, names, *arguments)
            if parcel.single_use:
                await node.forget(parcel.folder)
            return result
        finally:
            self._free.put_nowait(node)

    async def everywhere(
        self, work: Callable[..., Awaitable[None]], parcel: Parcel, *arguments: object
    ) -> None:
        async def on(node: Node) -> None:
            with suppress(WorkerLost):
                if await node.ready():
                    await node.call(work, parcel.folder, [], *arguments)

        await asyncio.gather(*map(on, self.nodes))


@asynccontextmanager
async def connect(address: str, jobs_for: Callable[[float], int]) -> AsyncIterator[Cluster]:
    """Yield the nodes that are alive now and have CPUs."""
    try:
        ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except (ConnectionError, ValueError, RuntimeError, RayError) as error:
        hint = "Check --ray, the cluster's token, and that it has this machine's versions of Ray and Python."
        raise Broken("no_cluster", f"The Ray cluster at {address} cannot be used: {error}", hint) from None
    listed = ray.nodes()  # type: ignore[no-untyped-call]
    found = [node for node in listed if node["Alive"] and node["Resources"].get("CPU")]
    nodes = [Node(node, jobs_for(node["Resources"]["CPU"])) for node in found]
    try:
        if not nodes:
            raise Broken("no_workers", f"The Ray cluster at {address} has no node with CPUs.", "Add one.")
        with redirect_stdout(sys.stderr):  # Ray prints its news of lost workers.
            yield Cluster(nodes)
    finally:
        await asyncio.gather(*(node.stop() for node in nodes))
        ray.shutdown()
