import argparse
from pathlib import Path
from typing import Any

from rea.cli.output import Reply
from rea.regrading import regrade
from rea.reports.figures import as_text
from rea_verifier.errors import Broken


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("run", type=Path, metavar="RUN")
    help_ = "a corrected task file or bundle, or a folder of bundles; repeats"
    parser.add_argument("--task", required=True, action="append", type=Path, metavar="FILE", help=help_)
    parser.add_argument(
        "--output", "-o", type=Path, metavar="RUN", help="write the regraded run to a new folder"
    )


def run(arguments: argparse.Namespace) -> Reply:
    summary = regrade(arguments.run, arguments.task, output=arguments.output)
    changed = summary["changed"]
    lines = [f"{len(changed)} verdict(s) changed.", *map(_line, changed), "", as_text(summary)]
    lost = any(change["after"] == "no_verdict" for change in changed)
    return Reply(summary, "\n".join(lines), Broken.exit_code if lost else 0)


def _line(change: dict[str, Any]) -> str:
    why = ", ".join(change["failed_checks"]) or change["error"]
    return f"  {change['attempt']}: {change['before']} -> {change['after']}" + (f" ({why})" if why else "")
