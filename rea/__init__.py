"""Turn one demonstration in a Linux desktop app into a witnessed task for computer-use agents.

Each name loads on first use, so importing rea costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rea.batch import build_many
    from rea.building import build
    from rea.bundling.export import export
    from rea.captures.capture import Capture
    from rea.captures.folders import import_capture
    from rea.captures.replay import capture
    from rea.captures.stored import Origin
    from rea.derive import make_task
    from rea.draft.describe import describe
    from rea.grading import grade
    from rea.regrading import regrade
    from rea.restoring import restore
    from rea_runner.async_pool import AsyncPool
    from rea_runner.bundle import Bundle
    from rea_runner.computer import Computer
    from rea_runner.frames import Frame
    from rea_runner.pool import Pool
    from rea_runner.solving.records import Setup
    from rea_runner.solving.solve import solve
    from rea_runner.witness import witness
    from rea_verifier.errors import Broken, ReaError, Refused

_MODULES = {
    "AsyncPool": "rea_runner.async_pool",
    "Broken": "rea_verifier.errors",
    "Bundle": "rea_runner.bundle",
    "Capture": "rea.captures.capture",
    "Computer": "rea_runner.computer",
    "Frame": "rea_runner.frames",
    "Origin": "rea.captures.stored",
    "Pool": "rea_runner.pool",
    "ReaError": "rea_verifier.errors",
    "Refused": "rea_verifier.errors",
    "Setup": "rea_runner.solving.records",
    "build": "rea.building",
    "build_many": "rea.batch",
    "capture": "rea.captures.replay",
    "describe": "rea.draft.describe",
    "export": "rea.bundling.export",
    "grade": "rea.grading",
    "import_capture": "rea.captures.folders",
    "make_task": "rea.derive",
    "regrade": "rea.regrading",
    "restore": "rea.restoring",
    "solve": "rea_runner.solving.solve",
    "witness": "rea_runner.witness",
}
__all__ = [
    "AsyncPool",
    "Broken",
    "Bundle",
    "Capture",
    "Computer",
    "Frame",
    "Origin",
    "Pool",
    "ReaError",
    "Refused",
    "Setup",
    "build",
    "build_many",
    "capture",
    "describe",
    "export",
    "grade",
    "import_capture",
    "make_task",
    "regrade",
    "restore",
    "solve",
    "witness",
]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'rea' has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)
