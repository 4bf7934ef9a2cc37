"""A real two-node Ray cluster. Both nodes use the one engine that has a bridge."""

import json
import os
import secrets
import signal
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from docker.errors import ImageNotFound

from rea_runner import engine
from rea_runner.solving.store import Run
from tests.e2e.bridged import Bridged, finished, reply_of, with_agents
from tests.e2e.test_batch import index_of, write_family
from tests.support import REA, ROOT

pytestmark = pytest.mark.full
DRIVER = ["env", f"DOCKER_HOST={os.environ.get('DOCKER_HOST', '')}", REA]


@pytest.fixture
def bridged(mousepad_bundle, tmp_path):
    bridged = Bridged(mousepad_bundle, tmp_path)
    # Even with usage statistics off, Ray asks the cloud's metadata service unless it finds this file.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("{}")
    bridged.env |= {
        "HOME": str(tmp_path),
        "DOCKER_CONFIG": os.environ.get("DOCKER_CONFIG", str(Path.home() / ".docker")),
        "RAY_USAGE_STATS_ENABLED": "0",
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # Keeps every server on loopback, on Linux too.
    }
    return bridged


@pytest.fixture
def cluster(bridged):
    with bridged.start(sys.executable, Path(__file__).with_name("ray_nodes.py")) as nodes:
        nodes.address = nodes.stdout.readline().strip()
        assert nodes.address.startswith("127.0.0.1:"), nodes.stderr.read()
        yield nodes
        finished(nodes)


def workers_of(cluster):
    return [one for one in psutil.Process(cluster.pid).children(True) if one.name().startswith("ray::Worker")]


@pytest.mark.parametrize("lost", ["node", "process"])
def test_a_run_finishes_right_though_a_worker_is_killed(lost, bridged, cluster, mousepad_bundle, tmp_path):
    bundle = with_agents(mousepad_bundle, tmp_path)
    options = ["--agent", "slow", "-k", 4, "--jobs", 1, "--ray", cluster.address, "--format", "json"]
    with bridged.start(REA, "solve", bundle.path, "--output", tmp_path / "run", *options) as solving:
        bridged.wait_for_containers(4, solving)
        if lost == "node":
            print("kill", file=cluster.stdin, flush=True)
        else:
            workers_of(cluster)[0].kill()
        [task] = reply_of(finished(solving))["tasks"]
    assert (task["passed"], task["missed"], task["broken"]) == (4, 0, {"worker": 1})
    run = Run(tmp_path / "run")
    assert all(run.kept(one, "home.tar") for one in run.attempts()[bundle.name] if one.verdict == "passed")
    assert bridged.containers() == []


def test_a_node_is_sent_an_image_that_it_lacks(bridged, cluster, mousepad_bundle, tmp_path):
    """Where set-up started a private engine, the nodes have that one and the driver has the other."""
    bundle, tag = with_agents(mousepad_bundle, tmp_path), secrets.token_hex(6)
    name = f"rea.invalid/sent:{tag}"
    engine.client().api.tag(bridged.image, name)
    manifest = bundle.manifest.model_copy(update={"image": name})
    (bundle.path / "manifest.json").write_text(json.dumps(manifest.to_json()))
    driver = [*DRIVER, "solve", bundle.path, "--ray", cluster.address]
    try:
        options = ["--agent", "idle", "-k", 1, "--output", tmp_path / "run", "--format", "json"]
        assert reply_of(bridged.run(*driver, *options))["overall"]["missed"] == 1
        assert bridged.docker.images.get(name)
    finally:
        for client in (engine.client(), bridged.docker):
            with suppress(ImageNotFound):
                client.api.remove_image(name)


def test_building_and_rollouts(bridged, cluster, mousepad_bundle, tmp_path):
    recipe = write_family(tmp_path / "family", mousepad_bundle.parent, ["nails", "twine"])
    reply_of(
        bridged.run(*DRIVER, "build", recipe, tmp_path / "out", "--ray", cluster.address, "--format", "json")
    )
    assert [line["status"] for line in index_of(tmp_path / "out")] == ["witnessed"] * 2
    example = [sys.executable, ROOT / "examples/ray_rollouts.py", tmp_path / "out"]
    done = bridged.run(*example, "--address", cluster.address, "--episodes", 6)
    rollouts = [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
    assert (len(rollouts), {one["reward"] for one in rollouts}) == (6, {0, 1}), done.stderr


def test_ctrl_c_leaves_no_container_on_the_nodes(bridged, cluster, mousepad_bundle, tmp_path):
    options = ["--agent", "slow", "--jobs", 1, "--ray", cluster.address, "--output", tmp_path / "run"]
    with bridged.start(REA, "solve", with_agents(mousepad_bundle, tmp_path).path, *options) as solving:
        bridged.wait_for_containers(4, solving)
        solving.send_signal(signal.SIGINT)
        assert finished(solving).returncode == 130
    assert bridged.containers() == []
