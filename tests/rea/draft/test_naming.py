"""How the members of XML lists are paired and named."""

import pytest

from tests.rea.draft.drafts import GUIDS, appended, edited, xml


def names(first, second):
    """Return the selector of the first of two elements, when an attribute is added to it."""
    found = xml(f"<e {first}/><e {second}/>", f'<e {first} zz="new"/><e {second}/>')
    return next(iter(found.values)).removesuffix("/@zz")


def test_tag_alone():
    assert edited('<paper name="A4"/><ink/>', "A4", "A5").checks == ["paper/@name = A5"]


@pytest.mark.parametrize("key", ["name", "id", "xid", "xml:id"])
def test_identifier_first(key):
    assert names(f'{key}="k" alabel="Pier"', f'{key}="m" alabel="Quay"') == f"e[@{key}=k]"


def test_identifiers_alone():
    assert names('name="twin" label="Pier"', 'name="twin" label="Quay"') == "0"


def test_plain_attributes():
    assert (
        names('ANNAME="Hero" XPOS="10" art="oil"', 'ANNAME="Foot" XPOS="20" art="ink"') == "e[@ANNAME=Hero]"
    )
    assert names('XPOS="10" use="title"', 'XPOS="20" use="body"') == "e[@use=title]"
    assert names('at="1.5" seat="12345"', 'at="2.5" seat="7"') == "e[@seat=12345]"


def test_attribute_pair():
    cells = "".join(f'<Cell Row="{r}" Col="{c}" x="{r}{c}">v{r}{c}</Cell>' for r in (1, 2) for c in (3, 4))
    assert edited(cells, "v23", "tea").checks == ["Cell[@Col=3][@Row=2] reads 'tea'"]


def test_pair_counts_every_holder():
    cells = '<c r="1" k="1">a</c><c r="1" k="2">b</c><c r="2" k="1">c</c><c name="n" r="1" k="1">d</c>'
    assert edited(cells, ">a<", ">z<").classes == {"0/0": "by_position"}


@pytest.mark.parametrize(
    ("key", "mine", "other"),
    [
        ("XPOS", "40", "90"),
        ("relPosY", "40", "90"),
        ("ItemID", "734019288", "734019299"),
        ("height", "3.175cm", "1.2cm"),
        ("xml:id", "id2", "id3"),
        ("id", "uQx7TbW2kLmZp", "uHn4VcR9sJdYe"),
        ("presentation:style-name", "pr1", "pr2"),
        ("selected", "true", "false"),
    ],
)
def test_weak_attributes(key, mine, other):
    assert names(f'{key}="{mine}" zone="top"', f'{key}="{other}" zone="foot"') == "e[@zone=top]"
    assert names(f'{key}="{mine}"', f'{key}="{other}"') == f"e[@{key}={mine}]"


def test_child_text():
    people = "".join(
        f"<card><town>{town}</town><first_name>{name}</first_name><phone>{phone}</phone></card>"
        for town, name, phone in [("Ayr", "Isla", "11"), ("Oban", "Rory", "22")]
    )
    assert edited(people, "22", "33").checks == ["card[>first_name=Rory]/phone reads '33'"]


def test_row_by_label_cell():
    rows = "".join(
        f"<row><c><p>{n}</p></c><c><p>{label}</p></c></row>" for n, label in [(1, "Oats"), (2, "Rye")]
    )
    assert list(edited(rows, "<row><c><p>2", '<row tall="yes"><c><p>2').values) == ["row[>c=Rye]/@tall"]


@pytest.mark.parametrize("text", ["long " * 14, "2031-02-03T04:05:06Z", GUIDS[0], "uQx7TbW2kLmZp"])
def test_child_text_that_names_nothing(text):
    found = edited(f"<r><t>{text}</t><m/></r><r><m/></r>", "</t><m/>", '</t><m on="1"/>')
    assert found.classes == {"0/m/@on": "by_position"}


def test_child_identifier_then_joined_text():
    slot = '<child><object id="{}"><p n="1">{}</p></object><packing><a1>No</a1><a2>{}</a2></packing></child>'
    before = slot.format("go", "Go", 1) + slot.format("stop", "Stop", 2)
    assert list(edited(before, "Stop", "Halt").values) == ["child[>object@id=stop]/object/p/0"]
    before = slot.format(GUIDS[0], "Go", 1) + slot.format(GUIDS[1], "Stop", 2)
    assert list(edited(before, "Stop", "Halt").values) == ["child[>packing=No2]/object/p/0"]


def test_generated_id_ranks_last():
    node = '<node ID="ID_{}" TEXT="{}"/>'
    found = appended(
        node.format(481516234, "Tent") + node.format(271828182, "Map"), node.format(314159265, "Rope")
    )
    assert found.checks == ["node[@TEXT=Rope] exists", ". counts 3 [name=node]"]
    branch = '<branch uuid="{{{}}}"><heading>{}</heading></branch>'
    found = appended(branch.format(GUIDS[0], "Ferry"), branch.format(GUIDS[1], "Castle"))
    assert found.checks[0] == "branch[>heading=Castle]/heading reads 'Castle'"


def test_no_check_through_a_new_generated_id():
    found = appended(f'<pin uuid="{GUIDS[0]}" on="1"/>', f'<pin uuid="{GUIDS[1]}" on="1"/>')
    assert found.checks == [". counts 2 [name=pin]"]


def test_generated_id_pairs_first():
    pair = f'<r uuid="{GUIDS[0]}"><title>{{}}</title></r><r uuid="{GUIDS[1]}"><title>{{}}</title></r>'
    assert xml(pair.format("Dawn", "Dusk"), pair.format("Dusk", "Dawn")).checks == [
        f"r[@uuid={GUIDS[0]}] reads 'Dusk'",
        f"r[@uuid={GUIDS[1]}] reads 'Dawn'",
    ]


def test_none_names_nothing():
    entry = '<Tx Id="(null)" Nb="{}" Ca="{}" No="(null)"/>'
    values = appended(entry.format(1, 4) + entry.format(2, 5), entry.format(3, 9)).values
    assert list(values) == ["Tx[@Nb=3]"]
    assert "refers_to" not in values["Tx[@Nb=3]"]


def test_child_text_counted_on_every_sibling():
    found = edited('<r id="a"><t>Same</t><m/></r><r><t>Same</t><m v="1"/></r>', 'v="1"', 'v="2"')
    assert found.classes == {"1/m/@v": "by_position"}


def test_edited_label_stays_that_row():
    rows = "<row><c>Oats</c></row><row><c>Rye</c></row>"
    assert [value["kind"] for value in edited(rows, "Rye", "Spelt").values.values()] == ["changed"]
    assert xml(rows, "<row><c>Oats</c></row>").checks[0] == "row[>c=Rye] absent"


def test_rename():
    found = edited('<layer name="New" src="sea.png"/><layer name="Sky" src="sky.png"/>', "New", "Sea")
    assert found.checks == ["layer[@src=sea.png]/@name = Sea", "layer[@name=New] absent"]


def test_rename_in_a_numbered_list():
    found = edited(
        '<layer name="New" src="l-00.png"/><layer name="Sky" src="l-01.png"/><layer src="back.png"/>',
        "New",
        "Sea",
    )
    assert found.checks == ["layer[@name=Sea]/@name = Sea", "layer[@name=New] absent"]
    assert found.values["layer[@name=Sea]/@name"]["before"] == "New"


def test_renumbered_id_is_no_rename():
    found = edited('<s xml:id="id1" use="a"/><s xml:id="id2" use="b"/><t>x</t>', "id1", "id5", ">x<", ">y<")
    assert found.checks == ["t reads 'y'"]
    assert found.classes["s[@use=a]/@xml:id"] == "renumbered"


@pytest.mark.parametrize(
    ("attributes", "text", "condition"),
    [
        ('id="l1" name="Base"', "Start", "[@id=l1]"),
        ('name="Base"', "Start", "[>o=Start]"),
        ('name="Base"', "", "[@name=Base]"),
        ("", "Start", ""),
    ],
)
def test_anchor_under_the_root(attributes, text, condition):
    found = edited(f'<layer {attributes}><o id="a">{text}</o><o id="b" on="0"/></layer>', '"0"', '"1"')
    assert found.checks == [f"layer{condition}/o[@id=b]/@on = 1"]


def test_empty_namesakes():
    layer = '<layer name="Base"><o id="a">Start</o><o id="b">Stop</o></layer>'
    found = xml(layer, '<layer name="Base"/>' + layer.replace("Stop", "Halt"))
    assert found.checks[0] == "layer[>o=Start]/o[@id=b] reads 'Halt'"


def test_anchor_in_a_list_of_its_tag():
    sheet = '<x:{0}><x:Sheet><x:Name>Rates</x:Name><x:Grid on="0"/></x:Sheet></x:{0}>'
    assert edited(sheet.format("Sheets"), '"0"', '"1"').checks == [
        "x:Sheets/x:Sheet[>x:Name=Rates]/x:Grid/@on = 1"
    ]
    assert edited(sheet.format("Book"), '"0"', '"1"').checks == ["x:Book/x:Sheet/x:Grid/@on = 1"]


def tasks(*steps, first=1):
    return "".join(f'<task id="{n}" step="{step}"/>' for n, step in enumerate(steps, first))


@pytest.mark.parametrize("first", [0, 1])
def test_ids_numbered_by_position(first):
    found = xml(tasks("dig", "sow", "reap", first=first), tasks("dig", "rake", "sow", "reap", first=first))
    assert found.checks == ["task[@step=rake] exists", ". counts 4 [name=task]"]
    assert found.classes["task[@step=sow]/@id"] == "renumbered"


def test_ids_that_stay_identity():
    assert xml(tasks("dig", "sow"), tasks("sow", "dig")).checks == [
        "task[@id=1]/@step = sow",
        "task[@id=2]/@step = dig",
    ]
    assert xml(tasks("dig", "sow"), tasks("dig", "sow", "reap")).checks[0] == "task[@id=3]/@step = reap"
    assert "task[@id=1]/@step = sow" in xml(tasks("dig", "sow"), tasks("sow", "dig", "reap")).checks


def entries(*words, first=0):
    return "".join(f'<entry id="{n}"><word>{word}</word></entry>' for n, word in enumerate(words, first))


def test_ids_from_zero_rank_after_text():
    found = xml(entries("cat", "owl"), entries("cat", "fox", "owl"))
    assert found.classes == {
        "entry[>word=fox]/word": None,
        "entry[>word=fox]/@id": "renumbered",
        "entry[>word=owl]/@id": "renumbered",
    }
    assert (
        xml(entries("cat", first=1), entries("cat", "fox", first=1)).checks[0]
        == "entry[@id=2]/word reads 'fox'"
    )
    assert xml(tasks("dig", first=0), tasks("dig", "sow", first=0)).checks[0] == "task[@id=1]/@step = sow"


def test_membership_is_upkeep():
    book = '<entries>{}</entries><lesson><entry id="0"/>{}</lesson>'
    found = xml(
        book.format(entries("cat", "owl"), ""), book.format(entries("cat", "owl", "fox"), '<entry id="2"/>')
    )
    member = found.values["lesson/entry[@id=2]"]
    assert member["note"] == "upkeep"
    assert member["refers_to"][0]["pointer"].endswith("[name=entry][>word=fox]")
    assert not any("lesson" in check for check in found.checks)


def test_child_identifier_of_a_replaced_member():
    found = edited(
        '<child><object id="go"/></child><child><object id="stop"/></child>', '<object id="stop"/>', "<gap/>"
    )
    assert found.checks == ["child[>object@id=stop] absent"]


def test_text_attribute_first():
    found = appended('<n SIDE="left" TEXT="Maps"/>', '<n SIDE="right" TEXT="Rope"/>')
    assert list(found.values) == ["n[@TEXT=Rope]"]


def test_page_by_a_placed_text():
    page = '<page><layer><note x="1" y="1">To do</note><note x="1" y="9">{}</note>{}</layer></page>'.format
    found = xml(
        page("May", "") + page("June", ""), page("May", "") + page("June", '<note x="2" y="5">Mow</note>')
    )
    layer = "page[>layer/note=June]/layer"
    assert found.checks == [f"{layer} has 'Mow'", f"{layer} counts 3 [name=note]"]


def test_anchor_is_worded():
    form = '<form name="Main"><set>640</set><set>Orders</set><box on="0"/></form>'
    assert edited(form, 'on="0"', 'on="1"').checks == ["form[>set=Orders]/box/@on = 1"]
