"""Images named for their content, each built once however many processes ask for it."""

import hashlib
import io
import os
import re
import ssl
import tarfile
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from docker.errors import ImageNotFound
from filelock import FileLock

from rea_runner import engine
from rea_runner.aliases import Progress as Progress
from rea_runner.resources import shipped
from rea_verifier.errors import Broken

DEBIAN = "rea.invalid/debian:bookworm"
"""No registry can serve a name under `.invalid`, so ours never resolve to a stranger's image."""


@dataclass(frozen=True)
class Layer:
    name: str
    files: Mapping[str, bytes]
    """The build context."""

    @classmethod
    def of(cls, repository: str, files: Mapping[str, bytes]) -> Self:
        digest = hashlib.sha256()
        for path in sorted(files):
            digest.update(f"{path}\0{len(files[path])}\0".encode() + files[path])
        return cls(f"rea.invalid/{repository}:{digest.hexdigest()[:16]}", files)


class BuildFailed(Broken):
    """Its message ends with the last of the build's output."""


def shipped_files(name: str) -> dict[str, bytes]:
    """Return the files of one folder under images/."""
    folder = shipped("images") / name
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def cache_folder() -> Path:
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rea"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def image_id(image: str) -> str | None:
    with engine.translated(f"look for {image}"):
        try:
            return engine.client().images.get(image).id
        except ImageNotFound:
            return None


def exists(image: str) -> bool:
    return image_id(image) is not None


def ensure_debian(progress: Progress | None = None) -> None:
    if exists(DEBIAN):
        return
    if progress:
        progress("Pulling debian:bookworm-slim")
    with engine.translated("pull debian:bookworm-slim (`make setup` makes it where no registry answers)"):
        engine.client().images.pull("debian", "bookworm-slim").tag(DEBIAN)


def build(layer: Layer, progress: Progress | None = None) -> str:
    """Return the layer's name, having built it if it was absent. Raises BuildFailed."""
    if exists(layer.name):
        return layer.name
    with FileLock(cache_folder() / f"{layer.name.rpartition(':')[2]}.lock"):
        if not exists(layer.name):
            if f"FROM {DEBIAN}".encode() in layer.files["Dockerfile"]:
                ensure_debian(progress)
            if progress:
                progress(f"Building {layer.name}")
            _run_build(layer)
    return layer.name


def _run_build(layer: Layer) -> None:
    output: deque[str] = deque(maxlen=40)
    with engine.translated(f"build {layer.name}"):
        for event in engine.client().api.build(
            fileobj=_context({**layer.files, "host-ca.crt": _host_certificates()}),
            custom_context=True,
            tag=layer.name,
            network_mode=None if engine.has_bridge() else "host",
            forcerm=True,
            decode=True,
        ):
            output.append(event.get("stream", ""))
            if "error" in event:
                text = re.sub(r"\x1b\[\d*m", "", "".join(output))[-2000:]
                message = f"Docker could not build {layer.name}: {event['error']}\n{text.strip()}"
                raise BuildFailed(
                    "build_failed", message, "Builds need Debian's and Python's package servers."
                )


def _host_certificates() -> bytes:
    """A proxy that the host trusts must be trusted while packages are downloaded."""
    path = ssl.get_default_verify_paths().cafile
    return Path(path).read_bytes() if path else b""


def _context(files: Mapping[str, bytes]) -> io.BytesIO:
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for path, data in sorted(files.items()):
            member = tarfile.TarInfo(path)
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))
    archive.seek(0)
    return archive
