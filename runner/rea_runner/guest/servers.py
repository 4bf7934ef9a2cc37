"""Starting the X server and the window manager. It imports little, so they start while the rest loads."""

import os
import subprocess
from pathlib import Path

from rea_runner.guest import seal
from rea_verifier.errors import Broken

DISPLAY = ":0"
_OPENGL = Path("/etc/rea/opengl")


class XServer:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        command = ["Xvfb", DISPLAY, "-screen", "0", "{}x{}x24".format(*size), "-displayfd", "1", "-shmem"]
        # It listens on an abstract socket alone, which no one can replace and a reset need not spare.
        command += ["-nolisten", "tcp", "-nolisten", "unix", "-ac", "-noreset", "-nocursor", "-s", "0"]
        command += [] if _OPENGL.exists() else ["-extension", "GLX"]
        self.process = seal.spawn(command, seal.DESKTOP, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    def start_window_manager(self) -> subprocess.Popen[bytes]:
        """Wait until the server listens, then start Openbox."""
        assert self.process.stdout is not None
        with self.process.stdout as announcement:
            if not announcement.readline():
                raise Broken("no_display", f"The X server did not start (exit {self.process.wait()}).")
        command = ["openbox", "--sm-disable", "--config-file", "/etc/rea/openbox.xml"]
        environment = {"DISPLAY": DISPLAY, "HOME": os.devnull, "LANG": "C.UTF-8"}
        return seal.spawn(command, seal.DESKTOP, environment, stderr=subprocess.DEVNULL)
