"""Checks, guards and notes for a text file."""

import re
from collections.abc import Iterator
from itertools import islice

from rea.draft import signs, vocabulary
from rea.draft.diff.lines import LineChange
from rea.draft.names.siblings import AFTER, BEFORE
from rea.draft.suggest.checks import Check
from rea.draft.suggest.proposal import Note, Proposal, Trial, note
from rea_verifier.rules import MAX_CHECKS

MOST_LINES = 10
GUARD_LINES = 2

_ATTRIBUTE = re.compile(r"""(?<![^\s])([^\s=<>"']{1,100})=(["'])([^"']{9,100})\2""")
_TAG_START = re.compile(r"(?:<[^\s<>]+\s+)?")
_OPENS_LIKE_XML = re.compile(r"\s*<(?:\?xml|!DOCTYPE|[^\W\d][\w:.-]*(?:\s|/?>|$))")
_MARKER = re.compile(r"\s*((?:[-*+•] +)?\[.\]|[-*+•>]|#{1,6}|[0-9]+[.)])\s")
_KEYWORD = re.compile(r"""\s*(\\[A-Za-z]+|<[\w:.-]+|[^\W\d][\w\[\].-]*(?= +")|"?[^\W\d][\w.-]*"?\s*[:=])""")
_COMMAND = re.compile(r"\s*\\[A-Za-z_]+(?: [\w*.-]+)*\s*")
_MARKUP = re.compile(r"""<[^<>"']*>|\\[A-Za-z_]+""")
_KEY_ALONE = re.compile(r"""\s*(?:"[^"]*"|[\w.-]+)\s*(?:[:=]\s*[\[{|>]?|"")\s*""")
_HEADER = re.compile(r"""\W{0,8}(\w[\w .-]{0,40})"? ?[:=] ?"?([\w:. +-]{8,40})(?:\\n)?\W{0,4}""")
_DECLARATION = re.compile(r"\s*<(?:\?xml|!DOCTYPE)")
_LETTER = re.compile(r"[^\W\d_]")


def propose_lines(change: LineChange, trial: Trial) -> Proposal:
    proposal = Proposal()
    proposal.checks = list(islice(trial.suggestions(_checks(change)), MAX_CHECKS))
    proposal.guards = list(trial.guards(_guards(change)))
    proposal.notes = list(_notes(change))
    return proposal


def _checks(change: LineChange) -> Iterator[Check]:
    leads = {line: _lead(line) for line in change.added}
    resaved = {_masked(line) for line, lead in leads.items() if lead is not None}
    added = [line for line, lead in leads.items() if lead is None]
    removed = [line for line in change.removed if not resaved or _masked(line) not in resaved]
    is_spacing = not any(line.strip() for line in (*added, *removed, *change.recounted))
    only_stamps = not change.recounted and all(map(_is_stamp, (*change.added, *change.removed)))
    for kind, lines in (("lines_present", added), ("lines_absent", removed)):
        lines = [line for line in lines if (line.strip() or is_spacing) and not signs.is_time(line)]
        lines = [line for line in lines if only_stamps or not _is_stamp(line)]
        if 0 < len(lines) <= MOST_LINES:
            yield {"kind": kind, "lines": lines}
    known = set(map(_masked, change.removed)) if resaved else set()
    new_leads = dict.fromkeys(lead for line, lead in leads.items() if lead and _masked(line) not in known)
    for lead in islice((lead for lead in new_leads if _before_key(lead)), MAX_CHECKS):
        yield {
            "kind": "line_count",
            "contains": lead,
            "equals": sum(lead in line for line in change.lines[AFTER]),
        }
    for line in islice(filter(_LETTER.search, change.recounted), MAX_CHECKS):
        yield {"kind": "line_count", "exact": line, "equals": change.counts[AFTER][line]}


def _is_stamp(line: str) -> bool:
    """Tell whether a line is a header's time, such as `Last-Modified: 2031-03-04 05:06`."""
    found = _HEADER.fullmatch(line)
    return found is not None and signs.is_time(found[2]) and signs.says(found[1], vocabulary.HEADER_STAMPS)


def _names_generator(line: str) -> bool:
    found = _HEADER.fullmatch(line)
    return found is not None and signs.words(found[1])[-1:] == ("generator",)


def _is_generated(attribute: re.Match[str]) -> bool:
    """A UUID may have been typed, so it does not count."""
    key, _, value = attribute.groups()
    return signs.is_epoch(key, value) or (signs.is_generated_id(value) and not signs.is_guid(value))


def _lead(line: str) -> str | None:
    """Return a line's text up to the first value in it that the app generated."""
    found = next(filter(_is_generated, _ATTRIBUTE.finditer(line)), None) if "=" in line else None
    return found and line[: found.start(3)].lstrip()


def _before_key(lead: str) -> str:
    return lead[: lead.rfind(lead.split()[-1])]


def _masked(line: str) -> str:
    return _ATTRIBUTE.sub(lambda found: found[1] if _is_generated(found) else found[0], line)


def _guards(change: LineChange) -> Iterator[Check]:
    for end, changed in ((AFTER, change.added), (BEFORE, change.removed)):
        if first := next(filter(_has_words, changed), changed[0] if changed else None):
            lines = change.lines[end]
            centre = lines.index(first)
            old, new = change.counts
            nearest = sorted(range(len(lines)), key=lambda at: abs(at - centre))
            once = [at for at in nearest if old[lines[at]] == new[lines[at]] == 1]
            kind = _kind(lines, centre)
            alike = (at for at in once if _kind(lines, at) == kind) if kind else ()
            for candidates in (alike, once):
                usable = (
                    lines[at] for at in candidates if _has_words(lines[at]) and _lead(lines[at]) is None
                )
                if found := list(islice(usable, GUARD_LINES)):
                    yield {"kind": "lines_present", "lines": found}
                    break
            return


def _kind(lines: list[str], at: int) -> str | None:
    """Return what a line shares with its like: a list marker, the command that opens it, or its keyword."""
    if marker := _MARKER.match(lines[at]):
        return re.sub("[0-9]+", "0", marker[1])
    if at and _COMMAND.fullmatch(lines[at - 1]):
        return lines[at - 1].strip()
    keyword = _KEYWORD.match(lines[at])
    return keyword and keyword[1].replace(" ", "")


def _has_words(line: str) -> bool:
    if _COMMAND.fullmatch(line) or _KEY_ALONE.fullmatch(line) or signs.is_time(line) or _is_stamp(line):
        return False
    if _DECLARATION.match(line) or _names_generator(line):
        return False
    return _LETTER.search(_MARKUP.sub("", line)) is not None


def _notes(change: LineChange) -> Iterator[Note]:
    if change.only_order:
        yield note(
            "by_position",
            "Only the order of the lines changed, and no line check reads an order.",
            elements=[],
        )
    leads = filter(None, map(_lead, change.added))
    if any(_TAG_START.fullmatch(_before_key(lead)) for lead in leads):
        message = "New lines hold a value that the app generates, with no text before it to count them by."
        yield note("volatile_lines", message)
    if _OPENS_LIKE_XML.match(next((line for line in change.lines[AFTER] if line.strip()), "")):
        message = (
            "The file opens like XML, but has an internal subset or is not well formed, so it is read as "
            "text. Its checks compare lines, with attributes in the order that the app wrote them."
        )
        yield note("read_as_text", message)
