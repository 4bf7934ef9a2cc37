"""Starting programs as an unprivileged user, under a filter that they and their children cannot lift."""

import ctypes
import errno
import fcntl
import os
import resource
import signal
import socket
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import seccomp

USER = 1000
"""The app and whatever the agent starts."""
DESKTOP = 1001
"""The X server and the window manager, which the agent must not be able to signal."""
NOBODY = 65534
_NO_ONE = 65533
"""Runs no process."""

FROM_OUTSIDE = (signal.SIGKILL, signal.SIGTERM)
"""An app that dies of one of these was ended by the machine or its owner, which voids the attempt."""

PATH = "/usr/local/bin:/usr/bin:/bin:/usr/games"

_DENY = seccomp.ERRNO(errno.EACCES)
_INT = 0xFFFFFFFF
_PTRACE_ATTACH, _PTRACE_SEIZE = 16, 0x4206
_SETRESUID, _SETRESGID = (seccomp.resolve_syscall(seccomp.Arch.NATIVE, f"setres{kind}id") for kind in "ug")
libc = ctypes.CDLL(None, use_errno=True)


def spawn(
    argv: Sequence[str],
    uid: int,
    environment: Mapping[str, str] | None = None,
    *,
    network: bool = False,
    spares: int | None = None,
    **options: Any,
) -> subprocess.Popen[bytes]:
    """Start a program in a session of its own. It cannot end the process `spares`; 0 is itself."""

    def seal() -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        rules = seccomp.SyscallFilter(seccomp.ALLOW)
        if uid == USER:
            _offer_when_memory_runs_out()
            # It could take a whole disk in an instant. The C library falls back on writing.
            rules.add_rule(seccomp.ERRNO(errno.EOPNOTSUPP), "fallocate")
        os.setuid(uid)
        if not network:
            _deny_network(rules)
        if spares is not None:
            _deny_killing(rules, spares or os.getpid())
        rules.load()  # Also sets no_new_privs, so set-user-id programs gain nothing.

    return subprocess.Popen(
        argv,
        env={"PATH": PATH, **(environment or {})},
        group=uid,
        extra_groups=[],
        umask=0o022,
        start_new_session=True,
        preexec_fn=seal,
        **{"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, **options},
    )


@contextmanager
def files_as_user() -> Iterator[None]:
    """Give this thread the user's rights over files, and no more."""
    libc.setfsgid(USER)
    libc.setfsuid(USER)
    try:
        yield
    finally:
        libc.setfsuid(0)
        libc.setfsgid(0)


@contextmanager
def acting_as(uid: int) -> Iterator[None]:
    """Give this thread a user's rights, and no more. The C library's call would change every thread.

    The user's processes cannot signal us meanwhile, since that goes by our real and saved ids.
    """
    try:
        if libc.syscall(_SETRESGID, -1, uid, -1) or libc.syscall(_SETRESUID, _NO_ONE, uid, 0):
            raise OSError(ctypes.get_errno(), "could not change user")
        yield
    finally:
        libc.syscall(_SETRESUID, 0, 0, 0)
        libc.syscall(_SETRESGID, -1, 0, -1)


def _offer_when_memory_runs_out() -> None:
    with suppress(OSError), open("/proc/self/oom_score_adj", "wb", buffering=0) as score:
        score.write(b"1000")


def _deny_network(rules: seccomp.SyscallFilter) -> None:
    """Leave the two families that stay inside the container. io_uring makes sockets without this call."""
    rules.add_rule(_DENY, "socket", seccomp.Arg(0, seccomp.GT, socket.AF_NETLINK))
    for family in range(socket.AF_UNIX + 1, socket.AF_NETLINK):
        rules.add_rule(_DENY, "socket", seccomp.Arg(0, seccomp.EQ, family))
    rules.add_rule(_DENY, "io_uring_setup")


def _deny_killing(rules: seccomp.SyscallFilter, pid: int) -> None:
    """The agent must not be able to void its own attempt."""

    def equal(position: int, value: int) -> Any:
        return seccomp.Arg(position, seccomp.MASKED_EQ, _INT, value & _INT)

    for fatal in FROM_OUTSIDE:
        for target in (pid, -pid, 0, -1):
            rules.add_rule(_DENY, "kill", equal(0, target), equal(1, fatal))
        for call, position in (("rt_sigqueueinfo", 1), ("tgkill", 2), ("rt_tgsigqueueinfo", 2)):
            rules.add_rule(_DENY, call, equal(0, pid), equal(position, fatal))
        for call in ("tkill", "pidfd_send_signal"):
            rules.add_rule(_DENY, call, equal(1, fatal))
        rules.add_rule(_DENY, "fcntl", equal(1, fcntl.F_SETSIG), equal(2, fatal))
    rules.add_rule(_DENY, "prlimit64", equal(0, pid))
    for request in (_PTRACE_ATTACH, _PTRACE_SEIZE):
        rules.add_rule(_DENY, "ptrace", equal(0, request))
