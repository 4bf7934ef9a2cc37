"""A bundle's README."""

import textwrap
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from jinja2 import Environment, StrictUndefined

from rea.draft.wording import in_words
from rea_verifier.rules import check_id


def readme(name: str, app: str, task: Mapping[str, Any] | None, *, scripted: bool) -> bytes:
    environment = Environment(trim_blocks=True, keep_trailing_newline=True, undefined=StrictUndefined)
    environment.filters["verbatim"] = _verbatim
    template = environment.from_string(
        files(__package__).joinpath("templates/README.md.jinja").read_text("utf-8")
    )
    checks = [
        f"{check_id(check, n)}: {in_words(check)}"
        for n, check in enumerate(task["checks"] if task else [], 1)
    ]
    text = template.render(name=name, app=app, task=task, checks=checks, scripted=scripted)
    return text.encode(errors="backslashreplace")


def _verbatim(text: str) -> str:
    """As an indented code block, in which Markdown and HTML mean nothing."""
    return textwrap.indent(text, "    ", lambda _: True)
