"""What can be done at a computer. Names and arguments are those of agent-env's `computer_*` tools."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from rea_runner.models import Model

Button = Literal["left", "middle", "right"]
Coordinate = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class _AtPoint(Model):
    """Happens at `x`, `y`, or where the pointer is."""

    x: Coordinate | None = None
    y: Coordinate | None = None

    @model_validator(mode="after")
    def _both_or_neither(self) -> Self:
        if (self.x is None) != (self.y is None):
            raise ValueError("give both x and y, or neither")
        return self


class Click(_AtPoint):
    action: Literal["click"]
    button: Button = "left"
    count: int = Field(1, ge=1, le=3)
    modifiers: list[str] = Field(default_factory=list)


class Drag(Model):
    action: Literal["drag"]
    path: list[tuple[Coordinate, Coordinate]] = Field(min_length=2)
    button: Button = "left"
    duration_ms: int | None = Field(None, ge=0, le=60_000)
    modifiers: list[str] = Field(default_factory=list)


class Scroll(_AtPoint):
    action: Literal["scroll"]
    direction: Literal["up", "down", "left", "right"]
    amount: int = Field(3, ge=1, le=100)
    modifiers: list[str] = Field(default_factory=list)


class Move(Model):
    action: Literal["move"]
    x: Coordinate
    y: Coordinate


class Type(Model):
    action: Literal["type"]
    text: str = Field(min_length=1)


class Key(Model):
    action: Literal["key"]
    keys: list[str] = Field(min_length=1)
    """One chord of W3C key names, such as ["Control", "s"]."""
    repeat: int = Field(1, ge=1, le=100)


class Wait(Model):
    action: Literal["wait"]
    ms: int = Field(1000, ge=0, le=60_000)


Action = Annotated[Click | Drag | Scroll | Move | Type | Key | Wait, Field(discriminator="action")]
ActionJson = dict[str, Any]
