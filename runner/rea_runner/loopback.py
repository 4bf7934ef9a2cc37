"""A loopback port in front of a container that has none, for a verify.py to call."""

import json
import socket
from collections.abc import Callable, Mapping
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import NamedTuple

from rea_verifier.errors import Broken


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: Mapping[str, str] = {}


class Loopback(ThreadingHTTPServer):
    """Hands each POST's body and Authorization header to `post`. A GET finds nothing."""

    request_queue_size = socket.SOMAXCONN
    """The default is 5, and each attempt's judge casts three votes at once."""

    def __init__(self, post: Callable[[bytes, str | None], Answer]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.post = post
        self.url = f"http://127.0.0.1:{self.server_port}"
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Loopback

    def do_GET(self) -> None:
        self._send(Answer(404, b"{}"))

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        try:
            self._send(self.server.post(body, self.headers["Authorization"]))
        except Broken as error:
            self._send(Answer(424, json.dumps({"error": error.to_json()}).encode()))

    def _send(self, answer: Answer) -> None:
        self.send_response_only(answer.status)
        for name, value in {**answer.headers, "Content-Length": str(len(answer.body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer.body)
