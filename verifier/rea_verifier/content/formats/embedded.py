"""Whole documents that are kept as one value of another, as a note's rich text often is."""

import re
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

from rea_verifier.content.formats import calendars
from rea_verifier.limits import DEFAULT_LIMITS
from rea_verifier.views.flat import read_flat

_XML_STARTS = ("<?xml", "<svg")
STARTS = (*_XML_STARTS, "<html", "<HTML", "<!DOCTYPE", *calendars.STARTS)

_VOID = {"br", "hr", "img", "meta", "link", "input", "col", "area", "base"}
_STYLES = {
    **dict.fromkeys(("b", "strong"), "font-weight:bold"),
    **dict.fromkeys(("i", "em"), "font-style:italic"),
    "u": "text-decoration:underline",
}
_SPACING = re.compile(r"(?:margin|-qt|text-indent)[\w-]*+:[^;]*+;?")


def parse(value: str) -> Element | None:
    """Return None for a value that only starts like a document."""
    if value.startswith(calendars.STARTS):
        try:
            return calendars.parse(value.replace("\r\n", "\n"))
        except ValueError:
            return None
    if not value.startswith(_XML_STARTS):
        page = _Page()
        try:
            page.feed(value)
            page.close()
        except AssertionError:  # html.parser's way of refusing a malformed declaration.
            return None
        return next(page.root.iter("body"), None)
    document = read_flat(value.encode(errors="replace"), "", DEFAULT_LIMITS)
    is_whole = document.format == "xml" and document.error is None and not document.truncated
    root: Element | None = document.view["root"]._element if is_whole else None
    return root


class _Page(HTMLParser):
    """HTML without the styles that a rich text editor adds to every page and paragraph that it saves."""

    def __init__(self) -> None:
        super().__init__()
        self.root = Element("page")
        self._open = [self.root]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {} if tag == "body" else {name: value or "" for name, value in attrs}
        style = re.sub(r"weight: ?[67]00", "weight:bold", _SPACING.sub("", attributes.pop("style", "")))
        style = f"{_STYLES.get(tag, '')};{style}".strip("; ")
        element = SubElement(self._open[-1], "span" if tag in _STYLES else tag, attributes)
        element.attrib |= {"style": style} if style else {}
        if tag not in _VOID and len(self._open) < DEFAULT_LIMITS.xml_depth:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        tags = [element.tag for element in self._open]
        closed = "span" if tag in _STYLES else tag
        if closed in tags[1:]:
            del self._open[len(tags) - 1 - tags[::-1].index(closed) :]

    def handle_data(self, data: str) -> None:
        holder = self._open[-1]
        if len(holder):
            holder[-1].tail = (holder[-1].tail or "") + data
        else:
            holder.text = (holder.text or "") + data
