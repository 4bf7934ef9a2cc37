"""The change to a text file, line by line."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

_MOST_COMPARISONS = 1_000_000
"""Past this, lines are not aligned, which takes quadratic time."""


class LineChange:
    def __init__(self, before: list[str], after: list[str]) -> None:
        self.lines = (before, after)
        self.counts = old, new = (Counter(before), Counter(after))
        self.added = [line for line in new if line not in old]
        self.removed = [line for line in old if line not in new]
        self.recounted = [line for line, count in new.items() if old.get(line, count) != count]
        """The lines that both ends hold, but not equally often."""

    @property
    def only_order(self) -> bool:
        return not (self.added or self.removed or self.recounted) and self.lines[0] != self.lines[1]

    def numbered(self) -> list[tuple[str, int, str]]:
        """Return each line that went (`-`) or came (`+`), with its number at that end."""
        before, after = self.lines
        head = common_length(before, after)
        tail = common_length(before[head:][::-1], after[head:][::-1])
        old, new = (lines[head : len(lines) - tail] for lines in self.lines)
        if len(old) * len(new) <= _MOST_COMPARISONS:
            blocks = [one[1:] for one in SequenceMatcher(None, old, new).get_opcodes() if one[0] != "equal"]
            went, came = ([at for block in blocks for at in range(*block[n : n + 2])] for n in (0, 2))
        else:
            went, came = (
                [at for at, line in enumerate(lines) if self.counts[end][line] > self.counts[1 - end][line]]
                for end, lines in enumerate((old, new))
            )
        edits = [("-", head + at + 1, old[at]) for at in went] + [
            ("+", head + at + 1, new[at]) for at in came
        ]
        return sorted(edits, key=lambda edit: edit[1])


def common_length(one: Sequence[str], other: Sequence[str]) -> int:
    """Return the length of the start that two sequences share."""
    differing = (at for at, (mine, theirs) in enumerate(zip(one, other, strict=False)) if mine != theirs)
    return next(differing, min(len(one), len(other)))
