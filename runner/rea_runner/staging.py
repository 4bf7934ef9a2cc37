"""Writing results so that a destination is whole or untouched."""

import errno
import hashlib
import json
import os
import secrets
import shutil
import stat
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

from rea_runner.locking import held
from rea_verifier.errors import Refused

PREFIX = ".rea-staging-"
"""Starts the name of whatever is still being written."""
_INSIDE = "here"


def require_unused(destination: Path) -> None:
    """Refuse a destination that is neither new nor an empty folder."""
    if destination.is_dir():
        if any(child.name != PREFIX + _INSIDE for child in destination.iterdir()):
            raise _used(destination)
    elif os.path.lexists(destination):
        raise _used(destination)
    elif not next(parent for parent in destination.absolute().parents if parent.exists()).is_dir():
        raise Refused("bad_destination", f"A file is in the way of {destination}.", "Choose another path.")


@contextmanager
def staged_folder(destination: Path, *, private: bool = False) -> Iterator[Path]:
    """Yield a folder that becomes `destination` if the block succeeds, and is removed otherwise."""
    require_unused(destination)
    with workroom(destination) as room:
        stage = room / "staged"
        stage.mkdir(0o700 if private else 0o777)
        yield stage
        publish(stage, destination, private=private)


@contextmanager
def staged_file(destination: Path, *, replace: bool = True) -> Iterator[BinaryIO]:
    """Yield a file that becomes `destination` in one step. Without `replace`, one that exists is refused."""
    with ExitStack() as stack:
        if replace:
            destination = destination.resolve()
            destination.parent.mkdir(parents=True, exist_ok=True)
            stage = destination.with_name(PREFIX + secrets.token_hex(6))
            stack.callback(stage.unlink, missing_ok=True)
        else:
            _require_absent(destination)
            stage = stack.enter_context(workroom(destination)) / "staged"
        with stage.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if not replace:
            _require_absent(destination)
        stage.replace(destination)


def write_file(destination: Path, data: bytes, *, replace: bool = True) -> None:
    with staged_file(destination, replace=replace) as file:
        file.write(data)


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Fill a staged folder from {relative path: content}."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def json_bytes(value: object) -> bytes:
    """Return a value as the JSON that rea stores: indented UTF-8 with a final newline."""
    return (json.dumps(value, indent=2, ensure_ascii=False) + "\n").encode(errors="backslashreplace")


@contextmanager
def workroom(destination: Path) -> Iterator[Path]:
    """Hold the one private folder in which `destination` is prepared. A killed command's is cleared."""
    target = Path(os.path.realpath(destination))
    if _is_fixed(target):
        room = target / (PREFIX + _INSIDE)
    else:
        room = target.with_name(PREFIX + hashlib.sha256(os.fsencode(target.name)).hexdigest()[:12])
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        room.mkdir(0o700, exist_ok=True)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise
        message = f"{destination} cannot be written: {error.strerror}."
        raise Refused("bad_destination", message, "Choose another path.") from None
    with held(room, destination):
        try:
            shutil.rmtree(room / "work", ignore_errors=True)
            (room / "work").mkdir()
            yield room / "work"
        finally:
            shutil.rmtree(room, ignore_errors=True)


def publish(stage: Path, destination: Path, *, private: bool = False) -> None:
    """Make a folder in the destination's workroom the destination. An empty one there keeps its mode."""
    target = destination.resolve()
    require_unused(destination)
    if _is_fixed(target):
        _fill(target, stage, private)
        return
    if target.is_dir() and not private:
        stage.chmod(stat.S_IMODE(target.stat().st_mode))
    try:
        stage.rename(target)
    except OSError as error:
        if error.errno in (errno.ENOTEMPTY, errno.EEXIST, errno.ENOTDIR):
            raise _used(destination) from None
        if error.errno != errno.EBUSY:  # A bind mount, which looks like any other folder.
            raise
        _fill(target, stage, private)


def _fill(target: Path, stage: Path, private: bool) -> None:
    if private:
        target.chmod(0o700)
    for child in list(stage.iterdir()):
        shutil.move(child, target)


def _is_fixed(target: Path) -> bool:
    """Tell whether a folder cannot be renamed over, or would then strand the user's shell."""
    return target.is_dir() and (
        target == Path.cwd() or target.is_mount() or not os.access(target.parent, os.W_OK)
    )


def _require_absent(destination: Path) -> None:
    if os.path.lexists(destination):
        raise Refused(
            "destination_used",
            f"{destination} already exists.",
            "Choose a new path, or remove that one first.",
        )


def _used(destination: Path) -> Refused:
    return Refused(
        "destination_used",
        f"{destination} already exists and is not empty.",
        "Choose a new path, or remove that one first.",
    )
