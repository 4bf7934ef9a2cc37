"""Keeping two commands from writing to one folder."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from rea_verifier.errors import Refused


@contextmanager
def held(folder: Path, shown_as: Path | None = None) -> Iterator[None]:
    """Be the folder's only writer. The kernel lets go if this process is killed."""
    busy = Refused("in_use", f"Another rea is writing to {shown_as or folder}.", "Wait for it to end.")
    with ExitStack() as stack:
        try:
            handle = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, handle)
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            # The last writer may have removed the folder between our opening and our locking it.
            if not os.path.samestat(os.fstat(handle), folder.stat()):
                raise busy
        except BlockingIOError, FileNotFoundError:
            raise busy from None
        yield
