"""`rea solve` against a loop of `agent-env run`, what an attempt costs, and a report on 10,000 attempts.

CPU time is the whole machine's, which includes Docker and the containers: run this on an idle one.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright
from timing import report

import rea
from rea.examples import init
from rea_runner.solving.records import Outcome
from rea_runner.solving.store import Run

BIN = Path(sys.executable).parent
IN_ENGINE = Path(__file__).parents[1] / "scripts/in-engine"
ATTEMPTS = 10
MANY = 10_000


def busy_s() -> float:
    times = psutil.cpu_times()
    return times.user + times.nice + times.system


def measured(*command: object) -> tuple[float, float, float, str]:
    """Return wall time, the machine's CPU time, the rise in its used memory in MiB, and the output."""
    started, busy, free = time.monotonic(), busy_s(), psutil.virtual_memory().available
    least_free = free
    with subprocess.Popen(
        list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        while process.poll() is None:
            least_free = min(least_free, psutil.virtual_memory().available)
            time.sleep(0.1)
        output = process.communicate()[0].decode()
    return time.monotonic() - started, busy_s() - busy, (free - least_free) / 2**20, output


def solving(bundle: rea.Bundle, folder: Path, loops: int) -> None:
    entered = [IN_ENGINE, "--image", bundle.manifest.image]
    stock = [*entered, BIN / "agent-env", "run", bundle.path, "--task", bundle.name, "--agent", "scripted"]
    solve = [*entered, BIN / "rea", "solve", bundle.path, "--agent", "scripted", "--format", "json"]
    measured(*stock)  # Builds the images that both then use.
    _, one_cpu, one_mib, _ = measured(*solve, "-k", 1, "--output", folder / "one")
    wall, cpu, mib, output = measured(*solve, "-k", ATTEMPTS, "--output", folder / "run")
    assert json.loads(output)["overall"]["passed"] == ATTEMPTS
    runs = [measured(*stock) for _ in range(loops)]
    assert all(": passed" in run[3] for run in runs)
    loop_wall, loop_cpu = (sum(run[field] for run in runs) * ATTEMPTS / loops for field in (0, 1))
    report(
        f"{ATTEMPTS} attempts: rea solve / the loop ({loops} runs, scaled)", wall, loop_wall, "<= 0.5", "s"
    )
    report("the same, CPU time", cpu, loop_cpu, "none", "s")
    at_once = min(ATTEMPTS, 2 * len(os.sched_getaffinity(0)))
    stored = sum(path.stat().st_size for path in (folder / "run/attempts").rglob("*") if path.is_file())
    print(
        f"each further attempt: {(cpu - one_cpu) / (ATTEMPTS - 1):.2f} s of CPU, "
        f"{(mib - one_mib) / (at_once - 1):.0f} MiB while it runs, {stored / ATTEMPTS / 1024:.0f} KiB stored"
    )


def reporting(folder: Path) -> None:
    """Grow the run with copies of a real attempt. Bytes after a PNG's end make every picture count as new."""
    run = Run(folder / "run")
    [(attempt, *_)] = run.attempts().values()
    source = run.path / attempt.folder
    files = {str(path.relative_to(source)): path.read_bytes() for path in source.rglob("*.*")}
    del files["recording.webm"]
    for number in range(ATTEMPTS + 1, MANY + 1):
        own = {name: data + str(number).encode() * name.endswith(".png") for name, data in files.items()}
        run.add(Outcome(attempt.model_copy(update={"number": number}), own))
    page_file = folder / "report.html"
    written_s, *_ = measured(BIN / "rea", "report", run.path, "--output", page_file)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        started = time.monotonic()
        page.goto(page_file.as_uri())
        page.get_by_text(f"of {MANY}").wait_for()
        opened_s = time.monotonic() - started
    size = page_file.stat().st_size / 2**20
    print(
        f"report on {MANY:,} attempts: {size:.0f} MiB, written in {written_s:.1f} s, open in {opened_s:.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--loops", type=int, default=4, help="runs of the loop to time; default: %(default)s")
    parser.add_argument("--bundle", type=Path, help="default: the Mousepad example, built first")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ |= {"XDG_STATE_HOME": name, "AGENT_ENV_LOCAL_SANDBOX_DIR": f"{name}/sandboxes"}
        if arguments.bundle is None:
            rea.build(init(folder / "example"), folder / "bundle")
        solving(rea.Bundle((arguments.bundle or folder / "bundle").resolve()), folder, arguments.loops)
        reporting(folder)


if __name__ == "__main__":
    main()
