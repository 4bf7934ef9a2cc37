"""What the nested fields of content checks and rules must look like."""

from collections.abc import Iterator, Mapping
from typing import Any

from rea_verifier.fields import (
    BOOLEAN,
    COUNT,
    PATH,
    STRING,
    STRINGS,
    Rule,
    field_problems,
    number,
    one_of,
    rule,
)

FORMATS = (
    *(
        "xml",
        "json",
        "keyfile",
        "sqlite",
        "zip",
        "folder",
        "png",
        "pdf",
        "mp3",
        "bytes",
        "lines",
        "settings",
        "pairs",
        "rtf",
        "yaml",
        "code",
        "markup",
        "csv",
    ),
    *("calendar", "dxf", "gettext", "expressions", "bibtex", "html"),
)


def _object(required: Mapping[str, Rule], optional: Mapping[str, Rule]) -> Rule:
    def problem(value: Any) -> str | None:
        if not isinstance(value, dict):
            return "must be an object"
        return next((f"is not right: {one}" for one in field_problems(value, required, optional)), None)

    return problem


def _list(member: Rule) -> Rule:
    return lambda value: (
        next(filter(None, map(member, value)), None) if type(value) is list else "must be a list"
    )


def _row(*members: Rule) -> Rule:
    def problem(value: Any) -> str | None:
        if type(value) is not list or len(value) != len(members):
            return f"must be a list of {len(members)}"
        return next(filter(None, (member(one) for member, one in zip(members, value, strict=True))), None)

    return problem


def _table(key: Rule, member: Rule) -> Rule:
    def problem(value: Any) -> str | None:
        if not isinstance(value, dict):
            return "must be an object"
        found = ((name, key(name) or member(one)) for name, one in value.items())
        return next((f"at {name} {fault}" for name, fault in found if fault), None)

    return problem


def _expectation_problem(value: Any) -> str | None:
    if isinstance(value, dict):
        return (_STARTS if "starts" in value else _NEAR)(value)
    choices = value if isinstance(value, list) else [value]
    is_sound = choices and all(one is None or isinstance(one, str) for one in choices)
    return None if is_sound else "must be a string, null for no value, or a list of those"


def _is_group(value: Any) -> bool:
    if not isinstance(value, list) or [type(one) for one in value[:2]] != [str, str] or len(value) > 3:
        return False
    parts = value[2] if len(value) == 3 else []
    if type(parts) is not list:
        return False
    is_run = [type(part) is list and [type(one) for one in part] == [str, str, int] for part in parts]
    return all(is_run) or all(map(_is_group, parts))


_POSITIVE = rule(lambda v: type(v) is int and 0 < v < 10**9, "a whole number, 1 or more")
_WHOLE = rule(lambda v: type(v) is int, "a whole number")
_WORDS = _list(rule(lambda v: isinstance(v, str) and v, "strings that are not empty"))
_TEXTS = _table(STRING, STRING)
_STARTS = _object({"starts": STRING}, {})
_DISTANCE = number(0, 10**18)
_NEAR = _object(
    {"near": STRING, "within": lambda v: (_list(_DISTANCE) if type(v) is list else _DISTANCE)(v)}, {}
)
_FIELDS = _table(STRING, _expectation_problem)
SOME_FIELDS: Rule = lambda value: _FIELDS(value) or (None if value else "must name a field")  # noqa: E731
STEPS = _list(_object({"kind": STRING}, {"where": _TEXTS, "holds": _TEXTS, "nth": _POSITIVE}))
BETWEEN = rule(
    lambda v: type(v) is list and [type(one) for one in v] == [int, int] and 0 < v[0] <= v[1],
    "two places, counted from 1, the lower first",
)
PATTERN: Rule = _object(
    {"kind": STRING},
    {
        "fields": _FIELDS,
        "free": _WORDS,
        "children": _list(lambda child: PATTERN(child)),
        "any_order": BOOLEAN,
        "partial": BOOLEAN,
    },
)
_EXCEPTION = _object(
    {},
    {
        "at": STEPS,
        "item": PATTERN,
        "count": _POSITIVE,
        "between": BETWEEN,
        "fields": _WORDS,
        "floats": BOOLEAN,
        "but": _WORDS,
    },
)
_KEPT = _object(
    {},
    {
        "sha256": rule(lambda v: isinstance(v, str) and len(v) >= 16, "at least 16 digits of a digest"),
        "files": _object({"suffixes": _list(STRING), "but": _WORDS}, {}),
        "outline": rule(_is_group, "groups of a name and a digest"),
        "short": _object({"around": STRING, "tallies": _list(_row(*[_row(COUNT, COUNT, _WHOLE)] * 2))}, {}),
        "except": _list(_EXCEPTION),
        "also": _WORDS,
    },
)
_HAS_DIGEST = rule(
    lambda v: "sha256" in v or ("outline" in v and "files" not in v), "given a sha256 or an outline"
)
KEPT_FILES = _table(PATH, lambda value: _KEPT(value) or _HAS_DIGEST(value))
CLOSED_FOLDERS = _table(PATH, STRINGS)
_ID_RULE = _object({"slots": _WORDS}, {"references": _WORDS, "keep": _WORDS, "up_to": COUNT})
_SPANS = _object(
    {"tag": STRING, "pieces": _list(_row(STRING, _POSITIVE, STRING, _POSITIVE, COUNT))},
    {"counted": BOOLEAN, "exact": BOOLEAN, "entry": STRING, "definitions": STRING},
)
_LISTED = (
    "declarations paragraphs runs lists unordered once flags blanks ignore noise keep verbatim stamped "
    "muted marks zeros ones gone switches"
)
RULES = _table(
    PATH,
    _object(
        {"format": one_of(*FORMATS)},
        {
            **dict.fromkeys(("suffix", "reader", "like"), STRING),
            **dict.fromkeys(("literal", "exact", "comments", "nested"), BOOLEAN),
            **dict.fromkeys(("named", "run_text", "aliases", "unsaid"), _TEXTS),
            **dict.fromkeys(_LISTED.split(), _list(STRING)),
            "only": _table(STRING, _list(STRING)),
            "keyed": _table(STRING, _object({"start": STRING, "end": STRING}, {})),
            "ids": _list(_ID_RULE),
            "spans": _SPANS,
            "ranks": _list(_object({"tag": STRING, "by": STRING}, {"within": STRING})),
        },
    ),
)


def content_problems(task: Mapping[str, Any]) -> Iterator[str]:
    """Every file whose items a check reads needs rules. Call this on a task that is otherwise valid."""
    readers = {(reader["id"], reader["file"]) for reader in task.get("readers", ())}
    for path, rules in task.get("content", {}).items():
        if "reader" in rules and (rules["reader"], path) not in readers:
            yield f"content names the reader {rules['reader']}, which the task does not have for {path}"
    for check in task["checks"]:
        for path, kept in check["files"].items() if check["kind"] == "rest_unchanged" else ():
            pieces = task.get("content", {}).get(path, {}).get("spans", {}).get("pieces", ())
            if "short" in kept and len(kept["short"]["tallies"]) != len(pieces) + 1:
                yield f"the short digests of {path} do not fit its spans"
        read = [check["file"]] if check["kind"] in ("item_equals", "item_count") else []
        if check["kind"] == "rest_unchanged":
            read = [
                path
                for path, kept in (check["files"] | check.get("elsewhere", {})).items()
                if "outline" in kept
            ]
        for path in read:
            if path not in task.get("content", ()):
                yield f"content has no rules for {path}, which a {check['kind']} check reads"
