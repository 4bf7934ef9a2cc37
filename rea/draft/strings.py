"""Cells that hold an index into their archive's table of strings, in place of their text."""

from itertools import islice

from rea.draft import elements, vocabulary
from rea.draft.diff.places import ABSENT, Element, Entry, Place, View
from rea.draft.elements import Node
from rea.draft.names.siblings import ENDS
from rea_verifier.selectors import whole_text

_CELL_DEPTH = 4


class StringTable:
    """A save numbers the strings anew, so two indexes are compared by the texts that they stand for."""

    def __init__(self) -> None:
        self._root: Element | None = None
        self._members: list[list[Node]] = []

    def cell_of(self, place: Place) -> Element | None:
        """Return the cell around a place, if both ends hold it and its text is in the table at either."""
        for outer in islice(place.way(), 1, _CELL_DEPTH):
            if isinstance(outer, Element) and outer.kind == "changed" and any(map(_is_indexed, outer.held)):
                return outer if any(self._index(outer, end) is not None for end in ENDS) else None
        return None

    def is_retyped(self, cell: Element) -> bool:
        return len({whole_text(self._shown(cell, end)) for end in ENDS}) > 1

    def member(self, place: Place) -> Element | None:
        """Return the table's member for which a place in a cell stands."""
        cell = self.cell_of(place)
        index = self._index(cell, place.end) if cell else None
        if index is None or self._root is None or not holds_text(place):
            return None
        tag = self._members[place.end][index]["name"]
        return self._root.families[tag].member(place.end, index)

    def _shown(self, cell: Element, end: int) -> Node:
        index = self._index(cell, end)
        node: Node = cell.held[end] if index is None else self._members[end][index]
        return node

    def _index(self, cell: Element, end: int) -> int | None:
        if not self._members:
            self._root = root = _table_beside(cell)
            self._members = [_members(root, one) for one in ENDS]
        text = whole_text(cell.held[end]) if _is_indexed(cell.held[end]) else ""
        is_index = text.isascii() and text.isdigit() and len(text) < 10
        return int(text) if is_index and int(text) < len(self._members[end]) else None


def holds_text(place: Place) -> bool:
    """Tell whether a change in a cell is to what it now holds, and not to an attribute or a part it lost."""
    return place.kind != "removed" and (not place.key or isinstance(place, Element))


def _is_indexed(node: Node) -> bool:
    key, value = vocabulary.STRING_INDEX
    return bool(node["attributes"].get(key) == value)


def _table_beside(cell: Element) -> Element | None:
    entry = cell.entry
    if entry is None or entry.parent is None:
        return None
    tables = [
        next((one for one in ([] if view is ABSENT else view["entries"]) if _is_table(one)), ABSENT)
        for view in entry.parent.held
    ]
    held = next((table for table in tables[::-1] if table is not ABSENT), None)
    if held is None:
        return None
    views = [table if table is ABSENT else table["view"] for table in tables]
    whole = View(Entry(entry.parent, held["name"], *tables), "", *views)
    return Element(whole, held["view"]["root"]["name"], *(v if v is ABSENT else v["root"] for v in views))


def _is_table(entry: Node) -> bool:
    return (
        entry["name"].endswith(vocabulary.STRING_TABLES) and entry["format"] == "xml" and bool(entry["view"])
    )


def _members(root: Element | None, end: int) -> list[Node]:
    inner = elements.children(root.held[end]) if root and root.content(end) else []
    return [node for node in inner if node["name"] == inner[0]["name"]]
