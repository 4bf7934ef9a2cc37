"""How often a task that rea writes unaided gives the right verdict on documents that real apps saved.

Usage: verdicts.py [--resave] [FOLDER...]. Each folder holds cases laid out as in tests/corpus.
"""

import argparse
import json
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from rea.captures.folders import import_capture
from rea.derive import make_task
from rea.grading import grade
from rea_verifier.errors import Refused

TESTS = Path(__file__).parents[1] / "tests"


def outcomes(case: Path, with_resave: bool) -> Iterator[tuple[str, str]]:
    about = json.loads((case / "case.json").read_text(encoding="utf-8"))
    states = dict(about["states"])
    resave = case / "states/resave" if with_resave and states.pop("resave", None) else None
    with tempfile.TemporaryDirectory(prefix="rea-") as folder:
        capture = import_capture(
            Path(folder, "capture"), seed=case / "seed", ends=[case / "end"], resave=resave
        )
        try:
            task = make_task(capture, name="case", prompt=about["prompt"]).task
        except Refused as refusal:
            yield from (("refused", f"{case.name}/{name}: {refusal}") for name in states)
            return
    for name, state in states.items():
        passed = grade(task, case / "states" / name).passed
        wrong = "false accept" if passed else "false reject"
        yield (
            "right" if passed == (state["expect"] == "pass") else wrong,
            f"{case.name}/{name}: {state['how']}",
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=[TESTS / "corpus", TESTS / "unseen"])
    parser.add_argument("--resave", action="store_true", help="show rea the resave, and do not grade it")
    arguments = parser.parse_args()
    wrong = 0
    for folder in arguments.folders:
        found = [
            one
            for about in sorted(folder.glob("*/case.json"))
            for one in outcomes(about.parent, arguments.resave)
        ]
        counts = Counter(outcome for outcome, _ in found)
        print(*(f"{outcome}: {detail}\n" for outcome, detail in found if outcome != "right"), sep="", end="")
        print(f"{folder.name}: {counts['right']} of {len(found)} right {dict(counts)}")
        wrong += len(found) - counts["right"]
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
