"""A document as items: the members of its lists, each with flat fields."""

import re
from collections.abc import Iterator
from hashlib import blake2b
from xml.etree.ElementTree import Element

from rea_verifier.content.rules import ON, Rules, endings

TEXT = "text"
LINE = "line"

_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]*)\.[0-9]+(?:[eE][+-]?[0-9]{1,3})?")
_VOLATILE = re.compile(
    r"\b[0-9a-f]{16,64}\b|[0-9a-fA-F]{8}(?:-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}"
    r"|[0-9]{6,}(?:T[0-9]{6})?"
    r"|[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}|[0-9]{1,2}:[0-9]{2}(?::[0-9]{2}(?:\.[0-9]+)?)?"
    r"|\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? +)?(?:[0-9]{1,2} )?"
    r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6} +[0-9]{1,4}(?:, [0-9]{4})?"
)
_LONGEST_VALUE = 4000
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
"""An editor curls the quotes that are typed, and not those that are pasted."""
_JITTER = 2e-7
"""How far off a number may be after an app has kept it in single precision."""
_PAIR = "\1".join


class Item:
    __slots__ = ("_form", "children", "fields", "kind", "ordered")

    def __init__(self, kind: str, fields: dict[str, str], children: list["Item"], ordered: bool) -> None:
        self.kind = kind
        self.fields = fields
        self.children = children
        self.ordered = ordered
        """Whether its place among its siblings means something."""
        self._form = ""

    @property
    def form(self) -> str:
        """Text that two items share only if they say the same."""
        form = self._form
        if not form:
            form = "\0".join([self.kind, *map(_PAIR, sorted(self.fields.items()))])
            if self.children:
                placed = [child.form for child in self.children if child.ordered]
                loose = sorted([child.form for child in self.children if not child.ordered])
                form += "\2" + digest("\3".join([*placed, "", *loose]))
            self._form = form
        return form

    def walk(self) -> Iterator["Item"]:
        pending = [self]
        while pending:
            item = pending.pop()
            yield item
            pending += reversed(item.children)


def digest(text: str) -> str:
    return blake2b(text.encode(errors="surrogatepass"), digest_size=12).hexdigest()


def short_digest(text: str) -> str:
    return digest(text)[:8]


def by_value(text: str) -> str:
    """Write a decimal in one way: 340.00 as 340, and -36.450000000000003 or -36.449997 as -36.45."""
    is_tidy = len(text) < 7 and text[-1:] != "0" and "e" not in text and "E" not in text
    if is_tidy or not _DECIMAL.fullmatch(text):
        return text
    number = float(text)
    if not abs(number) < 1e13:
        return text.rstrip("0").rstrip(".") if "e" not in text.lower() else text
    if abs(number - round(number, 3)) < min(abs(number) * _JITTER, 0.0001):
        number = round(number, 3)
    return f"{number + 0.0:.15g}"


def volatile_parts(line: str) -> list[str]:
    """Return the dates, times and generated ids in a line."""
    return _VOLATILE.findall(line)


def masked(line: str) -> str:
    return _VOLATILE.sub("…", line)


def fold(root: Element, rules: Rules) -> Item:
    document = Item("document", {}, [], True)
    _Place((root.tag,), "", rules).gather(root, document.fields, document.children)
    return document


def _has_equal(items: list[Item], item: Item) -> bool:
    return any(other.form == item.form for other in items[-50:])


class _Place:
    """What the rules say of one path in a document, worked out once."""

    def __init__(self, path: tuple[str, ...], name: str, rules: Rules) -> None:
        slots = endings(path)
        self.path = path
        self.rules = rules
        self.ignored = rules.ignores(path) and len(path) > 1
        self.is_line = path[-1] == LINE
        self.is_item = len(path) > 1 and not self.ignored and any(slot in rules.lists for slot in slots)
        self.ordered = not any(slot in rules.unordered for slot in slots)
        self.is_once = any(slot in rules.once for slot in slots)
        self.only = next((frozenset(rules.only[slot]) for slot in slots if slot in rules.only), None)
        self.gone = frozenset(rules.gone)
        self.is_amount = path[-1] not in rules.verbatim
        holder = next(
            (tag for tag in path[-1:-3:-1] if tag.endswith("]") and tag.partition("[")[0] in rules.named), ""
        )
        self.defaults = rules.defaults_of(holder) if holder else frozenset()
        self.is_plain = self.is_amount and not (self.is_line or self.defaults or rules.exact)
        self.is_flag = any(slot in rules.flags for slot in slots)
        self.is_new_flag = rules.is_new_flag(path[-1])
        self.kind = name
        self.name = "" if self.is_item else name
        self.text_field = self.name or TEXT
        self.stamped = tuple(rules.stamped)
        self.inner: dict[str, _Place] = {}
        self.attributes: dict[str, tuple[str, frozenset[str], bool]] = {}

    def gather(self, element: Element, fields: dict[str, str], children: list[Item]) -> None:
        for key, value in element.items():
            name, defaults, is_amount = self.attributes.get(key) or self._attribute(key)
            if not name or not value:
                if self.rules.doubts(self.path, key) and self.rules.is_preference(key, value):
                    fields[f"{self.name}@{key}"] = value
                continue
            if "\n" in value or len(value) > _LONGEST_VALUE or name in fields:
                self._put(name, value, fields, children)
                continue
            if is_amount and "." in value:
                value = by_value(value)
            if value not in defaults:
                fields[name] = value
        if len(element):
            self._descend(element, fields, children)
        text = element.text
        if not text or text.isspace():
            if not len(element) and (self.is_flag or (self.is_new_flag and not element.keys())):
                fields[self.text_field] = self._line(text or "") if self.is_line else ""
        elif (
            self.is_plain
            and len(text) < 99
            and text.isascii()
            and "\n" not in text
            and self.text_field not in fields
        ):
            # What `_put` does with most text, without the cost of a call.
            fields[self.text_field] = by_value(text.strip()) if "." in text else text.strip()
        else:
            self._put(self.text_field, text, fields, children)

    def _descend(self, element: Element, fields: dict[str, str], children: list[Item]) -> None:
        inner = self.inner
        gaps: list[Item] = []
        for child in element:
            place, tail = inner.get(child.tag) or self._enter(child.tag), child.tail
            if place.is_item:
                item = Item(place.kind, {}, [], place.ordered)
                place.gather(child, item.fields, item.children)
                if not (item.fields or item.children):
                    # An empty member holds a place, as a silent bar does, if a full one follows it.
                    gaps += (
                        [item] if place.ordered and not (place.is_line or len(child) or child.keys()) else []
                    )
                elif (place.only is not None and short_digest(item.form) not in place.only) or (
                    not place.gone.isdisjoint(item.fields)
                    and any(item.fields.get(one) in ON for one in place.gone)
                ):
                    pass
                elif not (place.is_once and _has_equal(children, item)):
                    if gaps:
                        children += [gap for gap in gaps if gap.kind == item.kind]
                        gaps = []
                    children.append(item)
            elif not place.ignored:
                place.gather(child, fields, children)
            elif self.rules.doubts(place.path):
                fields.update(place._switches(child))
            if tail and not tail.isspace():
                children.append(Item(self.text_field, {TEXT: tail.strip()}, [], True))

    def _switches(self, top: Element) -> Iterator[tuple[str, str]]:
        for element in top.iter():
            for key, value in (*element.items(), (element.tag, element.text or "")):
                if self.rules.is_preference(key, value):
                    yield f"{self.kind}@{key}", value.strip()

    def _put(self, name: str, value: str, fields: dict[str, str], children: list[Item]) -> None:
        if self.is_line:
            if len(self.path) > 2 or self.rules.keeps_line(value):
                fields[name] = self._line(value)
            return
        value = value.strip("\n") if self.rules.exact else value.strip()
        if not (value.isascii() or self.rules.literal or self.rules.exact):
            value = value.translate(_STRAIGHT_QUOTES)
        if "\n" in value:
            kind = LINE if name == TEXT else f"{name}/{LINE}"
            children += [Item(kind, {TEXT: self._line(line)}, [], True) for line in value.split("\n")]
        elif value:
            value = by_value(value) if self.is_amount and "." in value else value
            if len(value) > _LONGEST_VALUE:
                value = f"{value[:200]}… ({digest(value)})"
            if value in self.defaults:
                return
            if name in fields:
                children.append(Item(name, {TEXT: value}, [], True))
            else:
                fields[name] = value

    def _line(self, line: str) -> str:
        if self.stamped and line.lstrip().startswith(self.stamped):
            line = masked(line)
        if self.rules.marks:
            line = self.rules.unmarked(line)
        return line if self.rules.exact else line.rstrip()

    def _enter(self, tag: str) -> "_Place":
        name = f"{self.name}/{tag}" if self.name else tag
        self.inner[tag] = _Place((*self.path, tag), name, self.rules)
        return self.inner[tag]

    def _attribute(self, key: str) -> tuple[str, frozenset[str], bool]:
        unread = key.startswith(("xmlns", "xml:space")) or self.rules.ignores(self.path, key)
        name = "" if unread else f"{self.name}@{key}" if self.name else f"@{key}"
        self.attributes[key] = (name, self.rules.defaults_of(key), key not in self.rules.verbatim)
        return self.attributes[key]
