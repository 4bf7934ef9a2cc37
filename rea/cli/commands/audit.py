import argparse
from pathlib import Path

from rea.audit import audit
from rea.captures.capture import Capture
from rea.cli import options
from rea.cli.output import Reply
from rea.grading import load_task
from rea.reading import readers_of


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_capture(parser)
    parser.add_argument("--task", required=True, type=Path, metavar="FILE")


def run(arguments: argparse.Namespace) -> Reply:
    capture, task = Capture(arguments.capture), load_task(arguments.task)
    with readers_of(capture) as run_reader:
        ends = {"seed": arguments.seed_checkpoint, "end": arguments.end_checkpoint}
        report = audit(capture, task, **ends, run_reader=run_reader)
    return Reply(report.to_json(), report.text(), 0 if report.ok else 1)
