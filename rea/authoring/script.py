"""What has been demonstrated so far, apart from the computer that it was done in."""

import json
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal

from pydantic import TypeAdapter

from rea.captures.moments import Moment
from rea.recipe import Mark, Recipe, Request
from rea_runner.actions import Action, ActionJson
from rea_runner.app import App
from rea_runner.checking import ActionLike, checked
from rea_runner.models import validate
from rea_verifier.errors import Refused

RouteKind = Literal["near_miss", "alternative"]
Purpose = Literal["solution", "redo", "near_miss", "alternative"]
"""What the pending actions are for. `solution` goes on from the last checkpoint; the others start at the
seed. A `redo` replaces the solution at its first mark, and not before."""

_ACTION: TypeAdapter[Action] = TypeAdapter(Action)


def concise(action: ActionLike, screen: tuple[int, int], where: str) -> ActionJson:
    """Check an action, and return it as a person would write it: no defaults, and 340 for 340.0."""
    given: ActionJson = _plain(_ACTION.validate_python(checked(action, screen, where)).to_json())
    return given


def recipe_bytes(recipe: Recipe) -> bytes:
    """Return a recipe as a file that is easy to read and edit, with one action a line."""
    given = recipe.to_json()
    given |= {key: _plain(given[key]) for key in ("steps", "near_miss", "alternative") if key in given}
    return laid_out(given)


def laid_out(recipe: dict[str, Any]) -> bytes:
    """As `recipe_bytes`, for a recipe's JSON value, which is kept exactly."""
    return (_laid_out(recipe, "") + "\n").encode(errors="backslashreplace")


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        given = {key: _plain(item) for key, item in value.items()}
        return {"action": given["action"]} | given if "action" in given else given
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _laid_out(value: Any, indent: str) -> str:
    inner = indent + "  "
    if isinstance(value, dict) and value and not value.keys() & {"action", "checkpoint"}:
        lines = [f"{inner}{_laid_out(key, inner)}: {_laid_out(item, inner)}" for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        return "[\n" + ",\n".join(inner + _laid_out(item, inner) for item in value) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)


@dataclass(eq=False)
class Leg:
    """Actions that end at a checkpoint. Until they have been done in this computer, there is no moment."""

    name: str
    actions: list[ActionJson]
    moment: Moment | None = None


@dataclass
class Script:
    app: App
    state_paths: list[str] = field(default_factory=list)
    legs: list[Leg] = field(default_factory=lambda: [Leg("seed", [])])
    """The timeline. It always holds a seed: where the app starts, until another is marked."""
    routes: dict[RouteKind, list[Leg]] = field(default_factory=lambda: {"alternative": [], "near_miss": []})
    purpose: Purpose = "solution"
    pending: list[ActionJson] = field(default_factory=list)
    """What has been done since the last mark or restart."""

    @classmethod
    def of_recipe(cls, recipe: Recipe) -> Script:
        script = cls(recipe.app, list(recipe.state_paths), legs=[])
        for n, step in enumerate(recipe.steps):
            if isinstance(step, Mark):
                script.legs.append(Leg(step.checkpoint, script.pending))
                script.pending = []
            else:
                script.pending.append(concise(step, recipe.app.screen, f"steps[{n}]"))
        if script.leg("seed") is None:
            script.legs.insert(0, Leg("seed", []))
        for kind, routes in script.routes.items():
            for n, route in enumerate(getattr(recipe, kind)):
                actions = [concise(a, recipe.app.screen, f"{kind}[{n}][{i}]") for i, a in enumerate(route)]
                routes.append(Leg("end", actions))
        return script

    def leg(self, name: str) -> Leg | None:
        return next((leg for leg in self.legs if leg.name == name), None)

    @property
    def setup(self) -> list[Leg]:
        """The legs up to and with the seed."""
        return self.legs[: [leg.name for leg in self.legs].index("seed") + 1]

    @property
    def solution(self) -> list[Leg]:
        """The legs after the seed."""
        return self.legs[len(self.setup) :]

    @property
    def since_seed(self) -> list[ActionJson]:
        """The actions that lead from the seed to the present."""
        done = self.solution if self.purpose == "solution" else []
        return [*(action for leg in done for action in leg.actions), *self.pending]

    @property
    def unfinished(self) -> bool:
        """Whether the pending actions are the end of a solution whose end has not been marked."""
        return self.purpose == "solution" and self.leg("end") is None

    def require_markable(self, name: str) -> None:
        validate(Recipe, {"app": self.app, "steps": [{"checkpoint": name}]}, "checkpoint")
        if self.purpose in self.routes and name != "end":
            message = f"A {self.purpose.replace('_', ' ')} has no checkpoint but its end."
            raise Refused("invalid_checkpoint", message, "Mark `end`, or restart to redo the solution.")
        if name != "seed" and name in [leg.name for leg in self.setup]:
            message = f"The checkpoint {name!r} is already marked, before the seed."
            raise Refused("invalid_checkpoint", message, "Choose another name.")
        if name == "end" and not self.since_seed:
            raise Refused("no_change", "Nothing has been done since the seed.", "Do the task and save first.")

    def mark(self, name: str, moment: Moment) -> None:
        """End the pending actions at a checkpoint. A name that is in use moves here."""
        leg, self.pending = Leg(name, self.pending, moment), []
        if self.purpose == "near_miss" or self.purpose == "alternative":
            self.routes[self.purpose].append(leg)
            return
        self.legs = [*(self.setup if self.purpose == "redo" else self.legs), leg]
        self.purpose = "solution"
        if name in ("seed", "end") and (name, "resave") in pairwise(leg.name for leg in self.legs):
            self._unmark("resave")  # It was a resave of the checkpoint that is moving.
        if name == "seed":
            self._unmark("end")
            if any(later.actions for later in self.solution):
                for routes in self.routes.values():
                    routes.clear()
        self._unmark(name)

    def discard(self, kind: RouteKind, number: int) -> None:
        """Forget a near miss or an alternative, counted from 1."""
        if not 1 <= number <= len(self.routes[kind]):
            message = f"There is no {kind.replace('_', ' ')} {number}; there are {len(self.routes[kind])}."
            raise Refused("unknown_route", message, "They are counted from 1.")
        del self.routes[kind][number - 1]

    def recipe(self, home: str | None = None, task: Request | None = None) -> Recipe:
        """Return what has been marked, and the solution so far if it has no end yet."""
        steps: list[Any] = [step for leg in self.legs for step in (*leg.actions, {"checkpoint": leg.name})]
        steps += self.pending if self.unfinished else []
        given = {"app": self.app, "home": home, "task": task, "steps": steps, "state_paths": self.state_paths}
        routes: dict[str, Any] = {kind: [leg.actions for leg in legs] for kind, legs in self.routes.items()}
        return validate(Recipe, {**given, **routes}, "recipe")

    def _unmark(self, name: str) -> None:
        """Join an earlier leg of that name to the one after it."""
        for leg, following in pairwise(self.legs):
            if leg.name == name:
                following.actions[:0] = leg.actions
                self.legs.remove(leg)
                return
