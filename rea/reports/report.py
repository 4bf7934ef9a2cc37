"""A report on whatever a folder holds."""

from collections.abc import Sequence
from pathlib import Path

from rea.captures import stored as captures
from rea.reports.bundles import BundleReport
from rea.reports.captures import CaptureReport
from rea.reports.formats import PAGE_START, Subject, as_csv, as_html, as_junit
from rea.reports.runs import RunReport
from rea_runner.bundle import MANIFEST
from rea_runner.solving import store
from rea_runner.staging import json_bytes, write_file
from rea_verifier.errors import Refused

SUFFIXES = {".html": "html", ".htm": "html", ".json": "json", ".csv": "csv", ".xml": "junit"}


def subject_at(path: Path, tasks: Sequence[str] = ()) -> Subject:
    """`tasks` narrows the report on a run."""
    if (path / store.INDEX).is_file():
        return RunReport(path, tasks)
    if tasks:
        raise Refused("usage", f"--task is for a run, and {path} is not one.", "Leave it out.")
    if (path / MANIFEST).is_file():
        return BundleReport(path)
    if (path / captures.INDEX).is_file():
        return CaptureReport(path)
    message = f"{path} is not a run, a bundle or a capture."
    raise Refused(
        "nothing_to_report", message, "Give a folder from `rea solve`, `rea build` or `rea capture`."
    )


def render(subject: Subject, kind: str) -> bytes:
    match kind:
        case "json":
            return json_bytes(subject.data())
        case "csv":
            return as_csv(subject.rows())
        case "junit":
            return as_junit(subject.cases())
        case _:
            return as_html(subject)


def write_report(subject: Subject, kind: str, output: Path) -> None:
    """An earlier page of rea's is replaced. Any other file is refused."""
    write_file(output, render(subject, kind), replace=_is_a_page(output))


def _is_a_page(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(PAGE_START)) == PAGE_START
