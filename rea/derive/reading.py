"""One file through a demonstration: the rules to read it by, and what changed in it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rea.derive.changes import Change
from rea_verifier.content.formats import read_tree
from rea_verifier.content.items import Item
from rea_verifier.content.reading import items_of
from rea_verifier.content.rules import Rules
from rea_verifier.documents import Documents
from rea_verifier.outcomes import Failed, Undecided


class Version(NamedTuple):
    """A file in one state of the home."""

    documents: Documents
    path: str

    def tree(self, rules: Rules) -> Element | None:
        """Return None if the file is absent, or is not of the rules' format."""
        try:
            return read_tree(self.documents, self.path, rules)
        except Failed, Undecided:
            return None

    def items(self, rules: Rules) -> Item | None:
        root = self.tree(rules)
        return None if root is None else items_of(root, rules)


@dataclass
class Reading:
    path: str
    rules: Rules
    before: Item
    end: Item
    changes: list[Change]
    is_settings: bool
    varied: dict[Item, dict[str, set[str | None]]] = field(default_factory=dict)
    """The other values that fields of the end's items have in other right answers."""
    displaced: set[Item] = field(default_factory=set)
    """The items that other right answers hold in another place."""
    unsteady: set[str] = field(default_factory=set)
    """The slots that are not read, only because right answers differ in them."""

    @cached_property
    def earlier(self) -> dict[Item, dict[str, str]]:
        """The fields that each edited item had before. A new one had none."""
        added = (one for change in self.changes if change.what == "added" for one in change.item.walk())
        changed = {
            one.item: one.before.fields for one in self.changes if one.what == "changed" and one.before
        }
        return {item: {} for item in added} | changed
