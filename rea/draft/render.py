"""A draft and a state view as coloured text."""

import shlex
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any

from rich.text import Text

from rea.draft.noise.judge import REASONS
from rea.draft.summary import change_lines, value_line
from rea.draft.values import Json
from rea.draft.wording import in_words, place, printable

_MOST_LINES = 12
_MOST_FILES = 12
_COLOURS = {"+": "green", "-": "red", "~": "yellow"}
_ROLES = {"application_state": "app state", "shared_desktop": "desktop"}
_HEADINGS = {
    "document": "Documents",
    "application_state": "The app's state",
    "shared_desktop": "The desktop's files",
    "unrelated": "Unrelated files",
}


def draft_text(draft: Json, arguments: list[str]) -> Text:
    """`arguments` name the capture and its checkpoints, for the next command."""
    ends = draft["checkpoints"]
    title = f"{draft['application']['name'] or 'The change'}, from {ends['baseline']} to {ends['final']}"
    lines = [Text(printable(title), "bold")]
    named = {one.get("file") for one in (*draft["task"]["checks"], *draft["notes"])}
    drafted = [file for file in draft["files"] if file["path"] in named or "view" in (file["final"] or {})]
    for file in drafted[:_MOST_FILES]:
        lines += [Text(), *_drafted_file(file)]
    others = [file for file in draft["files"] if file not in drafted[:_MOST_FILES]]
    lines += _section("Also changed", _bounded([_heading(file) for file in others], _MOST_FILES))
    lines += _checks("Suggested checks", draft["task"]["checks"])
    lines += _checks("Guards that the rest was left alone", draft["guards"])
    lines += _section("Notes", [line for one in draft["notes"] for line in _note(one)])
    if draft["files"]:
        options = '--name NAME --prompt "WHAT THE USER ASKS" --output task.json'
        return _joined(lines, f"rea make-task {shlex.join(arguments)} {options}")
    return _joined(lines, f"rea inspect {shlex.quote(arguments[0])}")


def state_text(state: Json, capture: str) -> Text:
    checkpoints = ", ".join(
        one["name"] + f" ({one['kind']})" * (one["kind"] != "step") for one in state["checkpoints"]
    )
    lines = [
        Text(printable(state["application"]["name"] or "A capture with no app named"), "bold"),
        Text(printable(f"Checkpoints: {checkpoints}")),
        Text(printable(f"Owned paths: {', '.join(state['owned_paths']) or 'none'}")),
    ]
    for role, title in _HEADINGS.items():
        files = sorted(
            (file for file in state["files"] if file["role"] == role), key=lambda file: not file["changes"]
        )
        shown = [line for file in files[:_MOST_FILES] for line in _history(file, detailed=role == "document")]
        lines += _section(f"{title} ({len(files):,})", shown + _more(len(files) - _MOST_FILES))
    return _joined(lines, f"rea describe {shlex.quote(capture)}")


def _history(file: Json, *, detailed: bool) -> Iterator[Text]:
    last = next(version for version in reversed(file["versions"]) if version["sha256"])
    facts = [last.get("format"), f"{last['size']:,} bytes", None if file["changes"] else "unchanged"]
    yield Text.assemble(printable(file["path"]), (f"  {', '.join(filter(None, facts))}", "dim"))
    for change in file["changes"]:
        yield Text(printable(f"  {change['from']} -> {change['to']}: {change['kind']}"), "cyan")
        for line in _bounded(list(map(_coloured, change_lines(change))), 5) if detailed else ():
            yield Text("    ") + line


def _drafted_file(file: Json) -> Iterator[Text]:
    yield _heading(file, "bold")
    noise = defaultdict(list)
    content: list[Text] = []
    for value in file["values"]:
        if value.get("note") in REASONS:
            steps = place(value["pointer"]).split(" > ")
            noise[value["note"]].append(" > ".join(steps[-2:]) if steps[-1].isdigit() else steps[-1])
        else:
            content += _value(value)
    changes = content if file["values"] else list(map(_coloured, change_lines(file["change"])))
    for line in changes if file["values"] else _bounded(changes, _MOST_LINES):
        yield Text("  ") + line
    for kind, names in noise.items():
        examples = ", ".join(islice(dict.fromkeys(names), 4)) + ", …" * (len(set(names)) > 4)
        yield Text(printable(f"  set aside as {REASONS[kind]}: {examples}"), "dim")
    if file["values_cut"]:
        yield Text("  and more, which --format json lists under `change`", "dim")


def _value(value: Json) -> Iterator[Text]:
    yield _coloured(value_line(value)) + Text("  (only position names it)" * ("note" in value), "dim")
    for one in value.get("refers_to", ()):
        yield Text(printable(f"    {one['attribute']} is {one['element']}"), "dim")


def _heading(file: Json, style: str = "") -> Text:
    kind = file["change"]["kind"]
    facts: list[Any] = [_ROLES.get(file["role"], file["role"]), (file["final"] or file["baseline"])["format"]]
    facts += [kind] * (kind in ("created", "deleted"))
    return Text.assemble((printable(file["path"]), style), (f"  {', '.join(facts)}", "dim"))


def _checks(title: str, checks: list[Json]) -> list[Text]:
    files = {check["file"] for check in checks}
    only = printable(files.pop()) if len(files) == 1 else None
    sentences = ((check["id"], in_words(check).removeprefix(f"In {only}, ")) for check in checks)
    lines = [Text.assemble((f"{name:9}", "cyan"), " ", sentence) for name, sentence in sentences]
    return _section(f"{title}, in {only}" if only else title, lines)


def _note(note: Json) -> Iterator[Text]:
    subject = f"{note['file']}: " if "file" in note else ""
    yield Text.assemble((note["code"], "magenta"), "  ", printable(subject + note["message"]))
    details = [one["path"] for one in note.get("files", ())] + note.get("elements", []) + note.get("keys", [])
    details += [f"and {note['more']:,} more"] if note.get("more") else []
    details += [note["error"]] if "error" in note else []
    if details:
        yield Text(printable("  " + ", ".join(details)), "dim")


def _coloured(line: str) -> Text:
    return Text(line, _COLOURS[line[0]])


def _bounded(lines: list[Text], most: int) -> list[Text]:
    return lines[:most] + _more(len(lines) - most)


def _more(count: int) -> list[Text]:
    return [Text(f"and {count:,} more", "dim")] if count > 0 else []


def _section(title: str, lines: list[Text]) -> list[Text]:
    return [Text(), Text(title, "bold"), *(Text("  ") + line for line in lines)] if lines else []


def _joined(lines: list[Text], command: str) -> Text:
    return Text("\n").join([*lines, Text(), Text.assemble("Next: ", (printable(command), "bold"))])
