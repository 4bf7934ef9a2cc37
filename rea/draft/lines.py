"""The change to a text file, line by line."""

from collections import Counter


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
