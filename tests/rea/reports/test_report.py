import csv
import io
import shutil
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect, sync_playwright

from rea.reports import runs
from rea.reports.report import render, subject_at
from rea_runner.solving.records import Outcome
from tests.runs import attempt_of, new_run, screen, task_named, typed
from tests.support import capture_of, rea, rea_json

MARKUP = '=1+1 </script><img src=x onerror="document.title=1"> {{ 7 }} & <!--'


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def opened(browser, tmp_path):
    """Opens the page on a folder, which must load nothing else and raise no error."""
    page, trouble = browser.new_page(), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.url.startswith(("data:", page_url)) or trouble.append(request))
    page_url = (tmp_path / "page.html").as_uri()

    def open_report(subject):
        rea_json("report", subject, "--output", tmp_path / "page.html")
        page.goto(page_url)
        return page

    yield open_report
    page.close()
    assert trouble == []


@pytest.fixture
def run(tmp_path):
    milk, tea = task_named("add-milk", prompt=MARKUP), task_named("add-tea", "tea")
    run = new_run(tmp_path / "run", [milk, tea], k=2)
    run.add(typed(milk, 1, MARKUP, screen("wrong"), response=MARKUP + "\x1b"))
    run.add(Outcome(attempt_of(number=2, verdict="no_verdict", broken="computer", error=MARKUP + "\0"), {}))
    run.add(typed(milk, 2, "milk", screen("milk"), rerun=1))
    run.add(Outcome(attempt_of("add-tea", verdict="no_verdict", broken="endpoint"), {}))
    return run.path


def test_the_page_of_a_run(opened, run):
    page = opened(run)
    expect(page.locator("#rate")).to_have_text("50.0%")
    row = page.locator(".rate", has_text="add-milk")
    axis, bar, dot = (row.locator(part).bounding_box() for part in (".plot", ".plot i", ".plot b"))
    places = [(x - axis["x"]) / axis["width"] for x in (bar["x"], dot["x"] + 5, bar["x"] + bar["width"])]
    assert places == pytest.approx([0.095, 0.5, 0.905], abs=0.01)
    page.select_option("#verdict", "missed")
    page.click("summary")
    expect(page.locator("#list li")).to_contain_text("has-line")
    expect(page.locator("pre[data-sign='+']")).to_contain_text("</script><img src=x")
    expect(page.locator("pre.text").first).to_have_text(MARKUP)
    assert page.title() == "Solve rate of someone"
    page.click(".shot")
    expect(page.locator("#zoom img")).to_have_js_property("naturalWidth", 1280)


def test_a_long_list_is_shown_a_part_at_a_time(opened, tmp_path):
    tasks = [task_named("a"), task_named("a-b")]
    run = new_run(tmp_path / "run", tasks, k=60)
    for task in tasks:
        for number in range(1, 61):
            run.add(typed(task, number, "milk"))
    page = opened(run.path)
    expect(page.locator("#count")).to_have_text("50 of 120")
    page.click("[data-task='a']")
    page.click("#more")
    expect(page.locator("#count")).to_have_text("60 of 60")


def test_pictures_past_the_pages_room_are_left_out_and_failures_come_first(run, monkeypatch):
    monkeypatch.setattr(runs, "PICTURE_BYTES", 1)
    subject = subject_at(run, ["add-milk"])
    missed, _, passed = subject.page()["data"]["attempts"]
    assert (missed["timeline"][1][2], passed["timeline"][1][2]) == (0, None)
    assert b"no room for every screenshot" in render(subject, "html")


def test_json(run):
    reply = rea_json("report", run)
    assert [(task["task"], task["rate"]) for task in reply["tasks"]] == [("add-milk", 0.5), ("add-tea", None)]
    assert reply["attempts"][0]["response"] == MARKUP + "\x1b"


def test_csv_holds_no_formula(run):
    rows = list(csv.DictReader(io.StringIO(rea("report", run, "--format", "csv").stdout)))
    assert [row["verdict"] for row in rows] == ["missed", "no_verdict", "passed", "no_verdict"]
    assert rows[0]["response"] == f"'{MARKUP}\x1b"


def test_junit(run, tmp_path):
    rea("report", run, "--output", tmp_path / "run.xml")
    root = ElementTree.parse(tmp_path / "run.xml").getroot()
    assert [root.get(count) for count in ("tests", "failures", "errors", "skipped")] == ["4", "1", "1", "1"]
    assert root.find(".//skipped").text.endswith(MARKUP + "\\x00")


def test_only_an_earlier_page_is_overwritten(run, tmp_path):
    for _ in range(2):
        assert rea("report", run, cwd=tmp_path).stdout == "Wrote run.html\n"
    before = (run / "run.json").read_bytes()
    assert rea("report", run, "--output", run / "run.json").returncode == 2
    assert (run / "run.json").read_bytes() == before


def test_a_later_format_and_other_folders_are_refused(run, tmp_path):
    assert rea_json("report", tmp_path, exit_code=2)["error"]["code"] == "nothing_to_report"
    (run / "run.json").write_text('{"format": 2}')
    assert rea_json("report", run, exit_code=2)["error"]["code"] == "newer_format"


def test_the_page_of_a_capture(opened, tmp_path):
    capture = capture_of(tmp_path, {"Documents/<b>.txt": "a\n"}, {"Documents/<b>.txt": "a\n<i>b\n"})
    page = opened(capture.path)
    expect(page.locator("h4")).to_contain_text("Documents/<b>.txt")
    expect(page.locator("pre[data-sign='+']")).to_contain_text("<i>b")


def test_a_bundle_shows_its_witness_and_audit(opened, mousepad_bundle):
    page = opened(mousepad_bundle)
    expect(page.locator(".stage h3")).to_contain_text(["seed", "after_edit", "near_miss", "after_reset"])
    expect(page.locator(".stage img").first).to_have_js_property("naturalWidth", 1280)
    expect(page.locator("video")).to_have_js_property("videoWidth", 1280)
    expect(page.locator("#audit .badge")).to_have_text("ok")
    root = ElementTree.fromstring(rea("report", mousepad_bundle, "--format", "junit").stdout)
    assert (int(root.get("tests")) >= 5, root.get("failures")) == (True, "0")
