import argparse
from pathlib import Path

from rea.building import Built, build
from rea.cli.output import Reply, progress
from rea.cli.replies import run_command


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recipe", type=Path, metavar="RECIPE")
    parser.add_argument("bundle", type=Path, metavar="BUNDLE")
    parser.add_argument("--keep-capture", type=Path, metavar="DIR", help="keep the capture there")


def run(arguments: argparse.Namespace) -> Reply:
    built = build(arguments.recipe, arguments.bundle, keep_capture=arguments.keep_capture, progress=progress)
    return _reply(built)


def _reply(built: Built) -> Reply:
    lines = [f"Witness of {built.task['name']}:", built.witness.text()]
    lines += [f"warning: {warning}" for warning in built.warnings]
    if built.bundle is None:
        lines += [
            "The build failed at witness, so there is no bundle.",
            f"What the build saw is in {built.kept}",
        ]
        return Reply(built.to_json(), "\n".join(lines), 1)
    command = run_command(built.bundle)
    lines += [f"Bundle: {built.bundle.path}", f"Run it: {command}"]
    return Reply(built.to_json() | {"run": command}, "\n".join(lines))
