"""One file through a demonstration: the rules to read it by, and what changed in it."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rea.derive import vocabulary
from rea.derive.changes import Change, compare
from rea.derive.freedom import Freedom
from rea.derive.identifiers import is_generated
from rea.derive.noise import find_noise
from rea.derive.prompt import Prompt, tokens
from rea.derive.spelling import with_spelling
from rea.derive.structure import is_flowing, with_structure
from rea.derive.survey import Survey
from rea.draft import signs
from rea_verifier.content.formats import read_tree, text_of
from rea_verifier.content.formats.binary import PDF_HEADER, PNG_HEADER
from rea_verifier.content.items import LINE, TEXT, Item, fold, masked, volatile_parts
from rea_verifier.content.reading import items_of
from rea_verifier.content.references import resolve
from rea_verifier.content.rules import Rules, last_name
from rea_verifier.content.runs import respell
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
        except (Failed, Undecided):
            return None

    def items(self, rules: Rules) -> Item | None:
        root = self.tree(rules)
        return None if root is None else items_of(root, rules)


@dataclass
class Reading:
    path: str
    rules: Rules
    end: Item
    changes: list[Change]
    is_settings: bool
    varied: dict[Item, dict[str, set[str | None]]] = field(default_factory=dict)
    """The other values that fields of the end's items have in other right answers."""
    displaced: set[Item] = field(default_factory=set)
    """The items that other right answers hold in another place."""


def is_settings_file(path: str, format_: str) -> bool:
    name = posixpath.basename(path).lower()
    named = name.endswith("rc") or not vocabulary.SETTINGS_FILES.isdisjoint(tokens(name))
    return path.startswith(".") and (named or format_ == "keyfile")


def first_rules(version: Version) -> Rules:
    """Return rules that say only what format a file has. That is `bytes` if it cannot be read."""
    data = version.documents.files.read(version.path) or b""
    suffix = posixpath.splitext(version.path.removesuffix(".gz"))[1].lower()
    try:
        document = version.documents.open(version.path)
    except Undecided:
        document = None
    if document is not None and document.format not in ("text", "keyfile"):
        return Rules(document.format)
    if document is not None and document.format == "keyfile" and version.path.startswith("."):
        return Rules("keyfile")
    if document is None and (b"\0" in data or data.startswith(PDF_HEADER)):
        return Rules(
            "png" if data.startswith(PNG_HEADER) else "pdf" if data.startswith(PDF_HEADER) else "bytes"
        )
    text = text_of(data)
    guess = (
        "expressions" if text.startswith("(") and text.rstrip().endswith(")") and "\n  (" in text else "lines"
    )
    guess = (
        "settings" if document is not None and document.format == "keyfile" and suffix != ".txt" else guess
    )
    rules = Rules(vocabulary.TEXT_FORMATS.get(suffix, "calendar" if text.startswith("BEGIN:V") else guess))
    return rules if version.tree(rules) is not None else Rules("lines")


def read(
    rules: Rules, before: Version | None, end: Version, others: Sequence[Version], freedom: Freedom
) -> Reading:
    """Work out a file's rules. `others` are other right answers."""
    prompt = freedom.prompt
    rules = replace(
        rules, exact=rules.exact or (prompt.uses(vocabulary.SPACE_WORDS) and rules.format == "lines")
    )
    is_settings = is_settings_file(end.path, rules.format)
    rules, roots = _surveyed(rules, before, end, prompt, is_settings)
    for root in roots:
        if root is not None:
            resolve(root, rules)
    reading = _folded(end.path, rules, roots, is_settings)
    learnt = _learn(reading, freedom)
    if learnt != rules:
        reading = _folded(end.path, learnt, roots, is_settings)
    for other in others:
        learnt = _learn_from(reading, other, prompt)
        if learnt != reading.rules:
            reading = _folded(end.path, learnt, roots, is_settings)
    for other in others:
        _note_variation(reading, other)
    return reading


def _surveyed(
    rules: Rules, before: Version | None, end: Version, prompt: Prompt, is_settings: bool
) -> tuple[Rules, list[Element | None]]:
    roots = [before and before.tree(rules), end.tree(rules)]
    present = [root for root in roots if root is not None]
    rules = with_spelling(rules, present, is_settings)
    for root in present:
        respell(root, rules)
    survey = Survey(roots)
    is_table = rules.format in ("sqlite", "csv")
    noise = find_noise(survey, prompt, is_settings=is_settings, only_if_changed=is_table, asked=rules.exact)
    by_hand = posixpath.splitext(end.path)[1].lower() in vocabulary.TYPED_BY_HAND and not end.path.startswith(
        "."
    )
    if rules.literal:
        noise = noise._replace(
            ignored={slot for slot in noise.ignored if signs.names_counter(slot.name)}, hidden=set()
        )
    elif by_hand and not any(slot.changed for slot in noise.hidden) and not _draws_ids(survey, prompt):
        comments = rules.format == "xml" and before is not None and _comments(before) == _comments(end) != []
        return _surveyed(replace(rules, literal=True, comments=comments), before, end, prompt, is_settings)
    return with_structure(rules, survey, noise, prompt, is_settings), roots


def _draws_ids(survey: Survey, prompt: Prompt) -> bool:
    gained = ((slot, value) for slot in survey.slots for value in slot.gained)
    return any(
        (signs.is_id_name(slot.name) or is_generated(one)) and not prompt.gives(one) for slot, one in gained
    )


def _comments(version: Version) -> list[str]:
    text = text_of(version.documents.files.read(version.path) or b"")
    return [part.partition("-->")[0] for part in text.split("<!--")[1:]]


def _folded(path: str, rules: Rules, roots: list[Element | None], is_settings: bool) -> Reading:
    before, end = (Item("document", {}, [], True) if root is None else fold(root, rules) for root in roots)
    return Reading(path, rules, end, list(compare(before, end)), is_settings)


def _slot(item: Item, name: str) -> str:
    """Return the slot of one of an item's fields."""
    if item.kind == "document":
        return name if "/" in name or name[0] != "@" else f"/{name}"
    return item.kind + ("" if name == TEXT else name if name.startswith("@") else f"/{name}")


def _learn(reading: Reading, freedom: Freedom) -> Rules:
    """Ignore what the app changed unasked on items that were there before, and an order that it does not keep."""
    rules, prompt = reading.rules, freedom.prompt
    ignore, stamped = set(rules.ignore), set(rules.stamped)
    for change in reading.changes:
        for name, old, new in change.values() if change.what != "removed" else ():
            if last_name(change.item.kind) == LINE:
                stamped |= _stamped_line(old, new or "", freedom)
            elif change.what == "changed" and freedom.is_upkeep(name, old, new):
                ignore.add(_slot(change.item, name))
    moved = Counter(change.item.kind for change in reading.changes if change.what == "moved")
    may_shuffle = moved.total() < len(reading.changes) and not rules.exact
    asked = prompt.uses(vocabulary.ORDER_WORDS)
    shuffled = {
        kind
        for kind, count in moved.items()
        if may_shuffle
        and not (asked or is_flowing(last_name(kind)))
        and (count > 1 or not prompt.gives_place)
    }
    if rules.exact:
        return replace(rules, stamped=stamped)
    return replace(rules, ignore=ignore, stamped=stamped, unordered={*rules.unordered, *shuffled})


def _stamped_line(old: str | None, new: str, freedom: Freedom) -> set[str]:
    """Return the start of a line if the app put a time or a generated id into it."""
    blanked = masked(new)
    parts = [part for part in volatile_parts(new) if part not in (old or "")]
    if any(part in freedom.prompt.text or freedom.prompt.gives(part) for part in parts):
        return set()
    start = blanked.lstrip().partition("…")[0]
    is_stamp = any(freedom.is_now(part) or is_generated(part) or signs.is_time(part) for part in parts)
    return {start} if is_stamp and (start or old is None or masked(old) == blanked) else set()


def _learn_from(reading: Reading, other: Version, prompt: Prompt) -> Rules:
    """What differs between two right answers, outside the items that the demonstration edits, is noise."""
    rules, found = reading.rules, other.items(reading.rules)
    edited = {item for change in reading.changes if change.what == "added" for item in change.item.walk()}
    edited |= {change.item for change in reading.changes if change.what == "changed"} - {reading.end}
    asked = {
        change.item.kind
        for change in reading.changes
        if any(prompt.explains(*one[1:]) for one in change.values())
    }
    ignore, unordered, stamped = set(rules.ignore), set(rules.unordered), set(rules.stamped)
    for change in compare(found, reading.end) if found else ():
        item = change.item
        if change.what == "changed" and last_name(item.kind) == LINE:
            line = item.fields[TEXT]
            stamped |= {masked(line).lstrip().partition("…")[0]} if masked(line) != line else set()
        elif change.what == "changed" and item not in edited:
            ignore |= {_slot(item, name) for name, _, new in change.values() if not prompt.gives(new)}
        elif change.what == "moved" and item not in edited and not is_flowing(last_name(item.kind)):
            unordered.add(item.kind)
        elif (
            change.what in ("added", "removed")
            and item.kind not in asked
            and not is_flowing(last_name(item.kind))
        ):
            ignore.add(item.kind)
    return replace(rules, ignore=ignore, unordered=unordered, stamped=stamped)


def _note_variation(reading: Reading, other: Version) -> None:
    found = other.items(reading.rules)
    for change in compare(found, reading.end) if found else ():
        if change.what == "moved":
            reading.displaced.update(one for one in change.way[-2].children if one.kind == change.item.kind)
        for name, old, _ in change.values() if change.what == "changed" else ():
            reading.varied.setdefault(change.item, defaultdict(set))[name].add(old)
