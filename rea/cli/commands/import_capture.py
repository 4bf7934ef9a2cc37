import argparse
from pathlib import Path

from rea.captures.folders import import_capture
from rea.captures.stored import Origin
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
    origin = parser.add_argument_group("where the files were made; export takes these out of the seed")
    origin.add_argument("--home-path", "--home", default=Origin().home, metavar="PATH")
    origin.add_argument("--user", default=Origin().user)
    origin.add_argument("--host", default=Origin().host)


def run(arguments: argparse.Namespace) -> Reply:
    capture = import_capture(
        arguments.capture,
        seed=arguments.seed,
        ends=arguments.end,
        resave=arguments.resave,
        near_misses=arguments.near_miss,
        app=options.app_from(arguments),
        origin=Origin(home=arguments.home_path.rstrip("/"), user=arguments.user, host=arguments.host),
        state_paths=options.state_paths(arguments),
    )
    return wrote_capture(capture)
