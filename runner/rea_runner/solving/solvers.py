"""The agents that need no model. Every bundle carries them, built on the app's own image."""

from rea_runner.actions import ActionJson
from rea_runner.bundle import Solution
from rea_runner.resources import shipped
from rea_runner.staging import json_bytes

SOLVERS = {"scripted": "reference solution", "near-miss": "near miss", "idle": "actions"}
"""What each one replays."""


def agent_files(image: str, solution: Solution) -> dict[str, bytes]:
    """Return a bundle's `agents/` folder. A solver with nothing to replay is left out."""
    routes: dict[str, list[ActionJson]] = {"idle": []}
    if solution.reference:
        routes["scripted"] = solution.reference
    if solution.near_misses:
        routes["near-miss"] = solution.near_misses[0]
    return {
        f"agents/{name}/{file}": data
        for name, actions in routes.items()
        for file, data in solver_files(image, actions).items()
    }


def solver_files(image: str, actions: list[ActionJson]) -> dict[str, bytes]:
    """Return the folder of an agent that replays `actions`."""
    source = shipped("images") / "solver"
    return {
        "Dockerfile": f"FROM {image}\n".encode() + (source / "Dockerfile").read_bytes(),
        "agent.toml": (source / "agent.toml").read_bytes(),
        "solver.py": (source / "solver.py").read_bytes(),
        "actions.json": json_bytes(actions),
    }
