"""Carrying out actions. They arrive validated, with every field given."""

import math
import re
import time
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from Xlib import X

from rea_runner.guest import processes, seal
from rea_runner.guest.idle import BRIEF, BRISK, DRAINED, REPLAY, ROUTED, Idleness, Patience
from rea_runner.guest.keyboard import Keyboard
from rea_runner.guest.wire import Json

BUTTONS = {"left": 1, "middle": 2, "right": 3, "back": 8, "forward": 9}
_WHEEL = {"up": 4, "down": 5, "left": 6, "right": 7}
_CLICK_MS = 1
_DRAG_MS = 100
_DRAG_STEP_PX = 20
_DOUBLE_CLICK_S = 0.55
_DOUBLE_CLICK_PX = 8
_RUNS = re.compile(r"[\n\t]|(?<![^\n\t]).|[^\n\t]{1,200}")
"""Enter and Tab stand alone: a list of completions may open before them, and a dialog after.

So does a field's first character. It may start an editor, and keys that come meanwhile lose their order.
"""


class Inputs:
    def __init__(self, x: Any, idleness: Idleness, manager_pid: int) -> None:
        self._x = x
        self._manager_pid = manager_pid
        self._idleness = idleness
        self._keyboard = Keyboard(x, idleness)
        self._buttons: set[int] = set()
        self._press_under_way = False
        self._last_click = (-math.inf, (0, 0))
        self.sent_at = 0.0
        """When the last action had been sent, before any wait for its effect."""

    def perform(self, action: Json, patience: Patience | None) -> None:
        """Send an action and, with `patience`, wait for its effect."""
        with self._keyboard.holding(action.get("modifiers", [])):
            getattr(self, f"_{action['action']}")(action, patience)
        self.sent_at = time.time()
        self._settle(patience)

    def send(self, event: Json) -> None:
        """Pass on one event from a real mouse or keyboard, which does its own repeating."""
        self._x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOff)
        match event["type"]:
            case "move":
                self._point(event)
            case "button":
                self._button(BUTTONS[event["button"]], event["down"])
            case "wheel":
                self._scroll({"direction": event["direction"], "amount": 1}, None)
            case "key":
                (self._keyboard.down if event["down"] else self._keyboard.up)([event["key"]])
            case "release":
                self._release_all()
        self._settle(None)

    def restore(self) -> None:
        self._release_all()
        screen = self._x.screen()
        self._point({"x": screen.width_in_pixels // 2, "y": screen.height_in_pixels // 2})
        self._x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOn)
        self._last_click = (-math.inf, (0, 0))
        self._settle(None)

    def position(self) -> tuple[int, int]:
        pointer = self._x.screen().root.query_pointer()
        return pointer.root_x, pointer.root_y

    def _move(self, action: Json, patience: Patience | None) -> None:
        # Qt takes one jump into a window for an entry with no motion, and then highlights nothing.
        self._point({"x": abs(int(action["x"]) - 1), "y": action["y"]})
        self._settle(DRAINED if patience else None)
        self._point(action)

    def _point(self, action: Json) -> None:
        if action.get("x") is not None:
            self._x.xtest_fake_input(X.MotionNotify, x=int(action["x"]), y=int(action["y"]))

    def _click(self, action: Json, patience: Patience | None) -> None:
        self._approach(action, patience)
        if patience is REPLAY:
            self._keep_clicks_apart()
        button = BUTTONS[action["button"]]
        if action["count"] > 1:
            self._click_in_series(button, action["count"])
            return
        self._button(button, True)
        if patience:
            self._settle(BRIEF)  # Any longer would be a long press.
        self._button(button, False, _CLICK_MS)

    def _click_in_series(self, button: int, count: int) -> None:
        """However busy the machine, the clicks must reach the X server together, and then the app.

        The server stamps each as it comes, and GTK also times them by its own clock. So they queue first
        behind Openbox, which sees each press before the app does, and then behind the app.
        """
        self._await_routing()
        self._buttons.discard(button)
        with processes.paused(processes.pausable(seal.USER)):
            with processes.paused([self._manager_pid]):
                for _ in range(count):
                    self._x.xtest_fake_input(X.ButtonPress, button)
                    self._x.xtest_fake_input(X.ButtonRelease, button, time=_CLICK_MS)
                self._x.sync()
            self._settle(ROUTED)

    def _drag(self, action: Json, patience: Patience | None) -> None:
        (x, y), button = action["path"][0], BUTTONS[action["button"]]
        points = list(_along(action["path"]))
        duration_ms = _DRAG_MS if action["duration_ms"] is None else action["duration_ms"]
        self._approach({"x": x, "y": y}, patience)
        if patience is REPLAY:
            self._keep_clicks_apart()
        self._button(button, True)
        self._settle(BRIEF)
        started = time.monotonic()
        for index, (x, y) in enumerate(points, 1):
            time.sleep(max(0, started + duration_ms / 1000 * index / len(points) - time.monotonic()))
            self._point({"x": x, "y": y})
            self._settle(DRAINED)
        self._settle(_within(patience))  # Toolkits are slow to accept the last motion as a drop site.
        self._button(button, False)

    def _scroll(self, action: Json, patience: Patience | None) -> None:
        self._approach(action, patience)
        for _ in range(action["amount"]):
            self._button(_WHEEL[action["direction"]], True)
            self._button(_WHEEL[action["direction"]], False)

    def _type(self, action: Json, patience: Patience | None) -> None:
        previous = ""
        for run in _RUNS.findall(action["text"]):
            if previous:
                self._settle(DRAINED)
                if {previous, run} & {"\n", "\t"}:
                    self._settle(_within(patience))
            self._keyboard.type(run, action.get("hold_ms", 0), action.get("delay_ms", 0))
            previous = run

    def _key(self, action: Json, patience: Patience | None) -> None:
        for index in range(action["repeat"]):
            if index and patience:
                self._settle(DRAINED)
            self._keyboard.chord(action["keys"], action.get("hold_ms", 0))

    def _key_down(self, action: Json, _patience: Patience | None) -> None:
        self._keyboard.down(action["keys"])

    def _key_up(self, action: Json, _patience: Patience | None) -> None:
        self._keyboard.up(action["keys"])

    def _pointer_down(self, action: Json, _patience: Patience | None) -> None:
        self._button(BUTTONS[action["button"]], True)

    def _pointer_up(self, action: Json, _patience: Patience | None) -> None:
        self._button(BUTTONS[action["button"]], False)

    def _approach(self, action: Json, patience: Patience | None) -> None:
        """Some widgets take a press only once they have seen the pointer arrive."""
        self._point(action)
        if patience:
            self._settle(BRISK if patience is REPLAY else DRAINED)

    def _keep_clicks_apart(self) -> None:
        """Two clicks of a recipe must not become a double click because the machine is fast."""
        (then, there), here = self._last_click, self.position()
        if math.dist(there, here) <= _DOUBLE_CLICK_PX:
            time.sleep(max(0, then + _DOUBLE_CLICK_S - time.monotonic()))
        self._last_click = time.monotonic(), here

    def _button(self, button: int, down: bool, after_ms: int = 0) -> None:
        if down and button not in _WHEEL.values():
            self._await_routing()
            self._press_under_way = True
        (self._buttons.add if down else self._buttons.discard)(button)
        self._x.xtest_fake_input(X.ButtonPress if down else X.ButtonRelease, button, time=after_ms)

    def _await_routing(self) -> None:
        if self._press_under_way:
            self._settle(ROUTED)  # Openbox sees each press first, and loses one that comes too early.

    def _release_all(self) -> None:
        self._keyboard.release_all()
        for button in list(self._buttons):
            self._button(button, False)

    def _settle(self, patience: Patience | None) -> None:
        self._x.sync()
        while self._x.pending_events():  # Every client is told of keymap changes.
            self._x.next_event()
        if patience:
            self._idleness.wait(patience)
            self._press_under_way &= patience is BRIEF


def _within(patience: Patience | None) -> Patience:
    """Return the wait for a part of an action that the next part depends on."""
    return REPLAY if patience is REPLAY else BRISK


def _along(path: list[list[float]]) -> Iterator[tuple[float, float]]:
    for (x0, y0), (x1, y1) in pairwise(path):
        count = max(2, int(math.hypot(x1 - x0, y1 - y0) / _DRAG_STEP_PX))
        for step in range(1, count + 1):
            yield x0 + (x1 - x0) * step / count, y0 + (y1 - y0) * step / count
