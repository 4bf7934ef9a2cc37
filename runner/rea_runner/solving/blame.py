"""Reading an agent's error: was it the model endpoint that failed?

A rerun gives the agent another chance, so the error has to say so. A bare number never does.
"""

import re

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
_TURNED_AWAY = re.compile(rf"{_STATUS}40[1-4]\b|\bauthentication_?error\b", re.IGNORECASE)


def blames_endpoint(error: str, *, acted: bool) -> bool:
    """An outage counts at any time; a refused key or model, only if it kept the agent from beginning."""
    return bool(_OUTAGE.search(error) or (not acted and _TURNED_AWAY.search(error)))
