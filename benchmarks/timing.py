"""Timing for the benchmarks. Rivals take turns and keep their best, so the machine's load hits all alike."""

import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

# A child's peak memory starts at its parent's, so a small process in between starts the command.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
_, status, used = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
wall = time.perf_counter() - start
print(wall, used.ru_utime + used.ru_stime, used.ru_maxrss, os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    wall_s: float
    cpu_s: float
    peak_mib: float = 0.0
    """Known only for a command."""


def command(argv: Sequence[object], exit_code: int = 0) -> Callable[[], Cost]:
    """Return a rival that runs a command, which must end with `exit_code`."""

    def run() -> Cost:
        launch = [sys.executable, "-ISc", _LAUNCHER, *map(str, argv)]
        wall, cpu, peak, code = subprocess.run(launch, stdout=subprocess.PIPE, check=True).stdout.split()
        if int(code) != exit_code:
            raise RuntimeError(f"{argv} ended with {int(code)}")
        return Cost(float(wall), float(cpu), int(peak) / 1024)

    return run


def function(work: Callable[[], object]) -> Callable[[], Cost]:
    """Return a rival that runs in this process."""

    def run() -> Cost:
        wall, cpu = time.perf_counter(), time.process_time()
        work()
        return Cost(time.perf_counter() - wall, time.process_time() - cpu)

    return run


def best_of(rounds: int, rivals: Mapping[str, Callable[[], Cost]]) -> dict[str, Cost]:
    """Return each rival's lowest wall time, CPU time and peak memory."""
    runs = [{name: rival() for name, rival in rivals.items()} for _ in range(rounds)]
    return {name: Cost(*map(min, zip(*(run[name] for run in runs), strict=True))) for name in rivals}


def report(what: str, ours: float, peer: float, goal: str, unit: str = "ms") -> None:
    """Print one ratio. Times are given in seconds."""
    scale = 1000 if unit == "ms" else 1
    print(
        f"{what:58}{ours * scale:9.1f} /{peer * scale:8.1f} {unit:4}= {ours / peer:6.2f}   goal: {goal}",
        flush=True,
    )
