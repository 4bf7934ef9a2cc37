"""Stands in for a model endpoint: hands out the moods in its arguments, and goes down for one agent."""

import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

moods = iter(sys.argv[1:])


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(503 if self.path == "/outage/1" else 200)
        self.end_headers()
        self.wfile.write(next(moods).encode() if self.path == "/mood" else b"")


HTTPServer(("", 8000), Handler).serve_forever()
