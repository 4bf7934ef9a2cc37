"""One run of the app, with its session bus and whatever else is started beside it."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from rea_runner.guest import home, processes, seal
from rea_runner.guest.processes import Output
from rea_runner.guest.servers import DISPLAY
from rea_runner.guest.wire import Json
from rea_verifier.errors import Refused

OUTPUT_BYTES = 1 << 20
_BUS = f"{home.RUNTIME}/bus"
_START_BUS = (
    "LISTEN_PID=$$ LISTEN_FDS=1 exec dbus-daemon --session --nofork --address=systemd: 3<&0 </dev/null"
)
_ENVIRONMENT = {
    "HOME": home.PATH,
    "USER": "user",
    "LOGNAME": "user",
    "SHELL": "/bin/bash",
    "DISPLAY": DISPLAY,
    "XDG_RUNTIME_DIR": home.RUNTIME,
    "XDG_SESSION_TYPE": "x11",
    "DBUS_SESSION_BUS_ADDRESS": f"unix:path={_BUS}",
    # No system bus runs, and some apps will not start without one. They find no service on this one.
    "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={_BUS}",
    "NO_AT_BRIDGE": "1",
    "GTK_A11Y": "none",
}


class Session:
    """Starts the app and its bus."""

    def __init__(self, app: Json) -> None:
        self._app = app
        self._environment = _image_environment() | {
            **_ENVIRONMENT,
            "LANG": app["locale"],
        }
        self._environment |= app["env"]
        if app["clock"]:
            self._environment |= _clock(app["clock"], self._environment)
        # The bus's socket comes first, so the app need not wait for the bus to start.
        with socket.socket(socket.AF_UNIX) as listener:
            with seal.acting_as(seal.USER):
                listener.bind(_BUS)
                listener.listen()
            self._process = self._spawn(
                app["command"], spares=0, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
            )
            self._bus = self._spawn(
                ["/bin/sh", "-c", _START_BUS],
                spares=self._process.pid,
                stdin=listener.fileno(),
                stderr=subprocess.DEVNULL,
            )
        self._output = Output(self._process.stdout, 4000, keep_end=True)

    @property
    def exit_code(self) -> int | None:
        """Of the app's first process; negative for a signal."""
        return processes.exit_code(self._process)

    @property
    def ended(self) -> bool:
        """Nothing that the app's command started is left."""
        if self.exit_code is None:
            return False
        with suppress(ProcessLookupError):
            return all(os.getsid(pid) == self._bus.pid for pid in processes.pids_of(seal.USER))
        return False

    def output(self) -> str:
        return self._output.finish(0.1).decode(errors="replace").strip()

    def run(
        self, argv: Sequence[str], cwd: str | None, environment: Mapping[str, str] | None, timeout_s: float
    ) -> tuple[int | None, Output, Output]:
        """Run a command as the user. Its exit code is None if it ran out of time."""
        process = self._spawn(argv, cwd, environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        stdout, stderr = (
            Output(pipe, OUTPUT_BYTES, keep_end=False) for pipe in (process.stdout, process.stderr)
        )
        exit_code: int | None
        try:
            exit_code = process.wait(timeout_s)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            exit_code = None
        stdout.finish(0.5)
        stderr.finish(0.5)
        return exit_code, stdout, stderr

    def reap(self) -> None:
        """Call once the user's processes have been killed."""
        for process in (self._bus, self._process):
            process.wait()

    def _spawn(
        self,
        argv: Sequence[str],
        cwd: str | None = None,
        environment: Mapping[str, str] | None = None,
        *,
        spares: int | None = None,
        **streams: int,
    ) -> subprocess.Popen[bytes]:
        try:
            return seal.spawn(
                argv,
                seal.USER,
                self._environment | dict(environment or {}),
                cwd=os.path.join(home.PATH, cwd or ""),
                network=self._app["network"],
                spares=spares,
                **streams,
            )
        except (FileNotFoundError, PermissionError, NotADirectoryError) as error:
            message = f"The computer cannot run {argv[0]!r}: {error.strerror}: {error.filename}."
            raise Refused("cannot_run", message, "Is its package among the app's `packages`?") from None


def _image_environment() -> dict[str, str]:
    entries = Path("/etc/rea/environment").read_text().split("\0")
    variables = dict(entry.split("=", 1) for entry in entries if entry)
    return variables | {"PATH": f"{variables['PATH']}:/usr/games"}


def _clock(start: str, environment: Mapping[str, str]) -> dict[str, str]:
    """One offset for all processes, so that they agree on the time."""
    date = subprocess.run(["date", "--date", start, "+%s"], env=environment, capture_output=True, check=False)
    if date.returncode:
        raise Refused(
            "invalid_app", f"app.clock: there is no time {start}.", "Write it like 2031-05-17 09:30:00."
        )
    library = f"/usr/lib/{sys.implementation._multiarch}/faketime/libfaketimeMT.so.1"
    return {
        "LD_PRELOAD": f"{library} {environment.get('LD_PRELOAD', '')}".strip(),
        "FAKETIME": f"{int(date.stdout) - int(time.time()):+d}",
        "FAKETIME_DONT_FAKE_MONOTONIC": "1",
        "NO_FAKE_STAT": "1",  # It would shift stat but not statx, and a file would seem to change on disk.
        "FAKETIME_FORCE_MONOTONIC_FIX": "0",
    }
