"""Finding the spans of a large XML file that grading can check by their bytes."""

import re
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
    definitions_digest,
    local_rules,
    marked_list,
    parts_of,
    short_items,
    short_losses,
    shortened,
    span_digest,
    stretches,
)
from rea_verifier.documents import Documents
from rea_verifier.outcomes import Failed
from rea_verifier.views.unpacking import Damaged

LARGE_BYTES = 500_000
_PIECES = 128
_START_BYTES = (40, 100, 250, 500)
_SHARES_A_FORMULA = re.compile(rb'ExprID="[0-9]+"[^>]*>=|<f [^>]*ref=')

Member = tuple[int, str]
"""Where an element starts, and its tag."""


def short_cut(plan: Plan, end: bytes, shares: int) -> tuple[Json, Json] | None:
    """Return the rule `spans` and the rest's `short`, if the file's checks can pass without the spans."""
    rules = plan.reading.rules
    if rules.format not in ("xml", "zip") or rules.reader:
        return None
    if rules.ranks or rules.comments or rules.once or rules.only:
        return None
    try:
        spans = _spans(plan, end, shares)
    except Damaged:
        return None
    rules = replace(rules, spans=spans)
    document = short_items(end, rules) if spans else None
    if document is None or not _passes(plan, document):
        return None
    version = Version(Documents({}, {"end": end}), "end")
    whole = plan.reading.end if _is_local(rules) else version.items(local_rules(rules))
    marked = remainder(document, plan.excepted)
    short = _short(marked, remainder(whole, plan.excepted), rules) if whole else None
    return (spans, short) if short else None


def _spans(plan: Plan, end: bytes, shares: int) -> Json:
    entry, data = max(parts_of(end).items(), key=lambda part: len(part[1]))
    members = _longest_list(data) if len(data) > LARGE_BYTES and b"\0" not in data[:4] else []
    if not members:
        return {}
    [(tag, _)] = Counter(tag for _, tag in members).most_common(1)
    pieces = list(_pieces(members, tag, _PIECES // shares + 1, data))
    spans: Json = {"tag": tag, "pieces": pieces} | ({"entry": entry} if entry else {})
    spans["pieces"] = _unnamed(plan, short_items(end, replace(plan.reading.rules, spans=spans)), spans)
    is_anchored = all(
        len(starts.encode()) < size and data.count(starts.encode()) == 1 for starts, size, *_ in pieces
    )
    is_counted = any(map(_counts_places, (*plan.checks, *plan.excepted)))
    is_exact = _is_local(plan.reading.rules) and is_anchored
    defined = definitions_digest(shortened(end, spans)[0])
    return spans | {"counted": is_counted, "exact": is_exact} | ({"definitions": defined} if defined else {})


def _is_local(rules: Rules) -> bool:
    return local_rules(rules).ids == list(rules.ids)


def _unnamed(plan: Plan, marked: Item | None, spans: Json) -> list[list[Any]]:
    """Return the pieces that hold no item which a check has to find."""
    holder, at, kept = marked and marked_list(marked), 0, []
    members = _holder(plan.reading.end).children
    for items, number in list(stretches(holder, spans))[:-1] if holder else ():
        piece = spans["pieces"][number]
        at += len(items) + piece[3]
        kept += [piece] if plan.named.isdisjoint(members[at - piece[3] : at]) else []
    return kept


def _holder(document: Item) -> Item:
    return max(document.walk(), key=lambda item: len(item.children))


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
    holder = _holder(whole)
    tally, tallies = Tally(), []
    for items, number in stretches(marked_list(marked) or marked, rules.spans):
        before = tally.after(items)
        count = rules.spans["pieces"][number][3] if number >= 0 else len(holder.children)
        tally = before.after(holder.children[before.items :][:count])
        tallies.append([list(before), list(tally)])
    # Only the whole shows which styles are in use, but the digest of the definitions holds them all.
    outside = (marked, marked_list(marked) or marked) if "definitions" in rules.spans else (whole, holder)
    short = {"around": around(*outside), "tallies": tallies}
    is_same = len(tallies) > len(rules.spans["pieces"]) and tally == Tally().after(holder.children)
    return short if is_same and short_losses(marked, short, rules) == [] else None


def _pieces(members: list[Member], tag: str, count: int, end: bytes) -> Iterator[list[Any]]:
    """Cut a list into pieces. Its ends are left out, and so is a piece that bears on what follows."""
    size = len(members) // count + 1
    for cut in range(size, len(members) - size, size):
        start = members[cut][0]
        piece = end[start : members[cut + size][0]]
        if not (_SHARES_A_FORMULA.search(piece) or b'w:type="page"' in piece[-300:]):
            choices = [piece[:length].decode(errors="ignore") for length in _START_BYTES]
            alone = (one for one in choices if end.find(one.encode()) == end.rfind(one.encode()))
            starts = next(alone, choices[-1])
            others = sum(one != tag for _, one in members[cut : cut + size])
            yield [starts, len(piece), span_digest(piece), size, others]


def _longest_list(data: bytes) -> list[Member]:
    """In a Gnumeric sheet the members are rows, each of which starts with its first cell."""
    parser = expat.ParserCreate("iso-8859-1")
    open_: list[list[Member]] = [[]]
    longest: list[Member] = []
    last_row: str | None = None

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal last_row
        row = attributes.get("Row") if tag == "gnm:Cell" else None
        if row is None or row != last_row:
            open_[-1].append((parser.CurrentByteIndex, tag))
        last_row = row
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
