import json
import sys
from pathlib import Path

import pytest

from rea_runner.bundle import Bundle
from tests.e2e.bridged import Bridged, finished


@pytest.mark.full
def test_an_openenv_client_gets_one_zero_or_no_reward(mousepad_bundle, tmp_path):
    bundle, bridged = Bundle(mousepad_bundle), Bridged(mousepad_bundle, tmp_path)
    with bridged.start(sys.executable, Path(__file__).with_name("openenv_player.py"), bundle.path) as player:

        def ask(**request):
            print(json.dumps(request), file=player.stdin, flush=True)
            return json.loads(player.stdout.readline() or player.stderr.read())

        def play(actions):
            assert ask(reset={})["metadata"]["prompt"] == bundle.task["prompt"]
            ask(tool="computer_screenshot")
            for action in map(dict, actions):
                assert not ask(tool=f"computer_{action.pop('action')}", **action)["observation"]["error"]

        def end():
            result = ask(tool="end_turn", response="Done.")
            assert result["done"]
            return result["reward"]

        play(bundle.solution.reference)
        assert end() == 1
        play(bundle.solution.near_misses[0])
        assert end() == 0
        play(bundle.solution.reference)
        bridged.docker.api.kill(bridged.containers()[0]["Id"])
        assert end() is None
        assert finished(player).returncode == 0
    assert bridged.containers() == []
