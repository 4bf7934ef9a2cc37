"""Knowing that the desktop has finished with its input, whatever the toolkit.

It has when every thread is asleep at one instant, and no main loop is about to wake for a timer, as a
toolkit's is for its next frame. The kernel shows both, so a quick app costs no waiting and a slow machine
loses no keys.
"""

import time
from typing import NamedTuple

from rea_runner.guest import processes, seal, timers
from rea_runner.guest.processes import Thread


class Patience(NamedTuple):
    horizon_s: float
    """Timers due this soon after the input are part of the app's answer. Later ones blink cursors."""
    timers_s: float
    """How long to wait for timers in all, since some apps always have one."""
    limit_s: float
    """How long to wait for an app that is working."""
    users: tuple[int, ...] = (seal.USER, seal.DESKTOP)
    """Whose processes to wait for."""
    link_s: float = 0
    """Past the horizon, a timer this short is still waited for: it may be one of a chain."""


ROUTED = Patience(0, 0, 30, (seal.DESKTOP,))
BRIEF = Patience(0, 0, 0.1)
DRAINED = Patience(0, 0, 30)
BRISK = Patience(0.11, 0.13, 10)
"""Between the parts of one action, where no one looks at the screen."""
STEP = Patience(0.11, 0.65, 10, link_s=0.305)
"""Apps bring toolbars and status bars up to date after 0.2 or 0.3 s, and some after two such timers."""
REPLAY = Patience(0.45, 0.65, 30, link_s=0.305)
"""Its horizon takes in the 0.4 s for which a toolkit waits to see whether a click becomes a double click."""
LAUNCH = Patience(0.11, 0.25, 30)

_FRAME_S = 0.02
_NAPS_S = 1.0
_MOST_EXCUSED = 2
_JAVA_LOOPS = (b"AWT-XAWT", b"AWT-EventQueue", b"TimerQueue")


class _Queue:
    """Time that a thread spends waiting for a processor is the machine's slowness, and not the app's."""

    def __init__(self) -> None:
        self._first_s: dict[int, float] = {}
        self._longest_s = 0.0

    def note(self, threads: list[Thread]) -> None:
        for thread in threads:
            if thread.state == b"R" and (queued_s := processes.queued_s(thread)):
                self._longest_s = max(
                    self._longest_s, queued_s - self._first_s.setdefault(thread.tid, queued_s)
                )

    def excuse_s(self, patience: Patience) -> float:
        return min(self._longest_s, _MOST_EXCUSED * patience.limit_s)


class Idleness:
    def __init__(self) -> None:
        self._restless: dict[int, float] = {}
        """The longest limit that a thread has worked through. Until it rests, only a longer wait heeds it."""
        self._dozing: set[int] = set()
        """Processes whose main loop is made of naps, which then say nothing about their work."""

    def wait(self, patience: Patience) -> None:
        started, slept_s, napped_s = time.monotonic(), 0.0, 0.0
        horizons: dict[Thread, float] = {}
        queue = _Queue()
        while (waited_s := time.monotonic() - started) <= patience.limit_s + queue.excuse_s(patience):
            threads = self._watched(patience)
            if waited_s > BRIEF.limit_s:
                queue.note(threads)
            # The kernel shows a timeout as it was set, so each sleep is held to the horizon of its start.
            link_s = min(patience.link_s, patience.timers_s - slept_s)
            horizon_s = max(patience.horizon_s - slept_s, link_s, _FRAME_S)
            horizons = {loop: horizons.get(loop, horizon_s) for loop in _loops(threads)}
            pause_s = min(0.0005 + waited_s / 25, 0.01)
            if not _working(threads):
                if nappers := self._nappers(threads):
                    napped_s += pause_s
                    self._dozing |= nappers if napped_s > _NAPS_S else set()
                elif slept_s < patience.timers_s and _timer_due(horizons):
                    slept_s += pause_s
                elif threads == self._watched(patience):  # None has run since, so all slept at once.
                    return
            time.sleep(pause_s)
        if patience is not BRIEF:
            self._restless |= dict.fromkeys(_working(self._watched(patience)), patience.limit_s)

    def napping(self) -> bool:
        """Tell whether a program is sleeping on purpose, as one does to let its splash be seen."""
        return any(timers.is_napping(main.pid) for main in _mains(self._watched(LAUNCH)))

    def _nappers(self, threads: list[Thread]) -> set[int]:
        """Some apps call `sleep` in the middle of handling a key. The program of that name handles none."""
        napping = {
            main.pid for main in _mains(threads) if main.name != b"sleep" and timers.is_napping(main.pid)
        }
        if _mains(threads):
            self._dozing &= napping
        return napping - self._dozing

    def _watched(self, patience: Patience) -> list[Thread]:
        threads = list(processes.threads())
        self._restless = {tid: self._restless[tid] for tid in _working(threads) & self._restless.keys()}
        return [
            thread
            for thread in threads
            if thread.uid in patience.users and self._restless.get(thread.tid, 0) < patience.limit_s
        ]


def _timer_due(horizons: dict[Thread, float]) -> bool:
    return any(timers.timeout_s(loop.tid) <= horizon_s for loop, horizon_s in horizons.items())


def _working(threads: list[Thread]) -> set[int]:
    return {thread.tid for thread in threads if thread.state in b"RD"}


def _loops(threads: list[Thread]) -> list[Thread]:
    """Java's first thread only waits for the others, and one of those sends its drawing after a delay."""
    return _mains(threads) + [
        one for one in threads if one.name.startswith(_JAVA_LOOPS) and one.uid == seal.USER
    ]


def _mains(threads: list[Thread]) -> list[Thread]:
    return [thread for thread in threads if thread.tid == thread.pid and thread.uid == seal.USER]
