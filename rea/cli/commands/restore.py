import argparse
import shlex
from pathlib import Path

from rea.cli.output import Reply
from rea.restoring import restore


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bundle", type=Path, metavar="BUNDLE")
    parser.add_argument("destination", type=Path, metavar="DIR", help="a new or empty folder")


def run(arguments: argparse.Namespace) -> Reply:
    restored = restore(arguments.bundle, arguments.destination)
    written = filter(None, (restored.recipe, restored.home, restored.task, restored.capture))
    next_ = restored.notices or [f"Next: rea build {shlex.quote(str(restored.recipe))} BUNDLE"]
    return Reply(restored.to_json(), "\n".join([*(f"Wrote {path}" for path in written), *next_]))
