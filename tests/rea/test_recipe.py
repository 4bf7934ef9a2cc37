"""A bad recipe is refused by name before anything runs, so none of this needs an engine."""

import json
import os

import pytest

import rea
from rea.recipe import load_recipe
from tests.support import rea_json

NO_ENGINE = os.environ | {"DOCKER_HOST": "unix:///nonexistent/docker.sock"}


@pytest.fixture
def recipe(tmp_path):
    rea_json("init", tmp_path / "task")
    return tmp_path / "task/recipe.json"


def change(recipe, edit):
    value = json.loads(recipe.read_text())
    edit(value)
    recipe.write_text(json.dumps(value))


def refusal(recipe, exit_code=2):
    before = set(recipe.parent.iterdir())
    error = rea_json("build", recipe, recipe.parent / "bundle", exit_code=exit_code, env=NO_ENGINE)["error"]
    assert set(recipe.parent.iterdir()) == before
    return error["message"]


@pytest.mark.parametrize(
    ("edit", "named"),
    [
        (lambda r: r["steps"][1].update(action="hover"), "steps[1]"),
        (lambda r: r["steps"][1].update(keys=["Ctrl+Nope"]), "steps[1]"),
        (lambda r: r["steps"].insert(1, {"action": "click", "x": 5000, "y": 1}), "steps[1]"),
        (lambda r: r["near_miss"][0].update(speed=2), "speed: unknown field"),
        (lambda r: r["steps"][2].pop("text"), "steps[2].text: Field required"),
        (lambda r: r["steps"][1].update(repeat=0), "steps[1].repeat: "),
        (lambda r: r["task"].update(quiet_s=float("nan")), "NaN is not a number"),
        (lambda r: r["app"].update(colour="red"), "app.colour: unknown field"),
        (lambda r: r["app"].update(packages=["a; reboot"]), "app.packages[0]"),
        (lambda r: r.update(home="nowhere"), "nowhere is not a folder"),
        (lambda r: r.update(steps=[{"checkpoint": "seed"}, {"checkpoint": "end"}]), "change nothing"),
        (lambda r: r["steps"].reverse(), "comes before"),
        (lambda r: r["task"].update(name="smoke"), "smoke"),
        (lambda r: r["task"].update(checks=[{"kind": "vibes"}]), "vibes"),
        (lambda r: r.pop("task"), "no `task`"),
    ],
)
def test_refusals(recipe, edit, named):
    change(recipe, edit)
    assert named in refusal(recipe)


def test_a_recipe_is_not_taken_for_a_task(recipe):
    with pytest.raises(rea.Refused, match="is a recipe, not a task"):
        rea.grade(recipe, recipe.parent / "home")


def test_json_that_does_not_parse(recipe):
    recipe.write_text('{\n"app": }')
    assert "recipe.json is not valid JSON: Expecting value: line 2" in refusal(recipe)


def test_a_used_destination_is_untouched(recipe):
    (recipe.parent / "bundle").mkdir()
    (recipe.parent / "bundle/mine").write_text("keep")
    assert "bundle already exists" in refusal(recipe)
    assert (recipe.parent / "bundle/mine").read_text() == "keep"


def test_no_engine_is_no_verdict(recipe):
    assert "Docker" in refusal(recipe, exit_code=3)


def test_doctor_names_the_missing_engine():
    needs = rea_json("doctor", exit_code=3, env=NO_ENGINE)["needs"]
    assert (needs[0]["name"], needs[0]["found"]) == ("a Docker engine", False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_recipe_saved_on_windows(recipe, encoding):
    clean = load_recipe(recipe)
    recipe.write_text(recipe.read_text(), encoding=encoding, newline="\r\n")
    assert load_recipe(recipe) == clean


def test_a_field_given_twice_is_ambiguous(recipe):
    recipe.write_text(recipe.read_text().replace('"home": "home"', '"home": "home", "home": "other"'))
    with pytest.raises(rea.Refused, match="'home' is given twice"):
        load_recipe(recipe)
