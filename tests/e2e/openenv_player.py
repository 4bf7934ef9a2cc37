"""Serves a bundle with agent-env's OpenEnv server. A client passes it the requests on stdin."""

import json
import socket
import sys
import threading
from pathlib import Path

import uvicorn
from agent_env.openenv import build_app
from openenv.core.generic_client import GenericEnvClient

listener = socket.create_server(("127.0.0.1", 0))
server = uvicorn.Server(uvicorn.Config(build_app(Path(sys.argv[1])), log_level="error"))
serving = threading.Thread(target=server.run, args=([listener],))
serving.start()


def call(name, **arguments):
    return env.step({"type": "call_tool", "tool_name": name, "arguments": arguments})


try:
    with GenericEnvClient(
        f"http://127.0.0.1:{listener.getsockname()[1]}", message_timeout_s=300
    ).sync() as env:
        for line in sys.stdin:
            request = json.loads(line)
            if "reset" in request:
                result = env.reset(**request["reset"])
            else:
                result = call(request.pop("tool"), **request)
            print(json.dumps(vars(result)), flush=True)
finally:
    server.should_exit = True
    serving.join()
