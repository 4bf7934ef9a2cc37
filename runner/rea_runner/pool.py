"""Warm computers for many episodes."""

import itertools
import os
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, Self

from rea_runner.bundle import MANIFEST, Bundle
from rea_runner.computer import BundleLike, Computer, opened
from rea_verifier.errors import Broken, ReaError, Refused

Bundles = BundleLike | Iterable[BundleLike]
_LINGER_S = 0.03
"""A returned computer is often wanted at once for another task, which would waste a reset to its last one."""


class _Task(NamedTuple):
    """All that is kept of a bundle, since there may be thousands."""

    name: str
    path: Path
    image: str


class _State(Enum):
    READY = auto()
    USED = auto()
    RESETTING = auto()
    OUT = auto()


@dataclass(eq=False)
class _Slot:
    task: _Task
    state: _State = _State.RESETTING
    computer: Computer | None = None


class Pool:
    """Keeps `size` computers for a bundle, a folder of bundles, or several of either. Safe across threads.

    It returns once the computers are ready. Close it, or use it in a `with` block.
    """

    def __init__(self, bundles: Bundles, size: int = 1) -> None:
        if size < 1:
            raise Refused("invalid_pool", f"A pool's size is at least 1, not {size}.")
        self.size = size
        self._tasks = {task.path: task for task in _find(bundles)}
        if not self._tasks:
            raise Refused("invalid_pool", "A pool needs at least one bundle.")
        self._named: dict[str, list[_Task]] = {}
        for task in self._tasks.values():
            self._named.setdefault(task.name, []).append(task)
        self._turns = itertools.cycle(self._tasks.values())
        self._slots = [_Slot(task) for task in itertools.islice(itertools.cycle(self._tasks.values()), size)]
        self._changed = threading.Condition()
        self._closed = False
        self._background = ThreadPoolExecutor(size, "rea-pool")
        try:
            list(self._background.map(self._prepare, self._slots))
        except BaseException:
            self.close()
            raise
        for slot in self._slots:
            slot.state = _State.READY

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def tasks(self) -> list[str]:
        return [task.name for task in self._tasks.values()]

    @contextmanager
    def checkout(
        self, task: BundleLike | None = None, *, timeout_s: float | None = None
    ) -> Iterator[Computer]:
        """Lend a computer that is at a task's seed, waiting for one to be free.

        `task` is a name or a bundle. Without it, the pool's tasks take turns.
        """
        slot, was_ready = self._claim(self._chosen(task), timeout_s)
        try:
            if not (was_ready and slot.computer and slot.computer.healthy()):
                self._prepare(slot)
            assert slot.computer is not None
            yield slot.computer
        finally:
            self._give_back(slot)

    def close(self) -> None:
        """Remove every computer, those that are checked out too."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        with ThreadPoolExecutor(self.size) as closers:
            list(closers.map(_discard, self._slots))
        self._background.shutdown()

    def _chosen(self, wanted: BundleLike | None) -> _Task:
        if wanted is None:
            return next(self._turns)
        named = self._named.get(wanted, []) if isinstance(wanted, str) else []
        if len(named) > 1:
            message = f"Both {named[0].path} and {named[1].path} hold a task named {wanted}."
            raise Refused("ambiguous_task", message, "Check one out by its path.")
        path = wanted.path if isinstance(wanted, Bundle) else Path(wanted)
        task = named[0] if named else self._tasks.get(path.resolve())
        if task is None:
            raise Refused("unknown_task", f"The pool has no task {path}.", "See `pool.tasks`.")
        return task

    def _claim(self, task: _Task, timeout_s: float | None) -> tuple[_Slot, bool]:
        deadline = None if timeout_s is None else time.monotonic() + timeout_s
        with self._changed:
            while not self._closed:
                slot = min(self._slots, key=lambda slot: _cost(slot, task))
                if slot.state in (_State.READY, _State.USED):
                    was_ready = slot.state is _State.READY and slot.task == task
                    slot.task, slot.state = task, _State.OUT
                    # Among equals, `min` then takes the one that has gone unused for longest.
                    self._slots.append(self._slots.pop(self._slots.index(slot)))
                    return slot, was_ready
                if not self._changed.wait(None if deadline is None else deadline - time.monotonic()):
                    raise Broken("pool_busy", f"No computer came free in {timeout_s:g} s.", "Raise `size`.")
        raise _closed()

    def _give_back(self, slot: _Slot) -> None:
        with self._changed:
            slot.state = _State.USED
            self._changed.notify_all()
            if not self._closed:
                self._background.submit(self._refresh, slot)

    def _refresh(self, slot: _Slot) -> None:
        with self._changed:
            if self._changed.wait_for(lambda: self._closed or slot.state is not _State.USED, _LINGER_S):
                return
            slot.state = _State.RESETTING
        state = _State.USED
        try:
            with suppress(ReaError):  # The next checkout tries again, and has someone to tell.
                self._prepare(slot)
                state = _State.READY
        finally:
            with self._changed:
                slot.state = state
                self._changed.notify_all()

    def _prepare(self, slot: _Slot) -> None:
        """Bring a slot that we hold to its task's seed, in a new computer if the old one will not do."""
        bundle = Bundle(slot.task.path)
        if slot.computer and slot.computer.can_load(bundle):
            with suppress(Broken):
                slot.computer.load(bundle)
                return
        _discard(slot)
        if not self._closed:
            slot.computer = Computer(bundle)
        if self._closed:
            _discard(slot)
            raise _closed()


def _cost(slot: _Slot, task: _Task) -> int:
    """Rank how soon a slot can serve a task. Waiting for a reset beats starting another app's container."""
    if slot.state is _State.OUT:
        return 7
    if slot.task == task and slot.state is _State.READY:
        return 0
    order = [_State.USED, _State.READY, _State.RESETTING]
    return 1 + order.index(slot.state) + (0 if slot.task.image == task.image else len(order))


def _discard(slot: _Slot) -> None:
    if computer := slot.computer:
        computer.close()


def _closed() -> Broken:
    return Broken("pool_closed", "The pool has been closed.")


def _find(bundles: Bundles) -> Iterator[_Task]:
    for given in [bundles] if isinstance(bundles, str | os.PathLike | Bundle) else bundles:
        found: list[BundleLike] = []
        if not isinstance(given, Bundle) and not Path(given, MANIFEST).exists():
            found += sorted(manifest.parent for manifest in Path(given).glob(f"[!.]*/{MANIFEST}"))
        for bundle in map(opened, found or [given]):
            yield _Task(bundle.name, bundle.path.resolve(), bundle.manifest.image)
