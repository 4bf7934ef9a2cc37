"""A live demonstration in Mousepad."""

import pytest

from rea.authoring.demonstration import Demonstration
from rea.authoring.script import Script
from rea.recipe import load_recipe
from rea_runner import engine
from rea_verifier.errors import Refused
from tests.support import ROOT, write_home

APP = load_recipe(ROOT / "examples/mousepad/recipe.json").app
LIST = "Documents/shopping.txt"
SAVE = {"action": "key", "keys": ["Control", "s"]}


def typed(text):
    return {"action": "type", "text": text}


def test_set_up_undo_and_routes_become_a_capture(tmp_path):
    home = write_home(tmp_path / "home", {LIST: "tea\n"})
    with Demonstration(Script(APP), home) as demonstration:
        demonstration.perform([typed("milk\n"), SAVE])
        demonstration.mark("seed")
        with pytest.raises(Refused, match="outside"):
            demonstration.perform([typed("never"), {"action": "click", "x": 5000, "y": 1}])
        demonstration.perform([typed("jam\n"), typed("slip")])
        engine.remove(demonstration.computer.container_id)
        assert not demonstration.computer.healthy()
        demonstration.undo()
        demonstration.perform([SAVE])
        demonstration.mark("end")
        demonstration.restart("near_miss")
        demonstration.perform([typed("ham\n"), SAVE])
        demonstration.mark("end")
        capture = demonstration.write_capture(tmp_path / "capture")

    assert {one.name: capture.files(one)[LIST] for one in capture.checkpoints} == {
        "baseline": b"tea\n",
        "seed": b"milk\ntea\n",
        "end": b"jam\nmilk\ntea\n",
        "near-miss-1": b"ham\nmilk\ntea\n",
    }
