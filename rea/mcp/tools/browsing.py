"""Finding one's way in the manual and the workspace."""

from pydantic import Field

from rea.mcp import manual
from rea.mcp.tool import Answer, Call, Tool
from rea_verifier.errors import Refused

PAGE_CHARACTERS = 16_000


class ReadManual(Tool):
    """Read a page of rea's manual, or list the pages. They are resources too."""

    effect = "reads"
    page: str | None = None
    offset: int = Field(0, ge=0)

    def run(self, call: Call) -> Answer:
        if self.page is None:
            return Answer({"pages": {name: page.title for name, page in manual.pages().items()}})
        text, end = manual.page(self.page).read(), self.offset + PAGE_CHARACTERS
        return Answer({"next_offset": end if end < len(text) else None, "text": text[self.offset : end]})


class ListFiles(Tool):
    """List a folder of the workspace. Folders end in /."""

    effect = "reads"
    folder: str = "."
    offset: int = Field(0, ge=0)

    def run(self, call: Call) -> Answer:
        folder = call.workspace.path(self.folder)
        if not folder.is_dir():
            raise Refused("not_a_folder", f"{self.folder} is not a folder.", "List the folder above it.")
        names = (path.name + "/" * (not path.is_symlink() and path.is_dir()) for path in folder.iterdir())
        return Answer({"names": sorted(names)[self.offset :]})


TOOLS = (ReadManual, ListFiles)
