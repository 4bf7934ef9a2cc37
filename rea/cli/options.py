"""Options that several commands take."""

import argparse
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

from rea_verifier.errors import Refused

if TYPE_CHECKING:
    from rea.captures.stored import Origin
    from rea_runner.app import App


def add_capture(parser: argparse.ArgumentParser) -> None:
    """Add CAPTURE and the two checkpoints to compare."""
    parser.add_argument("capture", type=Path, metavar="CAPTURE")
    parser.add_argument("--seed-checkpoint", metavar="NAME", help="default: seed, or else the first")
    parser.add_argument("--end-checkpoint", metavar="NAME", help="default: end, or else the last")


def add_state_paths(parser: argparse.ArgumentParser) -> None:
    help_ = "a file under the home that is the app's though no title shows it; repeats"
    parser.add_argument("--state-path", action="append", default=[], metavar="PATH", help=help_)


def state_paths(arguments: argparse.Namespace) -> list[str]:
    from rea.paths import is_home_path

    for path in arguments.state_path:
        if not is_home_path(path):
            message = f"--state-path {path} is not a path under the home."
            raise Refused("usage", message, "Write it like Documents/list.txt.")
    return list(arguments.state_path)


def add_origin(parser: argparse.ArgumentParser, *home_aliases: str) -> None:
    group = parser.add_argument_group("for files from another machine; they are read with these taken out")
    group.add_argument("--home-path", *home_aliases, metavar="PATH")
    group.add_argument("--user")
    group.add_argument("--host")


def origin_from(arguments: argparse.Namespace) -> Origin | None:
    home = arguments.home_path and arguments.home_path.rstrip("/")
    fields = {"home": home, "user": arguments.user, "host": arguments.host}
    if not (given := {field: value for field, value in fields.items() if value is not None}):
        return None
    from rea.captures.stored import Origin

    return Origin(**given)


def add_app(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the app")
    group.add_argument("--command", help="how it starts in the home, quoted as for a shell")
    group.add_argument("--package", action="append", default=[], help="a Debian package; repeats")
    group.add_argument("--app-name", metavar="NAME", help="default: from the command")
    group.add_argument("--window-class", metavar="CLASS")


def app_from(arguments: argparse.Namespace) -> App | None:
    import re

    from rea_runner.app import App
    from rea_runner.models import validate

    if arguments.command is None:
        if arguments.package or arguments.app_name or arguments.window_class:
            raise Refused("usage", "The app's details need --command too.", "Say how the app starts.")
        return None
    try:
        command = shlex.split(arguments.command)
    except ValueError as error:
        raise Refused(
            "usage", f"--command cannot be split into words: {error}.", "Check its quotes."
        ) from None
    name = arguments.app_name or re.sub(r"[^a-z0-9]+", "-", Path("".join(command[:1])).name.lower()).strip(
        "-"
    )
    given = {"name": name, "command": command, "packages": arguments.package}
    return validate(App, given | {"window_class": arguments.window_class}, "app")
