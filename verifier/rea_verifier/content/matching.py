"""Finding items, and holding them against what a check expects."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from itertools import chain, repeat
from typing import Any

from rea_verifier.content.items import TEXT, Item
from rea_verifier.content.rules import last_name
from rea_verifier.outcomes import Failed

Step = Mapping[str, Any]
"""`kind`, and optional `where` (its fields), `holds` (those of a child) and `nth` (which one, from 1)."""
Pattern = Mapping[str, Any]
"""`kind`, `fields`, and optional `free` (names of fields), `children`, `any_order` and `partial`."""

NUMBER = re.compile(r"(-?[0-9]+(?:\.[0-9]+)?)")


def locate(document: Item, steps: Sequence[Step]) -> list[Item]:
    """Return the items on the way, from the document to the one that the last step names, or fail."""
    way = [document]
    for step in steps:
        where, nth = step.get("where", {}).items(), step.get("nth")
        like = [child for child in way[-1].children if child.kind == step["kind"]]
        found = [child for child in like if where <= child.fields.items()]
        if held := step.get("holds", {}).items():
            found = [one for one in found if any(held <= child.fields.items() for child in one.children)]
        if len(found) < (nth or 1) or (nth is None and len(found) > 1):
            raise Failed(f"{len(found) or 'no'} items are {name_step(step)}")
        way.append(found[(nth or 1) - 1])
    return way


def name_step(step: Step) -> str:
    fields = step.get("where") or step.get("holds", {})
    held = ", ".join(f"{name} {quoted(value)}" for name, value in fields.items())
    return (
        last_name(step["kind"])
        + (f" with {held}" if held else "")
        + (f" no. {step['nth']}" if "nth" in step else "")
    )


def name_pattern(pattern: Pattern) -> str:
    return name_item(_example(pattern))


def _example(pattern: Pattern) -> Item:
    fields, text = _definite(pattern), pattern.get("fields", {}).get(TEXT)
    fields |= {TEXT: text["near"]} if isinstance(text, dict) and "near" in text else {}
    return Item(pattern["kind"], fields, [_example(child) for child in pattern.get("children", ())], True)


def name_item(item: Item) -> str:
    """Name an item for a person, by its most telling values."""
    values: list[tuple[str, str]] = []
    for inner in item.walk():
        values += [(name, value) for name, value in inner.fields.items() if "format." not in name]
        if any(value[:1].isalpha() and _tells(name) for name, value in values) or len(values) > 60:
            break
    values.sort(key=lambda pair: (not _tells(pair[0]), not any(map(str.isalpha, pair[1]))))
    shown = values[: 1 if values and _tells(values[0][0]) else 2]
    return " ".join([last_name(item.kind), *(quoted(value, 50) for _, value in shown)])


def _tells(name: str) -> bool:
    return name.lower().endswith((TEXT, "name", "title", "label", "string", "description", "summary"))


def quoted(value: str | None, longest: int = 200) -> str:
    if value is None:
        return "nothing"
    return json.dumps(value if len(value) <= longest else value[:longest] + "…", ensure_ascii=False)


def is_free(name: str, free: Collection[str]) -> bool:
    """Tell whether a field is listed. An entry between two `*` stands for any name that holds it."""
    return name in free or any(one[0] == one[-1] == "*" and one[1:-1] in name for one in free)


def differences(item: Item, pattern: Pattern) -> list[str]:
    """Say how an item falls short of a pattern."""
    expected, free = pattern.get("fields", {}), pattern.get("free", ())
    found = wrong_fields(item, expected)
    if pattern.get("partial"):
        return found
    found += [
        f"{name} is {quoted(value)}, expected nothing"
        for name, value in item.fields.items()
        if name not in expected and not is_free(name, free)
    ]
    return found + _wrong_children(item, pattern)


def wrong_fields(item: Item, expected: Mapping[str, Any]) -> list[str]:
    return [
        f"{name} is {quoted(item.fields.get(name))}, expected {_wording(value)}"
        for name, value in expected.items()
        if not fits(item.fields.get(name), value)
    ]


def fits(found: str | None, expected: Any) -> bool:
    """`expected` is a string, None for no value, a list of choices, `starts`, or `near` with `within`."""
    if isinstance(expected, list):
        return found in expected
    if found is None or not isinstance(expected, dict):
        return bool(found == expected)
    if "starts" in expected:
        return found.startswith(expected["starts"])
    parts, wanted = NUMBER.split(found), NUMBER.split(expected["near"])
    within = expected["within"]
    leeway = chain(within, repeat(0)) if isinstance(within, list) else repeat(within)
    numbers = zip(parts[1::2], wanted[1::2], leeway, strict=False)
    return parts[::2] == wanted[::2] and all(abs(float(a) - float(b)) <= most for a, b, most in numbers)


def _wording(expected: Any) -> str:
    if isinstance(expected, dict):
        return f"about {quoted(expected['near'])}" if "near" in expected else quoted(expected["starts"] + "…")
    return " or ".join(map(quoted, expected if isinstance(expected, list) else [expected]))


def _definite(pattern: Pattern) -> dict[str, str]:
    return {name: value for name, value in pattern.get("fields", {}).items() if isinstance(value, str)}


def _wrong_children(item: Item, pattern: Pattern) -> list[str]:
    wanted, left = pattern.get("children", ()), list(item.children)
    if len(left) != len(wanted):
        return [f"it holds {len(left)} items, expected {len(wanted)}"]
    found = []
    for child in wanted:
        candidates = left if pattern.get("any_order") else left[:1]
        faults = [_faults(one, child) for one in candidates]
        best = min(faults, key=len)
        del left[faults.index(best)]
        found += [f"in {last_name(child['kind'])}, {fault}" for fault in best]
    return found


def _faults(item: Item, pattern: Pattern) -> list[str]:
    if item.kind != pattern["kind"]:
        return [f"found {name_item(item)}"] * (len(pattern.get("fields", ())) + 1)
    return differences(item, pattern)


def matches(parent: Item, pattern: Pattern, between: Sequence[int] | None) -> list[Item]:
    """Return the children that fit. `between` bounds their place among the ordered ones, from 1."""
    children = parent.children
    if between is not None:
        children = [child for child in children if child.ordered][between[0] - 1 : between[1]]
    held = _definite(pattern).items()
    likely = [child for child in children if child.kind == pattern["kind"] and held <= child.fields.items()]
    return [child for child in likely if not differences(child, pattern)]


def nearest(parent: Item, pattern: Pattern) -> str:
    """Say how the most similar child differs."""
    wanted = _example(pattern).fields
    words = set(wanted.get(TEXT, "").split())
    like = [child for child in parent.children if child.kind == pattern["kind"]]
    like.sort(
        key=lambda one: (
            -len(wanted.items() & one.fields.items()),
            -len(words.intersection(one.fields.get(TEXT, "").split())),
        )
    )
    faults = [differences(child, pattern) for child in like[:20]]
    if not faults:
        return "there is none of its kind"
    best = min(faults, key=len)
    return f"in the nearest, {'; '.join(best[:3])}" if best else "one is in another place"
