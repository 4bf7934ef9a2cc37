"""Restoring real bundles. That a restored recipe builds is also shown in test_mcp.py."""

import json
import os
import shutil

import pytest

from rea.bundling.export import export
from rea.captures import dconf
from rea.captures.capture import Capture
from rea.captures.folders import import_capture
from rea.captures.roles import DCONF
from rea.examples import example_names
from rea.restoring import restore
from rea_runner.app import App
from rea_runner.bundle import END, Bundle, Listed
from rea_runner.homes import Home
from rea_verifier.errors import Refused
from tests.support import ROOT, rea, rea_json, write_home

SEED = "envs/mousepad/seed.tar"


@pytest.fixture
def bundle(mousepad_bundle, tmp_path):
    return shutil.copytree(mousepad_bundle, tmp_path / "bundle")


def forge(bundle, name, data):
    """Change a file and make the manifest agree."""
    (bundle / name).write_bytes(data)
    manifest = json.loads((bundle / "manifest.json").read_text())
    manifest["files"][name] = Listed.of(data).to_json()
    (bundle / "manifest.json").write_text(json.dumps(manifest))


def assert_round_trip(original, folder):
    restored = rea_json("restore", original, folder / "restored")
    rea_json("export", restored["capture"], folder / "exported", "--task", restored["task"])
    first, second = Bundle(original), Bundle(folder / "exported")
    assert (second.task, second.seed, second.read(END)) == (first.task, first.seed, first.read(END))
    assert second.manifest.task_digest == first.manifest.task_digest
    assert second.solution.reference == first.solution.reference and second.token != first.token
    return restored


def refusal(bundle):
    before = sorted(bundle.parent.rglob("*"))
    with pytest.raises(Refused) as refused:
        restore(bundle, bundle.parent / "restored")
    assert refused.value.code == "damaged_bundle" and sorted(bundle.parent.rglob("*")) == before
    return refused.value.message


def test_restore_then_export_gives_the_same_task_and_seed(mousepad_bundle, tmp_path):
    restored = assert_round_trip(mousepad_bundle, tmp_path)
    recipe, original = (
        json.loads(path.read_text())
        for path in (tmp_path / "restored/recipe.json", mousepad_bundle.with_name("recipe.json"))
    )
    assert recipe["app"] == original["app"] and len(recipe["steps"]) == len(original["steps"])
    assert recipe["near_miss"] == Bundle(mousepad_bundle).solution.near_misses != []
    assert os.stat(restored["capture"]).st_mode & 0o777 == 0o700
    assert rea("grade", "--task", restored["task"], "--home", restored["home"]).returncode == 1
    assert (
        rea_json("restore", mousepad_bundle, tmp_path / "restored", exit_code=2)["error"]["code"]
        == "destination_used"
    )


def test_links_modes_settings_and_roles_come_back(tmp_path):
    files = {
        "Work/a.txt": "a\n",
        "Work/run.sh": "true\n",
        DCONF: dconf.write({"/org/xfce/mousepad/x": b"\1\0b"}),
    }
    homes = [write_home(tmp_path / name, files | {"Work/a.txt": name}) for name in ("seed", "end")]
    for home in homes:
        write_home(home, {".config/helper/kept": "same"})
        (home / "Work/run.sh").chmod(0o755)
        (home / "Work/fonts").symlink_to("/usr/share/fonts")
        (home / "Work/empty").mkdir()
    # Only the resave shows that this folder is the app's, and a bundle holds no resave.
    resave = write_home(
        shutil.copytree(homes[0], tmp_path / "resave", symlinks=True), {".config/helper/log": "x"}
    )
    app = App(name="mousepad", packages=["mousepad"], command=["mousepad"])
    capture = import_capture(tmp_path / "capture", seed=homes[0], ends=homes[1:], resave=resave, app=app)
    check = {"kind": "lines_present", "file": "Work/a.txt", "lines": ["end"]}
    export(capture, tmp_path / "bundle", {"name": "t", "prompt": "Write end.", "checks": [check]})
    restored = assert_round_trip(tmp_path / "bundle", tmp_path)
    again, home = Capture(restored["capture"]), tmp_path / "restored/home"
    assert again.owned_paths == capture.owned_paths == [".config/helper", "Work"]
    assert all(again.role(path) == capture.role(path) for path in capture.checkpoint("end").files)
    assert os.readlink(home / "Work/fonts") == "/usr/share/fonts" and (home / "Work/empty").is_dir()
    assert os.access(home / "Work/run.sh", os.X_OK) and (home / DCONF).is_file()
    assert "no actions" in restored["notices"][0]


def test_a_bundle_with_no_task(mousepad_bundle, tmp_path):
    export(Capture(mousepad_bundle.with_name("capture")), tmp_path / "bundle")
    assert restore(tmp_path / "bundle", tmp_path / "restored").task is None
    assert sorted(os.listdir(tmp_path / "restored")) == ["capture", "home", "recipe.json"]


def test_none_of_the_bundles_code_runs(bundle, tmp_path):
    forge(bundle, Bundle(bundle).verifier_path, f"open({str(tmp_path / 'ran')!r}, 'w')".encode())
    rea_json("restore", bundle, tmp_path / "restored", env={"DOCKER_HOST": f"unix://{tmp_path}/no-engine"})
    assert not (tmp_path / "ran").exists()


def test_a_changed_missing_or_escaping_file_is_named(bundle, tmp_path):
    readme = bundle / "README.md"
    readme.rename(tmp_path / "outside")
    assert "README.md is missing" in refusal(bundle)
    readme.write_bytes((tmp_path / "outside").read_bytes().swapcase())
    assert "README.md differs" in refusal(bundle)
    readme.unlink()
    readme.symlink_to(tmp_path / "outside")
    assert "README.md leads out" in refusal(bundle)


def test_a_manifest_that_names_a_file_outside(bundle):
    forge(bundle, "../outside", b"x")
    assert "../outside leads out" in refusal(bundle)


@pytest.mark.parametrize("archive", [SEED, END])
def test_an_archive_that_would_write_outside_the_home(bundle, tmp_path, archive):
    homes = {
        "../../escaped": Home({"../../escaped": b""}),
        f"{tmp_path}/escaped": Home({f"{tmp_path}/escaped": b""}),
        "link/escaped": Home(links={"link": str(tmp_path), "link/escaped": "x"}),
        "twice": Home({"twice": b""}, links={"twice": f"{tmp_path}/escaped"}),
    }
    for name, home in homes.items():
        forge(bundle, archive, home.to_tar())
        assert f"{name!r} in {archive}" in refusal(bundle)
    forge(bundle, archive, b"no archive")
    assert archive in refusal(bundle)


@pytest.mark.full
@pytest.mark.parametrize("example", example_names())
def test_every_gallery_bundle(example, tmp_path):
    rea_json("build", ROOT / "examples" / example / "recipe.json", tmp_path / "bundle")
    restored = assert_round_trip(tmp_path / "bundle", tmp_path)
    assert rea_json("build", restored["recipe"], tmp_path / "rebuilt")["passed"]
