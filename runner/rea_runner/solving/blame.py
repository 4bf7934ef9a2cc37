"""Reading an agent's error: did the agent fail, or something that it depends on?

A rerun gives the agent another chance, so the error has to say so. A bare number never does.
"""

import re

from rea_runner.solving.records import Part

_STATUS = r"(?:\bHTTP(?:/[\d.]+)?(?:\ ?error)?|\bstatus(?:[ _]?code)?|\berror[ _]code|\bAPI\ error)\W{0,4}"
_OUTAGE = re.compile(
    rf"""{_STATUS}(?:429|5\d\d)\b
    | \b(?:429\W+too\ many\ requests|5\d\d\W+(?:internal\ server\ error|bad\ gateway|service\ unavailable
                                               |gateway\ time-?out|overloaded))
    | \b(?:RateLimit|APIConnection|APITimeout|InternalServer|ServiceUnavailable|BadGateway)Error\b
    | \b(?:rate_limit|overloaded)_error\b
    | \bconnection\ (?:error|refused|reset|failed|timed\ out|(?:was\ )?closed)
    | \bclosed\ connection\ without\ response | \bunable\ to\ connect\ to\ API
    | \bAPI\ error\W+(?:request|the\ operation)\ timed\ out | \bstream\ disconnected\ before\ completion
    | \bE(?:CONNREFUSED|CONNRESET|NOTFOUND|AI_AGAIN)\b | \bname\ or\ service\ not\ known
    | \btemporary\ failure\ in\ name\ resolution""",
    re.IGNORECASE | re.VERBOSE,
)
_TURNED_AWAY = re.compile(rf"{_STATUS}40[0-4]\b|\b(?:authentication_?|BadRequest)error\b", re.IGNORECASE)
"""A LiteLLM gateway answers 400 to an unknown model or a spent budget."""
_TOO_LONG = re.compile(r"too (?:long|large|many)|context[ _]?(?:window|length)", re.IGNORECASE)
_OPENS_WITH_OUTAGE = re.compile(r"(?:429|5\d\d)\b")
_RECOVERED = re.compile(r" \(attempt 1: .*", re.DOTALL)
"""agent-env's agents resume after an outage, and quote it after whatever ended them later."""
_OWN_TIMEOUT = re.compile(r"\w+ (?:CLI timed out after|did not finish within) \d+s")


def ran_out_of_time(error: str) -> bool:
    """agent-env's agents keep the time limit themselves, and report it as a failure."""
    return _OWN_TIMEOUT.match(error) is not None


def blamed(error: str, *, acted: bool, infrastructure: bool = False) -> Part | None:
    """Return what failed, or None if the agent did. `infrastructure` is the agent's own label, `infra_error`.

    An outage counts at any time. Anything else counts only if it kept the agent from beginning.
    """
    error = _RECOVERED.sub("", error)
    if _OUTAGE.search(error) or (infrastructure and _OPENS_WITH_OUTAGE.match(error)):
        return "endpoint"
    if acted or _TOO_LONG.search(error):
        return None
    if _TURNED_AWAY.search(error):
        return "endpoint"
    return "agent_start" if infrastructure else None
