"""Where a Mousepad build's time goes, and what readers cost against `docker run true`."""

import itertools
import json
import sys
import tempfile
from pathlib import Path

from timing import best_of, command, function, report

import rea
from rea.examples import init
from rea_runner.reader_box import ReaderBox, reader_image
from rea_verifier.readers import Readers

REA = Path(sys.executable).with_name("rea")
READER = {"id": "r", "file": "doc", "argv": ["sed", "s/^/REA /", "{file}"], "output": "lines"}


def building(folder: Path) -> None:
    recipe = init(folder / "task")
    rea.build(recipe, folder / "first")  # Builds the images.
    print("Stages, in seconds:", rea.build(recipe, folder / "second").seconds)
    cost = command([REA, "build", recipe, folder / "third"])()
    print(f"rea build, images cached: {cost.wall_s:.1f} s   goal: 35")


def reading(folder: Path) -> None:
    image, numbers = reader_image(), itertools.count()
    check = {"kind": "lines_present", "file": "doc", "reader": "r", "lines": ["x"]}
    task = {"name": "t", "prompt": "p", "checks": [check], "readers": [READER]}
    (folder / "doc").write_text("x\n")
    (folder / "task.json").write_text(json.dumps(task))
    docker_run = ["docker", "run", "--network=none", "--rm", image, "true"]
    with ReaderBox(lambda: image) as box:
        warm = Readers(box)
        rivals = {
            "docker": command(docker_run),
            "python": function(lambda: rea.grade(task, folder)),
            "cli": command([REA, "grade", "--task", folder / "task.json", "--home", folder]),
            "further": function(lambda: warm(READER, (b"%d\n" % next(numbers), b"", b""))),
        }
        best = {name: cost.wall_s for name, cost in best_of(10, rivals).items()}
    report("A trivial reader, through rea.grade / docker run true", best["python"], best["docker"], "1.5")
    report("The same, as a whole rea grade process", best["cli"], best["docker"], "1.5")
    print(f"Each further reader: {best['further'] * 1000:.0f} ms   goal: 100")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        reading(Path(temporary))
        building(Path(temporary))
