"""Stock `agent-env run`, in an environment that cannot import rea."""

import re
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.e2e.bridged import Bridged, finished, with_agents


@pytest.fixture(scope="module")
def bridged(mousepad_bundle, tmp_path_factory):
    return Bridged(mousepad_bundle, tmp_path_factory.mktemp("stock"))


@pytest.fixture(scope="module")
def bundle(mousepad_bundle, bridged):
    return with_agents(mousepad_bundle, bridged.folder)


@pytest.fixture(scope="module")
def agent_env_run(bridged, bundle):
    """The new environment sees our dependencies. rea itself is on a path that only our own .pth file adds."""
    home = bridged.folder / "venv"
    venv.create(home, symlinks=True)
    Path(sysconfig.get_path("purelib", vars={"base": home}), "dependencies.pth").write_text(
        sysconfig.get_path("purelib")
    )
    python = [home / "bin/python", "-I"]
    for module in ("rea.cli", "rea_runner.bundle", "rea_verifier.grading"):
        assert "ModuleNotFoundError" in bridged.run(*python, "-c", f"import {module}").stderr
    return [*python, "-c", "from agent_env.cli import cli; cli()", "run", bundle.path]


def summary(done):
    found = re.search(r"^  tasks/\S+ v\d+: (.*)", done.stdout, re.MULTILINE)
    assert found, done.stdout + done.stderr
    return found[1]


def test_smoke_passes(bridged, agent_env_run):
    assert summary(bridged.run(*agent_env_run, "--task", "smoke")).startswith("passed")


def test_the_scripted_solver_passes_and_an_idle_one_does_not(bridged, agent_env_run):
    with bridged.start(*agent_env_run, "--agent", "idle") as idle:
        assert summary(bridged.run(*agent_env_run, "--agent", "scripted")).startswith("passed")
        assert summary(finished(idle)).startswith("scored below 1")


def test_an_unreachable_computer_fails_and_is_not_scored(bridged, agent_env_run):
    with bridged.start(*agent_env_run, "--agent", "slow") as process:
        computer, _ = bridged.wait_for_containers(2, process)
        bridged.docker.api.kill(computer["Id"])
        done = finished(process)
    assert summary(done).startswith("failed")
    assert "could not be reached" in done.stdout + done.stderr
    assert done.returncode == 1
