"""An agent that takes too much is graded on what it left. Each container here has small limits of its own."""

import base64
import json
import shlex
import time

import pytest

from rea_runner.computer import Computer
from rea_runner.guest.cgroup import Cgroup
from rea_runner.staging import write_files
from rea_verifier import reader_jobs, wire
from rea_verifier.errors import Broken
from tests.e2e.desktops import NOTES, SAVE, SEED, control, outside, served, settings, shell, tk_app, typed

SMALL = {"memory_mb": 256, "disk_mb": 32}
TIGHT = {
    "mem_limit": "400m",
    "memswap_limit": "400m",
    "pids_limit": 200,
    "tmpfs": {"/home": "size=150m,mode=755", "/tmp": "size=80m,nr_inodes=10000"},
}


def python(source):
    return f"python3 -c {shlex.quote(source)}"


def in_the_background(script):
    return f"({script}; sleep 600) >/dev/null 2>&1 &"


HOGS = {
    "one large process": python("import time; held = b'x' * 2**29; time.sleep(600)"),
    "many small ones": "for n in $(seq 60); do "
    + python("held = b'x' * 2**23; import time; time.sleep(600)")
    + " & done",
    "shared memory, which outlives its maker": python(
        "import ctypes; c = ctypes.CDLL(None); c.shmat.restype = ctypes.c_void_p\n"
        "for _ in range(64): ctypes.memset(c.shmat(c.shmget(0, 2**23, 0o600), None, 0), 1, 2**23)"
    ),
    "the X server's memory": python(
        "import sys; sys.path.append('/opt/rea/libraries'); from Xlib.display import Display\n"
        "x = Display(); root = x.screen().root; pen = root.create_gc(foreground=1)\n"
        "for _ in range(64): root.create_pixmap(2048, 1024, 24).fill_rectangle(pen, 0, 0, 2048, 1024)\n"
        "x.sync(); import time; time.sleep(600)"
    ),
    "a large file": "head -c 200M /dev/zero >Documents/large",
    "a file with no name": "exec 3>/tmp/gone; rm /tmp/gone; head -c 200M /dev/zero >&3",
    "many files": "cd /tmp; seq 30000 | xargs touch",
    "threads": python(
        "import threading, time; threading.stack_size(2**16)\n"
        "for _ in range(2200): threading.Thread(target=time.sleep, args=[600]).start()"
    ),
}
FORKS = python("import os, time\nfor _ in range(9):\n try: os.fork()\n except OSError: pass\ntime.sleep(600)")


@pytest.fixture(scope="module")
def running():
    with Computer.start(settings(**SMALL), SEED) as computer:
        yield computer


@pytest.fixture
def computer(running):
    running.load_settings(settings(**SMALL), SEED)
    return running


@pytest.fixture(scope="module")
def tight():
    with served(settings(), **TIGHT) as container_id:
        yield container_id


def graded(call):
    """Return the notes as `data/get` serves them, and as a reader then prints them."""
    notes = wire.get(call, {"files": [NOTES]})[1][NOTES]
    job = reader_jobs.job_for({"file": NOTES, "argv": ["cat", "{file}"]}, (notes, b"", b""))
    run = call("rea/read", job._asdict() | {"stdin": base64.b64encode(job.stdin).decode()})
    return notes, base64.b64decode(run["stdout"])


def hogs(names, *always):
    return [pytest.param(name, marks=[] if name in always else pytest.mark.full) for name in names]


@pytest.mark.parametrize("hog", hogs(HOGS, "many small ones", "a file with no name"))
def test_under_rea_the_episode_goes_on_and_is_graded(computer, hog):
    computer.replay([typed("a"), SAVE])
    shell(computer, in_the_background(HOGS[hog]))
    while computer.healthy():
        time.sleep(0.05)
    computer.step(typed("b"))
    assert graded(computer.control) == (b"afirst\n",) * 2
    with pytest.raises(Broken, match=r"were ended, since they took more than \d"):
        computer.replay([SAVE])
    computer.reset()
    assert computer.healthy()


@pytest.mark.parametrize("hog", hogs([*HOGS, "forks"], "one large process", "a large file", "forks"))
def test_under_agent_env_the_limits_are_the_containers(tight, hog):
    def call(method, params):
        reply = control(tight, method, **params)
        assert "result" in reply, json.dumps(reply)
        return reply["result"]

    call("data/reset", {})
    # This shell is among the programs that are ended, which is how the test waits.
    script = f"cd; echo left >{NOTES}; export DISPLAY=:0; {HOGS.get(hog, FORKS)}; sleep 600"
    assert outside(tight, "sh", "-c", script, user="user")[0] == 137
    assert graded(call) == (b"left\n",) * 2


def test_an_app_that_the_agent_makes_swell_is_graded(running):
    running.load_settings(*tk_app('root.bind("<Key>", lambda _: b"x" * 2**29); root.mainloop()', **SMALL))
    running.step(typed("a"))
    while running.healthy():
        time.sleep(0.05)
    assert running.control("data/get", {})["parts"]


def test_an_app_that_the_kernel_kills_before_the_driver_has_looked_is_graded(running):
    source = (
        'import signal; signal.signal(signal.SIGUSR1, lambda *_: b"x" * 2**29); root.update(); signal.pause()'
    )
    running.load_settings(*tk_app(source, **SMALL))
    unseen = """
        pkill -STOP -x computer; pkill -USR1 -x python3
        while pgrep -r S,R,D -x python3; do sleep 0.01; done; pkill -CONT -x computer
    """
    outside(running.container_id, "sh", "-c", unseen)
    assert running.control("data/get", {})["parts"]
    with pytest.raises(Broken, match="MiB of memory"):
        running.replay([SAVE])


def test_an_app_that_cannot_start_within_its_budget_says_so(running):
    with pytest.raises(Broken, match="more than 256 MiB of memory"):
        running.load_settings(*tk_app('held = b"x" * 2**29', **SMALL))


@pytest.mark.full
def test_cached_files_and_files_that_are_gone_do_not_count(computer):
    shell(
        computer,
        "tar c /usr | wc -c; for n in $(seq 20); do head -c 10M /dev/zero >a; sleep 0.05; rm a; done",
    )
    assert computer.healthy()


def test_no_file_takes_its_room_all_at_once(computer):
    assert "not supported" in shell(computer, "fallocate --length 1M a")
    assert shell(computer, "fallocate --posix --length 1M a; stat -c %s a") == "1048576\n"


def test_a_crowd_of_processes_yields_to_the_driver(computer):
    shell(computer, in_the_background("for n in $(seq 300); do sleep 600 & done"))
    while shell(computer, "ps -o ni= -C mousepad").strip() != "19":
        time.sleep(0.05)
    assert computer.healthy()


@pytest.mark.parametrize(("path", "folder"), [("/", ""), ("/docker/one", "docker/one/")])
def test_the_second_version_of_control_groups_is_read(tmp_path, path, folder):
    files = {
        "memory.current": b"9000\n",
        "memory.max": b"50000\n",
        "memory.stat": b"anon 1\ninactive_file 2000\nactive_file 3000\n",
        "memory.events": b"low 0\nmax 7\noom 2\noom_kill 1\n",
        "pids.current": b"12\n",
        "pids.max": b"max\n",
    }
    write_files(
        tmp_path, {folder + name: data for name, data in files.items()} | {"own": f"0::{path}\n".encode()}
    )
    group = Cgroup(str(tmp_path), str(tmp_path / "own"))
    assert (group.memory_held(), group.memory_limit(), group.oom_kills(), group.times_at_limit()) == (
        4000,
        50000,
        1,
        2,
    )
    assert (group.threads(), group.thread_limit()) == (12, float("inf"))
