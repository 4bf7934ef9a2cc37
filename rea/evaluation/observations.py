"""How an agent went about a case. None of this decides whether it passed."""

import json
from collections.abc import Iterable

from mcp import types

from rea.evaluation.cases import Json
from rea.evaluation.host import Record
from rea.evaluation.values import canonical


def observe(record: Record, seconds: float) -> Json:
    calls = record.calls
    applies = [call for call in calls if call.tool == "apply_edits"]
    made = [
        [call.reply.get("document"), edit]
        for call in applies
        if not call.failed
        for edit in call.arguments["edits"]
    ]
    return {
        "durationSeconds": round(seconds, 2),
        "toolCalls": len(calls),
        "failedCalls": sum(call.failed for call in calls),
        "documentationUris": sorted(set(record.pages)),
        "previews": sum(call.tool == "preview_edits" for call in calls),
        "repeatedApplies": _repeats(call.arguments for call in applies),
        "repeatedOperations": _repeats(made),
        "discoveries": [_sizes(tools) for tools in record.discoveries],
    }


def _repeats(values: Iterable[object]) -> int:
    texts = [canonical(value) for value in values]
    return len(texts) - len(set(texts))


def _sizes(tools: list[types.Tool]) -> Json:
    """Bytes of compact UTF-8 JSON. They are not tokens."""
    sizes = {
        tool.name: {
            "inputSchemaBytes": _bytes(tool.inputSchema),
            "outputSchemaBytes": _bytes(tool.outputSchema),
        }
        for tool in tools
    }
    return {"tools": sizes, "totalBytes": sum(sum(size.values()) for size in sizes.values())}


def _bytes(schema: Json | None) -> int:
    return len(json.dumps(schema, separators=(",", ":"), ensure_ascii=False).encode()) if schema else 0
