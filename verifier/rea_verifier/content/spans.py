"""A short cut through a large XML file.

Most of such a file is the same, byte for byte, in every right answer. The rules list those spans. If all of
them are found, each is replaced by one marker and only what is left is parsed. The short cut can pass a
check. It never fails one: then the whole file is read.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rea_verifier.content.formats import read_tree
from rea_verifier.content.items import Item
from rea_verifier.content.reading import items_of, rules_for
from rea_verifier.content.rules import Rules
from rea_verifier.documents import Documents
from rea_verifier.outcomes import Failed, Undecided
from rea_verifier.views.unpacking import Allowance, Damaged, gunzip

MARKER = "rea-span"


def read_short(documents: Documents, path: str) -> Item | None:
    """Return a file's items with markers for its spans, or None if there is no short cut. Reads it once."""
    key = ("short", path)
    if key not in documents.shared:
        rules = rules_for(documents, path)
        data = documents.files.read(path) if rules.spans else None
        documents.shared[key] = data and short_items(data, rules)
    found: Item | None = documents.shared[key] or None
    return found


def short_items(data: bytes, rules: Rules) -> Item | None:
    # A reference inside a span cannot be followed, so the ids that it may refer to must stay as they are.
    rules = replace(rules, ids=[rule for rule in rules.ids if "references" not in rule], comments=False)
    try:
        left = _without_spans(gunzip(data, "", Allowance())[0], rules)
        root = read_tree(Documents({}, {"short": left}), "short", rules) if left else None
    except (Damaged, Failed, Undecided):
        return None
    document = None if root is None else items_of(root, rules)
    counts = {str(number): span.get("count", 1) for number, span in enumerate(rules.spans, 1)}
    for item in list(document.walk()) if document else ():
        repeats = [counts.pop(child.fields.get(f"@{MARKER}", ""), 1) for child in item.children]
        item.children = [
            same for child, times in zip(item.children, repeats, strict=True) for same in [child] * times
        ]
    return None if counts else document


def span_digest(data: bytes | memoryview) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def _without_spans(data: bytes, rules: Rules) -> bytes | None:
    left, at = [], 0
    for number, span in enumerate(rules.spans, 1):
        start = data.find(span["starts"].encode(), at)
        if start < 0 or span_digest(memoryview(data)[start : start + span["size"]]) != span["sha256"]:
            return None
        left += [data[at:start], _marker(span, number)]
        at = start + span["size"]
    short = b"".join([*left, data[at:]])
    return short if short.count(MARKER.encode()) == len(rules.spans) else None


def _marker(span: Mapping[str, Any], number: int) -> bytes:
    return f'<{span["tag"]} {MARKER}="{number}"/>'.encode()
