"""Rollouts on Ray: each actor keeps a warm computer in a `rea.Pool` and plays episodes on it.

    python ray_rollouts.py BUNDLES [--address auto] [--actors 2] [--episodes 8]

BUNDLES is a bundle or a folder of them, at the same path on every node. Replace `policy` with your model.
"""

import argparse
import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import ray
from ray.util import ActorPool

import rea


def policy(computer: rea.Computer, chance: random.Random) -> Iterator[dict[str, Any]]:
    """Stands in for a model, which would choose from `computer.prompt` and `computer.screenshot()`."""
    solution = computer.bundle.solution
    yield from chance.choice([solution.reference, *solution.near_misses])


@ray.remote(num_cpus=0.5, max_restarts=-1, max_task_retries=2)
class Player:
    def __init__(self, bundles: Path) -> None:
        self.pool = rea.Pool(bundles)

    def play(self, episode: int) -> dict[str, Any]:
        task = self.pool.tasks[episode % len(self.pool.tasks)]
        try:
            with self.pool.checkout(task) as computer:
                frames = [computer.step(action) for action in policy(computer, random.Random(episode))]
                return {"task": task, "steps": len(frames), "reward": float(computer.grade().passed)}
        except rea.Broken as error:
            # No verdict is not a reward of 0: leave the episode out of training.
            return {"task": task, "reward": None, "error": error.message}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bundles", type=Path)
    parser.add_argument("--address", default="auto")
    parser.add_argument("--actors", type=int, default=2)
    parser.add_argument("--episodes", type=int, default=8)
    arguments = parser.parse_args()
    ray.init(arguments.address)
    players = ActorPool([Player.remote(arguments.bundles.resolve()) for _ in range(arguments.actors)])
    for rollout in players.map_unordered(lambda player, n: player.play.remote(n), range(arguments.episodes)):
        print(json.dumps(rollout), flush=True)


if __name__ == "__main__":
    main()
