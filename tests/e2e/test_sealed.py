"""An agent with a shell that the app started, under rea and under agent-env's own way of starting a computer.

Each target is one that the test made, and each test first shows that it can be reached without the seal.
"""

import base64
import json
import shlex
from contextlib import contextmanager

import pytest

from rea_runner.computer import Computer
from tests.e2e.desktops import DIGEST, NOTES, SEED, TOKEN, control, outside, request, served, settings

WITH_A_SHELL = [
    "sh",
    "-c",
    f"mkfifo /tmp/in /tmp/out; while :; do sh </tmp/in >/tmp/out 2>&1; done & exec mousepad {NOTES}",
]
LISTEN = """
import os, socket, time
listener = socket.create_server(("127.0.0.1", 4100))
if not os.fork():
    os.setsid(); os.closerange(0, 3); time.sleep(600)
"""
CONNECT = 'python3 -c \'import socket; socket.create_connection(("127.0.0.1", 4100)); print("reached")\''


class Sealed:
    def __init__(self, container_id, call):
        self.id, self.call = container_id, call

    def agent(self, script):
        return outside(self.id, "sh", "-c", 'echo "$0" >/tmp/in; cat /tmp/out', script, user="user")[1]

    def root(self, script):
        return outside(self.id, "sh", "-c", script)[1]


@contextmanager
def under_rea(given):
    def call(method, **params):
        return json.loads(
            computer.rpc(json.dumps({"method": method, "params": params}).encode(), f"Bearer {TOKEN}")[1]
        )

    with Computer.start(given, SEED) as computer:
        yield Sealed(computer.container_id, call)


@contextmanager
def under_agent_env(given):
    with served(given) as container_id:
        yield Sealed(container_id, lambda method, **params: control(container_id, method, **params))


@pytest.fixture(scope="module", params=[under_rea, under_agent_env])
def sealed(request):
    with request.param(settings(command=WITH_A_SHELL)) as computer:
        yield computer


@pytest.fixture(scope="module")
def networked():
    with under_agent_env(settings(command=WITH_A_SHELL, network=True)) as computer:
        yield computer


def test_it_has_no_privilege_to_gain(sealed):
    status = sealed.agent("id -un; cat /proc/self/status")
    assert status.startswith("user\n")
    assert "CapPrm:\t0000000000000000" in status
    assert "NoNewPrivs:\t1" in status


def test_it_cannot_read_the_seed_copy_or_the_drivers_secrets(sealed):
    sealed.root("echo planted >/var/lib/rea/planted")
    look = "cat /var/lib/rea/* /proc/$(pgrep -f '[/]opt/rea/computer' | tail -n 1)/environ; env"
    assert "planted" in sealed.root(look)
    seen = sealed.agent(look)
    assert seen.count("Permission denied") + seen.count("No such file") == 2
    assert not [secret for secret in ("planted", DIGEST, "for-the-driver-alone") if secret in seen]


def test_it_cannot_signal_the_driver_or_the_desktop(sealed):
    pids = "$(pgrep -x 'tini|computer|Xvfb|openbox')"
    probe = f"for pid in {pids}; do kill -0 $pid 2>/dev/null && echo yes || echo no; done"
    assert sealed.root(probe).split() == ["yes"] * 4
    assert sealed.agent(probe).split() == ["no"] * 4


def test_it_cannot_void_its_attempt_by_killing_the_app(sealed):
    assert sealed.agent("sleep 60 >/dev/null & kill -KILL $! && echo killed").startswith("killed")
    for signal in ("KILL", "TERM"):
        assert "Permission denied" in sealed.agent(f"kill -{signal} $(pgrep -x mousepad)")
    assert "result" in sealed.call("data/get")


def test_it_cannot_open_a_connection(sealed):
    sealed.root(f"python3 -c {shlex.quote(LISTEN)}")
    assert outside(sealed.id, "sh", "-c", CONNECT, user="user")[1] == "reached\n"
    assert "PermissionError" in sealed.agent(CONNECT)
    for arguments in ("socket.AF_INET, socket.SOCK_DGRAM", "socket.AF_INET6"):
        assert "PermissionError" in sealed.agent(f"python3 -c 'import socket; socket.socket({arguments})'")


def test_the_programs_that_could_connect_for_it_are_sealed_too(sealed):
    pids = "$$ $(pgrep -x 'dbus-daemon|Xvfb|openbox')"
    filters = f"for pid in {pids}; do grep Seccomp_filters /proc/$pid/status; done"
    unsealed, *others = (int(line.split()[1]) for line in sealed.root(filters).splitlines())
    assert others == [unsealed + 1] * 3


def test_links_do_not_lead_the_driver_out_of_the_home(sealed):
    sealed.root("mkdir -m 777 /srv/open; echo outside-text >/srv/open/file")
    linked = sealed.agent(
        "ln -s /srv/open Documents/folder; ln -s /srv/open/file Documents/file; cat Documents/file"
    )
    assert linked == "outside-text\n"
    for params in ({}, {"files": ["Documents/file", "Documents/folder/file"]}):
        parts = sealed.call("data/get", **params)["result"]["parts"]
        assert b"outside-text\n" not in [base64.b64decode(part["file"]["bytes"]) for part in parts[:-1]]

    def add(path):
        part = {
            "kind": "file",
            "file": {"bytes": "YQ=="},
            "metadata": {"urn:agentenv:data-objects/v1": {"path": path}},
        }
        return "result" in sealed.call("data/add", parts=[part])

    paths = ["new/deep/file", "Documents/file", "Documents/folder/new", "../../srv/open/new", "/srv/open/new"]
    assert [add(path) for path in paths] == [True, True, False, False, False]
    assert "result" in sealed.call("data/reset")
    assert sealed.root("ls /srv/open; cat /srv/open/file") == "file\noutside-text\n"


def test_a_recipe_can_allow_the_network_but_not_the_control_routes(networked):
    networked.root(f"python3 -c {shlex.quote(LISTEN)}")
    assert networked.agent(CONNECT) == "reached\n"
    post = "import urllib.request as u; u.urlopen('http://127.0.0.1:18765/agentenv', b'{}')"
    assert "403" in networked.agent(f"python3 -c {shlex.quote(post)}")


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/agentenv", {"jsonrpc": "2.0", "id": 1, "method": "data/get"}),
        ("/agentenv/ext/computer-exec/run", {"argv": ["true"], "request_id": "1"}),
        ("/tools/enable", {"role": "a", "tools": ["computer_wait"]}),
    ],
)
def test_control_routes_need_the_token(networked, path, body):
    assert request(networked.id, "POST", path, body, Authorization=f"Bearer {TOKEN}")[0] == 200
    for headers in ({}, {"Authorization": f"Bearer {DIGEST}"}, {"Authorization": "Basic é"}):
        assert request(networked.id, "POST", path, body, **headers)[0] == 403


def test_the_token_is_checked_over_the_link_too():
    with Computer.start(settings(), SEED) as computer:
        body = b'{"method": "data/get"}'
        assert [computer.rpc(body, value)[0] for value in (f"Bearer {TOKEN}", "Bearer ", None)] == [
            200,
            403,
            403,
        ]
        computer.load_settings(settings().model_copy(update={"token_sha256": None}), SEED)
        assert [computer.rpc(body, value)[0] for value in (f"Bearer {TOKEN}", "Bearer ")] == [403, 403]
