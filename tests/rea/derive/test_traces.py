"""What apps leave in and beside a document as they work."""

import pytest

from tests.rea.derive.scenes import Edited, Scene
from tests.verifier.making import zipped


def test_an_undo_log_that_repeats_the_prompt(tmp_path):
    def logged(*names):
        steps = "".join(f'<step><change part="1" name="{name}"/></step>' for name in names)
        return "</map>", f"<undo>{steps}</undo><redo/></map>"

    seed = '<map><part name="Base"/><part name="Survey May"/></map>'
    edit = "Survey May", "Survey June"
    prompt = 'Rename the part "Survey May" to "Survey June".'
    scene = Edited(tmp_path, prompt, "Docs/a.omap", seed, edit, logged("Survey May"))
    assert scene.accepts(edit, logged("Survey May", "Survey Juen"))
    assert scene.accepts(edit)
    assert not scene.accepts(logged("Survey May", "Survey June"))


def test_a_renamed_variable_is_a_record_and_its_echo_is_no_cause_to_refuse(tmp_path):
    def home(*names, **others):
        listed = "".join(f'<variable name="{name}"/>' for name in names)
        return {"Docs/a.gdt": f"<data>{listed}</data>", **others}

    echo = {".stats/printout": "Renamed to rainfall\n"}
    prompt = 'Rename the variable "rain" to "rainfall".'
    scene = Scene(tmp_path, prompt, home("price", "rain"), home("price", "rainfall", **echo))
    assert scene.passes(home("price", "rainfall"))
    assert not scene.passes(home("rainfall"))


def test_a_file_of_the_app_is_renamed_and_another_is_edited(tmp_path):
    def home(**lists):
        tracks = {name: "".join(f"<track>{one}</track>" for one in songs) for name, songs in lists.items()}
        return {f".player/lists/{name}.xml": f"<list>{held}</list>" for name, held in tracks.items()}

    both, prompt = ["Slow River", "Last Ferry"], 'Take "Last Ferry" out of Walk, and rename Tea to "Supper".'
    scene = Scene(tmp_path, prompt, home(Walk=both, Tea=both), home(Walk=both[:1], Supper=both))
    assert not scene.passes(home(Walk=both, Supper=both))
    assert not scene.passes(home(Walk=both[:1], Supper=both[:1]))
    assert not scene.passes(home(Walk=both[:1], Supper=both[::-1]))
    assert not scene.passes(home(Walk=both[:1], Supper=both, Tea=both))


def test_an_edit_gives_a_record_a_token_and_marks_it(tmp_path):
    def edit(title, token):
        return 'title="Night Sky"', f'title="{title}" art="{token * 4}" is_dirty="1"'

    seed = '<feeds><feed title="Night Sky"/><feed title="Orchard"/></feeds>'
    scene = Edited(tmp_path, 'Rename Night Sky to "Stars".', "Docs/a.feeds", seed, edit("Stars", "9f3a07c1"))
    assert scene.accepts(edit("Stars", "5be2d410"), ('"Orchard"', '"Orchard" is_dirty="1"'))
    assert not scene.accepts(edit("Star", "9f3a07c1"))


def test_a_new_folder_with_a_name_that_the_app_made_up(tmp_path):
    def home(*boxes):
        listed = "".join(f'<box folder="{folder}/" name="{name}"/>' for folder, name, _ in boxes)
        notes = {f".boxes/{folder}/note1.xml": f"<note>{text}</note>" for folder, _, text in boxes}
        return {".boxes/all.xml": f"<boxes>{listed}</boxes>", **notes}

    old, prompt = ("box1", "Shed", "Oil the hinge"), 'Make a box "Loft" with the note "Check the roof".'
    scene = Scene(tmp_path, prompt, home(old), home(old, ("box2-102848", "Loft", "Check the roof")))
    assert scene.passes(home(old, ("box3-110407", "Loft", "Check the roof")))
    assert not scene.passes(home(old, ("box3-110407", "Loft", "Check the roofs")))
    assert not scene.passes(home(("box1", "Shed", "Oil"), ("box3-110407", "Loft", "Check the roof")))
    assert not scene.passes(home(("box1", "Shed", "Check the roof"), ("box3-110407", "Loft", "")))


def test_new_files_of_two_kinds_in_one_folder(tmp_path):
    def home(name, title, text):
        return {f".pads/{name}.xml": f"<pad>{title}</pad>", f".pads/{name}.txt": f"{text}\n"}

    old, prompt = home("20290101", "Shed", "Oil"), 'Make a pad "Loft" that says "Check the roof".'
    scene = Scene(tmp_path, prompt, old, old | home("20300304", "Loft", "Check the roof"))
    assert scene.passes(old | home("20300506", "Loft", "Check the roof"))
    assert not scene.passes(old | home("20300506", "Lift", "Check the roof"))
    assert not scene.passes(old | home("20300506", "Loft", "Check the roofs"))


@pytest.mark.parametrize("asked", ["", " Make it green."])
def test_a_new_line_with_a_colour(asked, tmp_path):
    def added(colour):
        return "#102030\n", f"#102030\nName: Sorrel\nColor: #{colour}\n"

    def pack(text):
        return zipped({"cast.txt": text})

    seed, prompt = "Name: Orla\nColor: #102030\n", f'Add the character "Sorrel" at the end.{asked}'
    scene = Edited(tmp_path, prompt, "Docs/a.msk", seed, added("00a000"), pack=pack)
    assert scene.accepts(added("b093b4")) == (not asked)
    assert not scene.accepts(added("00a000"), ("#102030", "#102031"))


def test_a_figure_that_each_save_shuffles(tmp_path):
    def home(order, ends, colour="#0000ff"):
        points = "".join(f'<Object id="{n}" name="{name}"/>' for n, name in enumerate(order, 1))
        parents = "".join(f'<Parent id="{order.index(end) + 1}"/>' for end in ends)
        line = f'<Object id="5" type="Segment">{parents}</Object>' * bool(ends)
        looks = "".join(
            f'<Draw object="{n}" color="{colour if name == "B" else "#0000ff"}" font="Sans"/>'
            for n, name in enumerate(order, 1)
        )
        return {"Docs/a.kig": f"<Figure><All>{points}{line}</All><View>{looks}</View></Figure>"}

    scene = Scene(tmp_path, "Draw a segment between A and C.", home("ABCD", ""), home("DCBA", "AC"))
    assert scene.passes(home("BDAC", "CA"))
    assert not scene.passes(home("BDAC", "AD"))
    assert not scene.passes(home("DCBA", "AC", "#ff0000"))


@pytest.mark.parametrize(
    ("start", "end", "length", "other"),
    [
        (":20300120T190000Z", ":20300120T203000Z", "PT1H30M", "PT1H"),
        (";VALUE=DATE:20300130", ";VALUE=DATE:20300206", "P1W", "P8D"),
    ],
)
def test_an_end_that_is_written_as_a_duration(start, end, length, other, tmp_path):
    seed = f"BEGIN:VEVENT\nSUMMARY:Choir\nDTSTART{start}\nDTEND{end}\nEND:VEVENT\n"
    edit = "Choir", "Band"
    scene = Edited(tmp_path, 'Rename Choir to "Band".', "Docs/a.ics", seed, edit)
    assert scene.accepts(edit, (f"DTEND{end}", f"DURATION:{length}"))
    assert not scene.accepts(edit, (f"DTEND{end}", f"DURATION:{other}"))


def test_a_copy_of_the_same_size_in_an_archive_with_a_binary_twin(tmp_path):
    def home(more, stamp):
        pieces = (
            f'<piece name="Stool" x="10" y="20" width="35"/><piece name="Bed" x="0" y="0" width="90"/>{more}'
        )
        return {"Docs/a.sh3d": zipped({"Home.xml": f"<home>{pieces}</home>", "Home": b"\0\xac" + stamp})}

    new = '<piece name="Spare" x="480" y="110" width="35"/>'
    prompt = 'Add one more like Stool, of the same size. Name it "Spare" and put it at X 480, Y 110.'
    scene = Scene(tmp_path, prompt, home("", b"1"), home(new, b"2"))
    assert scene.passes(home(new, b"3"))
    assert not scene.passes(home(new.replace("35", "50"), b"2"))


def test_a_picture_inside_a_value_is_read_as_a_document(tmp_path):
    shape = "&lt;svg&gt;&#10;&lt;path d='M1,2h3' fill='#ffffff'/&gt;&#10;&lt;/svg&gt;"
    seed = f'<sketch><title>Fan</title><property name="shape" value="{shape}"/></sketch>'
    edit = "Fan", "Pump"
    scene = Edited(tmp_path, 'Set the title to "Pump".', "Docs/a.fz", seed, edit)
    assert scene.accepts(edit, ("d='M1,2h3' fill='#ffffff'", "fill='#ffffff' d='M1,2h3'"))
    assert not scene.accepts(edit, ("h3", "h4"))


def test_a_path_through_a_folder_that_each_run_draws(tmp_path):
    first, second, third = (digits * 4 for digits in ("e6ef9614", "2f92c7ea", "626987a1"))
    seed = f'<sketch><part title="Fan"/><part title="Plug" path="/parts/{first}/plug.fzp"/></sketch>'
    edit = "Fan", "Pump"
    scene = Edited(tmp_path, 'Rename Fan to "Pump".', "Docs/a.fz", seed, edit, (first, second))
    assert scene.accepts(edit, (first, third))
    assert not scene.accepts(edit, (first, third), ("Plug", "Socket"))


def test_an_old_note_is_found_by_a_line_when_a_new_one_sorts_before_it(tmp_path):
    def home(name, x, shed="Shed\nOil\nPaint\n", garden="Garden\nWeed\n"):
        notes = {"content-M5RD7C": shed, "content-T8WZ2B": garden}
        new = {f"content-{name}": "Dentist\n", f"info-{name}": f"x {x}\nhidden 0\ncontent content-{name}\n"}
        return {f".pads/{one}": text for one, text in (notes | (new if name else {})).items()}

    prompt = 'Add "Paint" to the Shed note, and make a note that says "Dentist".'
    scene = Scene(tmp_path, prompt, home("", 0, "Shed\nOil\n"), home("YZ4613", 700))
    assert scene.passes(home("B38V13", 50))
    assert not scene.passes(home("B38V13", 50, "Shed\nOil\n", "Garden\nWeed\nPaint\n"))


def test_a_request_to_move_one_thing_leaves_a_table_of_options_in_any_order(tmp_path):
    def home(sheets, options):
        listed = "".join(f'<sheet title="Sheet {one}"/>' for one in sheets)
        keyed = "".join(f'<xref type="{one}" offset="0"/>' for one in options)
        return {"Docs/a.qet": f"<project><options>{keyed}</options>{listed}</project>"}

    kinds = ["coil", "switch", "fuse"]
    scene = Scene(tmp_path, 'Move "Sheet C" to the front.', home("ABC", kinds), home("CAB", kinds[::-1]))
    assert scene.passes(home("CAB", sorted(kinds)))
    assert not scene.passes(home("ACB", kinds[::-1]))


@pytest.mark.parametrize("verb", ["Delete", "Put in the trash"])
def test_a_record_that_is_marked_as_deleted_is_gone(verb, tmp_path):
    seed = '<map><node name="Bank"/><node name="Inn"/><node name="Mill"/></map>'
    marked = '"Inn"', '"Inn" deleted="true"'
    scene = Edited(tmp_path, f'{verb} "Inn".', "Docs/a.mdc", seed, marked)
    assert scene.accepts(('<node name="Inn"/>', "")) == (verb == "Delete")
    assert scene.accepts(marked, ("</map>", '<node name="Oops" deleted="1"/></map>')) == (verb == "Delete")
    assert not scene.accepts(marked, ('"Mill"', '"Mill" deleted="true"'))


def test_a_copy_keeps_its_look_and_its_own_number_is_no_place(tmp_path):
    seed = (
        '<set><symbol code="1" name="Boulder" color="grey"/><symbol code="2" name="Pit" color="tan"/></set>'
    )
    new = '<symbol code="215" name="Stone" color="grey"/>'
    prompt = 'Make a copy of Boulder, name it "Stone" and give it the number 215.'
    scene = Edited(tmp_path, prompt, "Docs/a.omap", seed, ("</set>", f"{new}</set>"))
    assert scene.accepts(("<set>", f"<set>{new}"))
    assert not scene.accepts(("</set>", new.replace("grey", "tan") + "</set>"))


def test_a_file_of_the_user_is_guarded_though_its_name_holds_log(tmp_path):
    def launcher(name):
        return f"<launcher><name>{name}</name><run>true</run></launcher>"

    seed = {f".menu/items/{name}.xml": launcher(name) for name in ("budget", "garden-log")}
    seed[".menu/items/session.xml"] = "<open><tab>1</tab></open>"
    end = seed | {".menu/items/budget.xml": launcher("Money")}
    scene = Scene(tmp_path, 'Rename the launcher budget to "Money".', seed, end)
    assert scene.passes(end | {".menu/items/session.xml": "<open><tab>2</tab></open>"})
    assert not scene.passes(end | {".menu/items/garden-log.xml": launcher("Lost")})


def test_the_order_of_attributes_in_html_that_is_not_well_formed(tmp_path):
    seed = '<html>\n<h1>Plan</h1>\n<img src="plan.png" alt="Site">\n</html>\n'
    edit = "Plan", "Campsite"
    scene = Edited(tmp_path, 'Change the heading to "Campsite".', "Docs/a.html", seed, edit)
    assert scene.accepts(edit, ('src="plan.png" alt="Site"', 'alt="Site" src="plan.png"'))
    assert not scene.accepts(edit, ('src="plan.png" alt="Site"', 'alt="plan.png" src="Site"'))
