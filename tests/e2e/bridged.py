"""Running commands where agent-env works: beside a Docker engine that has a bridge."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import docker

from rea_runner.bundle import Bundle
from rea_runner.solving.solvers import solver_files
from rea_runner.staging import write_files
from tests.support import ROOT


class Bridged:
    """Has a bundle's image, no model endpoint, and agent-env's state in `folder`."""

    def __init__(self, bundle, folder):
        self.image = Bundle(bundle).manifest.image
        self.folder = folder
        self.sandboxes = folder / "sandboxes"
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("LITELLM_")}
        self.env |= {
            "XDG_STATE_HOME": str(folder / "state"),
            "AGENT_ENV_LOCAL_SANDBOX_DIR": str(self.sandboxes),
        }
        self.host = self.run("printenv", "DOCKER_HOST").stdout.strip()
        self.docker = docker.DockerClient(self.host) if self.host else docker.from_env()

    @contextmanager
    def start(self, *command, **env):
        entered = [ROOT / "scripts/in-engine", "--image", self.image, *map(str, command)]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | {"text": True}
        with subprocess.Popen(entered, env=self.env | env, cwd=self.folder, **pipes) as process:
            try:
                yield process
            finally:
                process.terminate()

    def run(self, *command, **env):
        with self.start(*command, **env) as process:
            return finished(process)

    def containers(self):
        """Return the containers of our sandboxes, oldest first."""
        names = [
            "agent-" + "-".join(path.name.split("-")[2:4]) for path in self.sandboxes.glob("agent-env-*")
        ]
        found = self.docker.api.containers(all=True, filters={"name": names}) if names else []
        return found[::-1]

    def wait_for_containers(self, count, process):
        while len(running := [one for one in self.containers() if one["State"] == "running"]) < count:
            assert process.poll() is None, process.communicate()
            time.sleep(0.1)
        return running


def finished(process):
    stdout, stderr = process.communicate()
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def reply_of(done, exit_code=0):
    assert done.returncode == exit_code, done.stdout + done.stderr
    return json.loads(done.stdout)


def with_agents(bundle, folder):
    """Return a copy of a bundle with one more agent, `slow`, which waits before it solves the task."""
    copy = Bundle(shutil.copytree(bundle, folder / "bundle"))
    actions = [{"action": "wait", "ms": 3000}, *copy.solution.reference]
    write_files(copy.path / "agents/slow", solver_files(copy.manifest.image, actions))
    return copy
