"""The formats that are written as text: XML, JSON, key files and plain lines."""

import codecs
import json
import re
from decimal import Decimal
from typing import Any, NoReturn

from rea_verifier.limits import DEFAULT_LIMITS, JSON_DEPTH, Limits
from rea_verifier.views.document import Document

JSON_MEMORY = 650 * 2**20
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_UNMARKED_UTF16_XML = {b"<\0?\0": codecs.BOM_UTF16_LE, b"\0<\0?": codecs.BOM_UTF16_BE}
_OPENS_LIKE_XML = re.compile(rb"[ \t\r\n]*+<")
_OPENS_LIKE_JSON = re.compile(r"[ \t\r\n]*+[{\[]")
_NEXT_SETTING = re.compile(r"(?:[ \t\r\n]++|[#;].*+)*+(.*+)")
_GROUP = re.compile(r"\[([^\[\]]++(?:\]\[[^\[\]]++)*+)\]")
_BLANK = " \t\r"
_LONGEST_INT = 4300


def read_flat(data: bytes, name: str, limits: Limits) -> Document:
    data = _UNMARKED_UTF16_XML.get(data[:4], b"") + data
    marked = data.startswith((codecs.BOM_UTF8, *_UTF16_MARKS))
    try:
        if marked:
            data = decoded(data).encode()
        if _OPENS_LIKE_XML.match(data):
            from rea_verifier.views.xml_parsing import read_xml

            if document := read_xml(data, limits, known_utf8=marked):
                return document
        text = data.decode()
    except UnicodeDecodeError as error:
        return Document("binary", error="not UTF-16" if "16" in error.encoding else "not UTF-8")
    is_json = name.lower().endswith(".json") or _OPENS_LIKE_JSON.match(text)
    return (read_json(text) if is_json else None) or read_keyfile(text) or read_text(text, limits)


def decoded(data: bytes) -> str:
    return data.decode("utf-16" if data.startswith(_UTF16_MARKS) else "utf-8-sig")


def read_text(text: str, limits: Limits = DEFAULT_LIMITS) -> Document:
    count = text.count("\n") + (text[-1:] not in ("", "\n"))
    lines = text.replace("\r\n", "\n").split("\n", limits.text_lines)
    del lines[min(count, limits.text_lines) :]
    cut = count > len(lines)
    return Document("text", {"lines": lines, "line_count": count, "truncated": cut}, truncated=cut)


def read_json(text: str) -> Document | None:
    """Return None for text that is not JSON."""
    if len(text) > 2**22 and _memory_needed(text) > JSON_MEMORY:
        return Document("json", error="JSON of too many millions of objects, arrays and strings")
    too_deep = Document("json", error=f"JSON nested deeper than {JSON_DEPTH}")
    try:
        value = _parse_json(text)
    except ValueError:
        return None
    except RecursionError:
        return too_deep
    return too_deep if _is_too_deep(value) else Document("json", value)


def _memory_needed(text: str) -> int:
    """Roughly, in bytes. Three characters can make an object of sixty bytes and more."""
    strings = max(text.count('"') // 2 - text.count('":'), 0)
    return 190 * text.count("{") + 90 * text.count("[") + 55 * strings


def _parse_json(text: str) -> Any:
    try:
        return json.loads(text, parse_constant=_not_json)
    except json.JSONDecodeError:
        raise
    except ValueError:
        # Python refuses to make an int of thousands of digits, since that takes quadratic time.
        return json.loads(text, parse_constant=_not_json, parse_int=_integer)


def _not_json(word: str) -> NoReturn:
    raise json.JSONDecodeError("not a JSON value", word, 0)


def _integer(digits: str) -> int | Decimal:
    return int(digits) if len(digits) <= _LONGEST_INT else Decimal(digits)


def _is_too_deep(value: Any) -> bool:
    level: list[Any] = [[value]]
    for _ in range(JSON_DEPTH + 1):
        level = [
            member
            for holder in filter(None, level)
            for member in (holder.values() if type(holder) is dict else holder)
            if type(member) is dict or type(member) is list
        ]
        if not level:
            return False
    return True


def read_keyfile(text: str) -> Document | None:
    """Return None for text that is not a key file."""
    groups: dict[str, dict[str, str]] = {}
    group: dict[str, str] | None = None
    for count, found in enumerate(_NEXT_SETTING.finditer(text)):
        line = found[1].rstrip(_BLANK)
        if not line:
            break
        if count == DEFAULT_LIMITS.text_lines:
            return Document("keyfile", error=f"a key file of more than {count:,} settings")
        if header := _GROUP.fullmatch(line):
            group = groups.setdefault(header[1], {})
            continue
        key, equals, value = line.partition("=")
        if group is None or not key or not equals:
            return None
        group[key.rstrip(_BLANK)] = value.lstrip(_BLANK)
    return Document("keyfile", {"groups": groups}) if groups else None
