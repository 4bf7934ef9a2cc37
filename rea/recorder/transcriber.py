"""Passing a person's input to a computer, and writing it down as actions.

The app is given only what an action can say. What the person sees is then what a replay will do.
"""

import math
import re
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from rea.recorder.messages import Input, Keystroke, Pointer, Signal, Text, Wheel
from rea.recorder.thinning import Point, thinned
from rea_runner.actions import ActionJson
from rea_runner.guest.keys import canonical

Box = tuple[int, int, int, int]

STILL_PX = 4
"""A hand that moves no further than this has not moved."""
DOUBLE_CLICK_S = 0.4
LONG_PRESS_S = 0.7
WAITING_S = 1.5
PATH_TOLERANCE_PX = 1.5
PAUSE_MS = 1000
_MOST_REPEATS = 100
_LONGEST_MS = 60_000
_AS_TEXT = {"Enter": "\n", "Tab": "\t"}
_PASTES = (["Control", "v"], ["Control", "Shift", "v"], ["Shift", "Insert"])
"""Drawing programs paste at the pointer."""


class Desktop(Protocol):
    def step(self, action: ActionJson, *, wait: bool) -> object: ...
    def send_events(self, events: Sequence[Mapping[str, object]]) -> None: ...
    def popups(self) -> list[Box]: ...


@dataclass
class _Press:
    button: str
    modifiers: Sequence[str]
    path: list[Point]
    at: float
    repeats: bool
    """It is the second or third press of a double or triple click."""


class Transcriber:
    """Adds to `actions`, or extends the last one that it added. Make another after a mark or a restart."""

    def __init__(
        self,
        desktop: Desktop,
        screen: Point,
        actions: list[ActionJson],
        *,
        pointer: Point,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`pointer` is where a replay of all that came before leaves the pointer."""
        self._desktop, self._screen, self._actions, self._clock = desktop, screen, actions, clock
        self._pointer = self._recorded = pointer
        self._last: ActionJson = {}
        self._press: _Press | None = None
        self._pressed_at = self._keyed_at = -math.inf
        self._popups: dict[Box, Point | None] = {}
        """Each open menu or tooltip, and where the pointer was when it opened, until that is written."""

    def take(self, message: Input) -> str | None:
        """Pass on one input. Returns a warning if the app or a replay will not get it as it was given."""
        match message:
            case Pointer(type="move"):
                self._move(self._point(message))
            case Pointer(type="up") if self._press and self._press.button == message.button:
                self._move(self._point(message))
                return self._release(self._press)
            case Signal(type="release") if self._press:
                return self._release(self._press)
            case _ if self._press:
                pass  # No action does anything else while a button is down.
            case Pointer(type="down"):
                self._down(message)
            case Wheel():
                self._scroll(message)
            case Keystroke():
                key = canonical(message.key)
                if key is None:
                    return f"The computer has no key named {message.key!r}."
                self._key(key, message.modifiers)
            case Text():
                self._keyboard({"action": "type", "text": re.sub("\r\n?", "\n", message.text)})
            case Signal(type="pause"):
                self._add({"action": "wait", "ms": PAUSE_MS})
        return None

    def park(self) -> None:
        """Put the pointer where a replay would have it."""
        self._put_pointer(self._recorded)

    def _move(self, point: Point) -> None:
        if self._press is None:
            self._watch_popups()
            self._put_pointer(point)
        elif point != self._pointer and (len(self._press.path) > 1 or not _near(point, self._pointer)):
            self._put_pointer(point)
            self._press.path.append(point)

    def _down(self, message: Pointer) -> None:
        point, modifiers = self._point(message), message.modifiers
        repeats = (
            self._clock() - self._pressed_at <= DOUBLE_CLICK_S
            and _near(point, self._recorded)
            and self._last.get("count", 1) < 3
            and _without(self._last, "count") == _click(self._recorded, message.button, modifiers)
        )
        if repeats:
            point = self._recorded
        else:
            self._record_hovering(point)
        self._put_pointer(point)
        self._pressed_at = self._clock()
        self._press = _Press(message.button, modifiers, [point], self._pressed_at, repeats)
        self._hold(self._press, down=True)

    def _release(self, press: _Press) -> str | None:
        self._press = None
        self._hold(press, down=False)
        held_s = self._clock() - press.at
        self._recorded = press.path[-1]
        if len(press.path) > 1 or held_s > LONG_PRESS_S:
            path = thinned(press.path, PATH_TOLERANCE_PX) if len(press.path) > 1 else press.path * 2
            duration_ms = min(_LONGEST_MS, max(100, int(round(held_s * 1000, -2))))
            drag = {"action": "drag", "path": [list(point) for point in path], "duration_ms": duration_ms}
            self._add(drag | _manner(press.button, press.modifiers))
            if press.repeats:
                return "A drag that starts with a double click replays as a click and then a plain drag."
        elif press.repeats:
            self._last["count"] = self._last.get("count", 1) + 1
        else:
            self._add(_click(press.path[0], press.button, press.modifiers))
        return None

    def _hold(self, press: _Press, *, down: bool) -> None:
        keys: list[ActionJson] = [{"type": "key", "key": key, "down": down} for key in press.modifiers]
        events = [*keys, {"type": "button", "button": press.button, "down": down}]
        self._desktop.send_events(events if down else events[::-1])

    def _scroll(self, message: Wheel) -> None:
        point = self._point(message)
        if self._last.get("action") == "scroll" and _near(point, self._recorded):
            point = self._recorded
        self._record_hovering(point)
        action = {"action": "scroll", "x": point[0], "y": point[1], "direction": message.direction}
        action |= {"amount": 1} | _manner("left", message.modifiers)
        self._desktop.step(action, wait=False)
        self._pointer = self._recorded = point
        self._add_or_count(action, "amount")

    def _key(self, key: str, modifiers: Sequence[str]) -> None:
        typing = self._last.get("action") == "type"
        # Shift is part of a character. With Space it is a chord, unless it is still down from a word.
        if len(key) == 1 and (not modifiers or (modifiers == ["Shift"] and (typing or key != " "))):
            self._keyboard({"action": "type", "text": key})
        elif key in _AS_TEXT and typing and not modifiers and not self._awaited_the_app():
            self._keyboard({"action": "type", "text": _AS_TEXT[key]})
        else:
            self._keyboard({"action": "key", "keys": _chord(modifiers, key)})

    def _awaited_the_app(self) -> bool:
        """A replay does not wait inside a `type`, so Enter would come before a completion or a search."""
        return self._clock() - self._keyed_at > WAITING_S or bool(self._desktop.popups())

    def _keyboard(self, action: ActionJson) -> None:
        if self._pointer != self._recorded:
            self._record_hovering(self._pointer)
            if self._popups or action.get("keys") in _PASTES:
                self._add_move(self._pointer)
            self.park()  # Some dialogs open at the pointer.
        self._desktop.step(action, wait=False)
        self._keyed_at = self._clock()
        if action["action"] == "key":
            self._add_or_count(action, "repeat")
        elif self._last.get("action") == "type":
            self._last["text"] += action["text"]
        else:
            self._add(action)

    def _watch_popups(self) -> None:
        self._popups = {box: self._popups.get(box, self._pointer) for box in self._desktop.popups()}

    def _record_hovering(self, target: Point) -> None:
        """Write down the moves that opened the submenus which are open now."""
        if self._pointer == self._recorded == target:
            return
        self._watch_popups()
        for point in self._popups.values():
            if point and not _near(point, target):
                self._add_move(point)
        self._popups = dict.fromkeys(self._popups)

    def _add_move(self, point: Point) -> None:
        if not _near(point, self._recorded):
            self._recorded = point
            self._add({"action": "move", "x": point[0], "y": point[1]})

    def _add_or_count(self, action: ActionJson, count: str) -> None:
        if (
            _without(self._last, count) == _without(action, count)
            and self._last.get(count, 1) < _MOST_REPEATS
        ):
            self._last[count] = self._last.get(count, 1) + 1
        else:
            self._add(action)

    def _add(self, action: ActionJson) -> None:
        self._last = dict(action)
        self._actions.append(self._last)

    def _put_pointer(self, point: Point) -> None:
        if point != self._pointer:
            self._desktop.send_events([{"type": "move", "x": point[0], "y": point[1]}])
            self._pointer = point

    def _point(self, message: Pointer | Wheel) -> Point:
        return min(max(message.x, 0), self._screen[0] - 1), min(max(message.y, 0), self._screen[1] - 1)


def pointer_after(actions: Sequence[ActionJson], screen: Point) -> Point:
    """Return where actions leave the pointer of a computer that has just started."""
    for action in reversed(actions):
        if "path" in action or "x" in action:
            x, y = action["path"][-1] if "path" in action else (action["x"], action["y"])
            return int(x), int(y)
    return screen[0] // 2, screen[1] // 2


def _chord(modifiers: Sequence[str], key: str) -> list[str]:
    """Shift counts with a letter. A sign such as + brings its own, whatever the person's layout."""
    if len(key) > 1 or key == " ":
        return [*(held for held in modifiers if held != key), key]
    if key.isalpha():
        return [*modifiers, key.lower()[0]]
    return [*(held for held in modifiers if held != "Shift"), key]


def _click(point: Point, button: str, modifiers: Sequence[str]) -> ActionJson:
    return {"action": "click", "x": point[0], "y": point[1]} | _manner(button, modifiers)


def _manner(button: str, modifiers: Sequence[str]) -> ActionJson:
    manner: ActionJson = {} if button == "left" else {"button": button}
    return manner | ({"modifiers": list(modifiers)} if modifiers else {})


def _near(one: Point, other: Point) -> bool:
    return math.dist(one, other) <= STILL_PX


def _without(action: ActionJson, field: str) -> ActionJson:
    return {key: value for key, value in action.items() if key != field}
