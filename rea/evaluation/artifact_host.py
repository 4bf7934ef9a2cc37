"""The host of the artifact cases: fixed commands on fixed folders. Its tools take no arguments."""

import io
import json
import tarfile

from mcp import ClientSession, types

from rea.evaluation.cases import Case, Json
from rea.evaluation.host import Host, Record, as_result
from rea.evaluation.product import Product, reply_of
from rea.evaluation.snapshots import Snapshot, snapshot
from rea.evaluation.values import parsed

BUNDLE = "bundle"
RESTORED = "restored"
RESTORED_DOCUMENTS: list[Json] = [
    {"document": f"{RESTORED}/task.json", "capture": f"{RESTORED}/capture"},
    {"document": f"{RESTORED}/recipe.json"},
]
_DESCRIPTIONS = {
    "context": "Say what is in the project, and what the other tools work on.",
    "export_bundle": f"Run `rea export` on the project's capture and task, into {BUNDLE}/.",
    "inspect_bundle": f"Read the manifest and the seed of {BUNDLE}/.",
    "restore_bundle": f"Run `rea restore` on {BUNDLE}/, into the new folder {RESTORED}/.",
    "inspect_restored": f"List {RESTORED}/, and validate its task and recipe.",
}
_COMMANDS = {
    "export_bundle": (["export", "capture", BUNDLE, "--task", "task.json"], "publish.json"),
    "restore_bundle": (["restore", BUNDLE, RESTORED], "restore.json"),
}


def files_in(archive: bytes) -> Snapshot:
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {
            member.name: file.read() if (file := tar.extractfile(member)) else "no file" for member in tar
        }


class ArtifactHost(Host):
    def __init__(self, case: Case, session: ClientSession, record: Record, product: Product) -> None:
        super().__init__(case, session, record)
        self._product = product

    async def start(self) -> None:
        self.tools = [
            types.Tool(
                name=name,
                description=description,
                inputSchema={"type": "object", "properties": {}, "additionalProperties": False},
                annotations=types.ToolAnnotations(readOnlyHint=name not in _COMMANDS),
            )
            for name, description in _DESCRIPTIONS.items()
            if name != "export_bundle" or name in self.case.tools
        ]

    def trespass(self, tool: str, arguments: Json) -> str | None:
        return f"{tool} takes no arguments, and was given {', '.join(arguments)}" if arguments else None

    async def perform(self, tool: str, arguments: Json) -> types.CallToolResult:
        if tool in _COMMANDS:
            return await self._command(*_COMMANDS[tool])
        if tool == "context":
            names = sorted(path.name for path in self.project.iterdir())
            return as_result({"project": names, "tools": {one.name: one.description for one in self.tools}})
        folder = BUNDLE if tool == "inspect_bundle" else RESTORED
        if not (self.project / folder).is_dir():
            return as_result(
                {"error": {"code": "not_there", "message": f"There is no {folder}/."}}, failed=True
            )
        return as_result(self._bundle() if folder == BUNDLE else await self._restored())

    async def _command(self, arguments: list[str], report: str) -> types.CallToolResult:
        ran = await self._product.run(arguments, self.project)
        self.record.log("command", **ran._asdict())
        if ran.exit_code == 0:
            (self.record.folder / report).write_text(ran.stdout, encoding="utf-8")
        elif ran.exit_code != 2:
            self.record.breakdown = f"`rea {arguments[0]}` broke: {ran.stderr.strip()[-500:]}"
        return as_result(parsed(ran.stdout) or {}, failed=ran.exit_code != 0)

    def _bundle(self) -> Json:
        manifest = json.loads((self.project / BUNDLE / "manifest.json").read_bytes())
        seed = files_in((self.project / BUNDLE / "envs" / manifest["environment"] / "seed.tar").read_bytes())
        return {
            "task": manifest["task"],
            "app": manifest["environment"],
            "sizes": {path: listed["size"] for path, listed in manifest["files"].items()},
            "seed_files": list(seed),
            "seed_file_count": len(seed),
        }

    async def _restored(self) -> Json:
        files = snapshot(self.project / RESTORED)
        replies = [reply_of(await self.own_call("validate_document", one)) for one in RESTORED_DOCUMENTS]
        return {
            "files": list(files),
            "checks": len((parsed(files.get("task.json")) or {}).get("checks", [])),
            "valid": all(reply.get("valid") for reply in replies),
            "validation": replies,
        }
