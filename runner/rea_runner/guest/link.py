"""Serving rea over standard input and output. Requests run side by side, and replies carry their ids."""

import sys
import threading
import time
import traceback
from contextlib import suppress

from rea_runner.guest import home, idle, wire
from rea_runner.guest.control import Control
from rea_runner.guest.machine import Machine
from rea_runner.guest.wire import Json
from rea_verifier.errors import Broken, ReaError, Refused

Reply = tuple[Json, bytes]
_WATCH_EVERY_S = 0.008


class Operations:
    """Each public method is one operation of the protocol."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._control = Control(machine)
        self._contents: dict[str, bytes] = {}

    def load(self, request: Json, seed: bytes) -> Reply:
        self._machine.load(request["settings"], seed)
        return {}, b""

    def check(self, _request: Json, _blob: bytes) -> Reply:
        self._machine.require_app()
        if self._machine.session.ended:
            raise Broken("app_died", "The app has ended.", "Reset the computer.")
        return {}, b""

    def step(self, request: Json, blob: bytes) -> Reply:
        self._machine.require_fair()
        self._machine.act(request["action"], idle.STEP if request["wait"] else None)
        return self.frame(request, blob)

    def replay(self, request: Json, _blob: bytes) -> Reply:
        self._machine.require_app()
        self._machine.act(request["action"], idle.REPLAY)
        self._machine.require_app()
        return {}, b""

    def events(self, request: Json, _blob: bytes) -> Reply:
        self._machine.send(request["events"])
        return {}, b""

    def frame(self, request: Json, _blob: bytes) -> Reply:
        """Send the bands that are newer than the version `since`, waiting up to `timeout_s` for one."""
        deadline = time.monotonic() + request.get("timeout_s", 0)
        while (picture := self._machine.picture()).version <= request[
            "since"
        ] and time.monotonic() < deadline:
            time.sleep(_WATCH_EVERY_S)
        changed = [index for index, version in enumerate(picture.versions) if version > request["since"]]
        header = {"size": [picture.width, picture.height], "version": picture.version, "bands": changed}
        return header, b"".join(picture.bands[index] for index in changed)

    def titles(self, _request: Json, _blob: bytes) -> Reply:
        return {"titles": self._machine.titles()}, b""

    def popups(self, _request: Json, _blob: bytes) -> Reply:
        return {"boxes": self._machine.popups()}, b""

    def snapshot(self, _request: Json, _blob: bytes) -> Reply:
        listing, self._contents = home.snapshot()
        return listing, b""

    def contents(self, request: Json, _blob: bytes) -> Reply:
        """Send files of the last snapshot, end to end, and forget it."""
        contents, self._contents = self._contents, {}
        return {}, b"".join(contents[digest] for digest in request["digests"])

    def settle(self, request: Json, _blob: bytes) -> Reply:
        return home.settle(lambda: self._machine.last_input, request["quiet_s"], request["timeout_s"]), b""

    def exec(self, request: Json, _blob: bytes) -> Reply:
        run = self._machine.session.run
        exit_code, stdout, stderr = run(request["argv"], request["cwd"], request["env"], request["timeout_s"])
        out, err = stdout.data, stderr.data
        return {"exit_code": exit_code, "truncated": stdout.cut or stderr.cut, "split": len(out)}, out + err

    def control(self, request: Json, _blob: bytes) -> Reply:
        """Whoever holds the container's standard input needs no token."""
        return self._control.call(request["method"], request["params"]), b""

    def rpc(self, request: Json, body: bytes) -> Reply:
        status, answer = self._control.answer(body, request["authorization"])
        return {"status": status}, answer


def serve(machine: Machine) -> None:
    """Return when standard input ends, as it does when rea has gone."""
    operations = Operations(machine)
    writing = threading.Lock()

    def respond(request: Json, blob: bytes) -> None:
        reply = _answer(operations, request, blob)
        with writing:
            sys.stdout.buffer.write(reply)
            sys.stdout.buffer.flush()

    with suppress(EOFError):
        while True:
            message = wire.receive()
            try:
                threading.Thread(target=respond, args=message, daemon=True).start()
            except RuntimeError:  # The agent has used up the container's threads, and is still to be graded.
                respond(*message)


def _answer(operations: Operations, request: Json, blob: bytes) -> bytes:
    try:
        result, data = getattr(operations, request["op"])(request, blob)
        return wire.pack({"id": request["id"], "result": result}, data)
    except ReaError as error:
        failure = error
    except Exception:  # noqa: BLE001 - the caller must hear of it, or it would wait for ever
        failure = Broken("computer_error", f"The computer's program failed:\n{traceback.format_exc()}")
    return wire.pack(
        {"id": request["id"], "error": failure.to_json(), "refused": isinstance(failure, Refused)}
    )
