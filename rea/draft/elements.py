"""Reading the elements of an XML view."""

import re
from collections.abc import Iterator
from typing import Any
from xml.sax.saxutils import escape

from rea.draft import signs, vocabulary
from rea_verifier.selectors import XML_SPACE

Node = dict[str, Any]

_INDENTED = re.compile(r"\n?[^\n]*\n[ \t]+|\n[ \t]*+\S[^\n]*\n")
_QUOTE = {'"': "&quot;"}


def children(node: Node) -> list[Node]:
    return [child for child in node["children"] if not isinstance(child, str)]


def descendants(node: Node) -> Iterator[Node]:
    """Yield the elements below a node, in document order."""
    pending = children(node)[::-1]
    while pending:
        yield (found := pending.pop())
        pending += children(found)[::-1]


def pieces(node: Node) -> Iterator[str]:
    """Yield the text nodes in and below a node, in document order."""
    pending = node["children"][::-1]
    while pending:
        found = pending.pop()
        if isinstance(found, str):
            yield found
        else:
            pending += found["children"][::-1]


def own_text(node: Node) -> str:
    return "".join([child for child in node["children"] if isinstance(child, str)])


def has_text(node: Node) -> bool:
    return any(piece.strip(XML_SPACE) for piece in pieces(node))


def has_own_text(node: Node) -> bool:
    return bool(own_text(node).strip(XML_SPACE))


def only_text(node: Node) -> str | None:
    """Return an element's content if that is one text node."""
    found = node["children"]
    return found[0] if len(found) == 1 and isinstance(found[0], str) else None


def is_paragraph(tag: str) -> bool:
    return signs.local(tag) in vocabulary.PARAGRAPHS or tag.removeprefix("svg:") == vocabulary.SVG_TEXT


def is_inline(tag: str) -> bool:
    return signs.local(tag) in vocabulary.INLINE or tag.startswith(vocabulary.INLINE_PREFIXES)


def holds_runs(node: Node) -> bool:
    """Tell whether an element's children are pieces of one text, and not fields."""
    if has_own_text(node) or is_paragraph(node["name"]):
        return True
    parts = children(node)
    if all(is_inline(part["name"]) for part in parts) and has_text(node):
        return True
    texts = [found for found in map(only_text, parts) if found and found.strip() and "\n" not in found]
    return any(found.endswith(" ") for found in texts[:-1]) or any(found[0] == " " for found in texts[1:])


def is_laid_out(node: Node) -> bool:
    """Tell whether the app set an element's text, or a piece of it, on an indented line of its own."""
    found = list(pieces(node))
    whole = "".join(found)
    is_one_line = "\n" in whole and "\n" not in whole.strip(XML_SPACE)
    return is_one_line or any(_INDENTED.fullmatch(piece) for piece in found)


def is_record(node: Node) -> bool:
    """Tell whether an element holds only elements, its fields, and text in some of them."""
    return not holds_runs(node) and has_text(node)


def lists_records(node: Node) -> bool:
    inner = children(node)
    return len({one["name"] for one in inner}) == 1 and is_record(node) and all(map(is_record, inner))


def is_placed(node: Node) -> bool:
    return all(signs.is_numeral(node["attributes"].get(axis, "")) for axis in "xy")


def is_bare_id(node: Node) -> bool:
    """Tell whether an element holds an id and nothing else."""
    return not node["children"] and [signs.is_id_name(key) for key in node["attributes"]] == [True]


def compact(node: Node, limit: int) -> str:
    """Write an element as XML on one line, stopping soon after `limit` characters."""
    written: list[str] = []
    pending: list[Node | str] = [node]
    size = 0
    while pending and size <= limit:
        found = pending.pop()
        if not isinstance(found, str):
            if found["children"]:
                pending.append(f"</{found['name']}>")
            kept = found["children"][: limit + 1]
            pending += [escape(child) if isinstance(child, str) else child for child in reversed(kept)]
            found = start_tag(found, ">" if kept else "/>")
        written.append(found)
        size += len(found)
    return "".join(written)


def start_tag(node: Node, ending: str = ">") -> str:
    quoted = (f' {key}="{escape(value, _QUOTE)}"' for key, value in node["attributes"].items())
    return f"<{node['name']}{''.join(quoted)}{ending}"
