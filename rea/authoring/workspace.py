"""The one folder in which an agent may read and write."""

import os
from pathlib import Path

from rea_verifier.errors import Refused


class Workspace:
    """Every path that comes from an agent passes through here, and comes out with its links resolved."""

    def __init__(self, root: str | os.PathLike[str]) -> None:
        self.root = Path(os.path.realpath(root))
        if not self.root.is_dir():
            raise Refused("missing_workspace", f"The workspace {root} is not a folder.", "Create it first.")

    def path(self, given: str | Path) -> Path:
        """Return where a path leads, from the workspace. Refuses one that ends outside it."""
        try:
            resolved = Path(os.path.realpath(self.root / given))
        except ValueError as error:
            raise Refused("bad_path", f"{given!r} is not a path: {error}.", "Correct it.") from None
        if not resolved.is_relative_to(self.root):
            raise Refused(
                "path_policy_violation",
                f"{given} leads outside the workspace {self.root}.",
                "Only the user can widen the workspace. Nothing was changed, and pending edits are kept.",
            )
        return resolved

    def destination(self, given: str) -> Path:
        """As `path`, for something to be written. That is staged beside it, so the root will not do."""
        resolved = self.path(given)
        if resolved == self.root:
            raise Refused("bad_destination", f"{given!r} is the workspace itself.", "Name a new path in it.")
        return resolved

    def tree(self, given: str) -> Path:
        """As `path`, for a capture or bundle, whose files are opened by name: no link in it may lead out."""
        resolved = self.path(given)
        pending, seen = [resolved], {resolved}
        while pending:
            folder = pending.pop()
            for entry in os.scandir(folder) if folder.is_dir() else ():
                if entry.is_symlink() or entry.is_dir():
                    inner = self.path(self.name(Path(entry.path)))
                    if inner not in seen:
                        seen.add(inner)
                        pending.append(inner)
        return resolved

    def name(self, path: Path) -> str:
        """Return a path in the workspace as an agent writes it."""
        return path.relative_to(self.root).as_posix()
