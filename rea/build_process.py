"""One build of a batch, here or on a Ray node."""

import asyncio
import json
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any, Literal, NamedTuple

from rea_runner.places import pack_folder
from rea_verifier.errors import Broken

Status = Literal["pending", "witnessed", "failed", "refused", "broken"]
STATUSES: tuple[Status, ...] = ("witnessed", "failed", "refused", "broken")
"""By the exit code of a single build."""


class Built(NamedTuple):
    status: Status
    reason: str
    folder: bytes
    """The bundle, or what a failed build left to look at."""


async def build_one(source: Path) -> Built:
    """Build the recipe in a folder. A process of its own gives it a core, and lets it be stopped cleanly."""
    with tempfile.TemporaryDirectory(prefix="rea-build-") as work:
        bundle = Path(work, "bundle")
        exit_code, reply, log = await _rea("build", "--format=json", source, bundle)
        if exit_code == 0:
            return Built("witnessed", "", pack_folder(bundle))
        if exit_code not in range(len(STATUSES)) or not reply:
            raise Broken("build_ended", f"The build ended with status {exit_code}: {log[-500:]!r}")
        kept = next(bundle.parent.glob("bundle.failed-*"), bundle.parent)
        (kept / "build.log").write_bytes(log)
        return Built(STATUSES[exit_code], _reason(json.loads(reply)), pack_folder(kept))


async def _rea(*arguments: str | Path) -> tuple[int, bytes, bytes]:
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-P",
        "-m",
        "rea",
        *arguments,
        stdin=DEVNULL,
        stdout=PIPE,
        stderr=PIPE,
        start_new_session=True,
    )
    try:
        reply, log = await process.communicate()
    except asyncio.CancelledError:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.communicate()
        raise
    return await process.wait(), reply, log


def _reason(reply: dict[str, Any]) -> str:
    if "error" in reply:
        return str(reply["error"]["message"])
    stages = reply["witness"]["normalized_result"]["stages"]
    failed = (f"{stage['name']} {stage['outcome']}" for stage in stages if stage["held"] is False)
    return f"The witness failed: {'; '.join(failed)}."
