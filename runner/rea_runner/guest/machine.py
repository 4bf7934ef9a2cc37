"""The computer as both of its fronts see it: a display, a home and an app."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from Xlib.error import ConnectionClosedError

from rea_runner.guest import display, home, launching, processes, seal
from rea_runner.guest.display import Display
from rea_runner.guest.film import Film
from rea_runner.guest.idle import Idleness, Patience
from rea_runner.guest.screen import Picture
from rea_runner.guest.servers import XServer
from rea_runner.guest.session import Session
from rea_runner.guest.wire import Json
from rea_verifier.errors import Broken
from rea_verifier.serving import DataServer


class Machine:
    def __init__(self, server: XServer) -> None:
        self.settings: Json = {}
        self.episode = 0
        self.last_input = 0.0
        """By the clock that stamps files."""
        self.film = Film()
        self._seed = b""
        self._idleness = Idleness()
        self._acting = threading.Lock()
        self._loading = threading.Lock()
        self._session: Session | None = None
        self._data: DataServer | None = None
        self._display = Display(server, self._idleness)

    def load(self, settings: Json, seed: bytes) -> None:
        self.settings, self._seed = settings, seed
        self.reset()

    def reset(self) -> None:
        """Start the app on the seed, with nothing left of what went before."""
        with self._loading:
            self._data = None
            self.episode += 1
            if self._acting.locked():
                processes.end_all(seal.USER)  # The action under way may be waiting for one of them.
            with self._x():
                self._clear()
                self._launch()

    def act(self, action: Json, patience: Patience | None) -> None:
        if action["action"] == "wait":
            time.sleep(action["ms"] / 1000)
            return
        with self._input():
            self._display.inputs.perform(action, patience)

    def send(self, events: list[Json]) -> None:
        with self._input():
            for event in events:
                self._display.inputs.send(event)

    def picture(self) -> Picture:
        self._display.require_alive()
        return self._display.screen.picture()

    def pointer(self) -> tuple[int, int]:
        with self._x():
            return self._display.inputs.position()

    def titles(self) -> list[str]:
        with self._x():
            return [window.title for window in self._display.windows.listed()]

    def popups(self) -> list[tuple[int, int, int, int]]:
        with self._x():
            return self._display.windows.popups()

    @property
    def session(self) -> Session:
        if self._session is None or self._data is None:
            raise _not_ready()
        return self._session

    def require_display(self) -> None:
        self._display.require_alive()

    def require_app(self) -> None:
        """Broken if the app has crashed or been killed. An app that was closed has done as it was told."""
        session = self.session
        if session.exit_code is not None and session.exit_code < 0:
            message = f"The app has died: {signal.strsignal(-session.exit_code)}. Its output:"
            raise Broken("app_died", f"{message}\n{session.output() or '(none)'}", "Reset the computer.")

    def data(self, parameters: Json) -> Json:
        """Answer `data/get`. An agent can crash its app, so only a kill from outside voids the attempt."""
        episode, server = self.episode, self._data
        self.require_display()
        if self.session.exit_code == -signal.SIGKILL:
            self.require_app()
        if server is None:
            raise _not_ready()
        reply = server.get(parameters, max(0, time.time() - self.last_input) if self.last_input else None)
        if episode != self.episode:
            raise _not_ready()
        return reply

    def _clear(self) -> None:
        if self._session:
            processes.end_all(seal.USER)
            self._session.reap()
            processes.remove_shared_objects()
        size = tuple(self.settings["app"]["screen"])
        if size != self._display.size or not (self.episode == 1 or self._display.restore()):
            self._display.close()
            self._display = Display(XServer(size), self._idleness)
        home.wipe()
        self.last_input = 0.0

    def _launch(self) -> None:
        app = self.settings["app"]
        self._session = Session(app)
        home.unpack(self._seed)
        self._session.launch()
        launching.wait_for_window(app, self._session, self._display, self._idleness)
        data = DataServer(home.PATH, self.settings["owned_paths"])
        data.mark_ready()
        self._data = data

    @contextmanager
    def _input(self) -> Iterator[None]:
        with self._x():
            self._display.require_alive()
            self.last_input = time.time()
            yield
            self.last_input = max(self.last_input, self._display.inputs.sent_at)

    @contextmanager
    def _x(self) -> Iterator[None]:
        """Take our turn on the connection to the X server."""
        with self._acting:
            try:
                yield
            except ConnectionClosedError:
                raise display.died() from None


def _not_ready() -> Broken:
    return Broken("not_ready", "The computer is being reset, or its last reset failed.", "Reset it.")
