"""Our end of the connection to a computer: its container's standard input and output."""

import itertools
import threading
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress

from rea_runner.app import HOST, App
from rea_runner.attached import Attached
from rea_runner.guest import wire
from rea_runner.guest.wire import Json
from rea_verifier.errors import Broken, Refused

_CAPABILITIES = ["SETUID", "SETGID", "KILL", "CHOWN", "DAC_OVERRIDE", "FOWNER"]
"""For the driver, which starts, ends and cleans up after other users. They get none."""
_MOST_THREADS = 4096
_MEMORY_MARGIN = 1.5
"""The kernel's limits lie beyond the driver's, at which it ends the user's programs and spares the rest."""
_ANSWER_S = 300


class Link:
    """Calls may come from several threads at once."""

    def __init__(self, image: str, app: App) -> None:
        self._ids = itertools.count()
        self._waiting: dict[int, Future[tuple[Json, bytes]]] = {}
        self._writing = threading.Lock()
        self._failure: Broken | None = None
        memory = int(app.memory_mb * 2**20 * _MEMORY_MARGIN)
        self.container = Attached(
            image,
            ["/opt/rea/computer", "link"],
            "computer",
            hostname=HOST,
            network_mode="default" if app.network else "none",
            cap_drop=["ALL"],
            cap_add=_CAPABILITIES,
            security_opt=["no-new-privileges"],
            pids_limit=_MOST_THREADS,
            mem_limit=memory,
            memswap_limit=memory,
        )
        self._send(wire.pack({"screen": app.screen}))
        threading.Thread(target=self._listen, name="rea-link", daemon=True).start()

    @property
    def alive(self) -> bool:
        return self._failure is None

    def call(
        self, op: str, blob: bytes = b"", *, extra_s: float = 0, **arguments: object
    ) -> tuple[Json, bytes]:
        """Return an operation's result. `extra_s` is how long it is meant to take."""
        request_id = next(self._ids)
        future = self._waiting[request_id] = Future()
        try:
            if self._failure:
                raise Broken(*self._failure.args)
            self._send(wire.pack({"id": request_id, "op": op, **arguments}, blob))
            reply, data = future.result(_ANSWER_S + extra_s)
        except TimeoutError:
            self.close()
            raise Broken("computer_hung", "The computer stopped answering.", "Start another.") from None
        finally:
            del self._waiting[request_id]
        if error := reply.get("error"):
            raise (Refused if reply["refused"] else Broken)(error["code"], error["message"], error["hint"])
        return reply["result"], data

    def close(self) -> None:
        self._fail(Broken("computer_closed", "The computer has been closed.", "Start another."))
        self.container.close()

    def _send(self, message: bytes) -> None:
        with self._writing, suppress(OSError):  # The listener finds out why.
            self.container.write(message)

    def _listen(self) -> None:
        try:
            version = wire.unpack(self.container.read)[0]["protocol"]
            if version > wire.VERSION:
                message = f"The computer speaks protocol {version}; this rea speaks up to {wire.VERSION}."
                self._fail(Broken("newer_protocol", message, "Upgrade rea."))
            while self.alive:
                reply = wire.unpack(self.container.read)
                self._resolve(self._waiting.get(reply[0]["id"]), reply)
        except EOFError:
            message = f"The computer's container has ended. {self.container.stderr_tail}".strip()
            self._fail(Broken("computer_died", message, "Start another; a pool does so by itself."))

    def _fail(self, failure: Broken) -> None:
        self._failure = self._failure or failure
        for future in list(self._waiting.values()):
            self._resolve(future, ({"error": self._failure.to_json(), "refused": False}, b""))

    @staticmethod
    def _resolve(future: Future[tuple[Json, bytes]] | None, reply: tuple[Json, bytes]) -> None:
        if future:
            with suppress(InvalidStateError):  # An answer and a failure can cross.
                future.set_result(reply)
