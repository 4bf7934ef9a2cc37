import argparse
from pathlib import Path

from rea.bundling.export import export
from rea.captures.capture import Capture
from rea.cli import options
from rea.cli.output import Reply, progress
from rea.cli.replies import run_command
from rea.grading import load_task
from rea_verifier.errors import Refused


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_capture(parser)
    parser.add_argument("bundle", type=Path, metavar="BUNDLE")
    parser.add_argument("--task", type=Path, action="append", default=[], metavar="FILE")
    options.add_app(parser)


def run(arguments: argparse.Namespace) -> Reply:
    if len(arguments.task) > 1:
        raise Refused("usage", "--task is given twice, but a bundle holds one task.", "Export once a task.")
    exported = export(
        Capture(arguments.capture, app=options.app_from(arguments)),
        arguments.bundle,
        load_task(arguments.task[0]) if arguments.task else None,
        seed=arguments.seed_checkpoint,
        end=arguments.end_checkpoint,
        progress=progress,
    )
    lines = [*([exported.audit.text()] if exported.audit else []), *exported.notices]
    lines += [f"Wrote {arguments.bundle}", f"Run it: {run_command(exported.bundle)}"]
    return Reply(exported.record, "\n".join(lines))
