import argparse

from rea.authoring.workspace import Workspace
from rea.cli.output import Reply

FORMATS = ("text",)
"""Standard output belongs to the protocol."""


def configure(parser: argparse.ArgumentParser) -> None:
    help_ = "the only folder that the agent may read and write"
    parser.add_argument("--workspace", required=True, metavar="DIR", help=help_)


def run(arguments: argparse.Namespace) -> Reply:
    workspace = Workspace(arguments.workspace)
    from rea.mcp.server import serve

    serve(workspace)
    return Reply(None, "")
