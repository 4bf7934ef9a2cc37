"""Moving bundles' images to another engine, through a file or a registry."""

import json
import tarfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rea_runner import engine
from rea_runner.staging import staged_file
from rea_verifier.errors import Broken, Refused

_OURS = "rea.invalid/"


def save(images: list[str], destination: Path) -> None:
    """Write one archive, in which the layers that images share appear once. `docker load` reads it too."""
    api = engine.client().api
    url = f"{api.base_url}/v{api.api_version}/images/get"  # The SDK's own call takes one image.
    with (
        staged_file(destination, replace=False) as file,
        engine.translated("save the images"),
        api.get(url, params={"names": images}, stream=True) as reply,
    ):
        reply.raise_for_status()
        file.writelines(reply.iter_content(1 << 20))


def load(archive: Path) -> list[str]:
    """Load what `save` wrote, and return the names. Refuses an archive that would replace other images."""
    names = _names_in(archive)
    if foreign := [name for name in names if not name.startswith(_OURS)]:
        raise Refused(
            "not_rea_images", f"{archive} holds {foreign[0]}, which is not rea's.", "Use `docker load`."
        )
    with archive.open("rb") as file, engine.translated(f"load {archive}"):
        engine.client().images.load(file)
    return names


def push(image: str, registry: str) -> str:
    """Push an image under a prefix such as `registry.example/team`, and return its name there."""
    api, remote = engine.client().api, _remote(image, registry)
    with engine.translated(f"push {remote}"):
        api.tag(image, remote)
        try:
            _finish(api.push(remote, stream=True, decode=True), f"push {remote}")
        finally:
            api.remove_image(remote)
    return remote


def pull(image: str, registry: str) -> str:
    """Fetch what `push` sent, and give it back the name that its bundle uses."""
    api, remote = engine.client().api, _remote(image, registry)
    with engine.translated(f"pull {remote}"):
        _finish(api.pull(remote, stream=True, decode=True), f"pull {remote}")
        api.tag(remote, image)
        api.remove_image(remote)
    return image


def _remote(image: str, registry: str) -> str:
    return f"{registry.rstrip('/')}/{image.removeprefix(_OURS)}"


def _finish(events: Iterable[dict[str, Any]], doing: str) -> None:
    for event in events:
        if "error" in event:
            raise Broken("engine_error", f"Docker could not {doing}: {event['error']}")


def _names_in(archive: Path) -> list[str]:
    try:
        with tarfile.open(archive) as tar:
            manifest = tar.extractfile("manifest.json")
            return (
                [name for image in json.load(manifest) for name in image["RepoTags"] or ()]
                if manifest
                else []
            )
    except (OSError, EOFError, tarfile.TarError, KeyError, TypeError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else "it is not a whole archive of images"
        message = f"{archive} cannot be loaded: {reason}."
        raise Refused("bad_archive", message, "Make one with `rea images save`.") from None
