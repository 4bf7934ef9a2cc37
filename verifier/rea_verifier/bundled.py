"""What a bundle's `verify.py` does."""

import base64
import logging
import os
import time
from collections.abc import Mapping
from typing import Any

from rea_verifier.client import Client
from rea_verifier.documents import Json
from rea_verifier.errors import Broken
from rea_verifier.live import grade_computer
from rea_verifier.wire import Call


def verify(
    mcp_url: str, task: Json, token: str, environment: str | None, exhibits: Mapping[str, str]
) -> list[dict[str, Any]]:
    """Return one result a check. Raises `Broken` where there is no verdict."""
    call = Client(mcp_url, token, environment).call
    verdict = grade_computer(task, call, {name: base64.b64decode(data) for name, data in exhibits.items()})
    if folder := os.environ.get("REA_RECORD_DIR"):
        try:
            _save_recording(call, folder, task["name"])
        except (Broken, OSError) as error:
            logging.getLogger("rea").warning("The screen recording was not saved: %s", error)
    return [result.to_json() for result in verdict.results]


def _save_recording(call: Call, folder: str, task_name: str) -> None:
    video = call("rea/episode", {"video": True, "screenshots": False}).get("video")
    if video:
        os.makedirs(folder, exist_ok=True)
        name = f"{task_name}-{time.strftime('%Y%m%dT%H%M%SZ', time.gmtime())}-{os.urandom(4).hex()}.webm"
        with open(os.path.join(folder, name), "xb") as file:
            file.write(base64.b64decode(video))
