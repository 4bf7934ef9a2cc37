"""A container whose standard input is tied to this process, so that it ends when we do."""

import io
import socket
import struct
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from docker.types import LogConfig

from rea_runner import engine

_HEADER = struct.Struct(">BxxxI")
_STDOUT = 1
_TAIL_BYTES = 4000
_KEEPALIVE_S = 60


class Attached:
    """Creates, attaches and starts. The engine removes the container once its command exits."""

    def __init__(
        self,
        image: str,
        command: Sequence[str],
        kind: str,
        *,
        user: str | None = None,
        environment: Mapping[str, str] | None = None,
        hostname: str | None = None,
        entrypoint: list[str] | None = None,
        **host_config: Any,
    ) -> None:
        api = engine.client().api
        self._stderr = b""
        self._left = 0
        with engine.translated(f"start a {kind}"):
            self.id: str = api.create_container(
                image,
                list(command),
                user=user,
                environment=dict(environment or {}),
                hostname=hostname,
                entrypoint=entrypoint,
                stdin_open=True,
                use_config_proxy=kind == "judge",  # A proxy's address may hold a password.
                labels=engine.labels(kind),
                host_config=api.create_host_config(
                    auto_remove=True, log_config=LogConfig(type="none"), **host_config
                ),
            )["Id"]
            try:
                self._attach()
                api.start(self.id)
            except BaseException:
                engine.remove(self.id)
                raise

    def _attach(self) -> None:
        streams = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}
        # Holding the SDK's object keeps its HTTP response, and so the connection, open.
        self._stream = engine.client().api.attach_socket(self.id, streams)
        self._socket = getattr(self._stream, "_sock", self._stream)
        self._socket.settimeout(None)
        if getattr(self._socket, "family", None) in (socket.AF_INET, socket.AF_INET6):
            _keep_alive(self._socket)
        self._reader: io.BufferedIOBase = self._socket.makefile("rb", 1 << 16)

    @property
    def stderr_tail(self) -> str:
        """The end of what the command has written to stderr, as far as `read` has come."""
        return self._stderr.decode(errors="replace").strip()

    def write(self, data: bytes) -> None:
        """Raises OSError when the container has ended."""
        self._socket.sendall(data)

    def read(self, size: int) -> bytes:
        """Return exactly `size` bytes of stdout. Raises EOFError when the container has ended."""
        pieces = []
        while size:
            if not self._left:
                self._left = self._next_stdout_frame()
            pieces.append(self._exactly(min(size, self._left)))
            size -= len(pieces[-1])
            self._left -= len(pieces[-1])
        return b"".join(pieces)

    def close(self) -> None:
        """End the container and return once it is gone. A blocked `read` raises EOFError."""
        try:
            engine.remove(self.id)
        finally:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)
            self._reader.close()
            close_stream(self._stream)

    def _next_stdout_frame(self) -> int:
        while True:
            stream, length = _HEADER.unpack(self._exactly(_HEADER.size))
            if stream == _STDOUT:
                return int(length)
            self._stderr = (self._stderr + self._exactly(length))[-_TAIL_BYTES:]

    def _exactly(self, size: int) -> bytes:
        try:
            data = self._reader.read(size)
        except (OSError, ValueError) as error:  # ValueError: another thread has closed it
            raise EOFError from error
        if len(data) < size:
            raise EOFError
        return data


def close_stream(stream: Any) -> None:
    """Close a socket that the SDK took over from an HTTP response."""
    connection = getattr(stream, "_sock", stream)
    stream._response.close()  # Left to the collector, it would flush a closed stream and print a traceback.
    stream.close()
    connection.close()


def _keep_alive(connection: socket.socket) -> None:
    """Routers forget a silent connection long before the first probe is due by default."""
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    if idle := getattr(socket, "TCP_KEEPIDLE", None):
        connection.setsockopt(socket.IPPROTO_TCP, idle, _KEEPALIVE_S)
