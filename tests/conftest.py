import fcntl
import signal

import pytest

from tests.support import rea

# A shell's background job ignores Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """One folder for the whole run, whichever worker asks."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if base.name.startswith("popen-") else base


@pytest.fixture(scope="session")
def mousepad_bundle(shared_folder):
    """The default example, built once. Its recipe, home and capture are beside it. Do not change it."""
    folder = shared_folder / "mousepad"
    with (shared_folder / "mousepad.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            rea("init", folder)
        if not (folder / "bundle").exists():
            done = rea(
                "build", folder / "recipe.json", folder / "bundle", "--keep-capture", folder / "capture"
            )
            assert done.returncode == 0, done.stdout + done.stderr
    return folder / "bundle"
