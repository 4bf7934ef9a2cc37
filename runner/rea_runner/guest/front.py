"""The HTTP server that agent-env talks to. The tools and the card are open; all else needs the token."""

import asyncio
import os

import uvicorn
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from rea_runner.guest.control import FORBIDDEN, Control
from rea_runner.guest.driver import Driver
from rea_runner.guest.machine import Machine

PORT = 18765
_OPEN = ("/mcp", "/.well-known/agent-env.json")
_DATA_PLANE = "/agentenv"


def server(machine: Machine, name: str) -> uvicorn.Server:
    os.environ.setdefault("ENVIRONMENT_NAME", name)
    os.environ["XDG_SESSION_TYPE"] = "x11"
    control = Control(machine)
    driver = Driver(machine, control)
    app = _Guard(driver.create_app().streamable_http_app(), control, driver)
    host, port = os.environ.get("MCP_HOST", "0.0.0.0"), int(os.environ.get("MCP_PORT", PORT))
    config = uvicorn.Config(app, host=host, port=port, log_level="warning", timeout_graceful_shutdown=0)
    return uvicorn.Server(config)


class _Guard:
    def __init__(self, app: ASGIApp, control: Control, driver: Driver) -> None:
        self._app = app
        self._control = control
        self._driver = driver

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] != "lifespan" and scope["path"].rstrip("/") not in _OPEN:
            app = await self._guarded(Request(scope, receive))
        await app(scope, receive, send)

    async def _guarded(self, request: Request) -> ASGIApp:
        authorization = request.headers.get("authorization")
        if not self._control.allows(authorization):
            status, body = FORBIDDEN
        elif request.scope["path"] == _DATA_PLANE:
            status, body = await asyncio.to_thread(self._control.answer, await request.body(), authorization)
            self._driver.forget_past_episodes()
        else:
            return self._app
        return Response(body, status, media_type="application/json")
