import json

import pytest

from rea.examples import init
from rea.recipe import load_recipe
from rea.recorder.folder import Folder
from rea_runner.app import App
from rea_verifier.errors import Refused

APP = App(name="editor", command=["editor"])
TYPED = {"action": "type", "text": "naïve"}


@pytest.fixture
def recipe(tmp_path):
    return init(tmp_path / "task")


def test_opening_a_recipe_leaves_it_alone_and_the_first_change_keeps_one_copy(recipe):
    original = recipe.read_bytes()
    folder = Folder(recipe.parent)
    assert folder.save(folder.script) is None and recipe.read_bytes() == original

    folder.prompt = "Another prompt."
    assert folder.save(folder.script).read_bytes() == original
    folder = Folder(recipe)
    folder.prompt = "A third."
    assert folder.save(folder.script) is None
    assert load_recipe(recipe).task.prompt == "A third."
    assert len(list(recipe.parent.glob("recipe.earlier*"))) == 1


def test_an_edit_made_meanwhile_is_kept_beside_the_earlier_copy(recipe):
    folder = Folder(recipe)
    folder.prompt = "One."
    first = folder.save(folder.script)
    recipe.write_text("half an edit")
    folder.prompt = "Two."
    second = folder.save(folder.script)
    assert second != first and second.read_text() == "half an edit"


def test_the_tasks_own_checks_survive(recipe):
    given = json.loads(recipe.read_text())
    given["task"]["checks"] = [{"kind": "file_present", "file": "a"}]
    recipe.write_text(json.dumps(given), encoding="utf-8-sig")
    folder = Folder(recipe)
    folder.name = "renamed"
    folder.save(folder.script)
    assert json.loads(recipe.read_text())["task"] == given["task"] | {"name": "renamed"}


def test_unfinished_work_comes_back_and_stays_out_of_the_recipe(recipe):
    original = recipe.read_bytes()
    folder = Folder(recipe)
    folder.script.purpose, folder.script.pending, folder.name = "alternative", [TYPED], "Half typed"
    folder.save(folder.script)
    again = Folder(recipe)
    assert (again.script.purpose, again.script.pending, again.name) == ("alternative", [TYPED], "Half typed")
    assert recipe.read_bytes() == original
    with pytest.raises(Refused, match="name"):
        again.request()


def test_an_edit_between_runs_wins_over_unfinished_work(recipe):
    folder = Folder(recipe)
    folder.save(folder.script)
    recipe.write_text(recipe.read_text().replace("add-sandpaper", "by-hand"))
    assert Folder(recipe).name == "by-hand"


def test_a_new_recipe_points_to_its_home(tmp_path):
    (tmp_path / "files").mkdir()
    folder = Folder(tmp_path / "Tâche 1", APP, tmp_path / "files")
    folder.script.pending.append(TYPED)
    folder.save(folder.script)
    assert load_recipe(folder.path).home == "../files"
    assert Folder(folder.path, APP, tmp_path / "files").script.pending == [TYPED]


def test_refusals(recipe, tmp_path):
    def code(*arguments):
        with pytest.raises(Refused) as refusal:
            Folder(*arguments)
        return refusal.value.code

    assert code(recipe, APP) == code(recipe, None, tmp_path) == "destination_used"
    assert code(tmp_path / "new", APP, tmp_path / "absent") == "missing_home"
    assert code(tmp_path / "new", APP, tmp_path) == "invalid_home"
    recipe.write_text("{")
    assert code(recipe) == "invalid_recipe"
    assert recipe.read_text() == "{" and not (tmp_path / "new").exists()
