"""Checks, guards and notes for XML, JSON, key files and archives."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from rea.draft import elements
from rea.draft.diff.changes import contents
from rea.draft.diff.places import Attribute, Digest, Element, Entry, Place, Text, Value
from rea.draft.names.ranks import Rank, rank
from rea.draft.names.siblings import BEFORE, By
from rea.draft.suggest import checks
from rea.draft.suggest.additions import Additions
from rea.draft.suggest.checks import Check, Suggestion
from rea.draft.suggest.counts import count_checks, count_guards, is_id_reference
from rea.draft.suggest.guards import guards_of, reads_coordinate
from rea.draft.suggest.json_checks import json_checks
from rea.draft.suggest.proposal import MOST_GUARDS, Note, Proposal, Trial, note
from rea.draft.suggest.prose import Prose, is_item, is_run_attribute, new_run, paragraph_of
from rea.draft.tree import TreeChange
from rea_verifier.rules import MAX_CHECKS
from rea_verifier.selectors import whole_text

NOISE_CHECKS_IN_A_DOCUMENT = 3
MOST_POINTERS = 5
_EXAMINED = 500
"""How many changes that a check can name, and how many others, are looked at for suggestions."""


class TreeProposer:
    def __init__(self, tree: TreeChange, trial: Trial) -> None:
        self._tree = tree
        self._trial = trial
        self._prose = Prose(tree)
        self._additions = Additions(tree, self._prose)

    def propose(self, *, is_document: bool) -> Proposal:
        tree = self._tree
        only_noise = bool(tree.noise) and not tree.content
        limit = NOISE_CHECKS_IN_A_DOCUMENT if only_noise and is_document else MAX_CHECKS
        found = (
            one
            for place in self._examined()
            for one in chain(self._suggestions(place), self._of_string(place))
        )
        kept = list(islice(self._kept(found), limit))
        read = {
            one.place for one in kept if one.check["kind"] == "text_equals" and one.place.kind == "changed"
        }
        counts = list(islice(self._kept(count_checks(tree, read), patient=True), MAX_CHECKS))
        return Proposal(
            checks=[one.check for one in kept],
            counts=[one.check for one in counts],
            guards=[] if only_noise else self._guards(kept, read),
            notes=list(self._notes(kept + counts, only_noise)),
            only_noise=only_noise,
        )

    def _examined(self) -> Iterator[Place]:
        left = {True: _EXAMINED, False: _EXAMINED}
        for place in self._tree.checkable:
            if left[by_position := place.by_position]:
                left[by_position] -= 1
                yield place

    def _kept(self, suggestions: Iterable[Suggestion], *, patient: bool = False) -> Iterator[Suggestion]:
        for check, place in suggestions:
            if self._trial.exhausted and not patient:
                return
            if whole := self._trial.suggestion(check):
                yield Suggestion(whole, place)

    # Suggestions

    def _suggestions(self, place: Place) -> Iterable[Suggestion]:
        if isinstance(place, Value):
            return json_checks(place, self._tree.judge)
        if isinstance(place, Attribute):
            return self._of_attribute(place)
        if isinstance(place, Text):
            return self._prose.checks(place.parent)
        if isinstance(place, Element):
            return self._prose.checks(place) if place.kind == "changed" else self._of_element(place)
        if isinstance(place, Entry) and place.kind == "added":
            inside = (one for one in islice(contents(place), _EXAMINED) if not self._tree.judge.of(one))
            return [one for inner in inside for one in self._suggestions(inner)] or [checks.exists(place)]
        return [checks.is_gone(place)] if isinstance(place, Entry) else []

    def _of_string(self, place: Place) -> list[Suggestion]:
        """Any new string may take an index, so the check of an index comes with one of its string."""
        string = self._tree.references.strings.member(place)
        return [checks.reads(string)] if string and string.reachable else []

    def _of_attribute(self, place: Attribute) -> Iterator[Suggestion]:
        if (text := self._prose.attribute_text(place.parent, place.key)) is not None:
            yield from text
        elif place.reachable and not self._is_in_checked_text(place):
            yield checks.is_gone(place) if place.kind == "removed" else checks.holds(place)
            if _is_rename(place):
                old_name = ((f"@{place.key}", place.held[BEFORE]),)
                yield checks.is_gone(place, place.parent.pointer_by(old_name))

    def _is_in_checked_text(self, place: Attribute) -> bool:
        return is_run_attribute(place) and self._prose.text_changed(paragraph_of(place.parent))

    def _of_element(self, element: Element) -> Iterable[Suggestion]:
        """Suggest checks for an element that was added or removed whole."""
        for key in sorted(element.value["attributes"])[:_EXAMINED]:
            if (text := self._prose.attribute_text(element, key)) is not None:
                return text
        if elements.has_text(element.value) and (paragraph := paragraph_of(element)) is not element:
            if self._prose.text_changed(paragraph):
                return self._prose.checks(paragraph)
            if element.kind == "added":
                return new_run(element, paragraph)
        return self._of_added(element) if element.kind == "added" else self._of_removed(element)

    def _of_added(self, element: Element) -> Iterable[Suggestion]:
        # If the list kept its length, an item was moved or replaced, and its position may be the edit.
        if is_item(element) and element.family and element.family.siblings.resized:
            return self._prose.contains(element, whole_text(element.value))
        return self._additions.checks(element)

    def _of_removed(self, element: Element) -> Iterable[Suggestion]:
        if element.reachable:
            return [checks.is_gone(element)]
        is_in_text = elements.has_text(element.value) and not is_item(element)
        return self._prose.checks(element.outer) if element.outer and is_in_text else []

    # Guards

    def _guards(self, kept: list[Suggestion], read: set[Place]) -> list[Check]:
        found: list[Check] = []
        for suggestion in kept:
            found += self._trial.guards(guards_of(suggestion, self._tree.judge))
            if sum(not reads_coordinate(guard) for guard in found) >= MOST_GUARDS:
                break
        count = islice(self._trial.guards(count_guards(self._tree.content[:MAX_CHECKS], read)), 1)
        return [*sorted(found, key=reads_coordinate)[:MOST_GUARDS], *count]

    # Notes

    def _notes(self, kept: list[Suggestion], only_noise: bool) -> Iterator[Note]:
        tree = self._tree
        yield from self._position_notes(kept)
        if only_noise:
            message = "Every change looks like the app's own doing. Keep a check only if it is the task."
            yield note("view_state_only", message, pointers=[one.check["pointer"] for one in kept])
        if self._prose.too_long:
            message = f"The text that changed is over {checks.LONGEST_TEXT:,} characters. Use text_contains."
            yield note("long_text", message, pointers=list(self._prose.too_long)[:MOST_POINTERS])
        if references := [one.pointer() for one in islice(self._new_references(), MOST_POINTERS)]:
            message = "An array refers to a new record by a generated id, which another run will not repeat."
            yield note("generated_reference", message, pointers=references)
        opaque = [place.pointer() for place in tree.content if isinstance(place, Digest)]
        if opaque and not kept:
            message = "The entries that changed have no view that a check can read. Define a reader."
            yield note("unreadable_view", message, pointers=opaque[:MOST_POINTERS])

    def _new_references(self) -> Iterator[Value]:
        for place in (*self._tree.content, *self._tree.noise):
            for leaf in place.leaves() if isinstance(place, Value) and place.kind != "removed" else ():
                if is_id_reference(leaf) and self._tree.judge.is_new_id(leaf.value):
                    yield leaf

    def _position_notes(self, kept: list[Suggestion]) -> Iterator[Note]:
        through = [one for one in kept if isinstance(one.place, Value) and one.place.by_position]
        unnamed = {
            outer.key
            for place in self._tree.unnamed
            if not _is_run(place)
            for outer in place.way()
            if outer.naming.by is By.POSITION
        }
        if self._tree.only_order:
            message = "Only the order of members changed, and no suggested check reads an order."
        elif through:
            message = (
                "Nothing names some members, so these checks go by position and fail if the order differs."
            )
        elif unnamed:
            message = "Nothing names some of the members that changed, so no check goes through them."
        else:
            return
        pointers = [one.check["pointer"] for one in through]
        yield note("by_position", message, elements=sorted(unnamed - {""}), pointers=pointers)


def _is_rename(place: Attribute) -> bool:
    element = place.parent
    if element.family is None or element.naming.by is By.TAG or place.kind != "changed":
        return False
    by_identifier = any(
        rank(key[1:], value) is Rank.IDENTIFIER for key, value in element.name if key[1:] != place.key
    )
    before, after = (at or 0 for at in element.at)
    return not by_identifier and element.family.siblings.renamed_key(before, after) == place.key


def _is_run(place: Place) -> bool:
    """Tell whether a change is to the text in runs of a paragraph that a check can name."""
    element = place.parent if isinstance(place, Text) else place
    return (
        isinstance(element, Element) and elements.has_text(element.value) and paragraph_of(element).reachable
    )
