"""Which of a capture's files a bundle ships."""

import re
from typing import NamedTuple

from rea.captures import dconf
from rea.captures.capture import Capture, Checkpoint
from rea.captures.roles import CREDENTIALS, DCONF, is_lock
from rea.paths import within
from rea_runner.homes import Home
from rea_verifier.errors import Refused
from rea_verifier.files import SIDE_FILES

_SECRET_NAME = re.compile(
    r"\.env(\.(?!example|sample|template).+)?|credentials(\.json)?|.+\.(p12|pfx|keytab)"
    r"|logins\.json|key[34]\.db|cookies\.sqlite|Login Data|Cookies"
)
_SECRET_TEXTS = [
    re.compile(pattern)  # One at a time, each with a plain start, is many times faster than one choice.
    for pattern in (
        rb"-----BEGIN [A-Z ]*PRIVATE KEY",
        rb"AKIA(?<!\wAKIA)[0-9A-Z]{16}\b",
        rb"gh[pousr]_[A-Za-z0-9]{36}\b",
        rb"github_pat_\w{40}",
        rb"sk-(?:ant|proj)-[\w-]{40}",
        rb"xox[bp]-\d{8,}-\w",
        rb"url = https?://[^\s/:@]+:[^\s/@]{8,}@",
    )
]
_ANSWER_TEXTS = [
    re.compile(pattern)  # A recipe, a capture's index and a bundle's manifest.
    for pattern in (
        rb'\{\s*"checkpoint":\s*"(?:seed|end)"\s*\}',
        rb'"source": "(?:replay|import)",\s*"secret": "[0-9a-f]{64}"',
        rb'"task_digest": "[0-9a-f]{64}"',
    )
]


class Shipped(NamedTuple):
    seed: Home
    end: Home
    left_out: list[str]
    """Files of the seed that are not the app's."""


def shipped_homes(capture: Capture, seed: Checkpoint, end: Checkpoint) -> Shipped:
    """Return the owned files at both ends, without locks. Refuses to ship what looks like a credential."""
    start = _before_launch(capture, seed)
    at_seed = _owned(capture, seed)
    at_start = at_seed if start is seed else _owned(capture, start)

    def from_seed(path: str) -> bool:
        return capture.role(_main_file(path)) == "document" or capture.role(path) == "document"

    files = {path: data for path, data in at_start.files.items() if not from_seed(path)}
    files |= {path: data for path, data in at_seed.files.items() if from_seed(path)}
    if keys := _dconf_keys(capture, start):
        files[DCONF] = dconf.write(keys)
    home = Home(files, {*at_seed.executable, *at_start.executable}, at_start.links, at_start.empty_folders)
    at_end = _owned(capture, end)
    _refuse_leaks(capture, home, at_end)
    left_out = [path for path in start.files if capture.role(path) == "unrelated" and not capture.owns(path)]
    return Shipped(home, at_end, sorted(left_out))


def _main_file(path: str) -> str:
    """A database is only sound beside the journal of the same moment."""
    return next((path.removesuffix(side) for side in SIDE_FILES if path.endswith(side)), path)


def _before_launch(capture: Capture, seed: Checkpoint) -> Checkpoint:
    """Return the checkpoint whose app state starts the app as the demonstration found it.

    A running app has marked its session as open and its first run as done. Started on that, it would offer to
    recover from a crash, or skip a dialog that the solution clicks away.
    """
    baseline = capture.checkpoints[0]
    return baseline if capture.stored.source == "replay" and not capture.actions(baseline, seed) else seed


def _owned(capture: Capture, checkpoint: Checkpoint) -> Home:
    def ships(path: str) -> bool:
        return capture.owns(path) and (not is_lock(path) or capture.role(path) == "document")

    content, stored = capture.files(checkpoint), checkpoint.stored
    return Home(
        files={path: content[path] for path in checkpoint.files if ships(path)},
        executable={path for path, version in checkpoint.files.items() if version.executable},
        links={path: capture.localizer.text(target) for path, target in stored.links.items() if ships(path)},
        empty_folders=[path for path in stored.empty_folders if ships(path)],
    )


def _dconf_keys(capture: Capture, checkpoint: Checkpoint) -> dict[str, bytes]:
    try:
        return dconf.app_keys(capture, checkpoint)
    except ValueError as error:
        message = f"The app's settings in {DCONF} cannot be seeded: {error}."
        raise Refused(
            "unreadable_dconf", message, "Remove that file from the home, and capture again."
        ) from None


def _refuse_leaks(capture: Capture, *homes: Home) -> None:
    """Look at the author's files that only happen to lie in an owned folder. What the app made is its own."""
    first, imported = capture.checkpoints[0].files, capture.stored.source == "import"
    bystanders = {
        (path, data)
        for home in homes
        for path, data in home.files.items()
        if path not in capture.roles.chosen and (imported or path in first)
    }
    for code, (what, test) in _LEAKS.items():
        if found := sorted({path for path, data in bystanders if test(path, data)}):
            message = f"These files {what}, and would ship in the bundle: {', '.join(found)}."
            hint = (
                "Take them out of the home. If the task needs one, name it in `state_paths` or --state-path."
            )
            raise Refused(code, message, hint)


def _looks_secret(path: str, data: bytes) -> bool:
    names = path.split("/")
    in_store = within(path, CREDENTIALS) or not CREDENTIALS.isdisjoint(names)
    return in_store or bool(_SECRET_NAME.fullmatch(names[-1])) or any(p.search(data) for p in _SECRET_TEXTS)


def _holds_an_answer(path: str, data: bytes) -> bool:
    return path.endswith(".json") and any(pattern.search(data) for pattern in _ANSWER_TEXTS)


_LEAKS = {
    "secret_in_seed": ("look like credentials", _looks_secret),
    "answer_in_seed": ("are from a recipe, capture or bundle, which tells the answer", _holds_an_answer),
}
