import base64
import io
import json
import random
import threading

import pytest
from PIL import Image

from rea_runner import engine
from rea_runner.computer import Computer, NoWindow
from rea_runner.homes import Home
from rea_verifier.errors import Broken, Refused
from tests.e2e.desktops import (
    NOTES,
    SAVE,
    SEED,
    TOKEN,
    click,
    is_gone,
    key,
    outside,
    settings,
    shell,
    tk_app,
    typed,
)

LOGGER = """
root.geometry("600x400")
log = open("events", "w", buffering=1)
def logger(name):
    return lambda e: print(name, e.num, e.keysym, e.x_root, e.y_root, e.state, e.time, file=log)
for name in ("ButtonPress", "ButtonRelease", "Double-Button", "B1-Motion", "KeyPress"):
    root.bind(f"<{name}>", logger(name))
root.mainloop()
"""


@pytest.fixture(scope="module")
def running():
    with Computer.start(settings(), SEED) as computer:
        yield computer


@pytest.fixture
def computer(running):
    running.load_settings(settings(), SEED)
    return running


def events(computer):
    return [line.split() for line in shell(computer, "cat events").splitlines()]


def test_typing_reaches_the_file_whatever_the_script(computer):
    alphabet = "aabbcc XY_(){}<>|~\"'é€ßЖжΩשל😀\t\n" + "".join(map(chr, range(0x4E00, 0x4F00)))
    text = "".join(random.Random(0).choices(alphabet, k=800))
    computer.replay([key("Control", "a"), typed("x" + text.replace("\n", "\nx")), SAVE])
    assert shell(computer, f"cat {NOTES}") == "x" + text.replace("\n", "\nx")


def test_an_app_finds_a_system_bus(computer):
    ask = "dbus-send --system --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.ListNames"
    assert "org.freedesktop.DBus" in shell(computer, ask)


def test_typing_ignores_caps_lock(computer):
    computer.replay([key("CapsLock"), typed("Mixed "), key("a"), SAVE])
    assert shell(computer, f"cat {NOTES}") == "Mixed Afirst\n"


def test_a_step_returns_the_frame_that_shows_its_effect(computer):
    frames = [computer.screenshot(), *(computer.step(typed("m")) for _ in range(20))]
    assert len({frame.pixels for frame in frames}) == 21
    assert computer.next_frame(frames[-1], timeout_s=0.3) == frames[-1]
    assert frames[-1].changed_since(frames[-2])[3] < 100
    assert Image.open(io.BytesIO(frames[-1].png())).tobytes("raw", "BGRX")[::4] == frames[-1].pixels[::4]


def test_a_step_waits_for_an_app_that_is_slow_to_draw(running):
    source = """
def work(_):
    time.sleep(0.2)
    until = time.process_time() + 0.3
    while time.process_time() < until: pass
    root.after(40, lambda: root.configure(bg="red"))
root.bind("<KeyPress>", work)
root.mainloop()
"""
    running.load_settings(*tk_app(source))
    assert running.step(key("a"), wait=False).image().getpixel((600, 400)) != (255, 0, 0)
    running.reset()
    assert running.step(key("a")).image().getpixel((600, 400)) == (255, 0, 0)


def test_a_step_waits_for_a_toolbar_that_is_brought_up_to_date_after_two_timers(running):
    pause = "select.poll().poll(300); select.poll().poll(200)"
    source = f'import select\ndef on(_): {pause}; root["bg"] = "red"\nroot.bind("<Key>", on); root.mainloop()'
    running.load_settings(*tk_app(source))
    assert running.step(key("a")).image().getpixel((600, 400)) == (255, 0, 0)


@pytest.mark.full
def test_a_process_that_never_rests_is_waited_for_only_once(computer):
    shell(computer, "nice yes >/dev/null 2>&1 &")
    computer.step(typed("a"))
    # Each of these would otherwise take the whole limit, and together more than a test may.
    frames = [computer.step(typed("a")) for _ in range(100)]
    assert len({frame.pixels for frame in frames}) == 100


@pytest.mark.full
def test_time_spent_waiting_for_a_processor_does_not_count_against_a_busy_app():
    source = """
def work(_):
    until = time.monotonic() + 13
    while time.monotonic() < until: pass
    root.configure(bg="red")
root.bind("<KeyPress>", work)
root.mainloop()
"""
    with Computer.start(*tk_app(source)) as computer:
        engine.client().api.update_container(computer.container_id, cpuset_cpus="0")
        outside(computer.container_id, "sh", "-c", "for n in 1 2; do yes >/dev/null 2>&1 & done")
        assert computer.step(key("a")).image().getpixel((600, 400)) == (255, 0, 0)


def test_a_replay_waits_for_a_timer_as_long_as_a_double_click(running):
    pause = "import select; select.poll().poll(400)"
    running.load_settings(
        *tk_app(f'def on(_): {pause}; root["bg"] = "red"\nroot.bind("<Key>", on); root.mainloop()')
    )
    running.replay([key("a")])
    assert running.screenshot().image().getpixel((600, 400)) == (255, 0, 0)


def test_pointer_actions_arrive_as_a_person_would_make_them(running):
    running.load_settings(*tk_app(LOGGER))
    drag = {"action": "drag", "path": [[100, 300], [200, 400], [300, 300]]}
    scroll = {"action": "scroll", "x": 500, "y": 500, "direction": "down", "amount": 1}
    running.replay(
        [click(50, 60), click(50, 60), click(90, 90, button="right", modifiers=["Shift"]), drag, scroll]
    )
    log = events(running)
    presses = [(e[0], e[1], e[3], e[5]) for e in log if e[0] in ("ButtonPress", "Double-Button")]
    assert presses == [
        ("ButtonPress", "1", "50", "0"),
        ("ButtonPress", "1", "50", "0"),
        ("ButtonPress", "3", "90", "1"),
        ("ButtonPress", "1", "100", "0"),
        ("ButtonPress", "5", "500", "0"),
    ]
    assert int(log[1][6]) > int(log[0][6]), "a click has a length"
    assert ["200", "400"] in [e[3:5] for e in log if e[0] == "B1-Motion"]


def test_no_press_of_a_quick_series_is_lost(running):
    running.load_settings(*tk_app(LOGGER))
    for n in range(40):
        running.step(click(50 + 20 * n, 200, count=3), wait=False)
    running.step(key("a"))
    kinds = [event[0] for event in events(running)]
    assert (kinds.count("ButtonPress"), kinds.count("Double-Button")) == (40, 80)


def test_every_click_of_a_series_has_its_release_and_its_modifiers(running):
    running.load_settings(*tk_app(LOGGER))
    for n in range(10):
        running.step(click(50 + 20 * n, 200, count=3, modifiers=["Shift"]), wait=False)
    running.step(key("a"))
    clicks = [
        (event[0] == "ButtonRelease", int(event[5]) & 1) for event in events(running) if event[1] == "1"
    ]
    assert clicks == [(False, 1), (True, 1)] * 30


def test_a_move_arrives_as_motion_and_the_home_has_the_standard_folders(running):
    source = 'root.bind("<Motion>", lambda e: print(e.x_root, file=open("events", "a"))); root.mainloop()'
    running.load_settings(*tk_app(source))
    running.step({"action": "move", "x": 300, "y": 300})
    assert events(running)[-2:] == [["299"], ["300"]]
    assert shell(running, "stat -c %U .cache .config .local/share") == "user\n" * 3


def test_a_key_typed_twice_is_not_taken_for_auto_repeat(running):
    running.load_settings(*tk_app(LOGGER))
    running.step(typed("2222"))
    assert len({event[6] for event in events(running)}) == 4


def test_keys_keep_their_order_when_the_first_starts_an_editor(running):
    source = """
log, editing = open("events", "w", buffering=1), []
def on_key(event):
    if event.keysym == "Tab":
        editing.clear()
    elif not editing:
        editing.append(sum(range(3_000_000)))
        root.update()
    print(event.keysym, file=log)
root.bind("<KeyPress>", on_key)
root.mainloop()
"""
    running.load_settings(*tk_app(source))
    running.step(typed("abc\tdef"))
    assert [name for [name] in events(running)] == [*"abc", "Tab", *"def"]


def test_raw_events_and_the_next_frame(computer):
    before, seen = computer.screenshot(), []
    watcher = threading.Thread(target=lambda: seen.append(computer.next_frame(before, timeout_s=60)))
    watcher.start()
    computer.send_events([{"type": "key", "key": "é", "down": down} for down in (True, True, False)])
    watcher.join()
    assert seen[0] != before
    computer.replay([SAVE, click(20, 31)])
    assert shell(computer, f"cat {NOTES}") == "ééfirst\n"
    assert [box[0] for box in computer.popups()] == [0]


def test_a_bad_action_stops_a_replay_before_it_begins(computer):
    with pytest.raises(Refused, match=r"Action 2 .*'ctrl'"):
        computer.replay([typed("x"), key("ctrl", "s")])
    assert computer.titles() == ["~/Documents/notes.txt - Mousepad"]


def test_reset_leaves_nothing_of_the_episode(computer):
    traces = """
        dconf dump /org/xfce/mousepad/preferences/view/
        ls -A /tmp /var/tmp /dev/shm /run/lock .; stat -c %a .
        ipcs | grep -c ' user '; pgrep -l sleep
        python3 -c 'import tkinter; print(tkinter.Tk().clipboard_get())' 2>&1 | tail -n 1
    """
    first, clean = computer.screenshot(), shell(computer, traces)
    computer.replay([key("Control", "a"), key("Control", "c"), typed("Жук"), SAVE, key("Control", "n")])
    computer.send_events([{"type": "key", "key": "Shift", "down": True}])
    shell(
        computer,
        """
        dconf write /org/xfce/mousepad/preferences/view/show-line-numbers true
        touch /tmp/a /var/tmp/a /dev/shm/a /run/lock/a; mkfifo /tmp/b b; ipcmk -M 100; ipcmk -S 1
        mkdir -p $(printf 'd/%.0s' $(seq 1500)); chmod 0 d; chmod 700 .
        setsid sleep 600 >/dev/null 2>&1 &
        """,
    )
    assert not set(shell(computer, traces).splitlines()) <= set(clean.splitlines())
    computer.reset()
    assert computer.screenshot() == first
    assert shell(computer, traces) == clean
    computer.replay([typed("a"), SAVE])
    assert shell(computer, f"cat {NOTES}") == "afirst\n"


def test_reset_keeps_the_x_server_unless_something_was_left_in_it(computer):
    server = shell(computer, "pgrep Xvfb")
    computer.step(typed("a"))
    computer.reset()
    assert shell(computer, "pgrep Xvfb") == server
    root = "from Xlib.display import Display; x = Display(); r = x.screen().root"
    python = ["env", "PYTHONPATH=/opt/rea/libraries", "python3", "-c"]
    computer.exec([*python, f"{root}; r.change_property(9, 31, 8, b'answer'); x.sync()"])
    read = [*python, f"{root}; print(r.get_full_property(9, 0))"]
    assert b"answer" in computer.exec(read).stdout
    computer.reset()
    assert computer.exec(read).stdout == b"None\n"


def test_settings_reach_the_app(running):
    running.load_settings(settings(screen=(1001, 703), env={"A": "b c"}, clock="2031-05-17 09:30:00"), SEED)
    frame = running.step(typed("a"))
    assert (frame.width, frame.height, len(frame.pixels)) == (1001, 703, 1001 * 703 * 4)
    assert (
        shell(running, 'echo "$A $(date +%F) $(whoami) $(hostname) $PWD"')
        == "b c 2031-05-17 user localhost /home/user\n"
    )
    png = base64.b64decode(running.control("rea/screenshot", {})["png"])
    assert Image.open(io.BytesIO(png)).tobytes() == frame.image().tobytes()


@pytest.mark.parametrize(
    "splash",
    [
        'splash.attributes("-type", "splash"); root.after(700, main)',
        "splash.resizable(False, False); root.after(700, main)",
        "root.after(50, lambda: (time.sleep(0.7), main()))",
    ],
)
def test_a_splash_with_the_same_class_and_title_is_waited_out(running, splash):
    source = f"""
root.withdraw(); root.title("Same"); root.configure(bg="blue")
splash = tk.Toplevel(root, class_="Tk"); splash.title("Same")
def main(): splash.destroy(); root.deiconify()
{splash}
root.mainloop()
"""
    running.load_settings(*tk_app(source))
    assert running.screenshot().image().getpixel((1200, 700)) == (0, 0, 255)


def test_a_window_that_is_drawn_late_is_waited_for(running):
    source = (
        'root.configure(bg="black"); root.after(1500, lambda: root.configure(bg="blue")); root.mainloop()'
    )
    running.load_settings(*tk_app(source))
    assert running.screenshot().image().getpixel((1200, 700)) == (0, 0, 255)


def test_an_app_sees_its_final_frame_when_it_is_maximized(running):
    """Otherwise a Qt app puts its dialogs 20 pixels lower in some runs than in others."""
    source = """
import sys; sys.path.append("/opt/rea/libraries")
from Xlib import X, display
root.withdraw(); x = display.Display(); extents = x.get_atom("_NET_FRAME_EXTENTS")
main = x.screen().root.create_window(
    0, 0, 200, 200, 0, 0, background_pixel=0xFF, event_mask=X.StructureNotifyMask | X.PropertyChangeMask
)
main.set_wm_class("tk", "Tk"); main.map()
while (event := x.next_event()).type != X.ConfigureNotify or event.width < 1000: pass
open("events", "w").write(str(main.get_full_property(extents, 0).value[0]))
while True: x.next_event()
"""
    for _ in range(5):
        running.load_settings(*tk_app(source))
        assert shell(running, "cat events") == "0"


@pytest.mark.parametrize(("kind", "gets_keys"), [("dialog", "other"), ("utility", "main")])
@pytest.mark.parametrize("order", ["other, main", "main, other"])
def test_a_dialog_starts_on_top_with_the_keys_and_a_palette_without(running, kind, gets_keys, order):
    source = f"""
import sys; sys.path.append("/opt/rea/libraries")
from Xlib import X, display
root.withdraw(); x = display.Display(); top = x.screen().root
main, other = (
    top.create_window(400, 300, 200, 200, 0, 0, background_pixel=colour, event_mask=X.KeyPressMask)
    for colour in (0x0000FF, 0xFF0000)
)
other.set_wm_transient_for(main)
other.set_wm_normal_hints(flags=1)
kind = x.get_atom("_NET_WM_WINDOW_TYPE_{kind.upper()}")
other.change_property(x.get_atom("_NET_WM_WINDOW_TYPE"), 4, 32, [kind])
for window in ({order}):
    window.set_wm_class("tk", "Tk"); window.map(); x.sync(); time.sleep(0.1)
while (event := x.next_event()).type != X.KeyPress: pass
open("events", "w").write("main" if event.window == main else "other")
"""
    running.load_settings(*tk_app(source))
    assert running.screenshot().image().getpixel((500, 400)) == (255, 0, 0)
    running.step(key("a"))
    assert events(running) == [[gets_keys]]


def test_an_app_with_no_window_shows_its_output_and_the_screen(running):
    with pytest.raises(NoWindow, match=r"(?s)exit code 3.*no such profile") as failure:
        running.load_settings(settings(command=["sh", "-c", "echo no such profile; exit 3"]))
    assert Image.open(io.BytesIO(failure.value.screenshot)).size == (1280, 800)
    with pytest.raises(Broken, match="last reset failed"):
        running.control("data/get", {})
    with pytest.raises(Refused, match="cannot run 'mousepid'"):
        running.load_settings(settings(command=["mousepid"]))


def test_a_snapshot_lists_the_home_and_sends_only_what_is_new(running):
    seed = Home({NOTES: b"a\n", "bin/run": b"#!"}, {"bin/run"}, {"out": "/etc/passwd"}, ["empty"])
    running.load_settings(settings(), seed.to_tar())
    shell(running, "mkfifo pipe")
    first = running.snapshot()
    assert (first.links, list(first.skipped)) == ({"out": "/etc/passwd"}, ["pipe"])
    assert "empty" in first.folders
    assert (first.files["bin/run"].executable, first.files[NOTES].executable) == (True, False)
    running.replay([typed("b"), SAVE])
    assert NOTES in running.settle(0.2).delays
    second = running.snapshot(have=first.contents)
    assert second.contents[second.files[NOTES].sha256] == b"ba\n"
    assert not second.contents.keys() & first.contents.keys()


def test_settling_measures_a_late_save_and_gives_up_on_endless_ones(running):
    running.load_settings(
        *tk_app('root.bind("<Key>", lambda _: root.after(600, open, "late", "w")); root.mainloop()')
    )
    running.step(key("a"))
    assert running.settle(2).delays["late"] > 0.5
    shell(running, "while :; do date >clock; sleep 0.01; done >/dev/null 2>&1 &")
    assert not running.settle(5, timeout_s=0.2).settled


def test_exec_reports_failure_time_and_size(computer):
    assert computer.exec(["sh", "-c", "echo $A; pwd >&2; exit 4"], env={"A": "a"}, cwd="Documents") == (
        4,
        b"a\n",
        b"/home/user/Documents\n",
        False,
        False,
    )
    endless = computer.exec(["yes"], timeout_s=1)
    assert (endless.timed_out, endless.truncated, len(endless.stdout)) == (True, True, 1 << 20)


@pytest.mark.parametrize(
    ("body", "code"),
    [(b"{", -32700), (b"[]", -32600), (b'{"method": "x"}', -32601), (b'{"method": "data/add"}', -32602)],
)
def test_a_bad_request_gets_an_error(running, body, code):
    status, reply = running.rpc(body, f"Bearer {TOKEN}")
    assert (status, json.loads(reply)["error"]["code"]) == (200, code)


def test_a_recording_is_a_small_video(computer):
    assert computer.stop_recording() == b""
    computer.start_recording()
    computer.replay([typed("one"), {"action": "wait", "ms": 300}])
    computer.reset()
    video = computer.stop_recording()
    assert video.startswith(b"\x1a\x45\xdf\xa3")
    assert b"V_VP8" in video
    assert len(video) < 200_000


def send(computer, signal, program):
    ending = f"pkill -{signal} -x {program}; while pgrep -r S,R,D -x {program}; do sleep 0.01; done"
    outside(computer.container_id, "sh", "-c", ending)


@pytest.mark.parametrize("signal", ["KILL", "TERM"])
@pytest.mark.parametrize(("program", "code"), [("python3", "app_died"), ("Xvfb", "display_died")])
def test_a_killed_app_or_display_gives_no_verdict_until_a_reset(running, program, code, signal):
    computer = running
    computer.load_settings(*tk_app(LOGGER))
    send(computer, signal, program)
    for work in (lambda: computer.step(typed("a")), lambda: computer.control("data/get", {})):
        with pytest.raises(Broken) as failure:
            work()
        assert failure.value.code == code
    assert not computer.healthy()
    computer.reset()
    computer.step(typed("a"))
    assert [event[2] for event in events(computer)] == ["a"]


@pytest.mark.parametrize(("program", "code"), [("mousepad", "app_died"), ("Xvfb", "display_died")])
def test_a_crash_stops_a_recipe_but_voids_no_attempt(computer, program, code):
    send(computer, "SEGV", program)
    assert computer.step(typed("a")).width == 1280
    assert computer.control("data/get", {})["parts"]
    with pytest.raises(Broken) as failure:
        computer.replay([typed("a")])
    assert failure.value.code == code


def test_an_app_that_is_slow_to_die_is_not_healthy(running):
    # The kernel takes a while to free this much, and reports the death only then.
    running.load_settings(*tk_app('held = b"x" * 2**28; root.mainloop()'))
    assert running.healthy()
    shell(running, "kill -KILL $(pgrep -f '^python3 app.py')")
    assert not running.healthy()


def test_an_app_that_the_agent_closed_is_still_graded(computer):
    computer.replay([key("Control", "q"), typed("a")])
    assert computer.titles() == []
    assert not computer.healthy()
    assert computer.control("data/get", {})["parts"]


def test_a_container_that_is_killed_fails_the_call_under_way():
    with Computer.start(settings(), SEED) as computer:
        threading.Timer(0.1, engine.remove, [computer.container_id]).start()
        with pytest.raises(Broken, match="container has ended"):
            computer.step({"action": "wait", "ms": 60_000})
        assert not computer.alive
    assert is_gone(computer.container_id)
