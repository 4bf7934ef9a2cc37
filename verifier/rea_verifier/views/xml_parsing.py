"""XML to a tree.

expat's handlers are the methods of ElementTree's builder, so no Python runs for an element. ElementTree's own
parser would not do: it expands prefixes, and joins text across CDATA sections.
"""

import codecs
import re
from collections.abc import Callable
from itertools import chain
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from rea_verifier.limits import DEFAULT_LIMITS, Limits
from rea_verifier.views.document import Document, LazyDict
from rea_verifier.views.xml_tree import SPLIT, Tree, XmlElement

MAX_NAMES = 250_000
MAX_ELEMENTS = 3_000_000
_CHUNK = 2**20
_NO_MEMORY = expat.errors.codes[expat.errors.XML_ERROR_NO_MEMORY]
_DECLARED = re.compile(rb"<\?xml\s[^>]{0,200}?encoding\s*=\s*[\"']([A-Za-z][\w.-]*)")
_NOT_CHARACTER_SETS = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined"}
_UP_TO_AN_ENTITY = re.compile(
    rb"(?:[^<&]++|<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>|<|&(?:#|amp;|lt;|gt;|quot;|apos;))*+", re.DOTALL
)


class _OwnEntities(ValueError):
    pass


class _TooMuch(Exception):
    """Parsing on would take too much time or memory. The argument says of what there is too much."""


def read_xml(data: bytes, limits: Limits, *, known_utf8: bool) -> Document | None:
    """Return None for bytes that are not well formed, or that need a DTD to be understood."""
    parse = _Parse()
    try:
        data = data if known_utf8 else _as_utf8(data)
        top = parse.run(data)
    except expat.ExpatError as error:
        if error.code == _NO_MEMORY:
            raise MemoryError from None
        return None
    except (ValueError, LookupError):
        return None
    except _TooMuch as error:
        return Document("xml", error=f"XML with more than {error}")
    root = next((child for child in top if child.tag != SPLIT), None)
    if root is None:
        return Document("xml", error="XML with millions of nodes before its root")
    tree = Tree(limits.xml_depth)
    if parse.stopped:
        tree.forget_unfinished(root)
    # From quick to exact: a tag brings at most two nodes, and the view only drops from the tree.
    if parse.stopped or (2 * parse.tags > limits.xml_nodes and _nodes_in(root) > limits.xml_nodes):
        tree.keep_first(root, limits.xml_nodes)
    tree.cut = tree.cut or _is_deeper(root, limits.xml_depth)
    view = LazyDict(root=XmlElement(root, tree), truncated=tree.cut)
    if parse.doctype:
        view["doctype"] = parse.doctype
    return Document("xml", view, truncated=tree.cut)


def _as_utf8(data: bytes) -> bytes:
    declared = _DECLARED.match(data)
    encoding = codecs.lookup(declared[1].decode()).name if declared else "utf-8"
    if encoding in _NOT_CHARACTER_SETS:
        raise LookupError(encoding)
    return data if encoding == "utf-8" else data.decode(encoding).encode()


def _nodes_in(root: Element) -> int:
    return len(list(root.iter())) + len(list(root.itertext()))


def _is_deeper(root: Element, depth: int) -> bool:
    level = [root]
    for _ in range(depth - 1):
        level = list(filter(len, chain.from_iterable(level)))
    return any(child.tag != SPLIT for holder in level for child in holder)


class _Parse:
    def __init__(self) -> None:
        self.doctype: dict[str, str | None] = {}
        self.tags = 0
        self.stopped = False
        """The tree holds only the start of the document."""
        self._count_at = DEFAULT_LIMITS.xml_nodes
        self._builder = TreeBuilder()

    def run(self, data: bytes) -> Element:
        """Return an element that holds the root."""
        top = self._builder.start("", {})
        names: dict[str, str] = {}
        parser = expat.ParserCreate("utf-8", intern=names)
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._start_doctype
        handlers = self._handlers()
        for name, handler in handlers.items():
            setattr(parser, name, handler)
        names_in_open_tag = end_tags = 0
        for start in range(0, len(data), _CHUNK):
            chunk = data[start : start + _CHUNK]
            parser.Parse(chunk, False)
            names_in_open_tag = (
                names_in_open_tag + chunk.count(b"=") if parser.CurrentByteIndex <= start else 0
            )
            if len(names) + names_in_open_tag > MAX_NAMES:
                raise _TooMuch(f"{MAX_NAMES:,} different tags and attributes")
            self.tags += chunk.count(b"<")
            end_tags += chunk.count(b"</")
            if self.stopped and self.tags - end_tags > MAX_ELEMENTS:
                raise _TooMuch(f"{MAX_ELEMENTS:,} elements")
            if not self.stopped and self._is_full(top):
                # The rest is still parsed, since a document that is not well formed is text.
                self.stopped = True
                for name in handlers:
                    setattr(parser, name, None)
        parser.Parse(b"", True)
        if self.doctype.get("system_id") is not None:
            self._refuse_entities(data)
        return top

    def _handlers(self) -> dict[str, Callable[..., object]]:
        return {
            "StartElementHandler": self._builder.start,
            "EndElementHandler": self._builder.end,
            "CharacterDataHandler": self._builder.data,
            "CommentHandler": self._split,
            "ProcessingInstructionHandler": self._split,
            "StartCdataSectionHandler": self._split,
            "EndCdataSectionHandler": self._split,
        }

    def _is_full(self, top: Element) -> bool:
        """Counting the tree is slow, so it waits until enough tags have gone by."""
        if self.tags <= self._count_at:
            return False
        room = DEFAULT_LIMITS.xml_nodes + 1 - len(list(top.iter()))
        self._count_at = self.tags + max(room, DEFAULT_LIMITS.xml_nodes // 8)
        return room < 0

    def _split(self, *_: str) -> None:
        self._builder.start(SPLIT, {})
        self._builder.end(SPLIT)

    def _start_doctype(self, name: str, system_id: str | None, public_id: str | None, subset: int) -> None:
        if subset:
            raise _OwnEntities
        self.doctype = {"name": name, "public_id": public_id, "system_id": system_id}

    def _refuse_entities(self, data: bytes) -> None:
        """Where a DTD is named, expat passes over unknown entities in silence."""
        data = data.replace(b"&", b"", (self.doctype["system_id"] or "").count("&"))
        if not _UP_TO_AN_ENTITY.fullmatch(data):
            raise _OwnEntities
