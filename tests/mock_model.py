"""A stand-in for a paid model's endpoint. In a container: `python mock_model.py PORT`."""

import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def images_of(request):
    parts = request["messages"][-1]["content"]
    return [
        part.get("image_url", {}).get("url") or part["source"]["data"]
        for part in parts
        if "image" in part["type"]
    ]


def same_as_passing(request):
    _failing, passing, fresh = images_of(request)
    return f"I compared the screens.\nAnswer: {'yes' if fresh == passing else 'no'}"


class MockModel(ThreadingHTTPServer):
    """`script` takes a request and returns the reply's text, a whole message, or (status, headers, body)."""

    def __init__(self, script=same_as_passing, address=("127.0.0.1", 0)):
        super().__init__(address, _Handler)
        self.script, self.requests, self.keys = script, [], set()
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        self.server.keys.add(self.headers["Authorization"] or self.headers["x-api-key"])
        reply = self.server.script(request)
        status, headers, body = (
            reply if isinstance(reply, tuple) else (200, {}, json.dumps(self._wrapped(reply)))
        )
        self.send_response_only(status)
        for name, value in (headers | {"Content-Type": "application/json"}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def _wrapped(self, reply):
        if self.path.endswith("/messages"):
            usage = {"input_tokens": 1, "output_tokens": 1}
            content = [{"type": "text", "text": reply}]
            return {
                "id": "1",
                "type": "message",
                "model": "mock",
                "content": content,
                "stop_reason": "end_turn",
                "usage": usage,
            }
        message = {"role": "assistant"} | (reply if isinstance(reply, dict) else {"content": reply})
        return {
            "id": "1",
            "model": "mock",
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
        }


if __name__ == "__main__":
    MockModel(address=("0.0.0.0", int(sys.argv[1]))).serve_forever()
