"""How commands speak: one reply on stdout, as text or JSON, and progress on stderr."""

import json
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from rea_verifier.errors import ReaError

if TYPE_CHECKING:
    from rich.console import RenderableType


class Reply(NamedTuple):
    data: object
    """What `--format json` prints."""
    text: str | Callable[[], RenderableType]
    """Plain text, or a function that makes something for Rich to colour."""
    exit_code: int = 0


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def show(reply: Reply, as_json: bool) -> int:
    if as_json:
        print(json.dumps(reply.data))
    elif callable(reply.text):
        from rich.console import Console

        Console(markup=False, highlight=False, emoji=False, soft_wrap=True).print(reply.text())
    elif reply.text:
        print(reply.text)
    return reply.exit_code


def show_error(error: ReaError, as_json: bool) -> int:
    progress(f"error ({error.code}): {error.message}" + (f"\nhint: {error.hint}" if error.hint else ""))
    if as_json:
        print(json.dumps({"error": error.to_json()}))
    return error.exit_code
