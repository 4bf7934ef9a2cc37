"""Computers with other apps than Mousepad."""

import json
import random

import pytest

import rea
from rea_runner.app import App, Settings
from rea_runner.homes import Home
from rea_runner.staging import write_files
from tests.e2e.desktops import SAVE, key, shell, typed
from tests.support import CORPUS

pytestmark = pytest.mark.full

WRITER = CORPUS / "libreoffice-writer-odt-date-and-bold"


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("case", sorted(path.parent.name for path in CORPUS.glob("*/recipe.json")))
def test_a_corpus_recipe_reaches_the_end_that_the_corpus_holds(case, tmp_path):
    folder = CORPUS / case
    recipe = json.loads((folder / "recipe.json").read_text())
    app = App(**recipe["app"], clock="2027-01-04 21:00:00")  # The day on which the corpus was saved.
    ends = [folder / "end", folder / "states/again"]
    capture = rea.import_capture(tmp_path / "capture", seed=folder / "seed", ends=ends, app=app)
    task = rea.make_task(capture, **recipe["task"]).task
    with rea.Computer.start(Settings(app=app), Home(files_in(folder / "seed")).to_tar()) as computer:
        computer.replay(step for step in recipe["steps"] if "action" in step)
        computer.settle()
        home = computer.snapshot()
    write_files(tmp_path / "home", {path: home.contents[entry.sha256] for path, entry in home.files.items()})
    assert [
        result.description for result in rea.grade(task, tmp_path / "home").results if not result.result
    ] == []


@pytest.mark.parametrize(
    ("package", "command"),
    [
        ("mousepad", ["mousepad"]),
        ("featherpad", ["featherpad"]),
        ("libreoffice-writer", ["libreoffice", "--nologo", "--writer"]),
    ],
)
def test_ten_thousand_characters_arrive_intact(package, command):
    # Words that start with a digit leave a word processor nothing to correct.
    choices = random.Random(1).choices
    words = ["7" + "".join(choices("aabbeeXY0122éßØ€ĄłЖжщαΩ東京語한글", k=8)) for _ in range(1000)]
    text = "\n".join(" ".join(words[first : first + 50]) for first in range(0, 1000, 50)) + "7"
    seed = {path: data for path, data in files_in(WRITER / "seed").items() if path.startswith(".config")}
    app = App(name=package, packages=[package], command=[*command, "t.txt"])
    with rea.Computer.start(
        Settings(app=app), Home(seed | {"t.txt": "\ufeffold".encode()}).to_tar()
    ) as computer:
        computer.step(key("Control", "a"))
        computer.step(typed(text))
        computer.step(SAVE)
        computer.settle()
        assert shell(computer, "cat t.txt").strip("\ufeff\n") == text


SWING = """
import java.awt.*; import java.awt.event.*; import javax.swing.*;
public class Main {
  public static void main(String[] none) {
    JFrame frame = new JFrame("Main");
    frame.addKeyListener(new KeyAdapter() {
      public void keyPressed(KeyEvent key) {
        Color red = new Color(key.getKeyChar(), 0, 0);
        Timer later = new Timer(80, e -> frame.getContentPane().setBackground(red));
        later.setRepeats(false);
        later.start();
      }
    });
    frame.setSize(400, 300);
    frame.setVisible(true);
  }
}
"""


def test_a_step_shows_its_effect_in_a_java_app():
    app = App(name="swing", packages=["default-jdk"], command=["java", "Main.java"])
    with rea.Computer.start(Settings(app=app), Home({"Main.java": SWING.encode()}).to_tar()) as computer:
        reds = [computer.step(key(letter)).image().getpixel((600, 400))[0] for letter in "abcdefghij"]
    assert bytes(reds) == b"abcdefghij"
