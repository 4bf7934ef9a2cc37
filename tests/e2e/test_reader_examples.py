"""The readers that ship as examples."""

import io
import json
from pathlib import Path

import pytest
from PIL import Image

from rea_runner.resources import shipped
from tests.e2e.bridged import Bridged
from tests.support import REA, capture_of, rea, rea_json, write_home


def pdf(*lines):
    text = "BT /F 12 Tf 72 720 Td 20 TL " + " ".join(f"({line}) '" for line in lines) + " ET"
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources{font}>>",
        f"<</Length {len(text)}>>stream\n{text}\nendstream",
    ]
    body = "".join(f"{n} 0 obj\n{one}\nendobj\n" for n, one in enumerate(objects, 1))
    return f"%PDF-1.4\n%\xff\0\n{body}trailer <</Root 1 0 R>>\n%%EOF\n".encode("latin-1")


def png(size, colour, **options):
    buffer = io.BytesIO()
    Image.new("RGB", size, colour).save(buffer, "png", **options)
    return buffer.getvalue()


def verdicts(folder, example, prompt, seed, end, answers):
    """Derive a task through the example's reader, and return the exit code of grading each answer."""
    readers = shipped("examples") / "readers" / example
    path = json.loads(readers.read_text())[0]["file"]
    capture, task = capture_of(folder, {path: seed}, {path: end}), folder / "task.json"
    rea_json(
        "make-task", capture.path, "--name", "t", "--prompt", prompt, "--readers", readers, "--output", task
    )
    homes = [write_home(folder / f"answer-{n}", {path: answer}) for n, answer in enumerate(answers)]
    return [
        rea("grade", "--task", task, "--seed", folder / "seed", "--home", home).returncode for home in homes
    ]


@pytest.mark.full
def test_a_pdfs_text(tmp_path):
    seed, end = pdf("Site report", "Status: draft"), pdf("Site report", "Status: final")
    answers = [end + b"% saved again\n", pdf("Site report", "Status: finel"), pdf("Status: final"), end[:40]]
    prompt = 'Change the status from "draft" to "final".'
    assert verdicts(tmp_path, "pdf-text.json", prompt, seed, end, answers) == [0, 1, 1, 1]


@pytest.mark.full
def test_an_images_size_and_pixels(tmp_path):
    seed, end = png((80, 80), "teal"), png((40, 40), "teal")
    answers = [png((40, 40), "teal", compress_level=0), png((40, 41), "teal"), png((40, 40), "red"), end[:60]]
    assert verdicts(tmp_path, "image.json", "Scale the logo to 40 by 40.", seed, end, answers) == [0, 1, 1, 1]


@pytest.mark.full
def test_a_binary_workbook_under_stock_agent_env(tmp_path):
    rea_json("init", tmp_path / "task", "--example", "gnumeric-xls")
    assert rea_json("build", tmp_path / "task/recipe.json", tmp_path / "bundle")["passed"]
    bridged = Bridged(tmp_path / "bundle", tmp_path)
    done = bridged.run(Path(REA).with_name("agent-env"), "run", tmp_path / "bundle", "--agent", "scripted")
    assert ": passed (check: 1)" in done.stdout, done.stdout + done.stderr
