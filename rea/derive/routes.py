"""What the author's other routes leave in a file, where no rule accounts for it."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rea.derive.changes import compare
from rea.derive.clauses import tokens
from rea.derive.plan import Plan
from rea.derive.study import Study
from rea_verifier.content.items import Item, digest
from rea_verifier.content.rest import losses, outline, remainder

_MOST_CHANGES = 200
_OUTLINE_BYTES = 20_000


class Trace(NamedTuple):
    checkpoint: str
    digest: str
    """Of the rest of the file, as that right answer has it."""
    words: str


def traces(study: Study, plan: Plan) -> Iterator[Trace]:
    """A replay is left out: what differs there would differ again, so the task must fail its audit."""
    reading = plan.reading
    for checkpoint in study.right_answers:
        if checkpoint.stored.kind != "alternative":
            continue
        found = study.version(checkpoint, reading.path).items(reading.rules)
        if found is None:
            continue
        own, other = (remainder(document, plan.excepted) for document in (reading.end, found))
        if own.form != other.form and not _loses_words(own, other):
            yield Trace(checkpoint.name, digest(other.form), losses(other, outline(own, _OUTLINE_BYTES))[0])


def _loses_words(end: Item, other: Item) -> bool:
    """Tell whether an answer lacks some of the user's text, and so is not as right as its kind says."""
    changes = list(islice(compare(end, other), _MOST_CHANGES))
    values = [one for change in changes if change.what != "moved" for one in change.values()]
    lost = Counter(word for _, old, _ in values for word in tokens(old or ""))
    lost.subtract(word for _, _, new in values for word in tokens(new or ""))
    return len(changes) == _MOST_CHANGES or any(len(word) > 1 for word in +lost)
