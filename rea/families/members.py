"""The tasks that a recipe stands for: one, or one for each row of its `parameters`."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rea.captures.folders import list_home, read_home
from rea.families.rows import PLACEHOLDER, Row, read_rows
from rea.families.seeds import fill, fill_file
from rea.recipe import Recipe
from rea_runner.app import App
from rea_runner.evidence import digest
from rea_runner.homes import Home
from rea_runner.models import validate
from rea_runner.places import unpack_folder
from rea_runner.staging import json_bytes
from rea_verifier.errors import Refused
from rea_verifier.userfiles import read_json

FILLED = ("task", "steps", "near_miss", "alternative")
MAX_NAME = 63


class Family:
    """Refuses a recipe of which no row could be built. One row's fault is found when it is written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        found = read_json(path, "recipe")
        if not isinstance(found, dict) or not isinstance(found.get("task"), dict):
            message = f"The recipe {path} has no `task`."
            raise Refused("invalid_recipe", message, "Give it a task with a name and a prompt.")
        parameters = found.pop("parameters", None)
        self.template: dict[str, Any] = found
        self.app = validate(App, found.get("app"), "recipe", f"{path}, in app,")
        self.name = _slug(PLACEHOLDER.sub("", str(found["task"].get("name", "")))) or _slug(path.stem)
        wanted = {name for field in FILLED for name in _placeholders(found.get(field))}
        self.rows = None if parameters is None else read_rows(parameters, path, wanted)
        self.home = path.parent / found["home"] if isinstance(found.get("home"), str) else None
        self.home_digest = self.home and hashlib.sha256(_read(self.home).to_tar()).hexdigest()

    def members(self) -> list[Member]:
        if self.rows is None:
            return [Member(self, None, {})]
        return [Member(self, number, row) for number, row in enumerate(self.rows, 1)]


@dataclass(frozen=True)
class Member:
    family: Family
    number: int | None
    """Its row's, from 1. A plain recipe has none."""
    row: Row

    @property
    def name(self) -> str:
        given = str(self.family.template["task"].get("name", ""))
        if self.number is None or PLACEHOLDER.search(given):
            return _slug(fill(given, self.row)) or self.family.name
        ending = f"-{self.number:03}"
        return self.family.name[: MAX_NAME - len(ending)] + ending

    @property
    def source_digest(self) -> str:
        """Of all that its bundle is built from."""
        return digest([self.family.template, self.family.home_digest, self.row])

    def write(self, folder: Path) -> None:
        """Write it as a plain recipe.json, with its home beside it."""
        recipe = dict(self.family.template)
        if self.number is not None:
            recipe |= {field: _filled(recipe[field], self.row) for field in FILLED if field in recipe}
            recipe["task"]["name"] = self.name
        where = f"{self.family.path}" + (f", with row {self.number}," if self.number else "")
        validate(Recipe, recipe, "recipe", where)
        if self.family.home:
            recipe["home"] = "home"
            home = _read(self.family.home)
            files = (
                {name: fill_file(name, data, self.row) for name, data in home.files.items()}
                if self.row
                else home.files
            )
            (folder / "home").mkdir()
            unpack_folder(replace(home, files=files).to_tar(), folder / "home")
        (folder / "recipe.json").write_bytes(json_bytes(recipe))


def _read(home: Path) -> Home:
    return read_home(home, list_home(home))


def _filled(value: Any, row: Row) -> Any:
    if isinstance(value, dict):
        return {
            fill(key, row): member if key == "readers" else _filled(member, row)
            for key, member in value.items()
        }
    if isinstance(value, list):
        return [_filled(member, row) for member in value]
    return fill(value, row) if isinstance(value, str) else value


def _placeholders(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield from PLACEHOLDER.findall(value)
    elif isinstance(value, dict):
        yield from _placeholders([[key, member] for key, member in value.items() if key != "readers"])
    elif isinstance(value, list):
        for member in value:
            yield from _placeholders(member)


def _slug(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return re.sub(r"[^a-z0-9]+", "-", plain).strip("-")[:MAX_NAME]
