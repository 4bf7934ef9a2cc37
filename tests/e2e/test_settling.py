"""Settling in a real computer, with an app that saves a while after the last key."""

import pytest

from rea_runner.app import App, Settings
from rea_runner.computer import Computer
from rea_runner.homes import Home
from rea_verifier import settling
from tests.verifier.making import task_of

LATE_SAVER = b"""
import os, select, sys
sys.path.append("/opt/rea/libraries")
from Xlib import X, XK, display

server = display.Display()
screen = server.screen()
window = screen.root.create_window(0, 0, 400, 300, 0, screen.root_depth, event_mask=X.KeyPressMask)
window.set_wm_name("Late saver")
window.set_wm_class("late", "Late")
window.map()
typed, saves, unsaved = "", 0, False
while True:
    while server.pending_events():
        event = server.next_event()
        if event.type == X.KeyPress:
            typed += XK.keysym_to_string(server.keycode_to_keysym(event.detail, 0)) or ""
            unsaved = True
    restless = typed == "restless"
    if not select.select([server], [], [], 0.5 if restless else 2)[0] and (unsaved or restless):
        saves, unsaved = saves + 1, False
        with open("Documents/next", "w") as file:
            print(typed, saves, sep="\\n", file=file)
        os.replace("Documents/next", "Documents/typed.txt")
"""


@pytest.fixture(scope="module")
def started():
    # Mousepad's image is only borrowed, since other tests have built it.
    app = App(name="mousepad", packages=["mousepad"], command=["python3", "late.py"])
    seed = Home({"late.py": LATE_SAVER, "Documents/typed.txt": b""})
    with Computer.start(Settings(app=app, owned_paths=["Documents"]), seed.to_tar()) as computer:
        yield computer


@pytest.fixture
def computer(started):
    started.reset()
    return started


def graded(computer, line, **options):
    task = task_of({"kind": "lines_present", "file": "Documents/typed.txt", "lines": [line]})
    result = settling.grade_live(task, computer.control, **options).results[0].to_json()
    return result["result"], result["settled"]


def test_a_computer_just_reset_is_graded_without_waiting(computer):
    assert graded(computer, "late", sleep=pytest.fail) == (False, True)


def test_an_app_that_saves_2_s_after_the_last_key_is_graded_on_what_it_saved(computer):
    computer.step({"action": "type", "text": "late"})
    assert graded(computer, "late") == (True, True)
    assert graded(computer, "late", sleep=pytest.fail) == (True, True)


def test_a_file_that_never_settles_is_graded_as_it_is(computer):
    computer.step({"action": "type", "text": "restless"})
    assert graded(computer, "restless") == (True, False)
