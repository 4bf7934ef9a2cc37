"""The kinds of check that read content."""

import hashlib
import posixpath
from collections.abc import Callable, Iterator
from contextlib import suppress

from rea_verifier.checks import Kind
from rea_verifier.checks.common import COMPARATORS, POINTER, compare_count, count_problems
from rea_verifier.checks.text import text_at
from rea_verifier.content import shapes
from rea_verifier.content.items import Item, digest
from rea_verifier.content.matching import (
    locate,
    matches,
    name_pattern,
    name_step,
    nearest,
    wrong_fields,
)
from rea_verifier.content.reading import read_items, rules_for
from rea_verifier.content.rest import losses, remainder
from rea_verifier.content.spans import read_short, short_losses
from rea_verifier.documents import Documents, Json
from rea_verifier.fields import COUNT, NOT_BLANK, NOT_EMPTY, PATH
from rea_verifier.files import Unreadable
from rea_verifier.outcomes import Failed, expect, show

_MOST_SAID = 6


def _on_items(check: Json, documents: Documents) -> str:
    judge, rules = ITEM_JUDGES[check["kind"]], rules_for(documents, check["file"])
    if short := read_short(documents, check["file"]):
        with suppress(*() if rules.spans.get("exact") else (Failed,)):
            return judge(check, short)
    document = read_items(documents, check["file"])
    if document is None:
        raise Failed("the file is absent")
    return judge(check, document)


def _item_equals(check: Json, document: Item) -> str:
    faults = wrong_fields(locate(document, check.get("at", ()))[-1], check["fields"])
    place = f"in {name_step(check['at'][-1])}, " if check.get("at") else ""
    return expect(not faults, place + ("; ".join(faults[:_MOST_SAID]) or "every field is as expected"))


def _item_count(check: Json, document: Item) -> str:
    parent = locate(document, check.get("at", ()))[-1]
    count = len(matches(parent, check["item"], check.get("between")))
    said = f"expected {check['equals']:,} of {name_pattern(check['item'])}, found {count:,}"
    if count < check["equals"]:
        raise Failed(f"{said}: {nearest(parent, check['item'])}")
    return expect(count == check["equals"], said)


def _rest_unchanged(check: Json, documents: Documents) -> str:
    guarded = dict(check["files"])
    with suppress(Unreadable):
        # A bundle neither seeds nor serves these, so they count only in a home that has some of them.
        if any(map(documents.files.exists, check.get("elsewhere", ()))):
            guarded |= check["elsewhere"]
    faults = [
        f"{path}: {fault}" for path, kept in guarded.items() for fault in _damage(path, kept, documents)
    ]
    for folder, suffixes in check.get("folders", {}).items():
        faults += [f"{path} was added" for path in _strays(folder, suffixes, check, documents)]
    more = f"; and {len(faults) - _MOST_SAID} more" * (len(faults) > _MOST_SAID)
    return expect(not faults, "; ".join(faults[:_MOST_SAID]) + more or "the rest is unchanged")


def _damage(path: str, kept: Json, documents: Documents) -> list[str]:
    if "files" in kept:
        return (
            []
            if digest_files(documents, path, kept["files"]) == kept["sha256"]
            else ["a file changed or is lost"]
        )
    if "sha256" in kept:
        data = documents.files.read(path)
        if data is not None and hashlib.sha256(data).hexdigest().startswith(kept["sha256"]):
            return []
        if "outline" not in kept:
            return ["the file is lost" if data is None else "the file changed"]
    excepted, rules = kept.get("except", ()), rules_for(documents, path)
    short = read_short(documents, path) if "short" in kept else None
    faults = short_losses(remainder(short, excepted), kept["short"], rules) if short else None
    if faults is not None and not (faults and "also" in kept):
        return faults
    try:
        document = read_items(documents, path)
    except Failed as failure:
        return [str(failure)]
    if document is None:
        return ["the file is lost"]
    rest = remainder(document, excepted)
    return (
        []
        if digest(rest.form) in (kept["outline"][1], *kept.get("also", ()))
        else losses(rest, kept["outline"])
    )


def digest_files(documents: Documents, folder: str, which: Json) -> str:
    """Return one digest of the files under a folder that end in one of `suffixes` and are not in `but`."""
    paths = [
        path for path in documents.files.under(folder) if posixpath.splitext(path)[1] in which["suffixes"]
    ]
    found = hashlib.sha256()
    for path in sorted(set(paths) - set(which["but"])):
        found.update(
            path.encode(errors="replace") + hashlib.sha256(documents.files.read(path) or b"").digest()
        )
    return found.hexdigest()


def _strays(folder: str, suffixes: list[str], check: Json, documents: Documents) -> Iterator[str]:
    for path in documents.files.under(folder):
        is_document = path.endswith(tuple(suffixes)) and "/." not in path[len(folder) :]
        if is_document and path not in check["files"]:
            yield path


def _text_line_count(check: Json, documents: Documents) -> str:
    text = text_at(check, documents, f"text with the line {show(check['line'])}")
    count = [line.strip() for line in text.splitlines()].count(check["line"].strip())
    return compare_count(check, count, f"of the lines to be {show(check['line'])}")


ITEM_JUDGES: dict[str, Callable[[Json, Item], str]] = {
    "item_equals": _item_equals,
    "item_count": _item_count,
}
ITEM_EQUALS = Kind(_on_items, {"file": PATH, "fields": shapes.SOME_FIELDS}, {"at": shapes.STEPS})
ITEM_COUNT = Kind(
    _on_items,
    {"file": PATH, "item": shapes.PATTERN, "equals": COUNT},
    {"at": shapes.STEPS, "between": shapes.BETWEEN},
)
REST_UNCHANGED = Kind(
    _rest_unchanged,
    {"files": shapes.KEPT_FILES},
    {"elsewhere": shapes.KEPT_FILES, "folders": shapes.CLOSED_FOLDERS},
    paths=lambda check: [*check["files"], *check.get("folders", ())],
)
TEXT_LINE_COUNT = Kind(
    _text_line_count,
    {"file": PATH, "pointer": POINTER, "line": NOT_BLANK},
    {"text_attribute": NOT_EMPTY, **COMPARATORS},
    count_problems,
)
