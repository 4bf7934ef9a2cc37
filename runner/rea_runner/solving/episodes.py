"""What a computer saw of an attempt, as the files that a run keeps."""

from base64 import b64decode
from collections.abc import Mapping

from rea_runner.homes import Home
from rea_runner.solving.records import ACTIONS, FIRST_SCREEN, HOME, LAST_SCREEN, RECORDING, UNREADABLE
from rea_runner.staging import json_bytes
from rea_verifier import wire
from rea_verifier.client import Client
from rea_verifier.errors import Broken
from rea_verifier.files import MemoryFiles, Unreadable, within


class Episode:
    def __init__(self, mcp_url: str, token: str) -> None:
        self.may_have_acted = True
        """False once the computer's log has shown that the agent did nothing."""
        self._call = Client(mcp_url, token).call

    def record(self) -> None:
        self._call("rea/record", {})

    def keep(self) -> tuple[dict[str, bytes], str]:
        """Return the files, and why any are missing. A verdict stands without them, so this never raises."""
        files: dict[str, bytes] = {}
        faults = []
        for fetch in (self._home, self._last_screen, self._timeline):
            try:
                files |= fetch()
            except Broken as error:
                faults.append(error.message)
        return files, "\n".join(faults)

    def _home(self) -> dict[str, bytes]:
        state, contents = wire.get(self._call, {})
        unreadable = {path: about["error"] for path, about in state["files"].items() if "error" in about}
        unreadable |= state["unlisted"]
        return {HOME: Home(contents).to_tar()} | ({UNREADABLE: json_bytes(unreadable)} if unreadable else {})

    def _last_screen(self) -> dict[str, bytes]:
        return {LAST_SCREEN: b64decode(self._call("rea/screenshot", {})["png"])}

    def _timeline(self) -> dict[str, bytes]:
        episode = self._call("rea/episode", {})
        self.may_have_acted = bool(episode["actions"])
        encoded = {FIRST_SCREEN: episode["first_screenshot"], RECORDING: episode["video"]}
        log = []
        for number, step in enumerate(episode["actions"], 1):
            name = f"screens/{number:04}.png"
            encoded[name] = step["screenshot"]
            log.append(step | {"screenshot": name if step["screenshot"] else None})
        return {name: b64decode(data) for name, data in encoded.items() if data} | {ACTIONS: json_bytes(log)}


class KeptFiles(MemoryFiles):
    """An attempt's files, for grading again. What could not be read then does not become absent now."""

    def __init__(self, archive: bytes, unreadable: Mapping[str, str]) -> None:
        super().__init__(Home.from_tar(archive).files)
        self._unreadable = unreadable

    def exists(self, path: str) -> bool:
        return self.read(path) is not None

    def read(self, path: str) -> bytes | None:
        data = super().read(path)
        for root, reason in self._unreadable.items():
            if data is None and within(path, [root]):
                raise Unreadable(reason)
        return data

    def under(self, folder: str) -> list[str]:
        unread = (path for path in self._unreadable if not folder or within(path, [folder]))
        return sorted({*super().under(folder), *unread})
