"""The two ways that a computer runs: `link` under rea, and `serve` under agent-env."""

import os
import sys
from pathlib import Path

from rea_runner.guest import wire
from rea_runner.guest.servers import XServer
from rea_verifier.errors import ReaError

_STORED = Path("/var/lib/rea")


def main(mode: str) -> None:
    try:
        {"link": _link, "serve": _serve}[mode]()
    except ReaError as error:
        print(error.message, file=sys.stderr, flush=True)
        os._exit(error.exit_code)
    os._exit(0)  # The container ends with us, so no thread or child need be waited for.


def _link() -> None:
    sys.stdout.buffer.write(wire.pack({"protocol": wire.VERSION}))
    sys.stdout.buffer.flush()
    server = XServer(tuple(wire.receive()[0]["screen"]))

    from rea_runner.guest import link
    from rea_runner.guest.machine import Machine

    link.serve(Machine(server))


def _serve() -> None:
    from concurrent.futures import ThreadPoolExecutor

    from rea_runner.app import Settings
    from rea_runner.guest.machine import Machine

    settings = Settings.model_validate_json((_STORED / "computer.json").read_bytes())
    machine = Machine(XServer(settings.app.screen))
    with ThreadPoolExecutor(1) as launcher:
        launched = launcher.submit(machine.load, settings.model_dump(), (_STORED / "seed.tar").read_bytes())

        from rea_runner.guest import front

        server = front.server(machine, settings.app.name)
        launched.result()  # agent-env takes the first answer to mean that the computer is ready.
    server.run()
