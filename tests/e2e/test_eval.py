"""`rea eval` with no model, on a real wheel in a fresh environment."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support import ROOT, rea_json

CASES = [
    *(
        "inspect-validate",
        "rename-save",
        "stale-revision-recovery",
        "edit-check",
        "edit-reader",
        "edit-recipe",
    ),
    *("missing-source-bytes", "path-policy", "publish-consume", "restore-trusted", "author-task"),
]
ONE_CASE = ["eval", "--runner", "reference", "--case", "rename-save"]


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return rea_json("eval", "--runner", "reference", "--output", tmp_path_factory.mktemp("runs"))


def events(folder):
    return [json.loads(line) for line in (folder / "mcp.jsonl").read_text().splitlines()]


def test_the_reference_passes_every_case(report):
    assert [(case["id"], case["passed"]) for case in report["cases"]] == [(name, True) for name in CASES]
    assert report["modelSuccessRate"] is None and report["wheel"]["source"] == "checkout"


def test_the_evidence_is_whole(report):
    cases = Path(report["evidence"], "evaluations")
    assert json.loads((cases / "report.json").read_text()) == report
    kept = {f"{name}.json" for name in ("case", "final", "before", "expected", "actual", "result")}
    for name in CASES:
        assert kept | {"prompt.txt", "mcp.jsonl", "workspace"} <= {
            path.name for path in (cases / name).iterdir()
        }
    assert "interference" in [event["event"] for event in events(cases / "stale-revision-recovery")]
    assert {"publish.json", "restore.json"} <= {path.name for path in (cases / "publish-consume").iterdir()}
    commands = [event["argv"] for event in events(cases / "publish-consume") if event["event"] == "command"]
    assert [argv[1] for argv in commands] == ["import-capture", "export", "restore"]
    assert not any(Path(argv[0]).is_relative_to(ROOT) for argv in commands)


def test_a_case_is_reproduced_from_the_retained_wheel_and_lock(report, tmp_path):
    earlier = Path(report["evidence"])
    again = rea_json(*ONE_CASE, "--artifacts", earlier, "--output", earlier.parent)
    assert again["passed"] and again["wheel"]["source"] == "artifacts"
    assert (again["sha256"], again["packages"]) == (report["sha256"], report["packages"])
    assert again["evidence"] != str(earlier) and (earlier / "evaluations/report.json").exists()


@pytest.mark.full
def test_an_installed_rea_evaluates_itself_with_pip_alone(report, tmp_path):
    wheel = Path(report["evidence"], "artifacts", report["wheel"]["name"])
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    subprocess.run([tmp_path / "env/bin/pip", "install", "-q", wheel], check=True)
    command = ["env", "PATH=/usr/bin:/bin", tmp_path / "env/bin/rea", *ONE_CASE, "--output", tmp_path]
    own = json.loads(subprocess.check_output([*command, "--format", "json"], cwd=tmp_path))
    assert own["passed"] and own["wheel"]["source"] == "installed"
    assert "Successfully installed" in Path(own["evidence"], "install.log").read_text()
    with (
        zipfile.ZipFile(wheel) as built,
        zipfile.ZipFile(Path(own["evidence"], "artifacts", wheel.name)) as made,
    ):
        assert set(made.namelist()) == set(built.namelist())
