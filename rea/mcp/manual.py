"""The manual that ships with rea, and the schemas of the files that an agent writes."""

import json
from collections.abc import Callable
from typing import NamedTuple

from rea.recipe import Recipe
from rea.task import task_schema
from rea_runner.resources import shipped
from rea_verifier.errors import Refused

PREFIX = "rea://manual/"


class Page(NamedTuple):
    title: str
    media_type: str
    read: Callable[[], str]


def pages() -> dict[str, Page]:
    docs = shipped("docs")
    texts = {path.relative_to(docs).as_posix(): path.read_text("utf-8") for path in docs.rglob("*.md")}
    found = {
        name: Page(text.partition("\n")[0].lstrip("# "), "text/markdown", text.__str__)
        for name, text in sorted(texts.items())
    }
    return found | {
        "task.schema.json": Page("A task's schema", "application/json", lambda: json.dumps(task_schema())),
        "recipe.schema.json": Page(
            "A recipe's schema", "application/json", lambda: json.dumps(Recipe.model_json_schema())
        ),
    }


def page(name: str) -> Page:
    """`name` may be the page's URI."""
    known = pages()
    if found := known.get(name.removeprefix(PREFIX)):
        return found
    raise Refused("unknown_page", f"The manual has no page {name!r}.", f"It has: {', '.join(known)}.")
