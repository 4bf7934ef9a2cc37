import os
import socket
import subprocess
import sys
from contextlib import closing

from rea_runner.loopback import Answer, Loopback
from tests.support import ROOT


def test_the_solver_reaches_its_computer_past_dockers_proxy():
    asked = []

    def computer(body, _):
        asked.append(body)
        return Answer(200, b'{"result": {}}')

    with closing(Loopback(computer)) as server, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        proxy = {"http_proxy": f"http://127.0.0.1:{deaf.getsockname()[1]}", "no_proxy": ""}
        code = f"import solver; solver.Tools({{'url': {server.url!r}}}).call('screenshot')"
        subprocess.run(
            [sys.executable, "-Bc", code], cwd=ROOT / "images/solver", env=os.environ | proxy, check=True
        )
    assert b"computer_screenshot" in asked[-1]
