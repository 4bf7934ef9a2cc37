"""Checkpoints of a running computer, for a replayed recipe and a live demonstration alike."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any

from rea.captures.roles import Roles, is_lock, is_shared
from rea.captures.stored import Kind, Version
from rea.captures.writer import CaptureWriter
from rea.paths import within
from rea_runner.actions import ActionJson
from rea_runner.app import App
from rea_runner.computer import Computer
from rea_runner.homes import Home
from rea_verifier.settling import QUIET_S

LATEST_SAVE_S = 11
"""How long an answer that has saved nothing is watched, in case its app saves on a timer."""


@dataclass(frozen=True)
class Moment:
    """A checkpoint whose content is stored, but which is not yet listed in the capture."""

    files: dict[str, Version]
    details: dict[str, Any]
    delays: dict[str, float]
    skipped: dict[str, str] = field(default_factory=dict)
    """What the computer could not read, and why."""


def take_moment(
    computer: Computer, writer: CaptureWriter, actions: Sequence[ActionJson], seed: Moment | None = None
) -> Moment:
    """Wait for the files to settle after `actions`, and store the home and the screen.

    Given the `seed`, this is the end of an answer, and a save that has not come yet is waited for.
    """
    moment = _settled(computer, writer, actions)
    if seed is None or not actions or _holds_a_save(moment.delays) or saved(seed, moment):
        return moment
    for quiet_s in range(int(QUIET_S) + 1, LATEST_SAVE_S + 1):
        if _holds_a_save(computer.settle(quiet_s, 1).delays):
            return _settled(computer, writer, actions)
    return moment


def saved(seed: Moment, later: Moment) -> set[str]:
    """Return the seed's own visible files that changed."""
    visible = (path for path in seed.files.keys() & later.files.keys() if not path.startswith("."))
    changed = (path for path in visible if later.files[path] != seed.files[path])
    return {path for path in changed if not is_lock(path) and not path.endswith(".log")}


def _holds_a_save(paths: Iterable[str]) -> bool:
    return any(not is_lock(path) and not is_shared(path) for path in paths)


def _settled(computer: Computer, writer: CaptureWriter, actions: Sequence[ActionJson]) -> Moment:
    delays = computer.settle(QUIET_S).delays if actions else {}
    snapshot = computer.snapshot(writer.digests)
    for data in snapshot.contents.values():
        writer.store(data)
    files = {
        path: Version(sha256=file.sha256, size=file.size, executable=file.executable)
        for path, file in snapshot.files.items()
    }
    details = {
        "links": snapshot.links,
        "empty_folders": snapshot.folders,
        "titles": snapshot.titles,
        "screenshot": writer.store(computer.screenshot().png()).sha256,
        "actions": list(actions),
        "date": now_in(computer.settings.app).date().isoformat(),
    }
    return Moment(files, details, delays, snapshot.skipped)


def moment_after(
    computer: Computer, writer: CaptureWriter, actions: Sequence[ActionJson], seed: Moment | None
) -> Moment:
    """Do the actions, and take the moment. A save during a `wait` is late even if more input follows."""
    awaited: dict[str, float] = {}
    for action in actions:
        computer.replay([action])
        if action["action"] == "wait":
            awaited |= computer.settle(0).delays
    moment = take_moment(computer, writer, actions, seed)
    return replace(moment, delays=awaited | moment.delays)


def store_baseline(writer: CaptureWriter, home: Home) -> Moment:
    """Store a home as it is before the app starts."""
    files = {
        path: writer.store(data, executable=path in home.executable) for path, data in home.files.items()
    }
    return Moment(files, {"links": home.links, "empty_folders": list(home.empty_folders)}, {})


def as_seed(writer: CaptureWriter, moment: Moment) -> bytes:
    """Return the archive on which a computer starts from a moment."""
    kept = {path: version for path, version in moment.files.items() if not is_lock(path)}
    return Home(
        files={path: writer.read(version.sha256) for path, version in kept.items()},
        executable={path for path, version in kept.items() if version.executable},
        links={path: target for path, target in moment.details["links"].items() if not is_lock(path)},
        empty_folders=moment.details["empty_folders"],
    ).to_tar()


def kind_of(name: str, previous: str, seed: str = "seed") -> Kind:
    """Return what a checkpoint on the demonstration's timeline is, given the one before it."""
    kinds: dict[str, Kind] = {seed: "resave", "end": "replay"}
    return kinds.get(previous, "step") if name == "resave" else "step"


def finish_replay(
    writer: CaptureWriter, app: App, state_paths: Sequence[str], delays: list[tuple[str, float]]
) -> None:
    details = {"source": "replay", "app": app, "state_paths": list(state_paths)}
    writer.finish(**details, save_delay_s=_save_delay(Roles(writer.stored(**details)), delays))


def now_in(app: App) -> datetime:
    return datetime.fromisoformat(app.clock) if app.clock else datetime.now(UTC).replace(tzinfo=None)


def _save_delay(roles: Roles, delays: list[tuple[str, float]]) -> float:
    documents = [delay for path, delay in delays if roles.of(path) == "document"]
    owned = [delay for path, delay in delays if within(path, roles.owned) and not is_lock(path)]
    return round(max(documents or owned, default=0.0), 2)
