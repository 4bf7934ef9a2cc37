"""JSON-RPC to a computer over HTTP. With no proxy and no redirect, the token goes nowhere else."""

import http.client
import json
from contextlib import closing
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from rea_verifier.errors import Broken

TIMEOUT_S = 360
"""Longer than any reader may run."""
CARD = "/.well-known/agent-env.json"
RPC = "/agentenv"


class Client:
    """`mcp_url` is the computer's or a gateway's; `environment` picks among a gateway's children."""

    def __init__(self, mcp_url: str, token: str, environment: str | None = None) -> None:
        self._url = urlsplit(mcp_url)
        self._base = self._url.path.rstrip("/").removesuffix("/mcp")
        self._where = f"{self._url.hostname}:{self._url.port or self._url.scheme}"
        self._token, self._environment = token, environment

    def call(self, method: str, params: dict[str, Any]) -> Any:
        """Return the method's result. Raises `Broken` for anything else."""
        body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode()
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": "application/json"}
        status, reply = self._request("POST", self._route, body, headers)
        if status == 200 and "result" in reply:
            return reply["result"]
        message = f"The computer at {self._where} answered {method} with HTTP {status}"
        message += f": {json.dumps(reply['error'])[:500]}." if "error" in reply else " and no result."
        hint = "Check that it is this bundle's computer." if status in (401, 403, 404) else "Run it again."
        raise Broken("computer_error", message, hint)

    @cached_property
    def _route(self) -> str:
        """A gateway drops the token on its own route, and forwards it on a child's."""
        children = self._request("GET", self._base + CARD, None, {})[1].get("children_environments")
        if not children:
            return self._base + RPC
        named = [child for child in children if child.get("name") == self._environment] or children
        if len(named) > 1:
            message = (
                f"The gateway at {self._where} has several environments, and none is {self._environment}."
            )
            raise Broken("computer_unreachable", message, "Deploy the bundle's own environment.")
        return self._base + str(urlsplit(named[0]["url"]).path).removesuffix(RPC) + RPC

    def _request(
        self, verb: str, path: str, body: bytes | None, headers: dict[str, str]
    ) -> tuple[int, dict[str, Any]]:
        connect = http.client.HTTPSConnection if self._url.scheme == "https" else http.client.HTTPConnection
        try:
            with closing(connect(self._url.hostname or "", self._url.port, timeout=TIMEOUT_S)) as connection:
                connection.request(verb, path, body, headers)
                response = connection.getresponse()
                data = response.read()
        except (OSError, http.client.HTTPException) as error:
            message = f"The computer at {self._where} could not be reached: {error}."
            raise Broken("computer_unreachable", message, "Run the attempt again.") from None
        try:
            reply = json.loads(data)
        except ValueError:
            reply = {}
        return response.status, reply if isinstance(reply, dict) else {}
