"""A parsed XML tree in the shape of its view: `{"name", "attributes", "children"}`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import Element

from rea_verifier.selectors import XML_SPACE, Condition, Searchable, Selector
from rea_verifier.views.document import Lazy

SPLIT = "!"
"""The tag of an empty element that stands where a comment, an instruction or a CDATA bracket split text."""

Child = Element | str


class Tree:
    """What the view keeps of a document's elements."""

    def __init__(self, max_depth: int) -> None:
        self.cut = False
        self._max_depth = max_depth
        self._kept: dict[Element, int] = {}

    def children(self, element: Element, depth: int, preserve: bool) -> list[Child]:
        """A cut always leaves the first children, so each is at its true position."""
        children = _children(element, preserve)
        if element in self._kept:
            del children[self._kept[element] :]
        if depth == self._max_depth:
            del children[next((n for n, c in enumerate(children) if type(c) is not str), len(children)) :]
        return children

    def keep_first(self, root: Element, nodes: int) -> None:
        """Cut the view after so many elements and text nodes, in document order."""
        preserve = _preserves(root, False)
        stack = [(root, preserve, enumerate(self.children(root, 1, preserve)))]
        while stack:
            element, preserve, children = stack[-1]
            for position, child in children:
                nodes -= 1
                if nodes <= 0:
                    self._cut(element, position)
                    break
                if not isinstance(child, str) and (len(child) or child.text):
                    inner = _preserves(child, preserve)
                    stack.append((child, inner, enumerate(self.children(child, len(stack) + 1, inner))))
                    break
            if stack[-1][0] is element:
                stack.pop()

    def forget_unfinished(self, root: Element) -> None:
        """For a tree whose end was not read. Text further on would decide whether blanks are children."""
        element = root
        for _ in range(self._max_depth):
            with_blanks = _children(element, True)
            if all(type(child) is not str or not child.strip(XML_SPACE) for child in with_blanks):
                blanks = (n for n, child in enumerate(with_blanks) if type(child) is str)
                self._cut(element, next(blanks, len(with_blanks)))
            if not len(element):
                break
            element = element[-1]
        self.cut = True

    def _cut(self, element: Element, kept: int) -> None:
        self._kept[element] = min(kept, self._kept.get(element, kept))
        self.cut = True

    def plain(self, element: Element, depth: int, preserve: bool) -> dict[str, Any]:
        children: list[Any]
        if len(element) or self.cut:
            preserve = _preserves(element, preserve)
            children = []
            for child in self.children(element, depth, preserve):
                children.append(child if isinstance(child, str) else self.plain(child, depth + 1, preserve))
        else:
            children = [element.text] if element.text else []
        return {"name": element.tag, "attributes": element.attrib, "children": children}


def _preserves(element: Element, inherited: bool) -> bool:
    space = element.get("xml:space")
    return inherited if space is None else space == "preserve"


def _children(element: Element, preserve: bool) -> list[Child]:
    if not len(element):
        return [element.text] if element.text else []
    elements: list[Child] = [child for child in element if child.tag != SPLIT]
    if elements and not preserve:
        text = (element.text or "") + "".join([child.tail or "" for child in element])
        if not text.strip(XML_SPACE):
            return elements
    children: list[Child] = [element.text] if element.text else []
    for child in element:
        if child.tag != SPLIT:
            children.append(child)
        if child.tail:
            children.append(child.tail)
    return children


class XmlElement(Mapping[str, Any], Lazy):
    __slots__ = ("_depth", "_element", "_preserve", "_tree")

    def __init__(self, element: Element, tree: Tree, depth: int = 1, preserve: bool = False) -> None:
        self._element, self._tree, self._depth = element, tree, depth
        self._preserve = _preserves(element, preserve)

    def __getitem__(self, key: str) -> Any:
        if key == "name":
            return self._element.tag
        if key == "attributes":
            return self._element.attrib
        if key == "children":
            return XmlChildren(self._element, self._tree, self._depth, self._preserve)
        raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        return iter(("name", "attributes", "children"))

    def __len__(self) -> int:
        return 3

    def plain(self) -> dict[str, Any]:
        return self._tree.plain(self._element, self._depth, self._preserve)


class XmlChildren(Sequence[Any], Lazy, Searchable):
    def __init__(self, parent: Element, tree: Tree, depth: int, preserve: bool) -> None:
        self._parent, self._tree, self._depth, self._preserve = parent, tree, depth, preserve

    @cached_property
    def _members(self) -> list[Child]:
        return self._tree.children(self._parent, self._depth, self._preserve)

    def __len__(self) -> int:
        return len(self._members)

    def __getitem__(self, position: Any) -> Any:
        return self._wrap(self._members[position])

    def __iter__(self) -> Iterator[Any]:
        return map(self._wrap, self._members)

    def _wrap(self, child: Child) -> Any:
        if isinstance(child, str):
            return child
        return XmlElement(child, self._tree, self._depth + 1, self._preserve)

    def plain(self) -> list[Any]:
        return [member if isinstance(member, str) else member.plain() for member in self]

    def narrow(self, selector: Selector) -> tuple[Iterable[Any], int, Selector]:
        if self._tree.cut:
            return self, len(self), selector
        elements = [child for child in self._parent if child.tag != SPLIT]
        for condition in sorted(selector, key=lambda condition: "@=>".index(condition.kind)):
            elements = _possible(elements, condition)
        return map(self._wrap, elements), len(elements), tuple(c for c in selector if c.kind == ">")


def _possible(elements: list[Element], condition: Condition) -> list[Element]:
    """Exact for a tag or an attribute. For a path, it keeps whatever holds the value anywhere inside."""
    kind, key, value = condition
    if kind == "=":
        return [element for element in elements if element.tag == value] if key == "name" else []
    if kind == "@":
        return [element for element in elements if element.get(key) == value]
    steps, attribute = condition.xml_path()
    if attribute is not None:
        return [one for one in elements if value in [inner.get(attribute) for inner in one.iter(steps[-1])]]
    letters = "".join(value.split())
    return [one for one in elements if letters in "".join("".join(one.itertext()).split())]
