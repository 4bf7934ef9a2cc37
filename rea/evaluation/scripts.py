"""Making a list of calls, each of which may use the replies before it."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from mcp import types

from rea.evaluation.cases import Json, Step
from rea.evaluation.product import reply_of
from rea.evaluation.values import at

CallTool = Callable[[str, Json], Awaitable[types.CallToolResult]]


async def play(steps: Sequence[Step], call: CallTool) -> dict[str, Json]:
    """Return each tool's latest reply."""
    replies: dict[str, Json] = {}
    for step in steps:
        replies[step.tool] = reply_of(await call(step.tool, filled(step.arguments, replies)))
    return replies


def filled(value: Any, replies: dict[str, Json]) -> Any:
    """Replace each `$tool/pointer`; with null, if the reply has no such part."""
    if isinstance(value, dict):
        return {key: filled(member, replies) for key, member in value.items()}
    if isinstance(value, list):
        return [filled(member, replies) for member in value]
    if isinstance(value, str) and value.startswith("$"):
        try:
            return at(replies, "/" + value[1:])
        except LookupError, TypeError:
            return None
    return value
