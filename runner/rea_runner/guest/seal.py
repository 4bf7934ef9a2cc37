"""Starting programs as an unprivileged user, under a filter that they and their children cannot lift."""

import ctypes
import errno
import os
import resource
import signal
import socket
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import seccomp

USER = 1000
"""The app and whatever the agent starts."""
DESKTOP = 1001
"""The X server and the window manager, which the agent must not be able to signal."""
NOBODY = 65534

PATH = "/usr/local/bin:/usr/bin:/bin:/usr/games"

_DENY = seccomp.ERRNO(errno.EACCES)
_INT = 0xFFFFFFFF
libc = ctypes.CDLL(None, use_errno=True)


def spawn(
    argv: Sequence[str],
    uid: int,
    environment: Mapping[str, str] | None = None,
    *,
    network: bool = False,
    protected: bool = False,
    **options: Any,
) -> subprocess.Popen[bytes]:
    """Start a program in a session of its own. A `protected` one cannot get SIGKILL from its descendants."""

    def seal() -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        rules = seccomp.SyscallFilter(seccomp.ALLOW)
        if not network:
            _deny_network(rules)
        if protected:
            _deny_killing(rules, os.getpid())
        rules.load()  # Also sets no_new_privs, so set-user-id programs gain nothing.

    return subprocess.Popen(
        argv,
        env={"PATH": PATH, **(environment or {})},
        user=uid,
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


def _deny_network(rules: seccomp.SyscallFilter) -> None:
    """Leave the two families that stay inside the container. io_uring makes sockets without this call."""
    rules.add_rule(_DENY, "socket", seccomp.Arg(0, seccomp.GT, socket.AF_NETLINK))
    for family in range(socket.AF_UNIX + 1, socket.AF_NETLINK):
        rules.add_rule(_DENY, "socket", seccomp.Arg(0, seccomp.EQ, family))
    rules.add_rule(_DENY, "io_uring_setup")


def _deny_killing(rules: seccomp.SyscallFilter, pid: int) -> None:
    """SIGKILL to the app, as when memory runs out, voids the attempt. The agent must not send it."""

    def equal(position: int, value: int) -> Any:
        return seccomp.Arg(position, seccomp.MASKED_EQ, _INT, value & _INT)

    for target in (pid, -pid, 0, -1):
        rules.add_rule(_DENY, "kill", equal(0, target), equal(1, signal.SIGKILL))
    for call, position in (("rt_sigqueueinfo", 1), ("tgkill", 2), ("rt_tgsigqueueinfo", 2)):
        rules.add_rule(_DENY, call, equal(0, pid), equal(position, signal.SIGKILL))
    for call in ("tkill", "pidfd_send_signal"):
        rules.add_rule(_DENY, call, equal(1, signal.SIGKILL))
    rules.add_rule(_DENY, "prlimit64", equal(0, pid))
