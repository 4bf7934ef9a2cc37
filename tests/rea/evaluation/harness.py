"""Running a case on this checkout's rea in this process, which is quick enough to try every cheat."""

import asyncio
import io
from contextlib import asynccontextmanager, chdir, redirect_stderr, redirect_stdout

from mcp.shared.memory import create_connected_server_and_client_session

from rea.authoring.workspace import Workspace
from rea.cli import main
from rea.evaluation.cases import Script, load_cases
from rea.evaluation.product import Ran
from rea.evaluation.runners import Reference
from rea.evaluation.trial import Trial
from rea.mcp.server import authoring_server

CASES = {case.id: case for case in load_cases()}


class InProcess:
    async def run(self, arguments, folder):
        with chdir(folder), redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as errors:
            exit_code = main([*arguments, "--format", "json"])
        return Ran(list(arguments), exit_code, out.getvalue(), errors.getvalue())

    @asynccontextmanager
    async def session(self, workspace, _errors):
        with authoring_server(Workspace(workspace)) as server:
            async with create_connected_server_and_client_session(server) as session:
                yield session


class Tampering(Reference):
    """Plays the script, then changes the project as a faulty product or an unconfined agent might."""

    def __init__(self, tamper):
        self.tamper = tamper

    async def attempt(self, host, timeout_s):
        attempt = await super().attempt(host, timeout_s)
        self.tamper(host.project)
        return attempt


def step(tool, **arguments):
    return {"tool": tool, "arguments": arguments}


def reference_steps(name):
    return [one.model_dump() for one in CASES[name].reference.steps]


def attempt(folder, name, steps=None, answer=None, tamper=lambda _: None, product=None, timeout_s=600):
    """Return a case's result. By default the steps are the reference's, and the answer is the right one."""
    case, expect = CASES[name], CASES[name].expect
    right = {
        "outcome": "blocked" if expect.blocker else "completed",
        "blocker": expect.blocker,
        "facts": expect.facts,
    }
    script = Script(steps=reference_steps(name) if steps is None else steps, answer=right | (answer or {}))
    trial = Trial(case.model_copy(update={"reference": script}), product or InProcess(), folder / "case")
    return asyncio.run(trial.run(Tampering(tamper), timeout_s))


def faults(result):
    """Return the checks that did not hold, in a result that is a verdict on the agent."""
    failed = {check["id"] for check in result["checks"] if not check["passed"]}
    assert (result["verdict"], result["passed"]) == (("failed", False) if failed else ("passed", True)), (
        result
    )
    return failed
