"""`rea record`, with real apps in real Chromium."""

import gzip
import json
import shutil
import signal
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from lxml import etree
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from rea.authoring.demonstration import Demonstration
from rea.examples import init
from rea.recorder.folder import Folder
from rea_runner import bundle as layout
from rea_runner.homes import Home
from tests.recording import Person, Recorder, chromium
from tests.support import ROOT, rea, rea_json

MOUSEPAD = ("--package", "mousepad", "--command", "mousepad Documents/shopping.txt")
GNUMERIC = ("--package", "gnumeric", "--command", "gnumeric --no-splash Documents/budget.gnumeric")
SAVE = {"action": "key", "keys": ["Control", "s"]}
SEED, END = {"checkpoint": "seed"}, {"checkpoint": "end"}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def with_home(folder, example):
    shutil.copytree(ROOT / "examples" / example / "home", folder / "home")
    return folder


def ended_as(bundle, path):
    return Home.from_tar((bundle / layout.END).read_bytes()).files[path]


def at_any_pace(steps):
    """A busy machine may hold a button down for long, or pause before Enter, and the recorder says so."""
    plain = []
    for step in steps:
        if step.get("action") == "drag" and step["path"][0] == step["path"][-1]:
            step = {"action": "click", "x": step["path"][0][0], "y": step["path"][0][1]}
        if step == {"action": "key", "keys": ["Enter"]}:
            plain[-1] = plain[-1] | {"text": plain[-1]["text"] + "\n"}
        else:
            plain.append(step)
    return plain


def add_line(person, text):
    person.click(600, 600)
    person.keyboard.type(text + "\n")
    person.keyboard.press("Control+s")
    person.sees("#changes", text)


def test_a_recorded_task_builds_from_the_page_and_from_the_command_line(browser, tmp_path):
    folder = with_home(tmp_path / "Add Sandpaper", "mousepad")
    prompt = 'In Mousepad, add the line "<b>sandpaper</b>" at the end of shopping.txt, and save.'
    with Recorder(folder, *MOUSEPAD, "--window-class", "Mousepad") as recorder:
        person = Person(browser, recorder.url)
        add_line(person, "<b>sandpaper</b>")
        person.sees("#checks", "<b>sandpaper</b>")
        person.open(recorder.url)
        person.sees("#solution", "<b>sandpaper</b>")
        person.press("Mark the end")
        person.press("Record a near miss")
        person.sees("#mode", "Recording a near miss")
        person.waits()
        add_line(person, "sandpiper")
        person.sees("#checks", "reject what is saved now")
        person.press("Keep it")
        person.sees("#routes", "Near miss 1")

        result = person.build(prompt)

        assert "The witness passed." in result, result
        with person.page.expect_popup() as opened:
            person.page.get_by_role("link", name="near miss").click()
        assert (
            opened.value.locator("img").evaluate("img => img.decode().then(() => img.naturalWidth)") == 1280
        )
        assert person.problems == []
        assert all(url.startswith(recorder.url) for url in person.requested)
        printed, complaints = recorder.stop()
    assert (recorder.process.returncode, json.loads(printed)) == (0, {"recipe": str(folder / "recipe.json")})
    assert "Traceback" not in complaints
    recipe, click = recorder.recipe(), {"action": "click", "x": 600, "y": 600}
    assert recipe["task"] == {"name": "add-sandpaper", "prompt": prompt}
    assert at_any_pace(recipe["steps"]) == [
        SEED,
        click,
        {"action": "type", "text": "<b>sandpaper</b>\n"},
        SAVE,
        END,
    ]
    [near_miss] = recipe["near_miss"]
    assert at_any_pace(near_miss) == [click, {"action": "type", "text": "sandpiper\n"}, SAVE]
    assert rea_json("build", folder / "recipe.json", tmp_path / "again")["passed"]
    for bundle in (folder / "bundle", tmp_path / "again"):
        assert ended_as(bundle, "Documents/shopping.txt").endswith(b"hooks\n<b>sandpaper</b>\n")


def test_a_killed_recorder_goes_on_where_it_was(browser, tmp_path):
    folder = with_home(tmp_path / "task", "mousepad")
    with Recorder(folder, *MOUSEPAD) as recorder:
        person = Person(browser, recorder.url)
        person.keyboard.press("Tab")  # The page's own, since the screen has not been clicked.
        with person.until_drawn(2, 104, 40, 12):
            person.click(600, 110)
            person.keyboard.press("Shift+Home")
        with person.until_drawn(80, 400, 100, 20):
            person.click(60, 32)
        with person.until_drawn(400, 300, 150, 20):
            person.mouse.move(*person.at(120, 284))
        with person.until_drawn(400, 300, 150, 20):  # Edit, Convert, To Uppercase
            person.mouse.move(*person.at(450, 309))
        with person.until_drawn(80, 400, 100, 20):
            person.click(450, 309)
        person.keyboard.press("End")
        person.keyboard.type(" für ")
        person.compose("su-pu", "スープ")
        person.page.get_by_label("Text to type").fill(" – 2 € 🥬")
        person.press("Type it")
        person.page.get_by_label("Prompt").fill("Half a prom")
        person.page.get_by_label("Name", exact=True).fill("Not a name")
        person.page.get_by_label("Keys that").fill("ctrl + s")
        person.press("Press it")
        person.sees("#changes", "LEEKS für スープ – 2 € 🥬")
        person.sees("#solution", "Control + s")  # So it is on disk.
        assert rea_json("record", folder, exit_code=2)["error"]["code"] == "folder_in_use"
        assert_guarded(recorder.url)
        recorder.stop(signal.SIGKILL)
        person.sees("#veil", "has stopped")
    assert [step.get("action") for step in at_any_pace(recorder.recipe()["steps"])] == [
        *(None, "click", "key", "click", "move", "click", "key", "type", "key")
    ]

    with Recorder(folder, *MOUSEPAD) as again:
        person.open(again.url)
        person.sees("#changes", "LEEKS für スープ – 2 € 🥬")
        assert person.page.get_by_label("Prompt").input_value() == "Half a prom"
        assert again.url.split("/")[3] != recorder.url.split("/")[3]
    assert not list(folder.glob("*earlier*"))


def assert_guarded(url):
    address = urlsplit(url)

    def status(path, **headers):
        connection = HTTPConnection(address.netloc)
        connection.request("GET", path, headers=headers)
        answer = connection.getresponse().status
        connection.close()
        return answer

    assert address.hostname == "127.0.0.1"
    assert status(address.path) == status(address.path, Host=f"localhost:{address.port}") == 200
    assert status("/") == status("/main.js") == status(address.path[:-2] + "/") == 403
    assert status(address.path, Host=f"other.invalid:{address.port}") == 403
    assert status(address.path, Origin="http://other.invalid") == 403
    assert status(address.path + "witness/seed") == 404
    own, live = f"http://{address.netloc}", f"ws://{address.netloc}{address.path}live"
    for target, origin in [
        (live, "http://other.invalid"),
        (live, None),
        (f"ws://{address.netloc}/live", own),
    ]:
        with pytest.raises(InvalidStatus, match="403"):
            connect(target, origin=origin, proxy=None)
    with connect(live, origin=own, proxy=None, max_size=None) as socket:
        socket.send('{"type": "down", "x": "left"}')
        states = (json.loads(message) for message in socket if isinstance(message, str))
        assert "not valid" in next(state["notice"] for state in states if state["notice"])["text"]


def test_bad_options_are_refused_and_leave_nothing(tmp_path):
    folder = tmp_path / "task"
    assert "--command" in rea("record", folder).stderr
    assert rea_json("record", folder, *MOUSEPAD, "--port", 70000, exit_code=2)["error"]["code"] == "bad_port"
    failed = rea("record", folder, "--package", "mousepad", "--command", "mouspad", "--app-name", "mousepad")
    assert failed.returncode in (2, 3) and "mouspad" in failed.stderr
    assert not folder.exists()


@pytest.mark.full
def test_reworking_an_existing_recipe_with_every_button(browser, tmp_path):
    recipe = init(tmp_path / "task")
    original = recipe.read_bytes()
    with Recorder(recipe.parent) as recorder:
        person = Person(browser, recorder.url)
        person.page.on("dialog", lambda dialog: dialog.accept())
        person.sees("#changes", "sandpaper")
        person.press("Start over")
        person.sees("#mode", "Recording the solution")
        person.waits()
        assert recipe.with_name("recipe.earlier.json").read_bytes() == original
        add_line(person, "nails")
        person.press("Mark the seed")
        person.sees("#seed-text", "3 actions of set-up")
        person.waits()
        person.keyboard.press("Control+q")  # The app closes.
        person.sees("#solution", "Control + q")
        person.press("Undo")
        expect(person.page.locator("#solution")).to_be_empty()
        person.waits()
        person.mouse.move(*person.at(600, 300))
        person.mouse.wheel(0, 120)
        person.press("Add a pause")
        add_line(person, "screws")
        person.press("Mark the end")
        person.press("Record a near miss")
        person.sees("#mode", "near miss")
        person.waits()
        add_line(person, "screws")
        person.sees("#checks", "accept what is saved now")
        person.press("Keep it")
        prompt = 'In Mousepad, add the line "screws" at the end of shopping.txt, and save.'
        assert "failed" in person.build(prompt)
        person.press("Remove")
        expect(person.page.locator("#routes")).to_be_empty()
        person.press("Build")
        person.sees("#result", "The witness passed.")
        person.press("Build")
        person.sees("#result", "Building")
        assert person.problems == []
        assert "Traceback" not in recorder.stop()[1]
    assert [path.name for path in recipe.parent.glob("bundle*") if "failed" not in path.name] == ["bundle"]
    assert ended_as(recipe.parent / "bundle", "Documents/shopping.txt").endswith(b"hooks\nnails\nscrews\n")
    steps = [step.get("action") or step["checkpoint"] for step in recorder.recipe()["steps"]]
    assert steps == ["click", "type", "key", "seed", "scroll", "wait", "click", "type", "key", "end"]


@pytest.mark.full
def test_a_double_click_is_one_action(browser, tmp_path):
    """Not in CI, where a busy machine may keep its halves apart."""
    with Recorder(with_home(tmp_path, "mousepad"), *MOUSEPAD) as recorder:
        person = Person(browser, recorder.url)
        person.mouse.dblclick(*person.at(20, 110))
        person.keyboard.type("kale")
        person.keyboard.press("Control+s")
        person.sees("#changes", "kale")
    assert recorder.recipe()["steps"][1] == {"action": "click", "x": 20, "y": 110, "count": 2}


@pytest.mark.full
def test_a_submenu_of_qt_opens_again_in_the_replay(browser, tmp_path):
    given = json.loads((ROOT / "examples/sqlitebrowser/recipe.json").read_text())
    recipe = with_home(tmp_path, "sqlitebrowser") / "recipe.json"
    recipe.write_text(json.dumps({"app": given["app"], "home": "home", "steps": [SEED]}))
    with Recorder(tmp_path) as recorder:
        person = Person(browser, recorder.url)
        with person.until_drawn(30, 430, 100, 20):
            person.click(18, 30)
        with person.until_drawn(480, 248, 150, 40):  # File, Import
            person.mouse.move(*person.at(60, 257), steps=15)
            person.mouse.move(*person.at(70, 257))
        person.mouse.move(*person.at(520, 257), steps=15)
        person.keyboard.press("ArrowDown")
        person.sees("#solution", "ArrowDown")
    folder = Folder(tmp_path)
    with Demonstration(folder.script, folder.home) as replayed:
        assert len(replayed.computer.popups()) == 2


@pytest.mark.full
def test_a_drag_and_text_that_is_not_ascii_in_gnumeric(browser, tmp_path):
    folder = with_home(tmp_path / "budget", "gnumeric")
    with Recorder(folder, *GNUMERIC, "--window-class", "Gnumeric") as recorder:
        person = Person(browser, recorder.url)
        with person.until_drawn(300, 572, 40, 12):
            person.drag((100, 562), (415, 580))
        person.keyboard.press("Control+i")
        person.click(100, 616)
        person.keyboard.type("Zoë’s café: ")
        person.compose("kakeibo", "家計簿")
        person.keyboard.press("Enter")
        person.keyboard.press("Control+s")
        person.sees("#changes", "Zoë’s café: 家計簿")
        person.press("Mark the end")
        person.sees("#mode", "Saved")
        result = person.build(
            'In Gnumeric, make A20:C21 of April italic, enter "Zoë’s café: 家計簿" in A23, and save.'
        )
        assert "The witness passed." in result, result
    drag, *rest = recorder.recipe()["steps"][1:-1]
    assert drag["action"] == "drag" and drag["path"] == [[100, 562], [415, 580]]
    assert rest[2:] == [{"action": "type", "text": "Zoë’s café: 家計簿\n"}, SAVE]
    assert rea_json("build", folder, tmp_path / "again")["passed"]
    book = etree.fromstring(gzip.decompress(ended_as(tmp_path / "again", "Documents/budget.gnumeric")))
    sheet = book.find(".//{*}Sheet")
    assert sheet.find(".//{*}Cell[@Row='22'][@Col='0']").text == "Zoë’s café: 家計簿"
    italic = {
        (column, row)
        for region in sheet.iterfind(".//{*}StyleRegion")
        if region.find(".//{*}Font").get("Italic") == "1"
        for column in range(int(region.get("startCol")), int(region.get("endCol")) + 1)
        for row in range(int(region.get("startRow")), int(region.get("endRow")) + 1)
    }
    assert italic == {(column, row) for column in range(3) for row in (19, 20)}
