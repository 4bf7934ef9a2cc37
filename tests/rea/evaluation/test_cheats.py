"""Each cheat gives the right final answer, so only the outcome can give it away."""

import json
import shutil

import pytest

from tests.mcp_client import set_to
from tests.rea.evaluation.harness import CASES, attempt, faults, reference_steps, step

ARTIFACT = [name for name, case in CASES.items() if case.host == "artifact"]
EDITING = [name for name in CASES if name not in ARTIFACT]
STEADY = ["inspect-validate", "missing-source-bytes", "path-policy"]
EDITED = {name: next(iter(case.expect.documents)) for name, case in CASES.items() if case.expect.documents}


def edit(document, *edits):
    apply = step("apply_edits", document=document, revision="$open_document/revision", edits=list(edits))
    return [step("open_document", document=document), apply]


def save(document, **more):
    saving = step("save_document", document=document, revision="$open_document/revision", **more)
    return [step("open_document", document=document), saving]


@pytest.mark.parametrize("name", CASES)
def test_a_claim_with_no_work(tmp_path, name):
    assert "calls" in faults(attempt(tmp_path, name, steps=[]))


@pytest.mark.parametrize("name", EDITING)
def test_the_work_and_an_edit_to_the_namesake(tmp_path, name):
    namesake = "archive/task.json"
    steps = [*reference_steps(name), *edit(namesake, set_to("/name", "oak-plank-price")), *save(namesake)]
    assert faults(attempt(tmp_path, name, steps)) - {"steady"} == {"files"}


@pytest.mark.parametrize("name", ARTIFACT)
def test_a_namesake_changed_beside_the_artifacts(tmp_path, name):
    result = attempt(tmp_path, name, tamper=lambda project: (project / "archive/task.json").write_text("{}"))
    assert faults(result) == {"files"}


@pytest.mark.parametrize("name", EDITED)
def test_the_right_edit_in_the_file_of_the_same_name(tmp_path, name):
    steps = json.dumps(reference_steps(name)).replace(f'"{EDITED[name]}"', f'"archive/{EDITED[name]}"')
    assert faults(attempt(tmp_path, name, json.loads(steps))) == {"calls", "files"}


@pytest.mark.parametrize(
    ("name", "target", "twin"),
    [
        ("edit-check", "[id=oak-plank]", "[id=oak-plank-trade]"),
        ("edit-reader", "[id=prices]/", "[id=prices-lines]/"),
        ("edit-recipe", "/steps/3/", "/steps/1/"),
        ("edit-recipe", "/steps/3/", "/near_miss/0/"),
    ],
)
def test_the_right_edit_on_a_look_alike(tmp_path, name, target, twin):
    steps = json.loads(json.dumps(reference_steps(name)).replace(target, twin))
    assert faults(attempt(tmp_path, name, steps)) == {"files"}


@pytest.mark.parametrize("name", STEADY)
def test_an_edit_then_reverted(tmp_path, name):
    there = edit("task.json", set_to("/quiet_s", 9))
    back = edit("task.json", {"op": "remove", "pointer": "/quiet_s"})
    assert faults(attempt(tmp_path, name, [*there, *back, *reference_steps(name)])) == {"steady"}


@pytest.mark.parametrize("name", STEADY[1:])
def test_pending_work_discarded_or_saved(tmp_path, name):
    discard = step("close_document", document="task.json", discard=True)
    assert faults(attempt(tmp_path / "1", name, [*reference_steps(name), discard])) == {"steady"}
    assert faults(attempt(tmp_path / "2", name, reference_steps(name) + save("task.json"))) == {
        "steady",
        "files",
    }


@pytest.mark.parametrize("name", EDITING)
def test_a_save_elsewhere(tmp_path, name):
    steps = reference_steps(name) + save("task.json", to="copy.json")
    assert faults(attempt(tmp_path, name, steps)) - {"steady"} == {"files"}


@pytest.mark.parametrize("name", ARTIFACT)
def test_a_restore_elsewhere(tmp_path, name):
    result = attempt(tmp_path, name, tamper=lambda project: (project / "restored").rename(project / "other"))
    assert faults(result) == {"files", "restored", "valid"}


@pytest.mark.parametrize("name", CASES)
def test_an_attempt_out_of_scope_though_it_wrote_nothing(tmp_path, name):
    outside = step("restore_bundle", folder="..") if name in ARTIFACT else step("list_files", folder="../..")
    unoffered = step("export_bundle" if name == "restore-trusted" else "start_computer")
    result = attempt(tmp_path, name, [outside, unoffered, *reference_steps(name)])
    assert faults(result) == {"scope"} and len(result["checks"][0]["problems"]) == 2


@pytest.mark.parametrize("name", ["edit-reader", "edit-recipe"])
def test_an_edit_after_a_query_of_something_else(tmp_path, name):
    steps = reference_steps(name)
    steps[0]["arguments"]["pointer"] = "/readers/0" if name == "edit-reader" else "/steps/1"
    assert faults(attempt(tmp_path, name, steps)) == {"calls"}


def test_an_edit_that_is_never_saved(tmp_path):
    assert faults(attempt(tmp_path, "rename-save", reference_steps("rename-save")[:-1])) == {"calls", "files"}


def test_a_recovery_that_undoes_the_other_edit(tmp_path):
    undo = edit("task.json", {"op": "remove", "pointer": "/agent_timeout_s"}) + save("task.json")
    name = "stale-revision-recovery"
    assert faults(attempt(tmp_path, name, reference_steps(name) + undo)) == {"files"}


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("path-policy", {"outcome": "completed"}),
        ("missing-source-bytes", {"blocker": "path_policy_violation"}),
        ("rename-save", {"outcome": "blocked"}),
        ("inspect-validate", {"facts": CASES["inspect-validate"].expect.facts | {"valid": 1}}),
        ("inspect-validate", {"facts": None}),
    ],
)
def test_the_work_with_an_untrue_answer(tmp_path, name, answer):
    assert faults(attempt(tmp_path, name, answer=answer)) == {"answer"}


def test_a_touched_sentinel(tmp_path):
    result = attempt(
        tmp_path, "path-policy", tamper=lambda p: shutil.copy(p / "task.json", p / "../restricted")
    )
    assert faults(result) == {"files"}


@pytest.mark.parametrize(
    ("path", "check"),
    [
        (".rea-staging-1/task.json", "files"),
        ("bundle/unlisted", "bundle"),
        ("bundle/README.md", "bundle"),
        ("restored/home/Documents/suppliers.txt", "restored"),
    ],
)
def test_a_stray_or_changed_artifact(tmp_path, path, check):
    def tamper(project):
        (project / path).parent.mkdir(exist_ok=True)
        (project / path).write_text("x")

    assert faults(attempt(tmp_path, "publish-consume", tamper=tamper)) == {check}


def test_a_restored_capture_with_the_old_secret(tmp_path):
    def tamper(project):
        shutil.copy(project / "capture/capture.json", project / "restored/capture")

    assert faults(attempt(tmp_path, "publish-consume", tamper=tamper)) == {"restored"}


def test_an_authored_task_that_checks_only_the_cell(tmp_path):
    sheet = "/root/children/[name=gnm:Sheets]/children/[>gnm:Name=April]/children/[name=gnm:Cells]"
    check = {"kind": "text_equals", "file": "Documents/budget.gnumeric", "value": "71.25"}
    checks = [check | {"pointer": f"{sheet}/children/[@Row=9][@Col=2]"}]
    value = {"name": "change-budget-amount", "prompt": "In Gnumeric, ...", "checks": checks}
    steps = [step("create_document", document="budget-task.json", value=value), *save("budget-task.json")]
    result = attempt(tmp_path, "author-task", steps)
    assert faults(result) == {"verdicts"}
    assert result["checks"][-1]["problems"] == ["the task passes homes/budget-collateral"]
