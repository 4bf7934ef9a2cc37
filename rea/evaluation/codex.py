"""Codex as a runner."""

import json
import os
import re
from pathlib import Path

from rea.evaluation.agents import Agent
from rea.evaluation.cases import Json
from rea.evaluation.host import NAME
from rea.evaluation.runners import Attempt, Fault
from rea.evaluation.values import final_answer
from rea_verifier.errors import Refused

_FEATURES_OFF = (
    *("shell_tool", "unified_exec", "view_image", "image_generation", "apps", "plugins", "goals", "hooks"),
    *(
        "sleep_tool",
        "tool_suggest",
        "browser_use",
        "computer_use",
        "unbounded_connection_retries",
        "memories",
    ),
)
_FORBIDDEN_ITEMS = ("command_execution", "file_change", "web_search")


class Codex(Agent):
    name = "codex"
    variables = ("CODEX_HOME", "CODEX_API_KEY", "OPENAI_")

    def __init__(self, program: str | None, model: str | None) -> None:
        super().__init__(program, model)
        home = Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex")
        for notes in (home / "AGENTS.md", home / "AGENTS.override.md"):
            if notes.is_file() and notes.stat().st_size:
                message = f"Codex would give the model {notes}, and no option turns that off."
                hint = "Set CODEX_HOME to a new folder, run `codex login` there, and try again."
                raise Refused("runner_not_isolated", message, hint)

    def arguments(self, server: list[str], timeout_s: float) -> list[str]:
        """Settings go on the command line: a private CODEX_HOME would need a copy of the user's sign-in."""
        settings = {
            "approval_policy": "never",
            "web_search": "disabled",
            "project_doc_max_bytes": 0,
            "agents.enabled": False,
            "skills.include_instructions": False,
            "tools.experimental_request_user_input.enabled": False,
            "features.code_mode.direct_only_tool_namespaces": [f"mcp__{NAME}"],
            **{f"features.{feature}": False for feature in _FEATURES_OFF},
            f"mcp_servers.{NAME}.command": server[0],
            f"mcp_servers.{NAME}.args": server[1:],
            f"mcp_servers.{NAME}.required": True,
            f"mcp_servers.{NAME}.tool_timeout_sec": timeout_s,
            f"mcp_servers.{NAME}.default_tools_approval_mode": "approve",
        }
        return [
            *("exec", "--json", "--strict-config", "--ephemeral", "--ignore-user-config", "--ignore-rules"),
            *("--skip-git-repo-check", "-s", "read-only", *(["--model", self.model] if self.model else [])),
            *(word for key, value in settings.items() for word in ("-c", f"{key}={_toml(value)}")),
            "-",
        ]

    def read(self, events: list[Json], errors: str) -> Attempt:
        """A call of a tool that was never offered makes no event: only standard error tells of it."""
        unknown = re.findall(r"unsupported call: (\S+)", errors)
        items = list({one["item"]["id"]: one["item"] for one in events if "item" in one}.values())
        calls = [item for item in items if item["type"] == "mcp_tool_call"]
        messages = [item["text"] for item in items if item["type"] == "agent_message"]
        ended = next((one for one in events if one.get("type") in ("turn.completed", "turn.failed")), {})
        observations = {
            "clientToolCalls": len(calls) + len(unknown),
            "clientFailedCalls": sum(call["status"] == "failed" for call in calls) + len(unknown),
            "clientWarnings": [item["message"] for item in items if item["type"] == "error"],
            "usage": ended.get("usage"),
        }
        forbidden = [*unknown, *(item["type"] for item in items if item["type"] in _FORBIDDEN_ITEMS)]
        return Attempt(final_answer("".join(messages[-1:])), _fault(calls, forbidden, ended), observations)


def _toml(value: object) -> str:
    """For strings, numbers, booleans and lists, JSON without surrogate escapes is TOML."""
    return json.dumps(value, ensure_ascii=False)


def _fault(calls: list[Json], forbidden: list[str], ended: Json) -> Fault | None:
    for call in calls:
        message = (call.get("error") or {}).get("message", "")
        if "approval" in message:
            return Fault("denied_tool", f"the program denied {call['tool']}: {message}")
        if "Transport closed" in message:
            return Fault("dead_server", message)
    if forbidden:
        return Fault("forbidden_tool", f"the model called {', '.join(forbidden)}")
    if ended.get("type") != "turn.completed":
        return Fault("runner_error", ended.get("error", {}).get("message", "the turn did not end"))
    return None
