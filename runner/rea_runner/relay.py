"""Grading a computer with its bundle's own verify.py, the way agent-env does.

The computer has no network, so a loopback port stands in for it and passes each request on unchanged.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any

from rea_runner.computer import Computer
from rea_runner.loopback import Answer, Loopback
from rea_verifier.errors import Broken

_CALL_VERIFY = """
import asyncio, json, sys
module = {"__name__": "verify"}
exec(compile(sys.stdin.buffer.read(), "verify.py", "exec"), module)
try:
    print(json.dumps(asyncio.run(module["verify"](sys.argv[1]))))
except Exception as error:
    if not hasattr(error, "hint"):
        raise
    print(json.dumps(error.args))
    sys.exit(3)
"""


@contextmanager
def relayed(computer: Computer) -> Iterator[str]:
    """Yield an `mcp_url` whose control route reaches the computer."""
    with closing(Loopback(lambda body, token: Answer(*computer.rpc(body, token)))) as server:
        yield f"{server.url}/mcp"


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
    if done.returncode == Broken.exit_code:
        raise Broken(*json.loads(done.stdout))
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise Broken("verifier_error", f"The bundle's verifier gave no verdict: {cause}", "Run it again.")
    results: list[dict[str, Any]] = json.loads(done.stdout)
    return results
