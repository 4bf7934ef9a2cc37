"""Reading a capture, and deriving a task from it."""

from collections.abc import Iterable

from pydantic import Field

from rea.captures.state import inspect
from rea.derive import make_task
from rea.draft.describe import describe
from rea.mcp.bounds import from_offset
from rea.mcp.tool import Answer, Call, Json, Paged, Tool
from rea.mcp.tools.documents import status
from rea.reading import readers_of
from rea_verifier.documents import Documents
from rea_verifier.errors import Refused
from rea_verifier.outcomes import Failed, Undecided
from rea_verifier.pointers import resolve


class InspectCapture(Paged):
    """A capture's app, checkpoints and files, with each file's role, versions and changes."""

    capture: str

    def run(self, call: Call) -> Answer:
        state = inspect(call.capture(self.capture))["normalized_result"]
        _drop_views(version for file in state["files"] for version in file["versions"])
        return Answer(self.part(state))


class DescribeCapture(Paged):
    """What changed between a capture's seed and end, with suggested checks and guards."""

    capture: str
    seed: str | None = None
    end: str | None = None

    def run(self, call: Call) -> Answer:
        draft = describe(call.capture(self.capture), self.seed, self.end)["normalized_result"]
        _drop_views(file[end] for file in draft["files"] for end in ("baseline", "final"))
        return Answer(self.part(draft))


class ViewFile(Paged):
    """A file at a checkpoint, as checks see it. `pointer` is read exactly as in a check."""

    capture: str
    checkpoint: str
    file: str

    def run(self, call: Call) -> Answer:
        capture = call.capture(self.capture)
        if not capture.owns(self.file):
            hint = f"The owned paths are: {', '.join(capture.owned_paths)}."
            raise Refused("unowned_file", f"No check can read {self.file}: it is not the app's.", hint)
        if not self.pointer.startswith("/") and self.pointer:
            raise Refused("bad_pointer", "A pointer is empty or starts with /.", "Correct it.")
        try:
            document = Documents({}, capture.files(capture.checkpoint(self.checkpoint))).open(self.file)
            if document is None:
                message = f"There is no {self.file} at {self.checkpoint}."
                raise Refused("missing_file", message, "inspect_capture lists the files.")
            found = resolve(document, self.pointer)
        except (Failed, Undecided) as error:
            raise Refused("no_value", f"In {self.file}: {error}.", "View the part above it.") from None
        if found.missing:
            raise Refused("no_value", f"In {self.file}, {found.missing}.", "View the part above it.")
        return Answer({"format": found.format, "value": from_offset(found.value, self.offset)})


class MakeTask(Tool):
    """Derive an audited task from a capture and a prompt. It opens as a new, unsaved document."""

    effect = "adds"
    capture: str
    document: str
    """Its path, such as task.json."""
    name: str
    """Lowercase letters, digits and hyphens."""
    prompt: str
    readers: list[Json] = Field(default_factory=list)
    """For files that have no view; as in a task."""
    seed: str | None = None
    end: str | None = None

    def run(self, call: Call) -> Answer:
        call.documents.unused(self.document)
        capture = call.capture(self.capture)
        with readers_of(capture) as read:
            made = make_task(capture, **self.model_dump(exclude={"capture", "document"}), run_reader=read)
        document = call.documents.create(self.document, made.task)
        return Answer(status(call, document) | {"warnings": made.warnings, "value": made.task})


def _drop_views(versions: Iterable[Json | None]) -> None:
    """Whole documents would crowd the changes out of a reply, and view_file has them."""
    for version in filter(None, versions):
        version.pop("view", None)


TOOLS = (InspectCapture, DescribeCapture, ViewFile, MakeTask)
