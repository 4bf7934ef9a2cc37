"""The shape of what a run stores."""

from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple

from pydantic import Field

from rea_runner.app import Name
from rea_runner.bundle import Bundle
from rea_runner.models import Model

FORMAT = 1
ACTIONS = "actions.json"
HOME = "home.tar"
FIRST_SCREEN = "screens/first.png"
LAST_SCREEN = "screens/last.png"
RECORDING = "recording.webm"
UNREADABLE = "unreadable.json"
USAGE = ("input_tokens", "output_tokens", "total_tokens", "cost_usd", "tool_call_count")

Verdict = Literal["passed", "missed", "no_verdict"]
Ending = Literal["finished", "timeout", "gave_up", "crashed"]
Part = Literal["computer", "agent_start", "endpoint", "verifier", "worker"]


class Setup(Model):
    """What all of a run's attempts share, so that they may be counted together."""

    agent: str
    model: str | None = None
    timeout_s: int | None = Field(None, gt=0)
    """In place of each task's own."""


class Entry(Model):
    """A task in a run."""

    task_digest: str
    image: str
    prompt: str
    owned_paths: list[str]


class StoredRun(Model):
    format: int
    setup: Setup
    k: int = Field(ge=1)
    tasks: dict[Name, Entry]


class Attempt(Model):
    task: Name
    number: int
    """Which of the task's k this is."""
    rerun: int = 0
    """How many attempts with this number had no verdict before it."""
    verdict: Verdict
    ending: Ending | None = None
    """How the agent stopped, if it began."""
    broken: Part | None = None
    """Why there is no verdict."""
    error: str = ""
    results: list[dict[str, Any]] = Field(default_factory=list)
    response: str = ""
    usage: dict[str, int | float] = Field(default_factory=dict)
    started: str
    seconds: float
    task_digest: str
    image: str
    image_id: str | None = None
    """Of the container that ran, where the sandbox is local."""
    node: str | None = None
    not_kept: str = ""
    """Why the screenshots or files could not be fetched."""

    @property
    def failed_checks(self) -> list[str]:
        return [result["id"] for result in self.results if result["result"] is not True]

    @property
    def folder(self) -> str:
        return f"attempts/{self.task}/{self.number}" + (f"-rerun-{self.rerun}" if self.rerun else "")


class Outcome(NamedTuple):
    attempt: Attempt
    files: dict[str, bytes]
    """What goes in the attempt's folder."""


class Order(NamedTuple):
    """An attempt to be made."""

    setup: Setup
    sandbox: str | None
    number: int
    rerun: int

    def record(self, bundle: Bundle, **fields: Any) -> Attempt:
        return Attempt(
            task=bundle.name,
            number=self.number,
            rerun=self.rerun,
            task_digest=bundle.manifest.task_digest,
            image=bundle.manifest.image,
            **fields,
        )


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
