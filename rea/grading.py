"""Grading a home folder. File checks load neither pydantic nor Docker."""

import os
from collections.abc import Mapping
from typing import Any

from rea_verifier import grading
from rea_verifier.errors import Refused
from rea_verifier.grading import Verdict
from rea_verifier.home import Home
from rea_verifier.rules import validate_task
from rea_verifier.userfiles import read_json

PathLike = str | os.PathLike[str]


def load_task(task: PathLike | Mapping[str, Any]) -> dict[str, Any]:
    """Return a task, given as a file or as its JSON value. Refuses an invalid one with every problem."""
    if isinstance(task, Mapping):
        return validate_task(dict(task))
    return validate_task(read_json(task, "task"), task)


def grade(task: PathLike | Mapping[str, Any], home: PathLike) -> Verdict:
    """Grade a folder. Refuses an invalid task, and a home that is not a folder."""
    valid = load_task(task)
    if not os.path.isdir(home):
        raise Refused("missing_home", f"The home {home} is not a folder.", "Check the path.")
    return grading.grade(valid, Home(home))
