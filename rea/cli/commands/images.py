import argparse
from pathlib import Path

from rea.cli.output import Reply, progress
from rea_runner import image_moves, images
from rea_runner.bundle import Bundle
from rea_verifier.errors import Refused


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("verb", choices=("save", "load", "push", "pull"))
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="bundles; for load, saved files")
    parser.add_argument("--output", "-o", type=Path, metavar="FILE", help="for save")
    parser.add_argument(
        "--registry", metavar="PREFIX", help="for push and pull, such as registry.example/team"
    )


def run(arguments: argparse.Namespace) -> Reply:
    verb = arguments.verb
    needed = {"save": "output", "push": "registry", "pull": "registry"}.get(verb)
    if needed and not getattr(arguments, needed):
        raise Refused("usage", f"rea images {verb} needs --{needed}.", "See `rea images --help`.")
    if verb == "load":
        names = [name for path in arguments.paths for name in image_moves.load(path)]
    else:
        bundles = {bundle.manifest.image: bundle for bundle in map(Bundle, arguments.paths)}
        if verb == "pull":
            names = [image_moves.pull(image, arguments.registry) for image in bundles]
        else:
            names = [images.ensure_bundle(bundle, progress) for bundle in bundles.values()]
        if verb == "save":
            image_moves.save(names, arguments.output)
        elif verb == "push":
            names = [image_moves.push(image, arguments.registry) for image in names]
    return Reply({"images": names}, "\n".join(names))
