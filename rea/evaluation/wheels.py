"""Where the wheel under test comes from."""

import base64
import hashlib
import zipfile
from importlib.metadata import Distribution
from pathlib import Path

from rea_verifier.errors import Broken

_WRITTEN_BY_INSTALLERS = {
    "RECORD",
    "INSTALLER",
    "REQUESTED",
    "direct_url.json",
    "uv_cache.json",
    "uv_build.json",
}


def checkout() -> Path | None:
    """Return the source tree that this rea runs from, or None for an installed one."""
    root = Path(__file__).parents[2]
    return root if (root / "pyproject.toml").is_file() and (root / "verifier").is_dir() else None


def repack(installed: Distribution, folder: Path) -> Path:
    """Make a wheel of an installed rea's files. Installers keep no copy of the wheel that they were given."""
    if not installed.files:
        hint = "Give --artifacts a folder that holds rea's wheel."
        raise Broken("no_wheel", "This installation does not list rea's files.", hint)
    info = f"rea-{installed.version}.dist-info"
    wheel, record = folder / f"rea-{installed.version}-py3-none-any.whl", []
    with zipfile.ZipFile(wheel, "w") as archive:
        for file in sorted(installed.files):
            made_here = file.parts[0] == info and file.name in _WRITTEN_BY_INSTALLERS
            if not (made_here or file.parts[0] == ".." or file.suffix == ".pyc"):
                data = file.read_binary()
                archive.writestr(zipfile.ZipInfo(file.as_posix()), data, zipfile.ZIP_DEFLATED)
                digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
                record.append(f'"{file.as_posix()}",sha256={digest},{len(data)}\n')
        archive.writestr(zipfile.ZipInfo(f"{info}/RECORD"), "".join(record) + f"{info}/RECORD,,\n")
    return wheel
