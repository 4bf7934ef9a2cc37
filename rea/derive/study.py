"""A demonstration as a whole: which files hold the task, and which only have to survive it."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any
from urllib.parse import quote

from rea.captures.capture import Capture, Checkpoint
from rea.captures.roles import is_lock
from rea.captures.stored import Origin
from rea.derive import vocabulary
from rea.derive.dates import Day, days_of_work, stored_days
from rea.derive.edits import Edits
from rea.derive.freedom import Freedom
from rea.derive.identifiers import is_generated
from rea.derive.paths import family, is_scratch, kinds_of, looks_like_by_product
from rea.derive.prompt import Prompt
from rea.derive.reading import Version
from rea.derive.ruling import Evidence, first_rules, holds_settings, read
from rea_verifier.content.formats import binary
from rea_verifier.content.rules import Rules
from rea_verifier.documents import Documents, RunReader
from rea_verifier.files import within
from rea_verifier.limits import FILE_BYTES
from rea_verifier.views import open_document
from rea_verifier.views.unpacking import ZIP_HEADERS, Allowance, Damaged, gunzip

_MOST_STATE_FILES = 60
_MOST_SEARCHED = 500


class Study:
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
        self.prompt = Prompt(prompt)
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
        return Freedom(self.prompt, self._days, self._is_in_seed, frozenset(map(_stem, self._drawn_files)))

    @cached_property
    def subjects(self) -> list[Edits]:
        """The files whose content the demonstration changed on purpose."""
        return self._subjects(self._exact) or ([] if self.deleted else self._subjects(exact=True))

    @cached_property
    def created(self) -> list[str]:
        return [edits.reading.path for edits in self.subjects if not self._is_old(edits)]

    @cached_property
    def deleted(self) -> list[str]:
        gone = [path for path in self.changed if path not in self.end.files and path in self.seed.files]
        gone = [path for path in gone if not self.is_by_product(path)]
        is_asked = self.prompt.uses(vocabulary.REMOVAL_WORDS)
        if any(map(self._is_document, self._candidates)) or not is_asked:
            return [path for path in gone if self._is_document(path)]
        return [path for path in gone if self._is_document(path) or not is_scratch(path)]

    @cached_property
    def unreadable(self) -> list[str]:
        """The documents that changed, and whose bytes say nothing about what another right answer holds."""
        paths = [
            path
            for path in self._candidates
            if self._is_document(path) and self._rules(path).format == "bytes"
        ]
        return [path for path in paths if not self._is_repeatable(path)]

    @cached_property
    def unread(self) -> list[str]:
        """The documents that changed, and that are taken for the app's by-products."""
        read = {edits.reading.path for edits in self.subjects}
        paths = [path for path in self._candidates if self._is_document(path) and path not in self.bystanders]
        return [path for path in paths if not within(path, read)]

    @cached_property
    def blind(self) -> list[str]:
        """The unreadable documents that hold the task. The others are made from a document, as a cache is."""
        named = [path for path in self.unreadable if self.prompt.names_file(posixpath.basename(path))]
        return named if self.subjects else self.unreadable

    @cached_property
    def bystanders(self) -> list[str]:
        """The other documents, which a right answer leaves as they are."""
        subjects = [edits.reading for edits in self.subjects]
        taken = {reading.path for reading in subjects}
        folders = {(one.path, one.rules.suffix) for one in subjects if one.rules.format == "folder"}
        edited = [
            f"{one.path}/any{one.rules.suffix}" if one.rules.format == "folder" else one.path
            for one in subjects
        ]
        beside = {kind for path in (*edited, *self.deleted) for kind in kinds_of(path)}
        return [
            path
            for path in sorted(self.seed.files.keys() & self.end.files.keys())
            if self._is_watched(path)
            and not (path in taken or family(path) in folders)
            and not self.is_by_product(path)
            if self._is_document(path)
            or (not beside.isdisjoint(kinds_of(path)) and self._is_kept_beside(path))
            if path not in self.changed
            or (path in self._candidates and not self._edits(path, False).reading.changes)
        ]

    def _is_kept_beside(self, path: str) -> bool:
        """An app rewrites its preferences as it quits, so they count only in a task about preferences."""
        if is_scratch(path):
            return False
        is_about_settings = any(edits.reading.is_settings for edits in self.subjects)
        return is_about_settings or not holds_settings(self.version(self.end, path), self._rules(path))

    @cached_property
    def outsiders(self) -> list[str]:
        """The documents of an imported home that lie outside the owned paths. A bundle leaves them out."""
        paths = (
            sorted(self.seed.files.keys() & self.end.files.keys())
            if self.capture.stored.source == "import"
            else []
        )
        paths = [
            path for path in paths if not (path.startswith(".") or self.capture.owns(path) or is_lock(path))
        ]
        return [path for path in paths if not self.is_by_product(path)]

    def is_by_product(self, path: str) -> bool:
        """Tell whether a file is a backup, a log or the like, which the prompt does not name."""
        is_opened = self.capture.stored.source == "replay" and self.capture.role(path) == "document"
        is_named = posixpath.basename(path) in self.prompt.text
        return looks_like_by_product(path, self.seed.files) and not (is_opened or is_named)

    def edits_of(self, path: str) -> Edits:
        return self._edits(path, False)

    def _is_watched(self, path: str) -> bool:
        return self.capture.owns(path) and not is_lock(path) and self.capture.role(path) != "shared_desktop"

    def _is_document(self, path: str) -> bool:
        return self.capture.role(path) == "document" or not path.startswith(".")

    def _is_named(self, path: str) -> bool:
        name = posixpath.basename(path)
        stem, suffix = posixpath.splitext(name)
        is_shared = any(
            posixpath.basename(one).startswith(f"{stem}.") for one in self.seed.files if one != path
        )
        return self.prompt.names_file(name) or (
            self.prompt.names_file(stem) and (not is_shared or self.prompt.names_file(suffix))
        )

    def _is_repeatable(self, path: str) -> bool:
        """Tell whether a file is a copy of one in the seed, or came out the same in every right answer."""
        digest = self.end.files[path].sha256
        others = [one.files[path].sha256 if path in one.files else None for one in self.right_answers]
        return set(others) == {digest} or any(
            version.sha256 == digest for version in self.seed.files.values()
        )

    @cached_property
    def _candidates(self) -> list[str]:
        return [path for path in self.changed if path in self.end.files and not self.is_by_product(path)]

    def _subjects(self, exact: bool) -> list[Edits]:
        readable = [path for path in self._candidates if path not in self.unreadable]
        found = self._changed_among(list(filter(self._is_document, readable)), exact)
        chosen = [
            one for one in found if self._is_named(one.reading.path) or (one.asked and self._is_old(one))
        ]
        chosen = self._with_kin(chosen, found) or list(filter(self._is_old, found)) or found
        if chosen and not self.prompt.uses(vocabulary.SETTINGS_WORDS):
            return chosen
        state = [
            path for path in readable if not self._is_document(path) and self._rules(path).format != "bytes"
        ]
        found = self._changed_among(sorted(state, key=is_scratch)[:_MOST_STATE_FILES], exact)
        lasting = [one for one in found if not is_scratch(one.reading.path)]
        settings = [one for one in lasting if one.reading.is_settings and one.asked]
        data = [one for one in lasting if not one.reading.is_settings]
        if not (chosen or self.deleted or self.unreadable):
            chosen = self._with_needed([one for one in data if one.asked], data)
            if not chosen:
                return settings or [one for one in found if one.asked] or list(filter(self._is_old, lasting))
        return chosen + list(filter(self._names_a_setting, settings))

    def _with_needed(self, asked: list[Edits], data: list[Edits]) -> list[Edits]:
        """Add the app's other changed data if it lists a new file, or may hold an open request."""
        values = [value for one in asked for change in one.asked[:200] for value in change.values()]
        is_met = self.prompt.is_met_by(values) and not self.prompt.uses(vocabulary.REMOVAL_WORDS)

        def is_needed(edits: Edits) -> bool:
            gained = (new or "" for change in edits.changes[:200] for _, _, new in change.values())
            return not is_met or any(map(self.freedom.names_new_file, gained))

        return [one for one in data if one.asked or (asked and self._is_old(one) and is_needed(one))]

    def _with_kin(self, chosen: list[Edits], found: list[Edits]) -> list[Edits]:
        """A change to another document of the same kind is part of the task, whatever the prompt shows."""
        endings = {family(one.reading.path)[1] for one in chosen}
        kin = [one for one in found if self._is_old(one) and family(one.reading.path)[1] in endings]
        return chosen + [one for one in kin if one not in chosen]

    def _is_old(self, edits: Edits) -> bool:
        return edits.reading.path in self.seed.files or edits.reading.rules.format == "folder"

    def _names_a_setting(self, edits: Edits) -> bool:
        names = (name for change in edits.asked for name, _, _ in change.values())
        return self.prompt.uses(vocabulary.SETTINGS_WORDS) and any(
            self.prompt.mentions(name.rpartition("@")[2]) >= 0.5 for name in names
        )

    def _changed_among(self, paths: list[str], exact: bool) -> list[Edits]:
        """A new file with a generated name is read together with the others of its kind, as one folder."""
        families = set(map(family, self._drawn_files.intersection(paths)))
        found = [self._edits(path, exact) for path in paths if family(path) not in families]
        found += [
            self._read(folder, Rules("folder", suffix, exact=exact)) for folder, suffix in sorted(families)
        ]
        return [edits for edits in found if edits.reading.changes or not self._is_old(edits)]

    @cached_property
    def _drawn_files(self) -> set[str]:
        return {
            path for path in self._candidates if path not in self.seed.files and self._has_drawn_name(path)
        }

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
        is_readable = self._rules(path).format not in binary.PARSERS
        return (
            bool(is_drawn or is_dated or is_counted)
            and is_readable
            and self.capture.owns(posixpath.dirname(path))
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
        """Return the seed's file that a file comes from: itself, a copy, or one that the prompt names."""
        if path in self.seed.files:
            return path
        like = [
            one for one in self.seed.files if family(one)[1] == family(path)[1] and self._is_document(one)
        ]
        same = [one for one in like if self.seed.files[one] == self.end.files[path]]
        return next(iter(same + [one for one in like if posixpath.basename(one) in self.prompt.text]), "")

    @cached_property
    def _seed_bytes(self) -> bytes:
        files = self.capture.files(self.seed)
        paths = [path for path in files if self._is_watched(path) and self.seed.files[path].size < FILE_BYTES]
        return b"\0".join(_unpacked(files[path]) for path in paths[:_MOST_SEARCHED])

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
