"""Right answers, made by changing what the next save of the same content may change."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from rea.audit.edit import TEXT, Answer, Edit, Spot, Workbench, descend
from rea.derive import vocabulary
from rea.derive.identifiers import is_generated
from rea.derive.prompt import Prompt
from rea.draft import signs
from rea_verifier.content.items import volatile_parts
from rea_verifier.content.matching import quoted
from rea_verifier.content.rules import Names, Rules

_STATE = Names(vocabulary.VIEW_STATE | vocabulary.COUNTERS)
_CLOCK = re.compile(r"(?<=[0-9]{2}:[0-9]{2}:[0-9])[0-9]|(?<=T[0-9]{5})[0-9]|(?<=^[12][0-9]{8})[0-9]")
_MOST_GROUPS = 4


def right_answers(edit: Edit, prompt: Prompt, rules: Rules) -> Iterator[Answer]:
    if edit.file.parts:
        yield Answer(
            "reserialized", edit.path, "the same content is written out anew", partial(_respelled, edit)
        )
    fresh = [spot for spot in edit.fresh if (spot.value or "") not in prompt.text]
    stamps = [spot for spot in fresh if _CLOCK.search(spot.value or "")]
    for name, spots in _by_name(stamps):
        later = [
            (spot, _CLOCK.sub(lambda digit: str((int(digit[0]) + 3) % 10), spot.value or ""))
            for spot in spots
        ]
        yield edit.setting(
            "noise_changed", f"{name} holds another time than {quoted(spots[0].value, 60)}", later
        )
    state = [spot for spot in fresh if (spot.value or "").isdecimal() and _is_state(edit, spot)]
    for name, spots in _by_name(state):
        others = [(spot, f"{spot.value}1") for spot in spots]
        yield edit.setting("noise_changed", f"{name} holds another number than {spots[0].value}", others)
    yield from _new_ids(edit, fresh)
    yield from _runs_split(edit, prompt, rules)


def _respelled(edit: Edit) -> dict[str, bytes | None]:
    data = edit.file.save({name: edit.file.copy_of(name) for name in edit.file.parts}, respell=True)
    return {edit.path: data, f"{edit.path}-wal": None}


def _by_name(spots: list[Spot]) -> list[tuple[str, list[Spot]]]:
    groups = defaultdict(list)
    for spot in spots:
        groups[spot.name].append(spot)
    return list(groups.items())[:_MOST_GROUPS]


def _is_state(edit: Edit, spot: Spot) -> bool:
    root = edit.file.parts[spot.part].root
    above = [descend(root, spot.way[:depth]).tag.rpartition("}")[2] for depth in range(len(spot.way) + 1)]
    return any(map(_STATE.match, [spot.name, *above]))


def _new_ids(edit: Edit, fresh: list[Spot]) -> Iterator[Answer]:
    old = {spot.value for spot in edit.kept}
    drawn = {part for spot in fresh for part in [spot.value or "", *volatile_parts(spot.value or "")]}
    if renamed := {one: _drawn_again(one) for one in sorted(drawn - old)[:200] if is_generated(one)}:
        pattern = re.compile("|".join(map(re.escape, renamed)))
        spots = [spot for spot in edit.fresh if pattern.search(spot.value or "")]
        values = [(spot, pattern.sub(lambda found: renamed[found[0]], spot.value or "")) for spot in spots]
        yield edit.setting("new_ids", f"{spots[0].name} and the other generated ids are drawn anew", values)
    counted = [spot for spot in fresh if signs.is_id_name(spot.name) and (spot.value or "").isdecimal()]
    for spot in [spot for spot in counted if spot.old is None][:2]:
        later = str(int(spot.value or 0) + 1000)
        same = [
            (one, later) for one in edit.fresh if one.value == spot.value and one.name.lower().endswith("id")
        ]
        yield edit.setting("new_ids", f"the new {spot.name} is {later} and not {spot.value}", same)


def _drawn_again(value: str) -> str:
    """Return another id of the same shape."""
    digits = iter(str(int(hashlib.sha256(value.encode()).hexdigest(), 16)) * (len(value) // 60 + 1))
    return re.sub("[0-9]", lambda _: next(digits), value) if re.search("[0-9]", value) else value[::-1]


def _runs_split(edit: Edit, prompt: Prompt, rules: Rules) -> Iterator[Answer]:
    """Put the second half of an edited text in a run of its own, of the kind that the document uses."""
    plain = {signs.local(tag) for tag in rules.runs} & (vocabulary.PLAIN_RUNS - {"r"})
    holders = {signs.local(tag) for tag in rules.paragraphs} | plain
    spots = [
        one for one in edit.fresh if one.key == TEXT and one.name in holders and len(one.value or "") > 1
    ]
    for spot in [one for one in spots if prompt.explains(one.old, one.value)][:1]:
        tags = (one.tag for one in edit.file.parts[spot.part].root.iter() if isinstance(one.tag, str))
        tag = next((tag for tag in tags if tag.rpartition("}")[2] in plain), None)
        if tag:
            yield edit.answer(
                "runs_split", f"{quoted(spot.value, 60)} is in two runs", partial(_split, spot, tag)
            )


def _split(spot: Spot, tag: str, bench: Workbench) -> None:
    element = bench.element(spot.part, spot.way)
    run, half = element.makeelement(tag, {}), len(element.text) // 2
    element.text, run.text = element.text[:half], element.text[half:]
    element.insert(0, run)
