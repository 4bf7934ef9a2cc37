"""The task file as a model, for its JSON Schema and for code that wants typed fields.

The rules are in `rea_verifier.rules`, so that grading needs no pydantic. `Task` applies them first.
"""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, JsonValue, model_validator

from rea.grading import load_task
from rea_runner.app import Name
from rea_runner.models import Model
from rea_verifier import rules
from rea_verifier.limits import DEFAULT_LIMITS

__all__ = ["Check", "Reader", "Task", "ViewPolicy", "load_task", "task_schema"]

Text = Annotated[str, Field(min_length=1)]
Count = Annotated[int, Field(ge=0)]
Pointer = Annotated[
    str, Field(pattern="^/", description="An RFC 6901 pointer; on an array a step may be a selector.")
]
Where = Annotated[dict[str, JsonValue], Field(min_length=1, description="Columns, and the values they hold.")]


def _exactly_one(*groups: tuple[str, ...]) -> ConfigDict:
    choices: list[Any] = [{"oneOf": [{"required": [name]} for name in group]} for group in groups]
    return ConfigDict(json_schema_extra={"allOf": choices})


_COMPARATORS = ("equals", "at_least", "at_most")


class BaseCheck(Model):
    id: Text | None = None
    """By default `check-1`, `check-2` and so on, by position."""


class FileCheck(BaseCheck):
    file: Text
    """A path under the home, such as `Documents/list.txt`."""


class ReadCheck(FileCheck):
    reader: Text | None = None
    """The id of a reader whose output is checked in place of the file's own view."""


class Counting(Model):
    model_config = _exactly_one(_COMPARATORS)
    equals: Count | None = None
    at_least: Count | None = None
    at_most: Count | None = None


class FilePresence(FileCheck):
    """The file exists, or does not."""

    kind: Literal["file_present", "file_absent"]


class Lines(ReadCheck):
    """Every one of the lines, or none of them, is a whole line of a text file."""

    kind: Literal["lines_present", "lines_absent"]
    lines: list[str] = Field(min_length=1)


class LineCount(Counting, ReadCheck):
    """The number of lines that are `exact`, or that hold `contains`."""

    model_config = _exactly_one(_COMPARATORS, ("exact", "contains"))
    kind: Literal["line_count"]
    exact: str | None = None
    contains: Text | None = None


class ValueEquals(ReadCheck):
    """The pointer names this value."""

    kind: Literal["value_equals"]
    pointer: Pointer
    value: Any
    tolerance: float | None = Field(None, ge=0)
    """Compare as numbers, this far apart at most. A numeral in a string then counts as its number."""


class ValueAbsent(ReadCheck):
    """The pointer names no value."""

    kind: Literal["value_absent"]
    pointer: Pointer


class MemberCount(Counting, ReadCheck):
    """The number of members in an array, or of those that a selector matches."""

    kind: Literal["member_count"]
    pointer: str = Field(pattern="^(/|$)")
    matching: Text | None = None
    """A selector such as `[name=row]`, not pointer-escaped."""


class WholeText(FileCheck):
    """The whole text of an XML element equals, or holds, the value."""

    kind: Literal["text_equals", "text_contains"]
    pointer: Pointer
    value: str
    normalize_whitespace: bool = False
    text_attribute: Text | None = None
    """Read this attribute's values on the element and below it, in place of its text nodes."""


class RowPresence(FileCheck):
    """Some row of a SQLite table, or no row, holds these values."""

    kind: Literal["row_present", "row_absent"]
    table: Text
    where: Where


class RowCount(Counting, FileCheck):
    """The number of rows in a SQLite table, or of those that hold these values."""

    kind: Literal["row_count"]
    table: Text
    where: Where | None = None


class TextLineCount(Counting, FileCheck):
    """The number of lines in an XML element's whole text that are `line`, spaces at their ends aside."""

    kind: Literal["text_line_count"]
    pointer: Pointer
    line: Text
    text_attribute: Text | None = None


class ItemCheck(FileCheck):
    at: list[dict[str, JsonValue]] | None = None
    """Steps down to an item, each a `kind` with optional `where` and `nth`. By default the document."""


class ItemEquals(ItemCheck):
    """An item's fields have these values."""

    kind: Literal["item_equals"]
    fields: dict[str, JsonValue] = Field(min_length=1)


class ItemCount(ItemCheck):
    """The number of items in an item that fit a pattern."""

    kind: Literal["item_count"]
    item: dict[str, JsonValue]
    equals: Count
    between: tuple[int, int] | None = None
    """Count only from this place to that, from 1."""


class RestUnchanged(BaseCheck):
    """All else in these files is as in the demonstration. `rea make-task` writes this check."""

    kind: Literal["rest_unchanged"]
    files: dict[str, dict[str, JsonValue]]
    elsewhere: dict[str, dict[str, JsonValue]] | None = None
    """Files outside the owned paths. They count only in a home that has at least one of them."""
    folders: dict[str, list[str]] | None = None
    """Folders that may hold no other file with one of these endings."""


class ScreenJudge(BaseCheck):
    """A model answers yes to a question about the screen."""

    kind: Literal["screen_judge"]
    question: str = Field(min_length=1, max_length=rules.MAX_QUESTION)


Check = Annotated[
    FilePresence
    | Lines
    | LineCount
    | ValueEquals
    | ValueAbsent
    | MemberCount
    | WholeText
    | RowPresence
    | RowCount
    | TextLineCount
    | ItemEquals
    | ItemCount
    | RestUnchanged
    | ScreenJudge,
    Field(discriminator="kind"),
]


class Reader(Model):
    """A command that prints a file's content in lines that start with `REA `."""

    id: str = Field(pattern="^[a-z0-9-]+$")
    file: Text
    argv: list[str] = Field(min_length=1)
    """Here or in `stdin`, `{file}` stands for a private copy of the file."""
    output: Literal["json", "lines"]
    stdin: str | None = None
    display: bool = False
    timeout_s: float = Field(60, ge=1, le=rules.MAX_READER_TIMEOUT_S)


def _limit(most: int) -> Any:
    return Field(most, ge=1, le=most)


class ViewPolicy(Model):
    """Lower limits on how much of a file is read."""

    text_lines: int = _limit(DEFAULT_LIMITS.text_lines)
    xml_nodes: int = _limit(DEFAULT_LIMITS.xml_nodes)
    xml_depth: int = _limit(DEFAULT_LIMITS.xml_depth)
    sqlite_rows: int = _limit(DEFAULT_LIMITS.sqlite_rows)
    zip_entries: int = _limit(DEFAULT_LIMITS.zip_entries)


class Task(Model):
    """A prompt for an agent, and the checks that grade what it leaves behind."""

    json_schema: str | None = Field(None, alias="$schema")
    name: Name = Field(json_schema_extra={"not": {"const": "smoke"}})
    prompt: Text
    """What the user asks for. Name the app in it."""
    checks: list[Check] = Field(min_length=1, max_length=rules.MAX_CHECKS)
    readers: list[Reader] | None = Field(None, min_length=1, max_length=rules.MAX_READERS)
    view_policy: ViewPolicy | None = None
    content: dict[str, dict[str, JsonValue]] | None = None
    """For each file whose items are checked, the rules by which it is read."""
    quiet_s: float | None = Field(None, ge=0, le=rules.MAX_QUIET_S)
    """How long input and files must be still before a computer is graded; 3 by default."""
    agent_timeout_s: int | None = Field(None, ge=1, le=rules.MAX_AGENT_TIMEOUT_S)

    @model_validator(mode="before")
    @classmethod
    def _follows_the_rules(cls, task: Any) -> Any:
        return rules.validate_task(task)


def task_schema() -> dict[str, Any]:
    """Return the JSON Schema of a task file."""
    schema = Task.model_json_schema()
    for model in [schema, *schema["$defs"].values()]:
        for field in model.get("properties", {}).values():
            # None only stands for a field that is left out: a task file may not hold null there.
            if {"type": "null"} in field.get("anyOf", ()):
                field |= field.pop("anyOf")[0]
                del field["default"]
    return schema
