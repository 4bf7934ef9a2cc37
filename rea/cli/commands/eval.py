import argparse
from pathlib import Path

from rea.cli.output import Reply, progress
from rea.evaluation.cases import Json, load_cases
from rea.evaluation.claude import Claude
from rea.evaluation.codex import Codex
from rea.evaluation.harness import evaluate
from rea.evaluation.runners import Reference, Runner
from rea_verifier.errors import Refused

AGENTS = {"codex": Codex, "claude": Claude}
MAX_TIMEOUT_S = 1800


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--runner", required=True, choices=["reference", *AGENTS], help="reference calls no model"
    )
    parser.add_argument("--model", help="default: the program's own")
    parser.add_argument("--case", action="append", metavar="ID", help="repeats; default: all")
    parser.add_argument(
        "--artifacts", type=Path, metavar="DIR", help="install an earlier run's wheel and lock"
    )
    parser.add_argument("--timeout-seconds", type=int, default=240, metavar="N", help="a case; default: 240")
    parser.add_argument("--output", type=Path, metavar="DIR", help="where to make the evidence folder")
    for name in AGENTS:
        parser.add_argument(f"--{name}", metavar="PROGRAM", help=f"default: {name}")


def run(arguments: argparse.Namespace) -> Reply:
    if not 1 <= arguments.timeout_seconds <= MAX_TIMEOUT_S:
        raise Refused("usage", f"--timeout-seconds must be from 1 to {MAX_TIMEOUT_S}.", "Correct it.")
    cases = load_cases(arguments.case)
    report = evaluate(
        _runner(arguments),
        cases,
        artifacts=arguments.artifacts,
        output=arguments.output,
        timeout_s=arguments.timeout_seconds,
        progress=progress,
    )
    return Reply(report, _text(report), 3 if report["totals"]["noVerdict"] else 0 if report["passed"] else 1)


def _runner(arguments: argparse.Namespace) -> Runner:
    if arguments.runner in AGENTS:
        return AGENTS[arguments.runner](getattr(arguments, arguments.runner), arguments.model)
    if arguments.model:
        raise Refused("usage", "The reference runner calls no model.", "Leave --model out.")
    return Reference()


def _text(report: Json) -> str:
    lines = []
    for case in report["cases"]:
        lines.append(f"{case['id']:26}{case['verdict'].replace('none', 'no verdict')}")
        if case["fault"]:
            lines.append(f"  {case['fault']['kind']}: {case['fault']['detail']}")
        else:
            lines += [f"  {check['id']}: {one}" for check in case["checks"] for one in check["problems"]]
    totals = report["totals"]
    lines += [f"{totals['passed']} of {totals['cases']} passed.", f"Evidence: {report['evidence']}"]
    return "\n".join(lines)
