"""A short cut through a large XML file.

Most of its longest list is the same, byte for byte, in every answer. The rules cut that list into spans. Each
one that is found is replaced by a marker, and only what is left is parsed. The list is compared by a sum over
its items, to which a marker adds its span's share. Where the rules do not call the short cut `exact`, it can
only pass a check, and for any other result the whole file is read. So it is if an office file's styles or
shared strings are not the demonstration's, since the same bytes may then mean something else.
"""

import hashlib
import io
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rea_verifier.content.formats import definitions, read_tree
from rea_verifier.content.items import TEXT, Item, digest
from rea_verifier.content.reading import items_of, rules_for
from rea_verifier.content.rest import group_fault, name_run
from rea_verifier.content.rules import MARKED_ROWS, MARKER, Rules
from rea_verifier.documents import Documents
from rea_verifier.outcomes import Failed, Undecided
from rea_verifier.views import open_document
from rea_verifier.views.unpacking import ZIP_HEADERS, Allowance, Damaged, gunzip

MARK = f"@{MARKER}"
_MARKER_FIELDS = {MARK, f"@{MARKED_ROWS}", TEXT}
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


def parts_of(data: bytes) -> dict[str, bytes]:
    """Return an archive's entries, or another file as one part with no name. Raises `Damaged`."""
    if not data.startswith(ZIP_HEADERS):
        return {"": gunzip(data, "", Allowance())[0]}
    archive = open_document(data)
    entries = [] if archive.error or archive.truncated else archive.view["entries"]
    parts = {entry["name"]: entry.content for entry in entries}
    if not 0 < sum(isinstance(part, bytes) for part in parts.values()) == len(entries):
        raise Damaged("an archive that cannot be read whole")
    return parts


def shortened(data: bytes, spans: Mapping[str, Any]) -> tuple[Documents, list[str]]:
    """Return a home whose one file, with no name, has markers for spans, and their marks."""
    parts, name = parts_of(data), spans.get("entry", "")
    parts[name], found = _without_spans(parts.get(name, b""), spans)
    if not found or sum(part.count(MARKER.encode()) for part in parts.values()) != len(found):
        raise Damaged("a file without spans, or with markers of its own")
    if not name:
        return Documents({}, parts), found
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for entry, part in parts.items():
            archive.writestr(zipfile.ZipInfo(entry), part)
    return Documents({}, {"": packed.getvalue()}), found


def definitions_digest(short: Documents) -> str:
    said = [
        (one.tag, len(one), one.text, [pair for pair in one.items() if "rsid" not in pair[0]])
        for table in definitions(short, "")
        for one in table.iter()
    ]
    return digest(repr(said)) if said else ""


def short_items(data: bytes, rules: Rules) -> Item | None:
    try:
        short, found = shortened(data, rules.spans)
        if "definitions" in rules.spans and definitions_digest(short) != rules.spans["definitions"]:
            return None
        root = read_tree(short, "", rules)
    except (Damaged, Failed, Undecided):
        return None
    document = None if root is None else items_of(root, local_rules(rules))
    holder = document and marked_list(document)
    markers = [one.fields for one in holder.children if MARK in one.fields] if holder else []
    # A cell that follows a span may belong to its last row, and so lands on the marker.
    if holder is None or [one[MARK] for one in markers if one.keys() <= _MARKER_FIELDS] != found:
        return None
    if rules.spans.get("counted"):
        children, holder.children = holder.children, []
        for child in children:
            if MARK not in child.fields:
                holder.children.append(child)
                continue
            count, others = rules.spans["pieces"][_number(child)][3:]
            other = Item(MARKER, child.fields, [], child.ordered)
            holder.children += [child] * (count - others) + [other] * others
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
    for number, (starts, size, expected, count, _) in enumerate(spans["pieces"]):
        start = data.find(starts.encode(), at)
        if start >= 0 and span_digest(memoryview(data)[start : start + size]) == expected:
            marks.append(f"#{number}")
            marker = f'<{spans["tag"]} {MARKER}="{marks[-1]}" {MARKED_ROWS}="{count}"/>'
            left.append(data[at:start] + marker.encode())
            at = start + size
    return b"".join([*left, data[at:]]), marks
