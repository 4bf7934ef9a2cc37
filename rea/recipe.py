"""A recipe: an app, a home, a prompt and the actions that solve it."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from rea.paths import HomePath
from rea_runner.actions import Action
from rea_runner.app import App, Name
from rea_runner.models import Model, load
from rea_verifier.errors import Refused
from rea_verifier.userfiles import read_json


class Mark(Model):
    checkpoint: Name
    """`seed` and `end` bound the solution; `resave` marks a save with no net change."""


class Request(Model):
    """The task. Without `checks`, rea derives them."""

    name: Name
    prompt: str = Field(pattern=r"\S")
    checks: list[dict[str, Any]] | None = None
    readers: list[dict[str, Any]] | None = None
    content: dict[str, Any] | None = None
    view_policy: dict[str, int] | None = None
    quiet_s: int | float | None = None
    agent_timeout_s: int | None = Field(None, gt=0)


def _kind_of_step(step: object) -> str:
    return "mark" if isinstance(step, Mark) or (isinstance(step, dict) and "checkpoint" in step) else "step"


def _as_routes(value: object) -> object:
    return [value] if isinstance(value, list) and value and not isinstance(value[0], list) else value


Step = Annotated[Annotated[Mark, Tag("mark")] | Annotated[Action, Tag("step")], Discriminator(_kind_of_step)]
Route = Annotated[list[Action], Field(min_length=1)]
Routes = Annotated[list[Route], BeforeValidator(_as_routes, json_schema_input_type=list[Route] | Route)]


class Recipe(Model):
    json_schema: str | None = Field(None, alias="$schema")
    app: App
    home: str | None = None
    """A folder, relative to the recipe, that is copied into the computer's home."""
    task: Request | None = None
    steps: list[Step] = Field(min_length=1)
    near_miss: Routes = Field(default_factory=list)
    """Actions from the seed that are almost right: one list, or a list of lists."""
    alternative: Routes = Field(default_factory=list)
    """Actions from the seed that are right by another route: one list, or a list of lists."""
    state_paths: list[HomePath] = Field(default_factory=list)
    """Files that are the app's though no window title shows them."""
    parameters: list[dict[str, str | float]] | str | None = None
    """Rows, or a CSV file relative to the recipe. Each row fills the {{placeholders}} and makes one task."""

    @model_validator(mode="after")
    def _marks_make_sense(self) -> Self:
        names = [step.checkpoint for step in self.steps if isinstance(step, Mark)]
        for name in names:
            if names.count(name) > 1:
                raise ValueError(f"steps: the checkpoint {name!r} is marked twice")
            if name in ("baseline", "replay") or name.startswith(("near-miss-", "alternative-")):
                raise ValueError(f"steps: rea keeps the checkpoint name {name!r} for itself")
        if "seed" in names and "end" in names and names.index("end") < names.index("seed"):
            raise ValueError("steps: the checkpoint 'end' comes before 'seed'")
        return self

    def home_folder(self, recipe_path: Path) -> Path | None:
        """Return where the home is, refusing one that is missing."""
        if self.home is None:
            return None
        folder = recipe_path.parent / self.home
        if not folder.is_dir():
            message = f"In the recipe {recipe_path}, home: {folder} is not a folder."
            raise Refused("missing_home", message, "`home` is relative to the recipe's own folder.")
        return folder


def find_recipe(path: Path) -> Path:
    """A folder stands for the recipe.json in it."""
    return path / "recipe.json" if path.is_dir() else path


def load_recipe(path: Path) -> Recipe:
    if has_parameters(path):
        message = f"The recipe {path} has parameters, so it stands for many tasks."
        raise Refused("recipe_has_parameters", message, "Build them all with `rea build`.")
    return load(Recipe, path, "recipe")


def has_parameters(path: Path) -> bool:
    found = read_json(path, "recipe")
    return isinstance(found, dict) and found.get("parameters") is not None
