"""What many tests share."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
CORPUS = ROOT / "tests/corpus"
REA = str(Path(sys.executable).with_name("rea"))


def rea(*arguments, **options):
    """Run the command line as a user does."""
    return subprocess.run([REA, *map(str, arguments)], capture_output=True, text=True, check=False, **options)


def rea_json(*arguments, exit_code=0, **options):
    done = rea(*arguments, "--format", "json", **options)
    assert done.returncode == exit_code, done.stderr
    return json.loads(done.stdout)


def write_home(folder, files):
    """Make a folder from {path: text or bytes}."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def capture_of(folder, seed, end, *, resave=None, alternatives=(), near_misses=(), **options):
    """Import a capture from homes given as {path: text or bytes}."""
    from rea.captures.folders import import_capture

    return import_capture(
        folder / "capture",
        seed=write_home(folder / "seed", seed),
        ends=[write_home(folder / f"end-{n}", home) for n, home in enumerate([end, *alternatives])],
        resave=None if resave is None else write_home(folder / "resave", resave),
        near_misses=[write_home(folder / f"near-{n}", home) for n, home in enumerate(near_misses)],
        **options,
    )
