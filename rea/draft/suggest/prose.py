"""Which element's text to check for an edit: the paragraph and not a run, and none that holds noise."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import islice

from rea.draft import elements, signs, vocabulary
from rea.draft.diff.places import Attribute, Element, Place
from rea.draft.names.ranks import Part, child_names
from rea.draft.names.siblings import BEFORE, By, Name
from rea.draft.noise.judge import is_stamped_date
from rea.draft.suggest import checks
from rea.draft.suggest.checks import Suggestion
from rea.draft.tree import TreeChange, is_text_edit
from rea_verifier.selectors import normalize_space, whole_text

_RUN_DEPTH = 3
_FRAME_DEPTH = 4


class Prose:
    def __init__(self, tree: TreeChange) -> None:
        self._tree = tree
        self.too_long: dict[str, None] = {}
        """The pointers of the elements whose changed text is too long to compare."""
        self.seed_text = cache(_seed_text)
        self.text_changed = cache(_text_changed)
        self._check_on = cache(self._new_check_on)
        self._frames_text = cache(_frames_text)
        self._has_fields = cache(_has_fields)

    def checks(self, changed: Element) -> Iterator[Suggestion]:
        """Yield the check, if there can be one, of a change to the text in an element."""
        element = paragraph_of(changed)
        if not self.text_changed(element):
            return
        if is_item(element) and not element.reachable:
            yield from self.contains(element, whole_text(element.value))
            return
        yield from self._first_short(
            self._check_on(one, one is not element) for one in self._targets(element)
        )

    def _first_short(self, candidates: Iterable[Suggestion | None]) -> Iterator[Suggestion]:
        found = None
        for found in filter(None, candidates):
            if len(str(found.check["value"])) <= checks.LONGEST_TEXT:
                yield found
                return
        if found:
            self.too_long[found.check["pointer"]] = None

    def contains(self, element: Element, text: str) -> Iterator[Suggestion]:
        """Yield a check that a text is new in the nearest element around this one that a check can name."""
        holder = next(outer for outer in islice(element.outward(), 1, None) if outer.reachable)
        if len(text) <= checks.LONGEST_TEXT and text.strip() not in self.seed_text(holder):
            yield Suggestion(checks.contains_check(holder.pointer(), text), element)

    def attribute_text(self, element: Element, key: str) -> list[Suggestion] | None:
        """Return the check of a frame's text, or None if this attribute is no run of any."""
        if element.outer is None or element.labels or not _may_be_text(key):
            return None
        around = list(islice(element.outer.outward(), _FRAME_DEPTH))
        frame = next((outer for outer in around if outer.naming.by in (By.ATTRIBUTE, By.GENERATED)), None)
        if frame is None and signs.says(key, vocabulary.TEXT_ATTRIBUTES):
            frame = next(filter(_label, around), None)
        if frame is None or not frame.reachable or not self._frames_text(frame, key):
            return None
        return list(self._first_short([self._check_on(frame, True, key)]))

    def _targets(self, element: Element) -> list[Element]:
        """Return the elements whose text would show the change, best first."""
        reachable = [outer for outer in element.outward() if outer.reachable]
        nearest = reachable[0]
        if nearest is element:
            is_number = signs.is_decimal(elements.only_text(element.value) or "")
            if is_number or (element.outer is not None and self._has_fields(element.outer)):
                return [element]
        named = next((outer for outer in reachable if outer.naming.by is not By.TAG), nearest)
        return [nearest] if named is nearest or named.naming.by is By.CHILD else [named, nearest]

    def _new_check_on(self, target: Element, label: bool, key: str | None = None) -> Suggestion | None:
        if key is None and (target in self._around_noise or _holds_stamps(target)):
            return None
        name = _label(target) if label else ()
        return checks.reads(target, key, target.pointer_by(name) if name else None)

    @cached_property
    def _around_noise(self) -> set[Place]:
        """The elements whose whole text holds noise."""
        found: set[Place] = set()
        for place, noise in self._tree.noise.items():
            has_text = is_text_edit(place) or (isinstance(place, Element) and elements.has_text(place.value))
            if has_text and noise != "layout" and (self._tree.content or noise == "timestamp"):
                found.update(place.way())
        return found


def paragraph_of(element: Element) -> Element:
    """Return the element whose running text this one is a piece of, or itself."""
    found, skipped = element, 0
    for outer in islice(element.outward(), 1, None):
        sits_in_text = not skipped and outer.has_own_text
        if found.key == outer.key and _has_identifier(found):
            break  # A tree of notes, each with text of its own.
        if not sits_in_text and (_is_block(found) or skipped == _RUN_DEPTH):
            break
        if sits_in_text or (outer.holds_runs and (not skipped or elements.is_paragraph(outer.key))):
            found, skipped = outer, 0
        else:
            skipped += 1
    return found


def _is_block(element: Element) -> bool:
    """Tell whether an element stands by itself: a paragraph, an item, or a line with an id of its own."""
    if elements.is_paragraph(element.key) and not elements.is_inline(element.key):
        return True
    return (_has_identifier(element) and element.kind == "changed") or is_item(element)


def _has_identifier(element: Element) -> bool:
    return any(key[1:].lower() in vocabulary.IDENTIFIERS for key, _ in element.name)


def is_item(element: Element) -> bool:
    """Tell whether an element is a text that is placed by its own position, as a like sibling is."""
    outer = element.outer
    if outer is None or not elements.is_placed(element.value) or elements.is_paragraph(outer.key):
        return False
    is_text = elements.holds_runs(element.value) and elements.has_text(element.value)
    return is_text and any(map(elements.is_placed, islice(element.likes(element.end), 16)))


def _label(element: Element) -> Name:
    """Return a condition for an element that its tag alone would name."""
    if element.family is None or element.naming.by is not By.TAG or element.kind != "changed":
        return ()
    return element.anchor or next(element.family.siblings.other_names(0, 0), ())


def _holds_stamps(element: Element) -> bool:
    if any(map(is_stamped_date, (element.value, *elements.descendants(element.value)))):
        return True
    old = set(elements.pieces(element.held[BEFORE])) if element.kind == "changed" else set()
    return any(signs.is_time(piece) for piece in elements.pieces(element.value) if piece not in old)


def _seed_text(element: Element) -> str:
    return "" if element.kind == "added" else whole_text(element.held[BEFORE])


def _text_changed(element: Element) -> bool:
    return element.kind != "changed" or len({normalize_space(whole_text(one)) for one in element.held}) > 1


def _has_fields(record: Element) -> bool:
    with_text = filter(elements.has_text, elements.children(record.value))
    return not record.holds_runs and len(list(islice(with_text, 2))) == 2


def _may_be_text(key: str) -> bool:
    return not (signs.says(key, vocabulary.FORMATTING) or signs.is_id_or_key(key))


def _frames_text(frame: Element, key: str) -> bool:
    """Tell whether an element's text is in an attribute of the runs inside it."""
    if any(key in node["attributes"] or elements.has_text(node) for node in frame.nodes):
        return False
    ends = [[one for one in elements.descendants(node) if key in one["attributes"]] for node in frame.nodes]
    runs = [run for end in ends for run in end]
    nested = (key in one["attributes"] for run in runs for one in elements.descendants(run))
    if any(nested) or any(signs.is_label_key(other) for run in runs for other in run["attributes"]):
        return False
    texts = [run["attributes"][key] for run in runs]
    has_words = any(" " in text and len(signs.words(text[:100])) > 0 for text in texts)
    if signs.says(key, vocabulary.TEXT_ATTRIBUTES):
        return has_words or (max(map(len, ends)) > 1 and any(signs.words(text[:100]) for text in texts))
    # Under any other name, it takes a sentence, and nothing but formatting to tell the runs apart.
    others = {pair for run in runs for pair in run["attributes"].items() if pair[0] != key}
    plain = [other for other, _ in others if not signs.says(other, vocabulary.FORMATTING)]
    return has_words and len(set(plain)) == len(plain) and len({run["name"] for run in runs}) == 1


def new_run(run: Element, paragraph: Element) -> list[Suggestion]:
    """Check a run made of text that was there, as by making it bold. It may name its own paragraph."""
    if run.reachable:
        return [checks.reads(run)]
    if run.outer is not paragraph or paragraph.outer is None or not paragraph.outer.reachable:
        return []
    names = child_names({"children": [run.value]}, Part.TEXT, Part.JOINED_TEXT)
    return [checks.reads(paragraph, pointer=paragraph.pointer_by(name)) for name in names]


def is_run_attribute(place: Attribute) -> bool:
    return paragraph_of(place.parent) is not place.parent and elements.has_text(place.parent.value)
