"""Paths under a home, always written with `/` and relative to it."""

from collections.abc import Collection
from typing import Annotated

from pydantic import AfterValidator


def is_home_path(path: str) -> bool:
    return "\0" not in path and not {"", ".", ".."} & set(path.split("/"))


def within(path: str, roots: Collection[str]) -> bool:
    """Tell whether a path is one of `roots` or lies under one."""
    while path and path not in roots:
        path = path.rpartition("/")[0]
    return bool(path)


def _checked(path: str) -> str:
    if not is_home_path(path):
        raise ValueError(
            "must be a path under the home such as Documents/list.txt, with no leading /, . or .."
        )
    return path


HomePath = Annotated[str, AfterValidator(_checked)]
