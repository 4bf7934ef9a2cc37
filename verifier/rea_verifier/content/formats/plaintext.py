"""Text files as element trees: plain lines, and the formats whose lines have a structure."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, SubElement

from rea_verifier.content.formats import calendars, rtf, yaml
from rea_verifier.content.formats.nesting import DEEPEST, closed
from rea_verifier.content.formats.sheets import column_name
from rea_verifier.content.formats.values import from_json, from_xml
from rea_verifier.content.items import LINE, by_value
from rea_verifier.limits import DEFAULT_LIMITS
from rea_verifier.views.flat import read_flat

_EXPRESSION_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[()]|[^\s()]++', re.DOTALL)
_CODE_SPACE = re.compile(r"""("[^"]*+"|'[^']*+')|(?<! ) ++(?=[=,;(){}+*/<>])|([=:,;({+*/<>]) ++""")
PAIR = re.compile(r"([A-Za-z_][\w ./-]{0,80}+)[=:](.*)")
SETTER = re.compile(r'user_pref\("([^"]{1,200}+)", (.*)\);')
_ATTRIBUTE = re.compile(r'(\w++)="((?:[^"\\]|\\.)*+)"')
_RECORD = re.compile(rf'\w++="\w++"(?: ++{_ATTRIBUTE.pattern})++')
_TAG_ATTRIBUTE = re.compile(r' [\w:-]++="[^"<]*+"')
_TAG = re.compile(rf"(<\w++)((?:{_TAG_ATTRIBUTE.pattern})++)")


def lines(text: str) -> Element:
    root = Element("lines")
    found = text.split("\n")
    while found and not found[-1].strip():
        found.pop()
    for line in found:
        SubElement(root, LINE).text = line
    return root


def settings_lines(text: str) -> Element:
    """Lines of `key = value` or `key: value`, where spaces and plain quotes say nothing."""
    root = lines(text)
    for line in root:
        if found := re.fullmatch(r"(\s*+(?:- )?[\w.-]++) *+(=|:(?= )) *+(.*)", line.text or ""):
            value = found[3].strip()
            if re.fullmatch(r"([\"'])(?!true|false|yes|no|null)[^\W\d][\w .-]*+\1", value):
                value = value[1:-1]
            line.text = f"{found[1]}{' = ' if found[2] == '=' else ': '}{value}"
    return root


def code(text: str) -> Element:
    """Lines of a program, where a space beside punctuation says nothing. Strings and indentation are kept."""
    root = lines(text)
    for line in root:
        body = (line.text or "").lstrip()
        indent = (line.text or "").removesuffix(body)
        line.text = indent + _CODE_SPACE.sub(lambda found: found[1] or found[2] or "", body)
    return root


def tagged(text: str) -> Element:
    """Lines of HTML that is not well formed, where the order of a tag's attributes says nothing."""
    root = lines(text)
    for line in root:
        line.text = _TAG.sub(
            lambda tag: tag[1] + "".join(sorted(_TAG_ATTRIBUTE.findall(tag[2]))), line.text or ""
        )
    return root


def markup(text: str) -> Element:
    """XML that needs a DTD to be well formed. Its entities are taken as text."""
    start = re.search(r"<[^\W\d]", text)
    body = re.sub("&(?!#|(?:amp|lt|gt|quot|apos);)", "&amp;", text[start.start() if start else 0 :])
    document = read_flat(body.encode(), "", DEFAULT_LIMITS)
    if document.format != "xml" or document.error or document.truncated:
        raise ValueError("it is not well formed")
    return from_xml(document.view["root"])


def nested(text: str) -> Element:
    root = from_json(yaml.load(text), literal=True)
    for comment in yaml.comments(text):
        SubElement(root, "comment").text = comment
    return root


def pairs(text: str) -> Element:
    """An app's lines of `key: value` or `key=value`, perhaps under `[groups]` and among other lines."""
    root = group = Element("pairs")
    for line in filter(None, map(str.strip, text.split("\n"))):
        if line[0] == "[" and line[-1] == "]":
            group = SubElement(root, line[1:-1] or "_")
        elif _RECORD.fullmatch(line):
            (_, kind), *fields = _ATTRIBUTE.findall(line)
            # Neighbouring records are kept together, since only their place says what they belong to.
            if not (len(group) and group[-1].tag == "list" and group[-1].get("of") == kind):
                SubElement(group, "list", of=kind)
            SubElement(group[-1], kind, dict(fields))
        elif found := SETTER.fullmatch(line) or PAIR.fullmatch(line):
            SubElement(group, found[1].strip()).text = found[2]
        else:
            SubElement(group, LINE).text = line
    return root


def separated(text: str) -> Element:
    first = text.partition("\n")[0]
    root = Element("table")
    for cells in csv.reader(io.StringIO(text.rstrip("\n")), delimiter=max(",;\t", key=first.count)):
        SubElement(root, "row", {column_name(number): cell for number, cell in enumerate(cells) if cell})
    return root


def drawing(text: str) -> Element:
    """DXF: pairs of a group code and a value, where code 0 starts a record."""
    root = section = record = Element("drawing")
    found = [line.strip() for line in text.split("\n")]
    for code, value in zip(found[::2], found[1::2], strict=False):
        if code == "0":
            record = SubElement(root if value in ("SECTION", "EOF") else section, value)
        elif code == "2" and record.tag == "SECTION":
            section, record.tag = record, value
        elif code == "9":
            record = SubElement(section, value)
        elif code not in ("5", "100", "102", "105", "999") and not re.fullmatch("3[3-69][0-9]", code):
            name = {"1": "text", "2": "name", "8": "layer", "10": "x", "20": "y"}.get(code, code)
            if name in record.attrib:
                SubElement(record, "more", {name: by_value(value)})
            else:
                record.set(name, by_value(value))
    if root.find("EOF") is None:
        raise ValueError("it is cut short")
    return root


def catalogue(text: str) -> Element:
    """A gettext catalogue. The header's lines become its own fields."""
    root = Element("catalogue")
    for block in re.split(r"\n\s*\n", text.strip()):
        parts: dict[str, list[str]] = defaultdict(list)
        keyword = "comment"
        for line in block.split("\n"):
            if not line.startswith('"'):
                keyword, _, line = line.partition(" ")
                keyword = {"#,": "flags", "#": "comment"}.get(
                    keyword, keyword.replace("[", "").replace("]", "")
                )
            parts[keyword].append(line[1:-1] if line.startswith('"') else f"{line} ")
        entry = Element("message", {name: "".join(texts) for name, texts in parts.items()})
        if entry.get("msgid") == "" and not len(root):
            pairs = (line.partition(":") for line in entry.get("msgstr", "").split("\\n"))
            SubElement(root, "header", {name: value.strip() for name, _, value in pairs if name})
        else:
            root.append(entry)
    return root


def expressions(text: str) -> Element:
    """S-expressions: the first word of each list is its tag, and the other words are its text."""
    open_ = [Element("expressions")]
    tokens: Iterator[str] = (found[0] for found in _EXPRESSION_TOKEN.finditer(text))
    for token in tokens:
        if token == "(" and len(open_) < DEEPEST:
            open_.append(SubElement(open_[-1], next(tokens, "")))
        elif token == ")" and len(open_) > 1:
            open_.pop()
        elif len(open_[-1].attrib) < 1000:
            own = open_[-1]
            word = token[1:-1] if token.startswith('"') else token
            if own.text is None:
                own.text = word
            else:
                own.set(str(len(own.attrib) + 2), word)
        else:
            SubElement(open_[-1], "word").text = token
    return closed(open_)


def bibliography(text: str) -> Element:
    """BibTeX, with its fields in any order and either kind of quotes."""
    root = Element("bibliography")
    for block in re.split(r"(?m)^\s*+@", text)[1:]:
        head, *parts = re.split(r",\s*+([\w-]++)\s*+=\s*+", block.strip().removesuffix("}").rstrip(", \n"))
        kind, _, key = head.partition("{")
        entry = SubElement(root, "entry", {"type": kind.strip().lower(), "citation": " ".join(key.split())})
        for name, value in zip(parts[::2], parts[1::2], strict=True):
            entry.set(
                name.lower() + "-field" * (name.lower() == "type"), " ".join(value.strip('{}" ').split())
            )
    return root


PARSERS: dict[str, Callable[[str], Element]] = {
    "lines": lines,
    "settings": settings_lines,
    "pairs": pairs,
    "code": code,
    "markup": markup,
    "html": tagged,
    "yaml": nested,
    "rtf": rtf.parse,
    "csv": separated,
    "calendar": calendars.parse,
    "dxf": drawing,
    "gettext": catalogue,
    "expressions": expressions,
    "bibtex": bibliography,
}
