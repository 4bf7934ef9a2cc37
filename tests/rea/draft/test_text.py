"""Which element a change of text is checked on."""

import pytest

from tests.rea.draft.drafts import appended, edited, xml


def test_paragraph_not_run():
    found = edited(
        '<p xid="1">Open.</p><p xid="2">Shut at 5 <c b="1">pm</c>.</p>',
        "5",
        "<c>6</c>:<c>15</c>",
        '"1">pm',
        '"0">pm',
    )
    assert found.checks == ["p[@xid=2] reads 'Shut at 6:15 pm.'"]
    assert found.notes == {}


def test_up_to_an_attribute():
    boxes = (
        '<box id="a"><body><line>one</line></body></box><box id="b"><line>two</line><line>six</line></box>'
    )
    assert edited(boxes, "one", "ten").checks == ["box[@id=a] reads 'ten'"]
    assert edited(boxes, "six", "ten").checks == ["box[@id=b] reads 'twoten'"]


def test_field_of_a_record():
    tags = '<tag id="a"><text>K1</text><info>label</info></tag><tag id="b"/>'
    assert edited(tags, "K1", "K7").checks == ["tag[@id=a]/text reads 'K7'"]


def test_laid_out_line():
    plots = "".join(f'<fn id="{n}"><eq>\n  y={n}x\n  <pen/></eq><min>0</min></fn>' for n in (2, 3))
    found = edited(plots, "y=2x", "y=9x")
    assert found.checks == ["fn[@id=2]/eq reads 'y=9x' normalized"]
    assert found.guards[0] == "fn[@id=3]/eq reads 'y=3x' normalized"


def test_whitespace_alone():
    assert edited("<eq>y=x</eq>", "y=x", "\n   y=x\n").checks == []
    assert edited("<eq>y=x<pen/></eq><n>1</n>", "y=x", "\n   y=x\n", ">1<", ">2<").checks == ["n reads '2'"]


def test_up_to_a_tag():
    frame = "<staff><frame><T><words>Reel</words></T><T><words>Trad</words></T></frame><bar/></staff>"
    assert edited(frame, "Reel", "Jig").checks == ["staff/frame reads 'JigTrad'"]


def test_above_the_outermost_position():
    sheet = f'<body><t:table t:name="Tides">{"<row><c><p>low</p></c></row>" * 2}</t:table></body>'
    found = edited(sheet, "low</p></c></row></t", "high</p></c></row></t")
    assert found.checks == ["body/t:table[@t:name=Tides] reads 'lowhigh'"]


def test_textless_element_keeps_its_check():
    found = edited('<p id="a">See</p><p id="b">Also</p>', "See", 'Look<image src="m.png"/>')
    assert found.checks == ["p[@id=a] reads 'Look'", "p[@id=a]/image exists"]


def test_formatting_alone():
    assert edited('<p id="a">Wear a hat.</p><p id="b"/>', "hat", "<b>hat</b>").checks == [
        "p[@id=a]/b reads 'hat'"
    ]


def test_decimal_text():
    assert edited('<c id="a">1.5</c><c id="b">2</c>', "1.5", "20.25").checks == ["c[@id=a]/0 ~ 20.25"]


def test_free_text_gains_a_line():
    assert edited("<note>eggs\nflour</note>", "flour", "flour\nyeast").checks == [
        "note reads 'eggs\\nflour\\nyeast'"
    ]


FRAMES = (
    '<OBJ ANNAME="Top"><Story>{}</Story></OBJ><OBJ ANNAME="Foot"><Story><RUN CH="Free entry"/></Story></OBJ>'
)


def test_text_in_an_attribute():
    found = xml(FRAMES.format('<RUN CH="Book Sale"/>'), FRAMES.format('<RUN CH="Plant "/><RUN CH="Sale"/>'))
    assert found.checks == ["OBJ[@ANNAME=Top] reads 'Plant Sale' in CH"]
    assert found.guards[0] == "OBJ[@ANNAME=Foot] reads 'Free entry' in CH"


def test_another_change_in_the_frame():
    found = xml(
        FRAMES.format('<RUN FONT="Fira Bold" CH="Book Sale"/>'),
        FRAMES.format('<RUN FONT="Fira Thin" CH="Toy Sale"/>'),
    )
    assert found.checks == [
        "OBJ[@ANNAME=Top] reads 'Toy Sale' in CH",
        "OBJ[@ANNAME=Top]/Story/RUN/@FONT = Fira Thin",
    ]


@pytest.mark.parametrize(
    ("inside", "pointer"),
    [
        ('<part name="x" text="old one"/><part name="y" text="b c"/>', "part[@name=x]/@text"),
        ('<node TEXT="old one"><node TEXT="b c"/></node>', "node/@TEXT"),
        ('<Bool text="old"/>', "Bool/@text"),
        ('words<run text="old one"/>', "run/@text"),
    ],
)
def test_attributes_that_are_no_runs(inside, pointer):
    [check] = edited(f'<f id="a">{inside}</f><f id="b"/>', "old", "new").checks
    assert check.startswith(f"f[@id=a]/{pointer} = new")


def test_record_never_checks_its_list():
    one, two = (f"<entry><title>{title}</title><year>1990</year></entry>" for title in ("Emma", "Kim"))
    around = '<shelf id="a">{}</shelf><shelf id="b"/>'
    assert not any(" reads " in check and "entry" not in check for check in appended(one, two, around).checks)
    assert (
        xml(around.format(one + two), around.format(one)).checks[0] == "shelf[@id=a]/entry[>title=Kim] absent"
    )


def test_unnamed_record_removed():
    record = "<r><t>Same</t></r>"
    assert xml(f"<list>{record * 3}</list>", f"<list>{record * 2}</list>").checks == ["list reads 'SameSame'"]


@pytest.mark.parametrize(
    "added",
    [
        "<w:p><w:r><w:t>rice</w:t></w:r></w:p>",
        "<li><x>rice</x></li>",
        "<item><bold>rice</bold></item>",
        "<item><size:large>rice</size:large></item>",
        "<item><x>brown </x><y>rice</y></item>",
    ],
)
def test_runs_are_no_record(added):
    [check] = appended(added * 2, added, "<list>{}</list>").checks
    assert check.startswith("list reads")


def test_no_text_check_around_a_stamped_date():
    entry = '<e id="a"><k>one</k><k>two</k><cdate><year>2031</year><day>4</day></cdate></e><e id="b"/>'
    assert edited(entry, "two", "six").checks == []


def test_noise_never_makes_a_text_check():
    found = edited('<e id="a" n="1"><v><at>09:10:11</at></v></e><e id="b"/>', "09:10", "10:20", '"1"', '"2"')
    assert found.checks == ["e[@id=a]/@n = 2"]


def test_placed_items():
    notes = [f'<text x="{n}.5" y="{n}0">Note {n}</text>' for n in range(1, 8)]
    found = appended("".join(notes[:6]), notes[6], "<page><layer>{}</layer></page>")
    assert found.checks == ["page/layer has 'Note 7'", "page/layer counts 7 [name=text]"]
    assert found.guards == [f"page/layer has 'Note {n}'" for n in (6, 5, 4, 3)]


def test_long_text():
    found = edited(f'<p id="a">{"word " * 500}end</p><p id="b"/>', "end", "close")
    assert found.checks == []
    assert found.notes["long_text"]["pointers"] == ["/root/children/[name=p][@id=a]"]


def test_run_moved():
    assert edited("<p><b>Stop</b> now</p>", "<b>Stop</b> now", " now<b>Stop</b>").checks == [
        "p reads ' nowStop'"
    ]


def test_item_moved():
    found = edited('<text x="1" y="1">One</text><text x="2" y="2">Two</text>', '"2" y="2"', '"7" y="8"')
    assert "text[@x=7]/@y = 8" in found.checks


def test_tree_of_notes():
    found = edited(
        '<note name="Bread">Tips<note name="Rye">Soak it</note><note name="Oat"/></note>', "Soak", "Sift"
    )
    assert found.checks == ["note/note[@name=Rye] reads 'Sift it'"]


def test_formatting_in_an_unnamed_paragraph():
    found = edited("<p>Wear a hat.</p><p>Bring a hat too.</p>", "a hat.", "<b>a hat</b>.")
    assert found.checks == ["p[>b=a hat] reads 'Wear a hat.'"]
