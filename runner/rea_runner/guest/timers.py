"""When a sleeping process means to wake, from the system call that it sleeps in."""

import math
import os
import struct
import time

from rea_runner.guest import processes, seal

_CALLS = {
    "x86_64": {
        b"7": "poll",
        b"232": "epoll",
        b"281": "epoll",
        b"271": "ppoll",
        b"270": "pselect",
        b"202": "futex",
        b"230": "sleep",
    },
    "aarch64": {b"22": "epoll", b"73": "ppoll", b"72": "pselect", b"98": "futex", b"115": "sleep"},
}.get(os.uname().machine, {})
_FUTEX_WAIT_UNTIL, _FUTEX_COMMAND, _FUTEX_REALTIME = 9, 0x7F, 0x100
_TIMESPEC = struct.Struct("qq")


def is_napping(pid: int) -> bool:
    return _call(pid)[0] == "sleep"


def timeout_s(tid: int) -> float:
    """Return the timeout of the call that a thread sleeps in."""
    match _call(tid):
        case ("poll", [_, _, milliseconds, *_]) | ("epoll", [_, _, _, milliseconds, *_]):
            return (milliseconds & 0xFFFFFFFF) / 1000  # -1, for no timeout, comes to 49 days.
        case ("ppoll", [_, _, address, *_]) | ("pselect", [_, _, _, _, address, *_]):
            return _seconds_at(tid, address)
        case ("futex", [_, operation, _, address, *_]) if operation & _FUTEX_COMMAND == _FUTEX_WAIT_UNTIL:
            return _seconds_at(tid, address) - (
                time.time() if operation & _FUTEX_REALTIME else time.monotonic()
            )
    return math.inf


def _call(pid: int) -> tuple[str | None, list[int]]:
    try:
        number, *arguments = _read(pid, "syscall").split()
    except OSError:  # It has ended, or hides itself.
        return None, []
    return _CALLS.get(number), [int(argument, 16) for argument in arguments]


def _seconds_at(pid: int, address: int) -> float:
    try:
        seconds, nanoseconds = _TIMESPEC.unpack(_read(pid, "mem", _TIMESPEC.size, address))
    except (OSError, struct.error):  # A null pointer, for no timeout.
        return math.inf
    return float(seconds + nanoseconds / 1e9)


def _read(pid: int, name: str, size: int = 512, offset: int = 0) -> bytes:
    with seal.files_as_user():  # Root without CAP_SYS_PTRACE may not look, but a process's own user may.
        return processes.read_small(f"/proc/{pid}/{name}", size, offset)
