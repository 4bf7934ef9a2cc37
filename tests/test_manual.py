"""The manual says what the product does."""

import argparse
import os
import re
import shlex
import subprocess
from importlib import import_module
from pathlib import Path

import pytest

from rea.cli import COMMANDS
from tests.support import REA, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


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
    script = "".join(blocks(page, "sh")).replace("\\\n", " ")
    for name, rest in re.findall(r"^(?:scripts/in-engine )?rea (\S+)(.*)", script, re.MULTILINE):
        assert name in COMMANDS
        parser = argparse.ArgumentParser()
        import_module(f"rea.cli.commands.{name.replace('-', '_')}").configure(parser)
        options = {word for word in shlex.split(rest, comments=True) if re.fullmatch(r"--?[a-z-]+", word)}
        assert options <= {"--format", *re.findall(r"--?[a-z-]+", parser.format_help())}, rest


def test_building_in_steps(tmp_path):
    [script] = blocks(ROOT / "docs/recipes.md", "sh")
    environment = os.environ | {"PATH": f"{Path(REA).parent}:{os.environ['PATH']}"}
    done = subprocess.run(
        ["sh", "-ec", script], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert "The witness passed." in done.stdout, done.stdout + done.stderr


def test_the_readmes_training_loop(mousepad_bundle, capsys):
    [example] = blocks(PAGES[0], "python")
    exec(example.replace("budget/bundle", str(mousepad_bundle)).replace("size=4", "size=1"))
    assert capsys.readouterr().out.endswith("save the file. False\n")
