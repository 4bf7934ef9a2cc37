"""Reading a capture."""

import hashlib
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rea.captures.origin import Localizer
from rea.captures.roles import Role, Roles
from rea.captures.stored import FORMAT, INDEX, Kind, StoredCapture, StoredCheckpoint, Version
from rea.paths import within
from rea_runner.actions import ActionJson
from rea_runner.app import App
from rea_runner.bundle import read_stored
from rea_verifier.errors import Refused

_KEPT_BYTES = 32 * 2**20
"""An audit grades one home dozens of times."""


@dataclass(frozen=True, eq=False)
class Checkpoint:
    name: str
    kind: Kind
    files: Mapping[str, Version]
    """Every regular file under the home."""
    stored: StoredCheckpoint
    """Its screenshot, window titles, links, actions and date."""


class Capture:
    """A capture folder. Refuses one that is damaged, and content that does not match its digest."""

    def __init__(self, path: str | os.PathLike[str], *, app: App | None = None) -> None:
        """`app` gives the details that an import left out."""
        self.path = Path(path)
        if not (self.path / INDEX).is_file():
            message = f"{self.path} is not a capture: it has no {INDEX}."
            hint = "Make one with `rea capture` or `rea import-capture`, or from a bundle with `rea restore`."
            raise Refused("not_a_capture", message, hint)
        self.stored = read_stored(StoredCapture, self.path / INDEX, "capture", FORMAT)
        if app is not None:
            self.stored = self.stored.model_copy(update={"app": app})
        self.app = self.stored.app
        self.localizer = Localizer(self.stored.origin)
        self.checkpoints = list(_unfold(self.stored.checkpoints))

    def of_kind(self, *kinds: Kind) -> list[Checkpoint]:
        return [checkpoint for checkpoint in self.checkpoints if checkpoint.kind in kinds]

    def checkpoint(self, name: str) -> Checkpoint:
        for checkpoint in self.checkpoints:
            if checkpoint.name == name:
                return checkpoint
        names = ", ".join(checkpoint.name for checkpoint in self.checkpoints)
        raise Refused("unknown_checkpoint", f"The capture has no checkpoint {name!r}.", f"It has: {names}.")

    def ends(self, seed: str | None = None, end: str | None = None) -> tuple[Checkpoint, Checkpoint]:
        """Return the named checkpoints; by default `seed` and `end`, or else the first and the last."""
        steps = self.of_kind("step") or self.checkpoints
        named = {checkpoint.name: checkpoint for checkpoint in steps}
        first = named.get("seed", steps[0]) if seed is None else self.checkpoint(seed)
        last = named.get("end", steps[-1]) if end is None else self.checkpoint(end)
        if self.checkpoints.index(last) < self.checkpoints.index(first):
            message = f"The end checkpoint {last.name!r} comes before the seed {first.name!r}."
            raise Refused("checkpoint_order", message, "Swap them.")
        return first, last

    def actions(self, seed: Checkpoint, end: Checkpoint) -> list[ActionJson]:
        """Return what was done to get from one checkpoint to a later one."""
        if end.kind not in ("step", "resave"):
            return end.stored.actions
        between = self.checkpoints[self.checkpoints.index(seed) + 1 : self.checkpoints.index(end) + 1]
        return [action for one in between if one.kind in ("step", "resave") for action in one.stored.actions]

    @cached_property
    def roles(self) -> Roles:
        return Roles(self.stored)

    def role(self, path: str) -> Role:
        return self.roles.of(path)

    @property
    def owned_paths(self) -> list[str]:
        return sorted(self.roles.owned)

    def owns(self, path: str) -> bool:
        return within(path, self.roles.owned)

    def changed(self, before: Checkpoint, after: Checkpoint) -> list[str]:
        """Return the paths whose bytes differ, or that only one of the two holds."""
        old, new = ({path: v.sha256 for path, v in one.files.items()} for one in (before, after))
        return sorted({path for path, _ in old.items() ^ new.items()})

    def files(self, checkpoint: Checkpoint) -> Mapping[str, bytes]:
        """Return the home at a checkpoint as a computer would hold it, with no trace of another machine.

        A file is read when it is first looked up.
        """
        return _Home(self, checkpoint)

    def read(self, digest: str, of: str = "") -> bytes:
        """Return stored content. `of` says whose it is in a refusal."""
        place = f"content/{digest}" + (f" ({of})" if of else "")
        hint = "Put the capture's content folder back, or capture again."
        try:
            with open(f"{self.path}/content/{digest}", "rb", buffering=0) as file:
                data = file.readall()
        except FileNotFoundError:
            raise Refused(
                "unavailable_source_bytes", f"The capture {self.path} lacks {place}.", hint
            ) from None
        if hashlib.sha256(data).hexdigest() != digest:
            raise Refused(
                "damaged_capture", f"In the capture {self.path}, {place} has the wrong digest.", hint
            )
        return data


class _Home(Mapping[str, bytes]):
    def __init__(self, capture: Capture, checkpoint: Checkpoint) -> None:
        self._capture = capture
        self._checkpoint = checkpoint
        self._kept: dict[str, bytes] = {}
        self._room = _KEPT_BYTES

    def __getitem__(self, path: str) -> bytes:
        if path in self._kept:
            return self._kept[path]
        data = self._capture.read(self._checkpoint.files[path].sha256, f"{path} at {self._checkpoint.name}")
        data = self._capture.localizer.file(path, data)
        if len(data) <= self._room:
            self._kept[path] = data
            self._room -= len(data)
        return data

    def __contains__(self, path: object) -> bool:
        return path in self._checkpoint.files

    def __iter__(self) -> Iterator[str]:
        return iter(self._checkpoint.files)

    def __len__(self) -> int:
        return len(self._checkpoint.files)


def _unfold(stored: list[StoredCheckpoint]) -> Iterator[Checkpoint]:
    files: dict[str, Version] = {}
    for checkpoint in stored:
        files = files.copy()
        for path, version in checkpoint.files.items():
            if version is None:
                files.pop(path, None)
            else:
                files[path] = version
        yield Checkpoint(checkpoint.name, checkpoint.kind, files, checkpoint)
