"""Generated ids are dropped, and a reference to one becomes the name of what it refers to."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from rea_verifier.content.items import digest
from rea_verifier.content.rules import Rules, last_name

ARROW = "→ "

_NAME_ENDINGS = ("name", "title", "label", "caption", "text", "summary", "description")
_ID_IN_VALUE = re.compile(r"[^\s,;#()]+")
_MOST_INSIDE = 80
_DEEPEST_LINK = 6


class Held(NamedTuple):
    """One value of a slot: `element`'s attribute, or its text where `attribute` is empty."""

    owner: Element
    element: Element
    attribute: str

    def get(self) -> str:
        return (self.element.get(self.attribute, "") if self.attribute else self.element.text or "").strip()

    def set(self, value: str) -> None:
        if self.attribute:
            self.element.set(self.attribute, value)
        else:
            self.element.text = value


Uses = list[tuple[Held, str]]
"""References, each with what it held."""


def ids_in(value: str) -> list[str]:
    """Return the ids that a value such as `url(#a1)` or `a1 a2` may hold."""
    return [word for word in _ID_IN_VALUE.findall(value) if word != "url"]


def resolve(root: Element, rules: Rules) -> None:
    """Apply the `ranks` rules, and the `ids` rules, where `slots` hold ids and `references` refer to them.

    An id stays as it is if `keep` lists it, or if it is a number no greater than `up_to`.
    """
    for rank in rules.ranks:
        _put_in_order(root, rank)
    if not rules.ids:
        return
    by_tag: dict[str, list[Element]] = defaultdict(list)
    for element in root.iter():
        by_tag[element.tag].append(element)
    work = []
    for rule in rules.ids:
        targets = _take_ids(rule, by_tag)
        uses = [(held, held.get()) for held in _held(rule.get("references", ()), by_tag)]
        uses = [
            (held, value) for held, value in uses if any(one in targets for one in [value, *ids_in(value)])
        ]
        for held, _ in uses:
            held.set("")
        work += [(targets, uses)] if uses else []
    if not work:
        return
    above = {child: parent for parent in root.iter() for child in parent}
    for targets, uses in work:
        above |= {
            held.owner: targets[value] for held, value in uses if _says_parent(held) and value in targets
        }
    labelled = [(_labels(targets, uses, above, rules), uses) for targets, uses in work]
    for labels, uses in labelled:
        for held, value in uses:
            parts = [value] if value in labels else ids_in(value)
            held.set(ARROW + ", ".join(labels.get(part, part) for part in parts))


def _put_in_order(root: Element, rank: Mapping[str, str]) -> None:
    """Let places say what numbers did, since adding a member renumbers the others."""

    def taken(member: Element) -> tuple[str, int, str]:
        number = member.attrib.pop(rank["by"], "")
        return member.get(rank.get("within", ""), ""), len(number), number

    for parent in list(root.iter()):
        places = [at for at, child in enumerate(parent) if child.tag == rank["tag"]]
        for at, member in zip(places, sorted((parent[at] for at in places), key=taken), strict=True):
            parent[at] = member


def _held(slots: list[str], by_tag: Mapping[str, list[Element]]) -> Iterator[Held]:
    for slot in slots:
        for split in (at for at, mark in enumerate(slot) if mark in "/@"):
            name = slot[split + 1 :]
            for owner in by_tag.get(slot[:split], ()):
                if slot[split] == "/":
                    yield from (Held(owner, child, "") for child in owner if child.tag == name)
                elif name in owner.attrib:
                    yield Held(owner, owner, name)


def _take_ids(rule: Mapping[str, Any], by_tag: Mapping[str, list[Element]]) -> dict[str, Element]:
    keep, up_to = set(rule.get("keep", ())), rule.get("up_to")
    targets: dict[str, Element] = {}
    for held in _held(rule["slots"], by_tag):
        value = held.get()
        is_old = up_to is not None and not (value.isdecimal() and len(value) < 20 and int(value) > up_to)
        if value and value not in keep and not is_old:
            targets.setdefault(value, held.owner)
            held.set("")
    return targets


def _says_parent(held: Held) -> bool:
    return "parent" in (held.attribute or held.element.tag).lower()


def _labels(
    targets: Mapping[str, Element], uses: Uses, above: Mapping[Element, Element], rules: Rules
) -> dict[str, str]:
    """Name each target so that no other has its name: by itself, then by its parent, then by a number."""
    labels = {key: _name(element, rules) for key, element in targets.items()}
    for keys in _alike(labels):
        parents = {key: _name(above[targets[key]], rules) for key in keys if targets[key] in above}
        if len(set(parents.values())) > 1:
            labels |= {key: f"{labels[key]} in {parent}" for key, parent in parents.items()}
    groups = _alike(labels)
    held = _held_by(targets, [key for keys in groups for key in keys], labels, uses, rules) if groups else {}
    interchangeable = set(map(last_name, (*rules.once, *rules.unordered)))
    for keys in groups:
        numbers = {values: number for number, values in enumerate(sorted({held[key] for key in keys}), 1)}
        copies = [key for key in keys if targets[key].tag in interchangeable]
        ordered = enumerate(sorted(keys, key=held.__getitem__), 1)
        labels |= {key: f"{labels[key]} ({numbers[held[key]] if copies else at})" for at, key in ordered}
    return labels


def _held_by(
    targets: Mapping[str, Element], keys: list[str], labels: Mapping[str, str], uses: Uses, rules: Rules
) -> dict[str, tuple[object, ...]]:
    """Return what tells namesakes apart: their values, and then what they refer to, a few steps deep."""
    values = {key: tuple(_values(targets[key], rules)) for key in keys}
    said = {held.element: value for held, value in uses}
    links = {
        key: [said[inner] for inner in islice(targets[key].iter(), _MOST_INSIDE) if inner in said]
        for key in keys
    }
    marks = {key: digest(repr((label, values.get(key)))) for key, label in labels.items()}
    for _ in range(_DEEPEST_LINK if any(links.values()) else 0):
        marks |= {key: digest(repr([marks[key], *map(marks.get, links[key])])) for key in keys if links[key]}
    return {key: (values[key], marks[key]) for key in keys}


def _alike(labels: Mapping[str, str]) -> list[list[str]]:
    groups = defaultdict(list)
    for key, label in labels.items():
        groups[label].append(key)
    return [keys for keys in groups.values() if len(keys) > 1]


def _name(element: Element, rules: Rules) -> str:
    worded = ((key, value) for key, value in _values(element, rules) if _is_worded(value))
    fallback = ""
    for key, value in worded:
        if not key or key.lower().endswith(_NAME_ENDINGS):
            return " ".join(value.split())[:80]
        fallback = fallback or value[:80]
    return fallback or element.tag


def _values(element: Element, rules: Rules) -> Iterator[tuple[str, str]]:
    for inner in islice(element.iter(), _MOST_INSIDE):
        if not rules.ignores((inner.tag,)):
            yield from (
                (key, value) for key, value in sorted(inner.items()) if not rules.ignores((inner.tag,), key)
            )
            yield "", (inner.text or "").strip()


def _is_worded(value: str) -> bool:
    start = value[:80]
    return sum(map(str.isalpha, start)) > sum(map(str.isdigit, start)) * (1 if " " in start else 3)
