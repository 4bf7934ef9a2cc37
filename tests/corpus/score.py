#!/usr/bin/env python3
"""Measure how often a task that rea writes unaided gives the right verdict.

For each case, rea sees only seed/, end/ and the prompt. The task it writes then
grades every state, and each verdict is held against the label in case.json.
With --resave, rea also sees states/resave, which is then left out of the count.
"""

from __future__ import annotations

import argparse
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIMEOUT_S = 120
VERDICTS = {0: "pass", 1: "fail"}


def call(*argv: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        argv,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
        encoding="utf-8",
        errors="replace",
        timeout=TIMEOUT_S,
    )


def write_task(rea: list[str], case: Path, prompt: str, work: Path, resave: bool) -> str | None:
    """Have rea write work/task.json from neutral copies; return its complaint, if any."""
    homes = {"seed": case / "seed", "end": case / "end"}
    if resave and (case / "states/resave").is_dir():
        homes["resave"] = case / "states/resave"
    options: list[str | Path] = []
    for name, home in homes.items():
        options += [f"--{name}", shutil.copytree(home, work / name)]
    capture, task = work / "capture", work / "task.json"
    done = call(*rea, "import-capture", *options, capture)
    if done.returncode == 0:
        done = call(*rea, "make-task", capture, "--name", "case", "--prompt", prompt, "--output", task)
    return None if done.returncode == 0 else (done.stderr or done.stdout).strip()[-300:]


def score(rea: list[str], case: Path, resave: bool) -> list[tuple[str, str]]:
    """Return an (outcome, detail) pair for each state of the case."""
    spec = json.loads((case / "case.json").read_text(encoding="utf-8"))
    states = {name: s for name, s in spec["states"].items() if not (resave and name == "resave")}
    outcomes = []
    with tempfile.TemporaryDirectory(prefix="corpus-") as folder:
        work = Path(folder)
        complaint = write_task(rea, case, spec["prompt"], work, resave)
        if complaint is not None:
            return [("no verdict", f"{case.name}/{name}: no task: {complaint}") for name in states]
        for number, (name, state) in enumerate(states.items()):
            home = shutil.copytree(case / "states" / name, work / f"home-{number}")
            done = call(*rea, "grade", "--task", work / "task.json", "--home", home, "--format", "json")
            verdict = VERDICTS.get(done.returncode) if done.stdout.strip() else None
            if verdict is None:
                outcome = "no verdict"
            elif verdict == state["expect"]:
                outcome = "right"
            else:
                outcome = "false accept" if verdict == "pass" else "false reject"
            outcomes.append((outcome, f"{case.name}/{name}: {state['how']}"))
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--rea", default="rea", metavar="COMMAND", help="how to start rea")
    parser.add_argument("--resave", action="store_true", help="show rea the resave state too")
    parser.add_argument("-k", default="", metavar="SUBSTRING", help="filter by case name")
    parser.add_argument("--at-least", type=float, default=1.0, metavar="SHARE", help="of right verdicts")
    args = parser.parse_args()
    cases = [p.parent for p in sorted(args.corpus.glob("*/case.json")) if args.k in p.parent.name]
    if not cases:
        parser.error("no case selected")
    rea = shlex.split(args.rea)
    counts: Counter[str] = Counter()
    with ThreadPoolExecutor(max_workers=2) as pool:
        for outcomes in pool.map(lambda case: score(rea, case, args.resave), cases):
            for outcome, detail in outcomes:
                counts[outcome] += 1
                if outcome != "right":
                    print(f"{outcome.upper()} {detail}", flush=True)
    wrong = ", ".join(f"{counts[k]} {k}" for k in ("false accept", "false reject", "no verdict"))
    print(f"{counts['right']} of {counts.total()} verdicts right in {len(cases)} cases ({wrong})")
    return 0 if counts["right"] >= args.at_least * counts.total() else 1


if __name__ == "__main__":
    sys.exit(main())
