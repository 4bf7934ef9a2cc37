import argparse
from pathlib import Path

from rea.cli.output import Reply, progress
from rea_runner.witness import witness


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bundle", type=Path, metavar="BUNDLE")
    parser.add_argument("--output", type=Path, metavar="DIR", help="for the record; default: BUNDLE/witness")


def run(arguments: argparse.Namespace) -> Reply:
    seen = witness(arguments.bundle, output=arguments.output, progress=progress)
    verdict = "passed" if seen.passed else "failed"
    text = (
        f"The witness {verdict}.\n{seen.text()}\nIts record, screenshots and recording are in {seen.folder}"
    )
    return Reply(seen.record, text, 0 if seen.passed else 1)
