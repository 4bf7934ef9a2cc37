"""The judge container: litellm, the provider's key, and nothing else of the host."""

import atexit
import hmac
import itertools
import json
import secrets
import threading
from concurrent.futures import Future
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from rea_runner import engine, layers
from rea_runner.attached import Attached
from rea_runner.loopback import Answer, Loopback
from rea_verifier.documents import Json
from rea_verifier.errors import Broken
from rea_verifier.judging.endpoint import LOOPBACK, Endpoint, configured, no_endpoint
from rea_verifier.live import is_screen_task

_running: dict[Endpoint, _Gateway] = {}
_upstreams: dict[str | None, Endpoint] = {}
_starting = threading.Lock()


def judge_image(progress: layers.Progress | None = None) -> str:
    layers.ensure_debian(progress)
    return layers.build(layers.Layer.of("judge", layers.shipped_files("judge")), progress)


def endpoint(progress: layers.Progress | None = None) -> Endpoint:
    """Return the way to the configured model through this process's judge container, starting it if need be.

    With no base URL, a model that the user named with its provider, and gave a key for, is called directly.
    """
    upstream = configured()
    # A process that runs verify.py itself has put its own gateway in the environment.
    upstream = _upstreams.get(upstream.base_url, upstream)
    if not upstream.base_url and not (upstream.named and "/" in upstream.model and upstream.api_key):
        raise no_endpoint()
    with _starting:
        if upstream not in _running or not _running[upstream].alive:
            _running[upstream] = _Gateway(upstream, judge_image(progress))
            _upstreams[_running[upstream].endpoint.base_url] = upstream
        return _running[upstream].endpoint


def verifier_environment(task: Json, progress: layers.Progress | None = None) -> dict[str, str]:
    """Return the variables that send a verify.py to the judge container. A file task needs none."""
    if not is_screen_task(task):
        return {}
    through = endpoint(progress)
    return {"REA_JUDGE_URL": str(through.base_url), "REA_JUDGE_KEY": str(through.api_key)}


class _Gateway:
    """The key goes in on the container's standard input, where neither `ps` nor `docker inspect` shows it."""

    def __init__(self, upstream: Endpoint, image: str) -> None:
        self.alive = True
        prefix = "litellm_proxy/" if upstream.base_url else ""
        self._upstream = upstream._asdict() | {"prefix": prefix}
        self._ids = itertools.count()
        self._waiting: dict[int, Future[dict[str, Any]]] = {}
        self._lock = threading.Lock()
        on_this_machine = urlsplit(upstream.base_url or "").hostname in LOOPBACK
        self._container = Attached(
            image,
            ["link"],
            "judge",
            # Docker hands a container the user's proxy, which could not reach this machine's loopback.
            environment=dict.fromkeys(("no_proxy", "NO_PROXY"), "*") if on_this_machine else {},
            network_mode="host" if on_this_machine or not engine.has_bridge() else "default",
            cap_drop=["ALL"],
            security_opt=["no-new-privileges"],
            read_only=True,
            tmpfs={"/tmp": "mode=1777"},
        )
        atexit.register(self._container.close)
        threading.Thread(target=self._listen, daemon=True).start()
        self.endpoint = Endpoint(upstream.model, Loopback(self._post).url, secrets.token_hex(16))

    def _post(self, body: bytes, authorization: str | None) -> Answer:
        if not hmac.compare_digest(
            (authorization or "").encode(), f"Bearer {self.endpoint.api_key}".encode()
        ):
            return Answer(401, b"{}")
        request = {"id": (number := next(self._ids)), "upstream": self._upstream, "body": body.decode()}
        with self._lock:
            if not self.alive:
                raise self._ended()
            future = self._waiting[number] = Future()
            with suppress(OSError):  # The listener finds out why.
                self._container.write(json.dumps(request).encode() + b"\n")
        reply = future.result()
        headers = {"Retry-After": reply["retry_after"]} if reply.get("retry_after") else {}
        return Answer(reply["status"], reply["body"].encode(), headers)

    def _listen(self) -> None:
        with suppress(EOFError):
            while True:
                reply = json.loads(self._container.read(int.from_bytes(self._container.read(4))))
                self._waiting.pop(reply["id"]).set_result(reply)
        with self._lock:
            self.alive = False
            for future in self._waiting.values():
                future.set_exception(self._ended())

    def _ended(self) -> Broken:
        return Broken("judge_died", f"The judge container has ended. {self._container.stderr_tail[-300:]}")
