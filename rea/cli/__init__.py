"""The `rea` command. Each command is a module in `commands/`, imported only when it runs."""

import argparse
import io
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise
from typing import NoReturn

from rea.cli.output import Reply, show, show_error
from rea_verifier.errors import Broken, ReaError, Refused

COMMANDS = {
    "init": "Write a working recipe and its home folder",
    "record": "Demonstrate a task in the browser and save it as a recipe",
    "build": "Turn a recipe into a witnessed bundle: capture, make-task, export, witness",
    "capture": "Replay a recipe in a computer and record its checkpoints",
    "import-capture": "Make a capture from home folders that you already have",
    "inspect": "Show a capture's files, roles, versions and changes",
    "describe": "Describe a capture's change and suggest checks",
    "make-task": "Write a finished, audited task from a capture and a prompt",
    "audit": "Test a task's checks against generated wrong and right answers",
    "export": "Validate a task and write its bundle",
    "witness": "Show in a fresh computer that a bundle's grader works",
    "grade": "Grade a home folder against a task",
    "solve": "Run an agent on bundles and measure its solve rate",
    "regrade": "Grade a run's stored attempts against a corrected task",
    "report": "Write a report on a run, bundle or capture",
    "restore": "Recover an editable recipe, home and task from a bundle",
    "mcp": "Serve rea's authoring tools to an agent over MCP",
    "eval": "Measure whether agents can use the installed rea",
    "images": "Save, load or push the images that bundles need",
    "schema": "Print the JSON Schema of a task or recipe",
    "doctor": "Name what is missing on this machine, and how to get it",
    "cleanup": "Remove what rea made for runs that are no longer alive",
}
LONG_NAMES = {
    "describe-desktop-application-task": "describe",
    "export-desktop-application": "export",
    "inspect-desktop-application-state": "inspect",
}
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    as_json = "--format=json" in arguments or ("--format", "json") in pairwise(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return show(_run(arguments), as_json)
    except ReaError as error:
        return show_error(error, as_json)
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        return show_error(Broken("system_error", str(error), "Check the disk and its permissions."), as_json)
    except Exception as error:  # noqa: BLE001 - Python's own exit code, 1, would read as "graded and not passed"
        import traceback

        traceback.print_exc()
        return show_error(Broken("internal_error", repr(error), "This is a bug in rea."), as_json)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refused("usage", f"{self.prog}: {message}", f"See `{self.prog} --help`.")


def _run(arguments: list[str]) -> Reply:
    first = arguments[0] if arguments else "--help"
    name = LONG_NAMES.get(first, first)
    if name not in COMMANDS:
        return _about(name)
    command = import_module(f"rea.cli.commands.{name.replace('-', '_')}")
    parser = _Parser(prog=f"rea {name}", description=COMMANDS[name] + ".", allow_abbrev=False)
    command.configure(parser)
    formats = getattr(command, "FORMATS", ("text", "json"))
    parser.add_argument("--format", choices=formats, default=formats[0], help="default: %(default)s")
    reply: Reply = command.run(parser.parse_args(arguments[1:]))
    return reply


def _about(word: str) -> Reply:
    if word in ("-h", "--help", "help"):
        rows = "".join(f"\n  {name:16}{summary}" for name, summary in COMMANDS.items())
        return Reply(COMMANDS, f"Usage: rea COMMAND [--format json] ...\n{rows}\n\nSee `rea COMMAND --help`.")
    if word == "--version":
        from importlib.metadata import version

        return Reply({"version": version("rea")}, f"rea {version('rea')}")
    from difflib import get_close_matches

    guess = "".join(f"Did you mean `rea {name}`? " for name in get_close_matches(word, COMMANDS, 1))
    raise Refused("usage", f"rea has no command {word!r}.", f"{guess}See `rea --help`.")
