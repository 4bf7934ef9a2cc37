"""agent-env's computer contract. Its base class makes tools and extensions of these operations."""

# The base class declares its limits both as class variables and as instance variables.
# mypy: disable-error-code="misc"
import asyncio
import time
from typing import Any

from agentenv_protocol import ToolContext, computer, reset_data
from agentenv_protocol.computer.frames import FrameStore
from agentenv_protocol.computer.settings import ComputerSettings
from PIL import Image

from rea_runner.guest import idle, inputs, keys
from rea_runner.guest.control import Control
from rea_runner.guest.machine import Machine
from rea_runner.guest.session import OUTPUT_BYTES
from rea_runner.guest.wire import Json
from rea_verifier.errors import Broken, Refused

_PATIENCE = {"rea-replay": idle.REPLAY, "rea-raw": None}
"""By the caller's role. A script looks at no frames, so it is paced as a recipe is."""
_SETTINGS = ComputerSettings(
    tap_hold_ms=0, type_delay_ms=0, drag_duration_ms=100, exec_output_bytes=OUTPUT_BYTES
)


class _Encoded(Image.Image):
    """The base class saves each capture as PNG, which this one is already."""

    def __init__(self, size: tuple[int, int], png: bytes) -> None:
        super().__init__()
        self._size, self._png = size, png

    def save(self, fp: Any, format: str | None = None, **params: Any) -> None:
        fp.write(self._png)


@computer.computer_driver(
    supports=[{"os": {"type": "linux", "display": ["x11"]}, "arch": ["amd64", "arm64"]}]
)
class Driver(computer.ComputerDriverEnvironment):
    buttons = tuple(inputs.BUTTONS)
    max_click_count = 3
    max_drag_points = 10_000
    max_duration_ms = 60_000
    max_text_length = 100_000

    def __init__(self, machine: Machine, control: Control) -> None:
        super().__init__(_SETTINGS.model_copy())
        self._machine = machine
        self._control = control
        self._episode = machine.episode

    def forget_past_episodes(self) -> None:
        if self._computer and self._episode != self._machine.episode:
            self._episode = self._machine.episode
            self._computer.frames = FrameStore()
            self._computer.held.clear()

    @computer.display
    async def screen(self) -> computer.Display:
        return computer.Display(*self._machine.settings["app"]["screen"])

    @computer.capture
    async def grab(self) -> Image.Image:
        try:
            picture = self._machine.picture()
        except Broken as error:
            raise computer.DeviceUnavailable(error.message) from None
        return _Encoded((picture.width, picture.height), self._machine.film.png(picture))

    @computer.click
    async def click(self, x: int, y: int, button: str, count: int, modifiers: list[str]) -> None:
        await self._act("click", x=x, y=y, button=button, count=count, modifiers=modifiers)

    @computer.drag
    async def drag(
        self, path: list[tuple[int, int]], button: str, duration_ms: int, modifiers: list[str]
    ) -> None:
        await self._act("drag", path=path, button=button, duration_ms=duration_ms, modifiers=modifiers)

    @computer.scroll
    async def scroll(self, x: int, y: int, direction: str, amount: int, modifiers: list[str]) -> None:
        await self._act("scroll", x=x, y=y, direction=direction, amount=amount, modifiers=modifiers)

    @computer.type_text
    async def type_text(self, text: str) -> None:
        await self._act("type", text=text)

    @computer.press
    async def press(self, chord: list[str]) -> None:
        await self._act("key", keys=chord, repeat=1)

    @computer.key_down
    async def key_down(self, chord: list[str]) -> None:
        await self._act("key_down", keys=chord)

    @computer.key_up
    async def key_up(self, chord: list[str]) -> None:
        await self._act("key_up", keys=chord)

    @computer.pointer_move
    async def pointer_move(self, x: int, y: int) -> None:
        await self._act("move", x=x, y=y)

    @computer.pointer_down
    async def pointer_down(self, button: str) -> None:
        await self._act("pointer_down", button=button)

    @computer.pointer_up
    async def pointer_up(self, button: str) -> None:
        await self._act("pointer_up", button=button)

    @computer.pointer_position
    async def pointer_position(self) -> tuple[int, int]:
        return await asyncio.to_thread(self._machine.pointer)

    @computer.run_in_session
    async def run(
        self, argv: list[str], cwd: str | None, env: dict[str, str] | None, timeout_s: float
    ) -> computer.ExecResult:
        try:
            code, stdout, stderr = await asyncio.to_thread(
                self._machine.session.run, argv, cwd, env, timeout_s
            )
        except Refused as error:
            raise computer.InvalidArgument(error.message) from None
        return computer.ExecResult(code, stdout.data, stderr.data, code is None, stdout.cut or stderr.cut)

    @reset_data
    async def reset(self) -> None:
        """Puts `data/reset` on the card. Control answers it, as it does all of the data plane."""

    async def _act(self, name: str, **arguments: Any) -> None:
        named = [*arguments.get("keys", ()), *arguments.get("modifiers", ()), *arguments.get("text", "")]
        if unknown := sorted(key for key in set(named) if keys.canonical(key) is None):
            raise computer.Unsupported(f"this computer has no key for {unknown!a}")
        patience = _PATIENCE.get(ToolContext.current().role or "", idle.STEP)
        try:
            await asyncio.to_thread(self._perform, {"action": name, **arguments}, patience)
        except Broken as error:
            raise computer.DeviceUnavailable(error.message) from None

    def _perform(self, action: Json, patience: idle.Patience | None) -> None:
        machine, journal = self._machine, self._control.journal
        if journal.first is None:
            journal.first = time.monotonic(), machine.film.png(machine.picture())
        timing = {"hold_ms": self.settings.tap_hold_ms, "delay_ms": self.settings.type_delay_ms}
        machine.act(action | timing, patience)
        journal.add(action, machine.film.png(machine.picture()))
