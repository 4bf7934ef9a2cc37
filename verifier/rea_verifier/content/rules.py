"""How a task says that one file is to be read.

A slot is a place in a document's shape: `parent/tag` for an element, `tag@attribute` for an attribute, and
`/@attribute` for the root's. A rule that lists a slot applies wherever the path from the root ends with it.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from posixpath import dirname
from typing import Any

FORMATTING = "format."
"""How the name of every field starts that says how text or a cell looks."""
MARKER, MARKED_ROWS = "rea-span", "rea-rows"
"""The attributes of an element that stands in for a span of a large list: its number, and its length."""
KEY = "rea:id"
"""The attribute that takes the name of a member of a `keyed` list."""
NEUTRAL = frozenset(
    {"0", "false", "False", "FALSE", "no", "none", "None", "normal", "off", "transparent", "auto", "Auto"}
)
ON = frozenset({"1", "true", "True", "TRUE", "yes"})
SWITCHES = frozenset({"true", "false", "yes", "no", "on", "off", "enabled", "disabled"})

_SETS_NEUTRAL = re.compile(r"""(?i)\w["']? ?[=,:] ?["']?(?:false|none|auto)["']?\)?;?$""")
_CODE = re.compile("[0-9]|[A-Z]{2}[a-z]|(?:[a-z][A-Z][a-z]?){2}")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\d_A-Za-z]+")


@dataclass(frozen=True)
class Rules:
    format: str
    suffix: str = ""
    """For a folder, the ending of the files that belong to it."""
    nested: bool = False
    """A folder's files are those in its subfolders."""
    reader: str = ""
    """The id of a reader whose output is read in place of the file."""
    literal: bool = False
    """A person types this file, so an empty value is not an absent one."""
    exact: bool = False
    """Spaces at the ends of lines count, and so does formatting that is switched off."""
    comments: bool = False
    aliases: Mapping[str, str] = field(default_factory=dict)
    """Words that are read as others: another machine's home, user and host, which export rewrites."""
    named: Mapping[str, str] = field(default_factory=dict)
    """Tags that hold any setting, each with the `@attribute` or child that says which."""
    keyed: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Tags whose children are named by ids, each with the `start` and `end` of such a name."""
    declarations: Collection[str] = ()
    """Attributes that hold CSS declarations."""
    paragraphs: Collection[str] = ()
    runs: Collection[str] = ()
    run_text: Mapping[str, str] = field(default_factory=dict)
    """Runs that keep their text in an attribute."""
    ids: Sequence[Mapping[str, Any]] = ()
    ranks: Sequence[Mapping[str, str]] = ()
    """Elements of a `tag` whose order is given `by` a number, which counts only `within` a group."""
    lists: Collection[str] = ()
    """Elements that are items of their own. Any other element gives its values to the item around it."""
    unordered: Collection[str] = ()
    once: Collection[str] = ()
    """Items of which an app piles up copies. Equal ones count as one."""
    only: Mapping[str, Collection[str]] = field(default_factory=dict)
    """Lists that an app adds to by itself, each with the digests of the members that are read."""
    gone: Collection[str] = ()
    """Fields that, when true, say that an item was deleted. It is then not read."""
    flags: Collection[str] = ()
    """Elements that mean something though they are empty."""
    blanks: Collection[str] = ()
    """Patterns for the names of elements that mean nothing when empty. If there are any, others are flags."""
    ignore: Collection[str] = ()
    noise: Collection[str] = ()
    """Patterns for the names of further slots to ignore, unless they are in `keep`."""
    like: str = ""
    """Another file, whose patterns for noise are this one's too."""
    keep: Collection[str] = ()
    switches: Collection[str] = ()
    """If there are any, `noise` hides a switch such as `true` only if its name fits one of these patterns."""
    verbatim: Collection[str] = ()
    """Tags and attributes whose numerals are labels, so that 1.10 is not 1.1."""
    stamped: Collection[str] = ()
    """Starts of lines in which dates, times and generated ids are not compared."""
    muted: Collection[str] = ()
    """Starts of lines that are not read."""
    marks: Collection[str] = ()
    """Words that are not read where they end a line after a bracket, or after `status` alone."""
    zeros: Collection[str] | None = None
    """Patterns for the attributes whose neutral value differs from none. Absent: every attribute's does."""
    ones: Collection[str] = ()
    """Names of attributes that are on, or 1, when they are left out."""
    unsaid: Mapping[str, str] = field(default_factory=dict)
    """Attributes, each with a further value that is the same as none."""
    spans: Mapping[str, Any] = field(default_factory=dict)
    """Stretches of a large file that can be checked by their bytes."""

    def to_json(self) -> dict[str, Any]:
        blank = Rules("")
        found = {one.name: getattr(self, one.name) for one in fields(self)}
        return {
            name: sorted(value) if isinstance(value, set | frozenset) else value
            for name, value in found.items()
            if value != getattr(blank, name) and (value or getattr(blank, name) is None)
        }

    def gathers(self, folder: str, path: str) -> bool:
        """Tell whether a file is read as a part of the folder that has these rules."""
        above = dirname(dirname(path)) if self.nested else dirname(path)
        return self.format == "folder" and above == folder and path.endswith(self.suffix)

    def ignores(self, path: Sequence[str], attribute: str = "") -> bool:
        slots = endings(path, attribute)
        if not self._ignore.isdisjoint(slots):
            return True
        return self._noise.match(attribute or path[-1]) and self._keep.isdisjoint(slots)

    def doubts(self, path: Sequence[str], attribute: str = "") -> bool:
        """Tell whether a slot that is ignored may still hold switches that count."""
        return bool(self.switches) and self._ignore.isdisjoint(endings(path, attribute))

    def is_preference(self, name: str, value: str | None) -> bool:
        return (value or "").strip().lower() in SWITCHES and not self._switches.match(name)

    def defaults_of(self, name: str) -> frozenset[str]:
        """Return the values that an attribute or a named setting has when it is left out."""
        if self.zeros is None:
            return frozenset()
        if not self._zeros.match(name):
            return NEUTRAL | {self.unsaid[name]} if name in self.unsaid else NEUTRAL
        return ON if spelled(name) in self.ones else frozenset()

    def is_new_flag(self, tag: str) -> bool:
        return bool(self.blanks) and not (tag.endswith("]") or self._blanks.match(tag))

    def keeps_line(self, line: str) -> bool:
        """Tell whether a line of a text file does more than spell out a default, or the view."""
        if self.muted and line.lstrip().startswith(tuple(self.muted)):
            return False
        return self.zeros is None or not sets_neutral(line) or self._zeros.match(line)

    def unmarked(self, line: str) -> str:
        words = line.rstrip()
        while (word := words.rpartition(" ")[2].rpartition("{")[2]) in self.marks:
            words = words.removesuffix(word).rstrip()
        return words if words.endswith(("{", "}", ")", "]")) or words.strip() == "status" else line

    @cached_property
    def _ignore(self) -> frozenset[str]:
        return frozenset(self.ignore)

    @cached_property
    def _keep(self) -> frozenset[str]:
        return frozenset(self.keep)

    @cached_property
    def _noise(self) -> "Names":
        return Names(self.noise)

    @cached_property
    def _switches(self) -> "Names":
        return Names(self.switches)

    @cached_property
    def _blanks(self) -> "Names":
        return Names(self.blanks)

    @cached_property
    def _zeros(self) -> "Names":
        return Names(self.zeros or ())


class Names:
    """Patterns for names. One is a name's words in lowercase, such as `active tab`, where `*` is anything."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._whole = set(patterns)
        self._wild = [(max(one.split("*"), key=len).strip(), one) for one in self._whole if "*" in one]
        self.match: Callable[[str], bool] = lru_cache(maxsize=8192)(self._match)

    def _match(self, name: str) -> bool:
        said = spelled(name)
        return said in self._whole or any(
            part in said and (fnmatchcase(said, one) or fnmatchcase(f" {said} ", one))
            for part, one in self._wild
        )


@lru_cache(maxsize=8192)
def spelled(name: str) -> str:
    """Turn `ooo:viewSettings` into `view settings`, and `property[zoom]` into `zoom`."""
    own = name.partition("[")[2] or name.rpartition(":")[2]
    return " ".join(_WORD.findall(own[:200])).lower()


def is_key(name: str, start: str, end: str) -> bool:
    """Tell whether a name is a code with this start and end."""
    code = name[len(start) : len(name) - len(end)]
    return name.startswith(start) and name.endswith(end) and _CODE.search(code) is not None


def sets_neutral(line: str) -> bool:
    """Tell whether a line reads like `Set('log', False)`."""
    return len(line) < 200 and _SETS_NEUTRAL.search(line) is not None


def last_name(name: str) -> str:
    """Return the last step of a slot or of a field's name."""
    if name.endswith("]"):
        start = name.rfind("[")
        return re.split("[/@]", name[:start])[-1] + name[start:]
    return re.split("[/@]", name)[-1]


def endings(path: Sequence[str], attribute: str = "") -> list[str]:
    """Return every slot that names the element at `path`, or its attribute."""
    tail = f"@{attribute}" if attribute else ""
    slots = ["/".join(path[start:]) + tail for start in range(max(0, len(path) - 16), len(path))]
    return [*slots, f"/{tail}"] if len(path) == 1 else slots
