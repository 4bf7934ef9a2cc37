"""`rea build` on recipes with parameters, in real computers."""

import json
import shutil

import pytest

from rea_runner.bundle import END, Bundle
from rea_runner.homes import Home
from rea_verifier.grading import grade
from tests.support import rea, rea_json, write_home


def write_family(folder, example, items):
    """The default example, with its item as a column."""
    shutil.copytree(example / "home", folder / "home")
    recipe = json.loads((example / "recipe.json").read_text().replace("sandpaper", "{{item}}"))
    recipe["task"]["name"] = "add-item"
    rows = "item,shopper\n" + "".join(f"{item},person {n}\n" for n, item in enumerate(items))
    [document] = (folder / "home/Documents").iterdir()
    document.write_text(document.read_text().replace("the weekend", "{{shopper}}"))
    write_home(folder, {"recipe.json": json.dumps(recipe | {"parameters": "rows.csv"}), "rows.csv": rows})
    return folder / "recipe.json"


def index_of(folder):
    return [json.loads(line) for line in (folder / "index.jsonl").read_text().splitlines()]


def assert_each_solves_only_its_own(bundles):
    ends = [Home.from_tar(bundle.read(END)).files for bundle in bundles]
    for bundle in bundles:
        assert [grade(bundle.task, end).passed for end in ends] == [one is bundle for one in bundles]


def test_it_goes_on_past_bad_recipes_and_rows_and_resumes(mousepad_bundle, tmp_path):
    recipe = write_family(tmp_path / "family", mousepad_bundle.parent, ["nails", "bell\a", "twine & tape"])
    (tmp_path / "broken.json").write_text("{")
    out = tmp_path / "out"
    assert rea_json("build", tmp_path / "broken.json", recipe, out, exit_code=2)["witnessed"] == 2
    index = index_of(out)
    assert [(line["task"], line["app"], line["family"], line["status"]) for line in index] == [
        (None, None, None, "refused"),
        ("add-item-001", "mousepad", "add-item", "witnessed"),
        ("add-item-002", "mousepad", "add-item", "refused"),
        ("add-item-003", "mousepad", "add-item", "witnessed"),
    ]
    assert "not valid JSON" in index[0]["reason"] and "cannot be typed" in index[2]["reason"]
    bundles = [Bundle(out / name) for name in ("add-item-001", "add-item-003")]
    assert [bundle.manifest.task_digest for bundle in bundles] == [index[1]["digest"], index[3]["digest"]]
    assert "twine & tape" in bundles[1].task["prompt"] and b"Shopping for person 2" in bundles[1].seed
    assert_each_solves_only_its_own(bundles)

    # As a kill would leave it, between a bundle's arrival and the next writing of the index.
    pending = [line | {"status": "pending", "digest": None} for line in index[1:]]
    (out / "index.jsonl").write_text("".join(json.dumps(line) + "\n" for line in pending))
    assert "Building 1 of 3" in rea("build", recipe, out).stderr
    assert index_of(out) == index[1:]

    recipe.with_name("rows.csv").write_text("item,shopper\nscrews,person 0\n")
    [line] = rea_json("build", recipe, out, exit_code=2)["tasks"]
    assert "built from something else" in line["reason"]
    assert Bundle(out / "add-item-001").manifest == bundles[0].manifest


@pytest.mark.full
@pytest.mark.timeout(3600)
def test_one_recipe_gives_fifty_witnessed_tasks(mousepad_bundle, tmp_path):
    items = [
        f"{size} mm {thing}"
        for size in range(1, 11)
        for thing in ("nails", "bolts", "dowels", "hinges", "rope")
    ]
    recipe = write_family(tmp_path / "family", mousepad_bundle.parent, items)
    # With one seed for all, only the item tells the tasks apart.
    shutil.copytree(mousepad_bundle.parent / "home", recipe.with_name("home"), dirs_exist_ok=True)
    assert rea_json("build", recipe, tmp_path / "out")["witnessed"] == 50
    assert_each_solves_only_its_own(
        [Bundle(tmp_path / "out" / line["task"]) for line in index_of(tmp_path / "out")]
    )
