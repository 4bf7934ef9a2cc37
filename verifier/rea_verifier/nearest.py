"""What came closest, for the description of a check that found nothing."""

from collections.abc import Iterable, Sequence
from heapq import nlargest
from itertools import islice
from typing import Any

from rea_verifier.outcomes import SHOWN, show
from rea_verifier.selectors import Selector, held, select

COMPARED = 1000
NAMED = 3


def nearest_texts(wanted: str, texts: Iterable[str]) -> str:
    """Return a clause that names the texts most like `wanted`, or nothing if there are none."""
    candidates = dict.fromkeys(islice(texts, COMPARED))
    return clause(map(show, nlargest(NAMED, candidates, key=lambda text: likeness(wanted, text))))


def nearest_members(members: Sequence[Any], selector: Selector, *, xml: bool) -> str:
    """Return a clause with the selectors of the members that come closest to matching."""
    pool = list(islice(members, COMPARED))
    for dropped in range(len(selector) if len(members) > COMPARED and len(selector) > 1 else 0):
        others = selector[:dropped] + selector[dropped + 1 :]
        pool += islice(select(members, others, xml=xml), COMPARED // 10)
    scores = {}
    for member in pool:
        text, score = "", 0.0
        for condition in selector:
            if values := held(member, condition, xml=xml):
                best, value = max((likeness(condition.value, value), value) for value in values)
                text, score = text + str(condition._replace(value=value[:SHOWN])), score + best
        if text:
            scores[text] = score
    return clause(nlargest(NAMED, scores, key=scores.__getitem__))


def likeness(wanted: str, found: str) -> float:
    """From 0 to 1: how much of two texts is a shared start and end, whatever the case."""
    if wanted == found:
        return 1.0
    wanted, found = wanted[:SHOWN].casefold(), found[:SHOWN].casefold()
    start = shared_start(wanted, found)
    end = shared_start(wanted[start:][::-1], found[start:][::-1])
    return (start + end) / (max(len(wanted), len(found)) + 1)


def shared_start(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((position for position, (a, b) in pairs if a != b), min(len(one), len(other)))


def clause(names: Iterable[str]) -> str:
    listed = ", ".join(names)
    return f" (nearest: {listed})" if listed else ""
