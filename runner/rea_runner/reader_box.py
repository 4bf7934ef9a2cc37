"""Running readers away from the host, in a locked-down container that one command's readers share."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

from docker.utils.socket import SocketError, frames_iter

from rea_runner import engine, layers
from rea_runner.attached import Attached, close_stream
from rea_verifier.errors import Refused
from rea_verifier.reader_jobs import OUTPUT_BYTES, STDERR_BYTES, Job, Run

_NOBODY = "65534:65534"
_LOCKED_DOWN: dict[str, Any] = {
    "network_mode": "none",
    "cap_drop": ["ALL"],
    "security_opt": ["no-new-privileges"],
    "read_only": True,
    "tmpfs": {"/tmp": "exec,mode=1777,size=512m"},
    "mem_limit": "2g",
    "memswap_limit": "2g",
    "pids_limit": 512,
}
_STDOUT = 1


def reader_image(progress: layers.Progress | None = None) -> str:
    return layers.build(layers.Layer.of("reader", layers.shipped_files("reader")), progress)


def named_image(image: str) -> str:
    if not layers.exists(image):
        raise Refused("no_image", f"The engine has no image {image}.", "Pull or build it first.")
    return image


class ReaderBox:
    """An `Execute`. `image` is asked for, and the container started, at the first job."""

    def __init__(self, image: Callable[[], str]) -> None:
        self._image = image
        self._container: Attached | None = None
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        container, self._container = self._container, None
        if container:
            container.close()

    def __call__(self, job: Job) -> Run:
        with self._lock:
            if self._container is None:
                idle = ["-c", "read -r never"]
                self._container = Attached(
                    self._image(), idle, "reader", user=_NOBODY, entrypoint=["sh"], **_LOCKED_DOWN
                )
            with engine.translated("run a reader"):
                run = _execute(self._container.id, job)
            if run.exit_code != 0:
                self.close()  # Whatever it left running or filled up goes with the container.
            return run


def _execute(container: str, job: Job) -> Run:
    api = engine.client().api
    process = api.exec_create(container, job.argv, stdin=True, workdir="/")["Id"]
    stream = api.exec_start(process, socket=True)
    connection: Any = getattr(stream, "_sock", stream)
    connection.settimeout(None)
    stopped = threading.Event()

    def stop() -> None:
        stopped.set()
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)

    timer = threading.Timer(job.timeout_s, stop)
    timer.start()
    try:
        stdout, stderr = _exchange(connection, job.stdin)
    finally:
        timer.cancel()
        close_stream(stream)
    cut = stopped.is_set() or len(stdout) > OUTPUT_BYTES
    return Run(None if cut else api.exec_inspect(process)["ExitCode"], stdout, stderr)


def _exchange(connection: Any, stdin: bytes) -> tuple[bytes, bytes]:
    stdout, stderr = bytearray(), b""
    with suppress(OSError):  # It ended early, and its output says why.
        connection.sendall(stdin)
    with suppress(OSError, SocketError):
        for stream, data in frames_iter(connection, tty=False):  # type: ignore[no-untyped-call]
            if stream == _STDOUT:
                stdout += data
            else:
                stderr = (stderr + data)[-STDERR_BYTES:]
            if len(stdout) > OUTPUT_BYTES:
                break
    return bytes(stdout), stderr
