"""Paths under a home, always written with `/` and relative to it."""

from typing import Annotated

from pydantic import AfterValidator

from rea_verifier.files import is_home_path, within

__all__ = ["HomePath", "is_home_path", "within"]


def _checked(path: str) -> str:
    if not is_home_path(path):
        raise ValueError(
            "must be a path under the home such as Documents/list.txt, with no leading /, . or .."
        )
    return path


HomePath = Annotated[str, AfterValidator(_checked)]
