"""The gallery: working recipes to start from."""

import os
from pathlib import Path

from rea_runner.resources import shipped
from rea_runner.staging import staged_folder, write_files
from rea_verifier.errors import Refused

DEFAULT = "mousepad"


def example_names() -> list[str]:
    return sorted(recipe.parent.name for recipe in shipped("examples").glob("*/recipe.json"))


def init(destination: str | os.PathLike[str], example: str = DEFAULT) -> Path:
    """Copy an example to a new folder, and return the path of its recipe."""
    if example not in example_names():
        hint = f"Choose one of: {', '.join(example_names())}."
        raise Refused("unknown_example", f"There is no example named {example!r}.", hint)
    source = shipped("examples") / example
    files = {str(path.relative_to(source)): path.read_bytes() for path in source.rglob("*") if path.is_file()}
    with staged_folder(Path(destination)) as folder:
        write_files(folder, files)
    return Path(destination, "recipe.json")
