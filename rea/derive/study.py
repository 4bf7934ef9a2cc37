"""A demonstration as a whole: which files hold the task, and which only have to survive it."""

import posixpath
import re
from functools import cached_property
from itertools import islice

from rea.captures.roles import is_lock
from rea.derive import vocabulary
from rea.derive.clauses import tokens
from rea.derive.edits import Edits
from rea.derive.homes import Homes
from rea.derive.paths import family, is_disposable, is_scratch, kinds_of
from rea.derive.prompt import Prompt
from rea.derive.ruling import first_rules, holds_settings
from rea_verifier.content.rules import Rules
from rea_verifier.files import within

_MOST_STATE_FILES = 60
_MOST_COMPARED = 3
_MOST_UNASKED = 3
"""An app that changes more files than this beside the edit does so whenever it runs, as a browser does."""


def _brings(edits: Edits, quotations: list[str]) -> bool:
    return any(
        one in (new or "") for change in edits.asked for _, _, new in change.values() for one in quotations
    )


def _has_words(edits: Edits) -> bool:
    """A small number or a name, as in `playlist 3`, is too little to show that a file holds the task."""
    values = (one[1:] for change in edits.asked[:200] for one in change.values())
    return any(edits.prompt.gives(new or old) and len(new or old or "") > 2 for old, new in values)


class Study(Homes):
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
        return [path for path in gone if self._is_document(path) or not self._is_turned_over(path)]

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
    def astray(self) -> list[tuple[str, str]]:
        """Each value that the prompt quotes and that went only into a file which no check reads, with it."""
        paths = [
            path
            for path in self.capture.changed(self.seed, self.end)[:_MOST_STATE_FILES]
            if path in self.end.files
        ]
        read = {edits.reading.path for edits in self.subjects}
        seed, end = self.capture.files(self.seed), self.capture.files(self.end)
        found = [
            (one, path)
            for path in paths
            if not (
                within(path, read)
                or self._is_scratch(path)
                or self.is_by_product(path)
                or path.startswith(".cache/")
            )
            for one in self.prompt.quotations
            if one.encode() in end[path] and one.encode() not in seed.get(path, b"")
        ]
        missed = self._not_in(self.subjects, self.prompt.quotations) if found else []
        return [(one, path) for one, path in found if one in missed]

    @cached_property
    def unowned(self) -> list[str]:
        """The files that changed and that no check may read, without caches."""
        paths = self.capture.changed(self.seed, self.end)
        return [
            path for path in paths if not (self._is_watched(path) or is_lock(path) or is_disposable(path))
        ]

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
        edited = [
            f"{one.path}/any{one.rules.suffix}" if one.rules.format == "folder" else one.path
            for one in subjects
        ]
        beside = {kind for path in (*edited, *self.deleted) for kind in kinds_of(path)}
        return [
            path
            for path in sorted(self.seed.files.keys() & self.end.files.keys())
            if self._is_watched(path)
            and not (path in taken or any(one.rules.gathers(one.path, path) for one in subjects))
            and not self.is_by_product(path)
            if self._is_document(path)
            or (not beside.isdisjoint(kinds_of(path)) and self._is_kept_beside(path))
            if path not in self.changed
            or (path in self._candidates and not self._edits(path, False).reading.changes)
        ]

    def _is_kept_beside(self, path: str) -> bool:
        """An app rewrites its preferences as it quits, so they count only in a task about preferences."""
        if self._is_scratch(path) and not self._is_one_of_many(path):
            return False
        formats = {edits.reading.rules.format for edits in self.subjects}
        if not family(path)[1] and self._rules(path).format == "sqlite" and "sqlite" not in formats:
            return False  # No ending says that it is of the same kind, and a browser keeps many such.
        is_about_settings = any(edits.reading.is_settings for edits in self.subjects)
        return is_about_settings or not holds_settings(self.version(self.end, path), self._rules(path))

    def _is_one_of_many(self, path: str) -> bool:
        """A launcher or a note may be called "garden-log". It is then built as the others beside it are."""
        if path in self.changed or self._rules(path).format == "sqlite":
            return False
        own = self._top_names(path)
        like = (one for one in self.end.files if family(one) == family(path) and not self._is_scratch(one))
        others = map(self._top_names, islice(like, _MOST_COMPARED))
        return any(len(own & one) * 2 > len(own | one) for one in others)

    def _top_names(self, path: str) -> set[str]:
        root = self.version(self.end, path).tree(self._rules(path))
        return set() if root is None else {root.tag, *root.attrib, *(child.tag for child in root)}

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

    def _is_scratch(self, path: str) -> bool:
        """A launcher called "Backup Photos" is no backup."""
        stem = posixpath.splitext(posixpath.basename(path))[0]
        return is_scratch(path) and not (len(tokens(stem)) > 1 and self.prompt.names_file(stem))

    def _is_turned_over(self, path: str) -> bool:
        """Tell whether an app's own file is one that it replaces as it runs, such as a store's journal."""
        if self._is_scratch(path):
            return True
        return not self._is_named(path) and first_rules(self.version(self.seed, path)).format == "bytes"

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
        found = self._changed_among(sorted(state, key=self._is_scratch)[:_MOST_STATE_FILES], exact)
        lasting = [one for one in found if not self._is_scratch(one.reading.path)]
        settings = [one for one in lasting if one.reading.is_settings and one.asked]
        data = [one for one in lasting if not one.reading.is_settings]
        if not (chosen or any(map(self._is_document, self.deleted)) or self.unreadable):
            asked = list(filter(self._is_asked, data))
            if settings and len(data) > _MOST_UNASKED:
                asked = [one for one in asked if _has_words(one) or not self._is_old(one)]
            chosen = self._with_needed(asked, data)
            if not (chosen or self.deleted):
                old = list(filter(self._is_old, lasting))
                return (
                    self._fewest(settings)
                    or [one for one in found if one.asked and (_has_words(one) or not old)]
                    or old
                )
        values = (new for one in settings for change in one.asked[:200] for _, _, new in change.values())
        given = [one for one in values if one and " " in one.strip() and one in self.prompt.text]
        missed = self._not_in(chosen, self.prompt.quotations + given) if settings else []
        return chosen + [one for one in settings if self._names_a_setting(one) or _brings(one, missed)]

    def _fewest(self, found: list[Edits]) -> list[Edits]:
        """If some files hold a value of every request, the others only share a word with the prompt."""

        def holds(edits: Edits, request: Prompt) -> bool:
            return any(request.explains(*one[1:]) for change in edits.asked[:200] for one in change.values())

        whole = [one for one in found if all(holds(one, request) for request in self.prompt.requests)]
        return whole or found

    def _not_in(self, chosen: list[Edits], phrases: list[str]) -> list[str]:
        documents = [one for edits in chosen for one in (edits.reading.before, edits.reading.end)]
        fields = (pair for document in documents for item in document.walk() for pair in item.fields.items())
        values = (part for name, value in fields for part in (*re.findall(r"\[(.*?)\]", name), value))
        said = " ".join(tokens(" ".join([*self.changed, *values]))) if phrases else ""
        return [one for one in phrases if len(one) > 3 and " ".join(tokens(one)) not in said]

    def _with_needed(self, asked: list[Edits], data: list[Edits]) -> list[Edits]:
        """Add the app's other changed data if it lists a new file, or may hold an open request."""
        values = [value for one in asked for change in one.asked[:200] for value in change.values()]
        is_restless = len(data) - len(asked) > _MOST_UNASKED
        is_met = self.prompt.is_met_by(values) and (
            is_restless or not self.prompt.uses(vocabulary.REMOVAL_WORDS)
        )
        folders = {family(one.reading.path)[0] for one in asked}

        def is_needed(edits: Edits) -> bool:
            gained = (new or "" for change in edits.changes[:200] for _, _, new in change.values())
            is_near = not is_restless or family(edits.reading.path)[0] in folders
            return (is_near and not is_met) or any(map(self.freedom.names_new_file, gained))

        return [one for one in data if one in asked or (asked and self._is_old(one) and is_needed(one))]

    def _with_kin(self, chosen: list[Edits], found: list[Edits]) -> list[Edits]:
        """A change to another document of the same kind is part of the task, whatever the prompt shows."""
        endings = {family(one.reading.path)[1] for one in chosen}
        kin = [one for one in found if self._is_old(one) and family(one.reading.path)[1] in endings]
        return chosen + [one for one in kin if one not in chosen]

    def _is_asked(self, edits: Edits) -> bool:
        """A renamed file may hold nothing new but its name."""
        stem = posixpath.splitext(posixpath.basename(edits.reading.path))[0]
        return bool(edits.asked) or (
            not self._is_old(edits) and self.prompt.gives(stem) and bool(self.deleted)
        )

    def _is_old(self, edits: Edits) -> bool:
        return edits.reading.path in self.seed.files or edits.reading.rules.format == "folder"

    def _names_a_setting(self, edits: Edits) -> bool:
        names = (name for change in edits.asked for name, _, _ in change.values())
        return self.prompt.uses(vocabulary.SETTINGS_WORDS) and any(
            self.prompt.mentions(name.rpartition("@")[2]) >= 0.5 for name in names
        )

    def _changed_among(self, paths: list[str], exact: bool) -> list[Edits]:
        """A new file with a generated name is read together with the others of its kind, as one folder."""
        folders: dict[str, Rules] = {}
        for path in sorted(self._drawn_files.keys() & paths):
            folder, suffix = posixpath.dirname(drawn := self._drawn_files[path]), family(path)[1]
            suffix = suffix if folder not in folders or folders[folder].suffix == suffix else ""
            folders[folder] = Rules("folder", suffix, nested=drawn != path, exact=exact)
        alone = (
            path for path in paths if not any(rules.gathers(one, path) for one, rules in folders.items())
        )
        found = [self._edits(path, exact) for path in alone]
        found += [self._read(folder, rules) for folder, rules in folders.items()]
        return [edits for edits in found if edits.reading.changes or not self._is_old(edits)]
