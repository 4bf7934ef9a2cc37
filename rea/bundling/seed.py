"""Which of a capture's files a bundle ships."""

import re
from typing import NamedTuple

from rea.captures import dconf
from rea.captures.capture import Capture, Checkpoint
from rea.captures.roles import CREDENTIALS, DCONF, is_lock
from rea.paths import within
from rea_runner.homes import Home
from rea_verifier.errors import Refused

_SECRET_NAME = re.compile(
    r"\.env(\.(?!example|sample|template).+)?|credentials(\.json)?|.+\.(p12|pfx|keytab)"
)
_SECRET_TEXT = re.compile(
    rb"-----BEGIN [A-Z ]*PRIVATE KEY|\bAKIA[0-9A-Z]{16}\b|\bgh[pousr]_[A-Za-z0-9]{36}\b"
)


class Shipped(NamedTuple):
    seed: Home
    end: Home
    left_out: list[str]
    """Files of the seed that are not the app's."""


def shipped_homes(capture: Capture, seed: Checkpoint, end: Checkpoint) -> Shipped:
    """Return the owned files at both ends, without locks. Refuses to ship what looks like a credential."""
    start = _before_launch(capture, seed)
    at_seed, at_start = _owned(capture, seed), _owned(capture, start)
    documents = {path: data for path, data in at_seed.files.items() if capture.role(path) == "document"}
    files = {
        path: data for path, data in at_start.files.items() if capture.role(path) != "document"
    } | documents
    if keys := _dconf_keys(capture, start):
        files[DCONF] = dconf.write(keys)
    home = Home(files, {*at_seed.executable, *at_start.executable}, at_start.links, at_start.empty_folders)
    at_end = _owned(capture, end)
    _refuse_secrets(capture, home, at_end)
    left_out = [path for path in start.files if capture.role(path) == "unrelated" and not capture.owns(path)]
    return Shipped(home, at_end, sorted(left_out))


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


def _refuse_secrets(capture: Capture, *homes: Home) -> None:
    """A document was named by its author. Any other file only happens to lie in an owned folder."""
    found = {
        path
        for home in homes
        for path, data in home.files.items()
        if capture.role(path) != "document" and _looks_secret(path, data)
    }
    if found:
        message = (
            f"These files look like credentials, and would ship in the bundle: {', '.join(sorted(found))}."
        )
        hint = (
            "Take them out of the home. If the task needs one, name it in `state_paths` or with --state-path."
        )
        raise Refused("secret_in_seed", message, hint)


def _looks_secret(path: str, data: bytes) -> bool:
    names = path.split("/")
    in_store = within(path, CREDENTIALS) or not CREDENTIALS.isdisjoint(names)
    return in_store or bool(_SECRET_NAME.fullmatch(names[-1]) or _SECRET_TEXT.search(data))
