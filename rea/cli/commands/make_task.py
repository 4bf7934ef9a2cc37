import argparse
import shlex
from pathlib import Path

from rea.captures.capture import Capture
from rea.cli import options
from rea.cli.output import Reply
from rea.derive import make_task
from rea.derive.writing import as_text
from rea.draft.wording import in_words
from rea.reading import readers_of
from rea_runner.staging import write_file
from rea_verifier.errors import Refused
from rea_verifier.userfiles import read_json


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_capture(parser)
    parser.add_argument("--name", required=True, help="lowercase letters, digits and hyphens")
    parser.add_argument("--prompt", required=True, help="what the agent is asked; give every value to enter")
    parser.add_argument("--output", required=True, type=Path, metavar="FILE", help="a new file for the task")
    parser.add_argument(
        "--readers", type=Path, metavar="FILE", help="a JSON list of readers for binary files"
    )


def run(arguments: argparse.Namespace) -> Reply:
    output: Path = arguments.output
    is_empty = output.is_file() and not output.stat().st_size
    if output.exists() and not is_empty:
        raise Refused("destination_exists", f"{output} already exists.", "Remove it, or name another file.")
    capture = Capture(arguments.capture)
    readers = read_json(arguments.readers, "readers") if arguments.readers else []
    with readers_of(capture) as run_reader:
        made = make_task(
            capture,
            name=arguments.name,
            prompt=arguments.prompt,
            seed=arguments.seed_checkpoint,
            end=arguments.end_checkpoint,
            readers=readers if isinstance(readers, list) else [readers],
            run_reader=run_reader,
        )
    write_file(output, (as_text(made.task) + "\n").encode(errors="backslashreplace"), replace=is_empty)
    lines = [f"Wrote {output} with these checks:"]
    lines += [f"  {check['id']}: {in_words(check)}" for check in made.task["checks"]]
    lines += [made.audit.text(), *(f"warning: {warning}" for warning in made.warnings)]
    lines.append(
        "Next: " + shlex.join(["rea", "export", str(arguments.capture), "BUNDLE", "--task", str(output)])
    )
    data = {
        "output": str(output),
        "task": made.task,
        "warnings": made.warnings,
        "audit": made.audit.to_json(),
    }
    return Reply(data, "\n".join(lines))
