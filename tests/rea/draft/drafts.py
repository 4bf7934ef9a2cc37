"""Drafts of small documents, with checks and pointers written short enough to compare by eye."""

import io
import json
import sqlite3
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

from rea.draft.describe import describe
from rea_verifier.grading import grade
from rea_verifier.pointers import split_pointer
from rea_verifier.rules import check_problems
from tests.support import capture_of

GUIDS = [f"{n:08x}-51c2-4e7a-9d03-7be1a4c6f28d" for n in range(0x3A9F10C4, 0x3A9F10CC)]
HEX_IDS = [guid.replace("-", "") for guid in GUIDS]


class Draft:
    """Making one asserts that each check tells the ends apart and that each guard holds at both."""

    def __init__(self, seed, end, **options):
        seed, end = ({path: _bytes(held) for path, held in home.items()} for home in (seed, end))
        with tempfile.TemporaryDirectory() as folder:
            self.evidence = describe(capture_of(Path(folder), seed, end, **options))
        self.json = self.evidence["normalized_result"]
        self.files = {file["path"]: file for file in self.json["files"]}
        checks, guards = self.json["task"]["checks"], self.json["guards"]
        assert [problem for check in checks + guards for problem in check_problems(check)] == []
        assert grade({"checks": checks + guards}, end).passed
        assert grade({"checks": guards}, seed).passed
        assert len(grade({"checks": checks}, seed).failed) == len(checks)
        self.checks = [brief(check) for check in checks]
        self.guards = [brief(guard) for guard in guards]
        self.notes = {note["code"]: note for note in self.json["notes"]}

    @property
    def file(self):
        return self.json["files"][0]

    @property
    def values(self):
        """The first file's values, by short pointer."""
        return {short(value["pointer"]): value for value in self.file["values"]}

    @property
    def classes(self):
        return {pointer: value.get("note") for pointer, value in self.values.items()}


def draft(before, after, name="Documents/file", **options):
    """Describe one file. None is a file that does not exist."""
    return Draft(*({} if held is None else {name: held} for held in (before, after)), **options)


def xml(before, after, **options):
    """Describe the content of a root element."""
    return draft(f"<doc>{before}</doc>", f"<doc>{after}</doc>", **options)


def edited(text, *replacements):
    """Describe a root element's content with each old text, which it must hold once, replaced by the next."""
    after = text
    for old, new in zip(replacements[::2], replacements[1::2], strict=True):
        assert after.count(old) == 1, old
        after = after.replace(old, new)
    return xml(text, after)


def appended(text, addition, around="{}"):
    return xml(around.format(text), around.format(text + addition))


def archive(entries):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as file:
        for name, held in entries.items():
            file.writestr(zipfile.ZipInfo(name), _bytes(held))
    return packed.getvalue()


def database(script):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(script)
        return db.serialize()


def short(pointer):
    """Write `/root/children/[name=p][@id=1]/attributes/x` as `p[@id=1]/@x`, and a text node as `p/0`."""
    segments, steps = split_pointer(pointer), []
    if segments[:1] == ["entries"]:
        steps, segments = [segments[1][6:-1] + ":"], [one for one in segments[2:] if one != "view"]
    if segments[:1] != ["root"]:
        return "".join(steps) + "/".join(segments)
    pairs = zip(segments[1::2], segments[2::2], strict=False)
    inner = [
        f"@{name}" if kind == "attributes" else name[6:].replace("]", "", 1) if name[0] == "[" else name
        for kind, name in pairs
    ]
    return "".join(steps) + ("/".join(inner) or ".")


def brief(check):
    kind = check["kind"]
    if "pointer" not in check:
        return " ".join([kind, *(json.dumps(v) for k, v in check.items() if k not in ("id", "kind", "file"))])
    at, value = short(check["pointer"]), check.get("value")
    if kind == "value_absent":
        return f"{at} absent"
    if kind == "member_count":
        return f"{at} counts {check['equals']} {check.get('matching', '')}".strip()
    if (
        kind == "value_equals"
        and check["pointer"].endswith("]/name")
        and check["pointer"].startswith(("/root", "/entries"))
    ):
        return f"{at} exists"
    if kind == "value_equals":
        return f"{at} ~ {value}" if "tolerance" in check else f"{at} = {value}"
    how = f" in {check['text_attribute']}" if "text_attribute" in check else ""
    how += " normalized" if check.get("normalize_whitespace") else ""
    return f"{at} {'reads' if kind == 'text_equals' else 'has'} {value!r}{how}"


def _bytes(held):
    if isinstance(held, bytes):
        return held
    return (held if isinstance(held, str) else json.dumps(held)).encode()
