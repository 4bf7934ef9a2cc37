import json

import pytest

from rea_runner.solving import records
from rea_runner.solving.records import Outcome
from tests.runs import LIST, attempt_of, new_run, task_named, typed
from tests.support import rea, rea_json


@pytest.fixture
def run(tmp_path):
    task = task_named("add-milk", line="mlik")
    run = new_run(tmp_path / "run", [task], k=3)
    run.add(Outcome(attempt_of(verdict="no_verdict", broken="endpoint"), typed(task, 1, "milk").files))
    run.add(typed(task, 1, "milk", rerun=1))
    run.add(typed(task, 2, "mlik"))
    run.add(typed(task, 3, "tea"))
    return run


def saved(run, task):
    (run.path.parent / "task.json").write_text(json.dumps(task))
    return run.path.parent / "task.json"


def test_it_lists_what_changed_and_leaves_the_run_alone(run, tmp_path):
    before = run.attempts()
    reply = rea_json(
        "regrade", run.path, "--task", saved(run, task_named("add-milk")), "-o", tmp_path / "new"
    )
    assert [(one["attempt"], one["before"], one["after"]) for one in reply["changed"]] == [
        ("attempts/add-milk/1-rerun-1", "missed", "passed"),
        ("attempts/add-milk/2", "passed", "missed"),
    ]
    assert run.attempts() == before
    verdicts = [one["verdict"] for one in rea_json("report", tmp_path / "new")["attempts"]]
    assert verdicts == ["no_verdict", "passed", "missed", "missed"]


def test_lost_files_give_no_verdict(run):
    (run.path / "attempts/add-milk/3" / records.HOME).unlink()
    reply = rea_json("regrade", run.path, "--task", saved(run, task_named("add-milk")), exit_code=3)
    assert (reply["changed"][-1]["after"], reply["overall"]["missed"]) == ("no_verdict", 1)


def test_a_file_that_could_not_be_read_is_not_absent(run):
    (run.path / "attempts/add-milk/3" / records.UNREADABLE).write_text('{"Documents/big": "too large"}')
    task = task_named("add-milk") | {"checks": [{"kind": "file_absent", "file": "Documents/big"}]}
    overall = rea_json("regrade", run.path, "--task", saved(run, task))["overall"]
    assert (overall["passed"], overall["missed"]) == (2, 1)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"name": "other"}, "unknown_task"),
        ({"prompt": "Add tea."}, "changed_prompt"),
        ({"checks": [{"kind": "file_absent", "file": "Desktop/list.txt"}]}, "not_kept"),
        ({"checks": [{"kind": "nonsense", "file": LIST}]}, "invalid_task"),
    ],
)
def test_a_task_that_the_attempts_say_nothing_about_is_refused(run, change, code):
    done = rea("regrade", run.path, "--task", saved(run, task_named("add-milk") | change))
    assert (done.returncode, code in done.stderr) == (2, True), done.stderr
