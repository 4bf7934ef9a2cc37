"""Validating a task against its capture, and writing the bundle."""

import hashlib
import hmac
import math
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rea.audit import Report, audit
from rea.bundling import agent_env
from rea.bundling.exhibits import exhibits_for
from rea.bundling.readme import readme
from rea.bundling.seed import Shipped, shipped_homes
from rea.captures.capture import Capture, Checkpoint
from rea.packing import pack
from rea.reading import readers_of
from rea.validation import validate_export
from rea_runner import bundle as layout
from rea_runner import images
from rea_runner.aliases import Progress
from rea_runner.app import App, Settings
from rea_runner.bundle import Bundle, Listed, Manifest, Solution
from rea_runner.evidence import digest, evidence
from rea_runner.homes import Home
from rea_runner.solving.solvers import agent_files
from rea_runner.staging import json_bytes, require_unused, staged_folder, write_files
from rea_verifier.documents import RunReader
from rea_verifier.errors import Refused
from rea_verifier.rules import validate_task
from rea_verifier.settling import QUIET_S

Task = dict[str, Any]
SMOKE_FILES = 8


@dataclass(frozen=True)
class Exported:
    bundle: Bundle
    audit: Report | None
    notices: list[str]
    """What the author should know about the seed."""
    record: dict[str, Any]
    """The same as Evidence."""


def export(
    capture: Capture,
    destination: str | os.PathLike[str],
    task: Mapping[str, Any] | None = None,
    *,
    seed: str | None = None,
    end: str | None = None,
    audited: Report | None = None,
    progress: Progress = lambda _: None,
) -> Exported:
    """Write a bundle: the same bytes for the same capture and task. Without a task it holds only the app.

    Refuses a task that passes on the seed or fails on the end. Audit findings are only recorded;
    `audited` is the task's audit if it has had one.
    """
    require_unused(Path(destination))
    ends = capture.ends(seed, end)
    homes = shipped_homes(capture, *ends)
    summary, exhibits = None, {}
    if task is not None:
        task = _with_quiet_time(dict(task), capture)
        exhibits = exhibits_for(task, capture, ends, homes)
        with readers_of(capture) as read:
            failing = failing_on_seed(capture, task, homes, read)
            audited = audited or audit(capture, task, seed=seed, end=end, run_reader=read)
        summary = {"name": task["name"], "checks": len(task["checks"]), "failing_on_seed": failing}
    image = images.ensure(_app_of(capture), progress)
    with staged_folder(Path(destination)) as folder:
        write_files(folder, _files(capture, ends, homes, task, exhibits, audited, image))
    bundle = Bundle(destination)
    holding = sorted(path for path, data in homes.seed.files.items() if capture.localizer.still_in(data))
    result = {
        "bundle": str(destination),
        "environment": bundle.manifest.environment,
        "image": image,
        "task": summary,
        "task_digest": bundle.manifest.task_digest,
        "owned_paths": capture.owned_paths,
        "seeded_files": len(homes.seed.files),
        "left_out": homes.left_out,
        "still_name_origin": holding,
        "audit": audited.to_json() if audited else None,
    }
    notices = _notices(homes.left_out, holding, capture.roles.unowned(capture.changed(*ends)))
    parameters = {"seed_checkpoint": ends[0].name, "end_checkpoint": ends[1].name}
    record = evidence(
        "export_desktop_application", "rea.desktop-application-export", parameters, result, notices
    )
    return Exported(bundle, audited, notices, record)


def failing_on_seed(capture: Capture, task: Task, homes: Shipped, read: RunReader | None = None) -> list[str]:
    """Return the ids of the checks that fail on the seed. Refuses a task that does not fit the capture."""
    origin = capture.stored.origin
    failing = validate_export(
        task, homes.seed.files, homes.end.files, capture.owned_paths, origin, run_reader=read
    )
    _refuse_rewritten_prompt(capture, task["prompt"])
    return failing


def _refuse_rewritten_prompt(capture: Capture, prompt: str) -> None:
    """An agent that enters the name that the prompt gives would fail checks that were made without it."""
    held_in = capture.localizer.still_in
    if not (named := held_in(prompt.encode(errors="replace"))):
        return
    seed, end = capture.ends()
    for path in capture.changed(seed, end):
        if path in end.files and capture.role(path) == "document":
            before = held_in(capture.read(end.files[path].sha256))
            if lost := named & before - held_in(capture.files(end)[path]):
                message = (
                    f"The prompt says {min(lost)!r}, which rea takes out of {path} as the other machine's."
                )
                hint = "Reword the prompt, or import again without that --user, --host or --home-path."
                raise Refused("prompt_names_origin", message, hint)


def _app_of(capture: Capture) -> App:
    if capture.app is None:
        message = f"The capture {capture.path} does not say which app it is for."
        raise Refused("missing_app", message, "Give --command and --package.")
    return capture.app


def _with_quiet_time(task: Task, capture: Capture) -> Task:
    """An app that was slow to save in the capture gets twice that long before it is graded."""
    validate_task(task)
    task.pop("$schema", None)
    needed = math.ceil(2 * capture.stored.save_delay_s)
    return task | {"quiet_s": needed} if needed > task.get("quiet_s", QUIET_S) else task


def _files(
    capture: Capture,
    ends: tuple[Checkpoint, Checkpoint],
    homes: Shipped,
    task: Mapping[str, Any] | None,
    exhibits: Mapping[str, bytes],
    audited: Report | None,
    image: str,
) -> dict[str, bytes]:
    app, seed = _app_of(capture), homes.seed.to_tar()
    name = task["name"] if task else layout.SMOKE
    task_digest = digest([task, app.to_json(), capture.owned_paths, Listed.of(seed).sha256])
    token = hmac.new(bytes.fromhex(capture.stored.secret), task_digest.encode(), "sha256").hexdigest()
    token_sha256 = hashlib.sha256(token.encode()).hexdigest()
    settings = Settings(app=app, owned_paths=capture.owned_paths, token_sha256=token_sha256)
    solution = _solution(capture, *ends)
    packages = images.packages(image)
    files = {
        "README.md": readme(name, app.name, task, scripted=bool(task and solution.reference)),
        layout.TOKEN: token.encode(),
        layout.SOLUTION: json_bytes(solution.to_json()),
        layout.END: homes.end.to_tar(),
        **agent_env.environment_files(settings, image, seed),
        **agent_env.smoke_files(app.name, pack(_smoke_task(capture, homes), token, app.name)),
        **{f"image/{path}": data for path, data in images.build_files(app, packages).items()},
    }
    if task:
        files[layout.TASK] = json_bytes(task)
        files |= agent_env.task_files(task, app.name, pack(task, token, app.name, exhibits)) | agent_files(
            image, solution
        )
    if exhibits:
        files[layout.EXHIBITS] = Home(exhibits).to_tar()
    if audited:
        files[layout.AUDIT] = json_bytes(audited.to_json())
    manifest = Manifest(
        format=layout.FORMAT,
        task=name,
        environment=app.name,
        task_digest=task_digest,
        image=image,
        packages=packages,
        files={path: Listed.of(files[path]) for path in sorted(files)},
    )
    return files | {layout.MANIFEST: json_bytes(manifest.to_json())}


def _solution(capture: Capture, seed: Checkpoint, end: Checkpoint) -> Solution:
    """The recipe's other routes belong to its own seed and end, so other checkpoints have none."""
    routes = capture.checkpoints if (seed, end) == capture.ends() else []
    return Solution(
        reference=capture.actions(seed, end),
        near_misses=[one.stored.actions for one in routes if one.kind == "near_miss" and one.stored.actions],
        alternatives=[
            one.stored.actions for one in routes if one.kind == "alternative" and one.stored.actions
        ],
        state_paths=capture.stored.state_paths,
        documents=sorted(path for path in {*seed.files, *end.files} if capture.role(path) == "document"),
    )


def _smoke_task(capture: Capture, homes: Shipped) -> Task:
    """The computer serves the seed's documents. With no document, it must at least answer."""
    documents = sorted(path for path in homes.seed.files if capture.role(path) == "document")
    checks = [{"kind": "file_present", "file": path} for path in documents[:SMOKE_FILES]]
    return {"name": layout.SMOKE, "checks": checks or [{"kind": "file_absent", "file": ".rea-smoke"}]}


def _notices(left_out: list[str], holding: list[str], ungraded: list[str]) -> list[str]:
    lists = {
        "Changed by the demonstration, but not graded (name in `state_paths` any that count)": ungraded,
        "Left out of the seed, as not the app's (name in `state_paths` any that the task needs)": left_out,
        "These seed files still hold the home path, user or host of the capture": holding,
    }
    return [
        f"{label}: {', '.join(paths[:10])}" + (f" and {len(paths) - 10} more" if len(paths) > 10 else "")
        for label, paths in lists.items()
        if paths
    ]
