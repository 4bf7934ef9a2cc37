import argparse
from pathlib import Path

from rea.captures.replay import capture
from rea.cli import options
from rea.cli.output import Reply, progress
from rea.cli.replies import wrote_capture


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recipe", type=Path, metavar="RECIPE")
    parser.add_argument("capture", type=Path, metavar="CAPTURE")
    options.add_state_paths(parser)


def run(arguments: argparse.Namespace) -> Reply:
    paths = options.state_paths(arguments)
    return wrote_capture(capture(arguments.recipe, arguments.capture, state_paths=paths, progress=progress))
