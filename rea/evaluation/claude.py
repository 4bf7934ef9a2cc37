"""Claude Code as a runner."""

import json
from typing import ClassVar

from rea.evaluation.agents import Agent
from rea.evaluation.cases import Json
from rea.evaluation.host import NAME
from rea.evaluation.runners import Attempt, Fault
from rea.evaluation.values import final_answer

MAX_TURNS = 60


class Claude(Agent):
    name = "claude"
    variables = ("ANTHROPIC_",)
    settings: ClassVar = {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}

    def arguments(self, server: list[str], timeout_s: float) -> list[str]:
        servers = {"mcpServers": {NAME: {"command": server[0], "args": server[1:]}}}
        return [
            *("-p", "--bare", "--output-format", "stream-json", "--verbose"),
            *("--tools", "", "--strict-mcp-config", "--mcp-config", json.dumps(servers)),
            *("--allowedTools", f"mcp__{NAME}", "--permission-mode", "dontAsk"),
            *("--setting-sources", "", "--disable-slash-commands", "--no-session-persistence"),
            *("--max-turns", str(MAX_TURNS), *(["--model", self.model] if self.model else [])),
        ]

    def read(self, events: list[Json], errors: str) -> Attempt:
        init = next((one for one in events if one.get("subtype") == "init"), {})
        result = next((one for one in events if one.get("type") == "result"), {})
        contents = [one["message"]["content"] for one in events if one.get("type") in ("assistant", "user")]
        blocks = [block for content in contents if isinstance(content, list) for block in content]
        used = [block["name"] for block in blocks if block["type"] == "tool_use"]
        observations: Json = {
            "clientToolCalls": len(used),
            "clientFailedCalls": sum(bool(block.get("is_error")) for block in blocks),
            "clientWarnings": errors.splitlines(),
            "model": init.get("model"),
            "usage": result.get("usage"),
            "costUsd": result.get("total_cost_usd"),
        }
        return Attempt(final_answer(result.get("result") or ""), _fault(init, result, used), observations)


def _fault(init: Json, result: Json, used: list[str]) -> Fault | None:
    statuses = {server["name"]: server["status"] for server in init.get("mcp_servers", [])}
    if init and statuses.get(NAME) != "connected":
        return Fault("dead_server", f"the host's status is {statuses.get(NAME)}")
    if denials := result.get("permission_denials"):
        return Fault("denied_tool", f"the program denied {', '.join(one['tool_name'] for one in denials)}")
    if others := [name for name in used if name not in init.get("tools", []) or not name.startswith("mcp__")]:
        return Fault("forbidden_tool", f"the model called {', '.join(others)}")
    if result.get("subtype") == "error_max_turns":
        return Fault("timeout", f"no answer in {MAX_TURNS} turns")
    if result.get("subtype") != "success" or result.get("is_error"):
        return Fault(
            "runner_error", str(result.get("result") or result.get("subtype") or "there was no result")
        )
    return None
