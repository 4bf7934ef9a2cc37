"""What is demanded and what is free, which files count, evidence, warnings and refusals."""

import json

import pytest

from rea.captures.origin import Localizer
from rea.captures.stored import Origin
from rea.derive import make_task
from rea_verifier.errors import Refused
from rea_verifier.grading import grade
from rea_verifier.readers import as_document
from tests.rea.derive.scenes import Edited, Scene
from tests.support import capture_of, rea, rea_json

LEDGER = '<book zoom="1"><row2 who="Ann" sum="10"/><row2 who="Bo" sum="20"/></book>'
PATH = "Docs/a.book"
RAISED = LEDGER.replace('"20"', '"35"')
RAISE = "Set Bo's sum to 35."


def refusal(tmp_path, prompt, seed, end, **evidence):
    with pytest.raises(Refused) as refused:
        make_task(capture_of(tmp_path, seed, end, **evidence), name="a", prompt=prompt)
    return refused.value


def test_view_state_is_free_even_where_the_demonstration_never_shows_it(tmp_path):
    scene = Edited(tmp_path, RAISE, PATH, LEDGER, ('"20"', '"35"'))
    assert scene.accepts(('"20"', '"35.00"'), ('zoom="1">', 'zoom="2" scrollY="7"><selection at="3"/>'))
    assert scene.accepts(('"20"', '"35"'), ('sum="10"', 'sum="10" cleared="false" memo="" visible="true"'))
    assert not scene.accepts(('"20"', '"35"'), ('sum="10"', 'sum="10" visible="false"'))


def test_view_state_that_the_prompt_names_is_demanded(tmp_path):
    edits = ('"20"', '"35"'), ('zoom="1"', 'zoom="1.5"')
    scene = Edited(tmp_path, "Set Bo's sum to 35 and zoom to 150%.", PATH, LEDGER, *edits)
    assert not scene.accepts(edits[0])


def test_content_with_the_name_of_view_state_is_guarded(tmp_path):
    talks = "".join(f'<session speaker="{name}" room="{n}"/>' for n, name in enumerate(["Ann", "Bob", "Cyd"]))
    scene = Edited(tmp_path, "Set the fee to 35.", PATH, f'<day fee="20">{talks}</day>', ("20", "35"))
    assert not scene.accepts(("20", "35"), ("Bob", "Rob"))


def test_a_colour_in_hex_is_not_taken_for_an_id(tmp_path):
    seed = '<art><dot name="a" tint="ff00ff00"/><dot name="b" tint="ff00ff00"/></art>'
    scene = Edited(tmp_path, "Make the dot a red.", PATH, seed, ("ff00ff00", "ffff0000"))
    assert not scene.accepts(("ff00ff00", "ff0000ff"))


def test_coordinates_that_the_prompt_gives_are_demanded(tmp_path):
    seed = '<gpx><wpt lat="1.5" lon="2.5"><name>Inn</name></wpt></gpx>'
    new = '<wpt lat="52.1" lon="4.3"><name>Mill</name></wpt></gpx>'
    scene = Edited(tmp_path, 'Add "Mill" at 52.1, 4.3.', PATH, seed, ("</gpx>", new))
    assert not scene.accepts(("</gpx>", new.replace("4.3", "3.4")))


def test_a_position_in_other_units_may_be_rounded_otherwise(tmp_path):
    seed = '<svg><rect id="a" x="10" y="10" width="5"/><rect id="b" x="20" y="10" width="5"/></svg>'
    scene = Edited(tmp_path, "Move the square b to x = 30 mm.", "Art/a.svg", seed, ('"20"', '"113.38583"'))
    assert scene.accepts(('"20"', '"113.38582"'))
    assert not scene.accepts(('"20"', '"117.16535"'))


def test_a_given_day_is_demanded_without_the_time_that_the_app_adds(tmp_path):
    seed = '<jobs><job name="Mow" due="2030-01-05T08:00:00"/></jobs>'
    new = '<job name="Weed" due="2030-03-14T20:41:33"/></jobs>'
    edits = ("</jobs>", new), ("<jobs>", '<jobs saved="2030-01-02T20:41:39">')
    scene = Edited(tmp_path, 'Add "Weed", due 14 March 2030.', PATH, seed, *edits)
    assert scene.accepts(("</jobs>", new.replace("20:41:33", "07:15:02")))
    assert not scene.accepts(("</jobs>", new.replace("03-14", "03-15")))


def test_a_date_that_the_prompt_never_speaks_of_is_free(tmp_path):
    seed = '<jobs><job name="Mow" on="2029-01-05"/><job name="Dig" on="2029-01-06"/></jobs>'
    new = '<job name="Weed" on="2030-01-02"/></jobs>'
    scene = Edited(tmp_path, 'Add the job "Weed".', PATH, seed, ("</jobs>", new))
    assert scene.accepts(("</jobs>", new.replace("01-02", "07-09")))
    assert not scene.accepts(("</jobs>", new), ("01-05", "01-04"))


def test_a_removed_record(tmp_path):
    scene = Edited(tmp_path, "Delete Ann's row.", PATH, LEDGER, ('<row2 who="Ann" sum="10"/>', ""))
    assert not scene.accepts(('<row2 who="Bo" sum="20"/>', ""))


def test_a_change_of_order_alone(tmp_path):
    seed = "Ann\nBo\nCy\nDee\n"
    scene = Edited(tmp_path, "Move Dee to the top.", "Docs/a.txt", seed, ("Dee\n", ""), ("Ann", "Dee\nAnn"))
    assert not scene.accepts(("Dee\n", ""), ("Bo", "Dee\nBo"))


def test_more_edits_than_checks_are_all_demanded(tmp_path):
    seed = "".join(f"Room {n} is cold.\n" for n in range(50))
    end = seed.replace("cold", "warm")
    scene = Scene(tmp_path, 'Replace "cold" with "warm".', {"Docs/a.txt": seed}, {"Docs/a.txt": end})
    assert len(scene.task["checks"]) == 32
    assert not scene.passes({"Docs/a.txt": end.replace("49 is warm", "49 is cold")})


def test_settings_ignore_window_state_and_keep_other_preferences(tmp_path):
    seed = "[General]\nWrap=false\nTabWidth=4\nScrollLines=9\nCursorShape=bar\n"
    seed += "RestoreSession=true\n[MainWindow]\nWidth=800\n"
    scene = Edited(tmp_path, "In the settings, turn on wrap.", ".config/editorrc", seed, ("false", "true"))
    assert scene.accepts(("false", "true"), ("800", "640\n[Recent Files]\nFile1=a.txt"))
    for damage in [
        ("=4", "=8"),
        ("=9", "=1"),
        ("=bar", "=block"),
        ("TabWidth", "CursorBlinks=true\nTabWidth"),
        ("Session=true", "Session=false"),
        ("TabWidth", "Bell=false\nTabWidth"),
    ]:
        assert not scene.accepts(("false", "true"), damage)


def test_other_documents_must_survive_and_backups_need_not(tmp_path):
    others = {"Docs/b.book": LEDGER, "Docs/c.bin": b"\0\1"}
    end = {PATH: RAISED, **others}
    scene = Scene(tmp_path, RAISE, {PATH: LEDGER, **others}, end | {f"{PATH}~": LEDGER})
    assert scene.passes(end | {"Docs/b.book": LEDGER.replace('zoom="1"', "zoom='3'")})
    assert "Docs/c.bin: the file changed" in scene.complaint(end | {"Docs/c.bin": b"\0\2"})
    assert "Bo" in scene.complaint(end | {"Docs/b.book": RAISED})
    assert "Docs/b.book: the file is lost" in scene.complaint({PATH: RAISED, "Docs/c.bin": b"\0\1"})


def test_very_many_other_documents_share_one_digest(tmp_path):
    others = {f"Docs/notes/{n}.txt": f"Note {n}" for n in range(210)}
    scene = Scene(tmp_path, RAISE, {PATH: LEDGER, **others}, {PATH: RAISED, **others})
    assert not scene.passes(scene.end | {"Docs/notes/209.txt": "Gone"})


def test_a_renamed_file(tmp_path):
    seed = {"Docs/old.txt": "Hello there", "Docs/b.txt": "Other"}
    end = {"Docs/new.txt": "Hello there", "Docs/b.txt": "Other"}
    scene = Scene(tmp_path, "Rename old.txt to new.txt.", seed, end)
    assert not scene.passes(seed | end)
    assert not scene.passes(end | {"Docs/new.txt": ""})
    assert not scene.passes(end | {"Docs/new copy.txt": "Hello there"})


def test_a_new_note_may_have_any_generated_name(tmp_path):
    def note(digit, title):
        name = f".local/share/jot/{digit * 8}-1111-4222-8333-abcdefabcdef.note"
        return {name: f"<note><title>{title}</title><x>{digit}</x><created>2030-01-0{digit}</created></note>"}

    seed = note("1", "Seeds") | note("2", "Tools")
    scene = Scene(tmp_path, 'Make a note "Compost".', seed, seed | note("3", "Compost"))
    assert scene.passes(seed | note("7", "Compost"))
    assert not scene.passes(seed | note("7", "Compost") | note("8", "Compost"))
    assert not scene.passes(note("1", "Seeds") | note("7", "Compost"))


def test_a_stamp_in_a_line_is_free(tmp_path):
    seed = "Changed: 2030-01-01 10:11:12\n\nDig the bed\n"
    scene = Edited(
        tmp_path, 'Change "Dig" to "Rake".', "Wiki/a.txt", seed, ("Dig", "Rake"), ("11:12", "33:44")
    )
    assert scene.accepts(("Dig", "Rake"), ("01-01 10", "09-09 23"))


def test_noise_with_no_telling_name_is_learnt_from_another_right_answer(tmp_path):
    def home(text, mood):
        return {PATH: text.replace("<book", f'<book mood="{mood}"')}

    ends = home(LEDGER, "a"), home(RAISED, "b")
    assert not Scene(tmp_path / "alone", RAISE, *ends).passes(home(RAISED, "z"))
    assert Scene(tmp_path / "shown", RAISE, *ends, alternatives=[home(RAISED, "c")]).passes(home(RAISED, "z"))


def test_noise_with_no_telling_name_is_learnt_from_a_resave(tmp_path):
    def home(text, mood):
        return {PATH: text.replace("<book", f'<book mood="{mood}"')}

    scene = Scene(tmp_path, RAISE, home(LEDGER, "a"), home(RAISED, "b"), resave=home(LEDGER, "c"))
    assert scene.passes(home(RAISED, "z"))


def test_warnings_name_what_the_prompt_and_the_checks_do_not_share(tmp_path):
    edits = ('"20"', '"35"'), ('sum="10"', 'sum="10" tag="urgent"')
    warnings = Edited(
        tmp_path, 'Set Bo\'s sum to 35, with the memo "rent", and 99.', PATH, LEDGER, *edits
    ).made.warnings
    assert len(warnings) == 3
    for value, warning in zip(('"rent"', "99", '"urgent"'), warnings, strict=True):
        assert value in warning


def test_refusals(tmp_path):
    assert refusal(tmp_path / "same", RAISE, {PATH: LEDGER}, {PATH: LEDGER}).code == "no_change"
    zoomed = {PATH: LEDGER.replace('zoom="1"', 'zoom="2"')}
    assert refusal(tmp_path / "noise", RAISE, {PATH: LEDGER}, zoomed).code == "no_change"
    assert (
        refusal(tmp_path / "binary", RAISE, {PATH: b"\0\xff1"}, {PATH: b"\0\xff2"}).code
        == "unreadable_change"
    )
    assert refusal(tmp_path / "blank", " ", {PATH: LEDGER}, {PATH: RAISED}).code == "invalid_task"
    unsound = refusal(tmp_path / "near", RAISE, {PATH: LEDGER}, {PATH: RAISED}, near_misses=[{PATH: RAISED}])
    assert unsound.code == "unsound_task"
    assert "near-miss-1" in unsound.message


def test_a_binary_file_is_read_through_a_reader(tmp_path):
    def run_reader(reader, stored):
        return as_document(reader, stored[0][2:].decode())

    def home(price, other=3):
        return {PATH: b"\0\xff" + json.dumps({"rake": price, "hoe": other, "shop": "Green Shed"}).encode()}

    reader = {"id": "dump", "file": PATH, "argv": ["dump", "{file}"], "output": "json"}
    capture = capture_of(tmp_path, home(10), home(35))
    made = make_task(
        capture, name="a", prompt="Price the rake at 35.", readers=[reader], run_reader=run_reader
    )
    assert made.audit.wrong_tried > 5
    verdicts = [
        grade(made.task, files, run_reader=run_reader).passed for files in (home(35.0), home(53), home(35, 4))
    ]
    assert verdicts == [True, False, False]


def test_the_commands(tmp_path):
    capture = capture_of(tmp_path, {PATH: LEDGER}, {PATH: RAISED})
    command = [
        "make-task",
        capture.path,
        "--name",
        "raise",
        "--prompt",
        RAISE,
        "--output",
        tmp_path / "task.json",
    ]
    reply = rea_json(*command)
    assert reply["task"] == json.loads((tmp_path / "task.json").read_text())
    assert reply["task"] == make_task(capture, name="raise", prompt=RAISE).task
    assert rea_json(*command, exit_code=2)["error"]["code"] == "destination_exists"
    assert rea_json("audit", capture.path, "--task", tmp_path / "task.json") == reply["audit"]
    (tmp_path / "task.json").write_text(json.dumps(reply["task"] | {"checks": reply["task"]["checks"][:1]}))
    weak = rea("audit", capture.path, "--task", tmp_path / "task.json")
    assert weak.returncode == 1
    assert "Add a rest_unchanged check" in weak.stdout


def test_a_change_that_the_prompt_asks_for_in_other_words_is_demanded(tmp_path):
    seed = '<doc gap="1" width="4"><p>Meet at nine</p><p>Bring <span>tea</span></p></doc>'
    edits = ("nine", "noon"), ("<span>", '<span weight="700">'), ('"4"', '"2"')
    scene = Edited(tmp_path, "Say noon, stress the drink, and halve it.", PATH, seed, *edits)
    assert not scene.accepts(*edits[:2])
    assert not scene.accepts(*edits[::2])


def test_a_change_to_a_second_document_is_demanded(tmp_path):
    seed = {"Docs/a.txt": "Meet at nine\n", "Docs/b.txt": "Old news\nKeep this\n"}
    end = {"Docs/a.txt": "Meet at noon\n", "Docs/b.txt": "Keep this\n"}
    scene = Scene(tmp_path, "In a.txt say noon, and drop the stale line from the other list.", seed, end)
    assert not scene.passes(end | {"Docs/b.txt": seed["Docs/b.txt"]})


def test_a_compiled_copy_beside_the_document_only_gives_a_warning(tmp_path):
    scene = Scene(tmp_path, RAISE, {PATH: LEDGER}, {PATH: RAISED, "Docs/a.cooked": b"\0\xff"})
    assert scene.passes({PATH: RAISED})
    assert "Docs/a.cooked" in scene.made.warnings[0]


def test_a_new_empty_file(tmp_path):
    scene = Scene(tmp_path, "Create an empty todo.txt.", {PATH: LEDGER}, {PATH: LEDGER, "Docs/todo.txt": ""})
    assert not scene.passes({PATH: LEDGER, "Docs/todo.txt": "Something"})


def test_twin_records_are_told_apart_by_their_place(tmp_path):
    twin, edited, new = (
        '<dose mg="5" kind="pill"/>',
        '<dose mg="8" kind="pill"/>',
        '<dose mg="1" kind="drop"/>',
    )
    edit = twin * 2, twin + edited + new
    scene = Edited(
        tmp_path, "Make the later pill 8 mg, and add a drop of 1 mg.", PATH, f"<day>{twin * 2}</day>", edit
    )
    assert not scene.accepts((twin * 2, edited + twin + new))


def test_the_steps_of_a_new_sequence_keep_their_order(tmp_path):
    def bar(*pitches):
        return "<bar>" + "".join(f'<tone pitch="{one}" beats="1"/>' for one in pitches) + "</bar></tune>"

    scene = Edited(
        tmp_path, "Add a bar with 60, 64 and 67.", PATH, "<tune>" + bar(50, 52), ("</tune>", bar(60, 64, 67))
    )
    assert not scene.accepts(("</tune>", bar(64, 60, 67)))


def test_a_version_is_no_amount_and_jitter_is_no_change(tmp_path):
    seed = '<app version="1.9" ratio="0.1"/>'
    scene = Edited(tmp_path, "Set the version to 1.10.", PATH, seed, ("1.9", "1.10"))
    assert scene.accepts(("1.9", "1.10"), ("0.1", "0.10000000149"))
    assert not scene.accepts(("1.9", "1.1"))


def test_a_new_preference_is_a_changed_one(tmp_path):
    scene = Edited(
        tmp_path, "Use the dark theme.", ".config/a/s.json", '{"theme": "light"}', ("light", "dark")
    )
    assert not scene.accepts(('"light"', '"dark", "spelling": false'))


def test_line_endings_that_the_prompt_asks_for(tmp_path):
    scene = Scene(tmp_path, "Convert to CRLF.", {"Docs/a.txt": "a\nb\n"}, {"Docs/a.txt": "a\r\nb\r\n"})
    assert not scene.passes({"Docs/a.txt": "a\r\nb\n"})


def test_a_near_miss_shows_that_a_place_matters(tmp_path):
    seed, end, near = (
        {"Docs/a.txt": text} for text in ("- a\n- b\n", "- a\n- b\n- plums\n", "- plums\n- a\n- b\n")
    )
    scene = Scene(tmp_path, 'Add "plums".', seed, end, near_misses=[near])
    assert not scene.passes(near)
    assert "failed its audit" in scene.made.warnings[0]


def test_documents_outside_the_owned_paths_count_where_the_home_has_them(tmp_path):
    others = {"Letters/a.txt": "Dear Ann", "Letters/b.txt": "Dear Bo"}
    scene = Scene(tmp_path, RAISE, {PATH: LEDGER, **others}, {PATH: RAISED, **others})
    assert scene.passes({PATH: RAISED})
    assert not scene.passes({PATH: RAISED, "Letters/a.txt": "Dear Ann"})
    assert not scene.passes(scene.end | {"Letters/a.txt": "Dear Al"})


def test_a_task_holds_for_files_that_export_has_rewritten(tmp_path):
    origin = Origin(home="/home/zed", user="zed", host="attic")
    seed, end = (
        text.replace("<book", '<book logo="/home/zed/a.png" by="zed@attic"') for text in (LEDGER, RAISED)
    )
    other = {"Docs/b.txt": "See /home/zed/Docs"}
    scene = Scene(tmp_path, RAISE, {PATH: seed, **other}, {PATH: end, **other}, origin=origin)
    shipped = {path: Localizer(origin).file(path, text.encode()) for path, text in scene.end.items()}
    assert b"zed" not in b"".join(shipped.values())
    assert scene.passes(shipped)
    assert scene.passes(scene.end)


def test_a_link_between_records_is_not_taken_for_an_id(tmp_path):
    def job(number, name, after):
        return (
            f'<job id="{number}" name="{name}"><predecessor id="1" predecessor-id="{after}" type="FS"/></job>'
        )

    seed = f'<plan><job id="1" name="Dig"/>{job(2, "Sow", 1)}{job(3, "Water", 2)}</plan>'
    scene = Edited(tmp_path, 'Rename "Water" to "Hose".', PATH, seed, ("Water", "Hose"))
    assert not scene.accepts(("Water", "Hose"), ('predecessor-id="2"', 'predecessor-id="1"'))


def test_a_fingerprint_on_the_document_is_noise(tmp_path):
    seed = LEDGER.replace("<book", '<book seal="2380896281"')
    scene = Edited(tmp_path, RAISE, PATH, seed, ('"20"', '"35"'), ("2380896281", "878468672"))
    assert scene.accepts(('"20"', '"35"'), ("2380896281", "3561183857"))


@pytest.mark.parametrize("path", ["Docs/a.xml", "Docs/a.json"])
@pytest.mark.parametrize("is_repaired", [True, False])
def test_a_file_that_is_well_formed_at_only_one_end(path, is_repaired, tmp_path):
    sound = "<a>\n<b>Tea</b>\n<b>Rice</b>\n</a>" if path.endswith("xml") else '[\n"Tea",\n"Rice"\n]'
    seed, end = (sound[:-1], sound) if is_repaired else (sound, sound[:-1])
    scene = Scene(tmp_path, "Fix the last line.", {path: seed}, {path: end})
    assert scene.passes({path: end})
    assert not scene.passes({path: end.replace("Rice", "Ice")})
