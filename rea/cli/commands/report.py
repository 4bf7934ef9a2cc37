import argparse
from pathlib import Path

from rea.cli.output import Reply
from rea.reports.report import SUFFIXES, render, subject_at, write_report

FORMATS = ("text", "html", "json", "csv", "junit")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("subject", type=Path, metavar="RUN|BUNDLE|CAPTURE")
    help_ = "ends in .html, .json, .csv or .xml; default: NAME.html, or stdout for json, csv and junit"
    parser.add_argument("--output", "-o", type=Path, metavar="FILE", help=help_)
    parser.add_argument("--task", action="append", default=[], metavar="NAME", help="of a run; repeats")


def run(arguments: argparse.Namespace) -> Reply:
    subject = subject_at(arguments.subject, arguments.task)
    kind, output = arguments.format, arguments.output
    if output is None and kind == "json":
        return Reply(subject.data(), "")
    if output is None and kind in ("csv", "junit"):
        return Reply(None, render(subject, kind).decode().removesuffix("\n"))
    output = output or Path(f"{arguments.subject.resolve().name}.html")
    if kind in ("text", "json"):  # These two say how the command replies, so the file's name decides.
        kind = SUFFIXES.get(output.suffix.lower(), "html" if kind == "text" else kind)
    write_report(subject, kind, output)
    return Reply({"output": str(output), "format": kind}, f"Wrote {output}")
