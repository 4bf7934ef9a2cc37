import argparse

from rea.cli.output import Reply
from rea_runner import engine


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--dry-run", action="store_true", help="list what would be removed")


def run(arguments: argparse.Namespace) -> Reply:
    leftovers = engine.cleanup(arguments.dry_run)
    verb = "Would remove" if arguments.dry_run else "Removed"
    lines = [f"{verb} the {leftover.kind} container {leftover.name}." for leftover in leftovers]
    data = {"containers": [leftover._asdict() for leftover in leftovers], "dry_run": arguments.dry_run}
    return Reply(data, "\n".join(lines) or "Nothing was left behind.")
