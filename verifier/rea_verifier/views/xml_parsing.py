"""XML to a tree.

expat's handlers are the methods of ElementTree's builder, so no Python runs for an element. ElementTree's own
parser would not do: it expands prefixes, and joins text across CDATA sections.
"""

import codecs
import re
from itertools import chain
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from rea_verifier.limits import DEFAULT_LIMITS, Limits
from rea_verifier.views.document import Document, LazyDict
from rea_verifier.views.xml_tree import SPLIT, Tree, XmlElement

_CHUNK = 2**20
_DECLARED = re.compile(rb"<\?xml\s[^>]{0,200}?encoding\s*=\s*[\"']([A-Za-z][\w.-]*)")
_NOT_CHARACTER_SETS = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined"}
_UP_TO_AN_ENTITY = re.compile(
    rb"(?:[^<&]++|<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>|<|&(?:#|amp;|lt;|gt;|quot;|apos;))*+", re.DOTALL
)


class _OwnEntities(ValueError):
    pass


def read_xml(data: bytes, limits: Limits, *, known_utf8: bool) -> Document | None:
    """Return None for bytes that are not well formed, or that need a DTD to be understood."""
    parse = _Parse()
    try:
        data = data if known_utf8 else _as_utf8(data)
        top = parse.run(data)
    except (expat.ExpatError, ValueError, LookupError):
        return None
    root = next((child for child in top if child.tag != SPLIT), None)
    if root is None:
        return Document("xml", error="XML with millions of nodes before its root")
    tree = Tree(limits.xml_depth)
    if parse.stopped:
        tree.forget_unfinished(root)
    if parse.stopped or 2 * parse.tags > limits.xml_nodes:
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
        self._builder = TreeBuilder()

    def run(self, data: bytes) -> Element:
        """Return an element that holds the root."""
        top = self._builder.start("", {})
        parser = expat.ParserCreate("utf-8")
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._start_doctype
        handlers = {
            "StartElementHandler": self._builder.start,
            "EndElementHandler": self._builder.end,
            "CharacterDataHandler": self._builder.data,
            "CommentHandler": self._split,
            "ProcessingInstructionHandler": self._split,
            "StartCdataSectionHandler": self._split,
            "EndCdataSectionHandler": self._split,
        }
        for name, handler in handlers.items():
            setattr(parser, name, handler)
        count_at = DEFAULT_LIMITS.xml_nodes
        for start in range(0, len(data), _CHUNK):
            chunk = data[start : start + _CHUNK]
            parser.Parse(chunk, False)
            self.tags += chunk.count(b"<")
            if self.tags > count_at and not self.stopped:
                room = DEFAULT_LIMITS.xml_nodes + 1 - len(list(top.iter()))
                count_at = self.tags + max(room, DEFAULT_LIMITS.xml_nodes // 8)
                self.stopped = room < 0
                for name in handlers if self.stopped else ():
                    setattr(parser, name, None)
        parser.Parse(b"", True)
        if self.doctype.get("system_id") is not None:
            self._refuse_entities(data)
        return top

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
