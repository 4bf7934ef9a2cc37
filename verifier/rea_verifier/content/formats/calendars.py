"""iCalendar and vCard."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element, SubElement

from rea_verifier.content.formats.nesting import DEEPEST, closed

STARTS = ("BEGIN:VCARD", "BEGIN:VCALENDAR")

_IN_UTC = re.compile("TZID=(?:.*/)?(?:UTC|GMT)")
_DURATION = re.compile(
    r"\+?P(?:(?P<weeks>\d{1,5})W)?(?:(?P<days>\d{1,5})D)?"
    r"(?:T(?:(?P<hours>\d{1,5})H)?(?:(?P<minutes>\d{1,7})M)?(?:(?P<seconds>\d{1,9})S)?)?"
)


def parse(text: str) -> Element:
    open_ = [Element("components")]
    for line in filter(None, re.sub(r"\n[ \t]", "", text).split("\n")):
        head, _, value = line.partition(":")
        name, *parameters = head.split(";")
        if name.upper() == "BEGIN" and len(open_) < DEEPEST:
            open_.append(SubElement(open_[-1], value.strip().upper()))
        elif name.upper() == "END" and len(open_) > 1:
            _give_end(open_.pop())
        elif name.upper() != "SEQUENCE":  # It counts a component's revisions.
            open_[-1].append(_property(name, parameters, value))
    return closed(open_)


def _property(name: str, parameters: list[str], value: str) -> Element:
    kept = [
        one.upper() if one[:5].upper() == "TYPE=" else one for one in parameters if not _IN_UTC.fullmatch(one)
    ]
    found = Element(name.upper(), {"parameters": ";".join(sorted(kept))} if kept else {})
    found.text = (
        re.sub(r"\\([,;])", r"\1", value) if len(kept) == len(parameters) else f"{value.rstrip('Z')}Z"
    )
    return found


def _give_end(event: Element) -> None:
    """An event's end may be written as its duration."""
    held = {child.tag: child for child in event}
    if event.tag != "VEVENT" or held.keys() & {"DTSTART", "DURATION", "DTEND"} != {"DTSTART", "DURATION"}:
        return
    start, end = held["DTSTART"].text or "", held["DURATION"]
    if found := _DURATION.fullmatch(end.text or ""):
        length = timedelta(**{unit: int(count) for unit, count in found.groupdict("0").items()})
        with suppress(ValueError, OverflowError):
            written = f"{datetime.fromisoformat(start) + length:%Y%m%dT%H%M%SZ}"[: len(start)]
            end.tag, end.attrib, end.text = "DTEND", dict(held["DTSTART"].attrib), written
