"""Replies that several commands give."""

import shlex
from typing import TYPE_CHECKING

from rea.cli.output import Reply

if TYPE_CHECKING:
    from rea.captures.capture import Capture
    from rea_runner.bundle import Bundle


def wrote_capture(capture: Capture) -> Reply:
    names = [checkpoint.name for checkpoint in capture.checkpoints]
    data = {"capture": str(capture.path), "checkpoints": names, "owned_paths": capture.owned_paths}
    where = shlex.quote(str(capture.path))
    return Reply(data, f"Wrote {where} with the checkpoints {', '.join(names)}.\nNext: rea describe {where}")


def run_command(bundle: Bundle) -> str:
    """Return the agent-env command that runs a bundle with no model."""
    # agent-env looks a bare name up among the installed bundles.
    path = str(bundle.path) if "/" in str(bundle.path) else f"./{bundle.path}"
    agents = [name for name in ("scripted", "idle") if f"agents/{name}/agent.toml" in bundle.manifest.files]
    return shlex.join(
        ["agent-env", "run", path, "--task", bundle.name, *(["--agent", agents[0]] if agents else [])]
    )
