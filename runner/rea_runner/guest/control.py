"""The JSON-RPC methods that only the holder of the token may call."""

import base64
import binascii
import hashlib
import hmac
import json
import time
from collections.abc import Callable

from rea_runner.guest import film, home, reading
from rea_runner.guest.machine import Machine
from rea_runner.guest.wire import Json
from rea_verifier.errors import ReaError, Refused

FORBIDDEN = (
    403,
    b'{"ok": false, "error": {"code": "permission_denied", "message": "This route needs the token."}}',
)
_DATA_OBJECTS = "urn:agentenv:data-objects/v1"
_PARSE_ERROR, _BAD_REQUEST, _NO_METHOD, _BAD_PARAMETERS, _FAILED = -32700, -32600, -32601, -32602, -32000
_JOURNAL_BYTES = 128 << 20


class Journal:
    """What was done over MCP in one episode, with the screen before it and after each action."""

    def __init__(self) -> None:
        self.first: film.Shot | None = None
        self.steps: list[tuple[Json, float, bytes | None]] = []
        self._room = _JOURNAL_BYTES

    def add(self, action: Json, png: bytes) -> None:
        self._room -= len(png)
        self.steps.append((action, time.monotonic(), png if self._room > 0 else None))

    def shots(self) -> list[film.Shot]:
        return [self.first, *((at, png) for _, at, png in self.steps if png)] if self.first else []


class Control:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.journal = Journal()
        self._methods: dict[str, Callable[[Json], Json]] = {
            "data/get": machine.data,
            "data/add": self._add,
            "data/reset": self._reset,
            "rea/read": self._read,
            "rea/record": self._record,
            "rea/recording": self._recording,
            "rea/episode": self._episode,
            "rea/screenshot": lambda _: {"png": _text(self._screenshot())},
        }

    def allows(self, authorization: str | None) -> bool:
        """Take the token as a bearer's, or as the password of Basic, which fits in a URL."""
        scheme, _, value = (authorization or "").partition(" ")
        token = value.encode(errors="replace")
        if scheme.lower() == "basic":
            try:
                token = base64.b64decode(token).partition(b":")[2]
            except binascii.Error:
                return False
        elif scheme.lower() != "bearer":
            return False
        return hmac.compare_digest(
            hashlib.sha256(token).hexdigest(), self._machine.settings["token_sha256"] or ""
        )

    def answer(self, body: bytes, authorization: str | None) -> tuple[int, bytes]:
        """Return the HTTP status and body for a POST to /agentenv."""
        if not self.allows(authorization):
            return FORBIDDEN
        try:
            request = json.loads(body)
        except ValueError:
            request, outcome = None, _error(_PARSE_ERROR, "The request is not JSON.")
        else:
            outcome = self._outcome(request)
        request_id = request.get("id") if isinstance(request, dict) else None
        return 200, json.dumps({"jsonrpc": "2.0", "id": request_id, **outcome}).encode()

    def call(self, method: str, parameters: Json) -> Json:
        if method not in self._methods:
            raise Refused("no_method", f"The computer has no method {method}.")
        return self._methods[method](parameters)

    def _outcome(self, request: object) -> Json:
        match request:
            case {"method": str(method), **rest} if isinstance(parameters := rest.get("params") or {}, dict):
                try:
                    return {"result": self.call(method, parameters)}
                except Refused as error:
                    return _error(_NO_METHOD if error.code == "no_method" else _BAD_PARAMETERS, error)
                except ReaError as error:
                    return _error(_FAILED, error)
        return _error(_BAD_REQUEST, "A request is an object with a `method`, and `params` as an object.")

    def _add(self, parameters: Json) -> Json:
        try:
            files = {
                str(part["metadata"][_DATA_OBJECTS]["path"]): base64.b64decode(
                    part["file"]["bytes"], validate=True
                )
                for part in parameters["parts"]
            }
        except (KeyError, TypeError, ValueError):
            message = f"data/add takes file parts with base64 `bytes`, and a `path` under {_DATA_OBJECTS}."
            raise Refused("invalid_request", message) from None
        for path, data in files.items():
            home.write(path, data)
        return {}

    def _reset(self, _parameters: Json) -> Json:
        self.journal = Journal()
        self._machine.reset()
        return {}

    def _read(self, job: Json) -> Json:
        self._machine.make_room()
        return reading.read(job)

    def _record(self, _parameters: Json) -> Json:
        self._machine.film.start(self._machine.picture)
        return {}

    def _recording(self, _parameters: Json) -> Json:
        video = self._video()
        file = {"bytes": video, "name": "screen.webm", "mimeType": "video/webm"}
        return {"parts": [{"kind": "file", "file": file}] if video else []}

    def _episode(self, parameters: Json) -> Json:
        started, first = self.journal.first or (0, self._screenshot())
        pictured = parameters.get("screenshots", True)
        return {
            "actions": [
                {
                    "action": action,
                    "at_s": round(at - started, 3),
                    "screenshot": _text(png if pictured else None),
                }
                for action, at, png in self.journal.steps
            ],
            "first_screenshot": _text(first if pictured else None),
            "video": self._video() if parameters.get("video", True) else None,
        }

    def _video(self) -> str | None:
        shots = self._machine.film.stop() or self.journal.shots()
        return _text(film.video(shots)) if shots else None

    def _screenshot(self) -> bytes:
        return self._machine.film.png(self._machine.picture())


def _text(data: bytes | None) -> str | None:
    return None if data is None else base64.b64encode(data).decode()


def _error(number: int, cause: str | ReaError) -> Json:
    details = {"data": cause.to_json()} if isinstance(cause, ReaError) else {}
    return {"error": {"code": number, "message": str(cause), **details}}
