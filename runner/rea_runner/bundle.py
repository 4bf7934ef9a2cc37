"""A bundle on disk: where its parts are, and reading them against its manifest."""

import hashlib
import json
import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import Field

from rea_runner.actions import ActionJson
from rea_runner.app import Name, Settings
from rea_runner.homes import Home
from rea_runner.models import M, Model, validate
from rea_verifier.errors import Refused

FORMAT = 1
MANIFEST = "manifest.json"
SMOKE = "smoke"
TASK = "source/task.json"
SOLUTION = "source/solution.json"
END = "source/end.tar"
EXHIBITS = "source/exhibits.tar"
AUDIT = "source/audit.json"
TOKEN = "source/token"
WITNESS = "witness/witness.json"


def sandbox_lifetime(agent_timeout_s: int) -> dict[str, int]:
    """Return the setting that keeps a remote sandbox up for an attempt. agent-env ends one after 2 hours."""
    lifetime_s = agent_timeout_s + 3600
    return {"ttl_seconds": lifetime_s} if lifetime_s > 7200 else {}


class Listed(Model):
    size: int
    sha256: str

    @classmethod
    def of(cls, data: bytes) -> Listed:
        return cls(size=len(data), sha256=hashlib.sha256(data).hexdigest())


class Manifest(Model):
    format: int
    task: Name
    environment: Name
    task_digest: str
    """Of the task, the app and the seed: all that decides an attempt."""
    image: str
    packages: dict[str, str]
    """The version of each Debian package in the image."""
    files: dict[str, Listed]


class Solution(Model):
    """Actions from the seed. The lists may be empty for a capture that was imported."""

    reference: list[ActionJson] = Field(default_factory=list)
    near_misses: list[list[ActionJson]] = Field(default_factory=list)
    alternatives: list[list[ActionJson]] = Field(default_factory=list)
    state_paths: list[str] = Field(default_factory=list)
    documents: list[str] = Field(default_factory=list)
    """Which of the files at either end are documents."""


class Bundle:
    """Opening one reads only its manifest. Each part is checked against the manifest when it is read."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        if not (self.path / MANIFEST).is_file():
            message = f"{self.path} is not a bundle: it has no {MANIFEST}."
            raise Refused("not_a_bundle", message, "Make one with `rea build`.")
        self.manifest = read_stored(Manifest, self.path / MANIFEST, "manifest", FORMAT)
        self._root = os.path.join(os.path.realpath(self.path), "")
        self.name = self.manifest.task
        self.verifier_path = f"artifacts/{self.name}-check/verify.py"
        self.environment_path = f"envs/{self.manifest.environment}"

    def read(self, name: str) -> bytes:
        """Return a file's bytes. Refuses one that is missing, changed, or not inside the bundle."""
        path = self.path / name
        if not os.path.realpath(path).startswith(self._root):
            raise self._damaged(name, "leads out of the bundle")
        if name not in self.manifest.files or not path.is_file():
            raise self._damaged(name, "is missing")
        listed = self.manifest.files[name]
        if path.stat().st_size != listed.size or Listed.of(data := path.read_bytes()) != listed:
            raise self._damaged(name, "differs from the manifest")
        return data

    def verify(self) -> None:
        for name in self.manifest.files:
            self.read(name)

    @cached_property
    def task(self) -> dict[str, Any]:
        if self.name == SMOKE:
            raise Refused("no_task", f"The bundle {self.path} holds no task.", "Export it with --task.")
        task: dict[str, Any] = json.loads(self.read(TASK))
        return task

    @cached_property
    def settings(self) -> Settings:
        return validate(Settings, json.loads(self.read(f"{self.environment_path}/computer.json")), "bundle")

    @cached_property
    def solution(self) -> Solution:
        return validate(Solution, json.loads(self.read(SOLUTION)), "bundle")

    @cached_property
    def exhibits(self) -> Mapping[str, bytes]:
        """A screen judge's two examples, or a sound copy of each file that a reader reads."""
        return Home.from_tar(self.read(EXHIBITS)).files if EXHIBITS in self.manifest.files else {}

    @property
    def seed(self) -> bytes:
        """The home's files as a tar archive."""
        return self.read(f"{self.environment_path}/seed.tar")

    @property
    def token(self) -> str:
        return self.read(TOKEN).decode()

    def _damaged(self, name: str, fault: str) -> Refused:
        return Refused("damaged_bundle", f"In the bundle {self.path}, {name} {fault}.", "Export it again.")


def read_stored(model: type[M], path: Path, what: str, newest: int) -> M:
    """Read the index of a capture, bundle or run. rea wrote it, so it may be of any size."""
    try:
        found = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        message = f"The {what} {path} is not valid JSON: {error}."
        raise Refused(f"invalid_{what}", message, "Copy it again, or make it again.") from None
    require_known_format(found, newest, f"The {what} {path}")
    return validate(model, found, what, path)


def require_known_format(stored: object, newest: int, subject: str) -> None:
    """Refuse something that a later rea stored."""
    version = stored.get("format") if isinstance(stored, Mapping) else None
    if isinstance(version, int) and version > newest:
        message = f"{subject} has format version {version}; this rea reads up to {newest}."
        raise Refused("newer_format", message, "Upgrade rea.")
