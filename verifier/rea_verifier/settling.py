"""Grading a running computer, once its app has finished saving."""

import time
from bisect import bisect
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rea_verifier import wire
from rea_verifier.documents import Json, RunReader
from rea_verifier.files import Unreadable, within
from rea_verifier.grading import Judge, Verdict, grade, paths_read

QUIET_S = 3.0
PATIENCE_S = 15.0
SHORTEST_WAIT_S = 0.02
LATE_READS = 5
READ_AHEAD_AFTER = 8
"""Checks that have read so many files are going through a folder, so the next ones are fetched together."""
READ_AHEAD_FILES = 1000
READ_AHEAD_BYTES = 8 * 2**20


class _Moved(Exception):
    """A file is not what the state said it was."""


def grade_live(
    task: Json,
    call: wire.Call,
    *,
    run_reader: RunReader | None = None,
    judge: Judge | None = None,
    clock: Callable[[], float] = time.monotonic,
    sleep: Callable[[float], object] = time.sleep,
) -> Verdict:
    """Wait until input and owned files have been quiet for the task's `quiet_s`, then grade.

    An idle computer is graded at once, and one that never settles after 15 s. Each result gains `settled` and
    `read_cut`. Raises `Broken` if the computer cannot be reached.
    """
    quiet_s = task.get("quiet_s", QUIET_S)
    # The last input may be followed by a save that takes nearly quiet_s, and then by quiet_s of calm.
    deadline = clock() + max(PATIENCE_S, 2 * quiet_s + 1)
    scope = paths_read(task)
    while True:
        began = clock()
        state = wire.get(call, {"state": scope}).state
        idle = [state[key] for key in ("input_idle_s", "files_idle_s") if state[key] is not None]
        wait_s = quiet_s - min(idle, default=quiet_s)
        late = clock() >= deadline
        if wait_s <= 0 or late:
            files = RemoteFiles(call, scope, state, strict=not late)
            try:
                verdict = grade(task, files, run_reader=run_reader, judge=judge)
            except _Moved:
                wait_s = 0
            else:
                settled = wait_s <= 0 and not files.moved
                cut = not settled and (began < deadline or files.unfinished)
                extra = {"settled": settled, "read_cut": cut}
                return Verdict([one._replace(details={**one.details, **extra}) for one in verdict.results])
        sleep(max(min(wait_s, deadline - clock()), SHORTEST_WAIT_S))


class RemoteFiles:
    """`Files` for a computer. Bytes are fetched when a check needs them, and held against the state."""

    def __init__(self, call: wire.Call, scope: list[str], state: Json, *, strict: bool) -> None:
        self.moved = False
        self.unfinished = False
        """Some file changed during every read of it."""
        self._call, self._scope, self._state, self._strict = call, scope, state, strict
        self._fetched: dict[str, tuple[Json, bytes | None]] = {}
        self._ahead: dict[str, tuple[Json, bytes | None]] = {}
        self._listed = sorted(state["files"])

    def exists(self, path: str) -> bool:
        about = self._state["files"].get(path) or self._fetch(path)[0]
        if about["exists"] is None:
            raise Unreadable(about["error"])
        return bool(about["exists"])

    def read(self, path: str) -> bytes | None:
        about, data = self._fetch(path)
        if "error" in about:
            raise Unreadable(about["error"])
        return data

    def under(self, folder: str) -> list[str]:
        known = "" in self._scope or within(folder, self._scope)
        state = self._state if known else wire.get(self._call, {"state": [folder]}).state
        for root, reason in state["unlisted"].items():
            if not folder or within(root, [folder]) or within(folder, [root]):
                raise Unreadable(reason)
        return sorted(path for path in state["files"] if not folder or within(path, [folder]))

    def _fetch(self, path: str) -> tuple[Json, bytes | None]:
        if path not in self._fetched:
            for _ in range(LATE_READS):
                about, data = self._get(path)
                self.moved = self.moved or _differs(self._state["files"].get(path, {}), about)
                if self.moved and self._strict:
                    raise _Moved
                if not about.get("changing"):
                    break
            else:
                self.unfinished = True
            self._fetched[path] = (about, data)
        return self._fetched[path]

    def _get(self, path: str) -> tuple[Json, bytes | None]:
        if path not in self._ahead:
            paths = [path, *self._after(path)]
            state, contents = wire.get(self._call, {"files": paths})
            self._ahead |= {one: (state["files"][one], contents.get(one)) for one in paths}
        return self._ahead.pop(path)

    def _after(self, path: str) -> Iterator[str]:
        if len(self._fetched) < READ_AHEAD_AFTER:
            return
        start, room = bisect(self._listed, path), READ_AHEAD_BYTES
        for other in self._listed[start : start + READ_AHEAD_FILES]:
            size = self._state["files"][other].get("size", room + 1)
            if size <= room and other not in self._fetched and other not in self._ahead:
                room -= size
                yield other


def _differs(listed: Mapping[str, Any], read: Mapping[str, Any]) -> bool:
    return bool(read.get("changing")) or ("sha256" in listed and listed["sha256"] != read.get("sha256"))
