import argparse
import shlex
import webbrowser
from pathlib import Path
from threading import Thread

from rea.cli import options
from rea.cli.output import Reply, progress
from rea.recorder.folder import Folder
from rea.recorder.recording import record


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="holds recipe.json, or will")
    options.add_app(parser)
    parser.add_argument(
        "--home", type=Path, metavar="FOLDER", help="the files to start with; default: DIR/home"
    )
    parser.add_argument("--port", type=int, default=0, help="on 127.0.0.1; default: any free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")


def run(arguments: argparse.Namespace) -> Reply:
    def ready(url: str) -> None:
        progress(f"Recording at {url}\nEverything is saved as you go. Press Ctrl+C to stop.")
        if not arguments.no_browser:
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    folder = Folder(arguments.folder, options.app_from(arguments), arguments.home)
    record(folder, port=arguments.port, ready=ready, progress=progress)
    command = shlex.join(["rea", "build", str(folder.path), str(folder.unused("bundle"))])
    return Reply({"recipe": str(folder.path)}, f"The recipe is {folder.path}.\nBuild it: {command}")
