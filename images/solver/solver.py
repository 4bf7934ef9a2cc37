"""An agent with no model: it ignores the prompt and replays actions.json through the computer's MCP tools.

It speaks just enough A2A for agent-env, with the standard library alone, so that it runs in the app's image.
"""

import json
import os
import threading
import urllib.request
import uuid
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

Json = dict[str, Any]

MCP_CONFIG = "/ext/mcp-config"
CARD = {
    "name": "rea-solver",
    "description": "Replays given actions.",
    "protocolVersion": "0.3.0",
    "capabilities": {
        "extensions": [{"uri": "urn:agentenv:mcp-config/v1", "params": {"endpoint": MCP_CONFIG}}]
    },
}
TOOL_NAMES = {"move": "pointer_move"}
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
"""Docker hands a container the user's proxy, which could not reach the computer."""


class Tools:
    """An MCP session over streamable HTTP."""

    def __init__(self, server: Json) -> None:
        self.url = server["url"]
        self.headers = (server.get("headers") or {}) | {
            "Content-Type": "application/json",
            "Accept": "application/json, text/event-stream",
            "AgentEnv-Role": "rea-replay",  # The computer then paces the actions as it did in the capture.
        }
        client = {"name": CARD["name"], "version": "1"}
        self._ask("initialize", {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client})
        self._post({"method": "notifications/initialized"})

    def call(self, name: str, **arguments: object) -> None:
        result = self._ask("tools/call", {"name": f"computer_{name}", "arguments": arguments})
        if result.get("isError"):
            raise RuntimeError(f"computer_{name} was refused: {result['content'][0].get('text')}")

    def _ask(self, method: str, params: Json) -> Json:
        body = self._post({"id": uuid.uuid4().hex, "method": method, "params": params})
        events = [line.removeprefix(b"data:") for line in body.splitlines() if line.startswith(b"data:")]
        reply = json.loads(events[-1] if events else body)
        if "error" in reply:
            raise RuntimeError(f"{method} was refused: {reply['error']}")
        return dict(reply["result"])

    def _post(self, message: Json) -> bytes:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        with DIRECT.open(urllib.request.Request(self.url, body, self.headers)) as reply:
            if session := reply.headers["Mcp-Session-Id"]:
                self.headers["Mcp-Session-Id"] = session
            return bytes(reply.read())


def replay(tools: Tools) -> Json:
    actions = json.loads(Path(__file__).with_name("actions.json").read_bytes())
    tools.call("screenshot")  # Coordinates refer to the caller's latest frame.
    for arguments in actions:
        name = arguments.pop("action")
        tools.call(TOOL_NAMES.get(name, name), **arguments)
    return {"tool_call_count": len(actions) + 1}


class Agent(ThreadingHTTPServer):
    """Serves one task: runs `act` on the computer's tools, and reports the usage that it returns."""

    def __init__(self, act: Callable[[Tools], Json]) -> None:
        super().__init__(("", int(os.environ["A2A_PORT"])), Handler)
        self.act = act
        self.computer: Json = {}
        self.status: Json = {"state": "submitted"}

    def answer(self, request: Json) -> Json:
        if request["method"] == "message/send":
            self.status = {"state": "working"}
            threading.Thread(target=self._work, daemon=True).start()
        elif request["method"] == "tasks/cancel":
            self.status = {"state": "canceled"}
        task = {"kind": "task", "id": "task", "contextId": "context", "status": self.status}
        return {"jsonrpc": "2.0", "id": request["id"], "result": task}

    def _work(self) -> None:
        try:
            data: Json = {"usage": self.act(Tools(self.computer))}
            state, text = "completed", "Done."
        except Exception as error:  # noqa: BLE001 - whatever went wrong, the task must end and say so
            state, text = "failed", f"{type(error).__name__}: {error}"
            data = {"error_type": "agent_error", "error_message": text}
        parts = [{"kind": "text", "text": text}, {"kind": "data", "data": data}]
        message = {"kind": "message", "messageId": uuid.uuid4().hex, "role": "agent", "parts": parts}
        self.status = {"state": state, "message": message}


class Handler(BaseHTTPRequestHandler):
    server: Agent

    def do_GET(self) -> None:
        self._reply(CARD)

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == MCP_CONFIG:
            self.server.computer = request
            self._reply({"status": "added"})
        else:
            self._reply(self.server.answer(request))

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet: agent-env quotes the container's log in its errors."""

    def _reply(self, value: object) -> None:
        body = json.dumps(value).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


if __name__ == "__main__":
    Agent(replay).serve_forever()
