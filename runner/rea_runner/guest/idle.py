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


ROUTED = Patience(0, 0, 30, (seal.DESKTOP,))
BRIEF = Patience(0, 0, 0.1)
DRAINED = Patience(0, 0, 30)
STEP = Patience(0.11, 0.13, 10)
REPLAY = Patience(0.45, 0.5, 30)
"""Its horizon takes in the 0.4 s for which a toolkit waits to see whether a click becomes a double click."""
LAUNCH = Patience(0.11, 0.25, 30)

_FRAME_S = 0.02


class Idleness:
    def __init__(self) -> None:
        self._restless: set[int] = set()
        """Threads that worked through a whole wait. They are not waited for again until they have rested."""

    def wait(self, patience: Patience) -> None:
        started, slept_s = time.monotonic(), 0.0
        horizons: dict[Thread, float] = {}
        while True:
            threads = self._watched(patience)
            working = {thread.tid for thread in threads if thread.state in b"RD"}
            waited_s = time.monotonic() - started
            if waited_s > patience.limit_s:
                if patience is not BRIEF:
                    self._restless |= working
                return
            # The kernel shows a timeout as it was set, so each sleep is held to the horizon of its start.
            horizon_s = max(patience.horizon_s - slept_s, _FRAME_S)
            horizons = {main: horizons.get(main, horizon_s) for main in _mains(threads)}
            pause_s = min(0.0005 + waited_s / 25, 0.01)
            if working:
                time.sleep(pause_s)
            elif slept_s < patience.timers_s and any(
                timers.timeout_s(t.pid) <= s for t, s in horizons.items()
            ):
                time.sleep(pause_s)
                slept_s += pause_s
            elif threads == self._watched(patience):  # None has run since we looked, so all slept at once.
                return

    def napping(self) -> bool:
        """Tell whether a program is sleeping on purpose, as one does to let its splash be seen."""
        return any(timers.is_napping(main.pid) for main in _mains(self._watched(LAUNCH)))

    def _watched(self, patience: Patience) -> list[Thread]:
        threads = list(processes.threads())
        self._restless &= {thread.tid for thread in threads if thread.state in b"RD"}
        return [
            thread for thread in threads if thread.uid in patience.users and thread.tid not in self._restless
        ]


def _mains(threads: list[Thread]) -> list[Thread]:
    return [thread for thread in threads if thread.tid == thread.pid and thread.uid == seal.USER]
