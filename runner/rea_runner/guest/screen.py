"""The X server's pixels, read straight from its memory and tracked in bands of rows."""

import ctypes
import itertools
import struct
import threading
from typing import NamedTuple

from rea_runner.guest import processes
from rea_runner.guest.seal import libc
from rea_runner.guest.wire import BAND_ROWS

_READ_ONLY = 0o10000
_XWD_COLOUR_BYTES = 12
_versions = itertools.count(1)
"""Shared by all screens, so that every band of a restarted X server is newer than any before it."""


class Picture(NamedTuple):
    width: int
    height: int
    bands: tuple[bytes, ...]
    """BGRX pixels. A band that has not changed is the same object as in the picture before."""
    versions: tuple[int, ...]
    """When each band last changed."""

    @property
    def version(self) -> int:
        return max(self.versions)


class Screen:
    def __init__(self, server_pid: int, width: int, height: int) -> None:
        self._address = _attach(server_pid)
        header = struct.unpack(">20I", ctypes.string_at(self._address, 80))
        start = self._address + header[0] + header[19] * _XWD_COLOUR_BYTES
        pixels = memoryview((ctypes.c_char * (width * height * 4)).from_address(start))
        step = width * 4 * BAND_ROWS
        self._views = [pixels[offset : offset + step] for offset in range(0, len(pixels), step)]
        count = len(self._views)
        self._picture = Picture(width, height, (b"",) * count, (0,) * count)
        self._lock = threading.Lock()

    def picture(self) -> Picture:
        with self._lock:
            old = self._picture
            # `startswith` is a memcmp; `==` on a memoryview goes byte by byte.
            changed = [
                index for index, view in enumerate(self._views) if not old.bands[index].startswith(view)
            ]
            if changed:
                bands, versions, version = list(old.bands), list(old.versions), next(_versions)
                for index in changed:
                    band = self._views[index].tobytes()
                    # Runs of empty bands are common, and can share their memory.
                    bands[index] = bands[index - 1] if band == bands[index - 1] else band
                    versions[index] = version
                self._picture = old._replace(bands=tuple(bands), versions=tuple(versions))
            return self._picture

    def close(self) -> None:
        with self._lock:
            self._views = []
            libc.shmdt(ctypes.c_void_p(self._address))


def _attach(server_pid: int) -> int:
    rows = (line.split() for line in processes.read_small("/proc/sysvipc/shm", 1 << 20).splitlines()[1:])
    segment = next(int(row[1]) for row in rows if int(row[4]) == server_pid)
    libc.shmat.restype = ctypes.c_ssize_t
    address = libc.shmat(segment, None, _READ_ONLY)
    if address == -1:
        raise OSError(ctypes.get_errno(), "could not attach the X server's frame buffer")
    return int(address)
