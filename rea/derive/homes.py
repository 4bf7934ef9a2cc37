"""The homes of a demonstration, and each changed file in them as its edits."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any
from urllib.parse import quote

from rea.captures.capture import Capture, Checkpoint
from rea.captures.roles import is_lock
from rea.captures.stored import Origin
from rea.derive.dates import Day, days_of_work, stored_days
from rea.derive.edits import Edits
from rea.derive.freedom import Freedom
from rea.derive.identifiers import is_generated
from rea.derive.paths import family, is_disposable, looks_like_by_product
from rea.derive.prompt import Prompt
from rea.derive.reading import Version
from rea.derive.ruling import Evidence, first_rules, read
from rea_verifier.content.formats import binary
from rea_verifier.content.rules import Rules
from rea_verifier.documents import Documents, RunReader
from rea_verifier.limits import FILE_BYTES
from rea_verifier.views import open_document
from rea_verifier.views.unpacking import ZIP_HEADERS, Allowance, Damaged, gunzip

_MOST_SEARCHED = 500
_TIMED = re.compile(r"20[0-9]{2}(?:[-_. T]?[0-5][0-9]){5}(?![0-9])[^/]*$")


class Homes:
    """With `exact`, less is taken for noise or left free. `readers` read the files that they name."""

    def __init__(
        self,
        capture: Capture,
        prompt: str,
        seed: str | None = None,
        end: str | None = None,
        *,
        exact: bool = False,
        readers: Sequence[Mapping[str, Any]] = (),
        run_reader: RunReader | None = None,
    ) -> None:
        self.capture = capture
        self.prompt = Prompt(prompt, self._was_entered)
        self.seed, self.end = capture.ends(seed, end)
        self._exact = exact
        self.readers = list(readers)
        self.run_reader = run_reader
        is_default = (self.seed, self.end) == capture.ends()
        self.resaves = capture.of_kind("resave") if is_default else []
        self.right_answers = capture.of_kind("replay", "alternative") if is_default else []
        self.near_misses = capture.of_kind("near_miss") if is_default else []
        self._documents: dict[Checkpoint, Documents] = {}

    def reader_of(self, path: str) -> Mapping[str, Any] | None:
        return next((reader for reader in self.readers if reader["file"] == path), None)

    def version(self, checkpoint: Checkpoint, path: str) -> Version:
        if checkpoint not in self._documents:
            files = self.capture.files(checkpoint)
            self._documents[checkpoint] = Documents({"readers": self.readers}, files, self.run_reader)
        return Version(self._documents[checkpoint], path)

    @cached_property
    def changed(self) -> list[str]:
        """The owned files that differ between the two ends. A database stands for its `-wal`."""
        paths = {path.removesuffix("-wal") for path in self.capture.changed(self.seed, self.end)}
        return sorted(path for path in paths if self._is_watched(path))

    @cached_property
    def freedom(self) -> Freedom:
        names = frozenset(map(_stem, self._drawn_files.values()))
        return Freedom(self.prompt, self._days, self._is_in_seed, names)

    def is_by_product(self, path: str) -> bool:
        """Tell whether a file is a backup, a log or the like, which the prompt does not name."""
        is_opened = self.capture.stored.source == "replay" and self.capture.role(path) == "document"
        is_named = posixpath.basename(path) in self.prompt.text
        name = posixpath.basename(path) if posixpath.dirname(path) in self._misnamed_folders else path
        is_made = looks_like_by_product(name, self.seed.files) or self._is_timed_copy(path)
        return is_made and not (is_opened or is_named)

    def _is_timed_copy(self, path: str) -> bool:
        """Tell whether a new file is named for the second at which it was written, and lies on its own."""
        is_new = _TIMED.search(path) is not None and path not in self.seed.files
        return is_new and len(self.changed) > 1 and not self.capture.owns(posixpath.dirname(path))

    @cached_property
    def _misnamed_folders(self) -> set[str]:
        """Folders such as `sessions` or `.comments` that hold the only change, or all of a quoted value."""
        paths = [path for path in self.changed[:_MOST_SEARCHED] if path in self.end.files]
        plain = [path for path in paths if not looks_like_by_product(path, self.seed.files)]
        doubted = [path for path in paths if path not in plain and not is_disposable(path)]
        if plain and doubted:
            shown = self._searched(self.end, plain)
            lost = [one.encode() for one in self.prompt.quotations if one.encode() not in shown]
            lost = [one for one in lost if one not in self._seed_bytes]
            contents = ((path, self._searched(self.end, [path])) for path in doubted if lost)
            doubted = [path for path, data in contents if any(one in data for one in lost)]
        return set(map(posixpath.dirname, doubted))

    def edits_of(self, path: str) -> Edits:
        return self._edits(path, False)

    def _is_watched(self, path: str) -> bool:
        return self.capture.owns(path) and not is_lock(path) and self.capture.role(path) != "shared_desktop"

    def _is_document(self, path: str) -> bool:
        return self.capture.role(path) == "document" or not path.startswith(".")

    @cached_property
    def _candidates(self) -> list[str]:
        return [path for path in self.changed if path in self.end.files and not self.is_by_product(path)]

    @cached_property
    def _drawn_files(self) -> dict[str, str]:
        """New files, each with the path whose name the app made up: its folder's, or its own."""
        found: dict[str, str] = {}
        for path in self._candidates:
            if path not in self.seed.files and self._rules(path).format not in binary.PARSERS:
                folder = posixpath.dirname(path)
                is_numbered = re.search("[0-9]", _stem(folder)) is not None
                if is_numbered and not _has(self.seed, folder) and self._has_drawn_name(folder):
                    found[path] = folder
                elif self._has_drawn_name(path):
                    found[path] = path
        return found

    def _has_drawn_name(self, path: str) -> bool:
        stem = _stem(path)
        numbers = {*self.prompt.numbers, *(part for day in self.prompt.days for part in day)}
        is_counted = path.startswith(".") and not (
            self.prompt.names_file(stem) or numbers.issuperset(map(int, re.findall("[0-9]{1,20}", stem)))
        )
        is_drawn = (
            is_generated(stem)
            or any(map(is_generated, re.split("[._ ]", stem)))
            or re.search("[0-9]{8}", stem)
        )
        is_dated = not self._days.isdisjoint(stored_days(stem)) and not self.prompt.gives_day(stem)
        varies = not all(_has(one, path) for one in self.right_answers)
        return bool(is_drawn or is_dated or is_counted or varies) and self.capture.owns(
            posixpath.dirname(path)
        )

    def _rules(self, path: str) -> Rules:
        if reader := self.reader_of(path):
            return Rules(reader["output"], reader=reader["id"], literal=True)
        return first_rules(self.version(self.end, path))

    @cached_property
    def _read_files(self) -> dict[tuple[str, bool], Edits]:
        return {}

    def _edits(self, path: str, exact: bool) -> Edits:
        if (path, exact) not in self._read_files:
            self._read_files[path, exact] = self._read(path, replace(self._rules(path), exact=exact))
        return self._read_files[path, exact]

    def _read(self, path: str, rules: Rules) -> Edits:
        origin, here = self.capture.stored.origin, Origin()
        moved = {
            origin.home: here.home,
            quote(origin.home): here.home,
            origin.user: here.user,
            origin.host: here.host,
        }
        rules = replace(rules, aliases={old: new for old, new in moved.items() if old not in (new, "")})
        source = path if rules.format == "folder" else self._source(path)
        start = next((one for one in self.resaves if source in one.files), self.seed)
        evidence = Evidence(
            self.version(start, source) if source else None,
            self.version(self.end, path),
            [self.version(one, path) for one in self.right_answers],
            None if start is self.seed else self.version(self.seed, source),
        )
        return Edits(read(rules, evidence, self.freedom), self.freedom)

    def _source(self, path: str) -> str:
        """Return the seed's file that a file comes from: itself, a copy, a named or a renamed one."""
        if path in self.seed.files:
            return path
        like = [
            one for one in self.seed.files if family(one)[1] == family(path)[1] and self._is_document(one)
        ]
        same = [one for one in like if self.seed.files[one] == self.end.files[path]]
        named = [one for one in like if posixpath.basename(one) in self.prompt.text]
        beside = (one for one in self.changed if family(one) == family(path) and one in self.seed.files)
        gone = [one for one in {*like, *beside} if one not in self.end.files]
        return next(iter(same + named + (gone if len(gone) == 1 else [])), "")

    @cached_property
    def _seed_bytes(self) -> bytes:
        return self._searched(self.seed, filter(self._is_watched, self.seed.files))

    @cached_property
    def _end_bytes(self) -> bytes:
        return self._searched(self.end, self._candidates)

    def _searched(self, checkpoint: Checkpoint, paths: Iterable[str]) -> bytes:
        files = self.capture.files(checkpoint)
        small = [path for path in paths if checkpoint.files[path].size < FILE_BYTES]
        return b"\0".join(_unpacked(files[path]) for path in small[:_MOST_SEARCHED])

    def _was_entered(self, value: str) -> bool:
        return len(self._candidates) > 1 and not self._is_in_seed(value) and value.encode() in self._end_bytes

    def _is_in_seed(self, value: str) -> bool:
        return value.strip("{}").encode() in self._seed_bytes

    @cached_property
    def _days(self) -> frozenset[Day]:
        return frozenset(self._today())

    def _today(self) -> Iterator[Day]:
        """Without a recorded date, go by the times to the second that are new in the files."""
        if self.end.stored.date:
            yield from stored_days(self.end.stored.date)
            return
        paths = self.capture.changed(self.seed, self.end)[:_MOST_SEARCHED]
        before, after = (
            b"\0".join(
                path.encode() + _unpacked(self.capture.files(one)[path])
                for path in paths
                if path in one.files
            )
            for one in (self.seed, self.end)
        )
        days = [day for day in days_of_work(before, after) if not self.prompt.gives_day(day)]
        yield from stored_days(max(days, default=""))


def _has(checkpoint: Checkpoint, path: str) -> bool:
    return path in checkpoint.files or any(one.startswith(f"{path}/") for one in checkpoint.files)


def _stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0]


def _unpacked(data: bytes) -> bytes:
    """Return what a search of a file's content should see."""
    if data.startswith(ZIP_HEADERS):
        archive = open_document(data)
        contents = [entry.content for entry in archive.view["entries"]] if archive.error is None else []
        return b"\0".join(one for one in contents if isinstance(one, bytes))
    try:
        return gunzip(data, "", Allowance())[0]
    except Damaged:
        return data
