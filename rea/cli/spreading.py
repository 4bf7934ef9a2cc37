"""Options of the commands that work on many tasks."""

import argparse
from collections.abc import Callable


def at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}, not {text}")
        return int(text)

    return number


def add_spreading(parser: argparse.ArgumentParser, default_jobs: str) -> None:
    help_ = f"how many at once on each machine; default: {default_jobs}"
    parser.add_argument("--jobs", "-j", type=at_least(1), metavar="N", help=help_)
    parser.add_argument("--ray", metavar="ADDRESS", help="a Ray cluster whose nodes each have Docker and rea")
