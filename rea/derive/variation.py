"""How right answers differ in the things that the demonstration edits."""

import re
from collections import Counter, defaultdict

from rea.derive import vocabulary
from rea.derive.changes import compare
from rea.derive.clauses import tokens
from rea.derive.dates import is_moment
from rea.derive.freedom import is_cell, is_geometry
from rea.derive.prompt import Prompt, amount
from rea.derive.reading import Reading, Version
from rea.derive.structure import is_flowing
from rea.draft import signs
from rea_verifier.content.items import TEXT, Item
from rea_verifier.content.references import ARROW
from rea_verifier.content.rules import FORMATTING, last_name, spelled

_SMALL = 12
"""A count up to this may be in the prompt by chance."""


def note_variation(reading: Reading, other: Version, prompt: Prompt) -> None:
    """An answer that goes against the prompt widens nothing, and so makes the audit fail."""
    found = other.items(reading.rules)
    for change in compare(found, reading.end) if found else ():
        if change.what == "moved":
            reading.displaced.update(one for one in change.way[-2].children if one.kind == change.item.kind)
        for name, held, _ in change.values() if change.what == "changed" else ():
            if not goes_against(prompt, reading, change.item, name, held):
                reading.varied.setdefault(change.item, defaultdict(set))[name].add(held)


def goes_against(prompt: Prompt, reading: Reading, item: Item, name: str, held: str | None) -> bool:
    """Tell whether another answer, which has `held` in a field of the end's item, lacks what was asked.

    So it does if it changes the user's content. One slip in one answer must not blind a task to all like it.
    """
    edited = reading.earlier.get(item, item.fields)
    old, new = edited.get(name), item.fields.get(name)
    if old == new:
        return bool(edited) and (reading.rules.literal or _is_content(item, name))
    is_placing = new and is_geometry(name, new) and not prompt.asks(vocabulary.GEOMETRY_WORDS)
    if is_placing or (item.kind.endswith("file") and name == "@id"):  # A file may keep a first try's name.
        return False
    is_mentioned = prompt.mentions(last_name(name)) >= 0.5
    if (number := amount(new or "")) is not None:
        is_telling = is_mentioned or number > _SMALL or number % 1 != 0
        return is_telling and (prompt.gives(new) or (is_mentioned and held == old))
    if held == old and edited:
        return prompt.asks_for(name, old, new)
    if new is None or new.startswith(ARROW) or prompt.gives_day(new):
        return prompt.gives(new) and not prompt.gives(held)
    gained = Counter(tokens(new)) - Counter(tokens(old or ""))
    is_dictated = prompt.explains(old, new) and set(tokens(prompt.text)).issuperset(gained)
    quoted = [word for one in prompt.quotations if one in new for word in tokens(one)]
    wanted = Counter(tokens(new)) if is_dictated else Counter(set(quoted))
    return bool(wanted - Counter(tokens(held or "")))


def _is_content(item: Item, name: str) -> bool:
    """Tell whether a field is the user's by its kind: text, a cell, formatting, a name or an amount."""
    last, value = last_name(item.kind if name == TEXT else name), item.fields.get(name, "")
    if is_cell(name) or (name == TEXT and is_flowing(last)) or FORMATTING in name:
        return True
    is_worded = re.search(r"[^\W\d]{3}", value) is not None and not is_moment(value)
    is_text = signs.is_name_like(last) or spelled(last) in vocabulary.FREE_TEXT or " " in value
    return (is_worded and is_text) or signs.says(last, vocabulary.QUANTITIES - {"value"})
