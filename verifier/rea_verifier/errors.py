"""Every error that rea raises on purpose."""

from typing import ClassVar


class ReaError(Exception):
    """An error with a stable `code`, a `message` that names the cause, and a `hint` on what to do next."""

    exit_code: ClassVar[int]
    retryable: ClassVar[bool]

    def __init__(self, code: str, message: str, hint: str = "") -> None:
        super().__init__(code, message, hint)
        self.code = code
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return self.message

    def to_json(self) -> dict[str, str | bool]:
        return {"code": self.code, "message": self.message, "hint": self.hint, "retryable": self.retryable}


class Refused(ReaError):
    """The input is at fault. Nothing was changed, and the same input will be refused again."""

    exit_code = 2
    retryable = False


class Broken(ReaError):
    """rea or its surroundings failed: an engine, a computer, a reader, a judge. There is no verdict."""

    exit_code = 3
    retryable = True
