"""Keeping two commands from writing to one folder."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rea_verifier.errors import Refused


@contextmanager
def held(folder: Path) -> Iterator[None]:
    """Be the folder's only writer. The kernel lets go if this process is killed."""
    handle = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Refused("in_use", f"Another rea is writing to {folder}.", "Wait for it to end.") from None
        yield
    finally:
        os.close(handle)
