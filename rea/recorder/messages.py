"""What the page sends: input for the computer, and commands for the recording."""

import json
from typing import Annotated, Literal

from pydantic import Field

from rea.authoring.script import Purpose, RouteKind
from rea_runner.actions import Button
from rea_runner.models import Model, validate
from rea_verifier.errors import Refused

MAX_TEXT = 100_000
Modifiers = Annotated[list[Literal["Control", "Alt", "Meta", "Shift"]], Field(max_length=4)]


class Pointer(Model):
    type: Literal["move", "down", "up"]
    x: int
    y: int
    button: Button = "left"
    modifiers: Modifiers = Field(default_factory=list)


class Wheel(Model):
    type: Literal["wheel"]
    x: int
    y: int
    direction: Literal["up", "down", "left", "right"]
    modifiers: Modifiers = Field(default_factory=list)


class Keystroke(Model):
    type: Literal["key"]
    key: str = Field(max_length=32)
    modifiers: Modifiers = Field(default_factory=list)


class Text(Model):
    """Composed with an input method or dead keys, or pasted."""

    type: Literal["text"]
    text: str = Field(min_length=1, max_length=MAX_TEXT)


class Signal(Model):
    """`release` says that the page has lost the pointer, and `pause` asks for a wait."""

    type: Literal["release", "pause"]


class Checkpoint(Model):
    type: Literal["mark"]
    name: Literal["seed", "end", "resave"]


class Restart(Model):
    type: Literal["restart"]
    purpose: Purpose


class Discard(Model):
    type: Literal["discard"]
    kind: RouteKind
    number: int


class Order(Model):
    type: Literal["undo", "start_over", "build"]


class Wording(Model):
    type: Literal["task"]
    name: str = Field(max_length=200)
    prompt: str = Field(max_length=MAX_TEXT)


Input = Pointer | Wheel | Keystroke | Text | Signal
Command = Checkpoint | Restart | Discard | Order
Message = Input | Command | Wording


class _Envelope(Model):
    message: Annotated[Message, Field(discriminator="type")]


def read_message(text: str) -> Message:
    try:
        value = json.loads(text)
    except ValueError as error:
        raise Refused("invalid_message", f"The page sent something other than JSON: {error}.") from None
    return validate(_Envelope, {"message": value}, "message").message
