"""Warnings on what a prompt and its checks do not share."""

from collections.abc import Iterator
from itertools import islice

from rea.derive.clauses import tokens
from rea.derive.edits import Edits
from rea.derive.plan import Plan
from rea.derive.prompt import Prompt, amount
from rea.derive.study import Study
from rea_verifier.content.matching import quoted
from rea_verifier.content.rules import last_name

_MOST_SAID = 5
_ORDINAL = 12
"""A number up to this is likely to say where, as in "page 2"."""


def warnings_on(study: Study, plans: list[Plan]) -> Iterator[str]:
    """Call this once the plans' checks have their ids."""
    yield from (f"{path} changed too, and no check reads it." for path in study.unread)
    yield from _unread_values(study, plans)
    for plan in plans:
        yield from _ungiven_values(plan, study.prompt)
    for edits in study.subjects:
        yield from islice(_choices(edits), _MOST_SAID)


def _choices(edits: Edits) -> Iterator[str]:
    if slots := sorted(edits.reading.unsteady):
        listed = ", ".join(slots[:_MOST_SAID]) + " and more" * (len(slots) > _MOST_SAID)
        yield f"The right answers differ in {listed}, which no check therefore reads in {edits.reading.path}."
    for item, varied in edits.reading.varied.items():
        for name in sorted(varied.keys() - edits.free.get(item, set())):
            if isinstance(values := edits.expected(item, name), list):
                said = " or ".join(quoted(value, 60) for value in values)
                yield f"The right answers differ, so {last_name(name)} may be {said}."


def _unread_values(study: Study, plans: list[Plan]) -> Iterator[str]:
    values = set(study.changed)
    for plan in plans:
        values.update(value for item in plan.reading.end.walk() for value in item.fields.values())
        values.update(old for change in plan.reading.changes for _, old, _ in change.values() if old)
        values.update(plan.reading.end.fields)
    text = " ".join(values).casefold()
    # In a task about settings, a quotation is mostly the label of a control.
    for quotation in () if any(plan.reading.is_settings for plan in plans) else study.prompt.quotations:
        if not all(word in text for word in tokens(quotation)):
            yield f"The prompt names {quoted(quotation)}, which no check reads."
    missing = [
        one for one in sorted(study.prompt.numbers) if one > _ORDINAL and f"{one.normalize():f}" not in text
    ]
    amounts = set(map(amount, values)) if missing else set()
    for number in missing:
        if amounts.isdisjoint({number, number * 100, number / 100, number * 1000}):
            yield f"The prompt names {number}, which no check reads as it is written."


def _ungiven_values(plan: Plan, prompt: Prompt) -> Iterator[str]:
    for check, values in zip(plan.checks, plan.demanded, strict=True):
        said = [
            f"{last_name(name)} {quoted(new, 60)}"
            for name, old, new in dict.fromkeys(values)
            if new and not prompt.explains(old, new) and not prompt.mentions(last_name(name))
        ]
        if said:
            more = f" and {len(said) - _MOST_SAID} more" if len(said) > _MOST_SAID else ""
            listed = ", ".join(said[:_MOST_SAID]) + more
            yield f"Check {check['id']} demands {listed}, which the prompt never gives."
