"""The days that a prompt or a stored value may mean."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from rea.derive.vocabulary import MONTHS
from rea.draft import signs

Day = tuple[int | None, int, int]
"""Year, month and day. A prompt may leave the year out."""

_MONTH = rf"({'|'.join(MONTHS)})[a-z]*\.?"
_YEAR = r"(?:,? ([0-9]{4}))?"
_WRITTEN = re.compile(
    r"(?<![0-9])([12][0-9]{3})([-/.]?)([01]?[0-9])\2([0-3]?[0-9])(?![0-9])"
    r"|(?<![0-9.])([0-3]?[0-9])[-/.]([0-3]?[0-9])[-/.]([12][0-9]{3}|[0-9]{2})(?![0-9.]*[0-9])"
    rf"|\b([0-3]?[0-9])(?:st|nd|rd|th)?(?: of)? {_MONTH}{_YEAR}"
    rf"|\b{_MONTH} +([0-3]?[0-9])(?:st|nd|rd|th)?\b(?: [0-9:]{{8}})?{_YEAR}",
    re.IGNORECASE,
)
_SIX_PARTS = re.compile(
    r"(20[0-9]{2})[-:,_]([01]?[0-9])[-:,_]([0-3]?[0-9])"
    r"[ ,_-]([0-2]?[0-9])[-:,._]([0-5]?[0-9])[-:,._]([0-5]?[0-9])"
)
_MOMENT = re.compile(rb"20[0-9]{2}-?[01][0-9]-?[0-3][0-9][T ]?[0-2][0-9]:?[0-5][0-9]:?(?!00)[0-5][0-9]")
_SECONDS = re.compile(rb"(?<![0-9.])((?:1[7-9]|20)[0-9]{8})(?:[0-9]{3})?(?![0-9])")
_DAY_ZERO = (0, date(1899, 12, 30).toordinal(), -1721425)
"""Where counts of days start: the common era, spreadsheets, and Julian days."""
_EPOCH = date(1970, 1, 1).toordinal()
_PLAUSIBLE = range(date(1990, 1, 1).toordinal(), date(2060, 1, 1).toordinal())


def written_days(text: str) -> Iterator[tuple[str, set[Day]]]:
    """Yield each date in a text, with every way of reading it."""
    for found in _WRITTEN.finditer(text):
        year, mark, month, day, first, second, last, *named = found.groups()
        if year:
            days: set[Day] = {(int(year), int(month), int(day))} if mark or len(found[0]) == 8 else set()
        elif first:
            full = int(last) + 2000 * (len(last) == 2)
            days = {(full, int(first), int(second)), (full, int(second), int(first))}
        else:
            day, month, year = named[:3] if named[0] else (named[4], named[3], named[5])
            days = {(int(year) if year else None, MONTHS.index(month.lower()) + 1, int(day))}
        if days := {one for one in days if 1 <= one[1] <= 12 and 1 <= one[2] <= 31}:
            yield found[0], days


def days_of_work(before: bytes, after: bytes) -> set[str]:
    """Return the days, as `20300104`, of the times to the second that only `after` holds."""
    old, new = ({re.sub(rb"\D", b"", one) for one in _MOMENT.findall(data)} for data in (before, after))
    if new - old:
        return {moment[:8].decode() for moment in new - old}
    # One count of seconds may be a random id. Two on one day are not.
    counts = map(int, set(_SECONDS.findall(after)) - set(_SECONDS.findall(before)))
    days = Counter(date.fromordinal(_EPOCH + count // 86400) for count in counts if count % 60)
    return {f"{day:%Y%m%d}" for day, times in days.items() if times > 1}


def is_moment(value: str) -> bool:
    return signs.is_time(value) or bool(stored_days(value))


def as_iso(value: str) -> str:
    """Rewrite a time such as `2030:01:04 09:13:18` or `2030,1,4,9,13,18`. Return any other value as it is."""
    found = _SIX_PARTS.fullmatch(value)
    return "{}-{:0>2}-{:0>2} {:0>2}:{:0>2}:{:0>2}".format(*found.groups()) if found else value


def stored_days(value: str) -> set[Day]:
    """Return the days that a value means if it is a date: written out, counted in days, or in seconds."""
    days = {day for _, found in written_days(as_iso(value)) for day in found} if len(value) < 50 else set()
    if whole := re.fullmatch(r'"?([0-9]{5,19})(?:\.[0-9]+)?"?', value):
        number = int(whole[1])
        counts = [number + zero for zero in _DAY_ZERO] + [_EPOCH + int(whole[1][:10]) // 86400]
        for count in filter(_PLAUSIBLE.__contains__, counts):
            with suppress(ValueError):
                days.add(date.fromordinal(count).timetuple()[:3])
    return days
