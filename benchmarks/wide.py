"""How each command grows: CPU time and memory on a small input and on large ones.

    python benchmarks/wide.py [SHAPE... | 1000-bundles]

`verify.py` is the bundle's own, grading the end state in a real computer. Its figure is the time taken.
"""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

from timing import Cost, command, function

from rea.captures.writer import CaptureWriter
from rea_runner.app import App
from rea_runner.bundle import END, MANIFEST, Bundle
from rea_runner.computer import Computer
from rea_runner.pool import Pool
from rea_runner.relay import relayed, run_verifier
from rea_runner.solving.records import Attempt, Outcome, Setup, now
from rea_runner.solving.solve import _open_bundles
from rea_runner.solving.store import Run, open_run
from rea_runner.staging import json_bytes, write_file, write_files

REA = Path(sys.executable).with_name("rea")
DOCUMENT = "Documents/list.txt"
APP = App(name="mousepad", packages=["mousepad"], command=["mousepad"], window_class="Mousepad")
PROMPT = 'Add "sandpaper" as the last line of list.txt, and save.'

Files = dict[str, bytes]


def lines(count: int) -> bytes:
    return "".join(
        f"{n:07} {n * 7919 % 10007:>5} of the parts in bin {n % 97:<60}\n" for n in range(count)
    ).encode()


def notes(count: int) -> Files:
    return {f"Documents/notes/{n % 100}/note {n}.txt": f"Note {n}\n".encode() for n in range(count)}


SHAPES: dict[str, tuple[Callable[[], Files], int]] = {
    "small": (lambda: {DOCUMENT: lines(10)}, 0),
    "20000-files": (lambda: {DOCUMENT: lines(10)} | notes(20_000), 0),
    "50-MB": (lambda: {DOCUMENT: lines(510_000)}, 0),
    "50-checkpoints": (lambda: {DOCUMENT: lines(1000)} | notes(1000), 48),
}


def write_timeline(folder: Path, seed: Files, end: Files, between: int) -> None:
    """Write a capture in which a draft of the last line is saved at each checkpoint between the ends."""
    folder.mkdir()
    writer = CaptureWriter(folder)
    drafts = {f"step-{n}": seed | {DOCUMENT: seed[DOCUMENT] + b"x" * n} for n in range(1, between + 1)}
    for name, home in {"seed": seed, **drafts, "end": end}.items():
        writer.add(name, {path: writer.store(data) for path, data in home.items()})
    writer.finish(source="import", app=APP)


def commands(folder: Path, seed: Files, between: int) -> Iterator[list[object]]:
    end = seed | {DOCUMENT: seed[DOCUMENT] + b"sandpaper\n"}
    write_files(folder / "seed", seed)
    write_files(folder / "end", end)
    capture, task, bundle = folder / "capture", folder / "task.json", folder / "bundle"
    if between:
        write_timeline(capture, seed, end, between)
    else:
        app = ["--command", " ".join(APP.command), "--package", "mousepad", "--window-class", "Mousepad"]
        yield ["import-capture", "--seed", folder / "seed", "--end", folder / "end", *app, capture]
    yield ["inspect", capture]
    yield ["describe", capture]
    yield ["make-task", capture, "--name", "add", "--prompt", PROMPT, "--output", task]
    yield ["audit", capture, "--task", task]
    yield ["export", capture, bundle, "--task", task]
    yield ["grade", "--task", task, "--home", folder / "end"]
    yield ["restore", bundle, folder / "restored"]
    yield ["report", capture, "--output", folder / "capture.html"]


def verify(path: Path) -> float:
    bundle = Bundle(path)
    with Computer(bundle) as computer, relayed(computer) as url:
        computer.load_settings(bundle.settings, bundle.read(END))
        source = bundle.read(bundle.verifier_path)
        return function(lambda: run_verifier(source, url))().wall_s


def many_bundles(folder: Path, count: int = 1000) -> None:
    """Time what opens a folder of bundles, which here differ only in their names."""
    for arguments in commands(folder, SHAPES["small"][0](), 0):
        command([REA, *arguments])()
    first = Bundle(folder / "bundle")
    for n in range(count):
        copy = shutil.copytree(first.path, folder / f"all/task-{n}", copy_function=os.link)
        write_file(copy / MANIFEST, json_bytes(first.manifest.to_json() | {"task": f"task-{n}"}))
    show("1000-bundles", "Pool", function(lambda: Pool(folder / "all").close())())

    def plan() -> None:
        with open_run(folder / "run", Setup(agent="idle"), 3, _open_bundles([folder / "all"], "idle")):
            pass

    show("1000-bundles", "solve's plan", function(plan)())
    run = Run(folder / "run")
    for name, number in product(run.stored.tasks, (1, 2, 3)):
        about = {"started": now(), "seconds": 1, "task_digest": "", "image": "", "ending": "finished"}
        run.add(Outcome(Attempt(task=name, number=number, verdict="missed", **about), {}))
    show("1000-bundles", "report", command([REA, "report", run.path, "--output", folder / "run.html"])())


def show(shape: str, what: object, cost: Cost) -> None:
    memory = f"{cost.peak_mib:7.0f} MiB" if cost.peak_mib else ""
    print(f"{shape:16}{what:16}{cost.cpu_s:7.2f} s CPU{memory}", flush=True)


def main() -> None:
    for name in sys.argv[1:] or [*SHAPES, "1000-bundles"]:
        with tempfile.TemporaryDirectory() as folder:
            if name == "1000-bundles":
                many_bundles(Path(folder))
                continue
            make, between = SHAPES[name]
            for arguments in commands(Path(folder), make(), between):
                show(name, arguments[0], command([REA, *arguments])())
            print(f"{name:16}{'verify.py':16}{verify(Path(folder, 'bundle')):7.2f} s", flush=True)


if __name__ == "__main__":
    main()
