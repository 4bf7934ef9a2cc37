"""Files in an app's own line format, and those in its own folders."""

import json

import pytest

from rea_verifier.errors import Refused
from tests.rea.derive.scenes import Edited, Scene
from tests.verifier.making import database

GRAPH = "graph\nnode (1) at (0, 0) {Tank}\nnode (2) at (4, 0) {Pump}\nend\n"


def test_a_new_line_may_have_any_point_but_no_other_number(tmp_path):
    def added(line):
        return "end\n", f"{line}\nend\n"

    prompt = 'Add a label "Full" that belongs to the tank, in any free spot.'
    scene = Edited(tmp_path, prompt, "Docs/a.grf", GRAPH, added("label of 1 at (3, 7) {Full}"))
    assert scene.accepts(added("label of 1 at (-2.5, 10) {Full}"))
    assert not scene.accepts(added("label of 2 at (3, 7) {Full}"))
    assert '{Ful}", expected' in scene.complaint(scene.home(added("label of 1 at (3, 7) {Ful}")))


def test_an_edited_line_may_move_if_it_names_itself(tmp_path):
    edit = "{Tank}", "{Cistern}"
    scene = Edited(tmp_path, 'Rename "Tank" to "Cistern".', "Docs/a.grf", GRAPH, edit)
    assert scene.accepts(("node (1) at (0, 0) {Tank}\n", ""), ("end", "node (1) at (0, 0) {Cistern}\nend"))
    assert not scene.accepts(("{Pump}", "{Cistern}"))
    assert not scene.accepts(("end", "node (1) at (0, 0) {Cistern}\nend"))


def test_a_mark_of_selection_is_not_read_but_the_same_word_in_text_is(tmp_path):
    edits = ("{Tank}", "{Cistern} selected"), ("{Pump} open", "{Pump}")
    seed = GRAPH.replace("{Pump}", "{Pump} open") + "gate is open\n"
    scene = Edited(tmp_path, 'Open it and rename "Tank" to "Cistern".', "Docs/a.grf", seed, *edits)
    assert scene.accepts(("{Tank}", "{Cistern}"), ("{Pump} open", "{Pump} open selected"))
    assert not scene.accepts(*edits, ("is open", "is"))


def test_preferences_beside_the_data_may_be_rewritten_and_other_data_may_not(tmp_path):
    def home(sites, width, task="Call the bank"):
        settings = "".join(f'<Setting name="Option {name}">{width}</Setting>' for name in "ABCDEFGHIJK")
        listed = "".join(f"<site><name>{one}</name></site>" for one in sites)
        return {
            ".config/app/sites.xml": f"<App>{listed}</App>",
            ".config/app/app.xml": f"<App><Settings>{settings}</Settings></App>",
            ".config/app/tasks.xml": f"<App><task>{task}</task></App>",
        }

    sites = ["Mill", "Dairy", "Bakery"]
    scene = Scene(tmp_path, 'Add a site named "Bakery".', home(sites[:2], 1), home(sites, 1))
    assert scene.passes(home(sites, 2))
    assert not scene.passes(home(sites, 1, "Call"))


def test_a_file_that_the_app_rewrites_beside_the_note_is_not_demanded(tmp_path):
    def home(note, width):
        return {".config/pad/content-a": note, ".config/pad/info-a": f"width {width}\nheight 300\n"}

    scene = Scene(tmp_path, 'Add the line "Buy twine".', home("Jobs\n", 400), home("Jobs\nBuy twine\n", 1280))
    assert scene.passes(home("Jobs\nBuy twine\n", 640))


def test_the_day_of_saving_is_free_though_the_demonstration_left_it(tmp_path):
    seed = '<map author="me" date="2030-01-04"><trip date="2030-02-01">Coast</trip><trip>Hills</trip></map>'
    edit = "Hills", "Lakes"
    scene = Edited(tmp_path, 'Rename "Hills" to "Lakes".', "Docs/a.map", seed, edit)
    assert scene.accepts(edit, ("2030-01-04", "2030-03-09"))
    assert not scene.accepts(edit, ("2030-02-01", "2030-03-09"))


def test_ids_and_seconds_in_lines_are_free_and_an_encoded_day_is_not(tmp_path):
    def entry(key, day, made, text):
        return f"ID{key}\nE {day}\nEc{made}\nEt{made + 2}\nEp{text}\n\n"

    def home(key, *new):
        old = entry(4580313, 1062600001, 1790000007, "Compost")
        return {"Docs/a.diary": f"DIARY\nDl{key}\n\n{old}{entry(key, *new) if new else ''}"}

    end = home(3247874, 1062615041, 1799216611, "Garlic")
    scene = Scene(tmp_path, 'Add the entry "Garlic" for 14 December 2026.', home(4580313), end)
    assert scene.passes(home(6029062, 1062615041, 1830000001, "Garlic"))
    assert not scene.passes(home(3247874, 1062615042, 1799216611, "Garlic"))


def test_notes_with_counted_names_and_a_hidden_index_in_each_folder(tmp_path):
    def home(state, name="", text="Hose clips", trip="Coast"):
        listed = "".join(f"<note><file>{one}.html</file></note>" for one in ("note1", "note2", name) if one)
        files = {"shop/.pad": f"<notes>{listed}</notes>", f"shop/{name or 'note1'}.html": f"<p>{text}</p>"}
        files |= {"shop/note1.html": "<p>Rope</p>", "shop/note2.html": "<p>Tar</p>"}
        files |= {"jobs/.pad": f"<notes><tags>{state}</tags></notes>", "trips/note1.html": f"<p>{trip}</p>"}
        return {f".local/share/pads/{path}": data for path, data in files.items()}

    prompt = 'Tick off the job, and add a note "Hose clips" to Shop.'
    scene = Scene(tmp_path, prompt, home("unchecked"), home("finished", "note3-063309"))
    assert scene.passes(home("finished", "note4-154215"))
    assert not scene.passes(home("unchecked", "note3-063309"))
    assert not scene.passes(home("finished", "note3-063309", "Hose clip"))
    assert not scene.passes(home("finished", "note3-063309", trip="Hills"))


def test_a_quoted_value_that_went_only_where_no_check_reads_is_refused(tmp_path):
    seed = {".config/tool/menu.xml": "<menu><name>Home</name></menu>", ".config/mimeapps.list": "[a]\nb=c\n"}
    end = {
        ".config/tool/menu.xml": "<menu><name>Office</name></menu>",
        ".config/mimeapps.list": "[a]\nb=viewer\n",
    }
    with pytest.raises(Refused, match=r'"viewer" went only into \.config/mimeapps\.list'):
        Scene(tmp_path, 'Under Office, open pictures with "viewer".', seed, end)


def test_a_header_of_keys_makes_an_apps_file_one_of_pairs(tmp_path):
    header = "".join(f"Metric{letter}: 5\n" for letter in "ABCDEFGHIJ")
    seed = f"Version: 1.002\nModificationTime: 1704110400\n{header}" + " 10 20 l 1\n 30 40 l 1\n" * 20
    edits = ("1.002", "1.003"), ("1704110400", "1799564886")
    scene = Edited(tmp_path, "Set the version to 1.003.", "Fonts/a.sfd", seed, *edits)
    assert scene.accepts(edits[0], ("1704110400", "1799565580"))
    assert not scene.accepts(*edits, (" 30 40", " 30 41"))


def test_a_long_number_in_a_new_line_is_free_unless_it_may_be_the_request(tmp_path):
    seed = "pin 48211937 gate\npin 90417263 well\n"
    added = ("well\n", "well\npin 57730914 barn\n")
    scene = Edited(tmp_path / "id", 'Add the pin "barn".', "Maps/a.pins", seed, added)
    assert scene.accepts(("well\n", "well\npin 13098457 barn\n"))
    assert not scene.accepts(("well\n", "well\npin 13098457 byre\n"))
    scene = Edited(tmp_path / "colour", 'Add a red pin "barn".', "Maps/a.pins", seed, added)
    assert not scene.accepts(("well\n", "well\npin 13098457 barn\n"))


def test_a_note_may_be_folded_but_its_status_is_otherwise_kept(tmp_path):
    seed = "\\begin Note\nstatus open\nSeen at dusk\n\\end\n"
    scene = Edited(tmp_path, 'Change "dusk" to "dawn".', "Docs/a.lyx", seed, ("dusk", "dawn"))
    assert scene.accepts(("dusk", "dawn"), ("open", "collapsed"))
    assert not scene.accepts(("dusk", "dawn"), ("open", "done"))


def test_a_folder_named_like_state_holds_the_task_if_nothing_else_does(tmp_path):
    def home(folder, first, second="Host=mill\n"):
        return {f".dial/{folder}/a1": first, f".dial/{folder}/mill": second}

    prompt, before, after = 'Set the host of work to "barn".', "Host=shed\n", "Host=barn\n"
    scene = Scene(tmp_path / "kept", prompt, home("sessions", before), home("sessions", after))
    assert not scene.passes(home("sessions", after, after))
    with pytest.raises(Refused):
        Scene(tmp_path / "backup", prompt, home("backups", before), home("backups", after))


def test_a_hidden_folder_holds_the_task_if_a_quoted_value_went_only_there(tmp_path):
    def home(title, other="Quay"):
        notes = {
            f"Pictures/.notes/{n}.xml": f"<note><title>{one}</title></note>"
            for n, one in enumerate((title, other))
        }
        return notes | {"Pictures/a.txt": "Beach", ".config/thumbs/tags.xml": f"<tags n='{len(title)}'/>"}

    scene = Scene(tmp_path, 'Give the picture the title "At dusk".', home("Old"), home("At dusk"))
    assert not scene.passes(home("At dawn"))
    assert not scene.passes(home("At dusk", "Bay"))


def test_a_line_of_view_state_is_not_read(tmp_path):
    seed = 'Grid[10 0 0]\nCursor[600 700 10]\nText[10 20 "REV A"]\n'
    scene = Edited(tmp_path, 'Change the text to "REV B".', "Docs/a.pcb", seed, ("REV A", "REV B"))
    assert scene.accepts(("REV A", "REV B"), ("600 700", "575 250"))
    assert not scene.accepts(("REV A", "REV B"), ("Grid[10", "Grid[25"))


def test_a_new_line_may_have_any_minute_unless_the_prompt_gives_one(tmp_path):
    seed, path = "2030-01-09 17:00: mail\n", ".local/share/log-book/time.txt"
    edit = "mail\n", "mail\n2030-01-10 08:29: testing\n"
    later = "mail\n", "mail\n2031-02-11 09:31: testing\n"
    scene = Edited(tmp_path / "now", 'Log "testing" now.', path, seed, edit)
    assert scene.accepts(later)
    assert not scene.accepts(later, ("17:00", "16:00"))
    assert not Edited(tmp_path / "given", 'Log "testing" at 08:29.', path, seed, edit).accepts(later)


def browser(run, name="Train times", home="a.example", **more):
    """A profile in which each run rewrites counters, a log and the files of several stores."""
    log = [{"crashed": False, "kind": number % 3} for number in range(run + 1)]
    preferences = {"homepage": home, "engagement": {"score": 2.5 + 3 * run}, "event_log": log, **more}
    preferences["flush"] = str(13444064883912524 + run)
    marks = {"children": [{"name": name, "url": "t.example"}, {"name": "Bus times", "url": "b.example"}]}
    files = {"Preferences": json.dumps(preferences), "Bookmarks": json.dumps(marks)}
    for store in ("Sync", "Push", "Site Data", "Shared", "Tabs Session"):
        files |= {f"{store}/CURRENT": f"MANIFEST-0{run}\n", f"{store}/MANIFEST-0{run}": b"\0\1"}
    return {f".config/browser/Default/{path}": data for path, data in files.items()}


def test_the_files_that_a_browser_rewrites_at_each_run_are_no_part_of_a_task(tmp_path):
    def visits(count):
        rows = f"CREATE TABLE icons (visits); INSERT INTO icons VALUES ({count});"
        return {".config/browser/Default/Favicons": database(rows)}

    prompt = 'Rename "Train times" to "Rail".'
    scene = Scene(tmp_path, prompt, browser(1) | visits(1), browser(2, "Rail") | visits(1))
    assert scene.passes(browser(4, "Rail") | visits(2))
    assert not scene.passes(browser(2, "Rails") | visits(1))


def test_a_new_switch_counts_in_settings_though_its_group_is_named_like_state(tmp_path):
    scene = Scene(tmp_path, "Make the homepage b.example.", browser(1), browser(2, home="b.example"))
    assert scene.passes(browser(4, home="b.example", tab_search={"width": 300, "maximized": True}))
    assert not scene.passes(browser(2, home="b.example", tab_search={"pinned": False}))
    assert not scene.passes(browser(2, home="b.example", search_suggestions=False))


def test_settings_that_only_repeat_the_name_of_the_app_are_not_demanded(tmp_path):
    def home(network="", keys=""):
        return {
            ".config/chatrc": f"[Main]\nNick=bo\n{network}",
            ".config/shortcutsrc": f"[Keys]\nA=b\n{keys}",
        }

    network, prompt = "Network=Gardeners\nPort=6690\n", 'Give Chat the network "Gardeners", on port 6690.'
    scene = Scene(tmp_path, prompt, home(), home(network, "Owner=Chat\n"))
    assert scene.passes(home(network, "Owner=Chat\nOther=Files\n"))


def test_a_change_to_the_desktop_alone_is_refused_with_its_name(tmp_path):
    seed, end = ({".config/openbox/rc.xml": f"<rc><top>{top}</top></rc>"} for top in (0, 30))
    with pytest.raises(Refused) as refusal:
        Scene(tmp_path, "Set the top margin to 30.", seed, end)
    assert ".config/openbox/rc.xml, name that in `state_paths`" in refusal.value.hint


def test_settings_hold_a_task_though_a_restless_app_has_data_that_shares_a_word(tmp_path):
    def home(run, *lines):
        lines = [f'"startup.lastCheck", {1799592000 + run}', '"tabs.warn", true', '"ui.density", 1', *lines]
        files = {f"store{n}.json": json.dumps({"turn": run}) for n in range(4)}
        files["steps.json"] = json.dumps({"before-quit": run % 2 == 0})
        files["prefs.js"] = "// Preferences\n" + "".join(f"user_pref({line});\n" for line in lines)
        return {f".browser/main/{path}": data for path, data in files.items()}

    line = '"download.ask", true'
    scene = Scene(tmp_path, "Make it ask before downloading.", home(1), home(2, line))
    assert scene.passes(home(3, line))
    assert not scene.passes(home(2))
    assert not scene.passes(home(2, line, '"download.deletePrivate", true'))


def test_a_backup_that_is_named_for_its_time_is_not_the_task(tmp_path):
    def home(name, second=None):
        tree = f'<tree><person name="{name}"/><person name="Edwin"/></tree>'
        return {".tree/db.xml": tree} | ({f"Family-2030-01-04-15-08-{second}.tree": tree} if second else {})

    scene = Scene(tmp_path, 'Rename Elsa to "Elsa Mary".', home("Elsa"), home("Elsa Mary", 17))
    assert scene.passes(home("Elsa Mary", 41))
    assert not scene.passes(home("Elsa Marie", 17))
