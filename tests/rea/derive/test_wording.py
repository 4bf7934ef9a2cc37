"""How a prompt is worded changes no verdict."""

import pytest

from rea.derive import vocabulary
from rea.derive.prompt import Prompt
from tests.rea.derive.scenes import Edited, Scene
from tests.verifier.making import database

TALKS = '<talks window="1"><contact name="Ann" phone="1"/><contact name="Bo" phone="2"/></talks>'
NEW = '<contact name="Cy" phone="3"/>'


@pytest.mark.parametrize(
    "guard",
    [
        "Don't delete, move or rename anything else.",
        "Keep the existing formatting, positions and settings as they are.",
        "Leave the first and last contacts alone.",
        "Save before you close the window.",
        "The first contact and its position must remain unchanged.",
        "Nothing else should be moved. Save after that.",
        "Make no other changes and move none.",
    ],
)
def test_words_that_only_guard_the_rest_ask_for_nothing(guard, tmp_path):
    edits = ("</talks>", f"{NEW}</talks>"), ('window="1"', 'window="4"')
    scene = Edited(tmp_path, f'Add "Cy" with the phone 3. {guard}', "Docs/a.book", TALKS, *edits)
    assert scene.accepts(('<contact name="Ann"', f'{NEW}<contact name="Ann"'))
    assert not scene.accepts(edits[0], ('phone="1"', 'phone="7"'))


@pytest.mark.parametrize(
    ("prompt", "table"),
    [
        ("Add a song, and keep the other songs in their order.", vocabulary.ORDER_WORDS),
        ("Keep the other rows and sort them by date.", vocabulary.ORDER_WORDS),
        ("Add a row, keeping the other rows' formatting the same for it.", vocabulary.LOOK_WORDS),
        ("Change the words, keeping them bold, and leave the rest as it is.", vocabulary.LOOK_WORDS),
        ("Add the line without bold.", vocabulary.LOOK_WORDS),
        ("The title should be bold and the rest must stay as it is.", vocabulary.LOOK_WORDS),
        ("Set the size, the colour and the name but the rest must stay the same.", vocabulary.LOOK_WORDS),
        ("The order of the songs must not change. Add one.", vocabulary.ORDER_WORDS),
        ("The songs are in the wrong order. Fix that, and save.", vocabulary.ORDER_WORDS),
        ("Our headings are bold. Add another.", vocabulary.LOOK_WORDS),
        ("Swap the two songs.", vocabulary.ORDER_WORDS),
        ("Don't change the text, but move the box.", vocabulary.GEOMETRY_WORDS),
    ],
)
def test_a_request_beside_a_guard_is_still_heard(prompt, table):
    assert Prompt(prompt).uses(table)


def test_saving_and_quitting_are_no_requests():
    requests = Prompt('Add "Cy". Then quit the app so that it saves.').requests
    assert [request.text.strip() for request in requests] == ['Add "Cy"']


def test_a_day_in_the_prompt_does_not_make_the_day_of_saving_count(tmp_path):
    seed = "<deck><meta><date>2030-01-02</date></meta><card due='2030-02-01' q='Hund'/></deck>"
    scene = Edited(tmp_path, "Make the card due on 5 March 2030.", "Docs/a.deck", seed, ("02-01", "03-05"))
    assert scene.accepts(("02-01", "03-05"), ("01-02", "01-09"))


def test_a_value_need_not_be_quoted_to_be_found_in_a_settings_file(tmp_path):
    def home(command, menu=""):
        entry = f"[Desktop Entry]\nName=Backup\nExec={command}\n"
        return {".local/share/applications/a.desktop": entry, ".config/menus/a.menu": f"<Menu>{menu}</Menu>"}

    prompt, menu = "Make the launcher under Office run cp -ru Pictures archive.", "<Name>Office</Name>"
    scene = Scene(tmp_path, prompt, home("cp Pictures spare"), home("cp -ru Pictures archive", menu))
    assert not scene.passes(home("cp Pictures spare", menu))


def test_a_request_that_is_met_in_one_file_is_not_open_in_another(tmp_path):
    def home(title, read, root):
        tables = "CREATE TABLE node (title, parent_id); CREATE TABLE items (title, read);"
        rows = f"INSERT INTO node VALUES ('News', '{root}'); INSERT INTO items VALUES ('Comet', {read});"
        return {
            "Feeds/a.opml": f'<opml><feed title="{title}"/></opml>',
            "Feeds/a.db": database(tables + rows),
        }

    prompt = 'Rename the feed to "Town Hall", and mark "Comet" as read.'
    scene = Scene(tmp_path, prompt, home("Council", 0, "qpwoeir"), home("Town Hall", 1, "svxxacv"))
    assert scene.passes(home("Town Hall", 1, "jxaptgi"))
    assert not scene.passes(home("Town Hall", 0, "jxaptgi"))


@pytest.mark.parametrize("prompt", ["Change the title to 2027 edition.", 'Change the title to "2027 zoom".'])
def test_a_word_in_the_new_text_does_not_ask_for_noise_of_that_name(prompt, tmp_path):
    seed = '<doc zoom="1" editing-cycles="4"><p>Handbook</p></doc>'
    title = "Handbook", prompt.partition(" to ")[2].strip('".')
    scene = Edited(tmp_path, prompt, "Docs/a.doc", seed, title, ('"1"', '"2"'), ('"4"', '"5"'))
    assert scene.accepts(title, ('"1"', '"3"'), ('"4"', '"6"'))


def test_a_prompt_about_a_width_does_not_ask_for_that_of_the_window(tmp_path):
    seed = '<art window-width="800"><box name="Bed" width="5"/><box name="Path" width="2"/></art>'
    scene = Edited(
        tmp_path, "Set the width of the bed to 9.", "Art/a.art", seed, ('"5"', '"9"'), ("800", "700")
    )
    assert scene.accepts(('"5"', '"9"'), ("800", "640"))


def test_a_value_that_starts_with_another_is_still_taken_out_whole():
    values = {"Plan", *(f"Plan {number} zoom" for number in range(20))}
    assert not Prompt(f"Add {', '.join(sorted(values))}.").without(values).mentions("zoom")


@pytest.mark.parametrize(
    ("prompt", "requests"),
    [
        ('1. Select the road.\n2. Name it "Mill".\n3. Save.', ['Name it "Mill"']),
        ("Do this: (1) add Cy, (2) drop Bo.", ["add Cy", "drop Bo"]),
        ("Add a plot\nType: Cartesian\nColour: any", ["Add a plot", "Type: Cartesian"]),
        ("We have a new singer. Add Cy. Font and colour are unrestricted.", ["Add Cy"]),
        ("Add Cy, and select the dark theme.", ["Add Cy", "select the dark theme"]),
    ],
)
def test_the_requests_of_a_prompt(prompt, requests):
    assert [one.text.strip() for one in Prompt(prompt).requests] == requests


def test_the_number_of_a_step_is_no_value():
    assert Prompt("1. Set the size to 14.\n2. Apply it to that line.\n3. Save.").numbers == {14}
    assert Prompt("Set the count to 1. Then set the size to 3. Save.").numbers == {1, 3}


@pytest.mark.parametrize(
    ("prompt", "is_given"),
    [
        ("Add Cy at the end. Its colour does not matter.", True),
        ("Add a page at the end and put a note anywhere on it.", True),
        ("Add Cy so that it precedes Bo.", True),
        ("Cy comes after Ann. Add Cy.", True),
        ("Add Cy right under Singers, anywhere in its list.", False),
        ("Add Cy. Its position does not matter.", False),
        ("Add Cy.\nPosition: any", False),
        ("For my next lesson, add Cy before I forget.", False),
        ("Start a new entry for Cy, and save after that.", False),
    ],
)
def test_whether_a_prompt_gives_a_place(prompt, is_given):
    assert Prompt(prompt).gives_place == is_given


@pytest.mark.parametrize(
    "prompt", ["The running order has changed. Rename Bo.", "Set up Cy as a payee.", "Swap the OH for Cl."]
)
def test_an_idiom_or_a_reason_asks_for_no_order(prompt):
    assert not Prompt(prompt).uses(vocabulary.ORDER_WORDS)


def test_formatting_on_a_part_of_new_text_counts_whatever_the_prompt_calls_it(tmp_path):
    seed = "<doc><p>Gates open at ten.</p><p>Tea is free.</p></doc>"
    prompt = 'Add "Bring your own mug." at the end, and make "own mug" lean over.'
    scene = Edited(tmp_path, prompt, "a.doc", seed, ("</doc>", "<p>Bring your <i>own mug</i>.</p></doc>"))
    assert not scene.accepts(("</doc>", "<p>Bring your own <i>mug</i>.</p></doc>"))


def test_a_selection_is_not_asked_for_by_the_word_end(tmp_path):
    seed = '<book><selection endRow="0"/><sheet name="May"/><sheet name="June"/></book>'
    new = "</book>", '<sheet name="July"/></book>'
    scene = Edited(tmp_path, "Add 1 sheet, July, at the end.", "a.book", seed, new, ('"0"', '"1"'))
    assert scene.accepts(new, ('"0"', '"8"'))


def test_a_value_is_found_in_a_file_that_escapes_it_as_an_address_does(tmp_path):
    def home(title, playing):
        return {
            ".config/player/lists/one.pl": f"title={title}\nuri=a.ogg\n",
            ".config/player/list-state": f"playing {playing}\n",
        }

    scene = Scene(tmp_path, 'Call list 2 "Road trip".', home("Old", 1), home("Road%20trip", 2))
    assert scene.passes(home("Road%20trip", 1))
    assert not scene.passes(home("Road%20trap", 2))


def test_a_style_may_be_quoted_by_its_label(tmp_path):
    seed = '<doc><unused-styles/><h style="Heading_20_1">Plant sale</h><h style="Title">News</h></doc>'
    edits = ("_1", "_2"), ("<unused-styles/>", '<generator label="Heading 2"/>')
    scene = Edited(tmp_path, 'Give "Plant sale" the style "Heading 2".', "a.doc", seed, *edits)
    assert scene.made.warnings == []
    assert not scene.accepts(("_1", "_3"), edits[1])


def test_a_setting_that_is_named_like_state_counts_if_it_holds_a_requested_number(tmp_path):
    seed = "[general]\nblink=false\ngeometry_columns=80\ngeometry_rows=24\n"
    prompt, blink = "Make it blink, and open a hundred characters across and 30 deep.", ("false", "true")
    scene = Edited(tmp_path, prompt, ".config/term/term.conf", seed, blink, ("80", "100"), ("24", "30"))
    assert not scene.accepts(blink, ("80", "30"), ("24", "100"))


def test_a_new_paragraph_keeps_an_alignment_that_no_other_has(tmp_path):
    seed = '<doc><p style="color:black">Gates open at ten.</p><p>Tea is free.</p></doc>'
    new = "</doc>", '<p style="text-align:end">Rowing Club</p></doc>'
    scene = Edited(tmp_path, 'End with "Rowing Club", hugging the far margin.', "a.doc", seed, new)
    assert not scene.accepts(("</doc>", "<p>Rowing Club</p></doc>"))


def test_a_new_item_stays_beside_the_neighbour_that_the_prompt_quotes(tmp_path):
    seed = '<form><box text="Title"/><box text="Totals"/><box text="Export"/></form>'
    new = '<box text="Notes"/>'
    edit = '<box text="Export"', f'{new}<box text="Export"'
    scene = Edited(tmp_path, 'Add "Notes" on the heels of "Totals".', "a.form", seed, edit)
    assert not scene.accepts(('<box text="Totals"', f'{new}<box text="Totals"'))


@pytest.mark.parametrize(
    ("prompt", "is_free"),
    [
        ("Could you add torch to my camping list in Mousepad?", True),
        ("Slip torch in anywhere.", True),
        ("The list should wind up with torch.", False),
    ],
)
def test_a_word_that_is_not_understood_may_give_a_line_its_place(prompt, is_free, tmp_path):
    scene = Edited(tmp_path, prompt, "a.txt", "- rope\n- pegs\n", ("pegs\n", "pegs\n- torch\n"))
    assert scene.accepts(("rope\n", "rope\n- torch\n")) == is_free
