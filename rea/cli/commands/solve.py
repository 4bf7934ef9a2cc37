import argparse
import shlex
from pathlib import Path

from rea.cli.output import Reply, progress
from rea.cli.spreading import add_spreading, at_least
from rea.reports.figures import as_text
from rea_runner.solving.records import Setup
from rea_runner.solving.solve import solve
from rea_verifier.errors import Broken


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("bundles", nargs="+", type=Path, metavar="BUNDLE", help="a bundle, or a folder of bundles")
    add(
        "--agent",
        required=True,
        help="one of agent-env's, or scripted, near-miss or idle, which need no model",
    )
    add("--model")
    add("-k", type=at_least(1), default=3, help="verdicts for each task; default: %(default)s")
    add("--output", "-o", required=True, type=Path, metavar="RUN", help="a new folder, or a run to resume")
    add(
        "--timeout", type=at_least(1), metavar="SECONDS", help="the agent's time; default: the task's, or 600"
    )
    add("--reruns", type=at_least(0), default=2, metavar="N", help="after no verdict; default: %(default)s")
    add("--sandbox", help="agent-env's sandbox provider")
    add_spreading(parser, "two a core")


def run(arguments: argparse.Namespace) -> Reply:
    summary = solve(
        arguments.bundles,
        arguments.output,
        Setup(agent=arguments.agent, model=arguments.model, timeout_s=arguments.timeout),
        k=arguments.k,
        reruns=arguments.reruns,
        jobs=arguments.jobs,
        sandbox=arguments.sandbox,
        ray=arguments.ray,
        progress=progress,
    )
    if unfinished := summary["overall"]["unfinished"]:
        ending = f"{unfinished} attempt(s) still lack a verdict. The same command tries them again."
        return Reply(summary, f"{as_text(summary)}\n{ending}", Broken.exit_code)
    return Reply(summary, f"{as_text(summary)}\nNext: rea report {shlex.quote(str(arguments.output))}")
