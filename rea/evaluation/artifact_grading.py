"""What is wrong with a bundle, or with the folder restored from it, as read from their bytes alone."""

import hashlib
from collections.abc import Iterator

from rea.evaluation.artifact_host import BUNDLE, RESTORED, files_in
from rea.evaluation.cases import DATA, PROJECT, Sources
from rea.evaluation.snapshots import Snapshot, differences, snapshot, under
from rea.evaluation.values import parsed, same


def bundle(sources: Sources, after: Snapshot) -> Iterator[str]:
    files = under(after, f"{PROJECT}/{BUNDLE}")
    manifest = parsed(files.pop("manifest.json", None))
    if manifest is None:
        yield "there is no manifest"
        return
    listed: Snapshot = {path: f"{one['size']} {one['sha256']}" for path, one in manifest["files"].items()}
    found: Snapshot = {path: f"{len(content)} {_sha256(content)}" for path, content in files.items()}
    yield from (f"by the manifest, {problem}" for problem in differences(listed, found))
    if not same(parsed(files.get("source/task.json")), parsed((DATA / sources.task).read_bytes())):
        yield "its task is not the project's"
    seed = files.get(f"envs/{manifest['environment']}/seed.tar")
    seeded = files_in(seed) if isinstance(seed, bytes) else {}
    yield from (f"in its seed, {problem}" for problem in differences(snapshot(DATA / sources.seed), seeded))


def restored(sources: Sources, before: Snapshot, after: Snapshot) -> Iterator[str]:
    files = under(after, f"{PROJECT}/{RESTORED}")
    task, recipe, capture = (
        parsed(files.pop(name, None)) or {} for name in ("task.json", "recipe.json", "capture/capture.json")
    )
    seed, end = snapshot(DATA / sources.seed), snapshot(DATA / sources.end)
    expected = {f"home/{path}": content for path, content in seed.items()}
    expected |= {
        f"capture/content/{_sha256(content)}": content for content in [*seed.values(), *end.values()]
    }
    yield from differences(expected, files)
    original = parsed((DATA / sources.task).read_bytes())
    if not same([task, recipe.get("task")], [original, original]):
        yield "its task or recipe does not hold the project's task"
    secret = capture.get("secret", "").encode()
    if any(isinstance(content, bytes) and secret in content for content in before.values()):
        yield "its capture has no new secret"


def _sha256(content: bytes | str) -> str:
    return hashlib.sha256(content).hexdigest() if isinstance(content, bytes) else content
