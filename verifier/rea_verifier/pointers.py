"""JSON pointers whose segments, on an array, may be selectors."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from rea_verifier.outcomes import Failed, Undecided, show
from rea_verifier.selectors import Selector, count_matches, parse_selector, select
from rea_verifier.views.document import Document, Format

_POSITION = re.compile(r"0|[1-9][0-9]{0,17}")
_TOP_KEYS = {
    "xml": ("root", "doctype", "truncated"),
    "keyfile": ("groups",),
    "sqlite": ("tables",),
    "zip": ("entries", "entry_count", "truncated"),
    "text": ("lines", "line_count", "truncated"),
}
FORMAT_NAMES = {
    "xml": "XML",
    "json": "JSON",
    "keyfile": "a key file",
    "sqlite": "a SQLite database",
    "zip": "a zip archive",
    "text": "plain text",
    "binary": "binary",
}


def escape(segment: str) -> str:
    return segment.replace("~", "~0").replace("/", "~1")


def join_pointer(segments: Iterable[str | int]) -> str:
    return "".join("/" + escape(str(segment)) for segment in segments)


def split_pointer(pointer: str) -> list[str]:
    """Return the unescaped segments of a pointer, which is empty or starts with `/`."""
    return [segment.replace("~1", "/").replace("~0", "~") for segment in pointer.split("/")[1:]]


def is_array(value: Any) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str)


class Found(NamedTuple):
    value: Any
    missing: str | None
    """Where and why the pointer stopped, if it names no value."""
    cut: bool
    """The view that the value is in, or was looked for in, is cut."""
    format: Format
    """Of the file, or of the archive entry that the pointer goes into."""
    inner: list[str]
    """The pointer's segments within that file or entry."""


def resolve(document: Document, pointer: str) -> Found:
    """Follow a pointer through a document's view, plain or lazy.

    Raises `Failed` for a pointer that does not fit the format, or a selector that is malformed, matches
    several members, or matches none before the last step. Raises `Undecided` for an entry with no view, or a
    selector on a cut array.
    """
    segments = split_pointer(pointer)
    return _Walk(segments).through(document, 0)


class _Stopped(Exception):
    """The pointer names no value."""


class _Walk:
    def __init__(self, segments: list[str]) -> None:
        self.segments = segments

    def through(self, document: Document, start: int) -> Found:
        inner = self.segments[start:]
        if inner and inner[0] not in _TOP_KEYS.get(document.format, inner):
            subject = "the entry" if start else "the file"
            raise Failed(f"{subject} is {FORMAT_NAMES[document.format]}, which has no /{escape(inner[0])}")
        value, cut = document.view, document.truncated
        try:
            for step in range(start, len(self.segments)):
                if document.format == "zip" and step == 2 and inner[0] == "entries":
                    cut = False
                    if inner[2] == "view":
                        return self.through(entry_document(value), 3)
                    if inner[2] == "sha256" and value["sha256"] is None:
                        raise Undecided(f"the entry {value['name']} is {value['view_error']}")
                value = self.step(value, step, cut, document.format == "xml")
                if document.format == "sqlite" and step == 1:
                    cut = value["truncated"]
        except _Stopped as stop:
            return Found(None, str(stop), cut, document.format, inner)
        return Found(value, None, cut, document.format, inner)

    def step(self, value: Any, step: int, cut: bool, xml: bool) -> Any:
        segment = self.segments[step]
        if isinstance(value, Mapping):
            if segment in value:
                return value[segment]
            from rea_verifier.nearest import nearest_texts

            raise _Stopped(f"{self.at(step)} there is no such key{nearest_texts(segment, value)}")
        if not is_array(value):
            raise _Stopped(f"{self.at(step)} there is only the value {show(value)}")
        if not segment.startswith("["):
            if _POSITION.fullmatch(segment) and int(segment) < len(value):
                return value[int(segment)]
            raise _Stopped(f"{self.at(step)} there is no such position in an array of {len(value):,}")
        selector = parse_selector(segment)
        if selector is None:
            raise Failed(f"{self.at(step)} the selector is malformed")
        if cut:
            raise Undecided(f"{self.at(step)} the selector would search an array that may be cut")
        return self.only_member(value, selector, step, xml)

    def only_member(self, members: Sequence[Any], selector: Selector, step: int, xml: bool) -> Any:
        found = list(islice(select(members, selector, xml=xml), 2))
        if len(found) == 1:
            return found[0]
        if found:
            count = count_matches(members, selector, xml=xml)
            raise Failed(f"{self.at(step)} {count:,} members match, and a selector must name one")
        from rea_verifier.nearest import nearest_members

        message = f"{self.at(step)} no member matches{nearest_members(members, selector, xml=xml)}"
        raise (_Stopped if step == len(self.segments) - 1 else Failed)(message)

    def at(self, step: int) -> str:
        return f"at step {step + 1}, {show(self.segments[step])},"


def entry_document(entry: Mapping[str, Any]) -> Document:
    """Return the document in an archive's entry. Raises `Undecided` if it has no view."""
    if entry["view_error"] is not None:
        raise Undecided(f"the entry {entry['name']} has no view: it is {entry['view_error']}")
    cut = entry["format"] in ("xml", "text") and entry["view"]["truncated"]
    return Document(entry["format"], entry["view"], truncated=cut)
