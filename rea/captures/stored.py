"""The shape of `capture.json`."""

from typing import Annotated, Literal

from pydantic import Field

from rea.paths import HomePath
from rea_runner.actions import ActionJson
from rea_runner.app import HOME, HOST, USER, App
from rea_runner.models import Model

FORMAT = 1
INDEX = "capture.json"

Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
Kind = Literal["step", "resave", "replay", "alternative", "near_miss"]
"""A `step` is on the demonstration's own timeline. A `resave` holds the seed's content, saved again.
The others start from the seed: `replay` repeats the solution on another date, and `alternative` is any other
right answer."""


class Version(Model):
    """One file's content at one time."""

    sha256: Digest
    size: int
    executable: bool = False


class Origin(Model):
    """Where the files were made."""

    home: str = HOME
    user: str = USER
    host: str = HOST


class StoredCheckpoint(Model):
    name: str
    kind: Kind = "step"
    files: dict[HomePath, Version | None] = Field(default_factory=dict)
    """What differs from the checkpoint listed before this one. Null is a file that is gone."""
    links: dict[HomePath, str] = Field(default_factory=dict)
    empty_folders: list[HomePath] = Field(default_factory=list)
    screenshot: Digest | None = None
    titles: list[str] = Field(default_factory=list)
    actions: list[ActionJson] = Field(default_factory=list)
    """What was done since the checkpoint before it on the timeline, or since the seed."""
    date: str | None = None
    """The day that the app took it to be, as YYYY-MM-DD."""


class Ownership(Model):
    documents: list[HomePath]
    owned_paths: list[HomePath]


class StoredCapture(Model):
    format: int
    source: Literal["replay", "import"]
    secret: Digest
    app: App | None = None
    origin: Origin = Origin()
    state_paths: list[HomePath] = Field(default_factory=list)
    ownership: Ownership | None = None
    """Only in a restored capture, which lacks the titles and checkpoints that first showed it."""
    save_delay_s: float = 0
    """The longest time seen between an input and a document's save."""
    checkpoints: list[StoredCheckpoint] = Field(min_length=1)
