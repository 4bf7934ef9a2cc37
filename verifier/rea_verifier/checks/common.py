"""What several kinds of check share."""

import re
from collections.abc import Iterator

from rea_verifier.documents import Json
from rea_verifier.fields import COUNT, exactly_one, rule
from rea_verifier.outcomes import Undecided, expect, show

COMPARATORS = {"equals": COUNT, "at_least": COUNT, "at_most": COUNT}
POINTER = rule(lambda v: isinstance(v, str) and v.startswith("/"), "a pointer, which starts with /")

_ISO = r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d([.,]\d+)?)?|\d{8}T\d{4}(\d\d([.,]\d+)?)?"
_ASCTIME = (
    r"(Mon|Tue|Wed|Thu|Fri|Sat|Sun) (Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) +\d\d? "
    r"\d\d:\d\d:\d\d \d{4}"
)


def is_date_and_time(value: object) -> bool:
    """Tell whether a whole string is a date with a time, in ISO 8601 or as C's `asctime` writes it."""
    if not isinstance(value, str) or len(value) < len("20000101T0000"):
        return False
    return re.fullmatch(rf"({_ISO})( ?(Z|[+-]\d\d(:?\d\d)?))?|{_ASCTIME}", value, re.ASCII) is not None


def stamp_problems(check: Json) -> Iterator[str]:
    if is_date_and_time(check["value"]):
        yield f"value {show(check['value'])} is a date and time, which differs from one save to the next"


def count_problems(check: Json) -> Iterator[str]:
    return exactly_one(check, *COMPARATORS)


def compare_count(check: Json, count: int, what: str) -> str:
    name = next(name for name in COMPARATORS if name in check)
    bound = check[name]
    holds = {"equals": count == bound, "at_least": count >= bound, "at_most": count <= bound}[name]
    wording = "exactly" if name == "equals" else name.replace("_", " ")
    return expect(holds, f"expected {wording} {int(bound):,} {what}, found {count:,}")


def require_whole(cut: bool, hidden: str) -> None:
    if cut:
        raise Undecided(f"the view is cut at a limit, and may leave out {hidden}")
