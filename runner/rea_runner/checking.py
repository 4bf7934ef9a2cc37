"""Checking actions against a screen and the keyboard, with no computer running."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from rea_runner.actions import Action, ActionJson, Button, Coordinate
from rea_runner.guest.keys import NAMED, canonical
from rea_runner.models import Model, validate
from rea_verifier.errors import Refused

ActionLike = Mapping[str, object] | BaseModel
_MOST_KEYS = 16


class _Given(Model):
    action: Action


class _Move(Model):
    type: Literal["move"]
    x: Coordinate
    y: Coordinate


class _Button(Model):
    type: Literal["button"]
    button: Button
    down: bool


class _Wheel(Model):
    type: Literal["wheel"]
    direction: Literal["up", "down", "left", "right"]


class _Key(Model):
    type: Literal["key"]
    key: str
    down: bool


class _Release(Model):
    type: Literal["release"]


class _Events(Model):
    events: list[Annotated[_Move | _Button | _Wheel | _Key | _Release, Field(discriminator="type")]]


def checked(action: ActionLike, screen: tuple[int, int], where: str = "The action") -> ActionJson:
    """Return an action with every field filled in, or refuse it as `invalid_action`."""
    given: ActionJson = validate(_Given, {"action": action}, "action").action.model_dump(mode="json")
    for x, y in given.get("path") or ([(given["x"], given["y"])] if given.get("x") is not None else []):
        if x >= screen[0] or y >= screen[1]:
            message = f"{where} is at ({x:g}, {y:g}), outside the {screen[0]}x{screen[1]} screen."
            raise Refused("invalid_action", message, "Points are pixels from the top left, starting at 0.")
    _require_keys([*given.get("keys", ()), *given.get("modifiers", ())], where)
    for character in sorted(set(given.get("text", ""))):
        if canonical(character) is None:
            message = f"{where} has U+{ord(character):04X} in its text, which cannot be typed."
            raise Refused("invalid_action", message, "Write \\n for Enter, and use `key` for other keys.")
    return given


def checked_events(events: object, screen: tuple[int, int]) -> list[ActionJson]:
    """Return raw events. A pointer that has left the screen stops at its edge."""
    given = [event.model_dump() for event in validate(_Events, {"events": events}, "action").events]
    for event in given:
        if event["type"] == "move":
            event.update(x=min(event["x"], screen[0] - 1), y=min(event["y"], screen[1] - 1))
        elif event["type"] == "key":
            _require_keys([event["key"]], "The event")
    return given


def _require_keys(keys: list[str], where: str) -> None:
    if len(keys) > _MOST_KEYS:
        raise Refused("invalid_action", f"{where} holds more than {_MOST_KEYS} keys at once.", "Use `type`.")
    for key in keys:
        if canonical(key) is None:
            names = ", ".join(name for name in NAMED if not name[1:].isdigit())
            hint = (
                f'Give one key an entry, as in ["Control", "s"]: a character, F1 to F24, or one of {names}.'
            )
            raise Refused("invalid_action", f"{where} names the unknown key {key!r}.", hint)
