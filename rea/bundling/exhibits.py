"""What a verifier needs beside its task: a screen judge's examples, or files that the readers can read."""

from collections.abc import Mapping

from rea.bundling.seed import Shipped
from rea.captures.capture import Capture, Checkpoint
from rea_verifier.documents import Json
from rea_verifier.errors import Refused
from rea_verifier.files import SIDE_FILES
from rea_verifier.judging.panel import FAILING, PASSING
from rea_verifier.live import is_screen_task

LARGEST_SCREENSHOT = 2 * 2**20


def exhibits_for(
    task: Json, capture: Capture, ends: tuple[Checkpoint, Checkpoint], homes: Shipped
) -> dict[str, bytes]:
    if not is_screen_task(task):
        return sound_copies(task, homes.seed.files, homes.end.files)
    _refuse_checkable_change(capture, *ends)
    return {FAILING: _screenshot(capture, ends[0]), PASSING: _screenshot(capture, ends[1])}


def sound_copies(task: Json, seed: Mapping[str, bytes], end: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return each reader's file from the seed, or from the end if the task is to create it."""
    copies: dict[str, bytes] = {}
    for path in (reader["file"] for reader in task.get("readers", ())):
        home = seed if path in seed else end
        copies |= {path + side: home[path + side] for side in ("", *SIDE_FILES) if path + side in home}
    return copies


def _refuse_checkable_change(capture: Capture, seed: Checkpoint, end: Checkpoint) -> None:
    from rea.draft.describe import describe

    suggested = describe(capture, seed.name, end.name)["normalized_result"]["task"]["checks"]
    if files := sorted({check["file"] for check in suggested}):
        message = f"A screen judge is for what no file shows, but a check can read {', '.join(files)}."
        raise Refused("checkable_change", message, "Let `rea make-task` derive file checks, which are exact.")


def _screenshot(capture: Capture, checkpoint: Checkpoint) -> bytes:
    if checkpoint.stored.screenshot is None:
        message = f"A screen judge needs a screenshot of the checkpoint {checkpoint.name}, which has none."
        raise Refused(
            "missing_screenshot", message, "Use `rea capture`, with checkpoints named seed and end."
        )
    png = capture.read(checkpoint.stored.screenshot, f"the screenshot at {checkpoint.name}")
    if len(png) > LARGEST_SCREENSHOT:
        message = f"The screenshot of the checkpoint {checkpoint.name} is larger than 2 MiB."
        raise Refused("screenshot_too_large", message, "Use a smaller `screen` in the recipe.")
    return png
