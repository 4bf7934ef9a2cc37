import pytest

from rea.captures.roles import Roles, is_lock
from rea.captures.stored import StoredCapture

APP = {"name": "note-pad", "command": ["notepad", "--file=/home/user/Documents/a.txt"]}


def roles(before, changed=(), *, source="replay", titles=(), app=APP, **details):
    def files(paths, digit):
        return {path: {"sha256": digit * 64, "size": 1} for path in paths}

    checkpoints = [
        {"name": "seed", "files": files(before, "0")},
        {"name": "end", "files": files(changed, "1"), "titles": titles},
    ]
    stored = {"format": 1, "source": source, "secret": "0" * 64, "app": app, "checkpoints": checkpoints}
    return Roles(StoredCapture.model_validate(stored | details))


def test_each_role():
    expected = {
        "Documents/a.txt": "document",
        "Documents/b.txt": "unrelated",
        ".config/NotePad/keys": "application_state",
        ".config/maker.org/notepad.conf": "application_state",
        ".notepadrc": "application_state",
        ".config/notepadder/keys": "unrelated",
        ".config/gtk-3.0/settings.ini": "shared_desktop",
        ".cache/notepad/index": "shared_desktop",
    }
    found = roles(expected)
    assert {path: found.of(path) for path in expected} == expected
    assert found.owned == {"Documents", ".config/NotePad", ".config/maker.org", ".notepadrc"}


@pytest.mark.parametrize(
    ("title", "changed", "role"),
    [
        ("*plan.txt - Pad", False, "document"),
        ("~/Work/plan.txt", False, "document"),
        ("old-plan.txt - Pad", True, "unrelated"),
        ("plan - Pad", True, "document"),
        ("plan - Pad", False, "unrelated"),
    ],
)
def test_a_title_names_a_document(title, changed, role):
    path = "Work/plan.txt"
    assert roles([path], [path] if changed else [], titles=[title]).of(path) == role


def test_a_file_in_a_common_folder_is_owned_alone():
    found = roles([], ["list.txt", ".config/padrc", ".local/share/pad/db"], source="import", app=None)
    assert found.owned == {"list.txt", ".config/padrc", ".local/share/pad"}


def test_credentials_are_not_the_apps_even_when_they_change():
    assert roles([], [".ssh/known_hosts", ".bash_history"], source="import").owned == set()


def test_state_paths_name_documents():
    found = roles(["Data/x.db", "Notes/one"], state_paths=["Data/x.db", "Notes"])
    assert (found.of("Data/x.db"), found.of("Notes/one")) == ("document", "document")
    assert found.owned == {"Data", "Notes"}


@pytest.mark.parametrize(
    "path", ["D/.~lock.a.ods#", "D/a.gnucash.LCK", ".config/x/.lock", "D/a.db-shm", "D/.a.swp"]
)
def test_locks(path):
    assert is_lock(path)


@pytest.mark.parametrize("path", ["D/clock", "D/locks.txt", "D/a.db-wal", ".config/x/app.log"])
def test_not_locks(path):
    assert not is_lock(path)


def test_a_namesake_of_the_open_document_is_not_owned():
    files = ["Documents/a.txt", "Private/a.txt"]
    assert roles(files, titles=["a.txt - Pad"]).owned == {"Documents"}
    assert roles(files, files[1:], titles=["a.txt - Pad"]).owned == {"Documents", "Private"}
    assert roles(files, titles=["~/Private/a.txt - Pad"]).owned == {"Documents", "Private"}


def test_a_command_may_give_a_url():
    app = {"name": "pad", "command": ["pad", "file:///home/user/My%20work/a.txt"]}
    assert roles(["My work/a.txt"], app=app).owned == {"My work"}


@pytest.mark.parametrize(
    ("links", "owned"),
    [
        ({"Documents/a.txt": "../Store/a.txt"}, {"Documents/a.txt", "Store"}),
        ({"Documents": "/home/user/Store"}, {"Documents", "Store"}),
        ({"Documents": "Documents"}, {"Documents"}),
    ],
)
def test_a_document_is_found_through_a_link(links, owned):
    seed = {"name": "seed", "files": {"Store/a.txt": {"sha256": "0" * 64, "size": 1}}, "links": links}
    assert roles([], checkpoints=[seed]).owned == owned


def test_unowned_files_that_a_prompt_names():
    changed = ["Documents/a.txt", "Exports/a.pdf", "a.txt.bak", ".cache/a.pdf"]
    found = roles(["Documents/a.txt"], changed)
    assert found.unowned(changed) == ["Exports/a.pdf", "a.txt.bak"]
    assert found.unowned_in("Edit a.txt, then export a.pdf.", changed) == ["Exports/a.pdf"]
