"""Build the examples into build/gallery, and print how each fared."""

import argparse
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from rea.building import build
from rea.examples import example_names, init
from rea_verifier.errors import ReaError

OUTPUT = Path(__file__).parents[1] / "build/gallery"
SPIN = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: pass"


@dataclass
class Row:
    name: str
    seconds: list[float] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        passed = f"{len(self.seconds) - len(self.failures)} of {len(self.seconds)}"
        return f"{self.name:<20}{passed:>8}{median(self.seconds):>10.1f}{max(self.seconds):>11.1f}"


def failure_of(recipe: Path, bundle: Path) -> str | None:
    try:
        built = build(recipe, bundle)
    except ReaError as error:
        return str(error)
    return None if built.passed else f"The witness failed: see {built.kept}."


def build_example(name: str, repeats: int) -> Row:
    folder = OUTPUT / name
    if folder.exists():
        shutil.rmtree(folder)
    recipe = init(folder, name)
    row = Row(name)
    for run in range(1, repeats + 1):
        started = time.monotonic()
        failure = failure_of(recipe, folder / f"bundle-{run}")
        row.seconds.append(time.monotonic() - started)
        if failure is not None:
            row.failures.append(f"{name}, build {run}: {failure}")
    return row


@contextmanager
def busy_core() -> Iterator[None]:
    with subprocess.Popen([sys.executable, "-c", SPIN]) as spinner:
        try:
            yield
        finally:
            spinner.kill()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="the examples to build (default: all)")
    parser.add_argument("--repeats", type=int, default=1, metavar="N", help="build each example N times")
    parser.add_argument("--busy", action="store_true", help="keep one core busy meanwhile")
    arguments = parser.parse_args()
    if unknown := sorted(set(arguments.names) - set(example_names())):
        parser.error(f"no example is named {', '.join(unknown)}; choose from {', '.join(example_names())}")
    if arguments.repeats < 1:
        parser.error("--repeats must be at least 1")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    OUTPUT.mkdir(parents=True, exist_ok=True)
    failures = []
    print(f"{'Example':<20}{'Passed':>8}{'Median s':>10}{'Slowest s':>11}", flush=True)
    with busy_core() if arguments.busy else nullcontext():
        for name in arguments.names or example_names():
            row = build_example(name, arguments.repeats)
            print(row, flush=True)
            failures += row.failures
    for failure in failures:
        print(f"\n{failure}", file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
