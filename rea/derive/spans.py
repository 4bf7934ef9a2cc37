"""Finding the spans of a large XML file that grading can check by their bytes."""

from collections import Counter
from dataclasses import replace
from itertools import groupby
from xml.parsers import expat

from rea.derive.plan import Json, Plan
from rea_verifier.content.items import digest
from rea_verifier.content.kinds import ITEM_JUDGES
from rea_verifier.content.rest import remainder
from rea_verifier.content.spans import short_items, span_digest
from rea_verifier.outcomes import Failed
from rea_verifier.views.unpacking import Allowance, gunzip

LARGE_BYTES = 500_000
_PIECES = 200
_MOST_SPANS = 12

Member = tuple[int, str]
"""Where an element starts, and its tag."""


def short_cut(plan: Plan, seed: bytes, end: bytes) -> tuple[list[Json], str] | None:
    """Return spans, and the digest of the rest around them, if the file's checks can pass without them."""
    rules = plan.reading.rules
    if rules.format != "xml" or rules.ranks or rules.comments:
        return None
    seed, end = (gunzip(data, "", Allowance())[0] for data in (seed, end))
    spans = _spans(seed, end) if len(end) > LARGE_BYTES and b"\0" not in end[:4] else []
    uncounted = [{key: value for key, value in span.items() if key != "count"} for span in spans]
    for attempt in (uncounted, spans) if 0 < len(spans) <= _MOST_SPANS else ():
        document = short_items(end, replace(rules, spans=attempt))
        if document is None:
            return None
        try:
            for check in plan.checks:
                ITEM_JUDGES[check["kind"]](check, document, rules)
        except Failed:
            continue
        return attempt, digest(remainder(document, plan.excepted, rules).form)
    return None


def _spans(seed: bytes, end: bytes) -> list[Json]:
    """Cut the longest list into pieces, and join the neighbouring pieces that the seed holds too."""
    members = _longest_list(end)
    size = len(members) // _PIECES + 1
    cuts = range(size, len(members) - size, size)
    kept: list[tuple[int, bool]] = []
    at = 0
    for cut in cuts:
        piece = end[members[cut][0] : members[cut + size][0]]
        found = seed.find(piece, at)
        at = max(at, found + len(piece) * (found >= 0))
        kept.append((cut, found >= 0))
    spans = []
    for is_kept, group in groupby(kept, key=lambda piece: piece[1]):
        first, *others = (cut for cut, _ in group)
        last = max([first, *others]) + size
        data = end[members[first][0] : members[last][0]]
        tag = Counter(tag for _, tag in members[first:last]).most_common(1)[0][0]
        span = {"starts": data[:200].decode(errors="ignore"), "size": len(data), "sha256": span_digest(data)}
        spans += [span | {"tag": tag, "count": last - first}] if is_kept else []
    return spans


def _longest_list(data: bytes) -> list[Member]:
    parser = expat.ParserCreate("iso-8859-1")
    open_: list[list[Member]] = [[]]
    longest: list[Member] = []

    def start(tag: str, _: object) -> None:
        open_[-1].append((parser.CurrentByteIndex, tag))
        open_.append([])

    def end(_: str) -> None:
        nonlocal longest
        longest = max(longest, open_.pop(), key=len)

    parser.StartElementHandler, parser.EndElementHandler = start, end
    try:
        parser.Parse(data, True)
    except expat.ExpatError:
        return []
    return longest
