import pytest

from rea import Capture, Refused, make_task
from rea.bundling.export import export
from rea.bundling.seed import shipped_homes
from rea.captures import dconf
from rea.captures.roles import DCONF
from rea.captures.stored import Origin
from rea.captures.writer import CaptureWriter
from rea_runner.app import App
from rea_runner.homes import Home
from tests.support import ROOT, capture_of

APP = App(name="pad", command=["pad", "Documents/a.txt"])


def ship(tmp_path, others, **options):
    capture = capture_of(
        tmp_path, {"Documents/a.txt": "1"} | others, {"Documents/a.txt": "2"} | others, app=APP, **options
    )
    return shipped_homes(capture, *capture.ends())


def test_only_the_apps_files_and_keys_ship(tmp_path):
    keys = {"/org/pad/font": b"1", "/org/mail/password": b"2"}
    others = {
        "Documents/.~lock.a.txt#": "",
        ".config/pad/rc": "",
        "Mail/inbox": "",
        ".ssh/id": "",
        DCONF: dconf.write(keys),
    }
    shipped = ship(tmp_path, others)
    assert set(shipped.seed.files) == {"Documents/a.txt", ".config/pad/rc", DCONF}
    assert set(dconf.read(shipped.seed.files[DCONF])) == {"/org/pad/font"}
    assert shipped.left_out == [".ssh/id", "Mail/inbox"]


SECRETS = [
    {"Documents/.env": "KEY=1"},
    {"Documents/old/.ssh/config": ""},
    {"Documents/server": "-----BEGIN OPENSSH " + "PRIVATE KEY-----"},
    {"Documents/.git/config": "[remote]\nurl = https://me:0123456789@example.com/a.git"},
    {"Documents/profile/logins.json": "{}"},
]


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_beside_the_document_is_refused(tmp_path, secret):
    with pytest.raises(Refused, match=next(iter(secret))):
        ship(tmp_path, secret)


def test_a_secret_that_the_author_names_ships(tmp_path):
    assert "Documents/.env" in ship(tmp_path, SECRETS[0], state_paths=["Documents/.env"]).seed.files


def test_naming_a_folder_does_not_ship_the_secrets_in_it(tmp_path):
    with pytest.raises(Refused, match=r"Documents/\.env"):
        ship(tmp_path, SECRETS[0], state_paths=["Documents"])


def test_reas_own_files_do_not_ship(tmp_path):
    recipe = (ROOT / "examples/mousepad/recipe.json").read_bytes()
    index = (capture_of(tmp_path / "first", {"a": "1"}, {"a": "2"}).path / "capture.json").read_bytes()
    others = {"Documents/recipe.json": recipe, "Documents/c/capture.json": index, "Documents/x.json": "{}"}
    with pytest.raises(Refused, match=r"bundle: Documents/c/capture.json, Documents/recipe.json\.$"):
        ship(tmp_path, others)


def replayed(tmp_path, baseline, seed):
    writer = CaptureWriter(tmp_path)
    for name, home in {"baseline": baseline, "seed": seed, "end": seed | {"Documents/a.txt": b"3"}}.items():
        writer.add(name, {path: writer.store(data) for path, data in home.items()})
    writer.finish(source="replay", app=APP)
    capture = Capture(tmp_path)
    return shipped_homes(capture, *capture.ends())


def test_a_key_that_the_app_made_is_no_secret_of_the_authors(tmp_path):
    document = {"Documents/a.txt": b"1"}
    assert ".pad/key4.db" in replayed(tmp_path, document, document | {".pad/key4.db": b""}).end.files


def test_a_database_ships_without_the_journal_that_the_app_has_merged(tmp_path):
    shipped = replayed(
        tmp_path, {"Documents/a.txt": b"1", "Documents/a.txt-wal": b"old"}, {"Documents/a.txt": b"2"}
    )
    assert shipped.seed.files == {"Documents/a.txt": b"2"}


def test_both_ends_lose_the_other_machine(tmp_path):
    shipped = ship(tmp_path, {".config/pad/rc": "last /u/dev7/x"}, origin=Origin(home="/u/dev7"))
    assert shipped.seed.files[".config/pad/rc"] == shipped.end.files[".config/pad/rc"] == b"last /home/user/x"


def test_a_prompt_may_not_ask_for_a_name_that_is_taken_out(tmp_path):
    homes = {"Documents/a.txt": "by anna\n"}, {"Documents/a.txt": "by anna\nanna@example.org\n"}
    capture = capture_of(tmp_path, *homes, app=APP, origin=Origin(user="anna"))
    task = make_task(capture, name="add", prompt="Add the line anna@example.org.").task
    with pytest.raises(Refused, match="The prompt says 'anna'"):
        export(capture, tmp_path / "bundle", task)


def test_a_home_survives_its_tar():
    home = Home({"a/" + "é" * 120: b"1", "run": b""}, {"run"}, {"link": "run"}, ["empty"])
    assert Home.from_tar(home.to_tar()) == home
