"""Installing rea's wheel in a fresh environment, with uv where there is one and with pip otherwise."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from importlib.metadata import distribution, distributions
from pathlib import Path

from rea.evaluation import wheels
from rea_verifier.errors import Broken, Refused

LOCK = "requirements.lock"


@dataclass(frozen=True)
class Installation:
    launcher: Path
    site_packages: Path
    wheel: Path
    lock: Path
    source: str
    """Where the wheel came from: `checkout`, `installed` or `artifacts`."""
    packages: dict[str, str]


def find_artifacts(given: Path) -> Path:
    """Return the wheel in an earlier run's folder, or in a folder that holds it directly."""
    folder = given / "artifacts" if (given / "artifacts").is_dir() else given
    found = sorted(folder.glob("rea-*.whl"))
    if len(found) != 1:
        message = f"{folder} must hold one wheel of rea, and holds {len(found)}."
        raise Refused("bad_artifacts", message, "Name the folder that an earlier `rea eval` printed.")
    return found[0]


def install(environment: Path, artifacts: Path, retained: Path | None) -> Installation:
    """Put the wheel and its lock in the new folder `artifacts`, and install them in `environment`.

    `retained` is an earlier wheel. If its lock is beside it, exactly those versions are installed.
    """
    artifacts.mkdir()
    installer = _Installer(environment, artifacts.with_name("install.log"))
    source, lock = _get_wheel(installer, artifacts, retained), artifacts / LOCK
    wheel = find_artifacts(artifacts)
    if retained and retained.with_name(LOCK).is_file():
        shutil.copyfile(retained.with_name(LOCK), lock)
        installer.install("--no-deps", "--requirement", lock, wheel)
    else:
        installer.install(wheel)
    site_packages = next(environment.glob("lib/python*/site-packages"))
    packages = dict(
        sorted((one.name.lower(), one.version) for one in distributions(path=[str(site_packages)]))
    )
    if not lock.exists():
        pins = (f"{name}=={version}\n" for name, version in packages.items() if name != "rea")
        lock.write_text("".join(pins), encoding="utf-8")
    return Installation(environment / "bin/rea", site_packages, wheel, lock, source, packages)


def _get_wheel(installer: _Installer, artifacts: Path, retained: Path | None) -> str:
    if retained:
        shutil.copyfile(retained, artifacts / retained.name)
        return "artifacts"
    if root := wheels.checkout():
        installer.build(root, artifacts)
        return "checkout"
    wheels.repack(distribution("rea"), artifacts)
    return "installed"


class _Installer:
    """Making one makes the environment."""

    def __init__(self, environment: Path, log: Path) -> None:
        self._log, self._python = log, environment / "bin/python"
        self._uv = shutil.which("uv") or shutil.which("uv", path=Path(sys.executable).parent)
        self._run(sys.executable, "-m", "venv", *(["--without-pip"] if self._uv else []), environment)

    def build(self, root: Path, folder: Path) -> None:
        if self._uv:
            options = ["--wheel", "--no-create-gitignore", "--python", sys.executable]
            self._run(self._uv, "build", *options, "--out-dir", folder, root)
        else:
            self._run(self._python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, root)

    def install(self, *what: str | Path) -> None:
        if self._uv:
            self._run(self._uv, "pip", "install", "--python", self._python, *what)
        else:
            self._run(self._python, "-m", "pip", "install", *what)

    def _run(self, *argv: str | Path) -> None:
        # With a checkout on PYTHONPATH, pip could take rea or its dependencies for installed.
        clean = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        with self._log.open("ab") as log:
            done = subprocess.run(argv, cwd=self._log.parent, env=clean, stdout=log, stderr=log, check=False)
        if done.returncode:
            message = f"`{' '.join(map(str, argv))}` failed, so rea was not installed."
            raise Broken("install_failed", message, f"Its output is in {self._log}")
