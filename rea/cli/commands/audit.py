import argparse
from pathlib import Path

from rea.audit import audit
from rea.captures.capture import Capture
from rea.cli import options
from rea.cli.output import Reply
from rea.grading import load_task


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_capture(parser)
    parser.add_argument("--task", required=True, type=Path, metavar="FILE")


def run(arguments: argparse.Namespace) -> Reply:
    capture, task = Capture(arguments.capture), load_task(arguments.task)
    report = audit(capture, task, seed=arguments.seed_checkpoint, end=arguments.end_checkpoint)
    return Reply(report.to_json(), report.text(), 0 if report.ok else 1)
