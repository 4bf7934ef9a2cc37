"""Finding the spans of a large XML file that grading can check by their bytes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from xml.parsers import expat

from rea.derive.plan import Json, Plan
from rea.derive.reading import Version
from rea_verifier.content.items import Item
from rea_verifier.content.kinds import ITEM_JUDGES
from rea_verifier.content.rest import remainder
from rea_verifier.content.rules import Rules
from rea_verifier.content.spans import (
    Tally,
    around,
    local_rules,
    marked_list,
    short_items,
    short_losses,
    span_digest,
    stretches,
)
from rea_verifier.documents import Documents
from rea_verifier.outcomes import Failed
from rea_verifier.views.unpacking import Allowance, gunzip

LARGE_BYTES = 500_000
_PIECES = 128
_START_BYTES = (40, 100, 250)

Member = tuple[int, str]
"""Where an element starts, and its tag."""


def short_cut(plan: Plan, seed: bytes, end: bytes, shares: int) -> tuple[Json, Json] | None:
    """Return the rule `spans` and the rest's `short`, if the file's checks can pass without the spans."""
    rules = plan.reading.rules
    if rules.format != "xml" or rules.ranks or rules.comments or rules.once or rules.only:
        return None
    seed, end = (gunzip(data, "", Allowance())[0] for data in (seed, end))
    members = _longest_list(end) if len(end) > LARGE_BYTES and b"\0" not in end[:4] else []
    pieces = list(_pieces(members, _PIECES // shares + 1, seed, end))
    if not pieces:
        return None
    tags = Counter(tag for _, tag in members)
    is_local = local_rules(rules).ids == list(rules.ids)
    is_anchored = all(
        len(starts.encode()) < size and end.count(starts.encode()) == 1 for starts, size, *_ in pieces
    )
    is_counted = any(map(_counts_places, (*plan.checks, *plan.excepted)))
    is_exact = is_local and is_anchored and (len(tags) == 1 or not is_counted)
    spans = {"tag": tags.most_common(1)[0][0], "counted": is_counted, "exact": is_exact, "pieces": pieces}
    rules = replace(rules, spans=spans)
    document = short_items(end, rules)
    if document is None or not _passes(plan, document):
        return None
    version = Version(Documents({}, {"end": end}), "end")
    whole = plan.reading.end if is_local else version.items(local_rules(rules))
    marked = remainder(document, plan.excepted)
    short = _short(marked, remainder(whole, plan.excepted), rules) if whole else None
    return (spans, short) if short else None


def _counts_places(check: Json) -> bool:
    return "between" in check or any("nth" in step for step in check.get("at", ()))


def _passes(plan: Plan, document: Item) -> bool:
    try:
        for check in plan.checks:
            ITEM_JUDGES[check["kind"]](check, document)
    except Failed:
        return False
    return True


def _short(marked: Item, whole: Item, rules: Rules) -> Json | None:
    """Tally the whole list at both ends of each span. Return None if the two readings do not agree."""
    holder = max(whole.walk(), key=lambda item: len(item.children))
    tally, tallies = Tally(), []
    for items, number in stretches(marked_list(marked) or marked, rules.spans):
        before = tally.after(items)
        count = rules.spans["pieces"][number][3] if number >= 0 else len(holder.children)
        tally = before.after(holder.children[before.items :][:count])
        tallies.append([list(before), list(tally)])
    short = {"around": around(whole, holder), "tallies": tallies}
    is_same = len(tallies) > len(rules.spans["pieces"]) and tally == Tally().after(holder.children)
    return short if is_same and short_losses(marked, short, rules) == [] else None


def _pieces(members: list[Member], count: int, seed: bytes, end: bytes) -> Iterator[list[Any]]:
    """Cut a list into pieces, and yield those that the seed holds too. Both ends of the list are left out."""
    size, at = len(members) // count + 1, 0
    for cut in range(size, len(members) - size, size):
        start = members[cut][0]
        piece = end[start : members[cut + size][0]]
        if (found := seed.find(piece, at)) >= 0:
            at = found + len(piece)
            choices = [piece[:length].decode(errors="ignore") for length in _START_BYTES]
            starts = next((one for one in choices if end.find(one.encode()) == start), choices[0])
            yield [starts, len(piece), span_digest(piece), size]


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
