import pytest

from rea_runner.actions import Click
from rea_runner.checking import checked, checked_events
from rea_runner.guest.keys import keysym
from rea_verifier.errors import Refused

SCREEN = (1280, 800)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ({"action": "click", "x": 1280, "y": 0}, "outside the 1280x800 screen"),
        ({"action": "drag", "path": [[0, 0], [5, 800]]}, r"\(5, 800\)"),
        ({"action": "key", "keys": ["ctrl+s"]}, "unknown key 'ctrl\\+s'"),
        ({"action": "key", "keys": [""]}, "unknown key ''"),
        ({"action": "key", "keys": list("abcdefghijklmnopq")}, "more than 16"),
        ({"action": "scroll", "direction": "up", "modifiers": ["Cmd"]}, "unknown key 'Cmd'"),
        ({"action": "type", "text": "a\r\n"}, "U\\+000D"),
        ({"action": "type", "text": "\ud83d"}, "text"),
        ({"action": "click", "x": 1, "y": 1, "force": True}, "force: unknown field"),
        ({"action": "tap"}, "tap"),
    ],
)
def test_an_action_that_cannot_be_done_is_refused(action, cause):
    with pytest.raises(Refused, match=cause):
        checked(action, SCREEN)


def test_a_model_and_a_dict_give_the_same_filled_action():
    filled = checked({"action": "click", "x": 1279.5, "y": 0}, SCREEN)
    assert filled == checked(Click(action="click", x=1279.5, y=0), SCREEN)
    assert (filled["button"], filled["count"], filled["modifiers"]) == ("left", 1, [])


def test_a_pointer_that_leaves_the_screen_stops_at_its_edge():
    assert checked_events([{"type": "move", "x": 9000, "y": 5}], SCREEN) == [
        {"type": "move", "x": 1279, "y": 5}
    ]


@pytest.mark.parametrize(
    ("key", "symbol"),
    [("a", 0x61), ("é", 0xE9), ("Ж", 0x1000416), ("\n", 0xFF0D), ("enter", 0xFF0D), ("F12", 0xFFC9)],
)
def test_keys_have_their_x_keysyms(key, symbol):
    assert keysym(key) == symbol
