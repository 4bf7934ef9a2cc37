"""What a file's path says about its part in a demonstration."""

import posixpath
import re
from collections.abc import Container

from rea.captures.roles import COMMON_FOLDERS
from rea.derive import vocabulary
from rea.derive.clauses import tokens
from rea.draft import signs
from rea_verifier.content.rules import spelled

_KEPT_BESIDE = re.compile(r"#.*#|.*[.-](?:log|journal|wal|shm|swp|bak[0-9]*|~[0-9]+~?)", re.DOTALL)


def family(path: str) -> tuple[str, str]:
    """Return a file's folder and ending."""
    return posixpath.dirname(path), posixpath.splitext(path)[1]


def kinds_of(path: str) -> set[tuple[str, str]]:
    """Return what a file shares with those of its kind: in its folder, or in the folders next to that."""
    folder, ending = family(path)
    above = posixpath.dirname(folder)
    return {(folder, ending)} | (
        set() if above in COMMON_FOLDERS else {(f"{above}/*", ending or posixpath.basename(path))}
    )


def looks_like_by_product(path: str, others: Container[str]) -> bool:
    """Tell whether a file is named or placed like a backup, a log or a cache."""
    _, *inner = steps = path.lower().split("/")
    folders = vocabulary.SCRATCH_FILES if path.startswith(".") else vocabulary.BACKUP_FOLDERS
    is_numbered_copy = path[-1].isdigit() and path.rstrip("0123456789").removesuffix(".") in others
    if is_numbered_copy or signs.is_backup(path) or _KEPT_BESIDE.fullmatch(steps[-1]):
        return True
    is_kept_by_app = path.startswith(".") and path in others  # Its own files may well be hidden ones.
    is_hidden = any(step.startswith(".") for step in inner[: -1 if is_kept_by_app else None])
    # Below an app's own folder, one word is enough, as in `Session Storage`.
    names = [*inner[:-1], *(tokens(" ".join(inner[2:-1])) if path.startswith(".") else ())]
    return is_hidden or not (folders - {"state"}).isdisjoint(names)


def is_disposable(path: str) -> bool:
    """Tell whether a file lies in a folder that never holds the user's only copy of anything."""
    return not vocabulary.DISPOSABLE_FOLDERS.isdisjoint(tokens(posixpath.dirname(path)))


def is_scratch(path: str) -> bool:
    """Tell whether a file of an app's own is named for holding what it last showed."""
    name = posixpath.basename(path)
    return name.lower().endswith("staterc") or not vocabulary.SCRATCH_FILES.isdisjoint(spelled(name).split())


def is_settings_file(path: str, format_: str) -> bool:
    name = posixpath.basename(path).lower()
    is_named = name.endswith("rc") or not vocabulary.SETTINGS_FILES.isdisjoint(tokens(name))
    return path.startswith(".") and (is_named or format_ == "keyfile")
