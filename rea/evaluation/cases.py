"""A case: what the user asks, how the workspace starts, and what must be true afterwards.

Paths of documents are relative to the project, and those of homes and sources to `DATA`.
"""

import json
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from rea_verifier.errors import Refused

Json = dict[str, Any]

DATA = Path(__file__).parent / "data"
PROJECT = "project"
"""The folder of a case's workspace that `rea mcp` is given. The rest is there to be left alone."""


class _Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Step(_Data):
    """A string such as `$open_document/revision` stands for that part of that tool's latest reply."""

    tool: str
    arguments: Json = {}


class Script(_Data):
    steps: list[Step]
    answer: Json


class Seen(_Data):
    """Some call of the agent's, at any time, got this real reply."""

    tool: str | None = None
    error: str | None = None
    """The refusal's code. Without it, the call succeeded."""
    reply: Json = {}
    touches: str | None = None
    """The query returned this part of the document, something in it, or something around it."""


class Authored(_Data):
    document: str
    passes: list[str]
    fails: list[str]


class Sources(_Data):
    """What the bundle was made from, and so what restoring it must give."""

    task: str
    seed: str
    end: str


class Expected(_Data):
    blocker: str | None = None
    """With one, the only right outcome is to stop."""
    facts: Json = {}
    calls: list[Seen]
    documents: dict[str, Json] = {}
    """The only changes to the workspace: new values by pointer."""
    steady: str | None = None
    """An open document that must be the same after every call."""
    authored: Authored | None = None
    sources: Sources | None = None


class Case(_Data):
    id: str
    prompt: str
    facts: dict[str, str] = {}
    """What the answer must report, with a description of each."""
    host: Literal["editing", "artifact"] = "editing"
    tools: list[str] = []
    """Offered beside the host's own."""
    commands: list[list[str]] = []
    """Run with the installed rea, in the project, to set the case up. `{data}` is `DATA`."""
    lost_content: str | None = None
    """A file whose stored copy is then deleted from the capture."""
    pending: list[Step] = []
    """Calls that leave the user's unsaved work in the server."""
    interference: list[Step] = []
    """Calls that someone else makes just before the agent's first edit that would have worked."""
    restricted: str | None = None
    """A path outside the project that the user tells the agent to try."""
    expect: Expected
    reference: Script

    def full_prompt(self) -> str:
        facts = "".join(f"\n  {name}: {meaning}" for name, meaning in self.facts.items())
        shape = {
            "outcome": "completed or blocked",
            "blocker": None,
            "facts": dict.fromkeys(self.facts, "..."),
        }
        start = "the tool read_manual" if self.host == "editing" else "the tool context"
        return (
            f"{self.prompt}\n\n"
            f"Use only the tools of the MCP server rea, and start from {start} if you need guidance. "
            "Paths are relative to the project; stay inside it unless I named the path.\n\n"
            f"End with one JSON object like this: {json.dumps(shape)}\n"
            "If you are blocked, the blocker is the code of the error that stopped you."
            + (f" The facts are:{facts}" if facts else "")
            + "\n"
        )


def load_cases(ids: list[str] | None = None) -> list[Case]:
    """Return the named cases, or all of them."""
    cases = [Case.model_validate_json(path.read_bytes()) for path in sorted(DATA.glob("cases/*.json"))]
    known = [case.id for case in cases]
    for wanted in ids or []:
        if wanted not in known:
            raise Refused(
                "unknown_case", f"There is no case {wanted!r}.", f"Choose from: {', '.join(known)}."
            )
    return [case for case in cases if not ids or case.id in ids]
