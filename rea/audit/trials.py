"""Grading each generated answer, and saying what to do about those that are misjudged."""

import json
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from rea.audit.edit import Answer, Edit
from rea.audit.editing import Editable
from rea.audit.harmless import right_answers
from rea.audit.report import Finding, Report
from rea.audit.wrong import damaged, spread, wrong_answers
from rea.captures.capture import Capture, Checkpoint
from rea.derive.changes import compare
from rea.derive.edits import Edits
from rea.derive.reading import Version
from rea.derive.study import Study
from rea_verifier.checks import SCREEN_JUDGE
from rea_verifier.documents import Documents, Json, RunReader
from rea_verifier.errors import Refused
from rea_verifier.grading import Verdict, grade
from rea_verifier.readers import as_document
from rea_verifier.rules import validate_task
from rea_verifier.views import Document
from rea_verifier.views.document import collector_paused

_GUARD = "Add a rest_unchanged check, as `rea make-task` writes it."
_ADVICE = {
    "not_done": "Add a check that fails until the change is made.",
    "near_miss": "Add a check on what this near miss gets wrong.",
    "edit_undone": "Add a check on this part of the edit.",
    "value_off": "Check the whole value, with an exact match in place of a part of it.",
    "look_alike": "Check the value at its own item, and add a rest_unchanged check.",
    "added_twice": "Count the new item exactly, with item_count, line_count, member_count or row_count.",
    "content_deleted": _GUARD,
    "content_changed": _GUARD,
    "file_damaged": _GUARD,
}
_LARGE = 20_000
"""Past so many values, one answer of each kind is tried."""
_MOST_FILES = 4


def audit(
    capture: Capture,
    task: Mapping[str, Any],
    *,
    seed: str | None = None,
    end: str | None = None,
    run_reader: RunReader | None = None,
) -> Report:
    """Test a task. One with readers needs `run_reader`."""
    validate_task(dict(task))
    readers = task.get("readers", ())
    if any(check["kind"] == SCREEN_JUDGE for check in task["checks"]):
        return Report(0, 0, (), "its checks are about the screen, and the witness tests those")
    if readers and run_reader is None:
        raise Refused("needs_reader", "The task has readers, and nothing here can run them.")
    with collector_paused():
        return audit_study(
            Study(capture, task["prompt"], seed, end, readers=readers, run_reader=run_reader), task
        )


def audit_study(study: Study, task: Mapping[str, Any]) -> Report:
    trials = _Trials(study, task)
    trials.recorded()
    if not any(finding.kind == "demonstration" for finding in trials.findings):
        for edits in study.subjects[:_MOST_FILES]:
            trials.subject(edits)
        trials.other_files()
    return Report(trials.tried[False], trials.tried[True], tuple(dict.fromkeys(trials.findings)))


class _Home(NamedTuple):
    files: Mapping[str, bytes]
    run_reader: RunReader | None


class _Changed(Mapping[str, bytes]):
    """A home in which some files are replaced or gone."""

    def __init__(self, home: Mapping[str, bytes], changes: Mapping[str, bytes | None]) -> None:
        self._home, self._changes = home, changes

    def __getitem__(self, path: str) -> bytes:
        data = self._changes[path] if path in self._changes else self._home[path]
        if data is None:
            raise KeyError(path)
        return data

    def __iter__(self) -> Iterator[str]:
        return (
            path
            for path in {**dict.fromkeys(self._home), **self._changes}
            if self._changes.get(path, b"") is not None
        )

    def __len__(self) -> int:
        return sum(1 for _ in self)


class _Trials:
    def __init__(self, study: Study, task: Mapping[str, Any]) -> None:
        self._study, self._task = study, task
        self._end = study.capture.files(study.end)
        self.findings: list[Finding] = []
        self.tried = {True: 0, False: 0}

    def recorded(self) -> None:
        """Try the states that the capture holds."""
        study = self._study
        states: list[tuple[Checkpoint, bool, str]] = [(study.end, True, "demonstration")]
        states += [(one, True, "alternative") for one in study.right_answers]
        states += [(one, False, "not_done") for one in (study.seed, *study.resaves)]
        states += [(one, False, "near_miss") for one in study.near_misses]
        for checkpoint, is_right, kind in states:
            answer = Answer(kind, "", f"the checkpoint {checkpoint.name}", dict, True)
            self._judge(answer, _Home(study.capture.files(checkpoint), study.run_reader), is_right, None)

    def subject(self, edits: Edits) -> None:
        study, reading = self._study, edits.reading
        inside = (path for path in study.changed if reading.rules.gathers(reading.path, path))
        paths = [path for path in inside if path in self._end] or [reading.path]
        for path in paths[:2]:
            edit = self._edit(path)
            wrong, right = (
                list(wrong_answers(edit, study.prompt)),
                list(right_answers(edit, study.prompt, reading.rules)),
            )
            if len(edit.values) > _LARGE:
                wrong, right = (
                    [next(group) for _, group in groupby(sorted(some, key=_kind), _kind)]
                    for some in (wrong, right)
                )
            self._try([*wrong, *self._ruined(path)], False, edits)
            self._try(right, True, edits)

    def other_files(self) -> None:
        study = self._study
        seed = study.capture.files(study.seed)
        for path in study.deleted[:_MOST_FILES]:
            self._try(
                [
                    Answer(
                        "edit_undone",
                        path,
                        "the file is still there",
                        partial(dict, {path: seed[path]}),
                        True,
                    )
                ],
                False,
                None,
            )
        for path in study.blind[:_MOST_FILES]:
            self._try(self._ruined(path), False, None)
        for path in spread(study.bystanders, 2):
            self._try(
                [Answer("content_deleted", path, "the file is deleted", partial(dict, {path: None}), True)],
                False,
                None,
            )
            if study.end.files[path].size < _LARGE:
                self._try(list(damaged(self._edit(path)))[:2], False, study.edits_of(path))

    def _edit(self, path: str) -> Edit:
        study = self._study
        start = next((one for one in study.resaves if path in one.files), study.seed)
        old = Editable(path, *self._stored(start, path)) if path in start.files else None
        return Edit(path, old, Editable(path, *self._stored(study.end, path)))

    def _stored(self, checkpoint: Checkpoint, path: str) -> tuple[bytes, bytes]:
        """Return a file and its `-wal`. Of a file that has a reader, the reader's output is edited."""
        files, reader = self._study.capture.files(checkpoint), self._study.reader_of(path)
        if reader is None:
            return files[path], files.get(f"{path}-wal", b"")
        output = self._study.version(checkpoint, path).documents.open(path, reader["id"])
        view = output.view if output else None
        return (
            "\n".join(view["lines"]) if view and reader["output"] == "lines" else json.dumps(view)
        ).encode(), b""

    def _ruined(self, path: str) -> list[Answer]:
        data = self._stored(self._study.end, path)[0]
        ruins = {"is emptied": b"", "is cut short": data[: len(data.rstrip()) // 2]} if data.strip() else {}
        return [
            Answer("file_damaged", path, f"the file {how}", partial(dict, {path: left, f"{path}-wal": None}))
            for how, left in ruins.items()
        ]

    def _try(self, answers: list[Answer], is_right: bool, edits: Edits | None) -> None:
        for answer in answers:
            changes, reader = answer.files(), self._study.reader_of(answer.file)
            if reader and (output := changes[answer.file]) is not None and answer.file in self._end:
                home = _Home(self._end, partial(self._answering, reader, output))
            else:
                home = _Home(_Changed(self._end, changes), self._study.run_reader)
            self._judge(answer, home, is_right, edits)

    def _answering(
        self, reader: Json, output: bytes, asked: Json, stored: tuple[bytes, bytes, bytes]
    ) -> Document:
        real = self._study.run_reader
        return (
            real(asked, stored)
            if real and asked != reader
            else as_document(reader, output.decode(errors="replace"))
        )

    def _judge(self, answer: Answer, home: _Home, is_right: bool, edits: Edits | None) -> None:
        verdict = grade(self._task, home.files, run_reader=home.run_reader)
        if verdict.passed == is_right:
            self.tried[is_right] += 1
        elif answer.is_certain or edits is None or self._says_the_same(home, edits) == is_right:
            self.tried[is_right] += 1
            self.findings.append(_finding(answer, verdict))

    def _says_the_same(self, home: _Home, edits: Edits) -> bool:
        """A generated answer may have touched only a cache, or a value that the prompt leaves free."""
        reading = edits.reading
        documents = Documents({"readers": self._study.readers}, *home)
        found = Version(documents, reading.path).items(reading.rules)
        return found is not None and all(
            change.what == "changed"
            and all(edits.allows(change.item, name, held) for name, held, _ in change.values())
            for change in compare(found, reading.end)
        )


def _kind(answer: Answer) -> str:
    return answer.kind


def _finding(answer: Answer, verdict: Verdict) -> Finding:
    if verdict.passed:
        return Finding("false_accept", answer.kind, answer.file, answer.words, _ADVICE[answer.kind])
    failed = [result for result in verdict.results if not result.result]
    advice = f"Loosen or drop {', '.join(result.id for result in failed)}: {failed[0].description}"
    return Finding(
        "false_reject", answer.kind, answer.file, answer.words, advice, tuple(result.id for result in failed)
    )
