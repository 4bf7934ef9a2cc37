"""Rich Text Format as paragraphs of runs. Fonts, colours and styles go by name; other tables are not read."""

import re
from xml.etree.ElementTree import Element, SubElement

from rea_verifier.content.rules import FORMATTING

_TOKEN = re.compile(
    r"\\([a-z]{1,32})(-?[0-9]{1,9})? ?|\\'([0-9a-fA-F]{2})|\\(.)|([{}])|([^\\{}\n]++)", re.DOTALL
)
_UNREAD = {"fonttbl", "colortbl", "stylesheet", "info", "listtable", "listtext", "pntext", "revtbl"}
_OF_RUNS = {"b", "i", "ul", "strike", "super", "sub", "caps", "fs", "f", "cf", "highlight"}
_OF_PARAGRAPHS = {"qc", "qr", "qj", "li", "s", "ls", "ilvl", "intbl"}
_CHARACTERS = {"tab": "\t", "line": "\n", "emdash": "—", "endash": "–", "bullet": "•", "page": "\f"}
_CHARACTERS |= {"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”"}
_SKIPPED = "skipped"


def parse(text: str) -> Element:
    root, names = Element("document"), _names(text)
    paragraph = Element("p")
    groups: list[dict[str, str]] = [{}]
    stand_ins = 0
    for found in _TOKEN.finditer(text):
        word, number, code, escaped, brace, plain = found.groups()
        look = groups[-1]
        if brace:
            groups[-1:] = [look, look.copy()] if brace == "{" else [] if len(groups) > 1 else [look]
        elif word in _UNREAD or escaped == "*" or _SKIPPED in look:
            look[_SKIPPED] = ""
        elif word in ("par", "cell"):
            paragraph.attrib = {FORMATTING + key: look[key] for key in look.keys() & _OF_PARAGRAPHS}
            root.append(paragraph)
            paragraph = Element("p")
        elif word and word != "u" and word not in _CHARACTERS:
            _set(look, word, names.get(f"{word}{number}", number or "on"))
        else:
            piece = (
                chr(int(number or 0) % 65536) if word == "u" else _CHARACTERS.get(word) or plain or escaped
            )
            piece = (piece or bytes.fromhex(code).decode("cp1252", "replace"))[stand_ins:]
            stand_ins = word == "u"  # A Unicode character is followed by one for readers that lack it.
            SubElement(paragraph, "span", {key: look[key] for key in look.keys() & _OF_RUNS}).text = piece
    if len(groups) > 1:
        raise ValueError("it is cut short")
    root.extend([paragraph] if len(paragraph) else [])
    return root


def _set(look: dict[str, str], word: str, value: str) -> None:
    for key in {"plain": _OF_RUNS, "pard": _OF_PARAGRAPHS, "ulnone": {"ul"}}.get(word, {word}):
        look.pop(key, None)
    if value != "0" and (word in _OF_RUNS or word in _OF_PARAGRAPHS):
        look[word] = "list" if word == "ls" else value


def _names(text: str) -> dict[str, str]:
    """Return what `f3`, `s2` and `cf1` stand for."""
    head = text[:200_000]
    names = dict(re.findall(r"\{\\([fs][0-9]+)(?:\\[a-z]++-?[0-9]*+ ?)*+([^\\{};]++)[;{]", head))
    colours = head.partition("{\\colortbl")[2].partition("}")[0].split(";")
    for number, colour in enumerate(colours[1:], 1):
        names[f"cf{number}"] = names[f"highlight{number}"] = ",".join(re.findall("[0-9]+", colour))
    return names
