"""Wrong answers, made from a document's stored elements and the prompt."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import partial

from rea.audit.edit import TAIL, TEXT, Answer, Edit, Spot, Workbench, descend
from rea.audit.editing import LINE, Node
from rea.derive.clauses import tokens
from rea.derive.prompt import Prompt
from rea.draft import signs
from rea_verifier.content.matching import quoted

_WORD = re.compile(r"[^\W_]+")
_EACH = 4


def wrong_answers(edit: Edit, prompt: Prompt) -> Iterator[Answer]:
    changed = _asked_first(edit.changed, edit, prompt)
    added = _asked_first(edit.added, edit, prompt)
    yield from _undone(edit, changed, added)
    yield from _slightly_off(edit, prompt)
    for spot in changed[:2]:
        yield from _on_a_look_alike(edit, spot)
    for spot in added[:2]:
        yield edit.answer("added_twice", f"{_named(edit, spot)} is there twice", partial(_repeat, spot))
        yield from _in_another_place(edit, spot)
    yield from damaged(edit)


def damaged(edit: Edit) -> Iterator[Answer]:
    """The edit is right, but content that it should have left alone is not."""
    worded = [spot for spot in edit.kept if _is_worded(spot) and spot.way]
    sentences = [spot for spot in worded if " " in (spot.value or "").strip()]
    for spot in dict.fromkeys(spread(sentences, 3) + spread(worded, 2)):
        said = quoted(spot.value, 60)
        if spot.key != TAIL:
            yield edit.answer(
                "content_deleted", f"{spot.name} {said} is deleted", partial(Workbench.take, spot=spot)
            )
        yield edit.setting(
            "content_changed", f"{spot.name} {said} is changed", [(spot, _off(spot.value or "", None))]
        )
    numbers = [spot for spot in edit.kept if signs.is_numeral(spot.value or "") and len(spot.value or "") > 1]
    for spot in spread(numbers, 3):
        value = f"{spot.value}"[:-1] + "7" + f"{spot.value}"[-1]
        yield edit.setting("content_changed", f"{spot.name} {spot.value} is {value}", [(spot, value)])


def spread[T](things: Sequence[T], count: int) -> list[T]:
    """Return a few, evenly apart and ending with the last."""
    return [things[at] for at in sorted({(n + 1) * len(things) // count - 1 for n in range(count)} - {-1})]


def _is_worded(spot: Spot) -> bool:
    value = spot.value or ""
    is_name = spot.key in (TEXT, TAIL) or " " in value or value[:1].isupper() or signs.is_name_like(spot.name)
    return (
        is_name and re.search(r"[^\W\d_]{3}", value) is not None and "://" not in value and len(value) < 2000
    )


def _inside(edit: Edit, spot: Spot) -> list[str]:
    element = descend(edit.file.parts[spot.part].root, spot.way)
    inner = [one for one in element.iter() if isinstance(one.tag, str)][:100]
    return [value for one in inner for value in (one.text or "", *one.attrib.values()) if value.strip()]


def _named(edit: Edit, spot: Spot) -> str:
    values = sorted(_inside(edit, spot), key=lambda value: " " not in value)
    return " ".join([f"the new {spot.name}", *(quoted(value, 60) for value in values[:1])])


def _asked_first(spots: list[Spot], edit: Edit, prompt: Prompt) -> list[Spot]:
    def is_asked(spot: Spot) -> bool:
        values = [spot.value] if spot.key else _inside(edit, spot)
        return any(prompt.explains(spot.old, value) for value in values)

    return sorted(spots[:2000], key=lambda spot: not is_asked(spot))


def _undone(edit: Edit, changed: list[Spot], added: list[Spot]) -> Iterator[Answer]:
    for spot in changed[: 2 * _EACH]:
        words = f"{spot.name} is still {quoted(spot.old, 80)} and not {quoted(spot.value, 80)}"
        yield edit.setting("edit_undone", words, [(spot, spot.old)])
    for spot in added[:_EACH]:
        yield edit.answer(
            "edit_undone", f"{_named(edit, spot)} is missing", partial(Workbench.take, spot=spot)
        )
    for spot, element in edit.removed[:_EACH]:
        yield edit.answer(
            "edit_undone", f"a removed {spot.name} is still there", partial(_put, spot, element)
        )


def _put(spot: Spot, element: Node, bench: Workbench) -> None:
    copy = deepcopy(element)
    copy.tail = None
    bench.element(spot.part, spot.way[:-1]).insert(spot.way[-1], copy)


def _repeat(spot: Spot, bench: Workbench) -> None:
    _put(spot, bench.element(spot.part, spot.way), bench)


def _slightly_off(edit: Edit, prompt: Prompt) -> Iterator[Answer]:
    """Each new value that the prompt gives is cut short, and is made longer, wherever the edit wrote it."""
    places: dict[str, list[Spot]] = defaultdict(list)
    written = {spot.value or "" for spot in edit.fresh[:5000]}
    for spot in edit.fresh[:5000]:
        if prompt.explains(spot.old, spot.value):
            places[spot.value or ""].append(spot)
    for value in sorted(places, key=lambda value: (value in edit.seeded, value not in prompt.text))[:_EACH]:
        spots = places[value]
        is_named = value in prompt.quotations and value not in edit.seeded and not re.search(r"\.\w+$", value)
        # It may only be the label of a thing, such as a style, that the edit names in another spelling.
        is_named &= not any(_letters(one) == _letters(value) != "" and one != value for one in written)
        for off in dict.fromkeys(_off(value, spots[0].old, longer) for longer in (True, False)):
            words = f"{spots[0].name} is {quoted(off, 80)} and not {quoted(value, 80)}"
            yield edit.setting("value_off", words, [(spot, off) for spot in spots], is_named)


def _letters(value: str) -> str:
    return "".join(filter(str.isalpha, value[:200])).casefold()


def _off(value: str, old: str | None, longer: bool = True) -> str:
    """Spoil the last word that is new."""
    known = set(tokens(old or ""))
    words = list(_WORD.finditer(value))
    word = next(
        (one for one in reversed(words) if not known.issuperset(tokens(one[0]))), words[-1] if words else None
    )
    if word is None:
        return f"{value}x"
    extra = "7" if word[0][-1].isdigit() else "s"
    spoilt = word[0] + extra if longer or len(word[0]) < 2 else word[0][:-1]
    return value[: word.start()] + spoilt + value[word.end() :]


def _on_a_look_alike(edit: Edit, spot: Spot) -> Iterator[Answer]:
    def unlikeness(other: Spot) -> tuple[bool, int]:
        return other.value != spot.old, -len(set(tokens(other.value or "")) & set(tokens(spot.old or "")))

    like = [one for one in edit.kept if (one.part, one.tag, one.key) == (spot.part, spot.tag, spot.key)]
    other = min((one for one in like[:5000] if one.value != spot.value), key=unlikeness, default=None)
    if other and spot.value:
        words = f"{quoted(spot.value, 80)} went to another {spot.name}, which held {quoted(other.value, 60)}"
        yield edit.setting("look_alike", words, [(spot, spot.old), (other, spot.value)])


def _in_another_place(edit: Edit, spot: Spot) -> Iterator[Answer]:
    """Move a new element under another parent like its own, or a new line past a blank one."""
    root = edit.file.parts[spot.part].root
    targets: list[tuple[int, ...]]
    if spot.tag == LINE and len(spot.way) == 1:
        at = spot.way[0]
        blanks = [n for n, line in enumerate(root) if not (line.text or "").strip() and abs(n - at) > 2]
        targets = [
            (n - (n > at),) for n in blanks if any(not one.text for one in root[min(n, at) + 1 : max(n, at)])
        ]
    else:
        parent = descend(root, spot.way[:-1])
        ways = {one.way[: len(spot.way) - 1] for one in edit.kept if one.part == spot.part}
        like = [way for way in sorted(ways) if len(way) == len(spot.way) - 1 and way != spot.way[:-1]]
        targets = [(*way, 10**9) for way in like[:5000] if descend(root, way).tag == parent.tag]

    def move(bench: Workbench) -> None:
        _put(spot._replace(way=targets[0]), bench.take(spot), bench)

    if targets:
        yield edit.answer("look_alike", f"{_named(edit, spot)} is in another part of the document", move)
