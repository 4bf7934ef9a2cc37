"""The black-box cases, through `rea grade` and through a packed verify.py."""

import asyncio
import json

import jsonschema
import pytest

from rea.packing import pack
from rea.task import Task, task_schema
from rea_verifier.errors import Refused
from tests.conformance import run
from tests.support import REA, ROOT
from tests.verifier.making import idle_computer, loaded, serving, word

GROUPS = {
    group["name"]: group
    for path in sorted((ROOT / "tests/conformance/cases").glob("*.json"))
    for group in json.loads(path.read_text(encoding="utf-8"))
}
GRADED = [name for name, group in GROUPS.items() if "checks" in group]


@pytest.mark.parametrize("name", GROUPS)
def test_through_the_command(name):
    assert run.run_group([REA], GROUPS[name])[2] == []


@pytest.mark.parametrize("name", GRADED)
def test_through_a_packed_verifier(tmp_path, name):
    group = GROUPS[name]
    run.materialize(group["files"], tmp_path / "home")
    with serving(idle_computer(tmp_path / "home", ["Documents", "Pictures", "Music", ".config"])) as url:
        results = asyncio.run(loaded(pack(run.task_of(group), "token")).verify(url))
    assert [word(result) for result in results] == [item["expect"] for item in group["checks"]]
    assert all(result["settled"] is True and result["read_cut"] is False for result in results)


def test_the_model_and_its_schema_accept_every_graded_task():
    validator = jsonschema.Draft202012Validator(task_schema())
    for name in GRADED:
        task = run.task_of(GROUPS[name])
        validator.validate(task)
        assert [check.kind for check in Task.model_validate(task).checks] == [
            c["kind"] for c in task["checks"]
        ]


@pytest.mark.parametrize("name", [name for name in GROUPS if name not in GRADED])
def test_the_model_refuses_what_the_command_refuses(name):
    with pytest.raises(Refused):
        Task.model_validate(GROUPS[name]["task"])
