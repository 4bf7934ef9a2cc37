"""What a prompt gives: values, names, and whether it speaks of places, looks or times."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from copy import copy
from decimal import Decimal
from functools import cached_property
from urllib.parse import unquote

from rea.derive import clauses, vocabulary
from rea.derive.clauses import tokens
from rea.derive.dates import Day, stored_days, written_days
from rea.draft import signs
from rea_verifier.content.references import ARROW
from rea_verifier.content.rules import last_name, spelled

_NUMBER = re.compile(r"(?<![\w.])(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]+)?")
_AMOUNT = re.compile(r"[-+]?([0-9]{1,20}(?:[.,][0-9]{1,20})?)(?:/([1-9][0-9]{0,12})| ?(?:[a-z]{2}|%))?")
_ONES_OWN = "up to you|not important|free|unrestricted|arbitrary|irrelevant|your choice|your call"
_IS_OPEN = rf"(?:do(?:es)?(?: not|n.t| ?n t) matter|(?:is|are) (?:{_ONES_OWN})|can be anything)"
_OF_IT = r"(?: of the(?: [a-z]+){1,3})?"
_LOOK = r"(?:colou?r|shade|font|typeface|style|size)"
_WAIVER = re.compile(
    rf"(?:^|(?<=[.;(]))\s*(?:(?:its|their|the) )?(?:[a-z]+(?:,| and| or) ){{1,4}}[a-z]+{_OF_IT} {_IS_OPEN}"
    rf"|\b[a-z]+{_OF_IT} {_IS_OPEN}|\b(?:any|whatever|whichever) {_LOOK}(?:(?:,| and| or) {_LOOK})*\b"
    r"|(?:^|(?<=[;\n]))[a-z ']{1,60}: (?:any|your choice)(?=[.;\n]|$)",
    re.IGNORECASE,
)
_SPOT = "(?:spot|place|position|location|space)"
_ANY_PLACE = re.compile(
    rf" (?:anywhere|wherever|somewhere|any (?:\w+ )?(?:{_SPOT}|order|point|row|line)|{_SPOT} of your choice"
    rf"|any (?:free|empty|blank|clear|open)|where (?:\w+ ){{0,6}}(?:{_IS_OPEN}|you like)|matter where) "
)
_NUMBERED_PLACE = re.compile(
    r" (?:(?:line|row|slide|step|item)(?: number)?"
    r"|(?:as|at|to|it|be|becomes?|track|page) number|cell [a-z]+) [0-9]"
    r"| in \w+ order | right under "
)
_NAME = re.compile(
    r"\b\w*[A-Z0-9]\w*|\b(?:the|my|our)(?: \w+){1,2} (?:list|section|sheet|table|file|notes?)\b"
    r"|\b(?:to|in|into|under|among) (?:the|my|our) \w++(?! of)|\bnew \w+"
)
"""Words that say which list or what kind of thing is meant."""
_CLOCK = re.compile(r"(?<![0-9])([0-2]?[0-9]):([0-5][0-9])")

Value = tuple[str, str | None, str | None]
"""A field's name, old value and new value."""


def amount(value: str) -> Decimal | None:
    """Return the size of a number, a fraction or a length, without its sign."""
    found = _AMOUNT.fullmatch(value.strip("\"'"))
    return found and Decimal(found[1].replace(",", ".")) / Decimal(found[2] or 1)


class Prompt:
    def __init__(self, text: str, was_entered: Callable[[str], bool] = lambda _: False) -> None:
        """`was_entered` tells whether the demonstration brought a value into any file."""
        self.text = text
        self._was_entered = was_entered
        self.quotations = [next(filter(None, found)) for found in clauses.QUOTED.findall(text)]
        dates = list(written_days(text))
        self.days: set[Day] = {day for _, days in dates for day in days}
        self._tokens = set(tokens(text))
        self._said = f" {' '.join(tokens(text))} "
        stepless = clauses.without_steps(text)
        self._asking = clauses.asking(stepless)
        whole, bare = (
            clauses.FILE_NAME.sub(" ", clauses.QUOTED.sub(" ", one)) for one in (stepless, self._asking)
        )
        for written, _ in dates:
            whole, bare = whole.replace(written, " "), bare.replace(written, " ")
        self._bare = f" {' '.join(tokens(bare))} "
        self._words = set(tokens(_WAIVER.sub(" ", bare)))
        self._waived = set(self._bare.split()) - self._words
        self.numbers = {Decimal(found.replace(",", "")) for found in _NUMBER.findall(whole)}
        self.numbers |= {number for one in self.quotations if (number := amount(one)) is not None}
        self._counts = {count for word, count in vocabulary.COUNTS.items() if word in self._words}

    def gives(self, value: str | None) -> bool:
        """Tell whether the prompt holds a value, in any of the ways that an app may store it."""
        if not value or len(value) > 4000:
            return False
        if value.startswith(ARROW):
            value = re.sub(r" \([0-9]+\)$", "", value.removeprefix(ARROW))
            return self.gives(value) or self.gives(value.rpartition(" in ")[0])
        if self.gives_day(value):
            return True
        if (number := amount(value)) is not None:
            scaled = (
                {number * 100} if number < 1 else {number / 100, number / 1000} if number >= 100 else set()
            )
            return number in self._counts or not self.numbers.isdisjoint({number, *scaled})
        if signs.is_time(value) or signs.is_date(value):
            clock = _CLOCK.search(value)
            return not self.days and clock is not None and f" {int(clock[1])} {clock[2]} " in self._said
        words = tokens(unquote(value))
        if set(words) <= vocabulary.STOP_WORDS or len("".join(words)) < 2:
            return value in self.quotations
        return f" {' '.join(words)} " in self._said

    def gives_day(self, value: str) -> bool:
        found = stored_days(value) if self.days else ()
        return any(day in self.days or (None, *day[1:]) in self.days for day in found)

    def gives_words_of(self, value: str) -> bool:
        """Tell whether a value holds a word of the prompt's, other than those that a date is written with."""
        words = self._tokens.intersection(tokens(value[:200])) - vocabulary.STOP_WORDS - vocabulary.TIME_WORDS
        return any(len(word) > 3 and word.isalpha() for word in words)

    def explains(self, old: str | None, new: str | None) -> bool:
        """Tell whether the prompt gives a new value, or the words by which it differs from the old."""
        if self.gives(new) or (new is None and self.gives(old)):
            return True
        if any(amount(one) is not None or signs.is_time(one) for one in (new or old or "",)):
            return False
        old, new = unquote(old or ""), unquote(new or "")
        if any(len(one) > 2 and (one in old) != (one in new) for one in self.quotations):
            return True
        before, after = Counter(tokens(old)), Counter(tokens(new))
        differing = set(after - before or before - after) - vocabulary.STOP_WORDS
        held = differing & self._tokens
        return len("".join(held)) > 1 and len(held) >= 0.6 * len(differing) and not signs.is_number_list(new)

    def asks_for(self, name: str, old: str | None, new: str | None) -> bool:
        """Tell whether the prompt gives the change of a field, or names the field."""
        return self.explains(old, new) or self.mentions(last_name(name)) >= 0.5

    def mentions(self, name: str) -> float:
        """Return the share of a name's words that the prompt uses, not counting those that only say where."""
        words = set(spelled(name).split()) - vocabulary.STOP_WORDS - vocabulary.LOCATORS
        return sum(word[:5] in self._stems for word in words) / len(words) if words else 0

    def shares_a_word(self, name: str) -> bool:
        return any(word[:5] in self._stems for word in set(spelled(name).split()) - vocabulary.STOP_WORDS)

    def leaves_open(self, name: str) -> bool:
        """Tell whether the prompt says that any value will do for a name, as in "any colour"."""
        word = spelled(name).rpartition(" ")[2]
        if len(word) < 2 or word in vocabulary.LOCATORS - {"date", "time", "id"}:
            return False
        if re.search(rf" (?:any|whatever|whichever) {word} (?!else)", self._bare):
            return True
        return not self._waived.isdisjoint({word, f"{word}s", *vocabulary.SYNONYMS.get(word, "").split()[:1]})

    def names_file(self, name: str) -> bool:
        return f" {' '.join(tokens(name))} " in self._said and bool(tokens(name))

    def uses(self, table: frozenset[str]) -> bool:
        return not self._words.isdisjoint(table)

    def asks(self, table: frozenset[str]) -> bool:
        """Like `uses`, but not counting what the prompt says to keep or not to do."""
        return any(request.uses(table) for request in self.requests or [self])

    @cached_property
    def requests(self) -> list[Prompt]:
        asking = clauses.blanked(self._asking, [one.span() for one in _WAIVER.finditer(self._asking)])
        return [Prompt(one) for one in clauses.requests(asking)]

    def is_met_by(self, values: Sequence[Value]) -> bool:
        """Tell whether each request is traced to one of the values that changed."""
        return bool(self.requests) and not (self.unmet_by(values) or self.works_values_out)

    def unmet_by(self, values: Sequence[Value]) -> list[Prompt]:
        """`values` are one file's. A request that quotes a new value may have been met in another."""
        unmet = (request for request in self.requests if not any(request.asks_for(*one) for one in values))
        return [request for request in unmet if not any(map(self._was_entered, request.quotations))]

    def about(self, own: Sequence[str], others: Sequence[Value]) -> Prompt:
        """Return the prompt for one new thing: without the requests that only other changes fulfil."""
        text = self.text
        for request in self.requests:
            is_own = request.uses(vocabulary.BACK_WORDS) or any(request.explains(None, one) for one in own)
            if not is_own and any(request.explains(old, new) for _, old, new in others):
                start = self._asking.find(said := request.text.strip())
                text = clauses.blanked(text, [(start, start + len(said))])
        return self if text == self.text else Prompt(text)

    def without(self, values: Collection[str]) -> Prompt:
        """Return the prompt with these values still given, and their words naming nothing."""
        if not values:
            return self
        prompt = copy(self)
        longest_first = "|".join(map(re.escape, sorted(values, key=len, reverse=True)))
        prompt._asking = re.sub(
            rf"(?<!\w)(?:{longest_first})(?!\w)", lambda one: " " * len(one[0]), self._asking
        )
        prompt._stems = self._stems_of(prompt._asking)
        return prompt

    @cached_property
    def works_values_out(self) -> bool:
        """Whether a request leaves a value to be counted, computed or looked up."""
        return any(request.uses(vocabulary.RECKONING_WORDS) for request in self.requests)

    @cached_property
    def _stems(self) -> set[str]:
        return self._stems_of(self._asking)

    def _stems_of(self, text: str) -> set[str]:
        said = set(tokens(text)) - self._waived
        words = {form for word in said for form in (word, word.removesuffix("s"))}
        words |= {other for word in self._words for other in vocabulary.SYNONYMS.get(word, "").split()}
        return {word[:5] for word in words - {"save", "saved", "update", "enter", "create", "select"}}

    @cached_property
    def allows_any_place(self) -> bool:
        return bool(_ANY_PLACE.search(self._bare) or self._waived & vocabulary.PLACE_NAMES)

    @cached_property
    def uncommon_words(self) -> set[str]:
        """The words of the requests that are no names, and that rea has no use for."""
        names = set(tokens(" ".join(_NAME.findall(self._asking))))
        words = {word for request in self.requests for word in request._words if len(word) > 1}
        return words - names - vocabulary.COMMON_WORDS

    @cached_property
    def asks_for_a_copy(self) -> bool:
        return re.search(" (?:duplicate|clone|copy of) ", self._bare) is not None

    @cached_property
    def gives_place(self) -> bool:
        """A place that is left free for one thing may still be given for another."""
        if not self.allows_any_place:
            return self._names_a_place
        parts = map(Prompt, clauses.parts(self._asking))
        return any(one._names_a_place and not one.allows_any_place for one in parts)

    @property
    def _names_a_place(self) -> bool:
        said = self._bare
        for phrase in vocabulary.NOT_PLACES:
            said = said.replace(f" {phrase} ", " ")
        places = vocabulary.PLACE_WORDS.intersection(said.split()) - self._waived
        return bool(places or _NUMBERED_PLACE.search(said))

    @cached_property
    def speaks_of_time(self) -> bool:
        return bool(self.days or _CLOCK.search(self.text)) or self.uses(vocabulary.TIME_WORDS)
