"""A Ray cluster as a place to work: one actor a node, which is sent each folder and image once."""

import asyncio
import io
import logging
import os
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import ray
from ray.exceptions import RayError, RayTaskError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from rea_runner import engine, images
from rea_runner.places import Parcel, WorkerLost, allow_threads, pack_folder, unpack_folder
from rea_verifier.errors import Broken, ReaError

T = TypeVar("T")
CHUNK = 32 * 2**20
FORWARDED = ("LITELLM_BASE_URL", "LITELLM_API_KEY")


class Worker:
    """The actor. Folders are known by their path on the driver."""

    def __init__(self, environment: dict[str, str]) -> None:
        os.environ.update(environment)
        self._root = tempfile.TemporaryDirectory(prefix="rea-worker-")
        self._folders: dict[Path, Path] = {}
        self._image = Path(self._root.name, "image.tar")

    async def start(self, jobs: int) -> None:
        allow_threads(jobs)

    async def put_folder(self, key: Path, archive: bytes) -> None:
        self._folders[key] = Path(self._root.name, str(len(self._folders)))
        await asyncio.to_thread(unpack_folder, archive, self._folders[key])

    async def has_image(self, name: str) -> bool:
        self._image.unlink(missing_ok=True)
        return await asyncio.to_thread(images.exists, name)

    async def put_chunk(self, chunk: bytes) -> None:
        with self._image.open("ab") as file:
            await asyncio.to_thread(file.write, chunk)

    async def load_image(self) -> None:
        with engine.translated("load an image"), self._image.open("rb") as file:
            await asyncio.to_thread(engine.client().images.load, file)
        self._image.unlink()

    async def call(self, work: Callable[..., Awaitable[T]], key: Path, *arguments: object) -> T:
        return await work(self._folders[key], *arguments)

    async def stop(self) -> None:
        self._root.cleanup()


class Node:
    """The driver's side of one node. A worker that dies is replaced for as long as its node lives."""

    def __init__(self, found: dict[str, Any], jobs: int) -> None:
        self.name = f"{found['NodeManagerHostname']} ({found['NodeID'][:8]})"
        self.jobs = jobs
        self.gone = False
        self._pin = NodeAffinitySchedulingStrategy(found["NodeID"], soft=False)
        self._worker: Any = None
        self._sent: set[Path | str] = set()
        self._running: set[Any] = set()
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

    async def call(
        self, work: Callable[..., Awaitable[T]], folder: Path, image: str | None, *arguments: object
    ) -> T:
        async with self._lock:
            if (worker := self._worker) is None:
                raise self._lost("it died while this call waited")
            if folder not in self._sent:
                await self._ask(worker, "put_folder", folder, await asyncio.to_thread(pack_folder, folder))
                self._sent.add(folder)
            if image and image not in self._sent:
                if not await self._ask(worker, "has_image", image):
                    await self._send_image(worker, image)
                self._sent.add(image)
        result: T = await self._ask(worker, "call", work, folder, *arguments)
        return result

    async def stop(self) -> None:
        """Cancel what still runs, and wait while it removes its containers."""
        for call in self._running:
            ray.cancel(call)
        await asyncio.gather(*self._running, return_exceptions=True)
        if self._worker is not None:
            with suppress(WorkerLost):
                await self._ask(self._worker, "stop")

    async def _send_image(self, worker: Any, image: str) -> None:
        with engine.translated("save an image"):
            chunks = await asyncio.to_thread(engine.client().api.get_image, image, CHUNK)
            while chunk := await asyncio.to_thread(_next_chunk, chunks):
                await self._ask(worker, "put_chunk", chunk)
        await self._ask(worker, "load_image")

    async def _ask(self, worker: Any, method: str, *arguments: object) -> Any:
        call = getattr(worker, method).remote(*arguments)
        self._running.add(call)
        try:
            result = await call
        except RayTaskError as error:
            self._running.discard(call)
            if isinstance(cause := error.cause, ReaError):
                raise type(cause)(cause.code, f"On the Ray node {self.name}: {cause}", cause.hint) from None
            raise
        except RayError as error:
            self._running.discard(call)
            if worker is self._worker:
                self._worker = None
            raise self._lost(type(error).__name__) from None
        self._running.discard(call)
        return result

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

    async def call(self, work: Callable[..., Awaitable[T]], parcel: Parcel, *arguments: object) -> T:
        image = await asyncio.to_thread(parcel.image)
        while not await (node := await self._free.get()).ready():
            if all(one.gone for one in self.nodes):
                raise Broken("no_workers", "Every Ray node has been lost.", "Run the same command to resume.")
        try:
            return await node.call(work, parcel.folder, image, *arguments)
        finally:
            self._free.put_nowait(node)

    async def everywhere(
        self, work: Callable[..., Awaitable[None]], parcel: Parcel, *arguments: object
    ) -> None:
        async def on(node: Node) -> None:
            with suppress(WorkerLost):
                if await node.ready():
                    await node.call(work, parcel.folder, None, *arguments)

        await asyncio.gather(*map(on, self.nodes))


@asynccontextmanager
async def connect(address: str, jobs_for: Callable[[float], int]) -> AsyncIterator[Cluster]:
    """Yield the nodes that are alive now and have CPUs."""
    try:
        ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except (ConnectionError, ValueError) as error:
        raise Broken("no_cluster", f"No Ray cluster answers at {address}: {error}", "Check --ray.") from None
    listed = ray.nodes()  # type: ignore[no-untyped-call]
    found = [node for node in listed if node["Alive"] and node["Resources"].get("CPU")]
    nodes = [Node(node, jobs_for(node["Resources"]["CPU"])) for node in found]
    try:
        if not nodes:
            raise Broken("no_workers", f"The Ray cluster at {address} has no node with CPUs.", "Add one.")
        yield Cluster(nodes)
    finally:
        await asyncio.gather(*(node.stop() for node in nodes))
        ray.shutdown()


def _next_chunk(pieces: Any) -> bytes:
    """The engine streams an image in small pieces, and each call to a node has a cost."""
    chunk = io.BytesIO()
    for piece in pieces:
        if chunk.write(piece) and chunk.tell() >= CHUNK:
            break
    return chunk.getvalue()
