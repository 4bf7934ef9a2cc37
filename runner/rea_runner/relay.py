"""Grading a computer with its bundle's own verify.py, the way agent-env does.

The computer has no network, so a loopback port stands in for it and passes each request on unchanged.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any

from rea_runner.computer import Computer
from rea_verifier.errors import Broken

_CALL_VERIFY = """
import asyncio, json, sys
module = {"__name__": "verify"}
exec(compile(sys.stdin.buffer.read(), "verify.py", "exec"), module)
print(json.dumps(asyncio.run(module["verify"](sys.argv[1]))))
"""


@contextmanager
def relayed(computer: Computer) -> Iterator[str]:
    """Yield an `mcp_url` whose control route reaches the computer."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self._answer(200, json.dumps({"name": computer.settings.app.name}).encode())

        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers["Content-Length"]))
            try:
                self._answer(*computer.rpc(body, self.headers["Authorization"]))
            except Broken as error:
                self._answer(502, error.message.encode())

        def _answer(self, status: int, body: bytes) -> None:
            self.send_response_only(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/mcp"
        finally:
            server.shutdown()


def run_verifier(source: bytes, mcp_url: str, environment: Mapping[str, str] = {}) -> list[dict[str, Any]]:
    """Return the results of a verify.py, run with only the standard library. If it raises, that is Broken."""
    inherited = {name: value for name, value in os.environ.items() if name != "REA_RECORD_DIR"}
    done = subprocess.run(
        [sys.executable, "-I", "-S", "-c", _CALL_VERIFY, mcp_url],
        input=source,
        env=inherited | dict(environment),
        capture_output=True,
        check=False,
    )
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise Broken("verifier_error", f"The bundle's verifier gave no verdict: {cause}", "Run it again.")
    results: list[dict[str, Any]] = json.loads(done.stdout)
    return results
