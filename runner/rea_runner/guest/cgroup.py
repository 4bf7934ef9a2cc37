"""What the container uses and may use, from its control group of either version."""

import math
import os
from pathlib import Path


class Cgroup:
    """Where the kernel shows no figure, nothing is in use and there is no limit."""

    def __init__(self, mount: str = "/sys/fs/cgroup", listing: str = "/proc/self/cgroup") -> None:
        paths = dict(line.split(":", 2)[1:] for line in Path(listing).read_text().splitlines())
        self._memory, self._pids = (_folder(mount, paths, name) for name in ("memory", "pids"))

    def memory_limit(self) -> float:
        machine = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
        return min(machine, _number(self._memory, "memory.max", "memory.limit_in_bytes") or math.inf)

    def memory_held(self) -> int:
        """Bytes in use, less the cached files that the kernel can drop."""
        stat = _table(self._memory, "memory.stat")
        cached = stat.get("active_file", 0) + stat.get("inactive_file", 0)
        return _number(self._memory, "memory.current", "memory.usage_in_bytes") - cached

    def oom_kills(self) -> int:
        """These include kills for the sake of the whole machine."""
        return _table(self._memory, "memory.events", "memory.oom_control").get("oom_kill", 0)

    def times_at_limit(self) -> int:
        refusals = _number(self._memory, "memory.failcnt") + _number(self._memory, "memory.memsw.failcnt")
        return _table(self._memory, "memory.events").get("oom", refusals)

    def thread_limit(self) -> float:
        return _number(self._pids, "pids.max") or math.inf

    def threads(self) -> int:
        return _number(self._pids, "pids.current")


def _folder(mount: str, paths: dict[str, str], controller: str) -> str:
    """A container is shown either the whole tree or only its own group."""
    top, path = (
        (f"{mount}/{controller}", paths[controller]) if controller in paths else (mount, paths.get(""))
    )
    return f"{top}{path}" if os.path.isdir(f"{top}{path}") else top


def _words(folder: str, *names: str) -> list[str]:
    for name in names:
        try:
            return Path(folder, name).read_text().split()
        except OSError:
            continue
    return []


def _number(folder: str, *names: str) -> int:
    return next((int(word) for word in _words(folder, *names) if word.isdigit()), 0)


def _table(folder: str, *names: str) -> dict[str, int]:
    words = _words(folder, *names)
    return dict(zip(words[::2], map(int, words[1::2]), strict=False))
