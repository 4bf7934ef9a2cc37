import argparse
from pathlib import Path

from rea.captures.folders import import_capture
from rea.cli import options
from rea.cli.output import Reply
from rea.cli.replies import wrote_capture


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("capture", type=Path, metavar="CAPTURE")
    homes = parser.add_argument_group("home folders")
    homes.add_argument("--seed", required=True, metavar="DIR", help="before the task")
    homes.add_argument("--end", required=True, action="append", metavar="DIR", help="a right answer; repeats")
    homes.add_argument("--resave", metavar="DIR", help="after a save with no net change")
    homes.add_argument(
        "--near-miss", action="append", default=[], metavar="DIR", help="almost right; repeats"
    )
    options.add_state_paths(parser)
    options.add_app(parser)
    options.add_origin(parser, "--home")


def run(arguments: argparse.Namespace) -> Reply:
    capture = import_capture(
        arguments.capture,
        seed=arguments.seed,
        ends=arguments.end,
        resave=arguments.resave,
        near_misses=arguments.near_miss,
        app=options.app_from(arguments),
        origin=options.origin_from(arguments),
        state_paths=options.state_paths(arguments),
    )
    return wrote_capture(capture)
