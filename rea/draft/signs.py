"""What a name or a value says about itself, with no document around it."""

import posixpath
import re
from functools import lru_cache

from rea.draft import vocabulary

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\d_A-Za-z]+")
_HEX = "[0-9a-fA-F]"
_UUID = rf"{_HEX}{{8}}(?:-{_HEX}{{4}}){{3}}-{_HEX}{{12}}"
_GUID = re.compile(rf"\{{{_UUID}\}}|(?:urn:uuid:)?{_UUID}|{_HEX}{{32}}")
_NUMBERED_ID = re.compile(r"(?i:id)_[0-9]{6,}")
_CLOCK = r"[0-9]{2}:[0-9]{2}"
_ZONE = r"(?: ?(?:Z|UTC|[+-][0-9]{2}(?::?[0-9]{2})?))?"
_TIME = re.compile(
    rf"[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}[T ]{_CLOCK}(?::[0-9]{{2}}(?:[.,][0-9]+)?)?{_ZONE}"
    rf"|[0-9]{{8}}T[0-9]{{6}}(?:[.,][0-9]+)?{_ZONE}"
    rf"|[A-Z][a-z]{{2}} [A-Z][a-z]{{2}} +[0-9]{{1,2}} {_CLOCK}:[0-9]{{2}}(?: [A-Z]{{3,4}})? [0-9]{{4}}"
    rf"|{_CLOCK}:[0-9]{{2}}(?:\.[0-9]+)?"
)
_DATE = re.compile(r"[0-9]{4}([-/.]?)[01][0-9]\1[0-3][0-9]|[0-3]?[0-9]([-/.])[0-3]?[0-9]\2[0-9]{4}")
_EPOCH = re.compile(r"(?:1[0-9]|2[01])[0-9]{8}(?:[0-9]{3}){0,3}(?:\.[0-9]+)?")
_DURATION = re.compile(r"P(?=[0-9T])(?:[0-9]+[YMWD])*(?:T(?:[0-9.]+[HMS])+)?")
_NUMBER = r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"
_NUMERAL = re.compile(_NUMBER)
_DECIMAL = re.compile(r"[+-]?[0-9]*\.[0-9]+(?:[eE][+-]?[0-9]+)?")
_NUMBER_LIST = re.compile(rf"{_NUMBER}(?:[,; ]+{_NUMBER})+;?")
_LENGTH = re.compile(rf"{_NUMBER}(?:{'|'.join(vocabulary.LENGTH_UNITS)})")
_BASE64 = re.compile(r"(?:data:[\w/+.-]*;base64,)?([A-Za-z0-9+/\s]++)=*\s*")
_AUTOMATIC_STYLE = re.compile(r"M?(?:[A-Z]{1,2}|[a-z]{2})[0-9]+|Sect[0-9]+")
_SAVED_ID = re.compile(r"id[0-9]+")
_DATED_COPY = re.compile(r"[._-](?:19|20)[0-9]{6}(?:[T_-]?[0-9]{4,6})?\.\w+$")


# Names


@lru_cache(maxsize=4096)
def words(name: str) -> tuple[str, ...]:
    """Split `ooo:viewSettings` into `ooo`, `view` and `settings`."""
    return tuple(word.lower() for word in _WORD.findall(name))


def local(name: str) -> str:
    return name.rpartition(":")[2]


@lru_cache(maxsize=4096)
def _phrases(name: str) -> frozenset[str]:
    found = words(name)
    return frozenset("".join(found[at : at + size]) for at in range(len(found)) for size in (1, 2, 3))


@lru_cache(maxsize=1 << 14)
def says(name: str, table: frozenset[str]) -> bool:
    """Tell whether up to three adjacent words of a name, less its prefix, are in a table."""
    return not _phrases(local(name)).isdisjoint(table)


def is_name_like(key: str) -> bool:
    return key.lower().endswith(vocabulary.NAME_ENDINGS)


@lru_cache(maxsize=4096)
def is_id_name(key: str) -> bool:
    """Tell whether a key is `id`, `xmi:id`, `uuid` or the like, and not a relation such as `accountId`."""
    return local(key).lower() in vocabulary.ID_WORDS


@lru_cache(maxsize=4096)
def is_id_or_key(key: str) -> bool:
    return is_id_name(key) or local(key).lower() == "key"


@lru_cache(maxsize=4096)
def is_label_key(key: str) -> bool:
    return (is_name_like(key) and not key.endswith("style-name")) or is_id_name(key)


def is_json_id(key: str) -> bool:
    return key in vocabulary.JSON_IDS or key.endswith(("_id", "Id"))


def is_coordinate(key: str) -> bool:
    return local(key).lower() in vocabulary.COORDINATES


@lru_cache(maxsize=4096)
def is_mirror(tag: str) -> bool:
    return says(tag, vocabulary.MIRRORS)


@lru_cache(maxsize=4096)
def names_view_state(name: str) -> bool:
    """Tell whether a tag, an attribute or a key is about how the app shows the document."""
    return says(name, vocabulary.VIEW_STATE)


def labels_view_state(label: str) -> bool:
    """Tell the same of the value of a name-like attribute. One word, or words with spaces, is a user's."""
    if len(label) > 200 or len(words(label)) < 2 or any(character.isspace() for character in label):
        return False
    if "/" in label and label.rpartition("/")[2].lower() in vocabulary.PANEL_STATES:
        return True
    return words(label)[-1] not in vocabulary.DESIGNED and not _phrases(label).isdisjoint(
        vocabulary.VIEW_STATE
    )


def names_stamp(name: str) -> bool:
    """Tell whether a name says when the app made, changed or saved something."""
    return says(name, vocabulary.STAMPS)


@lru_cache(maxsize=4096)
def names_counter(name: str) -> bool:
    """Tell whether a name is that of a counter from which the app draws ids."""
    joined = "".join(words(local(name)))
    return joined in vocabulary.COUNTERS or (joined.startswith("next") and joined.endswith("id"))


@lru_cache(maxsize=4096)
def names_formula(name: str) -> bool:
    return local(name) in vocabulary.FORMULAS


def names_count(name: str) -> bool:
    return local(name).lower().endswith("count") or "count" in words(local(name))


def is_backup(path: str) -> bool:
    """Tell whether a file's name marks it as a copy that an app keeps: `a.txt~`, `a.20270104093000.log`."""
    name = posixpath.basename(path).lower()
    return name.endswith(vocabulary.BACKUP_ENDINGS) or _DATED_COPY.search(name) is not None


# Values


def is_none(value: str) -> bool:
    return value.strip().lower() in vocabulary.NONE_VALUES


def is_guid(value: str) -> bool:
    """Tell whether a value is a UUID, braced or not, or 32 hex digits."""
    return _GUID.fullmatch(value) is not None


def is_generated_id(value: str) -> bool:
    """Tell whether a value is an id that another save would draw anew: a GUID, or `ID_` and a long number."""
    return len(value) > 8 and (is_guid(value) or _NUMBERED_ID.fullmatch(value) is not None)


def is_token(value: str) -> bool:
    """Tell whether a value reads as drawn at random: hex digits, or letters that keep changing case."""
    if len(value) < 8 or not (value.isascii() and value.isalnum()) or value.isdigit():
        return False
    if re.fullmatch(f"{_HEX}+", value):
        return not value.isalpha() and "0000" not in value
    pieces = re.findall(r"[A-Z]?[a-z]+|[A-Z]|[0-9]+", value)
    mixed = not value.isupper() and not value.islower()
    longest = 3.3 if len(value) == 13 and value[0] == "u" else 2.7  # A common form of random id.
    return mixed and len(value) >= 10 and len(value) / len(pieces) < longest


def is_time(value: str) -> bool:
    """Tell whether a value is a date and time, in ISO 8601 or as asctime writes it, or a time of day."""
    return len(value) >= 8 and _TIME.fullmatch(value.strip()) is not None


def is_date(value: str) -> bool:
    return _DATE.fullmatch(value.strip()) is not None


def holds_year(value: str) -> bool:
    """Tell whether a short value has a year and another number in it, as a date in any form does."""
    numbers = re.findall("[0-9]+", value) if len(value) <= 40 else []
    return len(numbers) > 1 and any(len(one) == 4 and one.startswith(("19", "20")) for one in numbers)


def is_epoch(name: str, value: str) -> bool:
    """Tell whether a value is a time in seconds or finer since 1970. Digits alone may be a phone number."""
    if _EPOCH.fullmatch(value) is None:
        return False
    return says(name, vocabulary.TIMES) and not says(name, vocabulary.CHOSEN_TIMES)


def is_duration(value: str) -> bool:
    return _DURATION.fullmatch(value) is not None


def is_base64(value: str) -> bool:
    """Tell whether a value is binary data: a PNG, or a long run of both cases and digits."""
    found = _BASE64.fullmatch(value) if len(value) > 10 else None
    if found is None:
        return False
    lines = found[1].split()
    data = "".join(lines)
    long = len(data) >= 256 and len(data) >= 40 * len(lines)
    mixed = all(re.search(kind, data) for kind in ("[a-z]", "[A-Z]", "[0-9]"))
    return data.startswith("iVBORw0KGgo") or (long and mixed)


def is_control_text(value: str) -> bool:
    return bool(value.strip()) and all(c < " " or "\x7f" <= c <= "\x9f" for c in value.strip())


def is_volatile(name: str, value: str) -> bool:
    """Tell whether another save of the same content would write another value under this name."""
    return (
        is_generated_id(value)
        or is_epoch(name, value)
        or is_base64(value)
        or names_counter(name)
        or says(name, vocabulary.SESSION_IDS)
    )


def is_numeral(value: str) -> bool:
    return _NUMERAL.fullmatch(value) is not None


def is_decimal(value: str) -> bool:
    """Tell whether a value is a numeral with digits after a point."""
    return _DECIMAL.fullmatch(value) is not None


def is_number_list(value: str) -> bool:
    return _NUMBER_LIST.fullmatch(value.strip()) is not None


def is_length(value: str) -> bool:
    return _LENGTH.fullmatch(value) is not None


def is_automatic_style(key: str, value: str) -> bool:
    """Tell whether an attribute names a style that the app numbers as it saves, such as `P1` or `ce2`."""
    return key.endswith("style-name") and _AUTOMATIC_STYLE.fullmatch(value) is not None


def is_renumbered_id(key: str, value: str) -> bool:
    """Tell whether an attribute is an id of the form `id2`, which office suites number anew on each save."""
    return key in ("xml:id", "draw:id") and _SAVED_ID.fullmatch(value) is not None
