"""A study as a task."""

import json
import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from rea.derive.paths import family
from rea.derive.plan import Json, Plan
from rea.derive.routes import traces
from rea.derive.spans import short_cut
from rea.derive.study import Study
from rea.derive.warning import warnings_on
from rea_verifier.content.kinds import digest_files
from rea_verifier.content.matching import name_pattern, name_step, quoted
from rea_verifier.content.rest import outline, remainder
from rea_verifier.content.rules import last_name
from rea_verifier.errors import Refused
from rea_verifier.rules import MAX_CHECKS

_OUTLINE_BYTES = 32_000
_EXCEPTED_BYTES = 16_000
_SHORT_BYTES = 11_000
_MOST_BYTES = 50_000
_MOST_LISTED = 200
_MOST_PARSED = 60
_BYTES_PARSED = 1_000_000


def write_task(study: Study, name: str) -> tuple[Json, list[str]]:
    """Return the task and its warnings. Refuses a demonstration from which no sound task follows."""
    _require_a_change(study)
    checks = _file_checks(study)
    shares = max(len(study.subjects), 1)
    room = MAX_CHECKS - 1 - len(checks)
    plans = [Plan(edits, room // shares, _EXCEPTED_BYTES // shares) for edits in study.subjects]
    checks += [check for plan in plans for check in plan.checks]
    for check, check_id in zip(checks, list(_ids(checks)), strict=True):
        check["id"] = check_id
    content = {plan.reading.path: plan.reading.rules.to_json() for plan in plans}
    rest = _rest(study, plans, content)
    warnings = list(warnings_on(study, plans))
    for plan in plans:
        for trace in traces(study, plan):
            rest["files"][plan.reading.path].setdefault("also", []).append(trace.digest)
            warnings.append(
                f"The checkpoint {trace.checkpoint} differs from the end in {plan.reading.path}: "
                f"{trace.words}. The task accepts exactly that difference."
            )
    checks = [{"id": check["id"], **check} for check in checks] + ([rest] if rest["files"] else [])
    task = {
        "name": name,
        "prompt": study.prompt.text,
        "checks": checks,
        "content": content,
        "readers": study.readers,
    }
    return {key: value for key, value in task.items() if value}, warnings


def _file_checks(study: Study) -> list[Json]:
    if len(study.deleted) >= MAX_CHECKS:
        message = f"{len(study.deleted)} files are deleted, and a task has at most {MAX_CHECKS} checks."
        raise Refused("unsound_task", message, "Demonstrate a smaller task.")
    checks = [{"kind": "file_absent", "file": path} for path in study.deleted]
    return checks + [
        {"kind": "file_present", "file": path}
        for path in study.created[: max(0, MAX_CHECKS // 2 - len(checks))]
    ]


def _require_a_change(study: Study) -> None:
    blind = study.blind
    if blind:
        message = f"{blind[0]} is binary or too large, so no check can tell right answers from wrong ones."
        raise Refused(
            "unreadable_change", message, "Name a reader for it, or save it in a format made of text or XML."
        )
    for value, path in study.astray:
        message = f"The prompt's {quoted(value)} went only into {path}, which no check would read."
        raise Refused("unsound_task", message, "Name that file in `state_paths`, or with --state-path.")
    if not study.subjects and not study.deleted:
        how = (
            "Only noise changed in " + ", ".join(study.changed[:5])
            if study.changed
            else "No owned file changed"
        )
        message = f"{how} between {study.seed.name} and {study.end.name}, so there is nothing to check."
        hint = "Save the document before the end checkpoint. `rea describe` shows more."
        if unowned := ", ".join(study.unowned[:5]):
            hint += f" If the task lies in {unowned}, name that in `state_paths`, or with --state-path."
        raise Refused("no_change", message, hint)


def _rest(study: Study, plans: list[Plan], content: Json) -> Json:
    """Return the check on all else, and add the rules that it needs to `content`."""
    is_bulk = len(study.bystanders) > _MOST_LISTED
    others = _in_bulk(study) if is_bulk else _untouched(study.bystanders, study, content)
    elsewhere = _untouched(study.outsiders[: _MOST_LISTED // 2], study, content)
    room = _MOST_BYTES - len(as_text([others, elsewhere, [plan.excepted for plan in plans]], 4))
    end = study.capture.files(study.end)
    files: Json = {}
    for plan in plans:
        reading = plan.reading
        rest = remainder(reading.end, plan.excepted)
        kept: Json = {"except": plan.excepted} if plan.excepted else {}
        files[reading.path] = kept
        if found := short_cut(plan, end.get(reading.path, b""), len(plans)):
            content[reading.path]["spans"], kept["short"] = found
        kept["outline"] = outline(rest, min(_OUTLINE_BYTES, room - _SHORT_BYTES * bool(found)) // len(plans))
    check = {"id": "rest", "kind": "rest_unchanged", "files": files | others}
    more = {"elsewhere": elsewhere, "folders": {} if is_bulk else _closed_folders(study)}
    return check | {key: value for key, value in more.items() if value}


def _untouched(paths: list[str], study: Study, content: Json) -> Json:
    """Any file passes by its bytes. Those that the app is likeliest to save again pass by content too."""
    endings = {family(edits.reading.path)[1] for edits in study.subjects}
    likeliest = sorted(paths, key=lambda path: (path not in study.changed, family(path)[1] not in endings))
    files: Json = {path: {"sha256": study.seed.files[path].sha256[:16]} for path in paths}
    room = _BYTES_PARSED
    for number, path in enumerate(likeliest):
        size = study.seed.files[path].size
        if path not in study.changed and (number >= _MOST_PARSED or size > room):
            continue
        room -= size
        reading = study.edits_of(path).reading
        if reading.rules.format != "bytes":
            files[path]["outline"] = outline(
                reading.end, _OUTLINE_BYTES // 6 // min(len(likeliest), _MOST_PARSED)
            )
            rules = reading.rules.to_json()
            like = [other for other, given in content.items() if given.get("noise", []) == rules.get("noise")]
            content[path] = (
                {key: rules[key] for key in rules if key != "noise"} | {"like": like[0]} if like else rules
            )
    return files


def _in_bulk(study: Study) -> Json:
    """One digest for each owned folder, in place of one for each of very many files."""
    found, kept = {}, set(study.bystanders)
    for folder in study.capture.owned_paths:
        inside = [path for path in study.end.files if path.startswith(f"{folder}/")]
        suffixes = {posixpath.splitext(path)[1] for path in inside if path in kept}
        but = [path for path in inside if posixpath.splitext(path)[1] in suffixes and path not in kept]
        which = {
            "suffixes": sorted(suffixes),
            "but": sorted({*but, *set(study.changed).intersection(inside)}),
        }
        if suffixes:
            found[folder] = {
                "files": which,
                "sha256": digest_files(study.version(study.end, "").documents, folder, which),
            }
    return found


def _closed_folders(study: Study) -> dict[str, list[str]]:
    """Where the task makes or deletes a file, a further one of that kind is a stray."""
    subjects = {edits.reading.path for edits in study.subjects}
    known = {*subjects, *study.bystanders}
    found: dict[str, list[str]] = {}
    for path in study.created + study.deleted:
        folder, suffix = posixpath.dirname(path), posixpath.splitext(path)[1]
        like = [one for one in study.end.files if one.startswith(f"{folder}/") and one.endswith(suffix)]
        if (
            suffix
            and study.capture.owns(folder)
            and known.issuperset(like)
            and suffix not in found.get(folder, ())
        ):
            found.setdefault(folder, []).append(suffix)
    return found


def _ids(checks: list[Json]) -> Iterator[str]:
    seen: Counter[str] = Counter(rest=1)
    for check in checks:
        if check["kind"] == "item_count":
            said = ("has " if check["equals"] else "no ") + name_pattern(check["item"])
        elif check["kind"] == "item_equals":
            said = "set " + (
                name_step(check["at"][-1]) if "at" in check else last_name(next(iter(check["fields"])))
            )
        else:
            said = f"{check['kind'].removeprefix('file_')} {posixpath.basename(check['file'])}"
        words = [word for word in re.findall("[a-z0-9]+", said.lower()) if word != "with"]
        name = "-".join(words[:6])[:48]
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name}--{seen[name]}"


def as_text(value: Any, depth: int = 0) -> str:
    """Return a task as JSON that is laid out, but with short values and lists of words on one line."""
    flat = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict | list) or len(flat) + 2 * depth < 100:
        return flat
    pad = "\n" + "  " * (depth + 1)
    if isinstance(value, dict):
        parts = [
            f"{json.dumps(key, ensure_ascii=False)}: {as_text(one, depth + 1)}" for key, one in value.items()
        ]
        return "{" + pad + f",{pad}".join(parts) + pad[:-2] + "}"
    if isinstance(value[0], str):
        return flat
    return "[" + pad + f",{pad}".join(as_text(one, depth + 1) for one in value) + pad[:-2] + "]"
