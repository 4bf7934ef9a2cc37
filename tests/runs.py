"""Runs made without containers, for testing what reads them."""

import io

from PIL import Image, ImageDraw

from rea_runner.homes import Home
from rea_runner.solving import records
from rea_runner.solving.records import Attempt, Entry, Outcome, Setup, StoredRun
from rea_runner.solving.store import Run, write_index
from rea_runner.staging import json_bytes, write_file
from rea_verifier.grading import grade

LIST = "Documents/list.txt"
SEED = {LIST: b"eggs\n"}


def task_named(name, line="milk", prompt="Add milk to the list."):
    check = {"id": "has-line", "kind": "lines_present", "file": LIST, "lines": [line]}
    return {"name": name, "prompt": prompt, "checks": [check]}


def attempt_of(task="add-milk", number=1, verdict="passed", **fields):
    known = {"started": "2030-01-01T00:00:00+00:00", "seconds": 2, "task_digest": "d", "image": "i"}
    ending = None if verdict == "no_verdict" else "finished"
    return Attempt(task=task, number=number, verdict=verdict, **known | {"ending": ending} | fields)


def screen(text):
    image, png = Image.new("RGB", (1280, 800), "white"), io.BytesIO()
    ImageDraw.Draw(image).text((40, 40), text, fill="black", font_size=90)
    image.save(png, "PNG", compress_level=1)
    return png.getvalue()


def new_run(folder, tasks, k):
    entries = {
        task["name"]: Entry(task_digest="d", image="i", prompt=task["prompt"], owned_paths=["Documents"])
        for task in tasks
    }
    write_index(folder, StoredRun(format=records.FORMAT, setup=Setup(agent="someone"), k=k, tasks=entries))
    run = Run(folder)
    for task in tasks:
        write_file(run.task_file(task["name"]), json_bytes(task))
        write_file(run.seed_file(task["name"]), Home(SEED).to_tar())
    return run


def typed(task, number, text, png=None, **fields):
    """Return the outcome of an agent that added `text` to the list."""
    files = {LIST: SEED[LIST] + text.encode() + b"\n"}
    verdict = grade(task, files)
    log = [{"action": {"action": "type", "text": text}, "at_s": 1.5, "screenshot": "screens/0001.png"}]
    kept = {records.HOME: Home(files).to_tar(), records.ACTIONS: json_bytes(log)}
    kept |= {"screens/0001.png": png} if png else {}
    graded = {"verdict": "passed" if verdict.passed else "missed", "results": verdict.to_json()["results"]}
    return Outcome(attempt_of(task["name"], number, **graded, **fields), kept)
