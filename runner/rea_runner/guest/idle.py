"""Knowing that the desktop has finished with its input, whatever the toolkit.

It has when every thread is asleep at one instant, and no main loop is about to wake for a timer, as a
toolkit's is for its next frame. The kernel shows both, so a quick app costs no waiting and a slow machine
loses no keys.
"""

import math
import os
import struct
import time
from typing import NamedTuple

from rea_runner.guest import processes, seal
from rea_runner.guest.processes import Thread


class Patience(NamedTuple):
    horizon_s: float
    """Timers up to this long are part of the app's answer. Longer ones blink cursors and save backups."""
    timers_s: float
    """How long to wait for timers in all, since some apps always have one."""
    limit_s: float
    """How long to wait for an app that is working."""


BRIEF = Patience(0, 0, 0.1)
DRAINED = Patience(0, 0, 30)
STEP = Patience(0.11, 0.13, 10)
REPLAY = Patience(0.45, 0.5, 30)
"""Its horizon takes in the 0.4 s for which a toolkit waits to see whether a click becomes a double click."""
LAUNCH = Patience(0.11, 0.25, 30)

# For each call that a main loop sleeps in: which argument is its timeout, and whether that is
# milliseconds or points to a timespec.
_POLL, _EPOLL, _PPOLL, _SELECT = (2, False), (3, False), (2, True), (4, True)
_WAITS = {
    "x86_64": {7: _POLL, 232: _EPOLL, 281: _EPOLL, 271: _PPOLL, 270: _SELECT},
    "aarch64": {22: _EPOLL, 73: _PPOLL, 72: _SELECT},
}.get(os.uname().machine, {})
_TIMESPEC = struct.Struct("qq")


class Idleness:
    def __init__(self) -> None:
        self._restless: set[int] = set()
        """Threads that worked through a whole wait. They are not waited for again until they have rested."""

    def wait(self, patience: Patience) -> None:
        started = time.monotonic()
        timers_s = patience.timers_s
        before = None
        while True:
            threads = self._watched()
            working = {thread.tid for thread in threads if thread.state in b"RD"}
            waited = time.monotonic() - started
            if waited > patience.limit_s:
                if patience is not BRIEF:
                    self._restless |= working
                return
            pause = min(0.0005 + waited / 20, 0.01)
            if working:
                time.sleep(pause)
            elif threads == before:
                if timers_s <= 0 or _next_timer_s(threads) > patience.horizon_s:
                    if threads == self._watched():
                        return
                else:
                    time.sleep(pause)
                    timers_s -= pause
            before = threads

    def _watched(self) -> list[Thread]:
        threads = [thread for thread in processes.threads() if thread.uid in (seal.USER, seal.DESKTOP)]
        self._restless &= {thread.tid for thread in threads if thread.state in b"RD"}
        return [thread for thread in threads if thread.tid not in self._restless]


def _next_timer_s(threads: list[Thread]) -> float:
    mains = [thread.pid for thread in threads if thread.tid == thread.pid and thread.uid == seal.USER]
    with seal.files_as_user():  # Root without CAP_SYS_PTRACE may not look, but a process's own user may.
        return min(map(_timeout_s, mains), default=math.inf)


def _timeout_s(pid: int) -> float:
    """Return the timeout of the call that a process sleeps in."""
    try:
        number, *arguments = processes.read_small(f"/proc/{pid}/syscall").split()
        if number == b"running":
            return 0
        if int(number) not in _WAITS:
            return math.inf
        position, is_pointer = _WAITS[int(number)]
        value = int(arguments[position], 16)
        if not is_pointer:
            return (value & 0xFFFFFFFF) / 1000  # -1, no timeout, comes to 49 days
        if not value:
            return math.inf
        seconds, nanoseconds = _TIMESPEC.unpack(processes.read_small(f"/proc/{pid}/mem", 16, value))
        return float(seconds + nanoseconds / 1e9)
    except (OSError, struct.error):  # It has ended, or hides itself.
        return math.inf
