"""`rea solve` with real agent-env and containers. Only the model endpoint is a stand-in."""

import json
import random
import shutil
import signal
import time
from pathlib import Path

import pytest

from rea_runner.homes import Home
from rea_runner.solving.solvers import solver_files
from rea_runner.solving.store import Run
from rea_runner.staging import write_files
from tests.e2e.bridged import Bridged, finished, reply_of, with_agents
from tests.support import REA, rea, rea_json

MOODY = Path(__file__).with_name("moody")


@pytest.fixture(scope="module")
def bridged(mousepad_bundle, tmp_path_factory):
    return Bridged(mousepad_bundle, tmp_path_factory.mktemp("solve"))


@pytest.fixture(scope="module")
def bundle(mousepad_bundle, bridged):
    return with_agents(mousepad_bundle, bridged.folder)


@pytest.fixture(autouse=True)
def nothing_is_left(bridged):
    yield
    assert bridged.containers() == []


def solve(bundle, run, agent, *options):
    return [REA, "solve", bundle.path, "--agent", agent, "--output", run, "--format", "json", *options]


def counts(reply):
    [task] = reply["tasks"]
    return task["passed"], task["missed"], task["no_verdict"], task["rate"]


@pytest.fixture(scope="module")
def scripted_run(bridged, bundle):
    """A run that was killed with one attempt stored and one under way, and then resumed."""
    run = bridged.folder / "scripted"
    command = solve(bundle, run, "scripted", "-k", 2, "--jobs", 1)
    with bridged.start(*command) as process:
        assert any("#1: passed" in line for line in process.stderr)
        bridged.wait_for_containers(1, process)
        process.kill()
    first = (run / f"attempts/{bundle.name}/1/attempt.json").read_bytes()
    resumed = bridged.run(*command)
    assert "Making 1 of 2" in resumed.stderr
    assert (run / f"attempts/{bundle.name}/1/attempt.json").read_bytes() == first
    return run, reply_of(resumed)


def test_scripted_scores_k_of_k_across_a_kill(scripted_run):
    assert counts(scripted_run[1]) == (2, 0, 0, 1)


def test_an_attempt_keeps_what_happened(scripted_run, bundle):
    run = Run(scripted_run[0])
    attempt = run.attempts()[bundle.name][0]
    log = json.loads(run.kept(attempt, "actions.json"))
    assert [step["action"]["action"] for step in log] == [one["action"] for one in bundle.solution.reference]
    for name in ("screens/first.png", "screens/last.png", *(step["screenshot"] for step in log)):
        assert run.kept(attempt, name).startswith(b"\x89PNG")
    assert b"webm" in run.kept(attempt, "recording.webm")[:64]
    left, end = (
        Home.from_tar(tar).files for tar in (run.kept(attempt, "home.tar"), bundle.read("source/end.tar"))
    )
    documents = [path for path in end if path.startswith("Documents/")]
    assert documents and all(left[path] == end[path] for path in documents)
    assert (attempt.task_digest, attempt.image_id[:7]) == (bundle.manifest.task_digest, "sha256:")
    assert rea_json("regrade", run.path, "--task", bundle.path)["changed"] == []


def test_a_run_refuses_another_agent_or_a_changed_task(scripted_run, bundle, tmp_path):
    run = scripted_run[0]
    assert "changed_setup" in rea(*solve(bundle, run, "idle")[1:]).stderr
    changed = shutil.copytree(bundle.path, tmp_path / "changed")
    manifest = json.loads((changed / "manifest.json").read_text())
    (changed / "manifest.json").write_text(json.dumps(manifest | {"task_digest": "0" * 64}))
    reply = rea_json("solve", changed, "--agent", "scripted", "--output", run, exit_code=2)
    assert reply["error"]["code"] == "changed_task"


@pytest.mark.full
def test_near_miss_and_idle_score_nothing(bridged, bundle, tmp_path):
    with bridged.start(*solve(bundle, tmp_path / "idle", "idle", "-k", 1, "--sandbox", "local")) as idle:
        near = reply_of(bridged.run(*solve(bundle, tmp_path / "near", "near-miss", "-k", 1)))
        assert counts(near) == counts(reply_of(finished(idle))) == (0, 1, 0, 0)
    assert near["tasks"][0]["endings"] == {"finished": 1}


def test_a_missing_endpoint_is_refused_before_anything_starts(bridged, bundle, tmp_path):
    error = reply_of(bridged.run(*solve(bundle, tmp_path / "run", "claude-code")), exit_code=2)["error"]
    assert "LITELLM_BASE_URL" in error["message"]
    assert not (tmp_path / "run").exists()


@pytest.mark.full
def test_a_killed_computer_is_rerun_and_reported(bridged, bundle, tmp_path):
    with bridged.start(*solve(bundle, tmp_path / "run", "slow", "-k", 1)) as process:
        computer, _ = bridged.wait_for_containers(2, process)
        bridged.docker.api.kill(computer["Id"])
        reply = reply_of(finished(process))
    assert counts(reply) == (1, 0, 1, 1)
    assert reply["tasks"][0]["broken"] == {"computer": 1}


def test_only_an_outage_earns_a_rerun(bridged, bundle, tmp_path):
    files = solver_files(bridged.image, bundle.solution.reference)
    files["Dockerfile"] += b'COPY agent.py /opt/\nENTRYPOINT ["python3", "/opt/agent.py"]\n'
    files |= {"agent.py": (MOODY / "agent.py").read_bytes(), "agent.toml": b""}
    write_files(bundle.path / "agents/moody", files)
    script = ["-c", (MOODY / "model.py").read_text(), "outage", "crash", "give-up", "calm"]
    model = bridged.docker.containers.run(bridged.image, script, entrypoint="python3", detach=True)
    try:
        model.reload()
        address = model.attrs["NetworkSettings"]["Networks"]["bridge"]["IPAddress"]
        endpoint = {"LITELLM_BASE_URL": f"http://{address}:8000", "LITELLM_API_KEY": "a-secret-key"}
        command = solve(bundle, tmp_path / "run", "moody", "-k", 3, "--jobs", 3)
        # Only the agent that hangs has a time limit, since a busy machine may hold up any of the others.
        hanging = solve(bundle, tmp_path / "hung", "moody", "-k", 1, "--timeout", 3)
        with bridged.start(*hanging, **endpoint | {"LITELLM_API_KEY": "hang"}) as process:
            reply = reply_of(bridged.run(*command, **endpoint))
            hung = reply_of(finished(process))
    finally:
        model.remove(force=True)
    attempts = Run(tmp_path / "run").attempts()[bundle.name]
    assert sorted((one.ending, one.verdict, one.broken, one.rerun) for one in attempts) == [
        ("crashed", "missed", None, 0),
        ("finished", "passed", None, 1),
        ("gave_up", "no_verdict", "endpoint", 0),
        ("gave_up", "passed", None, 0),
    ]
    assert any("My key is [key]." in one.error for one in attempts)
    assert counts(reply) == (2, 1, 1, pytest.approx(2 / 3, abs=0.001))
    assert (counts(hung), hung["overall"]["endings"]) == ((0, 1, 0, 0), {"timeout": 1})
    assert reply["overall"]["usage"] == {"input_tokens": 100, "output_tokens": 7}


@pytest.mark.full
def test_ctrl_c_leaves_no_container_and_no_attempt(bridged, bundle, tmp_path):
    with bridged.start(*solve(bundle, tmp_path / "run", "slow", "-k", 2)) as process:
        bridged.wait_for_containers(3, process)
        process.send_signal(signal.SIGINT)
        assert finished(process).returncode == 130
    assert Run(tmp_path / "run").attempts() == {bundle.name: []}


@pytest.mark.full
def test_a_computer_that_cannot_start_gives_a_null_rate(bridged, mousepad_bundle, tmp_path):
    broken = with_agents(mousepad_bundle, tmp_path)
    manifest = json.loads((broken.path / "manifest.json").read_text())
    del manifest["files"][f"{broken.environment_path}/Dockerfile"]
    (broken.path / "manifest.json").write_text(json.dumps(manifest))
    with (broken.path / broken.environment_path / "Dockerfile").open("a") as file:
        file.write('ENTRYPOINT ["echo", "out of order"]\n')
    reply = reply_of(bridged.run(*solve(broken, tmp_path / "run", "idle", "-k", 1)), exit_code=3)
    assert counts(reply) == (0, 0, 3, None)
    assert "out of order" in Run(tmp_path / "run").attempts()[broken.name][0].error


@pytest.mark.full
def test_random_kills_leave_exactly_k_verdicts(bridged, bundle, tmp_path):
    run, k, chance = tmp_path / "run", 8, random.Random(8)
    command = solve(bundle, run, "scripted", "-k", k, "--jobs", 2)
    seen = {}
    for _ in range(6):
        with bridged.start(*command) as process:
            for _ in zip(range(chance.randint(0, 2)), process.stderr, strict=False):
                pass
            time.sleep(chance.uniform(0, 6))
            process.kill()
        stored = {path: path.read_bytes() for path in run.glob("attempts/*/[0-9]*/attempt.json")}
        assert seen.items() <= stored.items()
        seen = stored
    assert 0 < len(seen) < k
    assert counts(reply_of(bridged.run(*command))) == (k, 0, 0, 1)
    assert [one.number for one in Run(run).attempts()[bundle.name]] == list(range(1, k + 1))
    assert all(path.read_bytes() == data for path, data in seen.items())


def test_regrading_runs_a_corrected_tasks_reader(scripted_run, bundle, tmp_path):
    [document] = (path for path in Home.from_tar(bundle.seed).files if path.startswith("Documents/"))
    reader = {"id": "r", "file": document, "argv": ["sed", "s/^/REA /", "{file}"], "output": "lines"}
    check = {"kind": "lines_absent", "file": document, "reader": "r", "lines": ["sandpaper"]}
    task = {"name": bundle.name, "prompt": bundle.task["prompt"], "readers": [reader], "checks": [check]}
    (tmp_path / "task.json").write_text(json.dumps(task))
    changed = rea_json("regrade", scripted_run[0], "--task", tmp_path / "task.json")["changed"]
    assert [one["after"] for one in changed] == ["missed", "missed"]
