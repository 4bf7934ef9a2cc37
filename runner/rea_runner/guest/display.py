"""A running X server with its window manager, and our connection to it."""

import subprocess
import time

from Xlib import X
from Xlib import display as xlib
from Xlib.error import ConnectionClosedError

from rea_runner.guest import processes, seal
from rea_runner.guest.idle import DRAINED, Idleness
from rea_runner.guest.inputs import Inputs
from rea_runner.guest.screen import Screen
from rea_runner.guest.servers import DISPLAY, XServer
from rea_runner.guest.windows import Windows
from rea_verifier.errors import Broken

_WINDOW_LISTS = {"_NET_ACTIVE_WINDOW", "_NET_CLIENT_LIST", "_NET_CLIENT_LIST_STACKING"}


class Display:
    def __init__(self, server: XServer, idleness: Idleness) -> None:
        self.size = server.size
        self._server = server.process
        self._manager = server.start_window_manager()
        self._idleness = idleness
        self._x = xlib.Display(DISPLAY)
        self._x.set_error_handler(lambda *_: None)  # A window may close while we address it.
        self._x.xtest_grab_control(True)  # A client that grabs the server does not hold us up.
        self.screen = Screen(self._server.pid, *self.size)
        self.windows = Windows(self._x)
        self.inputs = Inputs(self._x, idleness, self._manager.pid)
        while not self.windows.managed():
            if self._manager.poll() is not None:
                raise Broken("no_display", f"The window manager did not start (exit {self._manager.poll()}).")
            time.sleep(0.002)
        idleness.wait(DRAINED)
        self._pristine = self._state()

    @property
    def exit_code(self) -> int | None:
        """Of the X server; negative for a signal."""
        return processes.exit_code(self._server)

    def restore(self) -> bool:
        """Let go of all input, once no app is left. Tell whether the display is now as it began."""
        if any(processes.exit_code(process) is not None for process in (self._server, self._manager)):
            return False
        try:
            self.inputs.restore()
            self._idleness.wait(DRAINED)
            return self._state() == self._pristine
        except (ConnectionClosedError, OSError):
            return False

    def close(self) -> None:
        processes.end_all(seal.DESKTOP)
        self._server.wait()
        self._manager.wait()
        self.screen.close()
        self._x.display.socket.close()
        seal.spawn(["ipcrm", "--all"], seal.DESKTOP, stderr=subprocess.DEVNULL).wait()

    def _state(self) -> list[object]:
        """Return what an X client can leave behind when it ends."""
        x, root = self._x, self._x.screen().root
        lists = {x.get_atom(name) for name in _WINDOW_LISTS}
        properties = {
            atom: root.get_full_property(atom, X.AnyPropertyType).value
            for atom in root.list_properties()
            if atom not in lists
        }
        return [
            properties,
            sorted(child.id for child in root.query_tree().children),
            x.get_keyboard_mapping(8, 248),
            x.get_modifier_mapping(),
            x.get_pointer_mapping(),
            x.query_keymap(),
            root.query_pointer().mask,
            x.get_font_path(),
            self.screen.picture().bands,
        ]


def died() -> Broken:
    return Broken("display_died", "The computer's X server has ended.", "Reset the computer.")
