"""Making a capture by replaying a recipe."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from threading import Lock

from rea.captures.capture import Capture
from rea.captures.folders import list_home, read_home
from rea.captures.moments import (
    Moment,
    as_seed,
    finish_replay,
    kind_of,
    moment_after,
    now_in,
    saved,
    store_baseline,
)
from rea.captures.roles import Roles
from rea.captures.stored import Kind
from rea.captures.writer import CaptureWriter
from rea.recipe import Mark, Recipe, find_recipe, load_recipe
from rea_runner import images
from rea_runner.actions import ActionJson
from rea_runner.aliases import Progress
from rea_runner.app import App, Settings
from rea_runner.checking import checked
from rea_runner.computer import Computer
from rea_runner.homes import Home
from rea_runner.staging import require_unused, staged_folder
from rea_verifier.checks import SCREEN_JUDGE
from rea_verifier.errors import Broken, Refused

ANOTHER_DATE = timedelta(days=402, hours=5, minutes=17, seconds=23)
"""Far enough to change the year, month, day, weekday and every part of the time."""
SIDE_COMPUTERS = 2


class NothingChanged(Refused):
    screenshot = b""
    """A PNG of the screen, which is the same at both ends."""


def capture(
    recipe: str | os.PathLike[str],
    destination: str | os.PathLike[str],
    *,
    state_paths: Sequence[str] = (),
    another_date: bool = True,
    progress: Progress = lambda _: None,
) -> Capture:
    """Replay a recipe file, and record its checkpoints, near misses and alternatives in a new folder.

    With `another_date`, the solution also runs under a later clock, which shows what the app stamps.
    """
    path = find_recipe(Path(recipe))
    loaded = load_recipe(path)
    loaded = loaded.model_copy(update={"state_paths": [*loaded.state_paths, *state_paths]})
    plan = Plan(loaded, loaded.home_folder(path))
    require_unused(Path(destination))
    return plan.replay(Path(destination), another_date=another_date, progress=progress)


class Plan:
    """A recipe with its actions checked and its home read. Making one needs no Docker."""

    def __init__(self, recipe: Recipe, home: Path | None) -> None:
        self.recipe = recipe
        self.home = read_home(home, list_home(home)) if home else Home()
        self.legs = dict(_legs(recipe))
        """The actions that lead to each checkpoint, in order."""
        names = ["baseline", *self.legs]
        self.seed = "seed" if "seed" in self.legs else "baseline"
        between = names[names.index(self.seed) + 1 : names.index("end") + 1]
        self.solution = [action for name in between for action in self.legs[name]]
        if not self.solution:
            message = "The recipe's steps change nothing: there is no action between the seed and the end."
            raise Refused("no_change", message, "Put the solution between those checkpoints.")
        self.routes: dict[str, tuple[Kind, list[ActionJson]]] = {}
        kinds: list[Kind] = ["alternative", "near_miss"]
        for kind in kinds:
            for n, route in enumerate(getattr(recipe, kind)):
                actions = [checked(a, recipe.app.screen, f"{kind}[{n}][{i}]") for i, a in enumerate(route)]
                self.routes[f"{kind.replace('_', '-')}-{n + 1}"] = (kind, actions)

    def replay(self, destination: Path, *, another_date: bool, progress: Progress) -> Capture:
        image = images.ensure(self.recipe.app, progress)
        with staged_folder(destination, private=True) as folder:
            _Replay(self, image, CaptureWriter(folder), progress).run(another_date)
        return Capture(destination)


class _Replay:
    """The demonstration runs in one computer. From its seed on, the other routes run beside it."""

    def __init__(self, plan: Plan, image: str, writer: CaptureWriter, progress: Progress) -> None:
        self.plan, self.image, self.writer, self.progress = plan, image, writer, progress
        self.app = plan.recipe.app
        self.seed_tar = plan.home.to_tar()
        self.baseline = self.seed = store_baseline(writer, plan.home)
        self.delays: list[tuple[str, float]] = []
        self.skipped: dict[str, str] = {}
        self._computers: list[Computer] = []
        self._over = False
        self._lock = Lock()

    def run(self, another_date: bool) -> None:
        self._list("baseline", "step", self.baseline)
        with ThreadPoolExecutor(SIDE_COMPUTERS) as side:
            try:
                edited = self._record(side, another_date)
            finally:
                side.shutdown(wait=False, cancel_futures=True)
                self._end_computers()
        recipe = self.plan.recipe
        roles = Roles(self.writer.stored(source="replay", app=self.app, state_paths=recipe.state_paths))
        _require_read(roles, self.skipped)
        asked = roles.unowned_in(recipe.task.prompt, edited) if recipe.task else []
        finish_replay(self.writer, self.app, [*recipe.state_paths, *asked], self.delays)

    def _record(self, side: ThreadPoolExecutor, another_date: bool) -> set[str]:
        """Return the files that the solution changed."""
        self.progress(f"Starting {self.app.name}")
        before_seed = self._before_seed()
        pending = {} if before_seed else self._start_routes(side, another_date)
        steps = {"baseline": self.baseline}
        with self._computer(self.app) as computer:
            for name, actions in self.plan.legs.items():
                if actions:
                    self.progress(f"Replaying {len(actions)} action(s) up to the checkpoint {name}")
                steps[name] = moment = self._moment(computer, actions, is_answer=name == "end")
                self._list(name, kind_of(name, list(steps)[-2], self.plan.seed), moment)
                if before_seed and name == "seed":
                    self.seed, self.seed_tar = moment, as_seed(self.writer, moment)
                    pending = self._start_routes(side, another_date)
                    # Every attempt begins in an app just started on the seed, so the solution does too.
                    computer.load_settings(computer.settings, self.seed_tar)
        self._require_change(steps[self.plan.seed], steps["end"])
        for name, (kind, future) in pending.items():
            self.progress(f"Recording {name}")
            if kind == "replay":
                self._list(name, kind, self._trusted_replay(future, steps[self.plan.seed], steps["end"]))
            else:
                self._list(name, kind, future.result())
        return {path for path, _ in steps[self.plan.seed].files.items() ^ steps["end"].files.items()}

    def _before_seed(self) -> bool:
        names = list(self.plan.legs)
        return "seed" in names and any(self.plan.legs[name] for name in names[: names.index("seed") + 1])

    def _start_routes(
        self, side: ThreadPoolExecutor, another_date: bool
    ) -> dict[str, tuple[Kind, Future[Moment]]]:
        pending: dict[str, tuple[Kind, Future[Moment]]] = {}
        if another_date:
            pending["replay"] = ("replay", side.submit(self._route, _later(self.app), self.plan.solution))
        for name, (kind, actions) in self.plan.routes.items():
            pending[name] = (kind, side.submit(self._route, self.app, actions))
        return pending

    def _route(self, app: App, actions: list[ActionJson]) -> Moment:
        with self._computer(app) as computer:
            return self._moment(computer, actions, is_answer=True)

    def _moment(self, computer: Computer, actions: list[ActionJson], *, is_answer: bool) -> Moment:
        task = self.plan.recipe.task
        on_screen = task and any(check.get("kind") == SCREEN_JUDGE for check in task.checks or ())
        return moment_after(
            computer, self.writer, actions, self.seed if is_answer and not on_screen else None
        )

    def _require_change(self, seed: Moment, end: Moment) -> None:
        if seed.files == end.files and seed.details.get("screenshot") == end.details["screenshot"]:
            message = "The recipe's steps change nothing: the files and the screen end as they began."
            hint = "Check that the steps edit the document and save it, and that no dialog is in their way."
            error = NothingChanged("no_change", message, hint)
            error.screenshot = self.writer.read(end.details["screenshot"])
            raise error

    def _trusted_replay(self, future: Future[Moment], seed: Moment, end: Moment) -> Moment:
        """Some apps balk at another date, with a reminder or a hang. Such a run is no right answer."""
        try:
            moment = future.result()
            if saved(seed, end) <= saved(seed, moment):
                return moment
        except Broken as error:
            self.progress(error.message)
        self.progress("The solution does not save the same files on another date; replaying it on today's")
        return self._route(self.app, self.plan.solution)

    def _list(self, name: str, kind: Kind, moment: Moment) -> None:
        self.writer.add(name, moment.files, kind=kind, **moment.details)
        self.delays += moment.delays.items()
        self.skipped |= moment.skipped

    @contextmanager
    def _computer(self, app: App) -> Iterator[Computer]:
        with Computer.start(Settings(app=app), self.seed_tar, image=self.image) as computer:
            with self._lock:
                if self._over:
                    raise Broken("cancelled", "The capture has ended.")
                self._computers.append(computer)
            yield computer

    def _end_computers(self) -> None:
        with self._lock:
            self._over = True
        with ExitStack() as stack:  # One that cannot be closed must not keep the rest running.
            for computer in self._computers:
                stack.callback(computer.close)


def _legs(recipe: Recipe) -> Iterator[tuple[str, list[ActionJson]]]:
    actions: list[ActionJson] = []
    for n, step in enumerate(recipe.steps):
        if isinstance(step, Mark):
            yield step.checkpoint, actions
            actions = []
        else:
            actions.append(checked(step, recipe.app.screen, f"steps[{n}]"))
    if Mark(checkpoint="end") not in recipe.steps:
        yield "end", actions


def _later(app: App) -> App:
    """A recipe that pins the clock keeps its day, on which its task may depend."""
    now = now_in(app)
    clock = datetime.combine(now.date(), (now + ANOTHER_DATE).time()) if app.clock else now + ANOTHER_DATE
    return app.model_copy(update={"clock": clock.isoformat(" ", "seconds")})


def _require_read(roles: Roles, skipped: dict[str, str]) -> None:
    """A document that a checkpoint lacks would be taken for deleted."""
    for path, reason in sorted(skipped.items()):
        if roles.of(path) == "document":
            message = f"A checkpoint cannot hold the document {path}: it is {reason}."
            raise Refused("unreadable_document", message, "Make it smaller, or take it out of the home.")
