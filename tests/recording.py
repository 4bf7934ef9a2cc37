"""Using `rea record` as a person does, in Chromium."""

import json
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support import REA

PATIENCE_MS = 240_000
expect.set_options(timeout=PATIENCE_MS)


class Recorder:
    """The command, running."""

    def __init__(self, folder, *options):
        self.folder = Path(folder)
        command = [REA, "record", folder, "--no-browser", "--format", "json", *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        said = ""
        while not (found := re.search(r"Recording at (\S+)\n", said)):
            line = self.process.stderr.readline()
            assert line, said
            said += line
        self.url = found[1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.stop()

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        return self.process.communicate(timeout=60)

    def recipe(self):
        return json.loads((self.folder / "recipe.json").read_text())


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        try:
            yield browser
        finally:
            browser.close()


class Person:
    """Someone at the page. Points are on the computer's screen, which the page scales."""

    def __init__(self, browser, url, size=(1440, 900), **options):
        self.page = browser.new_page(viewport={"width": size[0], "height": size[1]}, **options)
        self.page.set_default_timeout(PATIENCE_MS)
        self.mouse, self.keyboard = self.page.mouse, self.page.keyboard
        self.problems, self.requested = [], []
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.problems.append(line.text))
        self.page.on("request", lambda request: self.requested.append(request.url))
        self.open(url)

    def open(self, url):
        self.page.goto(url)
        expect(self.page.locator("#recipe")).not_to_be_empty()
        corner = "document.getElementById('screen').getContext('2d').getImageData(600, 10, 1, 1).data"
        self.page.wait_for_function(f"() => {corner}.slice(0, 3).some(Boolean)", polling=50)

    def at(self, x, y):
        screen = self.page.locator("#screen")
        box = screen.bounding_box()
        scale = box["width"] / int(screen.get_attribute("width"))
        return box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale

    def click(self, x, y, **options):
        self.mouse.click(*self.at(x, y), **options)

    def drag(self, start, end):
        self.mouse.move(*self.at(*start))
        self.mouse.down()
        self.mouse.move(*self.at(*end), steps=20)
        self.mouse.up()

    @contextmanager
    def until_drawn(self, x, y, width, height):
        """Leave the block once a part of the screen looks different."""
        part = f"{x}, {y}, {width}, {height}"
        look = f"document.getElementById('screen').getContext('2d').getImageData({part}).data.join()"
        self.page.evaluate(f"void (window.before = {look})")
        yield
        self.page.wait_for_function(f"() => window.before !== {look}", polling=50)

    def compose(self, typed, text):
        """Enter text through an input method."""
        devtools = self.page.context.new_cdp_session(self.page)
        devtools.send("Input.imeSetComposition", {"text": typed, "selectionStart": 0, "selectionEnd": 0})
        devtools.send("Input.insertText", {"text": text})

    def press(self, button):
        self.page.get_by_role("button", name=button, exact=True).click()

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def waits(self):
        """Until the desktop is theirs again."""
        expect(self.page.locator("#veil")).to_be_hidden()

    def build(self, prompt):
        self.page.get_by_label("Prompt").fill(prompt)
        self.press("Build")
        expect(self.page.locator("#result > .good, #result > .error")).to_be_visible()
        return self.page.locator("#result").inner_text()
