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
    """Timers due this soon after the input are part of the app's answer. Later ones blink cursors."""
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
    "x86_64": {b"7": _POLL, b"232": _EPOLL, b"281": _EPOLL, b"271": _PPOLL, b"270": _SELECT},
    "aarch64": {b"22": _EPOLL, b"73": _PPOLL, b"72": _SELECT},
}.get(os.uname().machine, {})
_NAPS = {"x86_64": (b"35", b"230"), "aarch64": (b"101", b"115")}.get(os.uname().machine, ())
_FRAME_S = 0.02
_TIMESPEC = struct.Struct("qq")


class Idleness:
    def __init__(self) -> None:
        self._restless: set[int] = set()
        """Threads that worked through a whole wait. They are not waited for again until they have rested."""

    def wait(self, patience: Patience) -> None:
        started, slept_s = time.monotonic(), 0.0
        while True:
            threads = self._watched()
            working = {thread.tid for thread in threads if thread.state in b"RD"}
            waited_s = time.monotonic() - started
            if waited_s > patience.limit_s:
                if patience is not BRIEF:
                    self._restless |= working
                return
            pause_s = min(0.0005 + waited_s / 25, 0.01)
            if working:
                time.sleep(pause_s)
            elif slept_s < patience.timers_s and _next_timer_s(threads) <= max(
                patience.horizon_s - slept_s, _FRAME_S
            ):
                time.sleep(pause_s)
                slept_s += pause_s
            elif threads == self._watched():  # None has run since we looked, so all slept at once.
                return

    def napping(self) -> bool:
        """Tell whether a program is sleeping on purpose, as one does to let its splash be seen."""
        with seal.files_as_user():
            return any(_call(pid)[0] in _NAPS for pid in _mains(self._watched()))

    def _watched(self) -> list[Thread]:
        threads = [thread for thread in processes.threads() if thread.uid in (seal.USER, seal.DESKTOP)]
        self._restless &= {thread.tid for thread in threads if thread.state in b"RD"}
        return [thread for thread in threads if thread.tid not in self._restless]


def _mains(threads: list[Thread]) -> list[int]:
    return [thread.pid for thread in threads if thread.tid == thread.pid and thread.uid == seal.USER]


def _next_timer_s(threads: list[Thread]) -> float:
    with seal.files_as_user():  # Root without CAP_SYS_PTRACE may not look, but a process's own user may.
        return min(map(_timeout_s, _mains(threads)), default=math.inf)


def _timeout_s(pid: int) -> float:
    """Return the timeout of the call that a process sleeps in."""
    number, *arguments = _call(pid)
    if number not in _WAITS:
        return math.inf
    position, is_pointer = _WAITS[number]
    value = int(arguments[position], 16)
    if not is_pointer:
        return (value & 0xFFFFFFFF) / 1000  # -1, no timeout, comes to 49 days.
    try:
        seconds, nanoseconds = _TIMESPEC.unpack(
            processes.read_small(f"/proc/{pid}/mem", _TIMESPEC.size, value)
        )
    except (OSError, struct.error):  # A null pointer, for no timeout.
        return math.inf
    return float(seconds + nanoseconds / 1e9)


def _call(pid: int) -> list[bytes]:
    """Return the number and arguments of the system call that a process is in."""
    try:
        return processes.read_small(f"/proc/{pid}/syscall").split()
    except OSError:  # It has ended, or hides itself.
        return [b""]
