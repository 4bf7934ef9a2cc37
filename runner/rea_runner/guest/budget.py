"""Holding an episode to its share of memory, disk and threads.

One that takes more has its programs ended while the driver can still work, and is graded on what it left.
The driver does this itself since agent-env starts a container with no limits.
"""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from rea_runner.guest import disk, processes, seal
from rea_runner.guest.cgroup import Cgroup
from rea_runner.guest.wire import Json

_MIB = 2**20
_SHARE = 0.75
"""Of a limit on the container. The rest is for the time that it takes to notice, and for grading."""
_THREADS = 2048
_CROWD = 256
_LITTLE_DISK = 32 * _MIB
_BYTES_A_SECOND = 8 * 2**30
"""No program takes memory or disk faster, so the room that is left says when to look again."""


class Budget:
    """One episode's, from the app's start until `close`."""

    def __init__(self, app: Json, cgroup: Cgroup) -> None:
        self.exceeded: str | None = None
        """What the episode took too much of."""
        self._cgroup = cgroup
        self._memory = min(app["memory_mb"] * _MIB, cgroup.memory_limit() * _SHARE)
        self._threads = min(_THREADS, cgroup.thread_limit() * _SHARE)
        self._disk = app["disk_mb"] * _MIB
        self._began = time.time()
        self._kills, self._times_at_limit = cgroup.oom_kills(), cgroup.times_at_limit()
        self._free, self._taken = disk.free(), 0
        self._closed = threading.Event()
        self._ending = threading.Lock()
        for look in (self._look_at_memory_and_threads, self._look_at_disk):
            threading.Thread(target=self._watch, args=(look,), daemon=True).start()

    def close(self) -> None:
        with self._ending:
            self._closed.set()

    def look(self) -> str | None:
        """Return `exceeded` as of now, once the ending that goes with it is over."""
        self._look_at_memory_and_threads()
        with self._ending:
            return self.exceeded

    def make_room(self) -> None:
        """For a reader, which needs threads, memory and disk of its own."""
        if not self.look() and min(disk.free()) < _LITTLE_DISK:
            self._end("the rest of the disk")

    def _watch(self, look: Callable[[], float]) -> None:
        room = min(self._memory, self._disk, *self._free) / 2
        while not self._closed.wait(min(max(room / _BYTES_A_SECOND, 0.01), 0.25)):
            with suppress(OSError):  # What the other watcher is about to put right can fail this one.
                room = look()

    def _look_at_memory_and_threads(self) -> float:
        cgroup = self._cgroup
        room, threads = self._memory - cgroup.memory_held(), cgroup.threads()
        outran_us = cgroup.oom_kills() > self._kills and cgroup.times_at_limit() > self._times_at_limit
        if room < 0 or outran_us:
            self._end(f"more than {self._memory / _MIB:,.0f} MiB of memory")
        elif threads > self._threads:
            self._end(f"more than {self._threads:,.0f} processes and threads")
        elif threads > _CROWD:  # Together they could starve the driver, or a reader until it timed out.
            with seal.acting_as(seal.USER), suppress(ProcessLookupError):
                os.setpriority(os.PRIO_USER, seal.USER, 19)
        return room

    def _look_at_disk(self) -> float:
        """Counting the user's files is slow, so that waits until the disk has lost enough to matter."""
        free = disk.free()
        allowed = min(self._disk, max(min(free), _LITTLE_DISK))
        self._free = disk.Free(*map(max, self._free, free))
        lost = max(before - now for before, now in zip(self._free, free, strict=True))
        if lost > max(allowed - self._taken, _MIB):
            self._free, self._taken, lost = free, disk.taken_since(self._began), 0
            if self._taken > allowed:
                self._end(f"more than {allowed / _MIB:,.0f} MiB of disk")
        return allowed - self._taken - lost

    def _end(self, what: str) -> None:
        with self._ending:
            if self._closed.is_set():
                return
            self.exceeded = what
            self._closed.set()
            processes.end_all(seal.USER)
            processes.remove_shared_objects()
            disk.give_back()
