"""One contract for both places where readers run: a container of their own, and a graded computer."""

import json
import socket
from contextlib import ExitStack

import pytest

from rea import Broken, Bundle, Computer
from rea_runner import engine
from rea_runner.reader_box import ReaderBox
from rea_verifier.grading import grade
from rea_verifier.readers import Readers, in_computer
from tests.support import rea, rea_json, write_home


@pytest.fixture(scope="module")
def computer(mousepad_bundle):
    with Computer(mousepad_bundle) as started:
        yield started


@pytest.fixture(scope="module", params=["box", "computer"])
def execute(request, computer):
    with ReaderBox(lambda: computer.image) as box:
        yield box if request.param == "box" else in_computer(computer.control)


def reader(argv, **fields):
    return {"id": "r", "file": "doc.bin", "argv": argv, "output": "lines"} | fields


def shell(script, **fields):
    return reader(["sh", "-c", script, "{file}"], **fields)


def lines(execute, given, data=b"x"):
    return Readers(execute)(given, (data, b"", b"")).view["lines"]


def test_only_marked_lines_count(execute):
    assert lines(execute, shell("echo noise; echo 'REA one'; echo ' REA no'; echo 'REA '")) == ["one", ""]
    given = shell("""echo 'REA {"a":'; echo noise; echo 'REA 1}'""", output="json")
    assert Readers(execute)(given, (b"", b"", b"")).view == {"a": 1}


def test_names_and_stdin_stay_data(execute):
    name = "Documents/-a'; echo REA gotcha #\n$(id) é.txt"
    assert lines(execute, reader(["sh", "-c", "sed 's/^/REA /' {file}"], file=name), b"text") == ["text"]
    [line] = lines(execute, reader(["sed", "s/^/REA /"], stdin="$(id) `id` \\n\0 '\" {file}"))
    assert line.startswith("$(id) `id` \\n\0 '\" /tmp/")


def test_a_large_file_and_a_wal_arrive_whole(execute):
    given = shell('echo REA $(cat "$0" "$0-wal" | wc -c)')
    assert Readers(execute)(given, (bytes(5_000_000), b"wal", b"")).view["lines"] == ["5000003"]


def test_a_fresh_home_and_no_privileges(execute):
    script = "echo REA $(ls -A ~ | wc -l) $(id -u) $(grep CapEff /proc/self/status);"
    script += "env | sed 's/^/REA /'; touch ~/x"
    for _ in range(2):
        facts, *variables = lines(execute, shell(script))
        assert facts in ("0 65534 CapEff: 0000000000000000", "0 1002 CapEff: 0000000000000000")
        names = {variable.partition("=")[0] for variable in variables}
        assert names == {"HOME", "LANG", "PATH", "PWD", "TMPDIR", "XDG_RUNTIME_DIR"}


def test_a_display_on_request_is_the_readers_alone(execute):
    probe = "python3 -c 'import tkinter; tkinter.Tk()' 2>/dev/null && echo REA open || echo REA shut"
    assert lines(execute, shell(probe)) == ["shut"]
    assert lines(execute, shell(f"{probe}; XAUTHORITY=/none; {probe}", display=True)) == ["open", "shut"]


def test_it_reaches_no_listener_and_no_file_of_the_host(execute, tmp_path):
    (tmp_path / "private").write_text("REA seen")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        socket.create_connection(listener.getsockname()).close()
        connect = f"import socket; socket.create_connection({listener.getsockname()!r})"
        script = f'python3 -c "{connect}" && echo REA connected; cat {tmp_path}/private; echo REA done'
        assert lines(execute, shell(script)) == ["done"]


def test_it_sees_no_token_and_changes_no_original(execute, computer):
    before = computer.snapshot().files
    script = (
        'echo changed >"$0"; echo changed >/home/user/Documents/shopping.txt; touch /usr/x && echo REA wrote;'
        "cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline /var/lib/rea/* | tr -d '\\0\\n' | sed 's/^/REA /'"
    )
    [seen] = lines(execute, shell(script))
    assert computer.bundle.token not in seen
    assert computer.snapshot().files == before


def test_the_agent_cannot_reach_a_readers_copy(computer):
    look = "ls -d /tmp/reader-* && cat /tmp/reader-*/copy/*"
    watch = f"for n in $(seq 500); do {look}; sleep 0.02; done >/tmp/seen 2>&1 &"
    computer.exec(["sh", "-c", f"({watch}) >/dev/null 2>&1"])
    script = "until grep -q '^/tmp/reader-' /tmp/seen; do sleep 0.02; done; sleep 0.2; echo REA done"
    lines(in_computer(computer.control), shell(script), b"private")
    assert b"private" not in computer.exec(["cat", "/tmp/seen"]).stdout


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("echo REA 1; echo the cause >&2; exit 4", "exited with 4. Its stderr ends: the cause"),
        ("echo 1", "printed no line"),
        ("echo REA {", "not one JSON value"),
        ("yes REA 1", "more than 16 MiB"),
        ('exec python3 -c \'a = [b"x" * 2**26 for _ in range(64)]; print("REA 1")\'', "exited with"),
    ],
)
def test_a_failure_is_no_verdict(execute, script, said):
    with pytest.raises(Broken, match=said) as broken:
        lines(execute, shell(script, output="json"))
    assert broken.value.code == "reader_error"


FORK_LOOP = "import os, time\nwhile True:\n try: os.fork() or time.sleep(999)\n except OSError: time.sleep(1)"


@pytest.mark.parametrize("argv", [["sh", "-c", "setsid sleep 999 & sleep 999"], ["python3", "-c", FORK_LOOP]])
def test_a_timeout_ends_the_whole_tree(execute, argv):
    with pytest.raises(Broken, match="did not finish in 1 s"):
        lines(execute, reader([*argv, "{file}"], timeout_s=1))
    assert lines(execute, shell("echo REA $(pgrep -c -r R,S -f '^(sleep 999|python3 -c)')")) == ["0"]


def test_nothing_outlives_a_reader_that_succeeds(execute):
    lines(execute, shell("setsid sleep 999 & echo REA done"))
    assert lines(execute, shell("echo REA $(pgrep -c -r R,S -f '^sleep 999')")) == ["0"]


@pytest.mark.parametrize(
    ("script", "undecided"),
    [('grep -q sound "$0" && echo REA yes', False), ("grep sound \"$0\" | sed 's/^/REA /'", True)],
)
def test_corrupting_the_document_is_a_miss(execute, script, undecided):
    check = {"kind": "lines_absent", "file": "doc.bin", "reader": "r", "lines": ["old"]}
    task = {"checks": [check], "readers": [shell(script)]}
    [result] = grade(task, {"doc.bin": b"junk"}, run_reader=Readers(execute, {"doc.bin": b"sound"})).results
    assert (result.result, result.undecided) == (False, undecided)
    with pytest.raises(Broken):
        grade(task, {"doc.bin": b"junk"}, run_reader=Readers(execute, {"doc.bin": b"junk too"}))


def test_the_box_is_locked_down(mousepad_bundle):
    with ExitStack() as stack:
        box = stack.enter_context(ReaderBox(lambda: Bundle(mousepad_bundle).manifest.image))
        [name] = lines(box, shell("echo REA $(cat /etc/hostname)"))
        details = engine.client().api.inspect_container(name)
    assert details["Mounts"] == []
    assert details["HostConfig"]["ReadonlyRootfs"]
    assert details["HostConfig"]["NetworkMode"] == "none"
    assert not engine.client().api.containers(all=True, filters={"id": details["Id"]})


def test_rea_grade(mousepad_bundle, tmp_path):
    check = {"kind": "lines_present", "file": "doc.bin", "reader": "r", "lines": ["new"]}
    given = shell('grep -q . "$0" && sed "s/^/REA /" "$0"')
    (tmp_path / "task.json").write_text(
        json.dumps({"name": "t", "prompt": "p", "checks": [check], "readers": [given]})
    )
    command = [
        "grade",
        "--task",
        tmp_path / "task.json",
        "--image",
        Bundle(mousepad_bundle).manifest.image,
        "--home",
    ]
    right, empty = (
        write_home(tmp_path / "right", {"doc.bin": "new"}),
        write_home(tmp_path / "empty", {"doc.bin": ""}),
    )
    done = rea(*command, right)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)
    assert rea_json(*command, empty, exit_code=3)["error"]["code"] == "reader_error"
    assert not rea_json(*command, empty, "--seed", right, exit_code=1)["results"][0]["undecided"]
