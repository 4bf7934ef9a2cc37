"""Running a task's reader in a graded computer, as a user of its own."""

import base64
import subprocess
import threading
import time
from contextlib import suppress
from typing import IO

from rea_runner.guest import processes, seal
from rea_runner.guest.processes import Output
from rea_runner.guest.wire import Json
from rea_verifier.reader_jobs import OUTPUT_BYTES, STDERR_BYTES

READER = 1002
_LIMITS = ["prlimit", f"--data={2 << 30}", f"--fsize={512 << 20}", "--nproc=1024"]
_LOOK_EVERY_S = 0.05
_one_at_a_time = threading.Lock()
"""A run ends by killing every process of the user."""


def read(job: Json) -> Json:
    with _one_at_a_time:
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = seal.spawn([*_LIMITS, *job["argv"]], READER, cwd="/", **pipes)  # type: ignore[arg-type]
        stdout = Output(process.stdout, OUTPUT_BYTES + 1, keep_end=False)
        stderr = Output(process.stderr, STDERR_BYTES, keep_end=True)
        threading.Thread(
            target=_feed, args=(process.stdin, base64.b64decode(job["stdin"])), daemon=True
        ).start()
        deadline = time.monotonic() + job["timeout_s"]
        while process.poll() is None and not stdout.cut and time.monotonic() < deadline:
            with suppress(subprocess.TimeoutExpired):
                process.wait(_LOOK_EVERY_S)
        exit_code = process.poll()
        processes.end_all(READER)
        process.wait()
        _remove_files()
    streams = {"stdout": stdout.finish(1), "stderr": stderr.finish(1)}
    return {"exit_code": exit_code} | {
        name: base64.b64encode(data).decode() for name, data in streams.items()
    }


def _feed(pipe: IO[bytes], data: bytes) -> None:
    with suppress(BrokenPipeError), pipe:
        pipe.write(data)


def _remove_files() -> None:
    left = ["find", "/tmp", "/var/tmp", "/dev/shm", "-mindepth", "1", "-maxdepth", "1", "-uid", str(READER)]
    subprocess.run([*left, "-exec", "rm", "-rf", "{}", "+"], check=False, stderr=subprocess.DEVNULL)
