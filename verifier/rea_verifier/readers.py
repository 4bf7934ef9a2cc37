"""Readers: what a run's output means, and whose fault a failure is."""

import base64
import hashlib
from collections.abc import Mapping

from rea_verifier.documents import Documents, Json
from rea_verifier.errors import Broken
from rea_verifier.files import Files
from rea_verifier.outcomes import Failed, Undecided
from rea_verifier.reader_jobs import (
    DEFAULT_TIMEOUT_S,
    METHOD,
    OUTPUT_BYTES,
    Execute,
    Job,
    Run,
    Stored,
    job_for,
)
from rea_verifier.views import Document
from rea_verifier.views.flat import read_json, read_text
from rea_verifier.wire import Call

MARK = "REA "
_NOT_STARTED = 125
"""How a job ends when its folder or display could not be made, which is not the file's doing."""


class _Fault(Exception):
    """The reader gave no answer. `blame` is what that means if the same reader answers for a sound file."""

    def __init__(self, what: str, run: Run, blame: type[Failed | Undecided] | None) -> None:
        stderr = run.stderr.decode(errors="replace").strip()
        super().__init__(f"{what}. Its stderr ends: {stderr}" if stderr else f"{what}.")
        self.blame = blame


class Readers:
    """Runs readers, each once for the same bytes. `sound` holds copies that they are known to read."""

    def __init__(self, execute: Execute, sound: Files | Mapping[str, bytes] | None = None) -> None:
        self._execute = execute
        self._sound = Documents({}, sound or {})
        self._answers: dict[tuple[str, ...], str] = {}

    def __call__(self, reader: Json, stored: Stored) -> Document:
        return as_document(reader, self.answer(reader, stored))

    def answer(self, reader: Json, stored: Stored) -> str:
        """Return the marked lines, without their marks.

        A reader that fails is Broken, unless it works on the sound copy: then the file is at fault, and
        an agent that corrupted it must not earn another attempt.
        """
        try:
            return self._answer(reader, stored)
        except _Fault as fault:
            if fault.blame and self._works_on_another(reader, stored):
                raise fault.blame(
                    f"the reader {reader['id']} reads a sound copy, but here it {fault}"
                ) from None
            hint = (
                "Correct its command or output, add what it needs to the app's packages, or raise its "
                "timeout_s. It prints its answer after `REA `."
            )
            raise Broken(
                "reader_error", f"On {reader['file']}, the reader {reader['id']} {fault}", hint
            ) from None

    def _works_on_another(self, reader: Json, stored: Stored) -> bool:
        sound = self._sound.stored(reader["file"])
        if sound is None or sound == stored:
            return False
        try:
            self._answer(reader, sound)
        except _Fault:
            return False
        return True

    def _answer(self, reader: Json, stored: Stored) -> str:
        key = (repr(reader), *(hashlib.sha256(part).hexdigest() for part in stored))
        if key not in self._answers:
            self._answers[key] = _marked(reader, self._execute(job_for(reader, stored)))
        return self._answers[key]


def as_document(reader: Json, answer: str) -> Document:
    document = read_json(answer) if reader["output"] == "json" else read_text(answer)
    return document or Document("json", error="not JSON")


def _marked(reader: Json, run: Run) -> str:
    if len(run.stdout) > OUTPUT_BYTES:
        raise _Fault(f"printed more than {OUTPUT_BYTES >> 20} MiB", run, Undecided)
    if run.exit_code is None:
        raise _Fault(f"did not finish in {reader.get('timeout_s', DEFAULT_TIMEOUT_S)} s", run, None)
    if run.exit_code == _NOT_STARTED:
        raise _Fault("could not be started", run, None)
    if run.exit_code:
        raise _Fault(f"exited with {run.exit_code}", run, Failed)
    lines = run.stdout.decode(errors="replace").split("\n")
    answer = "".join(line.removeprefix(MARK) + "\n" for line in lines if line.startswith(MARK))
    if not answer:
        raise _Fault("printed no line that starts with `REA `", run, Undecided)
    if reader["output"] == "json" and read_json(answer) is None:
        raise _Fault("printed marked lines that are not one JSON value", run, Undecided)
    return answer


def in_computer(call: Call) -> Execute:
    """Run jobs in a graded computer, as a user that the agent cannot reach."""

    def execute(job: Job) -> Run:
        reply = call(METHOD, job._asdict() | {"stdin": base64.b64encode(job.stdin).decode()})
        return Run(reply["exit_code"], base64.b64decode(reply["stdout"]), base64.b64decode(reply["stderr"]))

    return execute
