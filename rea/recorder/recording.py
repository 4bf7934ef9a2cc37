"""Running the recorder until it is interrupted."""

import secrets
import socket
from collections.abc import Callable
from contextlib import closing, suppress

import uvicorn

from rea.authoring.demonstration import Demonstration
from rea.recorder.folder import Folder
from rea.recorder.server import application
from rea.recorder.session import Session
from rea_runner.aliases import Progress
from rea_verifier.errors import Refused

_LARGEST_MESSAGE = 2**22


def record(folder: Folder, *, port: int, ready: Callable[[str], None], progress: Progress) -> None:
    """Start the app, give `ready` the page's address, and serve it. Port 0 is any free one."""
    token = secrets.token_urlsafe(24)
    with (
        _listening(port) as listener,
        folder,
        Demonstration(folder.script, folder.home, progress=progress) as demonstration,
        closing(Session(folder, demonstration)) as session,
        suppress(KeyboardInterrupt),
    ):
        config = uvicorn.Config(
            application(session, token),
            lifespan="off",
            log_level="warning",
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=_LARGEST_MESSAGE,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        ready(f"http://127.0.0.1:{listener.getsockname()[1]}/{token}/")
        uvicorn.Server(config).run([listener])


def _listening(port: int) -> socket.socket:
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except (OSError, OverflowError) as error:
        hint = "Choose another, or leave --port out."
        raise Refused("bad_port", f"The port {port} cannot be used: {error}.", hint) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
