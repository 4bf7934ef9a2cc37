"""Editing tasks and recipes."""

from typing import Any, ClassVar

from pydantic import Field

from rea.audit import audit
from rea.authoring.documents import Document
from rea.authoring.edits import Edit
from rea.bundling.exhibits import exhibits_for
from rea.bundling.export import failing_on_seed
from rea.bundling.seed import shipped_homes
from rea.captures.capture import Capture
from rea.mcp.tool import Answer, Call, Effect, Json, Paged, Tool
from rea.reading import readers_of
from rea_verifier.errors import Refused

_OUTLINE_KEYS = ("id", "kind", "action", "checkpoint")


class _OnDocument(Tool):
    effect: ClassVar[Effect] = "reads"
    document: str
    """The path of a task or recipe."""


class OpenDocument(_OnDocument):
    """Return a task's or recipe's revision and an outline of it. Pending edits are kept."""

    def run(self, call: Call) -> Answer:
        document = call.documents.get(self.document)
        outline = {name: _outline(value) for name, value in document.value.items()}
        return Answer(status(call, document) | {"outline": outline})


class CreateDocument(_OnDocument):
    """Open a new, unsaved task or recipe that holds `value`."""

    effect = "adds"
    value: dict[str, Any]

    def run(self, call: Call) -> Answer:
        document = call.documents.create(self.document, self.value)
        return Answer(status(call, document) | _validity(call, document))


class QueryDocument(Paged, _OnDocument):
    """Return part of a document, pending edits included, by a pointer like /steps/2 or /checks/[id=total]."""

    def run(self, call: Call) -> Answer:
        document = call.documents.get(self.document)
        return Answer(status(call, document) | self.part(document.value))


class _Editing(_OnDocument):
    revision: int
    """The one that the edits are based on."""
    edits: list[Edit] = Field(min_length=1, max_length=200)


class PreviewEdits(_Editing):
    """Show what edits would change, and whether the result is valid. Changes nothing."""

    def run(self, call: Call) -> Answer:
        document, changes = call.documents.preview(self.document, self.revision, self.edits)
        return Answer(_validity(call, document) | {"changes": changes})


class ApplyEdits(_Editing):
    """Make all of the edits or none. They are pending until saved. An old revision gets stale_write."""

    effect = "changes"

    def run(self, call: Call) -> Answer:
        document, changes = call.documents.apply(self.document, self.revision, self.edits)
        return Answer(status(call, document) | _validity(call, document) | {"changes": changes})


class ValidateDocument(_OnDocument):
    """Say whether a document is valid. With a capture, a task must also fail its seed and pass its end."""

    capture: str | None = None

    def run(self, call: Call) -> Answer:
        document = call.documents.get(self.document, None if self.capture is None else "task")
        validity = _validity(call, document)
        if self.capture is not None and validity["valid"]:
            validity = _fit(document.value, call.capture(self.capture))
        return Answer(status(call, document) | validity)


class AuditTask(_OnDocument):
    """Test a task's checks against wrong and right answers that are generated from a capture."""

    capture: str

    def run(self, call: Call) -> Answer:
        document = call.documents.get(self.document, "task")
        call.documents.check(document)
        capture = call.capture(self.capture)
        with readers_of(capture) as read:
            return Answer(status(call, document) | audit(capture, document.value, run_reader=read).to_json())


class SaveDocument(_OnDocument):
    """Write a valid document. A file that changed on disk gets stale_write, and is not overwritten."""

    effect = "changes"
    revision: int
    to: str | None = None
    """Write a copy to this new path instead."""

    def run(self, call: Call) -> Answer:
        if self.to is None or call.workspace.path(self.to) == call.workspace.path(self.document):
            path = call.documents.save(self.document, self.revision).path
        else:
            path = call.documents.save_copy(self.document, self.revision, self.to)
        return Answer(status(call, call.documents.get(self.document)) | {"wrote": call.workspace.name(path)})


class CloseDocument(_OnDocument):
    """Forget an open document. With pending edits, it needs `discard`."""

    effect = "changes"
    discard: bool = False

    def run(self, call: Call) -> Answer:
        call.documents.close(self.document, discard=self.discard)
        return Answer({"closed": self.document})


def status(call: Call, document: Document) -> Json:
    return {
        "document": call.workspace.name(document.path),
        "kind": document.kind,
        "revision": document.revision,
        "pending": document.pending,
    }


def _validity(call: Call, document: Document) -> Json:
    try:
        call.documents.check(document)
    except Refused as refusal:
        return _invalid(refusal)
    return {"valid": True}


def _fit(task: Json, capture: Capture) -> Json:
    """Check a task as export does. A fault of the capture is a refusal, and says nothing of the task."""
    ends = capture.ends()
    homes = shipped_homes(capture, *ends)
    try:
        exhibits_for(task, capture, ends, homes)
        with readers_of(capture) as read:
            return {"valid": True, "failing_on_seed": failing_on_seed(capture, task, homes, read)}
    except Refused as refusal:
        if refusal.code in ("unavailable_source_bytes", "damaged_capture"):
            raise
        return _invalid(refusal)


def _invalid(refusal: Refused) -> Json:
    return {
        "valid": False,
        "problem": {"code": refusal.code, "message": refusal.message, "hint": refusal.hint},
    }


def _outline(value: Any) -> Any:
    """Return a field with each member of a list cut down to the word that names it."""
    if isinstance(value, list):
        return [
            next((one[key] for key in _OUTLINE_KEYS if key in one), "…")
            if isinstance(one, dict)
            else _outline(one)
            for one in value
        ]
    return {name: _outline(one) for name, one in value.items()} if isinstance(value, dict) else value


TOOLS = (
    *(OpenDocument, CreateDocument, QueryDocument, PreviewEdits, ApplyEdits),
    *(ValidateDocument, AuditTask, SaveDocument, CloseDocument),
)
