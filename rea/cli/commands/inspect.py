import argparse
from pathlib import Path

from rea.captures.capture import Capture
from rea.captures.state import inspect
from rea.cli.output import Reply
from rea.draft.render import state_text


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("capture", type=Path, metavar="CAPTURE")


def run(arguments: argparse.Namespace) -> Reply:
    found = inspect(Capture(arguments.capture))
    return Reply(found, lambda: state_text(found["normalized_result"], str(arguments.capture)))
