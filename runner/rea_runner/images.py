"""An app's image: the shared desktop, then the app, then the guest program as a thin last layer."""

import ast
import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from docker.types import LogConfig

import rea_verifier
from rea_runner import engine
from rea_runner.aliases import Progress
from rea_runner.app import App
from rea_runner.bundle import Bundle
from rea_runner.layers import (
    DEBIAN,
    BuildFailed,
    Layer,
    build,
    cache_folder,
    image_id,
    shipped_files,
)
from rea_runner.layers import exists as exists
from rea_runner.resources import shipped
from rea_runner.staging import write_file
from rea_verifier.errors import Broken, Refused

_PACKAGES = {"rea_runner": Path(__file__).parent, "rea_verifier": Path(rea_verifier.__file__).parent}
_REFUSALS = {
    "unknown_package": ("app.packages: {} cannot be installed.", "Check its name and version for Debian 12."),
    "conflicting_packages": ("app.packages: {} cannot be installed together.", "Leave one out."),
    "unknown_locale": ("app.locale: there is no locale {}.", "Write it like de_DE.UTF-8."),
    "old_base_image": (
        "app.base_image: it has {}, and rea needs 3.11.",
        "Use Debian 12, Ubuntu 24.04 or later.",
    ),
    "setup_failed": ("app.setup: this command failed: {}", "It runs as root, with `sh -e`."),
}


def ensure(app: App, progress: Progress | None = None) -> str:
    """Return the name of the app's image, building what is absent.

    Refused for a package, locale or set-up command at fault; Broken for any other failure.
    """
    desktop = _desktop(app)
    installed = _installed(app, desktop, app.packages)
    if not exists(installed.name):
        try:
            build(desktop, progress)
            build(installed, progress)
        except BuildFailed as failure:
            raise _blamed(app, failure) from None
    return build(_guest(app, installed.name, installed, packages(installed.name)), progress)


def ensure_bundle(bundle: Bundle, progress: Progress | None = None) -> str:
    """Return the bundle's own image, building it from the bundle's image/ folder if it is absent."""
    if not exists(bundle.manifest.image):
        for line in bundle.read("image/layers").decode().splitlines():
            folder, name = line.split()
            prefix = f"image/{folder}/"
            paths = [path for path in bundle.manifest.files if path.startswith(prefix)]
            build(Layer(name, {path.removeprefix(prefix): bundle.read(path) for path in paths}), progress)
    return bundle.manifest.image


def packages(image: str) -> dict[str, str]:
    """Return the version of each Debian package in an image."""
    found = image_id(image)
    if found is None:
        raise Broken("no_image", f"The engine has no image {image}.", "Build or load it first.")
    remembered = cache_folder() / f"{found.removeprefix('sha256:')}.json"
    if not remembered.exists():
        write_file(remembered, json.dumps(_list_packages(found), sort_keys=True).encode())
    versions: dict[str, str] = json.loads(remembered.read_bytes())
    return versions


def build_files(app: App, packages: Mapping[str, str]) -> dict[str, bytes]:
    """Return a bundle's image/ folder, which builds the image that `ensure` named, at these versions."""
    desktop = _desktop(app)
    pinned = _installed(app, desktop, _pins(app, packages))
    guest = _guest(app, pinned.name, _installed(app, desktop, app.packages), packages)
    layers = {"desktop": desktop, "app": pinned, "guest": guest}
    return {
        "build.sh": (shipped("images") / "build.sh").read_bytes(),
        "layers": "".join(f"{folder} {layer.name}\n" for folder, layer in layers.items()).encode(),
        **{
            f"{folder}/{path}": data for folder, layer in layers.items() for path, data in layer.files.items()
        },
    }


def bundle_dockerfile(image: str) -> str:
    """Return the Dockerfile of a bundle's environment. Only root can enter /var/lib/rea."""
    return f"FROM {image}\nCOPY computer.json seed.tar /var/lib/rea/\n"


def _desktop(app: App) -> Layer:
    return Layer.of("desktop", _on(app.base_image or DEBIAN, shipped_files("desktop")))


def _installed(app: App, desktop: Layer, wanted: list[str]) -> Layer:
    files = {
        "app/packages": "\n".join(sorted(set(wanted))).encode(),
        "app/locale": app.locale.encode(),
        **{f"app/setup-{index:04}.sh": command.encode() for index, command in enumerate(app.setup)},
    }
    return Layer.of("app", _on(desktop.name, shipped_files("app") | files))


def _guest(app: App, parent: str, unpinned: Layer, versions: Mapping[str, str]) -> Layer:
    """One name stands for one version of the app, whether apt was asked for that version or chose it."""
    files = shipped_files("guest") | _guest_source() | {"versions": "\n".join(_pins(app, versions)).encode()}
    named = Layer.of(f"computer-{app.name}".rstrip("-"), _on(unpinned.name, files))
    return Layer(named.name, _on(parent, files))


def _on(parent: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return files | {"Dockerfile": files["Dockerfile"].replace(b"@PARENT@", parent.encode())}


def _pins(app: App, versions: Mapping[str, str]) -> list[str]:
    names = sorted({package.partition("=")[0] for package in app.packages})
    return [f"{name}={versions[name]}" if name in versions else name for name in names]


@cache
def _guest_source() -> dict[str, bytes]:
    """Return the guest and what it imports of rea, and no more, so other changes keep the image's name."""
    source: dict[str, bytes] = {}
    pending = ["rea_runner.guest.main"]
    while pending:
        module = pending.pop()
        top, *rest = module.split(".")
        if top not in _PACKAGES:
            continue
        stem = _PACKAGES[top].joinpath(*rest)
        path = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
        name = f"source/{path.relative_to(_PACKAGES[top].parent).as_posix()}"
        if name not in source and path.is_file():
            source[name] = path.read_bytes()
            pending += [module.rpartition(".")[0], *_imports(source[name])]
    return dict(sorted(source.items()))


def _imports(source: bytes) -> list[str]:
    """Return every name that may be a module."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names)]
    return names


def _list_packages(image: str) -> dict[str, str]:
    query = ["--show", "--showformat", "${db:Status-Status} ${Package} ${Version}\n"]
    with engine.translated("list an image's packages"):
        listing = engine.client().containers.run(
            image,
            query,
            entrypoint="dpkg-query",
            network_mode="none",
            labels=engine.labels("query"),
            log_config=LogConfig(type="json-file"),
            remove=True,
        )
    return dict(re.findall(r"^installed (\S+) (\S+)$", listing.decode(), re.MULTILINE))


def _blamed(app: App, failure: BuildFailed) -> Refused | Broken:
    """An install.sh says when the recipe is at fault."""
    found = re.search(r"rea-refused: (\w+) (.+)", failure.message)
    if found is None or found[1] not in _REFUSALS:
        return failure
    code, subject = found.groups()
    if code == "setup_failed":
        output = failure.message.rpartition("Running in ")[2].partition("\n")[2].replace(found[0], "")
        subject = f"{app.setup[int(re.sub(r'[^0-9]', '', subject))]}\n{output.strip()}"
    message, hint = _REFUSALS[code]
    return Refused(code, message.format(subject), hint)
