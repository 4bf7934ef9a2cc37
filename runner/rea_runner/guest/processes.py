"""The computer's processes: looking at their threads, keeping their output, and ending them."""

import os
import re
import signal
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, NamedTuple

from rea_runner.guest import seal

_STATUS = re.compile(rb"Name:\t([^\n]*).*?\nState:\t(.).*?\nUid:\t(\d+)", re.DOTALL)
_PENDING = re.compile(rb"^(?:Sig|Shd)Pnd:\t(\w+)", re.MULTILINE)
_STRUCK_BY_SIGNAL = 0x400
_DYING_S = 10


class Thread(NamedTuple):
    pid: int
    tid: int
    name: bytes
    uid: int
    state: bytes
    switches: bytes
    """Changes whenever the thread has run."""


def threads() -> Iterator[Thread]:
    """Yield the live threads of every process but the first and ours."""
    for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
        if pid in (1, os.getpid()):
            continue
        with suppress(FileNotFoundError, ProcessLookupError):
            for tid in os.listdir(f"/proc/{pid}/task"):
                with suppress(FileNotFoundError, ProcessLookupError):
                    status = read_small(f"/proc/{pid}/task/{tid}/status")
                    found = _STATUS.search(status)
                    if found and found[2] not in b"ZX":
                        switches = status[status.rfind(b"\nvoluntary_ctxt") :]
                        yield Thread(pid, int(tid), found[1], int(found[3]), found[2], switches)


def read_small(path: str, size: int = 4096, offset: int = 0) -> bytes:
    """Several times faster than `open`, which counts when each step reads dozens."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        return os.pread(descriptor, size, offset)
    finally:
        os.close(descriptor)


def queued_s(thread: Thread) -> float:
    """Return how long a thread has waited for a processor in all, or 0 if the kernel does not say."""
    try:
        return int(read_small(f"/proc/{thread.pid}/task/{thread.tid}/schedstat").split()[1]) / 1e9
    except OSError:
        return 0


def exit_code(process: subprocess.Popen[bytes]) -> int | None:
    """Like `poll`, but a process that is dying is waited for: the kernel reports it after its last thread."""
    with suppress(FileNotFoundError, ProcessLookupError, subprocess.TimeoutExpired):
        if process.returncode is None and _is_dying(process.pid):
            process.wait(_DYING_S)
    return process.poll()


def _is_dying(pid: int) -> bool:
    """Any fatal signal first leaves SIGKILL pending for each thread, and then a flag on it."""
    pending = _PENDING.findall(read_small(f"/proc/{pid}/status"))
    flags = int(_stat(pid)[6])
    return bool(flags & _STRUCK_BY_SIGNAL) or any(int(mask, 16) >> signal.SIGKILL - 1 & 1 for mask in pending)


def pids_of(uid: int) -> set[int]:
    return {thread.pid for thread in threads() if thread.uid == uid}


def end_all(uid: int) -> None:
    """Kill every process of a user, and return once they are gone.

    One that keeps forking outruns any list, but not kill(-1). This needs no new process, as none may be left.
    """
    while True:
        with seal.acting_as(uid), suppress(ProcessLookupError):
            os.kill(-1, signal.SIGKILL)
        if not pids_of(uid):
            return
        time.sleep(0.0005)


def pausable(uid: int) -> list[int]:
    """Leave out those that are stopped already, and those on a terminal, whose shell would take notice."""
    found = []
    for pid in pids_of(uid):
        with suppress(FileNotFoundError, ProcessLookupError):
            state, _parent, _group, _session, terminal, *_ = _stat(pid)
            found += [pid] if state not in b"Tt" and terminal == b"0" else []
    return found


@contextmanager
def paused(pids: list[int]) -> Iterator[None]:
    def send(number: int) -> None:
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    send(signal.SIGSTOP)
    try:
        yield
    finally:
        send(signal.SIGCONT)


def _stat(pid: int) -> list[bytes]:
    """Return the fields that follow the name."""
    return read_small(f"/proc/{pid}/stat").rpartition(b")")[2].split()


class Output:
    """Drains a pipe for as long as anything writes to it, keeping its start or its end."""

    def __init__(self, pipe: IO[bytes] | None, limit: int, *, keep_end: bool) -> None:
        assert pipe is not None
        self.data = b""
        self.cut = False
        self._kept = slice(-limit, None) if keep_end else slice(limit)
        self._limit = limit
        self._thread = threading.Thread(target=self._drain, args=(pipe,), daemon=True)
        self._thread.start()

    def finish(self, timeout_s: float) -> bytes:
        """A child in the background may hold the pipe open, so wait for its end only briefly."""
        self._thread.join(timeout_s)
        return self.data

    def _drain(self, pipe: IO[bytes]) -> None:
        with pipe:
            while chunk := os.read(pipe.fileno(), 1 << 16):
                self.cut |= len(self.data) + len(chunk) > self._limit
                self.data = (self.data + chunk)[self._kept]


def remove_shared_objects() -> None:
    """System V objects outlive their makers, and single-instance apps look for them."""
    listings = (read_small(f"/proc/sysvipc/{kind}", 1 << 20) for kind in ("shm", "sem", "msg"))
    if any(str(seal.USER).encode() in listing.split() for listing in listings):
        seal.spawn(["ipcrm", "--all"], seal.USER, stderr=subprocess.DEVNULL).wait()
