"""How soon a typed key shows in the recorder's page, in Chromium on loopback.

The page's own clock runs from the keydown until the animation frame after the character is on the canvas.
The floor is the same key with no server and no browser: sent to a Computer, and seen in its frames.
"""

import random
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from timing import report

sys.path.insert(0, str(Path(__file__).parents[1]))

from rea.authoring.demonstration import Demonstration
from rea.examples import init
from rea.recorder.folder import Folder
from tests.recording import Person, Recorder, chromium

KEYS = 50
LIMIT_S = 0.1
WATCHED = {"mousepad": ((600, 600), (0, 228, 700, 18)), "gnumeric": ((100, 616), (58, 608, 1100, 16))}
"""Where to click, and the box in which the typing then appears."""
STOPWATCH = """(box) => {
  const canvas = document.getElementById("screen");
  const copy = new OffscreenCanvas(box[2], box[3]).getContext("2d", { willReadFrequently: true });
  const ink = () => {
    copy.drawImage(canvas, ...box, 0, 0, box[2], box[3]);
    return copy.getImageData(0, 0, box[2], box[3]).data.reduce((sum, value) => sum + (value < 128), 0);
  };
  window.arm = () => {
    const before = ink();
    let pressed;
    addEventListener("keydown", (event) => (pressed = event.timeStamp), { once: true, capture: true });
    window.took = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("The key never showed")), 10000);
      canvas.addEventListener("drawn", function look() {
        if (ink() < before + 45) return;
        canvas.removeEventListener("drawn", look);
        requestAnimationFrame(() => resolve((performance.now() - pressed) / 1000));
      });
    });
  };
}"""


def rest(chance):
    """Type at a person's pace, and out of step with anything that polls."""
    time.sleep(chance.uniform(0.1, 0.2))


def in_the_page(browser, recipe, example, earlier_actions):
    point, box = WATCHED[example]
    chance, times = random.Random(1), []
    with Recorder(recipe.parent) as recorder:
        person = Person(browser, recorder.url)
        person.press("Do it again")
        person.sees("#solution-text", "earlier solution")
        person.waits()
        for n in range(earlier_actions):
            person.keyboard.press(["ArrowLeft", "ArrowRight"][n % 2])
        person.click(*point)
        with person.until_drawn(*box):
            person.keyboard.press("m")
        time.sleep(1)
        person.page.evaluate(STOPWATCH, box)
        for _ in range(KEYS):
            person.page.evaluate("arm()")
            rest(chance)
            person.keyboard.press("m")
            times.append(person.page.evaluate("took"))
        person.page.close()
    return times


def with_no_page(recipe, example):
    (x, y), (_, top, _, height) = WATCHED[example]
    folder, chance, times = Folder(recipe), random.Random(1), []
    folder.script.legs[1:] = []
    with Demonstration(folder.script, folder.home) as demonstration:
        computer, key = demonstration.computer, {"action": "type", "text": "m"}
        demonstration.perform([{"action": "click", "x": x, "y": y}, key])
        rows = slice(top * 4 * folder.script.app.screen[0], (top + height) * 4 * folder.script.app.screen[0])
        for _ in range(KEYS):
            rest(chance)
            before, started = computer.screenshot(), time.perf_counter()
            frame = computer.step(key, wait=False)
            while frame.pixels[rows] == before.pixels[rows]:
                frame = computer.next_frame(frame)
            times.append(time.perf_counter() - started)
    return times


def main():
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        for example, earlier in [("mousepad", 0), ("gnumeric", 0), ("mousepad", 300)]:
            recipe = init(Path(scratch, f"{example}-{earlier}"), example)
            what = example + (f" after {earlier} actions" if earlier else "")
            floor = None if earlier else median(with_no_page(recipe, example))
            times = in_the_page(browser, recipe, example, earlier)
            report(f"{what}: median key / the limit", median(times), LIMIT_S, "under 1")
            report(f"{what}: 95th percentile / the limit", quantiles(times, n=20)[-1], LIMIT_S, "none")
            if floor:
                report(f"{what}: median key / with no page", median(times), floor, "none")


if __name__ == "__main__":
    main()
