"""Reading a yes or a no out of a model's reply. A reply that could mean either is no vote."""

import json
import re
import unicodedata

_LABELLED = re.compile(r"(?:^|(?<=[.!?] ))(?:final )?(?:answer|verdict|vote)\s*(?::|=|is)\s*(.*)")
_OPENING = re.compile(r"(yes|no)(?:[.!]*$|\s*[.!,;:—–]\s*|\s+-\s+)")
_BARE = re.compile(r"(?:^|(?<=[.!?] ))(yes|no)[.!]*(?= *$|(?<=[.!]) )")
_DOUBT = re.compile(
    r"\b(?:no|not|never|cannot|but|however|although|though|except|unless|if|would)\b|n['’]t\b"
)


def parse_vote(reply: str) -> bool | None:
    lines = _plain_lines(reply)
    labelled = [found[1] for line in lines if (found := _LABELLED.search(line))] or _from_json(lines)
    if labelled:
        votes = {_opening(text) for text in labelled}
        votes |= {line.startswith("yes") for line in lines if re.fullmatch(r"(yes|no)[.!]*", line)}
    else:
        votes = {word == "yes" for line in lines for word in _BARE.findall(line)}
        if _OPENING.match(lines[0] if lines else ""):
            votes.add(_opening(lines[0] if _BARE.fullmatch(lines[0]) else " ".join(lines)))
    return votes.pop() if len(votes) == 1 else None


def _opening(text: str) -> bool | None:
    """A leading yes counts only where what follows cannot take it back."""
    found = _OPENING.match(text)
    if not found or (found[1] == "yes" and _DOUBT.search(text, found.end())):
        return None
    return found[1] == "yes"


def _plain_lines(reply: str) -> list[str]:
    """Drop letter case, invisible characters, Markdown emphasis and a reasoning model's thoughts."""
    text = unicodedata.normalize("NFKC", reply).casefold()
    text = "".join(c for c in text if c in "\n\t" or unicodedata.category(c) not in ("Cf", "Cc", "Mn"))
    text = re.sub(r"```\w*|[*_`#]", "", text.rpartition("</think>")[2])
    return [" ".join(line.split()) for line in text.split("\n") if line.strip()]


def _from_json(lines: list[str]) -> list[str]:
    try:
        fields = json.loads(" ".join(lines))
    except (ValueError, RecursionError):
        return []
    given = (
        [fields[key] for key in ("answer", "verdict", "vote") if key in fields]
        if isinstance(fields, dict)
        else []
    )
    return [{"True": "yes", "False": "no"}.get(str(value), str(value)) for value in given]
