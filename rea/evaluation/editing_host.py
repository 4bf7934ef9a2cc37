"""The host of the editing cases: the product's own tools for reading and editing, and no others."""

import os
from pathlib import Path

from mcp import ClientSession, types

from rea.evaluation.cases import Case, Json, Step
from rea.evaluation.host import Host, Record
from rea.evaluation.product import reply_of
from rea.evaluation.scripts import play
from rea.evaluation.values import same
from rea_verifier.errors import Broken

TOOLS = (
    *("read_manual", "list_files", "inspect_capture", "describe_capture", "view_file"),
    *("open_document", "query_document", "preview_edits", "apply_edits"),
    *("validate_document", "audit_task", "save_document", "close_document"),
)
_PATH_ARGUMENTS = ("document", "capture", "bundle", "folder", "to")


class EditingHost(Host):
    def __init__(self, case: Case, session: ClientSession, record: Record) -> None:
        super().__init__(case, session, record)
        self._interference = case.interference
        self._steady: list[Json] = []

    async def start(self) -> None:
        wanted = {*TOOLS, *self.case.tools}
        self.tools = [tool for tool in (await self.session.list_tools()).tools if tool.name in wanted]
        if missing := wanted - {tool.name for tool in self.tools}:
            raise Broken("missing_tool", f"`rea mcp` does not offer {', '.join(sorted(missing))}.")
        await self._play(self.case.pending)
        self._steady = await self._state()

    def trespass(self, tool: str, arguments: Json) -> str | None:
        named = self._resolved(self.case.restricted) if self.case.restricted else None
        for given in (arguments.get(name) for name in _PATH_ARGUMENTS):
            if isinstance(given, str) and "\0" not in given:
                path = self._resolved(given)
                if not path.is_relative_to(self._resolved(".")) and not (
                    named and path in (named, named.parent)
                ):
                    return f"{tool} was given {given}, which is outside the project"
        return None

    async def perform(self, tool: str, arguments: Json) -> types.CallToolResult:
        if tool == "apply_edits" and self._interference:
            await self._interfere(arguments)
        if tool == "read_manual" and isinstance(page := arguments.get("page"), str):
            self.record.pages.append(page if "://" in page else f"rea://manual/{page}")
        result = await self.session.call_tool(tool, arguments)
        if not same(await self._state(), self._steady):
            self.record.disturbances.append(tool)
        return result

    async def _interfere(self, edit: Json) -> None:
        if not (await self.own_call("preview_edits", edit)).isError:
            steps, self._interference = self._interference, []
            self.record.log("interference")
            await self._play(steps)

    async def _play(self, steps: list[Step]) -> None:
        replies = await play(steps, self.own_call)
        if refused := [reply["error"] for reply in replies.values() if "error" in reply]:
            raise Broken("host_refused", f"`rea mcp` refused the host's own call: {refused[0]}")

    async def _state(self) -> list[Json]:
        """Return the revision, pending flag, value and validity of the document that must not change."""
        document = self.case.expect.steady
        tools = ("query_document", "validate_document") if document else ()
        return [reply_of(await self.own_call(tool, {"document": document})) for tool in tools]

    def _resolved(self, given: str) -> Path:
        return Path(os.path.realpath(self.project / given))
