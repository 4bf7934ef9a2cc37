import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rea.recorder.messages import read_message
from rea.recorder.thinning import distance, thinned
from rea.recorder.transcriber import Transcriber, pointer_after
from rea_runner.checking import checked, checked_events
from rea_verifier.errors import Refused

SCREEN = (1280, 800)


class Desk:
    """Stands where the computer does, keeping what reaches it, and takes a person's input."""

    def __init__(self):
        self.actions, self.sent, self.menus, self.warnings, self.now = [], [], [], [], 0.0
        self.pointer = (640, 400)
        self.transcriber = Transcriber(
            self, SCREEN, self.actions, pointer=self.pointer, clock=lambda: self.now
        )

    def step(self, action, *, wait):
        self.sent.append(checked(action, SCREEN))
        self.pointer = (action["x"], action["y"]) if "x" in action else self.pointer

    def send_events(self, events):
        for event in checked_events(events, SCREEN):
            self.sent.append(event)
            self.pointer = (event["x"], event["y"]) if "x" in event else self.pointer

    def popups(self):
        return self.menus

    def give(self, kind, **fields):
        self.now += 0.02
        if warning := self.transcriber.take(read_message(json.dumps({"type": kind, **fields}))):
            self.warnings.append(warning)

    def keys(self, *chords):
        for chord in chords:
            *modifiers, key = chord.split("-")
            self.give("key", key=key, modifiers=modifiers)

    def move(self, x, y):
        self.give("move", x=x, y=y)

    def click(self, x, y, **manner):
        self.give("down", x=x, y=y, **manner)
        self.give("up", x=x, y=y, **manner)


@pytest.fixture
def desk():
    return Desk()


def key(*keys, **more):
    return {"action": "key", "keys": list(keys), **more}


def text(typed):
    return {"action": "type", "text": typed}


def click(x, y, **more):
    return {"action": "click", "x": x, "y": y, **more}


@pytest.mark.parametrize(
    ("chords", "actions"),
    [
        (["Shift-H", "é", "Shift- ", "Shift-!", "Tab", "x", "Enter"], [text("Hé !\tx\n")]),
        (["Enter", "Enter", "Tab"], [key("Enter", repeat=2), key("Tab")]),
        (["a", "Backspace", "Backspace", "b"], [text("a"), key("Backspace", repeat=2), text("b")]),
        (["a", "Shift-Enter", "Shift- "], [text("a"), key("Shift", "Enter"), key("Shift", " ")]),
        (["Control-S"], [key("Control", "s")]),
        (["Control-Shift-S"], [key("Control", "Shift", "s")]),
        (["Control-Shift-/"], [key("Control", "/")]),
        (["Alt", "Alt-f"], [key("Alt"), key("Alt", "f")]),
        (["ArrowDown"] * 102, [key("ArrowDown", repeat=100), key("ArrowDown", repeat=2)]),
    ],
)
def test_keys(desk, chords, actions):
    desk.keys(*chords)
    assert desk.actions == actions
    assert len(desk.sent) == len(chords)


def test_enter_stands_alone_after_a_pause_or_under_a_list_of_completions(desk):
    desk.keys("a")
    desk.now += 2
    desk.keys("Enter", "b")
    desk.menus = [(0, 0, 99, 99)]
    desk.keys("Tab")
    assert desk.actions == [text("a"), key("Enter"), text("b"), key("Tab")]


def test_composed_and_pasted_text_joins_the_typing(desk):
    desk.keys("a")
    desk.move(10, 10)
    desk.give("text", text="日本\r\n語\r")
    assert desk.actions == [text("a日本\n語\n")]


def test_what_cannot_be_typed_is_not_written_down(desk):
    desk.keys("a", "AudioVolumeUp")
    with pytest.raises(Refused, match="U\\+0007"):
        desk.give("text", text="ring\a")
    assert desk.actions == [text("a")]
    assert "AudioVolumeUp" in desk.warnings[0]


def test_quick_clicks_count_up_to_three_and_slow_ones_do_not(desk):
    for jitter in range(4):
        desk.click(100 + jitter, 50)
    desk.now += 0.5
    desk.click(103, 50)
    desk.click(103, 50, button="right")
    desk.click(103, 50, modifiers=["Control"])
    assert desk.actions == [
        click(100, 50, count=3),
        *[click(103, 50)] * 2,
        click(103, 50, button="right"),
        click(103, 50, modifiers=["Control"]),
    ]


def test_the_app_never_sees_the_tremor_in_a_click(desk):
    desk.give("down", x=100, y=50, modifiers=["Shift"])
    desk.move(102, 52)
    desk.give("up", x=102, y=51)
    assert desk.actions == [click(100, 50, modifiers=["Shift"])]
    assert [(event["type"], event.get("down")) for event in desk.sent] == [
        *[("move", None), ("key", True), ("button", True), ("button", False), ("key", False)]
    ]


def test_a_drag_keeps_its_corners_and_stops_at_the_edge(desk):
    desk.give("down", x=100, y=100)
    for x in range(105, 301, 5):
        desk.move(x, 100 + x % 2)
    desk.keys("a")
    desk.give("up", x=300, y=5000)
    assert desk.actions == [
        {"action": "drag", "path": [[100, 100], [300, 100], [300, 799]], "duration_ms": 800}
    ]


def test_a_long_press_lasts_until_the_page_loses_the_pointer(desk):
    desk.give("down", x=9, y=9)
    desk.now += 2
    desk.give("release")
    assert desk.actions == [{"action": "drag", "path": [[9, 9], [9, 9]], "duration_ms": 2000}]
    assert desk.sent[-1] == {"type": "button", "button": "left", "down": False}


def test_a_drag_from_a_double_click_is_warned_of(desk):
    desk.click(9, 9)
    desk.give("down", x=9, y=9)
    desk.give("up", x=90, y=9)
    assert [action["action"] for action in desk.actions] == ["click", "drag"]
    assert "double click" in desk.warnings[0]


def test_notches_add_up_until_the_direction_or_place_changes(desk):
    for x, direction in [(50, "down"), (52, "down"), (51, "up"), (300, "up")]:
        desk.give("wheel", x=x, y=60, direction=direction)
    told = [(action["x"], action["direction"], action["amount"]) for action in desk.actions]
    assert told == [(50, "down", 2), (50, "up", 1), (300, "up", 1)]


def test_only_the_hovering_that_opened_the_clicked_submenu_is_kept(desk):
    menu, wrong, right = (40, 44, 300, 400), (340, 170, 100, 50), (340, 270, 100, 50)
    desk.click(60, 32)
    for menus, point in [([menu], (90, 180)), ([menu, wrong], (90, 280)), ([menu, right], (300, 285))]:
        desk.menus = menus
        desk.move(*point)
    desk.click(380, 300)
    assert desk.actions == [click(60, 32), {"action": "move", "x": 90, "y": 280}, click(380, 300)]


@pytest.mark.parametrize(("menus", "chord"), [([(0, 0, 99, 99)], "Enter"), ([], "Control-v")])
def test_a_key_that_depends_on_the_pointer_gets_a_move(desk, menus, chord):
    desk.menus = menus
    desk.move(50, 60)
    desk.keys(chord)
    assert desk.actions == [{"action": "move", "x": 50, "y": 60}, key(*chord.split("-"))]


points = st.tuples(st.integers(-5, 20), st.integers(-5, 20))
inputs = st.one_of(
    st.builds(
        lambda kind, point, button: (kind, {"x": point[0], "y": point[1], "button": button}),
        st.sampled_from(["move", "down", "up"]),
        points,
        st.sampled_from(["left", "left", "right"]),
    ),
    st.builds(lambda point: ("wheel", {"x": point[0], "y": point[1], "direction": "up"}), points),
    st.sampled_from([("key", {"key": "a"}), ("key", {"key": "v", "modifiers": ["Control"]}), ("pause", {})]),
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(inputs, max_size=25))
def test_the_actions_press_what_the_app_got_and_leave_the_pointer_where_it_is(messages):
    desk = Desk()
    for kind, fields in [*messages, ("release", {}), ("key", {"key": "F1"})]:
        desk.give(kind, **fields)
    written = [checked(action, SCREEN) for action in desk.actions]
    presses = sum(action.get("count", action["action"] == "drag") for action in written)
    assert [event["down"] for event in desk.sent if event.get("type") == "button"] == [True, False] * presses
    for measure in ("amount", "repeat"):
        assert sum(one.get(measure, 0) for one in written) == sum(one.get(measure, 0) for one in desk.sent)
    assert "".join(one.get("text", "") for one in written) == "".join(
        one.get("text", "") for one in desk.sent
    )
    assert pointer_after(desk.actions, SCREEN) == desk.pointer


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(points, min_size=2, max_size=40))
def test_a_thinned_path_stays_close_to_the_whole(path):
    thin = thinned(path, 1.5)
    assert (thin[0], thin[-1]) == (path[0], path[-1])
    for point in path:
        assert min(distance(point, *thin[n : n + 2]) for n in range(len(thin) - 1)) <= 1.5
