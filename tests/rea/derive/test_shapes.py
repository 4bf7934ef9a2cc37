"""Small documents in the shapes that well-known apps save, written for these tests."""

import gzip

import pytest

from tests.rea.derive.scenes import Edited, Scene
from tests.verifier.making import zipped


def test_a_ledger_with_terse_names(tmp_path):
    def entry(number, day, amount, party):
        return f'<Transaction Ac="1" Nb="{number}" Id="(null)" Dt="{day}" Am="{amount}" Pa="{party}" Ma="0"/>'

    old = [entry(n, f"01/0{n}/2030", f"-{n}1.50", n % 2 + 1) for n in (1, 2, 3)]
    seed = (
        '<Grisbi><General File_title="Home" Scheduler_view="0"/>'
        '<Account Name="Current" Number="1" Lines_per_transaction="1" Initial_balance="80.00"/>'
        f"{''.join(old)}"
        '<Party Nb="1" Na="Baker"/><Party Nb="2" Na="Grocer"/><Party Nb="3" Na="Vet"/></Grisbi>'
    )
    prompt = "In Grisbi, enter a payment of 17.20 to the new payee Florist on 9 January 2030, and save."

    def paid(number, party, to=None):
        return (
            ("<Party ", entry(number, "01/09/2030", "-17.20", to or party) + "<Party "),
            ("</Grisbi>", f'<Party Nb="{party}" Na="Florist"/></Grisbi>'),
        )

    scene = Edited(tmp_path, prompt, "Docs/a.gsb", seed, *paid(4, 4))
    assert scene.accepts(*paid(5, 4))
    assert scene.accepts(*paid(4, 5))
    assert scene.accepts(*paid(4, 4), (old[0] + old[1], old[1] + old[0]))
    assert not scene.accepts(*paid(4, 4, to=3))
    assert not scene.accepts(*paid(4, 4), ("80.00", "8.00"))
    assert not scene.accepts(*paid(4, 4), ('Pa="2"', 'Pa="3"'))


def test_a_ledger_with_prefixed_ids(tmp_path):
    def entry(number, amount, entered="2029-05-01"):
        return (
            f'<TRANSACTION id="T{number:018}" postdate="2030-01-09" entrydate="{entered}" memo=""><SPLITS>'
            f'<SPLIT id="S0001" payee="P000001" value="-{amount}" account="A000001"/>'
            f'<SPLIT id="S0002" payee="P000001" value="{amount}" account="A000002"/></SPLITS></TRANSACTION>'
        )

    seed = (
        '<KMYMONEY-FILE><FILEINFO><LAST_MODIFIED_DATE date="2029-05-01"/></FILEINFO>'
        '<PAYEES count="2"><PAYEE id="P000001" name="Baker"/><PAYEE id="P000002" name="Vet"/></PAYEES>'
        '<ACCOUNTS count="2"><ACCOUNT id="A000001" name="Current" lastmodified="2029-05-01"/>'
        '<ACCOUNT id="A000002" name="Food" lastmodified=""/></ACCOUNTS>'
        f'<TRANSACTIONS count="2">{entry(1, "5/1")}{entry(2, "7/2")}</TRANSACTIONS></KMYMONEY-FILE>'
    )

    def paid(number, amount, day):
        new = entry(number, amount, day) + "</TRANSACTIONS>"
        return ("2029-05-01", day), ("2029-05-01", day), ("</TRANSACTIONS>", new)

    prompt = "Enter a payment of 17.20 to Baker for Food on 9 January 2030."
    scene = Edited(
        tmp_path,
        prompt,
        "Docs/a.kmy",
        seed,
        *paid(3, "86/5", "2030-02-02"),
        pack=lambda text: gzip.compress(text.encode()),
    )
    assert scene.accepts(*paid(4, "86/5", "2030-03-03"))
    assert not scene.accepts(*paid(3, "87/5", "2030-02-02"))
    assert not scene.accepts(*paid(3, "86/5", "2030-02-02"), ('payee="P000001"', 'payee="P000002"'))


def test_a_family_tree_with_handles(tmp_path):
    def person(handle, number, name, at=1700000011):
        held = f"<name><first>{name}</first></name>"
        return f'<person handle="_{handle}" change="{at}" id="I000{number}">{held}</person>'

    old = [person(f"f9a1c27b3e{n}d4417ab93c5e1f", n, name) for n, name in enumerate(["Ada", "Ben", "Cy"])]
    seed = f"<database><people>{''.join(old)}</people></database>"

    def born(*how):
        return "</people>", person(*how) + "</people>"

    scene = Edited(
        tmp_path,
        'Add "Dora".',
        "Docs/a.gramps",
        seed,
        born("fb77c01d9e2a64b1c3d58e7a", 3, "Dora", 1893456017),
    )
    assert scene.accepts(born("fc12e98a7b3d50c4e6f1a29b", 4, "Dora", 1893459923))
    assert not scene.accepts(born("fb77c01d9e2a64b1c3d58e7a", 3, "Dora"), (old[1], ""))


def test_a_mind_map_with_a_view_and_a_colour_for_each_branch(tmp_path):
    def node(text, number, side, colour):
        return (
            f'<node TEXT="{text}" POSITION="{side}" ID="ID_{number}" CREATED="1{number}123" '
            f'MODIFIED="1{number}457"><edge COLOR="{colour}"/></node>'
        )

    old = [
        node(text, 893456011 + n, "right", f"#ff00{n}0") for n, text in enumerate(["Food", "Games", "Tents"])
    ]
    seed = (
        '<map version="1"><node TEXT="Fair" ID="ID_1234567"><hook NAME="MapStyle" zoom="1.0"/>'
        f'<hook NAME="AutomaticEdgeColor" COUNTER="3" RULE="ON_BRANCH_CREATION"/>{"".join(old)}</node></map>'
    )

    def grown(counter, *how):
        return ('COUNTER="3"', f'COUNTER="{counter}"'), (
            "</node></map>",
            node("Music", *how) + "</node></map>",
        )

    prompt = 'Add a node "Music" under "Fair".'
    scene = Edited(tmp_path, prompt, "Docs/a.mm", seed, *grown(4, 893456977, "left", "#00ffff"))
    assert scene.accepts(*grown(5, 893457311, "right", "#7c0000"), ('zoom="1.0"', 'zoom="1.5"'))
    assert not scene.accepts(*grown(4, 893456977, "left", "#00ffff"), ("#ff0010", "#000000"))


def test_a_score_keeps_its_notes_in_order(tmp_path):
    chords = [
        f"<Chord><durationType>quarter</durationType><Note><pitch>{n}</pitch></Note></Chord>"
        for n in (60, 62, 64)
    ]
    seed = (
        '<museScore><Score><metaTag name="composer">Anon</metaTag><Style><pageWidth>8.27</pageWidth></Style>'
        f"<Staff><Measure><voice>{''.join(chords)}</voice></Measure></Staff></Score></museScore>"
    )
    edits = ("Anon", "Ida Voss"), ("</voice>", chords[0].replace("60", "65") + "</voice>")
    scene = Edited(
        tmp_path, 'Set the composer to "Ida Voss" and end on a quarter F.', "Docs/a.mscx", seed, *edits
    )
    assert not scene.accepts(edits[0], ("</voice>", chords[0].replace("60", "66") + "</voice>"))
    assert not scene.accepts(*edits, (chords[0] + chords[1], chords[1] + chords[0]))
    assert not scene.accepts(*edits, ("8.27", "11"))


def test_a_schematic_that_is_sorted_by_its_ids(tmp_path):
    def part(name, value, x, digit):
        return (
            f'(symbol (lib_id "Device:R") (at {x} 50.8 0) (uuid {digit}1b2c3d4-1111-4222-8333-a44455556666) '
            f'(property "Reference" "{name}" (at {x} 48 0)) (property "Value" "{value}" (at {x} 52 0)))'
        )

    old = [part("R1", "10k", 20, 1), part("R2", "10k", 40, 5), part("R3", "1k", 60, 9)]
    seed = f'(kicad_sch (version 20211123) (paper "A4") {" ".join(old)})'
    edit = old[1], part("R2", "47k", 40, 5)
    scene = Edited(tmp_path, 'Change the value of R2 to "47k".', "Docs/a.kicad_sch", seed, edit)
    assert scene.accepts(edit, (old[0], ""), (old[2], old[2] + part("R1", "10k", 20, "c")))
    assert not scene.accepts((old[0], part("R1", "47k", 20, 1)))
    assert not scene.accepts(edit, ("at 60 50.8", "at 70 50.8"))


def test_a_video_project_with_its_state_among_its_properties(tmp_path):
    state = {"activeTrack": 1, "position": 0, "scrollPos": 0, "verticalzoom": 1, "documentid": 1893456017123}
    listed = "".join(
        f'<property name="kdenlive:docproperties.{key}">{one}</property>' for key, one in state.items()
    )
    clips = "".join(
        f'<producer id="producer{n}" in="0" out="{n}24">'
        f'<property name="kdenlive:clipname">{name}</property></producer>'
        for n, name in enumerate(["Intro", "Outro"])
    )
    seed = (
        f'<mlt><profile width="1920"/>{clips}<playlist id="main_bin">{listed}</playlist>'
        '<playlist id="p0"><entry producer="producer0"/></playlist></mlt>'
    )
    edit = "Intro", "Opening"
    scene = Edited(tmp_path, 'Rename the clip "Intro" to "Opening".', "Docs/a.kdenlive", seed, edit)
    assert scene.accepts(edit, ('position">0', 'position">75'), ('Track">1', 'Track">2'))
    assert not scene.accepts(edit, ('out="124"', 'out="99"'))
    assert not scene.accepts(edit, ("1920", "1280"))


def test_a_model_with_random_ids_and_the_diagram_last_shown(tmp_path):
    seed = (
        '<XMI><UML:Class xmi.id="uK3vTq9ZxLm2B" name="Loan">'
        '<UML:Attribute xmi.id="u8HnW4cYp1RsD" name="due"/>'
        '</UML:Class><UML:Class xmi.id="uQ7bXe2MfV5tJ" name="Book"/>'
        '<docsettings viewid="uK3vTq9ZxLm2B" uniqueid="uQ7bXe2MfV5tJ" documentation=""/>'
        '<listview><listitem id="uK3vTq9ZxLm2B" open="1"/>'
        '<listitem id="uQ7bXe2MfV5tJ" open="0"/></listview></XMI>'
    )

    def added(key):
        return (
            ("</UML:Class>", f'<UML:Attribute xmi.id="{key}" name="fee"/></UML:Class>'),
            ('uniqueid="uQ7bXe2MfV5tJ"', f'uniqueid="{key}"'),
            ("</listview>", f'<listitem id="{key}" open="0"/></listview>'),
        )

    scene = Edited(tmp_path, 'Give "Loan" the attribute "fee".', "Docs/a.xmi", seed, *added("uZ5mGa8KwN3yC"))
    assert scene.accepts(*added("uabcdwFjkqpzt"), ('open="1"', 'open="0"'))
    assert scene.accepts(*added("uZ5mGa8KwN3yC"), ('viewid="uK3vTq9ZxLm2B"', 'viewid="uQ7bXe2MfV5tJ"'))
    assert not scene.accepts(*added("uZ5mGa8KwN3yC"), ('"due"', '"dew"'))


BOARD = (
    '<board><lens x="10" y="20" scale="1"/><stats spent="340" tag="7719203346"/><paper wide="210" ruled="0"/>'
    '<card name="Mow" cost="5" x="0" y="0"/><card name="Dig" cost="7" x="0" y="40"/></board>'
)


def test_what_the_app_changed_by_the_way_is_not_demanded(tmp_path):
    def done(spent, tag, y):
        return ("Mow", "Mow lawn"), ("340", spent), ("7719203346", tag), ('y="40"', f'y="{y}"')

    scene = Edited(
        tmp_path,
        'Rename "Mow" to "Mow lawn". Keep the rest, and save.',
        "Docs/a.b",
        BOARD,
        *done("395", "1288340917", 44),
    )
    assert scene.accepts(*done("512", "9034471265", 47))
    assert not scene.accepts(*done("395", "1288340917", 44), ('cost="7"', 'cost="8"'))
    assert not scene.accepts(*done("395", "1288340917", 44), ("210", "297"))


def test_a_shape_that_the_first_save_rounds_stays_in_place(tmp_path):
    edits = ("Mow", "Mow lawn"), ('y="40"', 'y="40.001"')
    scene = Edited(tmp_path, 'Rename "Mow" to "Mow lawn".', "Docs/a.b", BOARD, *edits)
    assert not scene.accepts(edits[0], ('y="40"', 'y="45"'))


def test_a_request_in_other_words_keeps_every_change_demanded(tmp_path):
    edits = ("Mow", "Mow lawn"), ("210", "297")
    scene = Edited(
        tmp_path, 'Rename "Mow" to "Mow lawn" and turn the sheet sideways.', "Docs/a.b", BOARD, *edits
    )
    assert not scene.accepts(edits[0])


def test_coordinates_beside_a_scale_are_a_view(tmp_path):
    edit = "Mow", "Mow lawn"
    scene = Edited(tmp_path, 'Rename "Mow" to "Mow lawn".', "Docs/a.b", BOARD, edit)
    assert scene.accepts(edit, ('x="10" y="20" scale="1"', 'x="-3" y="95" scale="1.5"'))
    assert not scene.accepts(edit, ('y="40"', 'y="90"'))


def test_settings_hold_state_under_any_name(tmp_path):
    seed = "[Main]\nWrap=false\nTabs=4\nInk=20,40,255\n\n[Frame]\nBox=0,0,800,600\nSeen=2029-05-01T10:11:12\n"
    edit = "Tabs=4", "Tabs=8"
    scene = Edited(tmp_path, "In the settings, set tabs to 8.", ".config/padrc", seed, edit)
    assert scene.accepts(edit, ("0,0,800,600", "5,5,1024,700"), ("2029-05-01", "2030-01-01"))
    assert not scene.accepts(edit, ("20,40,255", "0,0,0"))
    assert not scene.accepts(edit, ("false", "true"))


def test_a_stamp_does_not_hide_the_other_entries_of_its_list(tmp_path):
    seed = (
        '<package><title>Tides</title><meta name="tool" content="1.9"/>'
        '<meta about="changed">2029-01-01T10:11:12Z</meta><meta about="role">author</meta></package>'
    )
    edits = ("Tides", "Waves"), ("2029-01-01T10:11:12", "2030-01-01T10:11:17")
    scene = Edited(tmp_path, 'Set the title to "Waves".', "Docs/a.opf", seed, *edits)
    assert scene.accepts(edits[0], ("2029-01-01T10:11:12", "2031-02-02T08:00:41"))
    assert not scene.accepts(*edits, ("author", "editor"))


@pytest.mark.parametrize(("tag", "is_free"), [("layer", False), ("pin", True)])
def test_placed_things_are_in_any_order_unless_one_may_cover_another(tmp_path, tag, is_free):
    first, second = (
        f'<{tag} name="{name}" x="{n}" y="0" kind="a"/>' for n, name in enumerate(["Sky", "Sea"])
    )
    edit = "Bay", "Cove"
    scene = Edited(
        tmp_path, 'Retitle it "Cove".', "Docs/a.art", f'<art title="Bay">{first}{second}</art>', edit
    )
    assert scene.accepts(edit, (first + second, second + first)) == is_free


def test_an_id_that_points_at_another_task_is_guarded(tmp_path):
    seed = (
        '<plan><task id="0" name="Dig"><depend id="1" type="2"/></task>'
        '<task id="1" name="Sow"/><task id="2" name="Mow"/></plan>'
    )
    scene = Edited(tmp_path, 'Rename "Mow" to "Cut".', "Docs/a.gan", seed, ("Mow", "Cut"))
    assert not scene.accepts(("Mow", "Cut"), ('depend id="1"', 'depend id="2"'))


def test_a_code_that_each_record_gets_unasked_is_an_id(tmp_path):
    seed = '{"cards": [{"k": "x8Fq2", "t": "Mow"}, {"k": "b71Zp", "t": "Dig"}], "shown": ["x8Fq2", "b71Zp"]}'

    def added(key, shown):
        return ("}]", f'}}, {{"k": "{key}", "t": "Weed"}}]'), ('"]}', f'", "{shown}"]}}')

    scene = Edited(tmp_path, 'Add the card "Weed".', "Docs/a.board", seed, *added("Qm3x9", "Qm3x9"))
    assert scene.accepts(*added("p0Lw4", "p0Lw4"))
    assert not scene.accepts(*added("p0Lw4", "x8Fq2"))


def test_a_shortcut_for_zooming_is_a_preference(tmp_path):
    seed, edit = "[Main]\nTabs=4\nzoom=Ctrl+Z\n", ("Tabs=4", "Tabs=8")
    scene = Edited(tmp_path, "In the settings, set tabs to 8.", ".config/padrc", seed, edit)
    assert not scene.accepts(edit, ("Ctrl+Z", "Ctrl+Y"))


def test_the_windows_of_a_floor_plan_are_no_view_state(tmp_path):
    seed = '<plan title="Hut"><window at="10" wide="90"/><window at="200" wide="60"/></plan>'
    scene = Edited(tmp_path, 'Retitle it "Cabin".', "Docs/a.plan", seed, ("Hut", "Cabin"))
    assert not scene.accepts(("Hut", "Cabin"), ('wide="60"', 'wide="70"'))


@pytest.mark.parametrize(
    ("more", "is_free"),
    [
        ("Its colour does not matter.", True),
        ("Its colour, font and size are up to you.", True),
        ("Make it bold, in any colour.", True),
        ("Make it red, and the size does not matter.", False),
    ],
)
def test_a_look_that_the_prompt_waives_is_free(tmp_path, more, is_free):
    seed = '<plots><plot of="sine" color="#000000"/><plot of="cosine" color="#000000"/></plots>'
    new = '<plot of="tangent" color="#ff0000"/></plots>'
    scene = Edited(tmp_path, f'Plot "tangent". {more}', "Docs/a.fkt", seed, ("</plots>", new))
    assert scene.accepts(("</plots>", new.replace("ff0000", "12ab34"))) == is_free


@pytest.mark.parametrize(("x", "is_free"), [(50, True), (5, False)])
def test_the_order_of_boxes_counts_only_if_they_overlap(tmp_path, x, is_free):
    first, second = (f'<box x="{at}" y="1" width="20" height="9"/>' for at in (1, x))
    edit = "Bay", "Cove"
    scene = Edited(
        tmp_path, 'Retitle it "Cove".', "Docs/a.art", f'<art title="Bay">{first}{second}</art>', edit
    )
    assert scene.accepts(edit, (first + second, second + first)) == is_free


def test_a_wire_must_end_where_the_demonstration_put_it(tmp_path):
    seed = '<sheet><wire x1="0" y1="0" x2="9" y2="0"/><wire x1="0" y1="5" x2="9" y2="5"/></sheet>'
    new = '<wire x1="20" y1="0" x2="20" y2="30"/></sheet>'
    scene = Edited(tmp_path, "Connect the lamp to the switch.", "Docs/a.circ", seed, ("</sheet>", new))
    assert not scene.accepts(("</sheet>", new.replace("30", "70")))


def song(tags, sound=b"\xff\xfb\x10\xc0" * 40, encoding="latin-1", padding=0):
    bodies = {name: bytes([encoding == "utf-16"]) + text.encode(encoding) for name, text in tags.items()}
    frames = b"".join(
        name.encode() + len(one).to_bytes(4, "big") + b"\0\0" + one for name, one in bodies.items()
    )
    return {
        "Music/a.mp3": b"ID3\3\0\0\0\0\0" + bytes([len(frames) + padding]) + frames + bytes(padding) + sound
    }


def test_a_song_is_read_by_its_tags_and_its_sound(tmp_path):
    tags = {"TIT2": "Dusk", "TALB": "Tides"}
    scene = Scene(tmp_path, 'Retitle the song "Dusk".', song(tags | {"TIT2": "Dawn"}), song(tags))
    assert scene.passes(song(dict(reversed(tags.items())), encoding="utf-16", padding=30))
    assert not scene.passes(song(tags | {"TALB": "Tide"}))
    assert not scene.passes(song(tags | {"TPE1": "Nobody"}))
    assert not scene.passes(song(tags, sound=b"\xff\xfb"))
    assert not scene.passes({"Music/a.mp3": song(tags)["Music/a.mp3"][:25]})


def test_a_colour_kept_as_a_long_number_is_demanded(tmp_path):
    seed = '<tags><tag name="Home" c="4278190335"/><tag name="Work" c="4278255361"/></tags>'
    new = '<tag name="Late" c="4294901761"/></tags>'
    scene = Edited(tmp_path, 'Add a red tag "Late".', "Docs/a.tags", seed, ("</tags>", new))
    assert not scene.accepts(("</tags>", new.replace("4294901761", "4278255361")))


def test_a_preference_that_the_prompt_gives_in_other_words_is_demanded(tmp_path):
    seed = "[Files]\nAutosave=false\n\n[Timers]\nPeriod=300\n"
    edits = ("false", "true"), ("300", "3600")
    scene = Edited(tmp_path, "Turn on hourly autosave.", ".config/padrc", seed, *edits)
    assert not scene.accepts(edits[0])


def test_an_empty_member_holds_a_place_unless_it_is_last(tmp_path):
    seed = "<song><bar><play>Intro</play></bar><bar><play>Verse</play></bar></song>"
    bar = "<bar><play>Fill</play></bar>"
    scene = Edited(
        tmp_path, 'Play "Fill" in the third bar.', "Docs/a.song", seed, ("</song>", f"{bar}</song>")
    )
    assert scene.accepts(("</song>", f"{bar}<bar/></song>"))
    assert not scene.accepts(("</song>", f"<bar/>{bar}</song>"))


def test_a_graph_that_each_save_numbers_and_orders_anew(tmp_path):
    def saved(order, *more):
        parts = {"a": ("1.5",), "b": ("2.5",), "c": ("3.5",), "d": ("4.5",), "p": ("Point", "a", "b")}
        parts |= {"q": ("Point", "b", "c"), "r": ("Point", "c", "d"), **dict(more)}
        ids = {name: number for number, name in enumerate([*order, *dict(more)], 1)}

        def one(name):
            kind, *parents = parts[name]
            inner = "".join(f'<Parent id="{ids[parent]}"/>' for parent in parents)
            if not parents:
                return f'<Data type="double" id="{ids[name]}">{kind}</Data>'
            return f'<Object type="{kind}" id="{ids[name]}">{inner}</Object>'

        return {"Docs/a.geo": f"<Figure>{''.join(map(one, ids))}</Figure>"}

    ray = "s", ("Ray", "p", "q")
    prompt = "Draw the ray from P through Q. Don't move anything."
    scene = Scene(tmp_path, prompt, saved("abcdpqr"), saved("dcbarqp", ray))
    assert scene.passes(saved("badcqpr", ray))
    assert not scene.passes(saved("dcbarqp", ("s", ("Ray", "q", "p"))))
    assert not scene.passes(saved("dcbarqp", ("s", ("Ray", "p", "r"))))


def test_a_view_that_holds_the_colour_of_each_thing_is_content(tmp_path):
    looks = '<Draw of="a" color="#000000"/><Draw of="b" color="#0000ff"/>'
    seed = f"<doc><title>Old</title><View>{looks}</View></doc>"
    scene = Edited(tmp_path, 'Set the title to "New".', "Docs/a.geo", seed, ("Old", "New"))
    assert not scene.accepts(("Old", "New"), ("#0000ff", "#ff0000"))


def test_a_switch_named_like_view_state_counts_if_nothing_else_meets_a_request(tmp_path):
    seed = '<sky><title>Dusk</title><layer of="Sun" selected="no"/><layer of="Moon" selected="no"/></sky>'
    edits = ("Dusk", "Night"), ('"Moon" selected="no"', '"Moon" selected="yes"')
    asked = Edited(tmp_path / "a", 'Call it "Night", and mark "Moon" for print.', "Docs/a.sky", seed, *edits)
    assert not asked.accepts(edits[0])
    assert Edited(tmp_path / "b", 'Call it "Night".', "Docs/a.sky", seed, *edits).accepts(edits[0])


def test_a_colour_that_is_asked_of_an_old_shape_is_not_demanded_of_a_new_one(tmp_path):
    seed = '<svg><rect id="tent" style="fill:#cccccc"/><text id="a" style="fill:#111111">Gate</text></svg>'

    def edits(colour):
        return ("#cccccc", "#ff0000"), ("</svg>", f'<text id="b" style="fill:{colour}">Car park</text></svg>')

    prompt = 'Fill the tent with red (#ff0000), and add the text "Car park"'
    free = Edited(tmp_path / "a", f"{prompt}.", "Docs/a.svg", seed, *edits("#ff0000"))
    assert free.accepts(*edits("#111111"))
    asked = Edited(tmp_path / "b", f"{prompt} in red too.", "Docs/a.svg", seed, *edits("#ff0000"))
    assert not asked.accepts(*edits("#111111"))


def test_a_connector_may_dock_anywhere_on_the_right_shapes(tmp_path):
    boxes = "".join(
        f'<box id="O{n}" text="{text}" fill_color="#fff"/>' for n, text in enumerate(["Pack", "Ship", "Bill"])
    )

    def joined(first, second, spot=2, end="7,26"):
        ends = f'<dock to="O{first}" connection="13"/><dock to="O{second}" connection="{spot}"/>'
        return "</chart>", f'<wire kind="arrow"><point val="6,23"/><point val="{end}"/>{ends}</wire></chart>'

    seed = f"<chart>{boxes}{joined(0, 1)[1]}"
    scene = Edited(tmp_path, 'Connect "Ship" to "Bill" with an arrow.', "Docs/a.chart", seed, joined(1, 2))
    assert scene.accepts(joined(1, 2, 7, "24,27"))
    assert not scene.accepts(joined(2, 1))
    assert not scene.accepts(joined(0, 2))


def test_a_new_item_may_spell_out_a_default_and_may_not_switch_something_on(tmp_path):
    def added(more=""):
        return "</map>", f'<object name="Gate"{more}/></map>'

    seed = '<map><object name="Well"/><object name="Pump"/></map>'
    scene = Edited(tmp_path, 'Add a rectangle named "Gate".', "Docs/a.map", seed, added())
    assert scene.accepts(added(' ellipse="false" visible="true"'))
    assert not scene.accepts(added(' ellipse="true"'))


def test_an_empty_element_is_a_switch_unless_it_is_an_empty_list(tmp_path):
    seed = (
        "<all><act><name>Open</name><folders/></act><act><name>Shrink</name><pictures/></act><groups/></all>"
    )
    new = "<act><name>Count</name><texts/></act><groups/>"
    scene = Edited(tmp_path, 'Add "Count" for plain documents.', "Docs/a.acts", seed, ("<groups/>", new))
    assert scene.accepts(("<groups/>", new.removesuffix("<groups/>")), ("<folders/>", "<folders/><notes/>"))
    assert not scene.accepts(("<groups/>", new.replace("texts", "others")))
    assert not scene.accepts(("<groups/>", new), ("<folders/>", ""))
    assert not scene.accepts(("<groups/>", new), ("<folders/>", "<folders/><sounds/>"))


def test_an_empty_element_that_the_demonstration_never_showed_counts(tmp_path):
    seed = '<map creator="Pen 1"><box name="Door" w="4"/><box name="Pond" w="6"></box></map>'
    scene = Edited(tmp_path, "Make the door 9 wide.", "Docs/a.map", seed, ('"4"', '"9"'))
    assert scene.accepts(('"4"', '"9"'), ("</box>", "<properties/></box>"), ("Pen 1", "Pen 2"))
    assert not scene.accepts(('"4"', '"9"'), ("</box>", "<ellipse/></box>"))


@pytest.mark.parametrize(("stamp", "is_free"), [("<cdate>2030-01-02</cdate>", True), ("<loud/>", False)])
def test_entries_that_an_app_stamps_and_numbers_may_change_places(stamp, is_free, tmp_path):
    first, *others = (f'<entry id="{n}"><title>Game {n}</title>{stamp}</entry>' for n in range(1, 5))
    seed = f"<shelf>{first}{''.join(others)}</shelf>"
    scene = Edited(tmp_path, 'Delete "Game 3".', "Docs/a.shelf", seed, (others[1], ""))
    assert scene.accepts((others[1], ""), (first, ""), ("</shelf>", f"{first}</shelf>")) == is_free


def test_a_resized_shape_may_have_its_outline_scaled_or_not(tmp_path):
    seed = '<svg><rect x="1" y="1" width="5" style="fill:#852"/><rect x="9" y="1" width="7"/></svg>'
    wider, scaled = ('"5"', '"95"'), ("#852", "#852;stroke-width:1.2583")
    for name, edits in (("plain", [wider]), ("scaled", [wider, scaled])):
        scene = Edited(tmp_path / name, "Make the brown bed 95 wide.", "Art/a.svg", seed, *edits)
        assert scene.accepts(wider)
        assert scene.accepts(wider, ("#852", "#852;stroke-width:1.3"))
        assert not scene.accepts(wider, ("#852", "#853"))


def test_an_archive_may_hold_a_binary_copy_of_its_document(tmp_path):
    def home(width, salt, logo=b"\x89logo"):
        text = f'<home><piece name="Table" width="{width}"/><piece name="Bed" width="90"/></home>'
        return {"Docs/a.plan": zipped({"Home.xml": text, "Home": b"\xac\xed" + salt, "logo": logo})}

    scene = Scene(tmp_path, "Make the table 160 wide.", home(120, b"a"), home(160, b"b"))
    assert scene.passes(home(160, b"c"))
    assert not scene.passes(home(160, b"b", b"\x89other"))


def test_a_thing_may_be_marked_as_edited_but_not_as_deleted(tmp_path):
    seed = '<osm><node name="Mill" speed="30"/><node name="Inn" speed="40"/></osm>'
    edit = '"30"', '"20" action="modify"'
    scene = Edited(tmp_path, "Set the speed at the mill to 20.", "Maps/a.osm", seed, edit)
    assert scene.accepts(edit, ('"40"', '"40" action="modify"'))
    assert not scene.accepts(edit, ('"40"', '"40" action="delete"'))
    assert not scene.accepts(edit, ('"40"', '"20" action="modify"'))


def test_options_for_each_type_of_thing_have_no_order(tmp_path):
    coil, *others = (f'<xref type="{one}" snap="label"/>' for one in ("coil", "fuse", "switch"))
    seed = f'<plan title="Pump">{coil}{"".join(others)}</plan>'
    edit = "Pump", "Well"
    scene = Edited(tmp_path, 'Name the plan "Well".', "Docs/a.plan", seed, edit)
    assert scene.accepts(edit, (coil, ""), ("</plan>", f"{coil}</plan>"))
    assert not scene.accepts(edit, (coil, coil.replace("label", "bottom")))


def test_what_is_put_into_a_list_or_group_keeps_its_look_and_place(tmp_path):
    steps = "<p>Heat the <i>oven</i></p><p>Bake</p>"
    edit = steps, f"<list>{steps}</list>"
    seed = f"<doc><p>Method</p>{steps}<list><p>Salt</p></list></doc>"
    scene = Edited(tmp_path / "list", "Turn the steps into a list.", "Docs/a.doc", seed, edit)
    assert not scene.accepts(edit, ("<i>oven</i>", "oven"))
    shapes = '<rect x="1" y="2" width="5" height="5"/><rect x="9" y="2" width="7" height="5"/>'
    seed = f'<svg>{shapes}<g><circle cx="1" cy="2" r="3"/></g></svg>'
    edit = shapes, f"<g>{shapes}</g>"
    scene = Edited(tmp_path / "group", "Group the boxes.", "Art/a.svg", seed, edit)
    assert not scene.accepts(edit, ('x="9"', 'x="30"'))


def test_a_circle_may_be_an_ellipse_and_have_any_width_of_no_outline(tmp_path):
    seed = '<svg><rect x="1" y="2" width="5" height="5"/></svg>'
    new = '<circle cx="9" cy="9" r="10" style="fill:#f00;stroke-width:0.2"/></svg>'
    scene = Edited(tmp_path, "Add a red circle of radius 10 at 9, 9.", "Art/a.svg", seed, ("</svg>", new))
    oval = new.replace("circle", "ellipse").replace('r="10"', 'rx="10" ry="10.0"')
    assert scene.accepts(("</svg>", oval.replace("0.2", "1.25")))
    assert not scene.accepts(("</svg>", oval.replace("10.0", "12")))
    assert not scene.accepts(("</svg>", new.replace("fill", "stroke:#000;fill")))
