"""Writing a capture, one checkpoint at a time."""

import hashlib
import secrets
from collections.abc import Mapping
from pathlib import Path
from threading import Lock
from typing import Any

from rea.captures.stored import FORMAT, INDEX, StoredCapture, StoredCheckpoint, Version
from rea_runner.staging import json_bytes, write_file


class CaptureWriter:
    """Fills a folder that exists. It is a capture once `finish` has run, which may be called again later."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._content = folder / "content"
        self._content.mkdir(0o700)
        self._secret = secrets.token_hex(32)
        self._checkpoints: list[StoredCheckpoint] = []
        self._files: Mapping[str, Version] = {}
        self._lock = Lock()
        self.digests: set[str] = set()

    def store(self, data: bytes, *, executable: bool = False) -> Version:
        digest = hashlib.sha256(data).hexdigest()
        with self._lock:
            if digest not in self.digests:
                (self._content / digest).write_bytes(data)
                self.digests.add(digest)
        return Version(sha256=digest, size=len(data), executable=executable)

    def read(self, digest: str) -> bytes:
        return (self._content / digest).read_bytes()

    def add(self, name: str, files: Mapping[str, Version], **details: Any) -> None:
        """Add a checkpoint. `files` is the whole home; `details` are fields of `StoredCheckpoint`."""
        delta: dict[str, Version | None] = dict.fromkeys(self._files.keys() - files.keys())
        delta |= {path: version for path, version in files.items() if self._files.get(path) != version}
        self._checkpoints.append(StoredCheckpoint(name=name, files=dict(sorted(delta.items())), **details))
        self._files = files

    def clear(self) -> None:
        """Forget the checkpoints and keep their content, so that they can be listed anew."""
        self._checkpoints, self._files = [], {}

    def stored(self, **details: Any) -> StoredCapture:
        """Return the index so far. `details` are its other fields."""
        return StoredCapture(format=FORMAT, secret=self._secret, checkpoints=self._checkpoints, **details)

    def finish(self, **details: Any) -> None:
        write_file(self.folder / INDEX, json_bytes(self.stored(**details).to_json()))
