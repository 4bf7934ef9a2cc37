"""An agent that calls its model endpoint at every step, and misbehaves as it is told to."""

import json
import os
import threading
import urllib.request
from pathlib import Path

from solver import Agent


def ask(path):
    with urllib.request.urlopen(os.environ["LITELLM_BASE_URL"] + path) as reply:
        return reply.read().decode()


def act(tools):
    if os.environ["LITELLM_API_KEY"] == "hang":
        threading.Event().wait()
    mood = ask("/mood")
    tools.call("screenshot")
    for step, action in enumerate(json.loads(Path("/opt/actions.json").read_text())):
        ask(f"/{mood}/{step}")
        tools.call(action.pop("action"), **action)
        if mood == "crash":
            os._exit(1)
    if mood == "give-up":
        raise RuntimeError(f"I clicked at 429, 503 and give up. My key is {os.environ['LITELLM_API_KEY']}.")
    return {"input_tokens": 100, "output_tokens": 7}


Agent(act).serve_forever()
