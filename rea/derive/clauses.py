"""Which parts of a prompt ask for something.

The others number its steps, give a reason, say how to find or save the work, or guard the rest. Each function
here blanks what it takes out, so that places in the text stay the same.
"""

import re
from collections.abc import Iterator

from rea.derive import vocabulary
from rea.derive.dates import written_days

QUOTED = re.compile(r'"([^"]+)"|“([^”]+)”|`([^`]+)`|(?<!\w)[\'‘](\S[^\'’]*)[\'’](?!\w)')
FILE_NAME = re.compile(r"(?<![\w~/.-])[\w~/.-]*\w\.[A-Za-z]\w{1,10}\b")
_TOKEN = re.compile(r"[^\W\d_]+|[0-9]+")
_STEP = re.compile(
    r"(?:^|(?<=[.:;,] ))[ \t]*(?:Step ([0-9]{1,2})[:.]|\(?([0-9]{1,2})[.)])(?= +\S)", re.MULTILINE
)
_LINE_END = re.compile(r"(?<![.:;,!?])\n(?=[\s;]{0,20}[A-Z*-])")
_LABEL = re.compile(r"(?<=[;\n])[ *-]*[\w']+(?: [\w']+){0,4}(:) +\S[^\n;]*+(?=[\n;]|$)")
_SENTENCE = re.compile(r"\S(?:[^.!?\n]|[.!?](?=\S))*")
_CLAUSE_END = re.compile(r"[,:.!?](?:[\s;]|$)|;|\b(?:and|[Tt]hen|but|[Aa]lso)\b")
_PART_END = re.compile(r"[.!?](?:\s|$)|;|\b(?:and|[Tt]hen)\b")

_KEEP = r"(?:keep|keeping|leave|leaving)\b"
_AS_IT_IS = r"(?:(?:as|where) (?:it is|they are|it was|they were)|alone|unchanged|untouched|intact)"
_THE_REST = r"(?:(?:the|my|all|every|all the|all my) (?:other|rest|existing|remaining)|everything else)"
_EDIT = r"(?:chang|touch|alter|modif[yi]|edit|delet|remov|mov|renam|add|resiz|reformat)(?:e|ed|ing)?"
_TO_THE_END = r"(?:(?! and | but | then )[^,;:.()])*+(?: and(?: \w+){1,2}(?=[,;.]|$))?"
_MUST = r"(?:must|should|shall|may|(?:has|have|needs?|is|are) to)"
_NOUN = rf"(?!(?:{_MUST}|is|are|needs?|gets?|goes|becomes?|but|with|so)\b)[\w']+"
_NOUNS = r"(?:the|its|their|my|all|every|everything|other|existing)"
_SUBJECT = (
    rf"(?:(?:^|(?<=[.!?;]))\s*{_NOUNS}(?:,? {_NOUN}){{0,12}}?"
    rf"|(?:(?<=, )|(?<=and )|(?<=but )|(?<=with )){_NOUNS}(?: (?!and\b){_NOUN}){{0,8}}?)"
)
_STAYS = (
    rf"(?:{_MUST} )?(?:remains?|stays?|be left|be kept),? (?:exactly )?(?:{_AS_IT_IS}|the same)"
    rf"|{_MUST}(?: not|n.t) (?:be )?{_EDIT}|(?:is|are) fine {_AS_IT_IS}|unchanged"
)
_GUARD = re.compile(
    rf"(?P<kept>{_SUBJECT}) (?:{_STAYS})\b"
    rf"|\b(?:{_KEEP}(?:(?!\b{_KEEP})[^;:.()]){{1,160}}?\b{_AS_IT_IS}\b"
    rf"|{_KEEP} {_THE_REST}{_TO_THE_END}"
    rf"|(?:do not|don.t|without) (?:{_EDIT}, ){{0,5}}{_EDIT}\b{_TO_THE_END}"
    rf"|(?:(?:make|{_EDIT}) (?:no other|nothing else|none)|nothing else)\b{_TO_THE_END}"
    r"|(?:before|after|when|once) (?:you(?: are|.re)? (?:done|finished|save|close|quit)|saving|closing)\b"
    r"(?: the window)?|close the window)",
    re.IGNORECASE,
)
_STILL_ASKS = re.compile(r"(?i)\b(?:order|sort|same|like|match)")
"""A guard with one of these says what a list's order or a new thing's look must be."""

_STATEMENT = re.compile(r"(?:I|We|My|Our|The|That|This|It|There)\b(?![^:;]*[:;])")
_WISH = re.compile(
    rf"\b(?:{_MUST}|needs?|wants?|like|please|ought|belongs?|could|would|can|supposed|meant|instead|goes|so)\b"
)
_POINTS_BACK = re.compile(
    r"(?i)\b(?:fix|correct|update|accordingly|(?:do|put|sort|see to|make) (?:that|it|so))\b"
)
_NAME = re.compile(r'(?<=.)(?<! in )\b(?!I\b)[A-Z]|[0-9]|"')
_IDIOM = re.compile(
    r"\b(?:(?:set|look|clean|tidy|end|catch|slip|back|pick|mix|mess|sign|show|open)(?:t?ing|p?ed|s)? (up)"
    r"|(?:write|wrote|written|noted?|jot|copied|got it|shut) (down)|(down) as|(?:my|our) (next|last|first)"
    r"|(after)(?: that(?=[,.;]| so\b| and\b)|(?=[,.;]))|(before|after) (?:I|we)|(swap) (?:[^,.;]{1,80}? )?for"
    r"|(start) (?:an?|by)|(first)(?=,)(?<![\w,] first)|(fill) (?:it |them )?in|(top).level|in (order) to"
    r"|this (minute|day|time))\b",
    re.IGNORECASE,
)
"""Phrases in which a word of place, order or time says nothing of the document. A group is that word."""


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.casefold())


def without_steps(text: str) -> str:
    """Put the end of a clause in place of the number of each step, and at the end of each line."""
    hidden = _hidden(text)
    steps: list[tuple[int, int]] = []
    for found in _STEP.finditer(hidden):
        steps += [found.span()] * (int(found[1] or found[2]) == len(steps) + 1)
    text = blanked(text, steps if len(steps) > 1 else [])
    return blanked(text, [found.span() for found in _LINE_END.finditer(_hidden(text))])


def asking(text: str) -> str:
    """Return a prompt without the words that ask for nothing."""
    found = _GUARD.finditer(_hidden(text))
    text = blanked(text, [one.span() for one in found if not _STILL_ASKS.search(one["kept"] or one[0])])
    hidden = _hidden(text)
    reasons = [
        one.span()
        for one in _statements(hidden)
        if not (_NAME.search(one[0]) or vocabulary.LOOK_WORDS.intersection(tokens(one[0])))
    ]
    text = blanked(text, reasons)
    return blanked(text, [one.span(one.lastindex or 0) for one in _IDIOM.finditer(_hidden(text))], " ")


def requests(text: str) -> list[str]:
    """Return the clauses of `asking` that may ask for a change: not those that say where, or to save."""
    hidden = _hidden(text)
    for written, _ in written_days(hidden):
        hidden = hidden.replace(written, "_" * len(written))
    statements = [range(*one.span()) for one in _statements(hidden)]
    hidden = blanked(hidden, [one.span(1) for one in _LABEL.finditer(hidden)], " ")
    found: list[str] = []
    is_aside = False
    for start, end in _between(_CLAUSE_END, hidden):
        if words := tokens(text[start:end]):
            is_member = words[0] in vocabulary.DETERMINERS or len(words) == 1
            goes_on = is_aside and is_member and "." not in hidden[start - 2 : start]
            is_aside = goes_on or _is_aside(words) or any(end - 1 in one for one in statements)
            says_where = words[0] in vocabulary.PREPOSITIONS and len(words) < 9
            is_opening = not any(map(_acts, found)) and (says_where or hidden[end : end + 1] == ":")
            found += [] if is_aside or is_opening else [text[start:end]]
    last = max((at for at, one in enumerate(found) if _acts(one)), default=0)
    return [one for at, one in enumerate(found) if at >= last or _acts(one)]


def parts(text: str) -> list[str]:
    """Return the sentences, cut further where they go on to another thing."""
    return [text[start:end] for start, end in _between(_PART_END, _hidden(text))]


def _between(ends: re.Pattern[str], text: str) -> Iterator[tuple[int, int]]:
    cuts = [0, *(at for found in ends.finditer(text) for at in found.span()), len(text)]
    return zip(cuts[::2], cuts[1::2], strict=True)


def _acts(clause: str) -> bool:
    """Tell a request from a step that only leads to one, as selecting the words to change does."""
    return tokens(clause)[0] not in vocabulary.FINDING_WORDS


def _is_aside(words: list[str]) -> bool:
    is_ban = words[:2] == ["do", "not"]
    is_stub = vocabulary.STOP_WORDS.issuperset(words) and len(words) == 1
    return (
        is_ban or is_stub or words[0] in vocabulary.ASIDES or not vocabulary.NO_REQUEST.isdisjoint(words[:5])
    )


def _statements(hidden: str) -> Iterator[re.Match[str]]:
    """Yield the sentences that only say how things are. One that the request points back to says more."""
    sentences = [] if _POINTS_BACK.search(hidden) else list(_SENTENCE.finditer(hidden))
    for one in sentences[:-1]:
        if not _STATEMENT.match(one[0]) or _WISH.search(one[0]):
            break
        yield one


def _hidden(text: str) -> str:
    """Hide the words of quotations and file names, which are values whatever they say."""
    text = QUOTED.sub(lambda found: f'"{"_" * (len(found[0]) - 2)}"', text)
    return FILE_NAME.sub(lambda found: "_" * len(found[0]), text)


def blanked(text: str, spans: list[tuple[int, int]], mark: str = ";") -> str:
    letters = list(text)
    for start, end in spans:
        letters[start:end] = mark.ljust(end - start)
    return "".join(letters)
