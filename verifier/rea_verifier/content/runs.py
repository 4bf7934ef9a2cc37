"""Spellings that apps vary freely: named settings, CSS, and text split into runs."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import groupby
from operator import itemgetter
from xml.etree.ElementTree import Element

from rea_verifier.content.items import by_value
from rea_verifier.content.rules import FORMATTING, KEY, NEUTRAL, Rules, is_key
from rea_verifier.outcomes import Undecided

Look = Mapping[str, str]

_DATA_TYPES = {"guid", "string", "int", "integer", "long", "short", "boolean", "bool", "double", "frame"}
_PLAIN_RUNS = {"span", "tspan", "c", "r", "font", "run", "rich_text", "itext"}
_NOT_A_LOOK = {"id", "xid", "x", "y", "role", "space", "lang"}
_SYNONYMS = {"strong": "b", "em": "i"}
_INITIAL = {
    **dict.fromkeys(("opacity", "fill-opacity", "stroke-opacity", "stop-opacity", "stroke-width"), "1"),
    "fill": "#000000",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-miterlimit": "4",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "fill-rule": "nonzero",
    "display": "inline",
    "text-anchor": "start",
    "text-align": "start",
    "writing-mode": "lr-tb",
    "direction": "ltr",
    "font-weight": "normal",
    "font-style": "normal",
    "font-size": "",
    "font-family": "",
    "stop-color": "",
}
_NOT_INHERITED = {"opacity", "stop-opacity", "stop-color", "display"}
_CSS_WORDS = {"black": "#000000", "white": "#ffffff", "red": "#ff0000", "blue": "#0000ff"}
_LONG = 20_000
_MOST_PROPERTIES = 200
_LINK = re.compile(r"#([\w.:-]+)")
_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")


def respell(root: Element, rules: Rules) -> None:
    if rules.aliases:
        _rename(root, rules.aliases)
    for tag, around in rules.keyed.items():
        for member in [one for parent in root.iter(tag) for one in parent if is_key(one.tag, **around)]:
            member.set(KEY, member.tag.removeprefix("entry[").removesuffix("]"))
            member.tag = "member"
    for tag, key in rules.named.items():
        for element in list(root.iter(tag)):
            _name(element, key)
    if rules.declarations:
        _drop_unused_definitions(root)
        _cascade(root, _INITIAL, rules)
    for tag, attribute in rules.run_text.items():
        for element in root.iter(tag):
            element.text = element.attrib.pop(attribute, "")
    for tag in sorted(rules.paragraphs):
        for element in [element for element in root.iter(tag) if len(element)]:
            _merge(element, rules)


def _rename(root: Element, aliases: Mapping[str, str]) -> None:
    choices = "|".join(map(re.escape, sorted(aliases, key=len, reverse=True)))
    renamed = partial(re.compile(rf"(?<![\w-])(?:{choices})(?![\w-])").sub, lambda found: aliases[found[0]])
    for element in root.iter():
        element.attrib = {key: renamed(value) for key, value in element.items()}
        element.text = element.text and renamed(element.text)
        element.tail = element.tail and renamed(element.tail)


def _name(holder: Element, key: str) -> None:
    """Turn `<property name="zoom">` into `<property[zoom]>`."""
    if key.startswith("@"):
        name = holder.attrib.pop(key[1:], None)
    elif (child := next((child for child in holder if child.tag == key), None)) is not None:
        name = child.text
        holder.remove(child)
    else:
        return
    if name:
        holder.tag = f"{holder.tag}[{name}]"
        for element in (holder, *holder):
            for attribute, value in element.items():
                if attribute.endswith("type") and value in _DATA_TYPES:
                    del element.attrib[attribute]


def _drop_unused_definitions(root: Element) -> None:
    """A gradient or filter that was tried out stays in an SVG's `defs`, perhaps behind another."""
    for _ in range(2 if root.find("defs") is not None else 0):
        used = {name for one in root.iter() for value in one.attrib.values() for name in _LINK.findall(value)}
        used.add(None)
        for holder in root.iter("defs"):
            holder[:] = [one for one in holder if one.tag == "style" or one.get("id") in used]


def _cascade(element: Element, inherited: Look, rules: Rules) -> None:
    """Give each CSS property an attribute, and none where it only repeats what is inherited."""
    own = {key: element.attrib.pop(key) for key in element.keys() if key in _INITIAL}  # noqa: SIM118
    for key in rules.declarations:
        if ":" in element.get(key, ""):
            pairs = (one.partition(":") for one in element.attrib.pop(key).split(";"))
            own |= {name.strip(): value for name, _, value in pairs if value and name.strip()[:1] != "-"}
    own = {name: _css_value(value) for name, value in own.items()}
    if element.tag != "g" and own.get("stroke", inherited.get("stroke")) == "none":
        own = {name: value for name, value in own.items() if not name.startswith("stroke-")}
    if element.tag == "ellipse" and by_value(element.get("rx", "")) == by_value(element.get("ry", "-")):
        element.tag, element.attrib["r"] = "circle", element.attrib.pop("rx", "")
        del element.attrib["ry"]
    for name, value in own.items():
        if value != inherited.get(name, "0" if value == "0" else "normal"):
            element.set(FORMATTING + name, value)
    if own and len(element):
        inherited = {**inherited, **{name: own[name] for name in own.keys() - _NOT_INHERITED}}
    for child in element:
        _cascade(child, inherited, rules)


def _css_value(value: str) -> str:
    value = value.strip().replace("'", "").replace('"', "").removesuffix("px")
    if _COLOUR.fullmatch(value):
        return "#" + "".join(digit * (6 // (len(value) - 1)) for digit in value[1:].lower())
    return _CSS_WORDS.get(value) or by_value(value)


def _merge(paragraph: Element, rules: Rules) -> None:
    """Leave a paragraph with its whole text, and with an attribute for each way that part of it looks."""
    laid_out = not "".join([paragraph.text or "", *(child.tail or "" for child in paragraph)]).strip()
    pieces: list[tuple[str, Look]] = []
    others: list[Element] = []
    before = ""
    base = {key: value for key, value in paragraph.items() if key.startswith(FORMATTING)}
    for piece, look in _pieces(paragraph, base, rules):
        if isinstance(piece, Element):
            piece.attrib |= {"after": before.strip()} if before.strip() else {}
            others.append(piece)
        elif not (laid_out and piece.isspace() and "\n" in piece and look is base):
            pieces.append((piece, look))
            before = (before + piece)[-20:]
    for other in others:
        other.tail = None
    paragraph[:] = others
    paragraph.text = "".join(text for text, _ in pieces)
    names = sorted({name for text, look in pieces if text.strip() for name in look})
    if len(names) > _MOST_PROPERTIES:
        raise Undecided(f"a paragraph is formatted in more than {_MOST_PROPERTIES} ways")
    for name in names:
        paragraph.set(name, _extent(name, pieces, paragraph.text, rules))


def _pieces(element: Element, look: Look, rules: Rules) -> Iterator[tuple[str | Element, Look]]:
    if element.text:
        yield element.text, look
    for number, child in enumerate(element):
        tag = child.tag.rpartition(":")[2].lower()
        if tag == "br":
            yield "\n", {}
        elif child.tag in rules.runs:
            if number and child.get("sodipodi:role") == "line":
                yield "\n", {}
            yield from _pieces(child, {**look, **_look(child, tag)}, rules)
        else:
            yield child, look
        if child.tail:
            yield child.tail, look


def _look(run: Element, tag: str) -> Look:
    look = {key: value for key, value in run.items() if key.rpartition(":")[2] not in _NOT_A_LOOK}
    if tag not in _PLAIN_RUNS:
        look[_SYNONYMS.get(run.tag, run.tag)] = "on"
    return {FORMATTING + key.removeprefix(FORMATTING): value for key, value in look.items()}


def _extent(name: str, pieces: list[tuple[str, Look]], whole: str, rules: Rules) -> str:
    """Say which words have which value of one property. How a space looks is not seen."""
    spans: list[tuple[str, int, int]] = []
    at = 0
    for text, look in pieces:
        value = look.get(name, "")
        if text.strip():
            start = at + len(text) - len(text.lstrip())
            spans.append(
                ("" if value in NEUTRAL and not rules.exact else value, start, at + len(text.rstrip()))
            )
        at += len(text)
    stretches = [(str(value), list(group)) for value, group in groupby(spans, key=itemgetter(0))]
    if len(stretches) == 1:
        return stretches[0][0]
    said = []
    for value, group in stretches:
        start, end = group[0][1], group[-1][2]
        earlier = whole.count(whole[start:end], 0, end - 1) if len(whole) < _LONG and value else start
        words = whole[start:end].replace("\n", " ")
        said += [f'{value}: "{words}"' + (f" ({earlier + 1})" if earlier else "")] if value else []
    return "; ".join(said)
