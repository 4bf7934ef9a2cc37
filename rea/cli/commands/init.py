import argparse
import shlex
from pathlib import Path

from rea.cli.output import Reply
from rea.examples import DEFAULT, example_names, init


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")
    names = ", ".join(example_names())
    parser.add_argument("--example", default=DEFAULT, metavar="NAME", help=f"{names}; default: {DEFAULT}")


def run(arguments: argparse.Namespace) -> Reply:
    recipe = init(arguments.folder, arguments.example)
    following = shlex.join(["rea", "build", str(recipe), str(recipe.with_name("bundle"))])
    data = {"recipe": str(recipe), "example": arguments.example}
    return Reply(data, f"Wrote {recipe} and its home folder.\nNext: {following}")
