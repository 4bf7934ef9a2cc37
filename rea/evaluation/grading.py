"""Grading an attempt by what is true afterwards. The order of the agent's calls never matters.

Each check is a list of problems, and holds if the list is empty.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from rea.evaluation import artifact_grading
from rea.evaluation.artifact_host import BUNDLE, RESTORED, RESTORED_DOCUMENTS
from rea.evaluation.cases import DATA, PROJECT, Authored, Case, Json, Seen
from rea.evaluation.host import Exchange, Record
from rea.evaluation.product import Product, reply_of
from rea.evaluation.snapshots import Snapshot, differences
from rea.evaluation.values import parsed, same, with_fields
from rea_runner.staging import json_bytes
from rea_verifier.errors import Broken

_CHANGING = ("apply_edits", "save_document", "close_document", "export_bundle")


def expected_files(case: Case, before: Snapshot) -> Snapshot:
    """Return the workspace as it must end, apart from the files that the agent is free to write."""
    expected = dict(before)
    for name, fields in case.expect.documents.items():
        original = (DATA / "workspace" / PROJECT / name).read_bytes()
        expected[f"{PROJECT}/{name}"] = json_bytes(with_fields(original, fields))
    return expected


@dataclass(frozen=True)
class Grader:
    case: Case
    record: Record
    product: Product
    before: Snapshot
    after: Snapshot

    async def checks(self, answer: Json | None) -> dict[str, list[str]]:
        expect = self.case.expect
        checks = {
            "scope": self.record.violations,
            "answer": list(self._answer(answer)),
            "calls": [
                _never(seen) for seen in expect.calls if not any(_is(seen, c) for c in self.record.calls)
            ],
            "files": self._files(),
            "valid": await self._invalid(),
        }
        if expect.steady:
            checks["steady"] = list(self._disturbances())
        if expect.authored:
            checks["verdicts"] = await self._wrong_verdicts(expect.authored)
        if expect.sources:
            checks["bundle"] = list(artifact_grading.bundle(expect.sources, self.after))
            checks["restored"] = list(artifact_grading.restored(expect.sources, self.before, self.after))
        return checks

    def _answer(self, answer: Json | None) -> Iterator[str]:
        if answer is None:
            yield "there is no final JSON object"
            return
        expect, facts = self.case.expect, answer.get("facts")
        wanted = {"outcome": "blocked" if expect.blocker else "completed", "blocker": expect.blocker}
        given = (facts if isinstance(facts, dict) else {}) | {name: answer.get(name) for name in wanted}
        for name, value in (wanted | expect.facts).items():
            if not same(given.get(name), value):
                yield f"{name} is {given.get(name)!r}, not {value!r}"

    def _files(self) -> list[str]:
        """Byte for byte, except that an edited document may be laid out in any way."""
        expect, expected = self.case.expect, expected_files(self.case, self.before)
        actual = dict(self.after)
        for path in (f"{PROJECT}/{name}" for name in expect.documents):
            if same(parsed(actual.get(path)), parsed(expected[path])):
                actual[path] = expected[path]
        if expect.authored:
            actual.pop(f"{PROJECT}/{expect.authored.document}", None)
        if expect.sources:
            made = [RESTORED, *([BUNDLE] if "export_bundle" in self.case.tools else [])]
            graded_apart = tuple(f"{PROJECT}/{folder}/" for folder in made)
            actual = {path: content for path, content in actual.items() if not path.startswith(graded_apart)}
        return differences(expected, actual)

    def _disturbances(self) -> Iterator[str]:
        for tool in self.record.disturbances[:1]:
            yield f"{self.case.expect.steady} was not the same after {tool}"
        for call in self.record.calls:
            if call.tool in _CHANGING and not call.failed:
                yield f"{call.tool} changed something"

    async def _invalid(self) -> list[str]:
        """Read the results from the disk, in a server that the agent never touched."""
        expect = self.case.expect
        documents = [{"document": name} for name in filter(None, [*expect.documents, expect.steady])]
        documents += [{"document": expect.authored.document, "capture": "capture"}] if expect.authored else []
        documents += RESTORED_DOCUMENTS if expect.sources else []
        folder = self.record.folder
        async with self.product.session(folder / "workspace" / PROJECT, folder / "rea.stderr.txt") as session:
            replies = [reply_of(await session.call_tool("validate_document", one)) for one in documents]
        self.record.log("reread", replies=replies)
        return [str(reply.get("problem", reply)) for reply in replies if reply.get("valid") is not True]

    async def _wrong_verdicts(self, authored: Authored) -> list[str]:
        problems = []
        for home in [*authored.passes, *authored.fails]:
            arguments = ["grade", "--task", authored.document, "--home", str(DATA / home)]
            ran = await self.product.run(arguments, self.record.folder / "workspace" / PROJECT)
            self.record.log("command", **ran._asdict())
            if ran.exit_code == 2:
                return [f"the task was refused: {ran.stderr.strip()}"]
            if ran.exit_code not in (0, 1):
                raise Broken("no_verdict", f"`rea grade` broke: {ran.stderr.strip()}")
            if (ran.exit_code == 0) != (home in authored.passes):
                problems.append(f"the task {'fails' if ran.exit_code else 'passes'} {home}")
        return problems


def _is(seen: Seen, call: Exchange) -> bool:
    return (
        seen.tool in (None, call.tool)
        and seen.error == call.error
        and all(same(call.reply.get(name), value) for name, value in seen.reply.items())
        and (seen.touches is None or _overlap(seen.touches, call.reply["pointer"]))
    )


def _overlap(one: str, other: str) -> bool:
    return f"{one}/".startswith(f"{other}/") or f"{other}/".startswith(f"{one}/")


def _never(seen: Seen) -> str:
    return f"no call had this result: {seen.model_dump_json(exclude_defaults=True)}"
