import argparse
from pathlib import Path

from rea.building import Built, build
from rea.cli.output import Reply, progress
from rea.cli.replies import run_command
from rea.cli.spreading import add_spreading
from rea.recipe import find_recipe, has_parameters
from rea_runner import engine
from rea_verifier.errors import Refused


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recipes", nargs="+", type=Path, metavar="RECIPE")
    help_ = "for several recipes, `parameters` or --ray: a folder for their bundles, new or to resume"
    parser.add_argument("bundle", type=Path, metavar="BUNDLE", help=help_)
    parser.add_argument("--keep-capture", type=Path, metavar="DIR", help="keep the capture there")
    add_spreading(parser, "one a core")


def run(arguments: argparse.Namespace) -> Reply:
    recipe, *others = arguments.recipes
    if others or arguments.ray or has_parameters(find_recipe(recipe)):
        return _build_many(arguments)
    return _reply(build(recipe, arguments.bundle, keep_capture=arguments.keep_capture, progress=progress))


def _build_many(arguments: argparse.Namespace) -> Reply:
    from rea.batch import INDEX, build_many
    from rea.build_process import STATUSES

    if arguments.keep_capture:
        raise Refused("usage", "--keep-capture is for one plain recipe.", "Leave it out.")
    folder = arguments.bundle
    lines = build_many(arguments.recipes, folder, jobs=arguments.jobs, ray=arguments.ray, progress=progress)
    counts: dict[str, int] = {status: sum(line.status == status for line in lines) for status in STATUSES}
    text = [line.text() for line in lines if line.status != "witnessed"]
    text += [f"{counts['witnessed']} of {len(lines)} tasks are witnessed. See {folder / INDEX}"]
    data = {"index": str(folder / INDEX), **counts, "tasks": [line.model_dump() for line in lines]}
    return Reply(data, "\n".join(text), max(code for code, status in enumerate(STATUSES) if counts[status]))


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
    if not engine.has_bridge():
        lines.append(f"agent-env needs a bridge network, which this engine lacks. {engine.BRIDGE_HINT}")
    return Reply(built.to_json() | {"run": command}, "\n".join(lines))
