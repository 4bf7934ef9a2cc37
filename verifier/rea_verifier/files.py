"""The files that are graded, wherever they are."""

from collections.abc import Collection, Mapping
from typing import Protocol

SIDE_FILES = ("-wal", "-journal")
"""Endings of the files that SQLite keeps beside a database."""


class Unreadable(Exception):
    """Something is at the path, or may be, but it cannot be read. The argument says what it is."""


class Files(Protocol):
    """A home's files, by paths such as `Documents/list.txt`."""

    def exists(self, path: str) -> bool:
        """Tell whether a file or a link is there. Raises `Unreadable` if that cannot be known."""

    def read(self, path: str) -> bytes | None:
        """Return None for an absent file. Raises `Unreadable`."""

    def under(self, folder: str) -> list[str]:
        """List all but folders at or below a path, sorted; "" is the home. Raises `Unreadable`."""


class MemoryFiles:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files

    def exists(self, path: str) -> bool:
        return path in self._files

    def read(self, path: str) -> bytes | None:
        return self._files.get(path)

    def under(self, folder: str) -> list[str]:
        return sorted(path for path in self._files if not folder or within(path, [folder]))


def is_home_path(path: str) -> bool:
    return "\0" not in path and not {"", ".", ".."} & set(path.split("/"))


def within(path: str, roots: Collection[str]) -> bool:
    """Tell whether a path is one of `roots` or lies under one."""
    while path and path not in roots:
        path = path.rpartition("/")[0]
    return bool(path)
