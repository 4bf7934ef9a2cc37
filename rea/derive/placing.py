"""The places in a list that a prompt leaves free."""

import re
from collections import Counter
from itertools import combinations, islice

from rea.derive import vocabulary
from rea.derive.clauses import tokens
from rea.derive.freedom import is_formula
from rea.derive.prompt import Prompt
from rea.derive.reading import Reading
from rea.derive.structure import is_flowing
from rea.draft import signs
from rea_verifier.content.items import LINE, TEXT, Item
from rea_verifier.content.references import ARROW
from rea_verifier.content.rules import last_name

_MOST_BOXES = 100
_HEADING = re.compile(r"#+ .*|\[[^\]]{2,}\]|==.*|---+|\w.*:")
_MARKER = re.compile(r"\s*[^\w\s]{0,3}(?:[ xX*>]\])?")


def place_of(parent: Item, item: Item) -> int:
    """Return an item's place among the ordered ones, from 1."""
    return [child for child in parent.children if child.ordered].index(item) + 1


def places(parent: Item, item: Item, new: set[Item], prompt: Prompt) -> tuple[int, int] | None:
    """Return the first and last place that a new item may take, or None for any."""
    if not item.ordered:
        return None
    row, at = [child for child in parent.children if child.ordered], place_of(parent, item) - 1
    given = [value for one in item.walk() for value in one.fields.values() if prompt.explains(None, value)]
    is_named = bool(given) and (len(new) == 1 or any(re.search(r"[^\W\d]{2}", value) for value in given))
    is_named |= len(item.fields) > 2 and any(value.startswith(ARROW) for value in item.fields.values())
    if prompt.gives_place:
        return at + 1, at + 1
    if not prompt.allows_any_place and (
        not is_named or _is_among_named(row, at, new, prompt) or _may_be_placed(row, item, prompt)
    ):
        return at + 1, at + 1
    if not _flows(item):
        return None
    beside = [one for one in row[max(at - 1, 0) : at + 2] if one in new and one is not item]
    if beside and not all(
        _shape(one) == _shape(item) and _stands_alone(one, prompt) for one in [item, *beside]
    ):
        return at + 1, at + 1
    is_sectioned = prompt.allows_any_place and any(map(_is_heading, row)) and not _is_heading(item)

    def is_beside(other: Item) -> bool:
        return not _is_heading(other) if is_sectioned else _shape(other) == _shape(item)

    start = end = at
    while start > 0 and is_beside(row[start - 1]):
        start -= 1
    while end + 1 < len(row) and is_beside(row[end + 1]):
        end += 1
    while end > at and row[end].fields == {TEXT: ""}:
        end -= 1
    return start + 1 + (
        start < at and not is_sectioned and _may_be_heading(row[start], item, prompt)
    ), end + 1


def _may_be_placed(row: list[Item], item: Item, prompt: Prompt) -> bool:
    """Where items are read one after another, any word that rea cannot account for may give a place."""
    shown = (
        value
        for one in (item, *row[:_MOST_BOXES])
        for inner in islice(one.walk(), 20)
        for value in inner.fields.values()
    )
    return _flows(item) and bool(prompt.uncommon_words.difference(*map(tokens, shown)))


def _is_among_named(row: list[Item], at: int, new: set[Item], prompt: Prompt) -> bool:
    """Tell whether a new item went into the midst of a list, next to one that the prompt quotes."""
    if at + 1 == len(row) or prompt.uses(vocabulary.COPY_WORDS | vocabulary.SAME_WORDS):
        return False
    beside = (one for one in row[max(at - 1, 0) : at + 2] if one not in new and not _is_heading(one))
    own = set(row[at].fields.values())
    return any(value in prompt.quotations for one in beside for value in set(one.fields.values()) - own)


def _is_heading(item: Item) -> bool:
    if last_name(item.kind) == LINE:
        return _HEADING.fullmatch(item.fields.get(TEXT, "")) is not None
    styles = [value for name, value in item.fields.items() if "style" in name.lower()]
    return (
        re.fullmatch(r"(?:\w+:)?h[1-6]?", last_name(item.kind)) is not None
        or "heading" in "".join(styles).lower()
    )


def floats(item: Item, prompt: Prompt) -> bool:
    """Tell whether a record may change its place, as it does when it is deleted and made again."""
    return item.ordered and not (_flows(item) or prompt.gives_place)


def loose_lines(reading: Reading, prompt: Prompt) -> set[Item]:
    """Return the edited lines of an app's own format that say by themselves what they are.

    An app may write an object that was edited last, or leave it in its place.
    """
    rules = reading.rules
    if rules.format != "lines" or rules.literal or rules.exact or prompt.uses(vocabulary.ORDER_WORDS):
        return set()
    old, new = (Counter(line.form for line in one.children) for one in (reading.before, reading.end))
    return {
        change.item
        for change in reading.changes
        if change.what == "changed" and change.before and len(change.item.fields.get(TEXT, "").split()) > 5
        if old[change.before.form] == new[change.item.form] == 1 and not change.item.fields[TEXT][0].isspace()
    }


def renamed(reading: Reading, prompt: Prompt) -> set[Item]:
    """Return the records that went from one name of their own to another, and so are known in any place."""
    found = set()
    for change in reading.changes[:_MOST_BOXES]:
        if (
            change.what == "changed"
            and change.way[1:]
            and floats(change.item, prompt)
            and len(change.item.children) < 3
        ):
            for name, old, new in change.values():
                others = {one.fields.get(name) for one in change.way[-2].children if one is not change.item}
                if signs.is_name_like(name) and old and prompt.gives(new) and others.isdisjoint((old, new)):
                    found.add(change.item)
    return set() if reading.rules.exact or prompt.uses(vocabulary.ORDER_WORDS) else found


def kinds_apart(*documents: Item) -> set[str]:
    """Return the kinds of item that are boxes of which none covers another, so that no order is seen."""
    apart: dict[str, bool] = {}
    for parent in (item for document in documents for item in document.walk() if item.children):
        boxes = {child: _box(child) for child in parent.children if "@x" in child.fields}
        is_clear = len(boxes) <= _MOST_BOXES and not any(
            _overlap(*pair) for pair in combinations(boxes.values(), 2)
        )
        for child in parent.children:
            apart[child.kind] = is_clear and boxes.get(child) is not None and apart.get(child.kind, True)
    return {kind for kind, is_apart in apart.items() if is_apart and not is_flowing(last_name(kind))}


def _box(item: Item) -> list[float] | None:
    values = [item.fields.get(name, "") for name in ("@x", "@y", "@width", "@height")]
    return list(map(float, values)) if all(map(signs.is_numeral, values)) else None


def _overlap(a: list[float] | None, b: list[float] | None) -> bool:
    """A thing of unknown size may cover any other."""
    return a is None or b is None or all(a[n] < b[n] + b[n + 2] and b[n] < a[n] + a[n + 2] for n in (0, 1))


def _flows(item: Item) -> bool:
    is_text = list(item.fields) == [TEXT] and not item.fields[TEXT].startswith(ARROW)
    return is_text or is_flowing(last_name(item.kind))


def _marker(item: Item) -> str:
    found = _MARKER.match(item.fields.get(TEXT, ""))
    return found[0] if found else ""


def _may_be_heading(first: Item, item: Item, prompt: Prompt) -> bool:
    if last_name(item.kind) != LINE:
        return last_name(item.kind) == "row"
    text = first.fields[TEXT]
    return not _marker(item) and (prompt.gives(text) or text[:1].isupper() != item.fields[TEXT][:1].isupper())


def _stands_alone(item: Item, prompt: Prompt) -> bool:
    """Tell whether one of several new items is an entry in a list, and not part of a passage."""
    if last_name(item.kind) != LINE:
        return True
    text = item.fields[TEXT].removeprefix(_marker(item)).strip()
    return len(text.split()) < 6 and prompt.gives(text)


def _shape(item: Item) -> object:
    """Neighbours of one shape are members of one list."""
    text = item.fields.get(TEXT, "")
    if last_name(item.kind) == LINE:
        return item.kind, _marker(item), not text, text.endswith(":"), text.isupper(), "=" in text
    if last_name(item.kind) == "row":
        sums = any(is_formula(value) and ":" in value for value in item.fields.values())
        return item.kind, [name for name in item.fields if " " not in name][:1], sums
    return item.kind, item.fields.get("@style"), bool(text)
