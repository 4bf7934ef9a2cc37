"""Checks, pointers and values in plain words."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from rea_verifier.content.matching import name_pattern, name_step
from rea_verifier.content.rules import last_name
from rea_verifier.pointers import escape, split_pointer

Check = Mapping[str, Any]

_LONGEST_VALUE = 120


def in_words(check: Check) -> str:
    """Say in one sentence what makes a check pass. The result is plain text on one line."""
    sentence = SENTENCES.get(check.get("kind", ""), _unknown)(check)
    if "reader" in check:
        sentence += f", as the reader {check['reader']} reports it"
    return printable(sentence + ".")


def quoted(value: object, limit: int = _LONGEST_VALUE) -> str:
    return shortened(json.dumps(value, ensure_ascii=False, default=str), limit)


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def printable(text: str) -> str:
    """Escape line breaks and terminal codes, which a document may hold."""
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def place(pointer: str, *, is_element: bool = False) -> str:
    """Write a pointer without the steps that tell nothing apart, as `content.xml > p[@id=4] > @style`.

    A last step to the first child is taken for an element's text, unless `is_element`.
    """
    segments = split_pointer(pointer)
    steps = []
    if segments[:1] == ["entries"] and segments[2:3] in ([], ["view"], ["sha256"], ["name"]):
        steps, segments = [_tag(segment) for segment in segments[1:2]], segments[3:]
    if segments[:1] == ["root"] and segments[1:2] in ([], ["children"], ["attributes"], ["name"]):
        pairs = zip(segments[1::2], segments[2::2], strict=False)
        inner = [f"@{name}" if kind == "attributes" else _tag(name) for kind, name in pairs]
        inner = inner[:-1] if inner[-1:] == ["#1"] and not is_element else inner
        telling = [step for step in inner[:-2] if step.endswith("]") or step.startswith("#")]
        segments = (telling + inner[-2:]) or ["the root element"]
    elif segments[:1] == ["groups"] and len(segments) == 3:
        segments = segments[1:]
    return " > ".join(steps + segments) or "the top level"


def _tag(segment: str) -> str:
    if segment.startswith("[name="):
        return segment.removeprefix("[name=").replace("]", "", 1)
    return f"#{int(segment) + 1}" if segment.isascii() and segment.isdigit() else segment


def _at(check: Check) -> str:
    return f"In {check['file']}, {place(check['pointer'])}"


def _number(check: Check, noun: str) -> str:
    key = next(key for key in ("equals", "at_least", "at_most") if key in check)
    count = int(check[key])
    return f"{'exactly' if key == 'equals' else key.replace('_', ' ')} {count:,} {noun}{'s' * (count != 1)}"


def _lines(check: Check, one: str, several: str) -> str:
    lines = check["lines"]
    return f"{check['file']} has {one if len(lines) == 1 else several} {', '.join(map(quoted, lines))}"


def _line_count(check: Check) -> str:
    test = f"equal to {quoted(check['exact'])}" if "exact" in check else f"with {quoted(check['contains'])}"
    return f"{check['file']} has {_number(check, 'line')} {test}"


def _value(check: Check) -> str:
    pointer, value = check["pointer"], check["value"]
    parent, _, last = pointer.rpartition("/")
    is_selected = parent.rpartition("/")[2].startswith(escape(f"[name={value}]"))
    if last == "name" and (is_selected or parent.endswith("/view/root") or parent == "/root"):
        return f"In {check['file']}, {place(parent)} exists"
    margin = f", within {check['tolerance']}" if check.get("tolerance") else ""
    return f"{_at(check)} is {quoted(value)}{margin}"


def _text(check: Check, verb: str) -> str:
    source = f" in its {check['text_attribute']} attributes" if "text_attribute" in check else ""
    spacing = ", whatever the spacing" if check.get("normalize_whitespace") else ""
    return f"{_at(check)} {verb} {quoted(check['value'])}{source}{spacing}"


def _members(check: Check) -> str:
    matching = f" like {_tag(check['matching'])}" if "matching" in check else ""
    return f"{_at(check)} holds {_number(check, 'member')}{matching}"


def _rows(check: Check, amount: str) -> str:
    columns = " and ".join(f"{key} is {quoted(value)}" for key, value in check.get("where", {}).items())
    return f"In {check['file']}, the table {check['table']} has {amount}{columns and f' where {columns}'}"


def _item_place(check: Check) -> str:
    return ", ".join([f"In {check['file']}", *(f"in {name_step(step)}" for step in check.get("at", ()))])


def _item_fields(check: Check) -> str:
    said = (
        f"{last_name(name)} is {'absent' if value is None else quoted(value)}"
        for name, value in check["fields"].items()
    )
    return f"{_item_place(check)}, {' and '.join(said)}"


def _item_count(check: Check) -> str:
    first, last = check.get("between", (0, 0))
    span = "" if not first else f" in place {first}" if first == last else f" in places {first} to {last}"
    return f"{_item_place(check)}, {name_pattern(check['item'])} is there {_number(check, 'time')}{span}"


def _rest(check: Check) -> str:
    first, *others = check["files"] or ["no file"]
    more = f" and {len(others)} more file{'s' * (len(others) > 1)}" if others else ""
    return f"Everything else in {first}{more} is unchanged"


def _unknown(check: Check) -> str:
    return f"The {check.get('kind')} check" + (f" on {check['file']}" if "file" in check else "") + " passes"


SENTENCES: dict[str, Callable[[Check], str]] = {
    "file_present": lambda check: f"{check['file']} exists",
    "file_absent": lambda check: f"{check['file']} does not exist",
    "lines_present": lambda check: _lines(check, "the line", "the lines"),
    "lines_absent": lambda check: _lines(check, "no line", "none of the lines"),
    "line_count": _line_count,
    "value_equals": _value,
    "value_absent": lambda check: f"{_at(check)} does not exist",
    "text_equals": lambda check: _text(check, "reads"),
    "text_contains": lambda check: _text(check, "includes the text"),
    "member_count": _members,
    "row_present": lambda check: _rows(check, "a row"),
    "row_absent": lambda check: _rows(check, "no row"),
    "row_count": lambda check: _rows(check, _number(check, "row")),
    "text_line_count": lambda check: f"{_at(check)} has {_number(check, 'line')} {quoted(check['line'])}",
    "item_equals": _item_fields,
    "item_count": _item_count,
    "rest_unchanged": _rest,
    "screen_judge": lambda check: (
        f"A model that sees the screen answers yes to {quoted(check['question'], 2100)}"
    ),
}
