"""What a tool is: a model of its arguments, whose docstring describes it to the agent."""

import re
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from mcp import types
from pydantic import Field

from rea.authoring.computers import Computers
from rea.authoring.documents import Documents
from rea.authoring.edits import locate
from rea.authoring.workspace import Workspace
from rea.captures.capture import Capture
from rea.mcp.bounds import from_offset
from rea_runner.aliases import Progress
from rea_runner.models import Model

Json = dict[str, Any]
Effect = Literal["reads", "adds", "changes"]
"""`adds` makes something new; `changes` may alter or end what exists."""


@dataclass(frozen=True)
class Call:
    """What a tool works with. Only `progress` is the call's own; it raises once the call is cancelled."""

    workspace: Workspace
    documents: Documents
    computers: Computers
    progress: Progress

    def capture(self, given: str) -> Capture:
        return Capture(self.workspace.tree(given))


@dataclass(frozen=True)
class Answer:
    data: Json
    images: list[bytes] = field(default_factory=list)
    """PNG files."""


class Tool(Model):
    effect: ClassVar[Effect]

    def run(self, call: Call) -> Answer:
        raise NotImplementedError

    @classmethod
    def tool_name(cls) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    @classmethod
    def listing(cls) -> types.Tool:
        schema = cls.model_json_schema()
        description = " ".join(schema.pop("description").split())
        hints = types.ToolAnnotations(
            readOnlyHint=cls.effect == "reads", destructiveHint=cls.effect == "changes", openWorldHint=False
        )
        compact = _compact(schema, schema.pop("$defs", {}))
        return types.Tool(
            name=cls.tool_name(), description=description, inputSchema=compact, annotations=hints
        )


class Paged(Tool):
    """A tool whose whole result may be too long for one reply."""

    effect: ClassVar[Effect] = "reads"
    pointer: str = ""
    """The part to return."""
    offset: int = Field(0, ge=0)
    """Skip this many of its members or characters."""

    def part(self, whole: Any) -> Json:
        pointer, value = locate(whole, self.pointer)
        return {"pointer": pointer, "value": from_offset(value, self.offset)}


def _compact(schema: Json, definitions: Json) -> Json:
    """Return a schema with references written out, and without what tells a model nothing."""
    options = [one for one in schema.get("anyOf", []) + schema.get("oneOf", []) if one != {"type": "null"}]
    if "$ref" in schema:
        options = [definitions[schema["$ref"].rpartition("/")[2]]]
    dropped = ("$ref", "anyOf", "oneOf", "title", "discriminator", "additionalProperties", "pattern")
    kept = {key: value for key, value in schema.items() if key not in dropped and value is not None}
    if "const" in kept:
        kept["enum"] = [kept.pop("const")]
    if "prefixItems" in kept:
        kept["items"] = kept.pop("prefixItems")[0]
    if "items" in kept:
        kept["items"] = _compact(kept["items"], definitions)
    if "properties" in kept:
        kept["properties"] = {name: _compact(one, definitions) for name, one in kept["properties"].items()}
    if schema.get("additionalProperties") or "patternProperties" in kept:
        kept.pop("patternProperties", None)
        kept["additionalProperties"] = True
    options = [_compact(one, definitions) for one in options]
    return options[0] | kept if len(options) == 1 else kept | ({"anyOf": options} if options else {})
