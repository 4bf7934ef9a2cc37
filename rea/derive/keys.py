"""Lists whose members are named by ids: JSON keys, groups of a key file, and entries of an archive."""

import re
from collections import defaultdict
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from rea.derive.prompt import Prompt
from rea_verifier.content.rules import is_key

_FORMATS = {"json", "yaml", "keyfile", "pairs", "zip"}
_OFFICE = ("entry[word/", "entry[xl/", "entry[ppt/")
"""Their parts are numbered by their place."""
_FEWEST = 2
_MOST = 5000
_LABEL = re.compile(r"(?:entry\[(?:[^\d/]*/)*)?(?:[^\W\d]+[ _:-]|[^\W\d]+(?=[0-9]+(?:\.\w+\])?$))?")
_ENDING = re.compile(r"(?:\.[A-Za-z]+)?\]$")


def keyed_lists(format_: str, roots: Sequence[Element], prompt: Prompt) -> dict[str, dict[str, str]]:
    """Return the `keyed` rule for the lists that gained a member whose name the prompt does not give."""
    if format_ not in _FORMATS or len(roots) < 2:
        return {}
    if any(entry.tag.startswith(_OFFICE) for entry in roots[-1][:_MOST]):
        return {}
    before, after = map(_children, roots)
    found = {}
    for tag, children in after.items():
        old = before.get(tag, {})
        for name in sorted(children.keys() - old.keys())[:20]:
            start, end = _label(name)
            like = [one for key, one in old.items() if is_key(key, start, end) and _label(key)[1] == end]
            code = name.removeprefix(start).removesuffix(end)
            is_made_up = is_key(name, start, end) and not (prompt.gives(code) or " " in code)
            if is_made_up and len(like) >= _FEWEST and all(_is_alike(one, children[name]) for one in like):
                found[tag] = {"start": start, "end": end}
    return found


def _children(root: Element) -> dict[str, dict[str, Element]]:
    found: dict[str, dict[str, Element]] = defaultdict(dict)
    for parent in root.iter():
        for child in parent[:_MOST]:
            found[parent.tag][child.tag] = child
    return found


def _label(name: str) -> tuple[str, str]:
    start, end = _LABEL.match(name), _ENDING.search(name) if name.startswith("entry[") else None
    return start[0] if start else "", end[0] if end else ""


def _is_alike(old: Element, new: Element) -> bool:
    first, second = ({*one.attrib, *(child.tag for child in one)} for one in (old, new))
    return len(first & second) * 2 >= min(len(first), len(second)) > 0
