"""The rules that undo how an app spells a document: named settings, CSS, and runs of text."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element

from rea.derive import vocabulary
from rea.derive.keys import keyed_lists
from rea.derive.prompt import Prompt
from rea.draft.signs import local
from rea.draft.vocabulary import INLINE_PREFIXES, TEXT_ATTRIBUTES
from rea_verifier.content.rules import Rules, spelled

_DECLARATIONS = re.compile(r"\s*(?:-?[a-z-]+\s*:[^;]*;?\s*)+")
_SAMPLE = 400
_MARKUP = {"xml", "rtf", "json", "markup", "zip", "folder", "sqlite"}

Samples = dict[str, list[Element]]


def with_spelling(rules: Rules, roots: Sequence[Element], prompt: Prompt, is_settings: bool) -> Rules:
    rules = replace(rules, keyed={} if rules.literal else keyed_lists(rules.format, roots, prompt))
    if rules.format not in _MARKUP:
        return rules
    samples: Samples = defaultdict(list)
    for element in (element for root in roots for element in root.iter()):
        if len(element) or len(samples[element.tag]) < _SAMPLE:
            samples[element.tag].append(element)
    if rules.format == "json" and "body" not in samples:
        return rules
    run_text = {tag: key for tag, elements in samples.items() if (key := _text_attribute(tag, elements))}
    runs = {tag for tag, elements in samples.items() if _is_run(tag, elements) or tag in run_text}
    paragraphs = {tag for tag, elements in samples.items() if _is_paragraph(tag, elements, runs)}
    prefixes = {tag[: -len(local(tag))] for tag in paragraphs}
    unseen = {prefix + name for prefix in prefixes for name in vocabulary.PLAIN_RUNS} - samples.keys()
    named = {tag: key for tag in sorted(samples) if (key := _holder_key(tag, samples, is_settings))}
    return replace(
        rules,
        named={
            tag: key for tag, key in named.items() if is_settings or not _is_renamed(tag, key, roots, prompt)
        },
        declarations=_declarations(samples),
        paragraphs=paragraphs,
        runs=runs | unseen if paragraphs else set(),
        run_text=run_text,
    )


def _holder_key(tag: str, samples: Samples, is_settings: bool) -> str | None:
    name = local(tag).lower()
    if name not in vocabulary.HOLDERS or (name in vocabulary.WEAK_HOLDERS and not is_settings):
        return None
    elements = samples[tag][:_SAMPLE]
    first = elements[0]
    if not is_settings and any(spelled(key).rpartition(" ")[2] in ("id", "uuid") for key in first.attrib):
        return None  # It is a record of the user's, such as the attribute of a class.
    keys = [f"@{key}" for key in first.attrib if local(key).lower() in vocabulary.HOLDER_KEYS]
    keys += [child.tag for child in first if local(child.tag).lower() in vocabulary.HOLDER_KEYS]
    for key in keys:
        names = [_name_of(one, key) for one in elements]
        if all(names) and (is_settings or sum(" " in str(one) for one in names) <= len(names) / 4):
            return key
    return None


def _name_of(holder: Element, key: str) -> str | None:
    return (
        holder.get(key[1:]) if key[0] == "@" else next((one.text for one in holder if one.tag == key), None)
    )


def _is_renamed(tag: str, key: str, roots: Sequence[Element], prompt: Prompt) -> bool:
    """Tell whether a name that the prompt quotes came or went. Such things are the user's, not settings."""
    names = [{_name_of(one, key) for one in root.iter(tag)} for root in roots]
    return not (names[0] ^ names[-1]).isdisjoint(prompt.quotations)


def _declarations(samples: Samples) -> set[str]:
    found = {"style"} if any(local(tag) == "svg" or tag == "body" for tag in samples) else set()
    for key in ("style", "props"):
        values = (one.get(key, "") for elements in samples.values() for one in elements[:_SAMPLE])
        found |= {key} if any(":" in value and _is_css(value) for value in values) else set()
    return found


def _is_css(value: str) -> bool:
    return all(_DECLARATIONS.fullmatch(part) for part in value.split(";") if part.strip())


def _text_attribute(tag: str, elements: list[Element]) -> str | None:
    if local(tag).lower() not in vocabulary.RUNS or any(one.text for one in elements):
        return None
    return next((key for key in elements[0].attrib if key.lower() in TEXT_ATTRIBUTES), None)


def _is_run(tag: str, elements: list[Element]) -> bool:
    name = local(tag).lower()
    if name in vocabulary.PLAIN_RUNS:
        return True
    has_text = any("".join(one.itertext()).strip() for one in elements[:_SAMPLE])
    return has_text and (name in vocabulary.RUNS or tag.startswith(INLINE_PREFIXES))


def _is_paragraph(tag: str, elements: list[Element], runs: set[str]) -> bool:
    if tag in runs:
        return False
    inner = [child for element in elements for child in element]
    if any((child.tail or "").strip() for child in inner):
        return True
    if local(tag).lower() in vocabulary.PARAGRAPHS:
        return any(child.tag in runs for child in inner) or any((one.text or "").strip() for one in elements)
    return any(
        child.tag in runs and len(local(child.tag)) > 4 and "text" in child.tag.lower() for child in inner
    )
