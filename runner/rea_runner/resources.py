"""The folders that ship beside the code."""

from pathlib import Path
from typing import Literal


def shipped(name: Literal["docs", "examples", "images"]) -> Path:
    """Return the folder, which is inside this package in a wheel and at the top of a checkout."""
    package = Path(__file__).parent
    return package / "data" / name if (package / "data").is_dir() else package.parents[1] / name
