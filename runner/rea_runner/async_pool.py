"""The pool and its computers for asyncio, so that one episode's waiting overlaps with the others' work."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING, Self

from rea_runner.checking import ActionLike
from rea_runner.computer import BundleLike, Completed, Computer
from rea_runner.frames import Frame
from rea_runner.pool import Bundles, Pool
from rea_verifier.errors import Refused

if TYPE_CHECKING:
    from rea_verifier.grading import Verdict


async def _finished[T](threads: Executor, work: Callable[[], T]) -> T:
    """Run work in a thread. A cancelled caller waits for it, or it would reach into the next episode."""
    running = asyncio.wrap_future(threads.submit(work))
    try:
        return await asyncio.shield(running)
    except asyncio.CancelledError:
        await asyncio.gather(asyncio.shield(running), return_exceptions=True)
        raise


class AsyncComputer:
    """A Computer whose methods are awaited. `sync` is the Computer itself."""

    def __init__(self, computer: Computer, threads: Executor) -> None:
        self.sync = computer
        self._threads = threads

    @property
    def prompt(self) -> str:
        return self.sync.prompt

    async def step(self, action: ActionLike, *, wait: bool = True) -> Frame:
        return await _finished(self._threads, partial(self.sync.step, action, wait=wait))

    async def replay(self, actions: Iterable[ActionLike]) -> None:
        await _finished(self._threads, partial(self.sync.replay, actions))

    async def screenshot(self) -> Frame:
        return await _finished(self._threads, self.sync.screenshot)

    async def grade(self) -> Verdict:
        return await _finished(self._threads, self.sync.grade)

    async def reset(self) -> None:
        await _finished(self._threads, self.sync.reset)

    async def exec(self, argv: Sequence[str], *, timeout_s: float = 60) -> Completed:
        return await _finished(self._threads, partial(self.sync.exec, argv, timeout_s=timeout_s))


class AsyncPool:
    """A Pool that starts when its `async with` block is entered."""

    def __init__(self, bundles: Bundles, size: int = 1) -> None:
        self._start = partial(Pool, bundles, size)
        self._size = size
        self._pool: Pool | None = None

    async def __aenter__(self) -> Self:
        # asyncio's own executor has too few threads for a large pool, and checkouts that wait here need none.
        self._threads = ThreadPoolExecutor(2 * max(self._size, 1), "rea-async")
        try:
            await _finished(self._threads, lambda: setattr(self, "_pool", self._start()))
        except BaseException:
            await self.__aexit__()
            raise
        self._free = asyncio.Semaphore(self._size)
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._pool:
            await asyncio.to_thread(self._pool.close)
        self._threads.shutdown(wait=False)

    @property
    def tasks(self) -> list[str]:
        return self._started().tasks

    @asynccontextmanager
    async def checkout(self, task: BundleLike | None = None) -> AsyncIterator[AsyncComputer]:
        lending = self._started().checkout(task)
        async with self._free:
            with ExitStack() as stack:
                computer = await _finished(self._threads, partial(stack.enter_context, lending))
                yield AsyncComputer(computer, self._threads)

    def _started(self) -> Pool:
        if self._pool is None:
            raise Refused("invalid_pool", "The pool has not started.", "Use it in `async with`.")
        return self._pool
