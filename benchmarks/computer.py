"""How fast a computer is, against agent-env's reference driver in the same image and the same run.

Prints each ratio as ours over the peer's, and writes the figures to build/bench/computer.json. Rivals take
turns. Steps are medians, and starts the best of nine.
"""

import asyncio
import json
import random
import subprocess
import tempfile
import time
from contextlib import ExitStack
from importlib.metadata import distribution
from pathlib import Path
from statistics import median

from timing import report

import rea
from rea_runner import engine
from rea_runner.app import App
from rea_runner.homes import Home
from rea_runner.staging import json_bytes, write_file, write_files

HERE = Path(__file__).parent
OUTPUT = HERE.parent / "build/bench/computer.json"
APP = App(name="mousepad", packages=["mousepad"], command=["mousepad", "Documents/list.txt"])
DOCUMENT = "".join(
    f"{n:2}. Water the beans, mend the fence, and order seed for bed {n * 7}\n" for n in range(30)
)
INSIDE = ["/usr/bin/python3", "/tmp/bench/inside.py"]
LIBRARIES = {"PYTHONPATH": "/opt/rea/libraries"}
TASKS = 100

figures = {}


def show(what, ours, peer, goal, unit="ms"):
    report(what, ours, peer, goal, unit)
    figures[what] = {
        "ours": ours,
        "peer": peer,
        "ratio": ours / peer,
        "goal": goal,
        "unit": unit.replace("ms", "s"),
    }


def note(what, value, unit, goal="none"):
    print(f"{what:58}{value:9.1f} {unit:22}   goal: {goal}", flush=True)
    figures[what] = {"ours": value, "goal": goal, "unit": unit}


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def make_bundle(folder, number):
    for name, text in (("seed", DOCUMENT), ("end", f"note {number}\n{DOCUMENT}")):
        write_files(folder / f"{name}-{number}", {"Documents/list.txt": text.encode()})
    homes = {"seed": folder / f"seed-{number}", "ends": [folder / f"end-{number}"]}
    capture = rea.import_capture(folder / f"capture-{number}", app=APP, **homes)
    check = {"kind": "lines_present", "file": "Documents/list.txt", "lines": [f"note {number}"]}
    task = {"name": f"task-{number}", "prompt": f"Add the line: note {number}", "checks": [check]}
    return rea.export(capture, folder / f"bundles/{number:03}", task).bundle


def start_container(stack, bundle, command, **options):
    """Start a container of the bundle's image, holding the bundle's seed and the peer."""
    mss = distribution("mss")
    peer = distribution("agentenv-framework").locate_file("agent_env/drivers/envs/reference/driver.py")
    files = {
        f"tmp/bench/{path}": mss.locate_file(path).read_bytes() for path in mss.files if path.suffix == ".py"
    }
    files |= {
        "tmp/bench/inside.py": (HERE / "inside_computer.py").read_bytes(),
        "tmp/bench/reference.py": peer.read_bytes(),
        "tmp/bench/list.txt": DOCUMENT.encode(),
        "var/lib/rea/seed.tar": bundle.seed,
        "var/lib/rea/computer.json": json_bytes(bundle.settings.to_json()),
    }
    options = {
        "network_mode": "none",
        "labels": engine.labels("benchmark"),
        "environment": LIBRARIES,
        **options,
    }
    container = engine.client().containers.create(bundle.manifest.image, command, **options)
    stack.callback(engine.remove, container.id)
    container.put_archive("/", Home(files).to_tar())
    container.start()
    return container


def memory_mib(container_id):
    """What `docker stats` shows."""
    memory = engine.client().api.stats(container_id, stream=False, one_shot=True)["memory_stats"]
    return (
        memory["usage"] - memory["stats"].get("total_inactive_file", memory["stats"]["inactive_file"])
    ) / 2**20


def over_mcp(bundle):
    """Return the reference's click and screenshot time, and its memory."""
    with ExitStack() as stack:
        ours = start_container(stack, bundle, None)
        peer = start_container(
            stack, bundle, [*INSIDE, "reference"], user="user", network_mode=f"container:{ours.id}"
        )
        exit_code, output = ours.exec_run([*INSIDE, "mcp"])
        assert exit_code == 0, output.decode()
        times = json.loads(output)
        show("Screenshot over MCP", times["screenshot waiting"], times["screenshot reference"], "0.5")
        show(
            "Click and screenshot over MCP, not waiting", times["click raw"], times["click reference"], "0.5"
        )
        show(
            "  waiting for the effect (the default)", times["click waiting"], times["click reference"], "none"
        )
        show(
            "Typing 100 characters over MCP, waiting", times["type waiting"], times["type reference"], "0.05"
        )
        show("Memory, serving MCP", memory_mib(ours.id), memory_mib(peer.id), "none", "MiB")
        return times["click reference"], memory_mib(peer.id)


def click(n):
    return {"action": "click", "x": 20 + n * 53 % 400, "y": 56 + 36 * (n % 9)}


def stale_percent(computer, count, wait):
    """A frame is stale if the screen is any different 0.15 s later."""
    choose, stale = random.Random(1).choice, 0
    keys = [["ArrowDown"], ["ArrowUp"], ["Backspace"], ["Control", "z"], ["Shift", "End"], ["Enter"]]
    for n in range(count):
        menu = [
            {"action": "click", "x": choose([20, 60, 110]), "y": 31},
            {"action": "key", "keys": ["Escape"]},
        ]
        others = [click(n), {"action": "type", "text": f"{n} "}, {"action": "key", "keys": choose(keys)}]
        frame = computer.step([*menu, *others][n % 5], wait=wait)
        time.sleep(0.15)
        stale += frame != computer.screenshot()
    return 100 * stale / count


def through_python(bundle, peer_click_s, peer_mib):
    with rea.Computer(bundle) as computer:
        raw, waiting = [], []
        for n in range(0, 100, 2):
            raw.append(seconds(lambda n=n: computer.step(click(n), wait=False).pixels))
            computer.step({"action": "move", "x": 600, "y": 400})
            waiting.append(seconds(lambda n=n: computer.step(click(n + 1)).pixels))
        show("Click and raw frame in Python, not waiting", median(raw), peer_click_s, "0.1")
        show("  waiting for the effect (the default)", median(waiting), peer_click_s, "none")
        show("Idle memory, driven from Python", memory_mib(computer.container_id), peer_mib, "0.5", "MiB")
        note("Stale frames in 150 steps, by default", stale_percent(computer, 150, wait=True), "%", "1")
        note("  not waiting, in 20 steps", stale_percent(computer, 20, wait=False), "%")


def starting(bundle):
    with ExitStack() as stack:
        plain = start_container(stack, bundle, ["sleep", "600"])
        command = ["docker", "exec", "-i", "-u", "user", plain.id, *INSIDE, "bare"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        bare = stack.enter_context(subprocess.Popen(command, text=True, **pipes))
        bare.stdout.readline()

        def launch(how):
            print(how, file=bare.stdin, flush=True)
            return float(bare.stdout.readline())

        def run_true():
            options = ["--rm", "--network", "none", "--entrypoint", "true"]
            subprocess.run(["docker", "run", *options, bundle.manifest.image], check=True)

        rounds = []
        for _ in range(9):
            started = time.perf_counter()
            with rea.Computer(bundle) as computer:
                cold = time.perf_counter() - started
                computer.step({"action": "type", "text": "unsaved"})
                reset = seconds(computer.reset)
            rounds.append(
                (cold, reset, *map(launch, ("plain", "maximized", "replaced", "server")), seconds(run_true))
            )
    cold, reset, app, maximized, replaced, server, docker = map(min, zip(*rounds, strict=True))
    show("Reset, against launching the bare app", reset, app, "1.2")
    show("  the bare app, maximized and drawn again", maximized, app, "none")
    show("  its floor: that, and killing the app", replaced, app, "none")
    show("Cold start, against `docker run true` and the bare app", cold, docker + app, "1.5")
    show(
        "  its floor: those two, an X server and maximizing",
        docker + server + maximized,
        docker + app,
        "none",
    )


def checking_out(bundle):
    times = []
    for _ in range(2):
        with rea.Pool(bundle, size=4) as pool, ExitStack() as stack:
            times += [seconds(lambda: stack.enter_context(pool.checkout())) for _ in range(4)]
    note("Checkout from a warm pool", median(times) * 1000, "ms", "10")


async def episodes(folder):
    async def episode(pool, task):
        async with pool.checkout(task) as computer:
            await computer.step({"action": "type", "text": computer.prompt.partition(": ")[2] + "\n"})
            await computer.step({"action": "key", "keys": ["Control", "s"]})
            return (await computer.grade()).passed

    async with rea.AsyncPool(folder, size=25) as pool:
        started = time.perf_counter()
        passed = await asyncio.gather(*(episode(pool, task) for task in pool.tasks))
        elapsed = time.perf_counter() - started
    assert passed == [True] * TASKS, passed
    note(
        f"Episodes an hour over {TASKS} tasks, with reset and grading",
        TASKS / elapsed * 3600,
        "in a pool of 25",
    )


def main():
    with tempfile.TemporaryDirectory() as scratch:
        bundles = [make_bundle(Path(scratch), number) for number in range(TASKS)]
        starting(bundles[0])  # First, so that the image's files are cached before any memory is counted.
        through_python(bundles[0], *over_mcp(bundles[0]))
        checking_out(bundles[0])
        asyncio.run(episodes(Path(scratch, "bundles")))
    write_file(OUTPUT, json_bytes(figures))


if __name__ == "__main__":
    main()
