"""The user's files: putting the seed back, writing for `data/add`, and reading them for a capture."""

import hashlib
import os
import secrets
import shutil
import stat
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from subprocess import DEVNULL, PIPE

from rea_runner.guest import seal
from rea_runner.guest.wire import Json
from rea_verifier.errors import Broken, Refused
from rea_verifier.files import Unreadable, is_home_path
from rea_verifier.home import Entry, Home

PATH = "/home/user"
RUNTIME = "/run/user/1000"
_STANDARD_FOLDERS = (".cache", ".config", ".local/share")
"""Every desktop has them, and some apps save nothing without."""
_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
_TICK_S = 0.01
"""Files are stamped by a clock that lags by up to one tick."""


def wipe() -> None:
    """Remove every file that the user can have made. None of the user's processes may be running."""
    remove([PATH, *strays()])
    for folder, mode in ((PATH, 0o750), (RUNTIME, 0o700)):
        os.makedirs(folder, mode)
        os.chown(folder, seal.USER, seal.USER)


def strays() -> list[str]:
    """Return what the user has made outside the home."""
    entries = (entry for folder in shared_folders() for entry in os.scandir(folder))
    return [RUNTIME, *(one.path for one in entries if one.stat(follow_symlinks=False).st_uid == seal.USER)]


def remove(paths: list[str]) -> None:
    """Starting a program takes longer than removing a small home, but no depth is too much for `rm`."""
    for path in paths:
        with suppress(RecursionError, FileNotFoundError):
            if stat.S_ISDIR(os.lstat(path).st_mode):  # It would open a FIFO, and wait for a writer.
                shutil.rmtree(path, ignore_errors=True)
    if left := [path for path in paths if os.path.lexists(path)]:
        subprocess.run(["xargs", "-0", "rm", "-rf"], input=os.fsencode("\0".join(left)), check=True)


@cache
def shared_folders() -> list[str]:
    listed = Path("/etc/rea/shared-folders").read_text().splitlines()
    return [folder for folder in (*listed, "/dev/shm", "/dev/mqueue") if os.path.isdir(folder)]


def unpack(seed: bytes) -> None:
    if seed:
        _extract(seed)
    with seal.files_as_user():
        for folder in _STANDARD_FOLDERS:
            with suppress(OSError):  # The seed has it, or something else there.
                os.makedirs(f"{PATH}/{folder}", 0o755)


def _extract(seed: bytes) -> None:
    command = ["tar", "--extract", "--directory", PATH]
    with seal.acting_as(seal.USER):  # It needs no filter, and without one it starts three times as fast.
        tar = subprocess.Popen(
            command, env={"PATH": seal.PATH}, umask=0o022, stdin=PIPE, stdout=DEVNULL, stderr=PIPE
        )
    complaint = tar.communicate(seed)[1].decode(errors="replace")
    if tar.returncode:
        message = f"The seed could not be unpacked: {complaint.strip()[:500]}"
        raise Refused("bad_seed", message, "It is a tar archive of paths relative to the home.")


def write(path: str, data: bytes) -> None:
    """Replace a file in one step, as the user. No link is followed, so the file lands in the home."""
    if not is_home_path(path):
        raise Refused("bad_path", f"{path!r} is not a normalized path under the home.")
    *folders, name = path.split("/")
    stage = f".rea-{secrets.token_hex(6)}"
    try:
        with seal.files_as_user(), _opened(folders) as folder:
            with open(
                os.open(stage, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o644, dir_fd=folder), "wb"
            ) as file:
                file.write(data)
            try:
                os.replace(stage, name, src_dir_fd=folder, dst_dir_fd=folder)
            except OSError:
                os.unlink(stage, dir_fd=folder)
                raise
    except OSError as error:
        raise Refused("bad_path", f"{path} cannot be written: {error.strerror}.") from None


@contextmanager
def _opened(folders: list[str]) -> Iterator[int]:
    with ExitStack() as stack:
        folder = os.open(PATH, _FOLDER)
        stack.callback(os.close, folder)
        for name in folders:
            with suppress(FileExistsError):
                os.mkdir(name, 0o755, dir_fd=folder)
            folder = os.open(name, _FOLDER, dir_fd=folder)
            stack.callback(os.close, folder)
        yield folder


def snapshot() -> tuple[Json, dict[str, bytes]]:
    """Return a listing of the home, and its files' bytes by digest."""
    home, entries = Home(PATH), _entries()
    parents = {entry.path.rpartition("/")[0] for entry in entries}
    listing: Json = {"files": {}, "links": {}, "folders": [], "skipped": {}}
    contents = {}
    for path, status, link in entries:
        if link is not None:
            listing["links"][path] = link
        elif stat.S_ISDIR(status.st_mode):
            listing["folders"] += [] if path in parents or path in _STANDARD_FOLDERS else [path]
        else:
            try:
                data = home.read(path)
            except Unreadable as reason:
                listing["skipped"][path] = str(reason)
                continue
            if data is not None:
                digest = hashlib.sha256(data).hexdigest()
                contents[digest] = data
                listing["files"][path] = [digest, len(data), bool(status.st_mode & stat.S_IXUSR)]
    return listing, contents


def settle(last_input: Callable[[], float], quiet_s: float, timeout_s: float) -> Json:
    """Wait until the last input and the last change to any file are both `quiet_s` old."""
    deadline = time.monotonic() + timeout_s
    while True:
        now, entries = time.time(), _entries()
        changes = [os.stat(PATH).st_ctime, *(entry.status.st_ctime for entry in entries)]
        remaining_s = max(last_input(), *changes) + quiet_s - now
        if remaining_s <= 0 or time.monotonic() >= deadline:
            break
        time.sleep(max(0, min(remaining_s, deadline - time.monotonic())))
    delays = {
        entry.path: round(max(0, entry.status.st_ctime - last_input()), 3)
        for entry in entries
        if stat.S_ISREG(entry.status.st_mode) and entry.status.st_ctime + _TICK_S >= last_input() > 0
    }
    return {"settled": remaining_s <= 0, "delays": delays}


def _entries() -> list[Entry]:
    try:
        return list(Home(PATH).walk())
    except Unreadable as reason:
        raise Broken("unreadable_home", f"The home cannot be listed: a file is {reason}.") from None
