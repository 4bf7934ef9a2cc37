"""Runs Codex or Claude Code with a private home, a dummy key and a mock model, under `unshare --net`.

    sealed.py SETTINGS.json ARGUMENT...

The settings are `program`, `path`, `script`, and `replace`: texts to swap in the arguments, to break a run.
"""

import fcntl
import json
import socket
import struct
import subprocess
import sys
from pathlib import Path
from threading import Thread

from tests.agent_programs.mock_model import MockModel

SET_INTERFACE_FLAGS, UP = 0x8914, 1


def main(settings_path, *arguments):
    settings, folder = json.loads(Path(settings_path).read_text()), Path(settings_path).parent
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "this network holds more than loopback"
    with socket.socket() as control:
        fcntl.ioctl(control, SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", UP))
    model = MockModel(settings["script"], folder / "requests.jsonl")
    Thread(target=model.serve_forever, daemon=True).start()
    for old, new in settings["replace"]:
        arguments = [argument.replace(old, new) for argument in arguments]
    if arguments[0] == "exec":
        provider = f'{{name="mock",base_url="{model.url}/v1",env_key="MOCK_KEY",wire_api="responses"}}'
        arguments = [
            "exec",
            "-c",
            'model_provider="mock"',
            "-c",
            f"model_providers.mock={provider}",
            *arguments[1:],
        ]
    environment = {"PATH": settings["path"], "HOME": str(folder / "home"), "MOCK_KEY": "dummy"}
    environment |= {"ANTHROPIC_BASE_URL": model.url, "ANTHROPIC_API_KEY": "dummy"}
    environment |= {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}
    return subprocess.run([settings["program"], *arguments], env=environment, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
