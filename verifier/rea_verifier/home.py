"""A home folder that someone else may be changing, read without ever leaving it.

Each step of a path is opened relative to the one before, and the kernel follows no link. So a link that is
swapped in between two steps leads nowhere.
"""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rea_verifier.files import Unreadable
from rea_verifier.limits import FILE_BYTES

MAX_ENTRIES = 200_000
MAX_DEPTH = 64
MAX_LINKS = 40
ATTEMPTS = 3
_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
_FILE = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK | os.O_NOCTTY
_ABSENT = (errno.ENOENT, errno.ENOTDIR, errno.ENAMETOOLONG)
_OURS = (errno.EMFILE, errno.ENFILE, errno.ENOMEM, errno.EIO)
LEAVES = "behind a link that leaves the home"


class Changing(Unreadable):
    """The file changed each time that it was read."""


class Entry(NamedTuple):
    path: str
    status: os.stat_result
    """Of the entry itself, not of a link's target."""
    link: str | None = None


def stamp(status: os.stat_result) -> tuple[int, ...]:
    """Differs between any two versions of a file. Its owner can set the mtime, but not the ctime."""
    return (status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


class Home:
    """`Files` for a folder. A link is followed only while it stays inside; only regular files are opened."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = os.path.realpath(path)
        self._spellings = {self.path.rstrip("/") + "/", os.path.abspath(path).rstrip("/") + "/"}

    def status(self, path: str, *, follow: bool = True) -> os.stat_result | None:
        """Return None where nothing is. `follow` is about a link at the last step."""
        with self._place(path, follow) as place:
            return place and place[2]

    def exists(self, path: str) -> bool:
        status = self.status(path, follow=False)
        return status is not None and stat.S_IFMT(status.st_mode) in (stat.S_IFREG, stat.S_IFLNK)

    def read(self, path: str, limit: int = FILE_BYTES) -> bytes | None:
        for _ in range(ATTEMPTS):
            with self._place(path, follow=True) as place:
                if place is None or stat.S_ISDIR(place[2].st_mode):
                    if self.exists(path):
                        raise Unreadable("a link to no file")
                    return None
                if (data := self._read_once(*place, limit)) is not None:
                    return data
        raise Changing("changing while it is read")

    def _read_once(self, folder: int, name: str, seen: os.stat_result, limit: int) -> bytes | None:
        if not stat.S_ISREG(seen.st_mode):
            raise Unreadable("a FIFO, socket or device")
        if seen.st_size > limit:
            raise Unreadable(f"larger than {limit // 2**20} MiB")
        if seen.st_nlink > 1 and not seen.st_mode & stat.S_IROTH and seen.st_uid != os.stat(self.path).st_uid:
            raise Unreadable("a hard link to another user's private file")
        try:
            descriptor = os.open(name, _FILE, dir_fd=folder)
        except OSError as error:
            if error.errno in (errno.ENOENT, errno.ELOOP):
                return None
            raise
        try:
            if stamp(os.fstat(descriptor)) != stamp(seen):
                return None
            with open(descriptor, "rb", closefd=False) as file:
                data = file.read(seen.st_size)
            return data if stamp(os.fstat(descriptor)) == stamp(seen) else None
        finally:
            os.close(descriptor)

    def under(self, folder: str) -> list[str]:
        return sorted(entry.path for entry in self.walk(folder) if not stat.S_ISDIR(entry.status.st_mode))

    def walk(self, path: str = "") -> Iterator[Entry]:
        """Yield what is at a path and below it, each folder before its content. Links below are not entered.

        Raises `Unreadable` past 200,000 entries or 64 levels.
        """
        with self._place(path, follow=False) as place:
            entries = _walk(place[0], place[1], path, 0) if place else ()
            for count, entry in enumerate(entries):
                if count > MAX_ENTRIES:
                    raise Unreadable(f"in a folder of more than {MAX_ENTRIES:,} entries")
                if entry.path:
                    yield entry

    @contextmanager
    def _place(self, path: str, follow: bool) -> Iterator[tuple[int, str, os.stat_result] | None]:
        """Yield the open folder that holds a path's last step, that step's name, and its status."""
        folders = [os.open(self.path, _FOLDER)]
        try:
            yield self._descend(folders, path, follow)
        except OSError as error:
            if error.errno in _OURS:
                raise
            raise Unreadable(f"not readable ({error.strerror})") from None
        finally:
            _close_from(folders, 0)

    def _descend(self, folders: list[int], path: str, follow: bool) -> tuple[int, str, os.stat_result] | None:
        on_disk = os.fsdecode(path.encode(errors="surrogateescape"))  # UTF-8, whatever the locale.
        steps, links = on_disk.split("/")[::-1], 0
        while steps:
            name = steps.pop() or "."
            if name == "..":
                if len(folders) == 1:
                    raise Unreadable(LEAVES)
                os.close(folders.pop())
                continue
            status = _status(folders[-1], name)
            if status is None:
                return None
            if stat.S_ISLNK(status.st_mode) and (steps or follow):
                links += 1
                steps += self._target(folders, name).split("/")[::-1]
            elif not steps:
                return folders[-1], name, status
            elif not stat.S_ISDIR(status.st_mode):
                return None
            elif name != ".":
                folders.append(os.open(name, _FOLDER, dir_fd=folders[-1]))
            if links > MAX_LINKS or len(folders) > 2 * MAX_DEPTH:
                raise Unreadable("behind too many links or folders")
        return folders[-1], ".", os.fstat(folders[-1])

    def _target(self, folders: list[int], name: str) -> str:
        """Return a link's target, relative to the last of `folders`."""
        target = os.readlink(name, dir_fd=folders[-1])
        if not target.startswith("/"):
            return target
        for home in self._spellings:
            if (target + "/").startswith(home):
                _close_from(folders, 1)
                return target[len(home) :]
        raise Unreadable(LEAVES)


def _close_from(folders: list[int], kept: int) -> None:
    while len(folders) > kept:
        os.close(folders.pop())


def _status(folder: int, name: str) -> os.stat_result | None:
    try:
        return os.stat(name, dir_fd=folder, follow_symlinks=False)
    except OSError as error:
        if error.errno in _ABSENT:
            return None
        raise


def _walk(parent: int, name: str, path: str, depth: int) -> Iterator[Entry]:
    status = _status(parent, name)
    if status is None:
        return
    try:
        link = os.readlink(name, dir_fd=parent) if stat.S_ISLNK(status.st_mode) else None
        folder = os.open(name, _FOLDER, dir_fd=parent) if stat.S_ISDIR(status.st_mode) else None
    except OSError as error:
        if error.errno in (*_ABSENT, errno.ELOOP, errno.EINVAL):
            return  # It was removed or replaced just now, which its folder's ctime shows.
        raise
    try:
        yield Entry(path, status, link)
        if folder is not None:
            if depth == MAX_DEPTH:
                raise Unreadable(f"in folders nested deeper than {MAX_DEPTH}")
            for child in sorted(os.listdir(folder)):
                yield from _walk(folder, child, f"{path}/{child}" if path else child, depth + 1)
    finally:
        if folder is not None:
            os.close(folder)
