"""Grading a home folder or a screenshot. File checks load neither pydantic nor Docker."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from rea_runner.aliases import PathLike
from rea_verifier import grading
from rea_verifier.checks import SCREEN_JUDGE
from rea_verifier.errors import Refused
from rea_verifier.files import Files
from rea_verifier.grading import Verdict
from rea_verifier.home import Home
from rea_verifier.rules import validate_task
from rea_verifier.userfiles import read_json

if TYPE_CHECKING:
    from rea.captures.stored import Origin
    from rea_runner.bundle import Bundle


def load_task(task: PathLike | Mapping[str, Any]) -> dict[str, Any]:
    """Return a task, given as a file, a bundle or its JSON value. Refuses an invalid one."""
    if isinstance(task, Mapping):
        return validate_task(dict(task))
    if os.path.isdir(task):
        from rea_runner.bundle import Bundle

        return validate_task(Bundle(task).task, task)
    found = read_json(task, "task")
    if isinstance(found, dict) and "steps" in found:
        hint = "Give a task file, or the bundle that `rea build` makes of the recipe."
        raise Refused("invalid_task", f"{task} is a recipe, not a task.", hint)
    return validate_task(found, task)


def grade(
    task: PathLike | Mapping[str, Any],
    home: PathLike | None = None,
    *,
    seed: PathLike | None = None,
    image: str | None = None,
    screenshot: PathLike | None = None,
    origin: Origin | None = None,
) -> Verdict:
    """Grade a folder against a task, its file, or a bundle. A bundle's screen task takes a PNG `screenshot`.

    Readers run in `image`: by default the bundle's, or else rea's reader image. With `seed` or a bundle,
    a file that a working reader cannot read fails; without, that is Broken. Refuses an invalid task, and a
    home that is not a folder. `origin` is the other machine that the folders are from; a task derived from an
    import knows its own.
    """
    bundle = None
    if not isinstance(task, Mapping) and os.path.isdir(task):
        from rea_runner.bundle import Bundle

        bundle = Bundle(task)
    valid = load_task(bundle.task if bundle else task)
    if valid["checks"][0]["kind"] == SCREEN_JUDGE:
        return grade_screen(valid, bundle, _screenshot(screenshot))
    sound = None if seed is None else _localized(_folder(seed), valid, origin)
    return grade_files(valid, _localized(_folder(home), valid, origin), bundle, seed=sound, image=image)


def grade_files(
    task: Mapping[str, Any],
    files: Files | Mapping[str, bytes],
    bundle: Bundle | None = None,
    *,
    seed: Files | None = None,
    image: str | None = None,
) -> Verdict:
    if "readers" not in task:
        return grading.grade(task, files)
    from rea_runner.reader_box import ReaderBox, named_image, reader_image
    from rea_verifier.readers import Readers

    def chosen() -> str:
        if image or bundle is None:
            return named_image(image) if image else reader_image()
        from rea_runner.images import ensure_bundle

        return ensure_bundle(bundle)

    with ReaderBox(chosen) as box:
        return grading.grade(
            task, files, run_reader=Readers(box, seed or (bundle.exhibits if bundle else None))
        )


def grade_screen(task: Mapping[str, Any], bundle: Bundle | None, png: bytes) -> Verdict:
    from rea_runner.judge import endpoint
    from rea_verifier.judging.panel import PASSING, judge_with

    if bundle is None or PASSING not in bundle.exhibits:
        message = "A screen judge needs the example screenshots, which only a screen task's bundle holds."
        raise Refused("missing_examples", message, "Give the bundle's folder as the task.")
    return grading.grade(task, {}, judge=judge_with(endpoint, bundle.exhibits, lambda: png))


def _folder(path: PathLike | None) -> Home:
    if path is None:
        raise Refused("usage", "This task is graded on files, and no home folder is given.", "Give --home.")
    if not os.path.isdir(path):
        raise Refused("missing_home", f"The home {path} is not a folder.", "Check the path.")
    return Home(path)


def _localized(home: Home, task: Mapping[str, Any], origin: Origin | None) -> Files:
    """Checks are made from files with no trace of another machine, so its files are read that way too."""
    aliases = {
        k: v for rules in task.get("content", {}).values() for k, v in rules.get("aliases", {}).items()
    }
    if origin is None and not aliases:
        return home
    from rea.captures.origin import LocalizedFiles, origin_of

    return LocalizedFiles(home, origin or origin_of(aliases))


def _screenshot(path: PathLike | None) -> bytes:
    if path is not None and os.path.isfile(path):
        with open(path, "rb") as file:
            if (png := file.read()).startswith(b"\x89PNG"):
                return png
    message = "This task is graded on the screen, and needs a PNG file of it."
    raise Refused(
        "missing_screenshot", message, "Give --screenshot FILE, and the bundle's folder as the task."
    )
