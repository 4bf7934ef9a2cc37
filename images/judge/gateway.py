"""Passes chat requests to any provider through litellm. It knows nothing of prompts or votes.

`serve` listens on port 4000, behind REA_JUDGE_KEY. `link` serves one rea command on standard input.
"""

import hmac
import json
import os
import socket
import struct
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import litellm

PORT = 4000
MOST_BYTES = 32 * 2**20
LENGTH = struct.Struct(">I")

Json = dict[str, Any]


def answer(upstream: Json, body: str | bytes) -> Json:
    """Return an HTTP answer. The caller chooses only the messages and the model, never where the key goes."""
    try:
        request = json.loads(body)
        model, messages = upstream.get("model") or request["model"], request["messages"]
    except (ValueError, LookupError, TypeError):
        return failure(400, "A request needs a model and messages.")
    try:
        reply = litellm.completion(
            model=upstream.get("prefix", "") + model,
            messages=messages,
            api_base=upstream.get("base_url") or None,
            api_key=upstream.get("api_key") or "none",
            max_retries=0,
            timeout=150,
        )
    except Exception as error:  # noqa: BLE001 - each provider has its own, and all become an HTTP status
        headers = getattr(error, "litellm_response_headers", None) or {}
        message = str(error).replace(upstream.get("api_key") or "\0", "[key]")
        return failure(getattr(error, "status_code", 500), message) | {
            "retry_after": headers.get("retry-after")
        }
    for choice in (result := reply.model_dump())["choices"]:
        choice["message"].setdefault(
            "refusal", (choice["message"].get("provider_specific_fields") or {}).get("refusal")
        )
    return {"status": 200, "body": json.dumps(result)}


def failure(status: int, message: str) -> Json:
    return {"status": status, "body": json.dumps({"error": {"message": message}})}


class Handler(BaseHTTPRequestHandler):
    timeout = 60

    def do_GET(self) -> None:
        self.reply(
            {"status": 200, "body": "{}"} if self.path == "/health" else failure(404, "No such route.")
        )

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal() or int(length) > MOST_BYTES:
            return self.reply(failure(413, "A request states its length, and is at most 32 MiB."))
        body = self.rfile.read(int(length))
        expected = f"Bearer {os.environ['REA_JUDGE_KEY']}"
        if not hmac.compare_digest(self.headers.get("Authorization", "").encode(), expected.encode()):
            return self.reply(failure(401, "This is not the judge service's key."))
        if not self.path.endswith("/chat/completions"):
            return self.reply(failure(404, "No such route."))
        names = {"model": "REA_PROVIDER_MODEL", "base_url": "REA_PROVIDER_URL", "api_key": "REA_PROVIDER_KEY"}
        return self.reply(answer({key: os.environ.get(name) for key, name in names.items()}, body))

    def reply(self, given: Json) -> None:
        body = given["body"].encode()
        self.send_response(given["status"])
        if given.get("retry_after"):
            self.send_header("Retry-After", given["retry_after"])
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def serve() -> None:
    if len(os.environ.get("REA_JUDGE_KEY", "")) < 16:
        sys.exit("REA_JUDGE_KEY must be at least 16 characters long.")
    ThreadingHTTPServer.request_queue_size = socket.SOMAXCONN  # The default, 5, resets a burst of votes.
    ThreadingHTTPServer(("0.0.0.0", PORT), Handler).serve_forever()


def link() -> None:
    """Each line in is a request with an id. Each answer goes out after its length, as soon as it is ready."""
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    writing = threading.Lock()

    def respond(request: Json) -> None:
        data = json.dumps({"id": request["id"], **answer(request["upstream"], request["body"])}).encode()
        with writing:
            replies.write(LENGTH.pack(len(data)) + data)
            replies.flush()

    for line in sys.stdin:
        threading.Thread(target=respond, args=(json.loads(line),), daemon=True).start()
    os._exit(0)


if __name__ == "__main__":
    litellm.suppress_debug_info = True
    litellm.telemetry = False
    {"serve": serve, "link": link}[sys.argv[1]]()
