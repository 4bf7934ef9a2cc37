"""What the tests of computers share. All of it runs in Mousepad's image, which has Tk too."""

import hashlib
import json
from contextlib import contextmanager

import rea
from rea_runner import engine, images
from rea_runner.app import App, Settings
from rea_runner.homes import Home
from rea_runner.staging import json_bytes
from tests.support import capture_of

NOTES = "Documents/notes.txt"
MOUSEPAD = App(name="mousepad", packages=["mousepad"], window_class="Mousepad", command=["mousepad", NOTES])
SEED = Home({NOTES: b"first\n"}).to_tar()
TOKEN = "a-token-for-tests"
DIGEST = hashlib.sha256(TOKEN.encode()).hexdigest()

_REQUEST = """
import http.client, json, sys, time
method, path, body, headers = json.loads(sys.argv[1])
for _ in range(1200):
    try:
        connection = http.client.HTTPConnection("127.0.0.1", 18765)
        connection.request(method, path, body, headers)
        break
    except ConnectionRefusedError:
        time.sleep(0.05)
reply = connection.getresponse()
print(json.dumps([reply.status, reply.read().decode()]))
"""


def key(*keys, **more):
    return {"action": "key", "keys": list(keys), **more}


def typed(text):
    return {"action": "type", "text": text}


def click(x, y, **more):
    return {"action": "click", "x": x, "y": y, **more}


SAVE = key("Control", "s")


def settings(**changes):
    app = App.model_validate(MOUSEPAD.to_json() | changes)
    return Settings(app=app, owned_paths=["Documents"], token_sha256=DIGEST)


def tk_app(source, **changes):
    """Return the settings and seed of a small app."""
    app = settings(command=["python3", "app.py"], window_class="Tk", **changes)
    return app, Home({"app.py": f"import time, tkinter as tk\nroot = tk.Tk()\n{source}".encode()}).to_tar()


def shell(computer, script):
    done = computer.exec(["sh", "-c", script])
    return (done.stdout + done.stderr).decode()


def outside(container_id, *argv, user="root"):
    """Run a command as the engine's owner can: in the container, but not under its seal."""
    container = engine.client().containers.get(container_id)
    exit_code, output = container.exec_run(argv, user=user, environment={"PYTHONPATH": "/opt/rea/libraries"})
    return exit_code, output.decode()


def request(container_id, method, path, body=None, **headers):
    """Make an HTTP request to a served computer, once it listens."""
    arguments = json.dumps([method, path, body and json.dumps(body), headers])
    exit_code, output = outside(container_id, "python3", "-c", _REQUEST, arguments)
    assert exit_code == 0, output
    return tuple(json.loads(output))


def control(container_id, method, **params):
    body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    return json.loads(request(container_id, "POST", "/agentenv", body, Authorization=f"Bearer {TOKEN}")[1])


@contextmanager
def served(given, seed=SEED, **limits):
    """Yield the id of a computer started as agent-env starts one, but for having no network to publish on."""
    container = engine.client().containers.create(
        images.ensure(given.app),
        network_mode="none",
        labels=engine.labels("computer"),
        environment={"ENVIRONMENT_NAME": "mousepad", "DATABASE_URL": "for-the-driver-alone"},
        **limits,
    )
    try:
        files = {"computer.json": json_bytes(given.to_json()), "seed.tar": seed}
        container.put_archive("/var/lib/rea", Home(files).to_tar())
        container.start()
        assert request(container.id, "GET", "/.well-known/agent-env.json")[0] == 200
        yield container.id
    finally:
        engine.remove(container.id)


def note_bundle(folder, word, app=MOUSEPAD):
    """Export a task, named `word`, to put that word on a line above the seed's."""
    seed = f"seed of {word}\n"
    capture = capture_of(folder / f".{word}", {NOTES: seed}, {NOTES: f"{word}\n{seed}"}, app=app)
    checks = [{"kind": "lines_present", "file": NOTES, "lines": [word, seed.strip()]}]
    return rea.export(
        capture, folder / word, {"name": word, "prompt": word, "checks": checks, "quiet_s": 0.2}
    ).bundle


def is_gone(container_id):
    return not engine.client().containers.list(all=True, filters={"id": container_id}, ignore_removed=True)
