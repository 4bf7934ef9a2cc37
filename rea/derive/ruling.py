"""Working out the rules by which one file is read."""

import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rea.derive import vocabulary
from rea.derive.changes import compare
from rea.derive.freedom import Freedom
from rea.derive.identifiers import is_generated
from rea.derive.learning import (
    keep_old_members,
    learn_from_answer,
    learn_from_edit,
    learn_from_resave,
    learn_order,
    switched_by,
    unmet_requests,
)
from rea.derive.noise import find_noise
from rea.derive.paths import is_settings_file
from rea.derive.placing import loose_lines, renamed
from rea.derive.prompt import Prompt
from rea.derive.reading import Reading, Version
from rea.derive.spelling import with_spelling
from rea.derive.structure import with_structure
from rea.derive.survey import Survey
from rea.derive.variation import note_variation
from rea.derive.wanted import is_bookkeeping, is_switch
from rea.draft import signs
from rea_verifier.content.formats import text_of
from rea_verifier.content.formats.binary import ID3_HEADERS, PDF_HEADER, PNG_HEADER
from rea_verifier.content.formats.plaintext import PAIR, SETTER
from rea_verifier.content.items import Item, fold
from rea_verifier.content.references import resolve
from rea_verifier.content.rules import Rules
from rea_verifier.content.runs import respell
from rea_verifier.outcomes import Undecided
from rea_verifier.views.unpacking import GZIP_HEADER

_LINES = Rules("lines", literal=True)
_HEADER_LINES = 12
_NESTED_KEY = re.compile(r"(?:---\n)?[\w.-]+:(?: \{|\n(?: +|- )\S)")


def first_rules(version: Version) -> Rules:
    """Return rules that say only what format a file has. That is `bytes` if it cannot be read."""
    data = version.documents.files.read(version.path) or b""
    if data.startswith(ID3_HEADERS) and version.tree(Rules("mp3")) is not None:
        return Rules("mp3")
    try:
        document = version.documents.open(version.path)
    except Undecided:
        document = None
    if document and document.truncated:
        return Rules("bytes")
    if data.startswith((PDF_HEADER, PNG_HEADER)):
        return Rules("png" if data.startswith(PNG_HEADER) else "pdf")
    if document and (
        document.format not in ("text", "keyfile")
        or (document.format == "keyfile" and version.path[0] == ".")
    ):
        return Rules(document.format)
    text = "\0" if document is None and data.startswith(GZIP_HEADER) else text_of(data)
    if "\0" in text or (document is None and text.count("\\x") > len(text) / 16):
        return Rules("bytes")
    return next(
        rules
        for rules in _text_rules(version.path, text)
        if version.tree(rules) is not None or rules == _LINES
    )


def _text_rules(path: str, text: str) -> Iterator[Rules]:
    """Yield the ways to read a text file, the likeliest first."""
    suffix = posixpath.splitext(path.removesuffix(".gz"))[1].lower()
    is_own = path.startswith(".")
    is_typed = suffix in vocabulary.PLAIN_TEXT or not (suffix or is_own)
    if suffix in (".yaml", ".yml") or (is_own and _NESTED_KEY.match(text)):
        yield Rules("yaml", literal=not is_settings_file(path, ""))
    if not (is_typed or suffix in vocabulary.TEXT_FORMATS) and _NESTED_KEY.match(text):
        yield Rules("yaml")
    if text.startswith("BEGIN:V"):
        yield Rules("calendar")
    if text.lstrip().startswith("<") and not is_typed:
        yield Rules("markup")
    start = [line.strip() for line in text[:20_000].split("\n") if line.strip()[:1] not in ("", "#", ";")]
    paired = [bool(PAIR.fullmatch(line) or SETTER.fullmatch(line)) for line in start]
    is_paired = sum(paired) > len(start) / 2 or paired[:_HEADER_LINES] == [True] * _HEADER_LINES
    if is_paired and (is_settings_file(path, "") or not (is_typed or suffix in vocabulary.TEXT_FORMATS)):
        yield Rules("pairs")
    if format_ := vocabulary.TEXT_FORMATS.get(suffix):
        yield Rules(format_, literal=format_ in ("csv", "settings", "code", "html"))
    if text.startswith("(") and text.rstrip().endswith(")") and not is_typed:
        yield Rules("expressions")
    if not (is_typed or format_ or is_own):
        yield Rules("lines")
    yield _LINES


def holds_settings(version: Version, rules: Rules) -> bool:
    """Tell whether a file is an app's preferences, by its name or by the tags at its top."""
    if is_settings_file(version.path, rules.format):
        return True
    root = version.tree(rules) if version.path.startswith(".") and rules.format == "xml" else None
    tags = [] if root is None else [root.tag, *(child.tag for child in root[:1] if len(child) > 9)]
    return any(signs.says(tag, vocabulary.SETTINGS_FILES) for tag in tags)


class Evidence(NamedTuple):
    before: Version | None
    """What the demonstration started from. That is the resave, if there is one."""
    end: Version
    others: Sequence[Version] = ()
    """Other right answers."""
    unsaved: Version | None = None
    """The seed, if `before` is a resave of it."""


def read(rules: Rules, evidence: Evidence, freedom: Freedom) -> Reading:
    """Work out a file's rules, starting from those that give its format."""
    prompt, path = freedom.prompt, evidence.end.path
    if rules.format in ("lines", "code", "html", "settings", "yaml") and (
        rules.exact or prompt.uses(vocabulary.SPACE_WORDS)
    ):
        rules = replace(rules, format="lines", exact=True)
    if rules.format in ("lines", "code", "html", "settings") and prompt.uses(vocabulary.ENCODING_WORDS):
        rules = Rules("bytes")
    is_settings = holds_settings(evidence.end, rules)
    rules, roots, switches = _surveyed(rules, evidence.before, evidence.end, prompt, is_settings)
    if path.startswith(".config/"):
        # Many apps write only the settings that differ from their defaults, so a new one is a changed one.
        rules = replace(rules, zeros=None, ones=())
    reading = _folded(path, rules, roots, is_settings)
    if switches and (unmet := unmet_requests(reading, prompt)):
        opened = _with_read(rules, switches)
        if wanted := switched_by(
            unmet, _folded(path, opened, _respelled(opened, evidence), is_settings), switches
        ):
            rules = _with_read(rules, wanted)
            reading = _folded(path, rules, _respelled(rules, evidence), is_settings)
    lessons = [partial(learn_from_edit, freedom=freedom), partial(learn_order, prompt=prompt)]
    lessons += [partial(learn_from_resave, seed=seed, prompt=prompt) for seed in [evidence.unsaved] if seed]
    reading = _taught(reading, lessons, evidence)
    ignored = set(reading.rules.ignore)
    lessons = [partial(learn_from_answer, other=other, prompt=prompt) for other in evidence.others]
    reading = _taught(reading, lessons, evidence)
    if reading.rules.only:
        whole = _folded(
            path, unlimited := replace(reading.rules, only={}), _respelled(unlimited, evidence), is_settings
        )
        rules = keep_old_members(reading.rules, whole, evidence.others)
        reading = _folded(path, rules, _respelled(rules, evidence), is_settings)
    for other in evidence.others:
        note_variation(reading, other, prompt)
    reading.unsteady = set(reading.rules.ignore) - ignored
    reading.displaced |= loose_lines(reading, prompt) | renamed(reading, prompt)
    return reading


def _taught(reading: Reading, lessons: Sequence[Callable[[Reading], Rules]], evidence: Evidence) -> Reading:
    for lesson in lessons:
        if (learnt := lesson(reading)).to_json() != reading.rules.to_json():
            reading = _folded(reading.path, learnt, _respelled(learnt, evidence), reading.is_settings)
    return reading


def _with_read(rules: Rules, slots: set[str]) -> Rules:
    return replace(rules, ignore=set(rules.ignore) - slots, keep={*rules.keep, *slots})


def _respelled(rules: Rules, evidence: Evidence) -> list[Element | None]:
    roots = [evidence.before and evidence.before.tree(rules), evidence.end.tree(rules)]
    for root in roots:
        if root is not None:
            respell(root, rules)
    return roots


def _surveyed(
    rules: Rules, before: Version | None, end: Version, prompt: Prompt, is_settings: bool
) -> tuple[Rules, list[Element | None], set[str]]:
    """Return the rules, both trees, and the switches that changed and are taken for noise."""
    roots = [before and before.tree(rules), end.tree(rules)]
    present = [root for root in roots if root is not None]
    rules = with_spelling(rules, present, prompt, is_settings)
    for root in present:
        respell(root, rules)
    survey = Survey(roots)
    is_table = rules.format in ("sqlite", "csv")
    noise = find_noise(survey, prompt, is_settings=is_settings, only_if_changed=is_table, asked=rules.exact)
    by_hand = posixpath.splitext(end.path)[1].lower() in vocabulary.TYPED_BY_HAND and not end.path.startswith(
        "."
    )
    if rules.literal:
        noise = noise._replace(
            ignored={slot for slot in noise.ignored if signs.names_counter(slot.name)}, hidden=set()
        )
    elif by_hand and not any(slot.changed for slot in noise.hidden) and not _draws_ids(survey, prompt):
        comments = rules.format == "xml" and before is not None and _comments(before) == _comments(end) != []
        return _surveyed(replace(rules, literal=True, comments=comments), before, end, prompt, is_settings)
    changed = (slot for slot in noise.ignored if slot.changed and not is_bookkeeping(slot))
    switches = {slot.key for slot in changed if is_switch(slot.distinct)}
    return with_structure(rules, survey, noise, prompt, is_settings), roots, switches


def _draws_ids(survey: Survey, prompt: Prompt) -> bool:
    gained = ((slot, value) for slot in survey.slots for value in slot.gained)
    return any(
        (signs.is_id_name(slot.name) or is_generated(one)) and not prompt.gives(one) for slot, one in gained
    )


def _comments(version: Version) -> list[str]:
    text = text_of(version.documents.files.read(version.path) or b"")
    return [part.partition("-->")[0] for part in text.split("<!--")[1:]]


def _folded(path: str, rules: Rules, roots: list[Element | None], is_settings: bool) -> Reading:
    for root in roots:
        if root is not None:
            resolve(root, rules)
    before, end = (Item("document", {}, [], True) if root is None else fold(root, rules) for root in roots)
    return Reading(path, rules, before, end, list(compare(before, end)), is_settings)
