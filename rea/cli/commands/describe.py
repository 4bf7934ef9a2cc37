import argparse
from typing import TYPE_CHECKING

from rea.captures.capture import Capture
from rea.cli import options
from rea.cli.output import Reply
from rea.draft.describe import describe

if TYPE_CHECKING:
    from rich.text import Text


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_capture(parser)


def run(arguments: argparse.Namespace) -> Reply:
    seed, end = arguments.seed_checkpoint, arguments.end_checkpoint
    found = describe(Capture(arguments.capture), seed, end)

    def text() -> Text:
        from rea.draft.render import draft_text

        chosen = [f"--{option}-checkpoint={name}" for option, name in (("seed", seed), ("end", end)) if name]
        return draft_text(found["normalized_result"], [str(arguments.capture), *chosen])

    return Reply(found, text)
