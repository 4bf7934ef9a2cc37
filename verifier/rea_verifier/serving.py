"""The computer's end of `data/get`. It runs as root while the agent may still be changing files."""

import hashlib
import mimetypes
import os
import posixpath
import stat
import threading
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from rea_verifier import wire
from rea_verifier.errors import Refused
from rea_verifier.files import SIDE_FILES, Unreadable, is_home_path, within
from rea_verifier.home import Changing, Entry, Home, stamp
from rea_verifier.limits import UNPACKED_BYTES

CLOCK_TICK_NS = 50_000_000
"""A file younger than this may change again and keep its ctime, so its digest is not remembered."""


class DataServer:
    def __init__(self, home: str | os.PathLike[str], owned_paths: Iterable[str]) -> None:
        self._home = Home(home)
        self._owned = {path + suffix for path in owned_paths for suffix in ("", *SIDE_FILES)}
        self._lock = threading.Lock()
        self._at_ready: dict[str, tuple[int, ...]] = {}
        self._removed: dict[str, int] = {}
        self._digests: dict[str, tuple[tuple[int, ...], str]] = {}

    def mark_ready(self) -> None:
        """Call when the app is up after a start or reset. What it wrote until now needs no waiting for."""
        with self._lock:
            self._at_ready = {entry.path: stamp(entry.status) for entry in self._walk()[0]}
            self._removed.clear()
            self._digests.clear()

    def get(self, params: Mapping[str, Any] | None, input_idle_s: float | None) -> dict[str, Any]:
        """Return the result of `data/get`. `input_idle_s` is None if there was no input since the reset."""
        files, scope = (_paths(params, key) for key in ("files", "state"))
        with self._lock:
            reading = _Reading(self._home, self._digests)
            state: dict[str, Any] = {"version": wire.VERSION}
            if files is None:
                entries, state["unlisted"] = self._walk()
                state |= {"input_idle_s": input_idle_s, "files_idle_s": self._idle_s(entries)}
                for entry in entries:
                    if not stat.S_ISDIR(entry.status.st_mode) and (scope is None or _in(entry.path, scope)):
                        reading.list(entry, send=scope is None)
            for path in files or ():
                if within(path, self._owned):
                    reading.read(path, send=True)
                else:
                    reading.files[path] = {"exists": None, "error": "outside the paths that the app owns"}
        return {
            "parts": [*reading.parts, {"kind": "data", "data": {"state": state | {"files": reading.files}}}]
        }

    def _walk(self) -> tuple[list[Entry], dict[str, str]]:
        entries: list[Entry] = []
        unlisted = {}
        for root in sorted(self._owned):
            try:
                entries += self._home.walk(root)
            except Unreadable as error:
                unlisted[root] = str(error)
        return entries, unlisted

    def _idle_s(self, entries: list[Entry]) -> float | None:
        changes = [e.status.st_ctime_ns for e in entries if self._at_ready.get(e.path) != stamp(e.status)]
        # A removal shows in its folder's ctime, but the folder of an owned path is not watched.
        gone = (self._owned & self._at_ready.keys()) - {entry.path for entry in entries}
        self._removed = {path: self._removed.get(path) or self._folder_changed(path) for path in gone}
        changes += self._removed.values()
        return max(time.time_ns() - max(changes), 0) / 1e9 if changes else None

    def _folder_changed(self, path: str) -> int:
        with suppress(Unreadable):
            if status := self._home.status(posixpath.dirname(path)):
                return status.st_ctime_ns
        return time.time_ns()


class _Reading:
    """What one answer says about files. It reads at most 256 MiB; a file past that has no digest."""

    def __init__(self, home: Home, digests: dict[str, tuple[tuple[int, ...], str]]) -> None:
        self.files: dict[str, dict[str, Any]] = {}
        self.parts: list[dict[str, Any]] = []
        self._home, self._digests = home, digests
        self._bytes_left = UNPACKED_BYTES

    def list(self, entry: Entry, *, send: bool) -> None:
        path, status = entry.path, entry.status
        seen, digest = self._digests.get(path, (None, ""))
        if seen == stamp(status) and not send:
            self.files[path] = {"exists": True, "size": status.st_size, "sha256": digest}
            return
        old_enough = time.time_ns() - status.st_ctime_ns > CLOCK_TICK_NS
        self.read(path, send=send)
        if entry.link is not None:
            self.files[path]["link"] = entry.link
        elif old_enough and "sha256" in self.files[path]:
            self._digests[path] = (stamp(status), self.files[path]["sha256"])

    def read(self, path: str, *, send: bool) -> None:
        about: dict[str, Any] = {"exists": None}
        self.files[path] = about
        try:
            about["exists"] = self._home.exists(path)
            if self._bytes_left <= 0:
                raise Unreadable("past the 256 MiB that one answer reads")
            data = self._home.read(path)
        except Unreadable as error:
            about |= {"error": str(error), "changing": isinstance(error, Changing)}
            return
        if data is None:
            return
        self._bytes_left -= len(data)
        about |= {"exists": True, "size": len(data), "sha256": hashlib.sha256(data).hexdigest()}
        if path in self._digests and self._digests[path][1] != about["sha256"]:
            del self._digests[path]  # Writes through a memory map can leave the ctime as it was.
        if send:
            mime_type = mimetypes.types_map.get(posixpath.splitext(path)[1], "application/octet-stream")
            self.parts.append(wire.file_part(path, data, mime_type))


def _in(path: str, scope: set[str]) -> bool:
    return "" in scope or within(path, scope)


def _paths(params: Mapping[str, Any] | None, key: str) -> set[str] | None:
    if params is not None and not isinstance(params, Mapping):
        raise Refused("invalid_params", f"{wire.GET} takes its params by name.")
    paths = (params or {}).get(key)
    if paths is None:
        return None
    if not isinstance(paths, list) or not all(
        isinstance(p, str) and (not p or is_home_path(p)) for p in paths
    ):
        raise Refused("invalid_params", f"{wire.GET}: {key} must be a list of paths under the home.")
    return set(paths)
