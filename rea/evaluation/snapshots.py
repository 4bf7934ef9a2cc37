"""Everything in a folder at one time."""

import base64
import os
from pathlib import Path
from typing import Any

from rea.evaluation.values import parsed

Snapshot = dict[str, bytes | str]
"""By path: a file's bytes, or words for anything else that is there."""


def snapshot(root: Path) -> Snapshot:
    found: Snapshot = {}
    for path in sorted(root.rglob("*")):
        name = path.relative_to(root).as_posix()
        if path.is_symlink():
            found[name] = f"a link to {os.readlink(path)}"
        elif path.is_file():
            found[name] = path.read_bytes()
        elif not path.is_dir() or not any(path.iterdir()):
            found[name] = "no file"
    return found


def under(files: Snapshot, folder: str) -> Snapshot:
    prefix = f"{folder}/"
    return {path.removeprefix(prefix): content for path, content in files.items() if path.startswith(prefix)}


def differences(expected: Snapshot, actual: Snapshot) -> list[str]:
    return [
        f"{path} {'is missing' if path not in actual else 'differs' if path in expected else 'is extra'}"
        for path in sorted(expected.keys() | actual.keys())
        if expected.get(path) != actual.get(path)
    ]


def as_evidence(files: Snapshot) -> dict[str, Any]:
    """Return every file as base64, and each JSON file as its value too."""
    return {
        "documents": {path: parsed(content) for path, content in files.items() if path.endswith(".json")},
        "files": {
            path: {"base64": base64.b64encode(content).decode()} if isinstance(content, bytes) else content
            for path, content in files.items()
        },
    }
