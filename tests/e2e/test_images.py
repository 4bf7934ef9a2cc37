import os
import secrets
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from docker.errors import NotFound

from rea import Computer, Refused
from rea_runner import engine, image_moves, images, layers
from rea_runner.app import App, Settings
from rea_runner.homes import Home
from rea_runner.staging import write_files
from tests.e2e.desktops import MOUSEPAD, is_gone, note_bundle, shell
from tests.support import rea, rea_json

OWNER = """
from rea_runner import engine
from rea_runner.computer import Computer
from tests.e2e.desktops import SEED, settings
with Computer.start(settings(), SEED) as computer:
    idle = engine.client().containers.create(computer.image, labels=engine.labels("reader"))
    print(computer.container_id, idle.id, flush=True)
    computer.step({"action": "wait", "ms": 60000})
"""


def bare(**fields):
    """An app that installs nothing, which is quick to build."""
    return App(name="bare", command=["python3", "-c", "import tkinter; tkinter.Tk().mainloop()"], **fields)


@pytest.fixture
def own_bundle(request, tmp_path):
    """A bundle whose image no other test uses."""
    app = getattr(request, "param", bare()).model_copy(update={"name": f"test-{secrets.token_hex(4)}"})
    bundle = note_bundle(tmp_path, "ash", app)
    yield bundle
    if images.exists(bundle.manifest.image):
        forget(bundle.manifest.image)


def forget(image):
    engine.client().api.remove_image(image, noprune=True)


def test_a_second_build_does_nothing():
    image, said = images.ensure(MOUSEPAD), []
    assert images.ensure(MOUSEPAD.model_copy(update={"command": ["other"]}), said.append) == image
    assert (said, image.startswith("rea.invalid/computer-mousepad:")) == ([], True)
    assert images.packages(image)["mousepad"][0].isdigit()


def test_builders_at_once_build_once():
    dockerfile = f"FROM {layers.DEBIAN}\nLABEL test={secrets.token_hex(4)}\n"
    layer, said = layers.Layer.of("test", {"Dockerfile": dockerfile.encode()}), []
    with ThreadPoolExecutor(3) as threads:
        assert set(threads.map(lambda _: layers.build(layer, said.append), range(3))) == {layer.name}
    forget(layer.name)
    assert len(said) == 1


def test_a_package_that_does_not_exist_is_named_and_not_taken_for_a_pattern():
    with pytest.raises(Refused, match=r"app.packages: mousepa\. cannot be installed"):
        images.ensure(bare(packages=["mousepa."]))


def test_set_up_commands_stay_text_and_a_failed_one_is_shown():
    awkward = "cat >/opt/note <<'END'\n$HOME \\\nFROM scratch\nEND"
    with Computer.start(Settings(app=bare(setup=[awkward]))) as computer:
        assert (
            shell(computer, "cat /opt/note; find / -xdev -name host-ca.crt 2>/dev/null")
            == "$HOME \\\nFROM scratch\n"
        )
    with pytest.raises(Refused, match=r"(?s)app.setup: .*ls /nowhere.*No such file"):
        images.ensure(bare(setup=["true", "ls /nowhere"]))


@pytest.mark.parametrize(
    "own_bundle", [bare(), pytest.param(MOUSEPAD, marks=pytest.mark.full)], indirect=True
)
def test_a_bundle_builds_its_own_image_again_with_or_without_rea(own_bundle):
    image = own_bundle.manifest.image
    forget(image)
    subprocess.run(["sh", own_bundle.path / "image/build.sh"], check=True, capture_output=True)
    assert images.packages(image) == own_bundle.manifest.packages
    forget(image)
    with Computer(own_bundle) as computer:
        assert (computer.image, computer.grade().passed) == (image, False)


def test_another_version_of_the_app_is_another_image_or_none(tmp_path):
    witnessed = images.packages(images.ensure(MOUSEPAD))
    assert images.build_files(MOUSEPAD, witnessed)["layers"].split()[-1].decode() == images.ensure(MOUSEPAD)
    files = images.build_files(MOUSEPAD, witnessed | {"mousepad": "0.0.1"})
    write_files(tmp_path, files)
    done = subprocess.run(["sh", tmp_path / "build.sh"], capture_output=True, text=True, check=False)
    assert done.returncode
    assert "mousepad=0.0.1" in done.stdout + done.stderr
    assert not images.exists(files["layers"].split()[-1].decode())


def test_images_that_are_saved_together_load_together(tmp_path):
    files = [{"Dockerfile": b"FROM scratch\nCOPY a /\n", "a": secrets.token_bytes(9)} for _ in range(2)]
    names = sorted(layers.build(layers.Layer.of("test", context)) for context in files)
    image_moves.save(names, tmp_path / "images.tar")
    with pytest.raises(Refused, match="already exists"):
        image_moves.save(names, tmp_path / "images.tar")
    for name in names:
        forget(name)
    assert sorted(rea_json("images", "load", tmp_path / "images.tar")["images"]) == names
    for name in names:
        forget(name)


@pytest.mark.full
def test_an_image_travels_in_a_file(own_bundle, tmp_path):
    image, archive = own_bundle.manifest.image, tmp_path / "images.tar"
    assert rea_json("images", "save", own_bundle.path, "--output", archive) == {"images": [image]}
    forget(image)
    assert rea_json("images", "load", archive) == {"images": [image]}
    assert images.exists(image)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"text", "not a whole archive"),
        (Home({"manifest.json": b'[{"RepoTags": ["debian:latest"]}]'}).to_tar(), "not rea's"),
    ],
    ids=["text", "foreign"],
)
def test_only_reas_images_are_loaded(tmp_path, content, cause):
    (tmp_path / "file").write_bytes(content)
    assert cause in rea_json("images", "load", tmp_path / "file", exit_code=2)["error"]["message"]


def test_no_engine_is_exit_3(tmp_path):
    done = rea("cleanup", env=os.environ | {"DOCKER_HOST": f"unix://{tmp_path}/absent.sock"})
    assert (done.returncode, "No Docker engine answers" in done.stderr) == (3, True)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_computer_ends_with_its_owner_and_cleanup_takes_only_what_is_left(ending):
    with subprocess.Popen(
        [sys.executable, "-c", OWNER], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as owner:
        running, idle = owner.stdout.readline().split()
        listed = [found["id"] for found in rea_json("cleanup", "--dry-run")["containers"]]
        owner.send_signal(ending)
    assert not {running, idle} & set(listed)
    with suppress(NotFound):
        engine.client().api.wait(running, timeout=60, condition="removed")
    rea_json("cleanup")
    assert is_gone(idle)


@pytest.mark.full
def test_a_recipe_can_choose_its_base_image_and_locale():
    dockerfile = f"FROM {layers.DEBIAN}\nENV FROM_BASE=yes\nRUN useradd -u 1000 someone\nUSER someone\n"
    base = layers.build(layers.Layer.of("test", {"Dockerfile": dockerfile.encode()}))
    app = MOUSEPAD.model_copy(update={"base_image": base, "locale": "de_DE.UTF-8", "command": ["mousepad"]})
    with Computer.start(Settings(app=app)) as computer:
        assert shell(computer, "echo $FROM_BASE $(whoami) $(date -d 2031-05-17 +%A)") == "yes user Samstag\n"
        assert "Unbenannt" in computer.titles()[0]
