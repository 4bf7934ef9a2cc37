"""Screen tasks, judged through real litellm in its container. Only the paid model is a mock."""

import base64
import io
import json
import os
import socket
import subprocess
import sys

import pytest
from PIL import Image, ImageChops, ImageStat

import rea
from rea.bundling import exhibits
from rea_runner import engine, judge
from rea_runner.app import App
from tests.mock_model import MockModel, images_of
from tests.support import ROOT, capture_of, rea_json

KEY = "key-for-the-mock-model"
CHECK = {"id": "shown", "kind": "screen_judge", "question": "Is the Edit menu open?"}
TASK = {"name": "open-menu", "prompt": "In Mousepad, open the Edit menu.", "checks": [CHECK]}
SETTINGS = ("LITELLM_BASE_URL", "LITELLM_API_KEY", "AGENT_ENV_CONFIG", "REA_JUDGE_URL", "REA_JUDGE_KEY")


def looks_like_passing(request):
    """Stands in for sight: is the new screen nearer to the passing example than to the failing one?"""
    failing, passing, fresh = (
        Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("L")
        for url in images_of(request)
    )
    far_from = [ImageStat.Stat(ImageChops.difference(fresh, one)).sum[0] for one in (failing, passing)]
    return f"I compared the screens.\nAnswer: {'yes' if far_from[1] * 10 < far_from[0] else 'no'}"


@pytest.fixture(scope="module")
def model():
    with MockModel(looks_like_passing) as mock, pytest.MonkeyPatch.context() as patch:
        for name in SETTINGS:
            patch.delenv(name, raising=False)
        patch.setenv("LITELLM_BASE_URL", mock.url)
        patch.setenv("LITELLM_API_KEY", KEY)
        yield mock


@pytest.fixture(scope="module")
def bundle(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("screen")
    rea_json("init", folder)
    recipe = json.loads((folder / "recipe.json").read_text())
    steps = [{"checkpoint": "seed"}, {"action": "key", "keys": ["Alt", "e"]}, {"checkpoint": "end"}]
    recipe |= {"task": TASK, "steps": steps, "near_miss": [{"action": "key", "keys": ["Alt", "v"]}]}
    (folder / "recipe.json").write_text(json.dumps(recipe))
    built = rea.build(folder / "recipe.json", folder / "bundle", keep_capture=folder / "capture")
    assert built.passed, built.witness.text()
    return folder / "bundle"


def test_the_witness_asks_the_judge_at_each_stage(bundle):
    stages = json.loads((bundle / "witness/witness.json").read_text())["normalized_result"]["stages"]
    votes = {stage["name"]: [vote["vote"] for vote in stage["results"][0]["votes"]] for stage in stages}
    assert votes == {
        "seed": ["no"] * 3,
        "after_edit": ["yes"] * 3,
        "near_miss": ["no"] * 3,
        "after_reset": ["no"] * 3,
    }


def test_the_key_reaches_the_model_and_nothing_else(bundle, model):
    assert model.keys == {f"Bearer {KEY}"}
    assert {request["model"] for request in model.requests} == {"anthropic/claude-sonnet-5-5"}
    assert not any(KEY.encode() in path.read_bytes() for path in bundle.parent.rglob("*") if path.is_file())
    api = engine.client().api
    labels = [f"{name}={value}" for name, value in engine.labels("judge").items()]
    [container] = api.containers(filters={"label": labels})
    assert KEY not in json.dumps(api.inspect_container(container))


def test_a_computer_and_a_screenshot_are_graded(bundle):
    with rea.Computer(bundle) as computer:
        computer.replay(rea.Bundle(bundle).solution.reference)
        assert computer.grade().passed
    assert not rea.grade(bundle, screenshot=bundle / "witness/seed.png").passed


@pytest.mark.parametrize(
    ("reply", "code", "calls"),
    [
        ({"content": None, "refusal": "I will not."}, "judge_refused", 3),
        ("It is hard to say yes.", "judge_unparseable", 6),
        ((429, {"Retry-After": "0"}, '{"error": {"message": "slow down"}}'), "judge_error", 12),
        ((429, {"Retry-After": "3600"}, '{"error": {"message": "come back later"}}'), "judge_error", 3),
        ((401, {}, json.dumps({"error": {"message": f"bad key {KEY}"}})), "judge_error", 3),
    ],
)
def test_a_failing_judge_gives_no_verdict(bundle, model, monkeypatch, reply, code, calls):
    monkeypatch.setattr(model, "script", lambda _: reply)
    monkeypatch.setattr(model, "requests", [])
    with pytest.raises(rea.Broken) as broken:
        rea.grade(bundle, screenshot=bundle / "witness/after_edit.png")
    assert (broken.value.code, len(model.requests)) == (code, calls)
    assert KEY not in broken.value.message


def test_dockers_proxy_does_not_stand_before_a_local_endpoint(bundle, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        proxies = {"default": {"httpProxy": f"http://127.0.0.1:{deaf.getsockname()[1]}"}}
        (tmp_path / "config.json").write_text(json.dumps({"proxies": proxies}))
        screen = ["--screenshot", bundle / "witness/after_edit.png"]
        assert rea_json("grade", "--task", bundle, *screen, env=os.environ | {"DOCKER_CONFIG": tmp_path})[
            "passed"
        ]


def test_no_endpoint_gives_no_verdict(bundle, tmp_path):
    environment = {name: value for name, value in os.environ.items() if name not in SETTINGS}
    reply = rea_json("witness", bundle, exit_code=3, env=environment, cwd=tmp_path)
    assert reply["error"]["code"] == "no_judge_endpoint"


def test_export_refusals(bundle, mousepad_bundle, tmp_path, monkeypatch):
    def refusal(capture, task=TASK, **options):
        with pytest.raises(rea.Refused) as refused:
            rea.export(capture, tmp_path / "out", task, **options)
        assert not (tmp_path / "out").exists()
        return refused.value.code

    capture = rea.Capture(bundle.parent / "capture")
    assert refusal(rea.Capture(mousepad_bundle.parent / "capture")) == "checkable_change"
    assert refusal(capture_of(tmp_path, {}, {}, app=App(name="a", command=["a"]))) == "missing_screenshot"
    assert refusal(capture, seed="baseline") == "missing_screenshot"
    for checks in (
        [CHECK | {"question": "?" * 2001}],
        [CHECK, {"kind": "file_present", "file": "Documents/a"}],
    ):
        assert refusal(capture, TASK | {"checks": checks}) == "invalid_task"
    monkeypatch.setattr(exhibits, "LARGEST_SCREENSHOT", 1000)
    assert refusal(capture) == "screenshot_too_large"


THROUGH_THE_SERVICE = """
import sys, rea
from rea_runner.relay import relayed, run_verifier
bundle = rea.Bundle(sys.argv[1])
with rea.Computer(bundle) as computer, relayed(computer) as url:
    print(run_verifier(bundle.read(bundle.verifier_path), url)[0]["description"])
    try:
        run_verifier(bundle.read(bundle.verifier_path), url, {"LITELLM_API_KEY": "another-key"})
    except rea.Broken as error:
        print(error.message)
"""


@pytest.mark.full
def test_a_bundle_is_graded_through_the_compose_service(bundle, tmp_path):
    """The provider is a second service that speaks Anthropic's own protocol."""
    image, secret = judge.judge_image(), "the-service's-own-key"
    source = (ROOT / "tests/mock_model.py").read_text().replace("$", "$$")
    provider = {
        "image": image,
        "entrypoint": ["python3", "-c", source],
        "command": ["80"],
        "init": True,
        "user": "0",
    }
    (tmp_path / "mock.json").write_text(json.dumps({"services": {"provider": provider}}))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = os.environ | {
        "REA_JUDGE_IMAGE": image,
        "REA_JUDGE_KEY": secret,
        "REA_JUDGE_PORT": str(port),
        "REA_PROVIDER_KEY": KEY,
        "REA_PROVIDER_URL": "http://provider",
        "LITELLM_BASE_URL": f"http://127.0.0.1:{port}",
        "LITELLM_API_KEY": secret,
    }

    def inside(*command, env=environment):
        entry = [ROOT / "scripts/in-engine", "--image", image, *command]
        done = subprocess.run(entry, env=env, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        return done.stdout

    compose = [
        "docker",
        "compose",
        "-p",
        f"rea-test-{port}",
        "-f",
        ROOT / "compose.yaml",
        "-f",
        tmp_path / "mock.json",
    ]
    try:
        inside(*compose, "up", "--wait", "--no-build")
        assert inside(*compose, "port", "judge", "4000").strip() == f"127.0.0.1:{port}"
        host = f"DOCKER_HOST={os.environ.get('DOCKER_HOST', '')}"
        said = inside("env", host, sys.executable, "-c", THROUGH_THE_SERVICE, bundle)
    finally:
        inside(*compose, "down", "--timeout", "2")
    assert said.startswith("0 of 3 votes say yes")
    assert "HTTP 401" in said
