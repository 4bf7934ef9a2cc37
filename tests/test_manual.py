"""The manual says what the product does: its links lead somewhere, and its examples run.

Each page has a folder of its own, which holds what its examples take for granted. The shared Mousepad bundle
stands for any bundle.
"""

import argparse
import asyncio
import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import textwrap
from importlib import import_module
from pathlib import Path

import numpy
import pytest

import rea
from rea.cli import COMMANDS
from rea.families.members import Family
from rea.mcp.tools import TOOLS
from rea_verifier.rules import check_problems, validate_task
from tests.e2e.bridged import Bridged
from tests.support import CORPUS, REA, ROOT, write_home

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)

NOT_RUN = {
    r"--model MODEL|LITELLM_": "needs a paid model",
    r"--registry": "needs a registry",
    r"--ray": "needs a cluster",
    r"^make |^source ": "sets up the checkout and runs these tests",
    r"scripts/gallery|benchmarks/": "builds or times every example",
    r"^(claude|codex) ": "needs that program; tests/agent_programs runs it",
    r"^docker compose|^export REA_JUDGE": "needs a provider; test_screen_tasks runs the service on a mock",
}
ONLY_IN_FULL = {
    r"^rea build": "builds other apps or many tasks; the shared bundle was made by this command",
    r"^rea eval": "installs rea; test_eval runs it",
    r"^rea images": "moves whole images; test_images runs it",
    r"^agent-env run|^rea solve": "as the README's `rea solve`, and test_agent_env",
}
NEEDS_A_BRIDGE = r"agent-env run|rea solve"
PATH = f"{Path(REA).parent}:{os.environ['PATH']}"


def blocks(page, language):
    found = re.findall(rf"^ *```{language}\n(.*?)```", page.read_text(), re.DOTALL | re.MULTILINE)
    return [textwrap.dedent(block) for block in found]


def commands(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines()
    return [line for line in lines if line.strip()]


def listed(command, reasons):
    return any(re.search(pattern, command) for pattern in reasons)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        linked = page.parent / target if target else page
        assert linked.exists()
        assert not anchor or anchor in anchors(linked), (target, anchor)


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text()] == []


@each_page
def test_every_command_line_has_real_options(page):
    """Those that are not run, too."""
    for name, rest in re.findall(
        r"^(?:\S*in-engine )?rea (\S+)(.*)", "\n".join(commands(page)), re.MULTILINE
    ):
        assert name in COMMANDS
        parser = argparse.ArgumentParser()
        import_module(f"rea.cli.commands.{name.replace('-', '_')}").configure(parser)
        options = {word for word in shlex.split(rest, comments=True) if re.fullmatch(r"--?[a-z-]+", word)}
        assert options <= {"--format", *re.findall(r"--?[a-z-]+", parser.format_help())}, rest


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "json")], ids=lambda page: page.name)
def test_json_is_valid(page, tmp_path):
    """tests/verifier/test_checks.py also grades the checks of checks.md on its files."""
    for number, value in enumerate(map(json.loads, blocks(page, "json"))):
        if "steps" in value:
            folder = write_home(tmp_path / str(number), {"recipe.json": json.dumps(value), "home/a": ""})
            for member in Family(folder / "recipe.json").members():
                member.write(write_home(folder / member.name, {}))
        elif "checks" in value:
            validate_task(value)
        elif "argv" in value:
            check = {
                "kind": "line_count",
                "file": value["file"],
                "reader": value["id"],
                "exact": "",
                "equals": 0,
            }
            validate_task({"name": "a", "prompt": "a", "checks": [check], "readers": [value]})
        elif "app" in value or "edits" in value:
            TOOLS["start_computer" if "app" in value else "apply_edits"].model_validate(value)
        else:
            assert not any(map(check_problems, value if isinstance(value, list) else [value]))


class Desk:
    """A reader's folder, in which to follow one page."""

    def __init__(self, page, folder, bundle):
        self.page, self.folder, self.bundle = page, folder, bundle
        for name in ("bundle", "BUNDLE", "bundles/add-sandpaper"):
            shutil.copytree(bundle, folder / name)
        shutil.copytree(bundle.with_name("home"), folder / "files")
        shutil.copy(bundle / "source/task.json", folder / "fixed.json")
        (folder / "scripts").symlink_to(ROOT / "scripts")
        if page.name == "checks.md":
            write_home(folder, {"task.json": blocks(page, "json")[0], "home/Documents/packing.txt": "lamp\n"})
        elif page.name == "describe.md":
            shutil.copytree(bundle.with_name("capture"), folder / "capture")
        elif page.name == "deriving.md":
            homes = CORPUS / "homebank-add-transaction"
            rea.import_capture(folder / "capture", seed=homes / "seed", ends=[homes / "end"])
        elif page.name == "scaling.md":
            write_home(folder / "recipes/shopping", {"recipe.json": blocks(page, "json")[0]})
            shutil.copytree(folder / "files", folder / "recipes/shopping/home")

    def follow(self, *, in_full):
        for command in commands(self.page):
            if not listed(command, NOT_RUN) and (in_full or not listed(command, ONLY_IN_FULL)):
                self._run(command)
            elif command.startswith("rea build"):
                shutil.copytree(self.bundle, self.folder / re.findall(r"json (\S+)", command)[-1])

    def _run(self, command):
        if re.search(NEEDS_A_BRIDGE, command):
            done = Bridged(self.bundle, self.folder).run("bash", "-c", command, PATH=PATH)
            assert done.returncode == 0, command + done.stdout + done.stderr
            return
        environment = os.environ | {"PATH": PATH, "BROWSER": "true", "TMPDIR": str(self.folder)}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen(["bash", "-c", command], cwd=self.folder, env=environment, **pipes) as process:
            said = command
            for line in process.stdout:
                said += line
                if "Press Ctrl+C" in line:
                    process.terminate()
        assert process.returncode == 0, said


@pytest.fixture(scope="module")
def after_the_readme(mousepad_bundle, tmp_path_factory):
    desk = Desk(README, tmp_path_factory.mktemp("readme"), mousepad_bundle)
    desk.follow(in_full=False)
    return desk.folder


def pages_to_follow():
    for page in PAGES:
        runnable = [command for command in commands(page) if not listed(command, NOT_RUN)]
        slow = [command for command in runnable if listed(command, ONLY_IN_FULL)]
        if page != README and runnable != slow:
            yield pytest.param(page, False, id=page.name)
        if slow:
            yield pytest.param(page, True, id=f"all of {page.name}", marks=pytest.mark.full)


@pytest.mark.parametrize(("page", "in_full"), list(pages_to_follow()))
def test_commands_run(page, in_full, mousepad_bundle, tmp_path, request):
    desk = Desk(page, tmp_path, mousepad_bundle)
    if page.name == "solving.md":
        shutil.copytree(request.getfixturevalue("after_the_readme") / "run", tmp_path / "run")
    desk.follow(in_full=in_full)


def executed(page, **names):
    """Run a page's Python in the working folder, with one computer a pool."""
    for block in blocks(page, "python"):
        exec(re.sub(r"size=\d+", "size=1", block), names)
    return names


def test_the_readme(after_the_readme, monkeypatch, capsys):
    monkeypatch.chdir(after_the_readme)
    assert "add-sandpaper" in Path("run.html").read_text()
    executed(README)
    assert capsys.readouterr().out.endswith("save the file. False\n")


def test_the_python_page(mousepad_bundle, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(Desk(ROOT / "docs/python.md", tmp_path, mousepad_bundle).folder)
    for name, text in {"before": "eggs\n", "after": "eggs\nmilk\n", "attempt": "eggs\nmilk\n"}.items():
        write_home(tmp_path / name, {"Documents/list.txt": text})
    actions = iter(rea.Bundle(mousepad_bundle).solution.reference)

    async def policy(_prompt, _frame):
        return next(actions, None)

    names = executed(ROOT / "docs/python.md", asyncio=asyncio, numpy=numpy, policy=policy)
    assert capsys.readouterr().out.endswith("save the file. False\nTrue\n")
    assert names["rgb"].tobytes() == names["frame"].image().tobytes()
    assert asyncio.run(names["main"]()) == [True]


@pytest.mark.full
def test_the_openenv_example(mousepad_bundle, tmp_path):
    """In CI, test_openenv plays through the same server."""
    desk = Desk(ROOT / "docs/scaling.md", tmp_path, mousepad_bundle)
    server, client = blocks(desk.page, "python")
    write_home(tmp_path, {"serve.py": server})
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    bridged = Bridged(mousepad_bundle, tmp_path)
    with bridged.start("uvicorn", "serve:app", "--port", port, PATH=PATH) as serving:
        assert any("running on" in line for line in serving.stderr)
        done = bridged.run(sys.executable, "-c", client.replace("8000", port) + "print(reward)")
    assert done.stdout == "1.0\n", done.stderr


def test_no_other_page_has_python():
    assert {page.name for page in PAGES if blocks(page, "python")} == {"README.md", "python.md", "scaling.md"}
