"""What is set aside as the app's own doing."""

import base64

import pytest

from tests.rea.draft.drafts import GUIDS, Draft, archive, draft, edited, xml

EDIT = ("<title>Old</title>", "<title>New</title>")


def class_of(template, old, new):
    """Return the class of a change beside an edit. Unless it is noise, it must be checked too."""
    found = xml(template.format(old) + EDIT[0], template.format(new) + EDIT[1])
    [noise] = {note for pointer, note in found.classes.items() if pointer != "title/0"}
    assert (found.checks == ["title reads 'New'"]) == (noise is not None)
    return noise


@pytest.mark.parametrize(
    "template",
    [
        *(
            f'<{tag} v="{{}}"/>'
            for tag in ("cursor", "select", "currentLayer", "viewport", "window", "splitter")
        ),
        *(f'<{tag}><x v="{{}}"/></{tag}>' for tag in ("listview", "s:namedview", "printer", "history")),
        *(f'<page {key}="{{}}"/>' for key in ("scrollY", "zoom", "edit-time", "last-saved", "current-color")),
        *(
            f"<m:{tag}>{{}}</m:{tag}>"
            for tag in ("editing-duration", "editing-cycles", "generator", "preview")
        ),
        '<m:document-statistic words="{}"/>',
    ],
)
def test_view_state_by_name(template):
    assert class_of(template, 1, 2) == "view_state"


def test_view_state_by_label():
    for label in ('c:name="ooo:view-settings"', 'name="CursorPositionY"', 'key="/sidebar/visible"'):
        assert class_of(f"<item {label}>{{}}</item>", 1, 2) == "view_state"
    for label in ('name="Zoom"', 'name="MainWindow"', 'name="Bay window seat"', 'key="/export/format"'):
        assert class_of(f"<item {label}>{{}}</item>", 1, 2) is None


def test_relationship_ids_are_content():
    assert class_of('<sale accountId="{}"/>', 7, 8) is None


@pytest.mark.parametrize(
    ("template", "old", "new"),
    [
        ('<s rev="{}"/>', *GUIDS[:2]),
        ('<s MODIFIED="{}"/>', 1924992000123, 1924992999456),
        ("<icon>{}</icon>", "iVBORw0KGgoAAA", "iVBORw0KGgoBBB"),
        ("<data>{}</data>", *(base64.b64encode(bytes(range(n, 250))).decode() for n in (0, 1))),
        ('<map nextobjectid="{}"/>', 4, 5),
        ('<map uniqueid="{}"/>', 4, 5),
        ("<meta><spent>{}</spent></meta>", "PT4M", "PT9M"),
        ("<meta><word-count>{}</word-count></meta>", 40, 41),
        ('<b:id type="guid">{}</b:id>', "k1", "k2"),
        ("<option>{}</option>", "\x7f", "\x7f\x7f"),
    ],
)
def test_volatile(template, old, new):
    assert class_of(template, old, new) == "volatile"


def test_digits_alone_are_content():
    assert class_of('<card phone="{}"/>', 1712345678, 1712345679) is None


def test_new_id_in_a_counter():
    before = '<s lastobject="A1"/><acc id="A1"/><split account="A1"/>'
    found = xml(before, '<s lastobject="A2"/><acc id="A1"/><acc id="A2"/><split account="A2"/>')
    assert found.classes == {"acc[@id=A2]": None, "split/@account": None, "s/@lastobject": "volatile"}


@pytest.mark.parametrize(
    ("template", "old", "new"),
    [
        ('<s at="{}"/>', "2031-03-04T05:06:07Z", "2031-03-04T05:09:07Z"),
        ("<s>{}</s>", "Tue Mar 4 05:06:07 2031", "Tue Mar 4 05:09:07 2031"),
        ('<s at="{}"/>', "05:06:07.123456789", "05:09:07.5"),
        ("<mdate><year>2031</year><day>{}</day></mdate>", 4, 5),
        ("<created><when><month>{}</month></when></created>", 4, 5),
        ("<modified>{}</modified>", "4 March 2031", "5 March 2031"),
        ("<t:date-entered><date>{}</date></t:date-entered>", "2031-03-04", "2031-03-05"),
    ],
)
def test_timestamps(template, old, new):
    assert class_of(template, old, new) == "timestamp"
    assert xml(template.format(old), template.format(new)).checks == []


def test_entered_date_is_an_edit():
    assert class_of("<birthday><year>1990</year><day>{}</day></birthday>", 4, 5) is None
    assert class_of('<task due="{}"/>', "2031-03-04", "2031-03-05") is None


def test_slots():
    assert class_of("<book:slots><slot>{}</slot></book:slots>", "a", "b") == "upkeep"


@pytest.mark.parametrize(
    ("template", "pointer"),
    [
        ('<list count="{}">{}</list>', "list/@count"),
        ('<map branchCount="{}"><centre>{}</centre></map>', "map/@branchCount"),
        ("<book><count-data>{}</count-data>{}</book>", "book/count-data/0"),
    ],
)
def test_member_counters(template, pointer):
    two, three = '<i id="a"/><i id="b"/>', '<i id="a"/><i id="b"/><i id="c"/>'
    assert xml(template.format(2, two), template.format(3, three)).classes[pointer] == "upkeep"
    assert xml(template.format(2, two), template.format(7, three)).classes[pointer] is None


def test_added_counter():
    assert class_of("<deps{}><d/><d/></deps>", "", ' Count="2"') == "upkeep"
    assert class_of("<deps{}><d/></deps>", "", ' Count="1"') is None
    assert class_of("<item><name>Nail</name><count>{}</count></item>", 1, 2) is None


def office(styles, content):
    return archive({"styles.xml": f"<s>{styles}</s>", "content.xml": f"<c>{content}</c>"})


def test_style_defaults():
    styles = '<office:automatic-styles><st w="{}"/></office:automatic-styles>'
    found = draft(
        office("<p/>", styles.format(1)), office('<p loext:tab-stop-distance="0cm"/>', styles.format(2))
    )
    assert found.checks == ["content.xml:office:automatic-styles/st/@w = 2"]


def test_styles_follow_the_edit():
    content = '<style:master-page><f n="{0}"/></style:master-page><box t:style-name="P{0}"/><t>{1}</t>'
    before = office('<list n="1"/>', content.format(1, "Old"))
    found = draft(before, office('<list n="2"/>', content.format(2, "New")))
    assert found.checks == ["content.xml:t reads 'New'"]
    assert list(found.classes.values()) == [None, "upkeep", "upkeep", "upkeep"]
    alone = draft(before, office('<list n="2"/>', content.format(1, "Old")))
    assert (alone.checks, alone.notes) == (["styles.xml:list/@n = 2"], {})


def test_text_that_shows_a_field():
    part = (
        '<info name="label">{0}</info><info name="by">Ohm</info><tag><text>{0}</text><key>label</key></tag>'
    )
    found = xml(part.format("K1"), part.format("K9"))
    assert (found.checks, found.classes["tag/text/0"]) == (["info[@name=label] reads 'K9'"], "upkeep")


BOX = (
    '<layer><box><at name="obj_bb"><r val="{}"/></at><at name="elem_width"><r val="{}"/></at>'
    "<t>{}</t></box></layer>"
)


def test_layout_beside_text():
    found = xml(BOX.format("1,2;3,4", 2.5, "Go"), BOX.format("1,2;5,4", 4.5, "Go on"))
    assert list(found.classes.values()) == [None, "layout", "layout"]


def test_geometry_as_content():
    assert set(xml(BOX.format("1,2;3,4", 2.5, "Go"), BOX.format("1,2;5,4", 4.5, "Go")).classes.values()) == {
        None
    }
    assert set(
        edited('<layer><r width="1"/><t>Go</t></layer>', '"1"', '"2"', "Go", "Run").classes.values()
    ) == {None}
    order = '<orders><o><amount value="3"/><t>Pens</t></o></orders>'
    assert set(edited(order, '"3"', '"12"', "Pens", "Inks").classes.values()) == {None}


def test_layout_on_a_canvas():
    assert class_of('<diagram><classwidget height="{}"/></diagram>', 40, 55) == "layout"
    assert edited('<diagram><classwidget height="40"/></diagram>', "40", "55").notes == {}


def test_rewritten_attributes():
    assert class_of("<s {}/>", "", 'xmlns:x="urn:x"') == "upkeep"
    assert class_of('<s props="{}"/>', "a:1; b:2", "b:2;a:1") == "upkeep"


def test_noise_takes_no_place():
    noise = "".join(f'<window id="w{n}" x="{{0}}"/>' for n in range(60))
    found = xml(noise.format(1) + '<s v="1"/>', noise.format(2) + '<s v="2"/>')
    assert (found.checks, next(iter(found.values))) == (["s/@v = 2"], "s/@v")


def test_noise_yields_to_a_change_by_position():
    found = edited('<zoom z="1"/><r><c v="1"/></r><r><c v="1" /></r>', 'z="1"', 'z="2"', '"1" /', '"2"/')
    assert (found.checks, list(found.notes)) == ([], ["by_position"])


def test_noise_alone():
    before, after = (f"<doc><window {' '.join(f'{key}={n!r}' for key in 'abcde')}/></doc>" for n in "12")
    found = draft(before, after)
    assert len(found.checks) == 3
    assert found.notes["view_state_only"]["pointers"] == [
        check["pointer"] for check in found.json["task"]["checks"]
    ]
    state = Draft({".config/app/ui.xml": before}, {".config/app/ui.xml": after})
    assert (len(state.checks), list(state.notes)) == (5, ["view_state_only"])


def test_package_listings():
    before, after = (archive({"_rels/.rels": f'<r to="{n}"/>', "d.xml": f'<d n="{n}"/>'}) for n in (1, 2))
    assert draft(before, after).checks == ["d.xml:@n = 2"]


def test_ids_filled_in():
    found = edited('<defs/><shape fill="red"/>', "<defs", '<defs id="defs7"', '"red"', '"blue" id="sun2"')
    assert found.classes == {"shape/@fill": None, "shape/@id": None, "defs/@id": "upkeep"}


def test_indexes_of_strings():
    def book(*texts):
        table = list(dict.fromkeys(texts))
        cells = "".join(
            f'<c r="A{n}" t="s"><v>{table.index(text)}</v></c>' for n, text in enumerate(texts, 1)
        )
        strings = "".join(f"<si><t>{text}</t></si>" for text in table)
        return archive({"sheet.xml": f"<row>{cells}</row>", "sharedStrings.xml": f"<sst>{strings}</sst>"})

    found = draft(book("Due", "Due", "Late"), book("Due", "Paid", "Late"))
    assert found.checks[:2] == ["sheet.xml:c[@r=A2] reads '1'", "sharedStrings.xml:si[>t=Paid] reads 'Paid'"]
    assert found.classes["sheet.xml:c[@r=A3]/v/0"] == "renumbered"
    assert found.values["sheet.xml:c[@r=A2]/v/0"]["refers_to"][0]["element"] == "<si><t>Paid</t></si>"
