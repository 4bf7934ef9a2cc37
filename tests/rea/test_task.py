import json
import subprocess
import sys

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rea.task import Task, load_task, task_schema
from rea_verifier.checks import KINDS, SCREEN_JUDGE, kind_named
from rea_verifier.errors import Refused
from rea_verifier.grading import grade
from rea_verifier.rules import task_problems
from tests.support import CORPUS, rea, rea_json, write_home

CHECK = {"kind": "lines_present", "file": "a.txt", "lines": ["x"]}
TASK = {"name": "add-x", "prompt": "In the editor, add x.", "checks": [CHECK]}
READER = {"id": "r", "file": "a.txt", "argv": ["cat", "{file}"], "output": "lines"}
VALUE = {"kind": "value_equals", "file": "a", "pointer": "/a"}


def with_check(check, **fields):
    return TASK | {"checks": [check]} | fields


@pytest.mark.parametrize(
    ("task", "problem"),
    [
        ([], "must be an object"),
        (TASK | {"prompt": " "}, "prompt must be"),
        (TASK | {"name": "a\n"}, "name must be"),
        (TASK | {"extra": 1}, '"extra" is an unknown field'),
        (TASK | {"view_policy": {"text_lines": 10**7}}, "view_policy: text_lines"),
        (TASK | {"view_policy": {"lines": 1}}, "unknown field"),
        (TASK | {"checks": [CHECK | {"id": "check-2"}, CHECK]}, "check check-2: 2 checks have this id"),
        (with_check(CHECK | {"lines": []}), "lines must be"),
        (with_check(CHECK | {"file": "a/"}), "file must be"),
        (
            with_check({"kind": "row_count", "file": "a", "table": "t", "where": {}, "equals": 1}),
            "where must",
        ),
        *[
            (with_check({"kind": "line_count", "file": "a", "exact": "", "equals": n}), "equals must")
            for n in (-1, 1.5, True, "1", None)
        ],
        (with_check(VALUE | {"value": True, "tolerance": 1}), "value must be a number"),
        (with_check(VALUE | {"value": [float("nan")]}), "no NaN"),
        *[
            (with_check(VALUE | {"value": stamp}), "date and time")
            for stamp in (
                "2031-03-09 14:05",
                "2031-03-09T14:05:27.5+01:00",
                "Sun Mar  9 14:05:27 2031",
                "20310309T140527Z",
            )
        ],
        (
            with_check(VALUE | {"kind": "text_contains", "value": " \n", "normalize_whitespace": True}),
            "whitespace",
        ),
        (with_check(VALUE | {"value": 1, "file": "a.txt", "reader": "r"}, readers=[READER]), "cannot read"),
        (
            with_check({"kind": "file_present", "file": "a.txt", "reader": "r"}, readers=[READER]),
            "cannot read",
        ),
        (with_check(CHECK | {"file": "b.txt", "reader": "r"}, readers=[READER]), "its reader's file"),
        (with_check(CHECK | {"reader": "r"}, readers=[READER, READER]), "2 readers have this id"),
        (with_check({"kind": "screen_judge", "question": "Shown?"}, readers=[READER]), "no readers"),
    ],
)
def test_a_refusal_names_the_rule_and_is_the_same_from_the_model(task, problem):
    (found, *_) = [one for one in task_problems(task) if problem in one]
    with pytest.raises(Refused) as refusal:
        Task.model_validate(task)
    assert found in refusal.value.message


def test_a_date_within_a_sentence_and_a_reader_fed_by_stdin_are_allowed():
    assert task_problems(with_check(VALUE | {"value": "Meet at 2031-03-09 14:05"})) == []
    assert (
        task_problems(
            with_check(CHECK | {"reader": "r"}, readers=[READER | {"argv": ["sh"], "stdin": "{file}"}])
        )
        == []
    )


def test_every_problem_comes_in_one_run(tmp_path):
    checks = [CHECK | {"id": "first", "file": "/a"}, {"kind": "line_count", "file": "a", "regex": 1}]
    (tmp_path / "task.json").write_text(json.dumps(TASK | {"name": "smoke", "checks": checks}))
    error = rea_json("grade", "--task", tmp_path / "task.json", "--home", tmp_path, exit_code=2)["error"]
    subjects = [line.split()[:2] for line in error["message"].splitlines()[1:]]
    assert subjects == [["name", "must"], ["check", "first:"], *[["check", "check-2:"]] * 3]
    with pytest.raises(Refused) as refusal:
        load_task(tmp_path / "task.json")
    assert refusal.value.to_json() == error


ODD = st.sampled_from([None, True, -1, 0, 2, 2.0, 1.5, "", "a", "/a", "[a=b]", [], ["a"], [1], {}, {"a": 1}])
FIELDS = [
    "id",
    "file",
    "lines",
    "exact",
    "pointer",
    "value",
    "tolerance",
    "matching",
    "table",
    "where",
    "equals",
    "reader",
]
SOUND = {"file": "a", "lines": ["a"], "pointer": "/a", "value": "a", "table": "t", "where": {"a": 1}}


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from([k for k, place in KINDS.items() if ".checks." in place]),
    st.dictionaries(st.sampled_from(FIELDS), ODD, max_size=2),
)
def test_whatever_the_rules_accept_the_model_and_the_evaluator_take(kind, changes):
    check = {"kind": kind} | {name: SOUND[name] for name in kind_named(kind).required} | changes
    if not task_problems(task := with_check(check)):
        assert Task.model_validate(task).checks[0].kind == kind
        assert len(grade(task, {"a": b'{"a": [1]}'}).results) == 1


def test_the_model_has_the_fields_that_the_rules_know():
    schema = task_schema()
    models = schema["properties"]["checks"]["items"]["discriminator"]["mapping"]
    assert set(models) == {*KINDS, SCREEN_JUDGE}
    for name in KINDS:
        model, kind = schema["$defs"][models[name].rpartition("/")[2]], kind_named(name)
        assert set(model["required"]) == {"kind", *kind.required}
        assert set(model["properties"]) - {"reader"} == {"id", "kind", *kind.required, *kind.optional}


def test_the_printed_schemas_tell_good_files_from_bad():
    task, recipe = (
        jsonschema.Draft202012Validator(json.loads(rea("schema", of).stdout)) for of in ("task", "recipe")
    )
    assert task.is_valid(TASK)
    assert not task.is_valid(with_check(CHECK | {"id": None}))
    assert not task.is_valid(with_check({"kind": "line_count", "file": "a", "exact": "x"}))
    assert recipe.is_valid(json.loads((CORPUS / "abiword-change-time/recipe.json").read_text()))
    assert not recipe.is_valid(TASK)


def test_grade_prints_each_result_and_loads_nothing_heavy(tmp_path):
    write_home(tmp_path, {"a.txt": "y\n", "task.json": json.dumps(TASK).encode("utf-16")})
    command = [
        sys.executable,
        "-Ximporttime",
        "-m",
        "rea",
        "grade",
        "--task",
        tmp_path / "task.json",
        "--home",
        tmp_path,
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert done.stdout.splitlines() == [
        'FAILED    check-1  a.txt: expected the line "x", found no such line (nearest: "y")',
        "Not passed: 0 of 1 checks hold.",
    ]
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "rea_verifier.grading" in loaded
    assert not loaded & {"pydantic", "rich", "docker", "lxml", "sqlite3", "zipfile", "asyncio", "pyexpat"}


def test_grade_refuses_a_missing_home(tmp_path):
    write_home(tmp_path, {"task.json": json.dumps(with_check({"kind": "file_absent", "file": "a"}))})
    reply = rea_json("grade", "--task", tmp_path / "task.json", "--home", tmp_path / "typo", exit_code=2)
    assert reply["error"]["code"] == "missing_home"
