"""The page's files, and the one WebSocket that carries the screen, the input and the state."""

import asyncio
import json
import re
import secrets
from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from rea.recorder.messages import Signal, read_message
from rea.recorder.session import Session
from rea.recorder.strips import changed_strips
from rea_runner.frames import Frame
from rea_verifier.errors import Broken, Refused

_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?")
"""Any port, since a tunnel may come in by another."""
_HEADERS = {
    "content-security-policy": "default-src 'self'; frame-ancestors 'none'",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}
_FRAME_WAIT_S = 0.5


def application(session: Session, token: str) -> ASGIApp:
    async def connect(socket: WebSocket) -> None:
        await _Viewer(session, socket).run()

    def witnessed(request: Request) -> Response:
        path = session.build and session.build.screenshot(request.path_params["stage"])
        return FileResponse(path) if path and path.is_file() else Response(status_code=404)

    routes = [
        WebSocketRoute("/live", connect),
        Route("/witness/{stage}", witnessed),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True)),
    ]
    return _Guard(Starlette(routes=[Mount(f"/{token}", routes=routes)]), token)


class _Guard:
    """Lets in only the page itself: not another site, a name rebound to loopback, or a stray visitor."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if self._allows(scope):
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await WebSocket(scope, receive, send).close()
        else:
            refusal = PlainTextResponse("Open the address that `rea record` printed.", 403)
            await refusal(scope, receive, send_with_headers)

    def _allows(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        token = scope["path"].removeprefix("/").partition("/")[0]
        return (
            _LOOPBACK.fullmatch(host) is not None
            and (origin == f"http://{host}" or (origin is None and scope["type"] == "http"))
            and secrets.compare_digest(token.encode(errors="replace"), self._token)
        )


class _Viewer:
    """One open page."""

    def __init__(self, session: Session, socket: WebSocket) -> None:
        self._session, self._socket = session, socket
        self._outdated, self._drawn = asyncio.Event(), asyncio.Event()

    async def run(self) -> None:
        await self._socket.accept()
        loop = asyncio.get_running_loop()

        def listener() -> None:
            loop.call_soon_threadsafe(self._outdated.set)

        self._session.listeners.add(listener)
        try:
            async with asyncio.TaskGroup() as group:
                for job in (self._send_states, self._send_screen, self._receive):
                    group.create_task(job())
        except* WebSocketDisconnect:
            self._session.submit(Signal(type="release"))
        finally:
            self._session.listeners.discard(listener)

    async def _receive(self) -> None:
        while True:
            text = await self._socket.receive_text()
            if text == "drawn":
                self._drawn.set()
                continue
            try:
                self._session.submit(read_message(text))
            except Refused as refusal:
                self._session.tell(refusal)

    async def _send_states(self) -> None:
        while True:
            self._outdated.clear()
            await self._socket.send_text(json.dumps(self._session.state()))
            await self._outdated.wait()

    async def _send_screen(self) -> None:
        """The next picture waits until the last is drawn, so a slow page skips frames and never lags."""
        computer, shown = self._session.demonstration.computer, None

        def look(shown: Frame | None) -> tuple[Frame, bytes]:
            frame = computer.next_frame(shown, _FRAME_WAIT_S)
            return frame, changed_strips(frame, shown)

        while True:
            if computer is not self._session.demonstration.computer:
                computer, shown = self._session.demonstration.computer, None
            try:
                shown, strips = await asyncio.to_thread(look, shown)
            except Broken:  # The next input reports it, and a restart mends it.
                await asyncio.sleep(_FRAME_WAIT_S)
                continue
            if strips:
                self._drawn.clear()
                await self._socket.send_bytes(strips)
                await self._drawn.wait()
