"""Which model judges, and asking it over the OpenAI chat protocol."""

import email.utils
import http.client
import json
import os
import sys
import time
import tomllib
import urllib.error
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from rea_verifier.errors import Broken

DEFAULT_MODEL = "anthropic/claude-sonnet-5-5"
TRIES = 4
LONGEST_WAIT_S = 60
TIMEOUT_S = 180
LOOPBACK = ("localhost", "127.0.0.1", "::1")
_TRANSIENT = (408, 429, 500, 502, 503, 504, 529)
_BUSY = (429, 529)
"""A rate limit is counted by the minute, and giving up on it costs a whole attempt."""
_CONFIGURE = (
    "Set LITELLM_BASE_URL and LITELLM_API_KEY, or [model] base_url and api_key in .agentenv/config.toml."
)


class Endpoint(NamedTuple):
    model: str
    base_url: str | None
    api_key: str | None
    named: bool = True
    """Whether the user chose the model."""

    def __repr__(self) -> str:
        return f"Endpoint(model={self.model!r})"


def configured() -> Endpoint:
    """Read agent-env's configuration. REA_JUDGE_URL and REA_JUDGE_KEY take the place of its endpoint."""
    section = _model_section()
    model = _resolved(section.get("roles", {}).get("judge") or section.get("default"))
    if os.environ.get("REA_JUDGE_URL"):
        base_url, api_key = os.environ.get("REA_JUDGE_URL"), os.environ.get("REA_JUDGE_KEY")
    else:
        base_url = os.environ.get("LITELLM_BASE_URL") or _resolved(section.get("base_url"))
        api_key = os.environ.get("LITELLM_API_KEY") or _resolved(section.get("api_key"))
    return Endpoint(model or DEFAULT_MODEL, base_url, api_key and api_key.strip(), named=bool(model))


def no_endpoint() -> Broken:
    return Broken(
        "no_judge_endpoint", "The task has a screen judge, and no model endpoint is set.", _CONFIGURE
    )


def complete(endpoint: Endpoint, messages: list[Any], sleep: Callable[[float], object] = time.sleep) -> str:
    """Return the model's reply. Raises `Broken` for a refusal, or a failure that outlasts a few tries."""
    if not endpoint.base_url:
        raise no_endpoint()
    tries = 0
    while True:
        status, retry_after, body = _post(endpoint, {"model": endpoint.model, "messages": messages})
        if status == 200:
            return _reply_text(body)
        tries += 1
        wait_s = _seconds(retry_after, default=4**tries / 2 if status in _BUSY else 2**tries / 4)
        if (status and status not in _TRANSIENT) or tries == TRIES or wait_s > LONGEST_WAIT_S:
            what = f"answered HTTP {status}" if status else "could not be reached"
            message = f"The judge's endpoint {what} on try {tries}: {body[:300]}"
            raise Broken("judge_error", message, "Check the endpoint, its key and the model's name.")
        sleep(wait_s)


def _post(endpoint: Endpoint, payload: dict[str, Any]) -> tuple[int, str | None, str]:
    """Return the status (0 if there was no answer), Retry-After, and the body with the key taken out."""
    url = f"{endpoint.base_url}".rstrip("/") + "/chat/completions"
    try:
        request = urllib.request.Request(
            url, json.dumps(payload).encode(), {"Content-Type": "application/json"}
        )
        if endpoint.api_key:
            request.add_unredirected_header("Authorization", f"Bearer {endpoint.api_key}")
        proxies = urllib.request.ProxyHandler({} if urlsplit(url).hostname in LOOPBACK else None)
        try:
            response = urllib.request.build_opener(proxies).open(request, timeout=TIMEOUT_S)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            answer = (
                response.status,
                response.headers["Retry-After"],
                response.read().decode(errors="replace"),
            )
    except (OSError, http.client.HTTPException) as error:
        answer = 0, None, str(error)
    except ValueError:
        raise Broken("judge_error", "The judge's base URL or key is malformed.", _CONFIGURE) from None
    secret = endpoint.api_key if endpoint.api_key and len(endpoint.api_key) >= 8 else "\0"
    return answer[0], answer[1], answer[2].replace(secret, "[key]")


def _reply_text(body: str) -> str:
    try:
        choice = json.loads(body)["choices"][0]
        text, refusal = choice["message"].get("content"), choice["message"].get("refusal")
    except (ValueError, LookupError, TypeError, AttributeError):
        raise Broken(
            "judge_error", f"The judge's endpoint sent no chat reply: {body[:300]}", _CONFIGURE
        ) from None
    if refusal or choice.get("finish_reason") == "content_filter" or not isinstance(text, str):
        raise Broken("judge_refused", f"The judge refused to answer: {refusal or text}", "Try another model.")
    if choice.get("finish_reason") == "length":
        message = f"The judge's reply was cut short, before its last word: {text[-300:]}"
        raise Broken("judge_error", message, "Raise the endpoint's limit on tokens, or try another model.")
    return text


def _seconds(retry_after: str | None, default: float) -> float:
    if retry_after and retry_after.replace(".", "", 1).isdecimal():
        return float(retry_after)
    moment = email.utils.parsedate_tz(retry_after)
    return max(email.utils.mktime_tz(moment) - time.time(), 0) if moment else default


def _model_section() -> dict[str, Any]:
    above = (folder / ".agentenv/config.toml" for folder in (Path.cwd(), *Path.cwd().parents))
    path = os.environ.get("AGENT_ENV_CONFIG") or next(filter(Path.is_file, above), None)
    try:
        return dict(tomllib.loads(Path(path).read_text("utf-8-sig")).get("model", {})) if path else {}
    except (OSError, ValueError) as error:
        raise Broken("bad_config", f"{path} cannot be read: {error}", "Correct it.") from None


def _resolved(value: str | None) -> str | None:
    """Follow agent-env's `env:NAME?default` and `secret:KEY`. Only agent-env has the secret store."""
    if value and value.startswith("secret:") and "agent_env.config" in sys.modules:
        return str(sys.modules["agent_env.config"].get_config().resolve_reference(value))
    if value and value.startswith(("env:", "secret:")):
        kind, _, reference = value.partition(":")
        name, has_default, default = reference.partition("?")
        if kind == "env" and (name in os.environ or has_default):
            return os.environ.get(name, default)
        raise Broken("bad_config", f"In [model], {kind}:{name} has no value here.", _CONFIGURE)
    return value
