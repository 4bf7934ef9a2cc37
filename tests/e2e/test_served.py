"""A computer as agent-env meets it."""

import base64
import io
import json

import pytest
from PIL import Image

from tests.e2e.desktops import TOKEN, control, outside, request, served, settings

CALL_TOOLS = """
import asyncio, json, sys
from agentenv_protocol.computer.conformance.client import Driver

async def main():
    async with (await Driver.connect("http://127.0.0.1:18765", 60)).session() as session:
        calls = json.loads(sys.argv[1])
        results = [await session.call_tool(f"computer_{name}", given) for name, given in calls]
    print(json.dumps([result.structuredContent.get("code") for result in results]))

asyncio.run(main())
"""


@pytest.fixture(scope="module")
def computer():
    with served(settings()) as container_id:
        yield container_id


def error_codes(computer, *calls):
    return json.loads(outside(computer, "python3", "-c", CALL_TOOLS, json.dumps(calls))[1])


def test_it_passes_agent_envs_conformance_probe(computer):
    url = f"http://x:{TOKEN}@127.0.0.1:18765"
    probe = ["python3", "-m", "agentenv_protocol.computer.conformance", url, "--level", "full"]
    exit_code, report = outside(computer, *probe)
    assert "48 passed, 0 failed, 0 unverified" in report, report
    assert exit_code == 0


def test_the_card_names_the_environment_and_offers_reset(computer):
    card = json.loads(request(computer, "GET", "/.well-known/agent-env.json")[1])
    assert card["name"] == "mousepad"
    assert "data/reset" in card["capabilities"]["operations"]


def test_an_episode_is_logged_and_ends_at_a_reset(computer):
    control(computer, "data/reset")
    calls = ("screenshot", {}), ("type", {"text": "a"}), ("key", {"keys": ["Eject"]})
    assert error_codes(computer, *calls) == [None, None, "unsupported"]
    episode = control(computer, "rea/episode")["result"]
    [step] = episode["actions"]
    assert step["action"] == {"action": "type", "text": "a"}
    before, after = (
        Image.open(io.BytesIO(base64.b64decode(png))).tobytes()
        for png in (episode["first_screenshot"], step["screenshot"])
    )
    assert before != after
    assert b"V_VP8" in base64.b64decode(episode["video"])

    control(computer, "data/reset")
    assert control(computer, "rea/episode")["result"]["actions"] == []
    assert error_codes(computer, ("screenshot", {"region": [0, 0, 9, 9], "frame_id": "f1"})) == [
        "stale_frame"
    ]
