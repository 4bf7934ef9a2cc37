"""The parts of a prompt that only say to leave the rest alone. Their words ask for nothing."""

import re

_KEEP = r"(?:keep|keeping|leave|leaving)\b"
_AS_IT_IS = r"(?:(?:as|where) (?:it is|they are|it was|they were)|alone|unchanged|untouched|intact)"
_THE_REST = r"(?:(?:the|my|all|every|all the|all my) (?:other|rest|existing|remaining)|everything else)"
_EDIT = r"(?:chang|touch|alter|modify|edit|delet|remov|mov|renam|add|resiz|reformat)(?:e|ing)?"
_TO_THE_END = r"(?:(?! and | but | then )[^,;:.()])*+(?: and(?: \w+){1,2}(?=[,;.]|$))?"
_GUARD = re.compile(
    rf"\b(?:{_KEEP}(?:(?!\b{_KEEP})[^;:.()]){{1,160}}?\b{_AS_IT_IS}\b"
    rf"|{_KEEP} {_THE_REST}{_TO_THE_END}"
    rf"|(?:do not|don.t|without) (?:{_EDIT}, ){{0,5}}{_EDIT}\b{_TO_THE_END}"
    r"|(?:before|after|when|once) (?:you(?: are|.re)? (?:done|finished|save|close|quit)|saving|closing)\b"
    r"(?: the window)?|close the window)",
    re.IGNORECASE,
)
_STILL_ASKS = re.compile(r"(?i)\b(?:order|sort|same|like|match)")
"""A guard with one of these says what a list's order or a new thing's look must be."""


def guards(text: str) -> list[tuple[int, int]]:
    """Return where each starts and ends."""
    return [found.span() for found in _GUARD.finditer(text) if not _STILL_ASKS.search(found[0])]
