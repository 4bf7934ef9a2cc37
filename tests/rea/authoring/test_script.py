import json

import pytest

from rea.authoring.script import Script, recipe_bytes
from rea.captures.moments import Moment
from rea.recipe import Recipe, load_recipe
from rea_runner.app import App
from rea_verifier.errors import Refused
from tests.support import CORPUS

APP = App(name="editor", command=["editor"])


def play(moves, script=None):
    """Letters are typed, `@name` is marked, and `>purpose` restarts."""
    script = script or Script(APP)
    for move in moves.split():
        if move.startswith("@"):
            script.require_markable(move[1:])
            script.mark(move[1:], Moment({}, {}, {}))
        elif move.startswith(">"):
            script.purpose, script.pending = move[1:], []
        else:
            script.pending.append({"action": "type", "text": move})
    return script


def told(script):
    recipe = script.recipe().to_json()
    steps = " ".join(step.get("text") or "@" + step["checkpoint"] for step in recipe["steps"])
    return steps, [[action["text"] for action in route] for route in recipe.get("near_miss", [])]


@pytest.mark.parametrize(
    ("moves", "steps", "near_misses"),
    [
        ("a b", "@seed a b", []),
        ("a @seed b @end", "a @seed b @end", []),
        ("a @end b", "@seed a @end", []),
        ("a @end b @end", "@seed a b @end", []),
        ("a @resave b @end c @end", "@seed a @resave b c @end", []),
        ("a @end b @resave c @end", "@seed a b c @end", []),
        ("a @resave b @seed c @resave", "a b @seed c @resave", []),
        ("a @end >near_miss x y @end z", "@seed a @end", [["x", "y"]]),
        ("a @end >near_miss x @end >redo b", "@seed a @end", [["x"]]),
        ("a @end >near_miss x @end >redo b @end", "@seed b @end", [["x"]]),
        ("a @end >near_miss x @end >redo b @seed", "b @seed", []),
        ("a @end >near_miss x @end >solution b @seed", "a b @seed", []),
    ],
)
def test_marks(moves, steps, near_misses):
    assert told(play(moves)) == (steps, near_misses)


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("@end", "no_change"),
        ("a @end >near_miss @end", "no_change"),
        ("a @end >redo @end", "no_change"),
        ("a @end >alternative b @seed", "invalid_checkpoint"),
        ("a @baseline", "invalid_checkpoint"),
        ("a @Capital", "invalid_checkpoint"),
        ("a @early b @seed c @early", "invalid_checkpoint"),
    ],
)
def test_refused_marks(moves, code):
    with pytest.raises(Refused) as refusal:
        play(moves)
    assert refusal.value.code == code


def test_discarding_a_route():
    script = play("a @end >near_miss x @end y @end")
    with pytest.raises(Refused, match="no near miss 0"):
        script.discard("near_miss", 0)
    script.discard("near_miss", 1)
    assert told(script)[1] == [["y"]]


@pytest.mark.parametrize("path", sorted(CORPUS.glob("*/recipe.json")), ids=lambda path: path.parent.name)
def test_a_recipe_comes_back_as_it_was(path):
    recipe = load_recipe(path)
    written = recipe_bytes(Script.of_recipe(recipe).recipe(recipe.home, recipe.task))
    assert Recipe.model_validate(json.loads(written)) == recipe
    assert b".0," not in written
