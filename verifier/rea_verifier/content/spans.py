"""A short cut through a large XML file.

Most of its longest list is the same, byte for byte, in every answer. The rules cut that list into spans. Each
one that is found is replaced by a marker, and only what is left is parsed. The list is compared by a sum over
its items, to which a marker adds its span's share. Where the rules do not call the short cut `exact`, it can
only pass a check, and for any other result the whole file is read.
"""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rea_verifier.content.formats import read_tree
from rea_verifier.content.items import Item, digest
from rea_verifier.content.reading import items_of, rules_for
from rea_verifier.content.rest import group_fault, name_run
from rea_verifier.content.rules import Rules
from rea_verifier.documents import Documents
from rea_verifier.outcomes import Failed, Undecided
from rea_verifier.views.unpacking import Allowance, Damaged, gunzip

MARKER = "rea-span"
MARK = f"@{MARKER}"
_MODULUS = 2**52


class Tally(NamedTuple):
    """A list up to some point."""

    items: int = 0
    ordered: int = 0
    total: int = 0

    def after(self, items: Sequence[Item]) -> "Tally":
        place, total = self.ordered, self.total
        for item in items:
            place += item.ordered
            total += int(digest(f"{place * item.ordered} {item.form}"), 16)
        return Tally(self.items + len(items), place, total % _MODULUS)


def read_short(documents: Documents, path: str) -> Item | None:
    """Return a file's items with markers for its spans, or None if there is no short cut. Reads it once."""
    key = ("short", path)
    if key not in documents.shared:
        rules = rules_for(documents, path)
        data = documents.files.read(path) if rules.spans else None
        documents.shared[key] = data and short_items(data, rules)
    found: Item | None = documents.shared[key] or None
    return found


def local_rules(rules: Rules) -> Rules:
    """A reference inside a span cannot be followed, so the ids that it may refer to must stay as they are."""
    return replace(rules, ids=[rule for rule in rules.ids if "references" not in rule])


def short_items(data: bytes, rules: Rules) -> Item | None:
    try:
        left, found = _without_spans(gunzip(data, "", Allowance())[0], rules.spans)
        is_clear = found and left.count(MARKER.encode()) == len(found)
        root = read_tree(Documents({}, {"short": left}), "short", rules) if is_clear else None
    except (Damaged, Failed, Undecided):
        return None
    document = None if root is None else items_of(root, local_rules(rules))
    holder = document and marked_list(document)
    if holder is None or [one.fields[MARK] for one in holder.children if MARK in one.fields] != found:
        return None
    if rules.spans.get("counted"):
        children, holder.children = holder.children, []
        for child in children:
            times = rules.spans["pieces"][_number(child)][3] if MARK in child.fields else 1
            holder.children += [child] * times
    return document


def marked_list(document: Item) -> Item | None:
    return next((one for one in document.walk() if any(MARK in child.fields for child in one.children)), None)


def around(document: Item, holder: Item) -> str:
    """Return a digest of all that lies outside one list."""

    def copy(item: Item) -> Item:
        children = [Item(MARKER, {}, [], True)] if item is holder else list(map(copy, item.children))
        return Item(item.kind, item.fields, children, item.ordered)

    return digest(copy(document).form)


def stretches(holder: Item, spans: Mapping[str, Any]) -> Iterator[tuple[list[Item], int]]:
    """Yield the items before each marker with its span's number, and then the last items with -1."""
    start = at = 0
    while at < len(holder.children):
        if MARK not in holder.children[at].fields:
            at += 1
            continue
        number = _number(holder.children[at])
        yield holder.children[start:at], number
        start = at = at + (spans["pieces"][number][3] if spans.get("counted") else 1)
    yield holder.children[start:], -1


def short_losses(rest: Item, short: Mapping[str, Any], rules: Rules) -> list[str] | None:
    """Say what is wrong with the rest, which may be nothing. Return None if only the whole file can tell."""
    holder = marked_list(rest)
    if holder is None or around(rest, holder) != short["around"]:
        return None
    tally, fault = Tally(), ""
    for items, number in stretches(holder, rules.spans):
        tally = tally.after(items)
        before, after = (Tally(*one) for one in short["tallies"][number])
        if tally == before:
            fault = ""
        elif not fault:
            fault = group_fault(name_run(items) if items else "", tally.items - before.items)
        count, ordered, total = (
            now + last - first for now, first, last in zip(tally, before, after, strict=True)
        )
        tally = Tally(count, ordered, total % _MODULUS)
        if number >= 0 and after.ordered > before.ordered and ordered != after.ordered:
            tally = tally._replace(total=(tally.total + 1) % _MODULUS)  # The span's items are out of place.
    return ([fault] if rules.spans.get("exact") else None) if fault else []


def span_digest(data: bytes | memoryview) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _number(marker: Item) -> int:
    return int(marker.fields[MARK].removeprefix("#"))  # A bare 0 would be read as a default, and dropped.


def _without_spans(data: bytes, spans: Mapping[str, Any]) -> tuple[bytes, list[str]]:
    left, marks, at = [], [], 0
    for number, (starts, size, expected, _) in enumerate(spans["pieces"]):
        start = data.find(starts.encode(), at)
        if start >= 0 and span_digest(memoryview(data)[start : start + size]) == expected:
            marks.append(f"#{number}")
            left.append(data[at:start] + f'<{spans["tag"]} {MARKER}="{marks[-1]}"/>'.encode())
            at = start + size
    return b"".join([*left, data[at:]]), marks
