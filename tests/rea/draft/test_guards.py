"""The guards of XML edits."""

from tests.rea.draft.drafts import appended, edited


def test_like_siblings():
    cells = "".join(
        f'<c Row="{r}" Col="{c}" ValueType="{kind}">{value}</c>'
        for r in range(1, 5)
        for c, kind, value in [(0, 60, f"item {r}"), (1, 40, r * 10)]
    )
    found = edited(cells, ">20<", ">25<")
    assert found.guards == [
        "c[@Col=1][@Row=1] reads '10'",
        "c[@Col=1][@Row=3] reads '30'",
        ". counts 8 [name=c]",
    ]
    assert [guard["id"] for guard in found.json["guards"]] == ["guard-1", "guard-2", "guard-3"]


def test_sixteen_nearest():
    def guards(between):
        return edited('<s id="a">x</s>' + "<s/>" * between + '<s id="z">far</s>', ">x<", ">y<").guards[:-1]

    assert (guards(15), guards(16)) == (["s[@id=z] reads 'far'"], [])


def test_same_field_of_other_records():
    parts = "".join(
        f'<part id="p{n}"><info name="label">K{n}</info><info name="maker">M{n}</info></part>'
        for n in range(3)
    )
    assert edited(parts, "K1", "Q7").guards == [
        "part[@id=p0]/info[@name=label] reads 'K0'",
        "part[@id=p2]/info[@name=label] reads 'K2'",
        ". counts 3 [name=part]",
    ]


def test_field_that_varies():
    jobs = "".join(
        f'<job name="{name}" mode="plain" file="f-{n}.png" work="{len(name) * 8}"/>'
        for n, name in enumerate(["Dig", "Rake", "Water"])
    )
    found = edited(jobs, '"Dig" mode="plain"', '"Dig" mode="rush"')
    assert found.guards[:2] == ["job[@name=Rake]/@work = 32", "job[@name=Water]/@work = 40"]


def test_never_by_position():
    assert edited('<s id="a">x</s><s>one</s><s>two</s>', ">x<", ">y<").guards == [". counts 3 [name=s]"]


def test_never_selects_by_what_it_reads():
    things = '<o id="1" name="well"/><o id="2" name="hut"/><o id="3" name="gate"/>'
    assert edited(things, "well", "pond").guards[:2] == ["o[@id=2]/@name = hut", "o[@id=3]/@name = gate"]
    nodes = '<node TEXT="Tent" ID="ID_481516234"/><node TEXT="Map" ID="ID_271828182"/>'
    assert edited(nodes, "Tent", "Hut").guards[0] == "node[@ID=ID_271828182]/@TEXT = Map"
    slot = (
        '<child><object><prop name="label">{}</prop><prop name="on">Yes</prop></object>'
        "<packing><x>At</x><y>{}</y></packing></child>"
    )
    found = edited(slot.format("Back", 0) + slot.format("Next", 1), "Next", "Finish")
    assert found.guards[0] == "child[>packing=At0]/object/prop[@name=label] reads 'Back'"


def test_no_guard_without_another_name():
    assert appended('<tag word="red"/><tag word="blue"/>', '<tag word="teal"/>').guards == []


def test_count_guard():
    shapes = '<o id="a" type="Box">A</o><o id="b" type="Box">B</o><o id="c" type="Line"/>'
    assert edited(shapes, ">A<", ">Z<").guards[-1] == ". counts 2 [name=o][@type=Box]"
    found = edited(shapes, ">A</o>", '>Z</o><o id="d" type="Box"/>')
    assert not any(" counts " in guard for guard in found.guards)


def test_no_count_of_runs():
    found = edited('<box id="a"><line>one</line><line>two</line></box><box id="b"/>', "two", "six")
    assert found.guards == [". counts 2 [name=box]"]


def test_four_guards_and_the_count():
    pins = "".join(f'<pin id="p{n}" x="{n * n}" zlabel="L{n * n}" zone="Z{n * n}"/>' for n in range(1, 4))
    found = edited(pins, 'x="4" zlabel="L4" zone="Z4"', 'x="5" zlabel="M" zone="Y"')
    assert [guard.partition("/")[2].split()[0] for guard in found.guards[:4]] == ["@zlabel"] * 2 + [
        "@zone"
    ] * 2
    assert found.guards[4:] == [". counts 3 [name=pin]"]
