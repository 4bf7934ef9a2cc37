"""Waiting for the app's real window, past any splash."""

import time

from rea_runner.guest import processes, seal
from rea_runner.guest.display import Display
from rea_runner.guest.idle import DRAINED, LAUNCH, ROUTED, Idleness
from rea_runner.guest.session import Session
from rea_runner.guest.windows import Window
from rea_runner.guest.wire import Json
from rea_verifier.errors import Broken

_LOOK_EVERY_S = 0.02
_TITLE_BANDS = 4
_DOUBT_S = 4.0
"""How long an app may show only a dialog, or a window with no frame, before that counts as its window."""


def wait_for_window(app: Json, session: Session, display: Display, idleness: Idleness) -> None:
    """Return once the main window is maximized and drawn. Broken if there is none in time."""
    deadline = time.monotonic() + app["start_timeout_s"]
    seen: list[Window] = []
    seen_since = time.monotonic()
    while time.monotonic() < deadline:
        candidates = [window for window in display.windows.listed() if _fits(window, app)]
        if candidates != seen:
            seen, seen_since = candidates, time.monotonic()
        lasting = time.monotonic() - seen_since > _DOUBT_S
        window = next((window for window in candidates if window.ordinary), None)
        if window is None and candidates and lasting:
            window = candidates[0]
        if window and _stays(window, app, display, idleness):
            return
        if not candidates and (session.exit_code or lasting) and session.ended:
            raise _no_window(app, session, display, f"ended with exit code {session.exit_code} and no window")
        display.windows.await_change(_LOOK_EVERY_S)
    raise _no_window(app, session, display, f"showed no window of its own in {app['start_timeout_s']:g} s")


def _fits(window: Window, app: Json) -> bool:
    of_class = any((app["window_class"] or "").lower() in name for name in window.classes)
    return of_class and not window.splash and (app["title"] or "") in window.title


def _stays(window: Window, app: Json, display: Display, idleness: Idleness) -> bool:
    """A splash can look just like the main window, but it is gone when the app has finished loading."""
    idleness.wait(DRAINED)  # The app sizes its window first, as it would before a person maximized it.
    # Qt places dialogs by the frame that it sees at a resize, so it must not look until Openbox is done.
    with processes.paused(processes.pausable(seal.USER)):
        display.windows.maximize(window)
        idleness.wait(ROUTED)
    idleness.wait(LAUNCH)
    deadline = time.monotonic() + _DOUBT_S
    while (idleness.napping() or _is_unpainted(display)) and time.monotonic() < deadline:
        time.sleep(_LOOK_EVERY_S)
        idleness.wait(LAUNCH)
    listed = display.windows.listed()
    if owned := [other for other in listed if other.owner == window.id]:
        display.windows.arrange(window, owned)
        idleness.wait(LAUNCH)
        listed = display.windows.listed()
    return any(other.id == window.id for other in listed)


def _is_unpainted(display: Display) -> bool:
    """An app may show its window and draw in it only later. Until then, all below the title bar is black."""
    bands = display.screen.picture().bands[_TITLE_BANDS:]
    return all(band.count(0) == len(band) for band in bands)


def _no_window(app: Json, session: Session, display: Display, fault: str) -> Broken:
    others = "".join(
        f"\nOn screen: {window.title!r}, of class {'/'.join(filter(None, window.classes))}."
        for window in display.windows.listed()
    )
    message = f"{app['name']} {fault}.{others}\nIts output:\n{session.output() or '(none)'}"
    return Broken("no_window", message, "Check the app's `command`, `window_class` and `title`.")
