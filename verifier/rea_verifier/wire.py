"""The shape of `data/get`, which both its ends share.

    params                file parts        the `state` part
    {}                    every owned file  idle times, and every owned path
    {"state": [PATH...]}  none              idle times, and what is at and below those paths
    {"files": [PATH...]}  those files       those paths, as they were read

`state` is `{"version", "files", "unlisted", "input_idle_s", "files_idle_s"}`. An idle time is null when
nothing has happened since the app was ready. `unlisted` maps a folder to why its listing is not complete.
Each of `files` has `exists` (null: unknown), and where they apply `size`, `sha256`, `link`, `error` and
`changing`.
"""

import base64
import hashlib
import posixpath
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from rea_verifier.errors import Broken

VERSION = 1
GET = "data/get"
OBJECTS = "urn:agentenv:data-objects/v1"

Call = Callable[[str, dict[str, Any]], Any]
"""Takes a JSON-RPC method and its params to a computer, and returns the result. Raises `Broken`."""


def file_part(path: str, data: bytes, mime_type: str) -> dict[str, Any]:
    file = {"bytes": base64.b64encode(data).decode(), "name": posixpath.basename(path), "mimeType": mime_type}
    return {"kind": "file", "file": file, "metadata": {OBJECTS: {"path": path}}}


class Answer(NamedTuple):
    state: Mapping[str, Any]
    contents: dict[str, bytes]


def get(call: Call, params: dict[str, Any]) -> Answer:
    """Call `data/get`. Raises `Broken` for an answer of another shape, or bytes with the wrong digest."""
    result = call(GET, params)
    try:
        (state,) = (part["data"]["state"] for part in result["parts"] if part["kind"] == "data")
        if state["version"] != VERSION:
            raise ValueError(f"its version is {state['version']}, not {VERSION}")
        contents = {
            part["metadata"][OBJECTS]["path"]: base64.b64decode(part["file"]["bytes"])
            for part in result["parts"]
            if part["kind"] == "file"
        }
        for path, data in contents.items():
            if hashlib.sha256(data).hexdigest() != state["files"][path]["sha256"]:
                raise ValueError(f"{path} does not match its digest")
        for path in params.get("files", ()):
            if "sha256" in state["files"][path] and path not in contents:
                raise ValueError(f"{path} was left out")
    except (KeyError, TypeError, ValueError) as error:
        message = f"The computer's answer to {GET} is not valid: {error!r}."
        raise Broken("bad_answer", message, "Check that the computer is this bundle's.") from None
    return Answer(state, contents)
