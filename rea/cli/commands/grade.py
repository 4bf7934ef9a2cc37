import argparse

from rea.cli import options
from rea.cli.output import Reply
from rea.grading import grade
from rea_verifier.grading import as_line


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--task", required=True, metavar="FILE", help="the task file, or a bundle")
    parser.add_argument("--home", metavar="DIR", help="the folder that holds the files")
    parser.add_argument("--seed", metavar="DIR", help="tells a corrupted file from a broken reader")
    parser.add_argument("--image", help="where readers run; default: the bundle's, or rea's reader image")
    parser.add_argument("--screenshot", metavar="PNG", help="for a bundle with a screen task")
    options.add_origin(parser)


def run(arguments: argparse.Namespace) -> Reply:
    verdict = grade(
        arguments.task,
        arguments.home,
        seed=arguments.seed,
        image=arguments.image,
        screenshot=arguments.screenshot,
        origin=options.origin_from(arguments),
    )
    lines = [as_line(result.to_json()) for result in verdict.results]
    passing = sum(result.result for result in verdict.results)
    lines.append(f"{'Passed' if verdict.passed else 'Not passed'}: {passing} of {len(lines)} checks hold.")
    return Reply(verdict.to_json(), "\n".join(lines), 0 if verdict.passed else 1)
