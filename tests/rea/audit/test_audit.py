"""The audit finds what is weak in a task, and says what to do."""

import json

import pytest

from rea.audit import audit
from rea.captures.folders import import_capture
from rea.derive import make_task
from tests.support import CORPUS, capture_of

PATH = "Docs/jobs.plan"
PROMPT = 'Add the job "Weed the path" with 45 minutes.'
OLD_ID, NEW_ID = (f"{digit * 8}-1111-4222-8333-abcdefabcdef" for digit in "12")
SEED = f"""<plan saved="2030-01-01T10:11:12" zoom="100">
<job id="{OLD_ID}" name="Mow the lawn" minutes="30"/><tool name="Long rake"/></plan>"""
END = SEED.replace("10:11:12", "10:15:47").replace('"100"', '"150"')
END = END.replace("<tool", f'<job id="{NEW_ID}" name="Weed the path" minutes="45"/><tool')
JOB = "/root/children/[@name=Weed the path]/attributes"
MINUTES = {"id": "minutes", "kind": "value_equals", "pointer": f"{JOB}/minutes", "value": "45"}


@pytest.fixture(scope="module")
def capture(tmp_path_factory):
    return capture_of(tmp_path_factory.mktemp("audit"), {PATH: SEED}, {PATH: END})


def audited(capture, *checks, path=PATH, prompt=PROMPT):
    return audit(
        capture, {"name": "a", "prompt": prompt, "checks": [{"file": path, **one} for one in checks]}
    )


def kinds(report, fault="false_accept"):
    return {finding.kind for finding in report.findings if finding.fault == fault}


def test_a_task_that_only_asks_for_the_file(capture):
    report = audited(capture, {"kind": "file_present"})
    expected = {"not_done", "edit_undone", "value_off", "added_twice", "content_deleted", "file_damaged"}
    assert expected <= kinds(report)


def test_a_substring_that_a_near_miss_also_holds(capture):
    check = {"kind": "text_contains", "pointer": f"{JOB}/minutes", "value": "45"}
    (finding,) = [one for one in audited(capture, check).findings if one.kind == "value_off"]
    assert '"457"' in finding.answer
    assert "exact match" in finding.advice
    assert "value_off" not in kinds(audited(capture, MINUTES))


def test_a_recorded_near_miss_that_passes(tmp_path):
    near = {PATH: END.replace('"45"', '"145"')}
    capture = capture_of(tmp_path, {PATH: SEED}, {PATH: END}, near_misses=[near])
    assert "near_miss" in kinds(audited(capture, {**MINUTES, "kind": "text_contains"}))


def test_a_task_with_no_guard(capture):
    report = audited(capture, MINUTES)
    assert kinds(report) == {"content_deleted", "content_changed"}
    assert all("rest_unchanged" in finding.advice for finding in report.findings)


@pytest.mark.parametrize(
    ("check", "kind"),
    [
        (
            {"kind": "text_contains", "pointer": "/root/attributes/saved", "value": "10:15:47"},
            "noise_changed",
        ),
        ({"kind": "value_equals", "pointer": "/root/attributes/zoom", "value": "150"}, "noise_changed"),
        ({"kind": "value_equals", "pointer": f"{JOB}/id", "value": NEW_ID}, "new_ids"),
    ],
    ids=["timestamp", "view state", "generated id"],
)
def test_a_check_on_noise(capture, check, kind):
    report = audited(capture, MINUTES, {"id": "brittle", **check})
    (finding,) = [one for one in report.findings if one.fault == "false_reject"]
    assert (finding.kind, finding.checks) == (kind, ("brittle",))


def test_a_check_on_one_run_of_a_paragraph(tmp_path):
    seed = "<doc><p>Meet at nine</p><p>Bring <span>tea</span> too</p></doc>"
    capture = capture_of(tmp_path, {PATH: seed}, {PATH: seed.replace("nine", "noon")})
    check = {"kind": "value_equals", "pointer": "/root/children/0/children/0", "value": "Meet at noon"}
    assert kinds(audited(capture, check, prompt="Change nine to noon."), "false_reject") == {"runs_split"}


def test_a_line_that_may_be_anywhere_or_twice(tmp_path):
    seed = "Fruit\npears\nfigs\n\nTins\nbeans\nsoup\n\nHome\nsoap\n"
    capture = capture_of(tmp_path, {"Docs/a.txt": seed}, {"Docs/a.txt": seed.replace("figs", "figs\nplums")})
    check = {"kind": "lines_present", "lines": ["plums"]}
    report = audited(capture, check, path="Docs/a.txt", prompt='Add "plums" to Fruit.')
    assert {"look_alike", "added_twice"} <= kinds(report)


def test_a_task_that_fails_on_its_own_demonstration(capture):
    assert kinds(audited(capture, {**MINUTES, "value": "46"}), "false_reject") == {"demonstration"}


def test_a_screen_task_is_left_to_the_witness(capture):
    task = {"name": "a", "prompt": PROMPT, "checks": [{"kind": "screen_judge", "question": "Is it shown?"}]}
    assert "witness" in audit(capture, task).text()


@pytest.mark.parametrize(
    "name", ["libreoffice-calc-xlsx-update-order", "sqlitebrowser-add-customer", "tiled-rename-chest"]
)
def test_a_derived_task_needs_both_its_edits_and_its_guard(name, tmp_path):
    case = CORPUS / name
    capture = import_capture(tmp_path / "capture", seed=case / "seed", ends=[case / "end"])
    task = make_task(capture, name="a", prompt=json.loads((case / "case.json").read_text())["prompt"]).task
    *edits, rest = task["checks"]
    assert "content_changed" in kinds(audit(capture, task | {"checks": edits}))
    assert "edit_undone" in kinds(audit(capture, task | {"checks": [rest]}))
