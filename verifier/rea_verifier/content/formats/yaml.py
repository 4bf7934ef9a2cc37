"""The YAML that people and apps commonly write. Anchors, tags and several documents raise `ValueError`."""

import json
import re
from typing import Any

_QUOTED = r"""\"(?:[^"\\]++|\\.)*+"|'(?:[^']++|'')*+'"""
_KEY = re.compile(rf"""({_QUOTED}|[^\s\[\]{{}}"'#&*!|>?-](?:[^:#]|:(?=\S)|(?<! )#)*+) *:(?: +|$)""")
_FLOW_TOKEN = re.compile(
    rf"""\s*+({_QUOTED}|[\[\]{{}},]|:(?=\s)|(?:[^\[\]{{}},:#]|:(?=[^\s,\]}}])|(?<=\S)#)++|#[^\n]*+)""",
    re.DOTALL,
)
_SCALAR = re.compile(rf"({_QUOTED})\s*+(?:#.*)?|((?:[^#]|(?<=\S)#)*+)(?:#[^\n]*+)?", re.DOTALL)
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,17})")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}

Line = tuple[int, str]
"""Its indentation, and the rest."""


def load(text: str) -> Any:
    lines = [(len(line) - len(line.lstrip(" ")), line.lstrip(" ")) for line in text.split("\n")]
    first = next((at for at, line in enumerate(lines) if _says_something(line)), 0)
    return _block(lines[first + (lines[first][1].rstrip() == "---") :], 0)


def comments(text: str) -> list[str]:
    found = (re.search(r"(?:^|\s)#\s(.*)", re.sub(_QUOTED, "", line)) for line in text.split("\n"))
    return [" ".join(one[1].split()) for one in found if one]


def _says_something(line: Line) -> bool:
    return line[1].strip()[:1] not in ("", "#")


def _is_dash(text: str) -> bool:
    return text.rstrip() == "-" or text.startswith("- ")


def _block(lines: list[Line], depth: int) -> Any:
    indent, first = next(filter(_says_something, lines), (0, ""))
    if depth > 50 or first.startswith("\t"):
        raise ValueError("it is not YAML that can be read")
    if not (_is_dash(first) or _KEY.match(first)):
        return _inline("\n".join(text for _, text in lines).strip())
    entries: list[list[Line]] = []
    for line in lines:
        is_entry = line[0] <= indent and _says_something(line) and (_is_dash(first) or not _is_dash(line[1]))
        if is_entry and (line[0] < indent or _is_dash(line[1]) != _is_dash(first)):
            raise ValueError(f"the line {line[1][:40]!r} is out of place")
        if is_entry:
            entries.append([line])
        elif entries:
            entries[-1].append(line)
    if _is_dash(first):
        return [_member(entry, depth) for entry in entries]
    pairs = dict(_pair(entry, depth) for entry in entries)
    if len(pairs) < len(entries):
        raise ValueError("a key is given twice")
    return pairs


def _member(entry: list[Line], depth: int) -> Any:
    indent, text = entry[0]
    rest = text[1:].lstrip(" ")
    if rest[:1] in ("|", ">"):
        return _literal(rest, entry[1:])
    return _block([(indent + len(text) - len(rest), rest), *entry[1:]], depth + 1)


def _pair(entry: list[Line], depth: int) -> tuple[str, Any]:
    found = _KEY.match(entry[0][1])
    if found is None:
        raise ValueError(f"the line {entry[0][1][:40]!r} has no key")
    key, rest = str(_scalar(found[1])), entry[0][1][found.end() :]
    if rest[:1] in ("|", ">"):
        return key, _literal(rest, entry[1:])
    if not _says_something((0, rest)):
        return key, _block(entry[1:], depth + 1)
    return key, _inline("\n".join([rest, *(text for _, text in entry[1:])]).strip())


def _literal(header: str, lines: list[Line]) -> str:
    margin = min((indent for indent, text in lines if text), default=0)
    text = "\n".join(" " * (indent - margin) + text for indent, text in lines).strip("\n")
    return text if header[0] == "|" else _folded(text)


def _inline(text: str) -> Any:
    if text[:1] not in ("[", "{"):
        return _scalar(re.sub(r"(?m)^#.*", "", text).strip() if text[:1] not in "\"'" else text)
    tokens = [token.strip() for token in _FLOW_TOKEN.findall(text) if token.strip()[:1] not in ("", "#")]
    as_json = [
        token if token in "[]{},:" else json.dumps(str(_scalar(token)) if after == ":" else _scalar(token))
        for token, after in zip(tokens, [*tokens[1:], ""], strict=True)
        if token != "," or after not in ("]", "}")
    ]
    return json.loads("".join(as_json))


def _scalar(text: str) -> Any:
    found = _SCALAR.fullmatch(text)
    if found is None:
        raise ValueError(f"{text[:40]!r} is not one value")
    if found[1] and found[1][0] == "'":
        return _folded(found[1][1:-1]).replace("''", "'")
    if found[1]:
        escaped = _folded(re.sub(r"\\\n *", "", found[1][1:-1])).replace("\\ ", " ")
        return escaped.encode("latin-1", "backslashreplace").decode("unicode_escape")
    plain = found[2].strip()
    if plain[:1] in tuple("&*!\"'") or re.search(r":(?:\s|$)", plain):
        raise ValueError(f"{plain[:40]!r} is not a plain value")
    if _NUMBER.fullmatch(plain) or re.fullmatch(r"-?[0-9]+\.[0-9]+", plain):
        return float(plain) if "." in plain else int(plain)
    return _WORDS.get(plain.lower(), _folded(plain))


def _folded(text: str) -> str:
    """One line break is a space, and each further one is a line break."""
    return re.sub(r"(?<! ) *+(\n *+)++", lambda found: "\n" * (found[0].count("\n") - 1) or " ", text)
