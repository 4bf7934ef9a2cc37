"""The computer as both of its fronts see it: a display, a home and an app."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from Xlib.error import ConnectionClosedError

from rea_runner.guest import display, home, launching, processes, seal
from rea_runner.guest.budget import Budget
from rea_runner.guest.cgroup import Cgroup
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
        self._cgroup = Cgroup()
        self._budget: Budget | None = None
        self._display = Display(server, self._idleness)

    def load(self, settings: Json, seed: bytes) -> None:
        self.settings, self._seed = settings, seed
        self.reset()

    def reset(self) -> None:
        """Start the app on the seed, with nothing left of what went before."""
        with self._loading:
            self._data = None
            self.episode += 1
            if self._budget:
                self._budget.close()
            self._budget = None
            if self._acting.locked():
                processes.end_all(seal.USER)  # The action under way may be waiting for one of them.
            with self._x():
                self._clear()
                self._launch()

    def act(self, action: Json, patience: Patience | None) -> None:
        if action["action"] == "wait":
            time.sleep(action["ms"] / 1000)
            return
        try:
            with self._input():
                self._display.inputs.perform(action, patience)
        except Broken:
            if self._display.exit_code is None:
                raise
            self._require_fair_display()

    def send(self, events: list[Json]) -> None:
        with self._input():
            for event in events:
                self._display.inputs.send(event)

    def picture(self) -> Picture:
        self._require_fair_display()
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

    def require_app(self) -> None:
        """Broken if the app or the display has died, whoever is to blame. A closed app has not."""
        exit_code = self.session.exit_code
        self.require_budget()
        if self._display.exit_code is not None:
            raise display.died()
        if exit_code is not None and exit_code < 0:
            message = f"The app has died: {signal.strsignal(-exit_code)}. Its output:"
            raise Broken("app_died", f"{message}\n{self.session.output() or '(none)'}", "Reset the computer.")

    def require_budget(self) -> None:
        if exceeded := self._exceeded():
            message = f"The computer's programs were ended, since they took {exceeded}."
            raise Broken("over_budget", message, "See the app's `memory_mb` and `disk_mb`.")

    def require_fair(self) -> None:
        """Broken if the app or the display was ended from outside. What an agent can cause voids nothing."""
        exit_code = self.session.exit_code
        self._require_fair_display()
        if exit_code and -exit_code in seal.FROM_OUTSIDE and not self._exceeded():
            self.require_app()

    def make_room(self) -> None:
        if self._budget:
            self._budget.make_room()

    def data(self, parameters: Json) -> Json:
        """Answer `data/get`."""
        episode, server = self.episode, self._data
        self.require_fair()
        if server is None:
            raise _not_ready()
        reply = server.get(parameters, max(0, time.time() - self.last_input) if self.last_input else None)
        if episode != self.episode:
            raise _not_ready()
        return reply

    def _exceeded(self) -> str | None:
        budget = self._budget
        return budget.look() if budget else None

    def _require_fair_display(self) -> None:
        """The X server answers SIGTERM by exiting with 0."""
        if self._display.exit_code in (0, -signal.SIGKILL) and not self._exceeded():
            raise display.died()

    def _clear(self) -> None:
        processes.end_all(seal.USER)
        if self._session:
            self._session.reap()
        processes.remove_shared_objects()
        home.wipe()
        size = tuple(self.settings["app"]["screen"])
        if size != self._display.size or not (self.episode == 1 or self._display.restore()):
            self._display.close()
            self._display = Display(XServer(size), self._idleness)
        self.last_input = 0.0

    def _launch(self) -> None:
        app = self.settings["app"]
        home.unpack(self._seed)
        self._session = Session(app)
        self._budget = Budget(app, self._cgroup)
        try:
            with self._display.windows.watched():
                launching.wait_for_window(app, self._session, self._display, self._idleness)
        finally:
            self.require_budget()
        data = DataServer(home.PATH, self.settings["owned_paths"])
        data.mark_ready()
        self._data = data

    @contextmanager
    def _input(self) -> Iterator[None]:
        with self._x():
            if self._display.exit_code is not None:
                raise display.died()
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
