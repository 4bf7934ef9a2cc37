"""Writing results so that a destination is whole or untouched."""

import errno
import hashlib
import json
import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from rea_runner.locking import held
from rea_verifier.errors import Refused


def require_unused(destination: Path) -> None:
    """Refuse a destination that is neither new nor an empty folder."""
    if destination.is_dir():
        if next(destination.iterdir(), None) is not None:
            raise _used(destination)
    elif os.path.lexists(destination):
        raise _used(destination)
    elif not next(parent for parent in destination.absolute().parents if parent.exists()).is_dir():
        raise Refused("bad_destination", f"A file is in the way of {destination}.", "Choose another path.")


@contextmanager
def staged_folder(destination: Path, *, private: bool = False) -> Iterator[Path]:
    """Yield a folder that becomes `destination` if the block succeeds, and is removed otherwise."""
    require_unused(destination)
    target = destination.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    with _workroom(target, destination) as room:
        stage = room / "staged"
        stage.mkdir(0o700 if private else 0o777)
        yield stage
        _publish(stage, target, destination)


@contextmanager
def staged_file(destination: Path, *, replace: bool = True) -> Iterator[BinaryIO]:
    """Yield a file that becomes `destination` in one step. Without `replace`, one that exists is refused."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    stage = destination.with_name(f".rea-staging-{secrets.token_hex(6)}")
    try:
        with stage.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        (os.replace if replace else os.link)(stage, destination)
    except FileExistsError:
        raise _used(destination) from None
    finally:
        stage.unlink(missing_ok=True)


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
def _workroom(target: Path, named: Path) -> Iterator[Path]:
    """Hold the one private folder in which `target` is prepared, cleared of what a killed command left."""
    name = f".rea-staging-{hashlib.sha256(os.fsencode(target.name)).hexdigest()[:12]}"
    room = target.with_name(name)
    room.mkdir(0o700, exist_ok=True)
    with held(room, named):
        try:
            shutil.rmtree(room / "staged", ignore_errors=True)
            yield room
        finally:
            shutil.rmtree(room, ignore_errors=True)


def _publish(stage: Path, target: Path, named: Path) -> None:
    try:
        if target == Path.cwd() or target.is_mount():
            # Renaming over it would strand the user's shell in a deleted folder.
            require_unused(named)
            target.chmod(stage.stat().st_mode)
            for child in stage.iterdir():
                shutil.move(child, target)
        else:
            stage.rename(target)
    except OSError as error:
        if error.errno in (errno.ENOTEMPTY, errno.EEXIST, errno.ENOTDIR):
            raise _used(named) from None
        raise


def _used(destination: Path) -> Refused:
    return Refused(
        "destination_used",
        f"{destination} already exists and is not empty.",
        "Choose a new path, or remove that one first.",
    )
