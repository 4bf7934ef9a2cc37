"""Running `rea build` for the page. In a process of its own, it leaves the desktop responsive."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from threading import Thread
from typing import IO, Any

from rea_verifier.errors import Broken

_SHOWN_LINES = 200


class Build:
    def __init__(self, recipe: Path, destination: Path, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._lines: list[str] = []
        self.result: dict[str, Any] | None = None
        """What the command printed, once it has ended."""
        command = [sys.executable, "-P", "-m", "rea", "build", "--format", "json", "--", recipe, destination]
        output = tempfile.TemporaryFile()  # noqa: SIM115 - `_follow` closes it
        self._process = subprocess.Popen(
            [str(word) for word in command],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.PIPE,
            errors="replace",
            start_new_session=True,  # Ctrl+C reaches it once, through `stop`, so that it can tidy up.
        )
        self._follower = Thread(target=self._follow, args=(self._process.stderr, output), daemon=True)
        self._follower.start()

    def stop(self) -> None:
        self._process.terminate()
        self._follower.join()

    def screenshot(self, stage: str) -> Path | None:
        """Return the witness's picture of a stage."""
        result = self.result or {}
        names = [one["screenshot"] for one in _stages(result) if one["name"] == stage and one["screenshot"]]
        if not names:
            return None
        return Path(result["bundle"] or Path(result["kept"], "bundle"), "witness", names[0])

    def to_json(self) -> dict[str, Any]:
        result = self.result or {}
        shown = {key: result.get(key) for key in ("passed", "bundle", "kept", "run", "warnings", "error")}
        return shown | {
            "running": not result,
            "lines": self._lines[-_SHOWN_LINES:],
            "stages": _stages(result),
        }

    def _follow(self, progress: IO[str], output: IO[bytes]) -> None:
        with self._process, output:
            for line in progress:
                self._lines.append(line.rstrip())
                self._changed()
            status = self._process.wait()
            output.seek(0)
            printed = output.read()
        ended = Broken("build_ended", f"The build ended early, with status {status}.", "Build again.")
        self.result = json.loads(printed) if printed else {"error": ended.to_json()}
        self._changed()


def _stages(result: dict[str, Any]) -> list[dict[str, Any]]:
    return list(result["witness"]["normalized_result"]["stages"]) if "witness" in result else []
