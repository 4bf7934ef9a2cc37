"""Captures from home folders that the user already has."""

import os
import stat
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rea.captures.capture import Capture
from rea.captures.stored import Kind, Origin
from rea.captures.writer import CaptureWriter
from rea_runner.aliases import PathLike
from rea_runner.app import App
from rea_runner.homes import Home
from rea_runner.staging import PREFIX, staged_folder, write_files
from rea_verifier.errors import Refused

MAX_FILES = 200_000
MAX_BYTES = 2 * 2**30


class Listing(NamedTuple):
    """A folder's content by path. Links are not followed; sockets, FIFOs and devices are left out."""

    files: dict[str, os.stat_result]
    links: dict[str, str]
    empty_folders: list[str]


def list_home(home: Path) -> Listing:
    """Refuses a folder that is missing, unreadable or past the limits, before any file is read."""
    listing = Listing({}, {}, [])
    pending, size = [""], 0
    while pending:
        folder = pending.pop()
        try:
            found = [entry for entry in os.scandir(home / folder) if not entry.name.startswith(PREFIX)]
        except OSError as error:
            message = f"The home folder {home / folder} cannot be read: {error.strerror}."
            raise Refused("missing_home", message, "Check the path.") from None
        if folder and not found:
            listing.empty_folders.append(folder.removesuffix("/"))
        for entry in sorted(found, key=lambda entry: entry.name):
            path, status = _name(folder + entry.name, home), entry.stat(follow_symlinks=False)
            if stat.S_ISDIR(status.st_mode):
                pending.append(path + "/")
            elif stat.S_ISLNK(status.st_mode):
                listing.links[path] = _name(os.readlink(entry.path), home / folder)
            elif stat.S_ISREG(status.st_mode):
                listing.files[path] = status
                size += status.st_size
        if len(listing.files) > MAX_FILES or size > MAX_BYTES:
            message = f"The home folder {home} holds more than {MAX_FILES:,} files or 2 GiB."
            raise Refused("home_too_large", message, "Keep only what the task needs in it.")
    return listing


def read_home(home: Path, listing: Listing) -> Home:
    files = {path: _read(home / path) for path in listing.files}
    executable = {path for path, status in listing.files.items() if status.st_mode & stat.S_IXUSR}
    return Home(files, executable, listing.links, listing.empty_folders)


def write_home(folder: Path, home: Home) -> None:
    """Links come last, so that nothing is written through one."""
    for path in ["", *home.empty_folders]:
        (folder / path).mkdir(parents=True, exist_ok=True)
    write_files(folder, home.files)
    for path in home.executable:
        (folder / path).chmod((folder / path).stat().st_mode | 0o100)
    for path, target in home.links.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).symlink_to(target)


def import_capture(
    destination: PathLike,
    *,
    seed: PathLike,
    ends: Sequence[PathLike],
    resave: PathLike | None = None,
    near_misses: Sequence[PathLike] = (),
    app: App | None = None,
    origin: Origin | None = None,
    state_paths: Sequence[str] = (),
) -> Capture:
    """Make a capture from home folders. The first of `ends` is the demonstration; all are right answers."""
    if not ends:
        raise Refused("usage", "A capture needs an end state.", "Give at least one.")
    homes: list[tuple[str, Kind, PathLike]] = [("seed", "step", seed)]
    homes += [("resave", "resave", resave)] if resave is not None else []
    homes += [("end", "step", ends[0])]
    homes += [(f"alternative-{n}", "alternative", home) for n, home in enumerate(ends[1:], 1)]
    homes += [(f"near-miss-{n}", "near_miss", home) for n, home in enumerate(near_misses, 1)]
    listings = [list_home(Path(home)) for _, _, home in homes]
    with staged_folder(Path(destination), private=True) as folder:
        writer = CaptureWriter(folder)
        for (name, kind, home), listing in zip(homes, listings, strict=True):
            files = {
                path: writer.store(_read(Path(home, path)), executable=bool(status.st_mode & stat.S_IXUSR))
                for path, status in listing.files.items()
            }
            writer.add(name, files, kind=kind, links=listing.links, empty_folders=listing.empty_folders)
        writer.finish(source="import", app=app, origin=origin or Origin(), state_paths=list(state_paths))
    return Capture(destination)


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        message = f"{path} cannot be read: {error.strerror}."
        raise Refused("unreadable_file", message, "Check its permissions.") from None


def _name(path: str, home: Path) -> str:
    try:
        path.encode()
    except UnicodeEncodeError:
        message = f"The name of {os.fsencode(home / path)!r} is not UTF-8."
        raise Refused("bad_file_name", message, "Rename the file.") from None
    return path
