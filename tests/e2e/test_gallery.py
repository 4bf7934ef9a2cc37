"""The examples are sound, and two of them build in real containers, as Mousepad's does elsewhere."""

import re
import subprocess
import sys

import pytest

from rea.captures.replay import Plan
from rea.examples import example_names, init
from rea.recipe import load_recipe
from tests.support import ROOT, rea_json


@pytest.mark.parametrize("name", example_names())
def test_an_example_has_its_documents_a_solution_and_a_near_miss(name, tmp_path):
    path = init(tmp_path / name, name)
    recipe = load_recipe(path)
    plan = Plan(recipe, recipe.home_folder(path))
    assert recipe.task is not None
    assert "near-miss-1" in plan.routes
    assert {word for word in recipe.app.command if word.startswith("Documents/")} <= set(plan.home.files)


def test_the_manual_lists_every_example():
    listed = re.findall(r"^\| `([a-z-]+)` \|", (ROOT / "docs/gallery.md").read_text(), re.MULTILINE)
    assert listed == example_names()


def test_the_gallery_script_refuses_an_unknown_example():
    command = [sys.executable, ROOT / "scripts/gallery.py", "notepad"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert "no example is named notepad" in done.stderr


@pytest.mark.parametrize("name", ["dia", "tiled"])
def test_an_example_builds_and_passes_its_witness(name, tmp_path):
    rea_json("init", tmp_path / name, "--example", name)
    built = rea_json("build", tmp_path / name / "recipe.json", tmp_path / "bundle")
    stages = built["witness"]["normalized_result"]["stages"]
    held = [stage["name"] for stage in stages if stage["held"]]
    assert held == ["seed", "after_edit", "near_miss", "after_reset"]
