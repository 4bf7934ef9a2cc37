"""One run of a reader, as any sandbox executes it: a command, its standard input, and what came back.

The sandbox supplies a user who runs nothing else, a writable /tmp, `sh`, `head` and `tar`.
"""

import io
import os
import posixpath
import re
import struct
import tarfile
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

DEFAULT_TIMEOUT_S = 60
OUTPUT_BYTES = 16 * 2**20
STDERR_BYTES = 2000
METHOD = "rea/read"

_WRAPPER = """
folder=$1 size=$2 display=$3; shift 3
umask 077
mkdir "$folder" && cd "$folder" && head -c "$size" | tar -x && mkdir home tmp || exit 125
set -- LANG=C.UTF-8 PATH="$PATH" HOME="$folder/home" TMPDIR="$folder/tmp" XDG_RUNTIME_DIR="$folder/tmp" "$@"
if [ -n "$display" ]; then
  mkfifo number
  Xvfb -displayfd 1 -auth cookie -nolisten tcp -nolisten unix -screen 0 1280x800x24 >number 2>/dev/null &
  read -r display <number || { echo "Xvfb did not start" >&2; exit 125; }
  set -- DISPLAY=":$display" XAUTHORITY="$folder/cookie" "$@"
fi
(cd home && exec env -i "$@" <../stdin)
status=$?
kill -9 -1 2>/dev/null
cd / && chmod -R u+rwx "$folder" && rm -rf "$folder"
exit $status
"""

Stored = tuple[bytes, bytes, bytes]
"""A file's bytes and, for a database, those of its `-wal` and `-journal`."""


class Job(NamedTuple):
    argv: list[str]
    stdin: bytes
    timeout_s: float


class Run(NamedTuple):
    exit_code: int | None
    """None if the sandbox ended it, with its whole process tree, for its time or its output."""
    stdout: bytes
    """Up to a little past OUTPUT_BYTES."""
    stderr: bytes
    """The last STDERR_BYTES."""


Execute = Callable[[Job], Run]
"""Raises `Broken` if the sandbox itself fails."""


def job_for(reader: Mapping[str, Any], stored: Stored) -> Job:
    folder = f"/tmp/reader-{os.urandom(12).hex()}"
    # The copy's path may land in a shell script or a query, so its name keeps only harmless characters.
    copy = "copy/" + re.sub(r"[^A-Za-z0-9._-]", "_", posixpath.basename(reader["file"]))[-100:]

    def filled(text: str) -> str:
        return text.replace("{file}", f"{folder}/{copy}")

    files = {copy: stored[0], "stdin": filled(reader.get("stdin", "")).encode(), "cookie": _cookie()}
    files |= {
        copy + ending: data for ending, data in zip(("-wal", "-journal"), stored[1:], strict=True) if data
    }
    archive = _tar(files)
    settings = [folder, str(len(archive)), "yes" if reader.get("display") else ""]
    # `env` would take a command with "=" in it for a variable.
    command = ["sh", "-c", 'exec "$@"', "reader", *map(filled, reader["argv"])]
    argv = ["sh", "-c", _WRAPPER, "reader", *settings, *command]
    return Job(argv, archive, reader.get("timeout_s", DEFAULT_TIMEOUT_S))


def _cookie() -> bytes:
    """An Xauthority entry for any display. Without it, the agent could connect to the reader's."""
    fields = (b"", b"", b"MIT-MAGIC-COOKIE-1", os.urandom(16))
    return b"\xff\xff" + b"".join(struct.pack(">H", len(field)) + field for field in fields)


def _tar(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.GNU_FORMAT) as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()
