import argparse

from rea.cli.output import Reply
from rea.doctor import examine
from rea_verifier.errors import Broken


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exits with 3 if tasks cannot be built here. It installs and starts nothing."


def run(_: argparse.Namespace) -> Reply:
    needs = examine()
    lines = [
        f"ok       {need.name}"
        if need.found
        else f"missing  {need.name}, for {need.needed_for}\n{'':9}{need.remedy}"
        for need in needs
    ]
    ready = all(need.found for need in needs if need.required)
    data = {"ready": ready, "needs": [need._asdict() for need in needs]}
    return Reply(data, "\n".join(lines), 0 if ready else Broken.exit_code)
