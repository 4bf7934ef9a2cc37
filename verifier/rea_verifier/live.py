"""Grading a running computer on any task: files, readers or the screen."""

import base64
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from rea_verifier.checks import SCREEN_JUDGE
from rea_verifier.documents import Json
from rea_verifier.grading import Verdict
from rea_verifier.settling import grade_live
from rea_verifier.wire import Call

if TYPE_CHECKING:
    from rea_verifier.judging.endpoint import Endpoint


def is_screen_task(task: Json) -> bool:
    return any(check["kind"] == SCREEN_JUDGE for check in task["checks"])


def grade_computer(
    task: Json, call: Call, exhibits: Mapping[str, bytes], endpoint: "Callable[[], Endpoint] | None" = None
) -> Verdict:
    """`exhibits` holds a screen task's two examples, or a sound copy of each file that a reader reads."""
    if is_screen_task(task):
        from rea_verifier.judging.endpoint import configured
        from rea_verifier.judging.panel import judge_with

        def screenshot() -> bytes:
            return base64.b64decode(call("rea/screenshot", {})["png"])

        return grade_live(task, call, judge=judge_with(endpoint or configured, exhibits, screenshot))
    if "readers" in task:
        from rea_verifier.readers import Readers, in_computer

        return grade_live(task, call, run_reader=Readers(in_computer(call), exhibits))
    return grade_live(task, call)
