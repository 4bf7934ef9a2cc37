"""A desktop in a container, running one app."""

import base64
import io
import os
import threading
import weakref
from collections.abc import Container, Iterable, Mapping, Sequence
from types import TracebackType
from typing import TYPE_CHECKING, NamedTuple, Self

from rea_runner import frames, images
from rea_runner.aliases import Progress
from rea_runner.app import Settings
from rea_runner.bundle import Bundle
from rea_runner.checking import ActionLike, checked, checked_events
from rea_runner.frames import Frame
from rea_runner.guest.wire import Json
from rea_runner.link import Link
from rea_verifier.errors import Broken, Refused

if TYPE_CHECKING:
    from rea_verifier.grading import Verdict

BundleLike = Bundle | str | os.PathLike[str]
_TYPING_S = 0.05
"""Far longer than any app takes over one character."""


class FileEntry(NamedTuple):
    sha256: str
    size: int
    executable: bool


class Snapshot(NamedTuple):
    files: dict[str, FileEntry]
    links: dict[str, str]
    folders: list[str]
    """The empty ones."""
    titles: list[str]
    contents: dict[str, bytes]
    """By digest, for those that the caller did not have."""
    skipped: dict[str, str]
    """What could not be read, and why."""


class Settled(NamedTuple):
    settled: bool
    delays: dict[str, float]
    """For each file saved since the last input, how many seconds later."""


class Completed(NamedTuple):
    exit_code: int | None
    stdout: bytes
    stderr: bytes
    timed_out: bool
    truncated: bool


class NoWindow(Broken):
    """The app's window never appeared. The message ends with its output."""

    screenshot = b""
    """A PNG of what was on the screen."""


def opened(bundle: BundleLike) -> Bundle:
    return bundle if isinstance(bundle, Bundle) else Bundle(bundle)


class Computer:
    """A bundle's app, started on its seed. Close it, or use it in a `with` block.

    Every method raises Refused for bad input, and Broken when the app, the display or the container was
    ended from outside. Methods may be called from several threads.
    """

    bundle: Bundle | None

    def __init__(self, bundle: BundleLike, *, progress: Progress | None = None) -> None:
        bundle = opened(bundle)
        self._boot(images.ensure_bundle(bundle, progress), bundle.settings, bundle.seed)
        self.bundle = bundle

    @classmethod
    def start(
        cls,
        settings: Settings,
        seed: bytes = b"",
        *,
        image: str | None = None,
        progress: Progress | None = None,
    ) -> Self:
        """Start a computer with no bundle. `seed` is a tar archive of the home."""
        computer = cls.__new__(cls)
        computer._boot(image or images.ensure(settings.app, progress), settings, seed)
        return computer

    def _boot(self, image: str, settings: Settings, seed: bytes) -> None:
        self.image = image
        self.settings = settings
        self._frame: Frame | None = None
        self._snapshotting = threading.Lock()
        self._link = Link(image, settings.app)
        self._finalizer = weakref.finalize(self, _close_if_ours, self._link, os.getpid())
        try:
            self.load_settings(settings, seed)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()

    def close(self) -> None:
        """Remove the container. Safe to repeat."""
        self._finalizer()

    @property
    def alive(self) -> bool:
        """Whether the container is still there."""
        return self._link.alive

    def healthy(self) -> bool:
        """Ask whether the container, its X server and the app are all still running."""
        try:
            self._link.call("check")
        except Broken:
            return False
        return True

    @property
    def container_id(self) -> str:
        return self._link.container.id

    @property
    def prompt(self) -> str:
        return str(self._required_bundle().task["prompt"])

    def step(self, action: ActionLike, *, wait: bool = True) -> Frame:
        """Act, and return the screen once the app has responded; without `wait`, as it is at once."""
        action = checked(action, self.settings.app.screen)
        return self._look("step", self._frame, _duration_s(action), action=action, wait=wait)

    def replay(self, actions: Iterable[ActionLike]) -> None:
        """Check every action, then do them in turn, giving the app more time after each than `step` does."""
        screen = self.settings.app.screen
        for action in [checked(action, screen, f"Action {n}") for n, action in enumerate(actions, 1)]:
            self._link.call("replay", action=action, extra_s=_duration_s(action))

    def screenshot(self) -> Frame:
        return self._look("frame", self._frame, 0)

    def next_frame(self, after: Frame | None, timeout_s: float = 1.0) -> Frame:
        """Return the screen once it differs from `after`, a frame of this computer, or at the timeout."""
        return self._look("frame", after, timeout_s, timeout_s=timeout_s)

    def send_events(self, events: Sequence[Mapping[str, object]]) -> None:
        """Pass on a person's raw pointer and key events, without waiting for the app."""
        self._link.call("events", events=checked_events(events, self.settings.app.screen))

    def reset(self) -> None:
        """Start the app again on the seed. This also recovers from a dead app or X server."""
        self._launch("control", b"", method="data/reset", params={})

    def can_load(self, bundle: Bundle) -> bool:
        fits = _fixed(bundle.settings) == _fixed(self.settings)
        return self.alive and bundle.manifest.image == self.image and fits

    def load(self, bundle: BundleLike) -> None:
        """Reset to another task that uses the same image."""
        bundle = opened(bundle)
        if bundle.manifest.image != self.image:
            message = (
                f"The bundle {bundle.path} needs {bundle.manifest.image}; this computer runs {self.image}."
            )
            raise Refused("other_image", message, "Start a computer for it, or use a Pool.")
        self.load_settings(bundle.settings, bundle.seed)
        self.bundle = bundle

    def load_settings(self, settings: Settings, seed: bytes = b"") -> None:
        """Reset to other settings and another seed. What is installed in the image stays as it is."""
        if _fixed(settings) != _fixed(self.settings):
            message = "A running computer cannot change its `network` or `memory_mb`."
            raise Refused("other_container", message, "Start another.")
        self.settings, self.bundle = settings, None
        self._launch("load", seed, settings=settings.model_dump(mode="json"))

    def grade(self) -> Verdict:
        """Wait for the app's files to settle, and grade them. Broken means that there is no verdict."""
        from rea_runner import judge
        from rea_verifier.live import grade_computer

        bundle = self._required_bundle()
        return grade_computer(bundle.task, self.control, bundle.exhibits, judge.endpoint)

    def settle(self, quiet_s: float = 1.0, timeout_s: float = 15.0) -> Settled:
        """Wait until neither input nor any file in the home has changed for `quiet_s`."""
        return Settled(
            **self._link.call("settle", quiet_s=quiet_s, timeout_s=timeout_s, extra_s=timeout_s)[0]
        )

    def snapshot(self, have: Container[str] = ()) -> Snapshot:
        """List the whole home, following no link, and fetch the files whose digests are not in `have`."""
        with self._snapshotting:
            listing = self._link.call("snapshot")[0]
            files = {path: FileEntry(*entry) for path, entry in listing["files"].items()}
            sizes = {entry.sha256: entry.size for entry in files.values() if entry.sha256 not in have}
            data = io.BytesIO(self._link.call("contents", digests=list(sizes))[1])
        contents = {digest: data.read(size) for digest, size in sizes.items()}
        return Snapshot(
            files, listing["links"], listing["folders"], self.titles(), contents, listing["skipped"]
        )

    def titles(self) -> list[str]:
        return list(self._link.call("titles")[0]["titles"])

    def popups(self) -> list[tuple[int, int, int, int]]:
        """Return the x, y, width and height of each menu, drop-down list and tooltip on the screen."""
        return [tuple(box) for box in self._link.call("popups")[0]["boxes"]]

    def exec(
        self,
        argv: Sequence[str],
        *,
        cwd: str | None = None,
        env: Mapping[str, str] | None = None,
        timeout_s: float = 60,
    ) -> Completed:
        """Run a command as the app's user, sealed as the app is. It keeps 1 MiB of each output."""
        if isinstance(argv, str) or not argv:
            raise Refused("invalid_command", "argv is a list of words.", 'For a shell: ["sh", "-c", "..."].')
        command = {"argv": list(argv), "cwd": cwd, "env": dict(env or {}), "timeout_s": timeout_s}
        result, output = self._link.call("exec", b"", extra_s=timeout_s, **command)
        exit_code, split = result["exit_code"], result["split"]
        return Completed(exit_code, output[:split], output[split:], exit_code is None, result["truncated"])

    def control(self, method: str, params: Json) -> Json:
        """Call a control method, such as `data/get`, and return its result."""
        return self._link.call("control", method=method, params=params)[0]

    def rpc(self, body: bytes, authorization: str | None) -> tuple[int, bytes]:
        """Answer a POST to /agentenv with a status and a body, checking the token as the HTTP server does."""
        result, answer = self._link.call("rpc", body, authorization=authorization)
        return result["status"], answer

    def start_recording(self) -> None:
        self.control("rea/record", {})

    def stop_recording(self) -> bytes:
        """Return a WebM video of the screen since `start_recording`, with long pauses cut short."""
        parts = self.control("rea/recording", {})["parts"]
        return b"".join(base64.b64decode(part["file"]["bytes"]) for part in parts)

    def _launch(self, op: str, seed: bytes, **arguments: object) -> None:
        try:
            self._link.call(op, seed, extra_s=self.settings.app.start_timeout_s, **arguments)
        except Broken as error:
            if error.code != "no_window":
                raise
            failure = NoWindow(*error.args)
            failure.screenshot = self.screenshot().png()
            raise failure from None

    def _look(self, op: str, base: Frame | None, extra_s: float, **arguments: object) -> Frame:
        header, pixels = self._link.call(op, b"", extra_s=extra_s, since=frames.version_of(base), **arguments)
        frame = self._frame = frames.updated(base, header, pixels)
        return frame

    def _required_bundle(self) -> Bundle:
        if self.bundle is None:
            raise Refused("no_task", "This computer has no task.", "Start it from a bundle, or `load` one.")
        return self.bundle


def _fixed(settings: Settings) -> tuple[bool, int]:
    """Return what is set when a container is made."""
    return settings.app.network, settings.app.memory_mb


def _duration_s(action: Json) -> float:
    return float(
        (action.get("ms") or action.get("duration_ms") or 0) / 1000 + len(action.get("text", "")) * _TYPING_S
    )


def _close_if_ours(link: Link, pid: int) -> None:
    """A forked child inherits the object, but the container stays its parent's."""
    if os.getpid() == pid:
        link.close()
