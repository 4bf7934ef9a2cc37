"""The disk that all containers share: what is free on it, and how much of it the user has taken."""

import math
import os
import stat
import subprocess
from contextlib import suppress
from typing import NamedTuple

from rea_runner.guest import home, processes, seal
from rea_verifier.limits import FILE_BYTES

_ENTRY_BYTES = 4096
"""What even an empty file counts as, since a disk has only so many."""
_BLOCK_BYTES = 512
_USERS_OWN = ["-xdev", "-uid", str(seal.USER)]


class Free(NamedTuple):
    home: float
    home_entries: float
    tmp: float
    tmp_entries: float


def free() -> Free:
    figures: list[float] = []
    for folder in (os.path.dirname(home.PATH), "/tmp"):
        about = os.statvfs(folder)
        figures += [
            about.f_bavail * about.f_frsize,
            about.f_favail * _ENTRY_BYTES if about.f_files else 2**60,
        ]
    return Free(*figures)


def taken_since(when: float) -> int:
    """Return the bytes in the user's files that have changed since, and in those that have no name."""
    changed = ["-newerct", f"@{math.floor(when * 1000) / 1000}", "-printf", "%b\n"]
    command = ["find", home.PATH, home.RUNTIME, *home.shared_folders(), *_USERS_OWN, *changed]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as find:
        named = sum(max(int(blocks) * _BLOCK_BYTES, _ENTRY_BYTES) for blocks in find.stdout or ())
    return named + _nameless_bytes()


def give_back() -> None:
    """Free what no check can read. None of the user's processes may be running."""
    home.remove(home.strays())
    huge = ["-type", "f", "-size", f"+{FILE_BYTES}c"]
    hollow = ["-execdir", "fallocate", "--punch-hole", "--length", "1TiB", "{}", ";"]
    subprocess.run(["find", home.PATH, *_USERS_OWN, *huge, *hollow], env={"PATH": seal.PATH}, check=False)


def _nameless_bytes() -> int:
    disks = {os.stat(folder).st_dev for folder in (home.PATH, *home.shared_folders())}
    sizes = {}
    for pid in processes.pids_of(seal.USER):
        with seal.files_as_user(), suppress(OSError):
            for name in os.listdir(f"/proc/{pid}/fd"):
                with suppress(OSError):
                    about = os.stat(f"/proc/{pid}/fd/{name}")
                    if stat.S_ISREG(about.st_mode) and not about.st_nlink and about.st_dev in disks:
                        sizes[about.st_ino] = about.st_blocks * _BLOCK_BYTES
    return sum(sizes.values())
