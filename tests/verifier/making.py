"""Documents and checks for the verifier's tests."""

import io
import json
import sqlite3
import threading
import types
import zipfile
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

from rea_verifier.grading import grade
from rea_verifier.rules import validate_task
from rea_verifier.serving import DataServer


def task_of(*checks, **settings):
    """A valid task whose checks read the file `doc` unless they name another."""
    checks = [{"file": "doc"} | check for check in checks]
    return validate_task({"name": "test", "prompt": "In the app, do it.", "checks": checks, **settings})


def word(result):
    return "pass" if result["result"] else "undecided" if result["undecided"] else "fail"


def result_on(content, kind, *, view_policy=None, **fields):
    files = content if isinstance(content, dict) else {"doc": content}
    files = {path: data.encode() if isinstance(data, str) else data for path, data in files.items()}
    task = task_of({"kind": kind, **fields}, view_policy=view_policy or {})
    return grade(task, files).results[0].to_json()


def outcome(content, kind, **fields):
    return word(result_on(content, kind, **fields))


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def database(script):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(script)
        return db.serialize()


@contextmanager
def serving(handle):
    """Serve `handle(verb, path, headers, body) -> (status, JSON value)` on loopback; yield the MCP URL."""

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, value = handle(self.command, self.path, self.headers, json.loads(body or "null"))
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(value).encode())

        do_GET = do_POST = answer

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.005,))
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/mcp"
        finally:
            server.shutdown()
            thread.join()


def idle_computer(home, owned, token="token", route="/agentenv"):
    """A handler for `serving` that answers data/get for a folder with the guest's own code."""
    server = DataServer(home, owned)
    server.mark_ready()

    def handle(verb, path, headers, body):
        if (verb, path) != ("POST", route):
            return 404, {}
        if headers["Authorization"] != f"Bearer {token}":
            return 403, {}
        if body["method"] != "data/get":
            return 200, {"error": {"code": -32601, "message": "no such method"}}
        return 200, {"result": server.get(body["params"], None)}

    return handle


def loaded(source):
    """Load verify.py as agent-env does: the module is not in sys.modules."""
    module = types.ModuleType("outcome_verifier")
    exec(source, vars(module))
    return module
