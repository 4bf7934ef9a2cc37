"""A draft's `values`."""

import json

from tests.rea.draft.drafts import Draft, appended, archive, draft, edited, short, xml


def test_shape():
    found = xml('<s n="1"/><p>a <b>b</b> c</p>', '<s n="2"/>')
    assert found.file["values"] == [
        {
            "pointer": "/root/children/[name=p]",
            "kind": "removed",
            "before": "<p>a <b>b</b> c</p>",
            "after": None,
        },
        {"pointer": "/root/children/[name=s]/attributes/n", "kind": "changed", "before": "1", "after": "2"},
    ]
    assert draft({}, {"a": {"b": [1, True]}}).values["a"]["after"] == '{"b":[1,true]}'
    assert len(edited("<t>x</t>", "x", "long " * 300).values["t/0"]["after"]) == 600


def test_created_and_deleted():
    for held, pointers in [
        (archive({"a.xml": "<a/>", "b.txt": "b"}), ["a.xml:", "b.txt:"]),
        ("<a><b/></a>", ["."]),
        ({"x": {"y": 1}, "z": 2}, ["x", "z"]),
        ("[g]\na=1\nb=2\n", ["groups/g/a", "groups/g/b"]),
    ]:
        created, deleted = draft(None, held), draft(held, None)
        assert {at: value["kind"] for at, value in created.values.items()} == dict.fromkeys(pointers, "added")
        assert {at: value["kind"] for at, value in deleted.values.items()} == dict.fromkeys(
            pointers, "removed"
        )
        assert (created.file["change"], created.checks[0]) == ({"kind": "created"}, "file_present")
        assert (deleted.file["change"], deleted.checks) == ({"kind": "deleted"}, ["file_absent"])


def references(value):
    return [(one["attribute"], short(one["pointer"])) for one in value.get("refers_to", [])]


def test_refers_to_by_stem():
    found = edited('<pay key="7" name="Baker"/><cat key="7" name="Bread"/><op payee="1"/>', '"1"', '"7"')
    assert found.values["op/@payee"]["refers_to"] == [
        {
            "attribute": "payee",
            "pointer": "/root/children/[name=pay]",
            "element": '<pay key="7" name="Baker"/>',
        }
    ]


def test_refers_to_from_nested_records():
    around = '<ACCOUNT id="A1" n="x"/><ACCOUNTID id="A1" n="y"/><PAYEE id="P1" n="z"/>{}'
    added = '<TX id="T2"><S account="A1" payee="P1"/><S account="A9" payee="P1"/></TX>'
    assert references(appended('<TX id="T1"/>', added, around).values["TX[@id=T2]"]) == [
        ("account", "ACCOUNT"),
        ("payee", "PAYEE"),
    ]


def test_plain_numbers():
    found = edited(
        '<RELEASE id="5" n="x"/><l size="1" targetRef="1"/>',
        'size="1" targetRef="1"',
        'size="5" targetRef="5"',
    )
    assert references(found.values["l/@size"]) == []
    assert references(found.values["l/@targetRef"]) == [("targetRef", "RELEASE")]


def test_five_references_outside_mirrors():
    found = edited(
        '<listview><row id="uK" n="x"/></listview><kind xmi:id="uK" n="y"/><f type="a"/>', '"a"', '"uK"'
    )
    assert references(found.values["f/@type"]) == [("type", "kind")]
    many = "".join(f'<e{n} id="uK" n="x"/>' for n in range(7))
    assert len(references(edited(many + '<f type="a"/>', '"a"', '"uK"').values["f/@type"])) == 5


def test_alternatives():
    texts = (
        '<text id="t1" k:label="Top" xid="4" title="A" caption="B"><tspan>Hi</tspan></text><text id="t2"/>'
    )
    assert list(map(short, edited(texts, "Hi", "Ho").values["text[@id=t1]/tspan/0"]["alternatives"])) == [
        f"text[@{condition}]/tspan/0" for condition in ("xid=4", "caption=B", "k:label=Top")
    ]


def test_alternative_for_an_only_child():
    found = edited('<part n="1"><h1 id="intro">Hi</h1></part><part n="2"/>', "Hi", "Ho")
    assert list(map(short, found.values["part[@n=1]/h1/0"]["alternatives"])) == ["part[@n=1]/h1[@id=intro]/0"]


def test_order():
    template = '<zoom z="{0}"/><r><c>{0}</c></r><r><c>0</c></r><s v="{0}"/><t>{0}</t>'
    assert list(xml(template.format(0), template.format(1)).classes.items()) == [
        ("t/0", None),
        ("s/@v", None),
        ("1/c/0", "by_position"),
        ("zoom/@z", "view_state"),
    ]


def test_formula_results_come_after_the_edit():
    sheet = '<c id="sum" formula="=a*2"><p>{}</p></c><c id="a" v="{}"/>'
    assert list(xml(sheet.format(2, 1), sheet.format(6, 3)).values) == ["c[@id=a]/@v", "c[@id=sum]/p/0"]


def test_limits():
    def keys(count, text):
        return {f"k{n}": text for n in range(count)}

    assert [
        (len(f["values"]), f["values_cut"])
        for n in (20, 21)
        for f in [draft(keys(n, "a"), keys(n, "b")).file]
    ] == [(20, False), (20, True)]
    found = Draft(*({f"Documents/{n}.json": keys(20, text * 500) for n in range(5)} for text in "ab"))
    sizes = [len(json.dumps(file["values"])) for file in found.files.values()]
    assert 7000 < max(sizes) <= 8192
    assert 22000 < sum(sizes) <= 24 * 1024
    assert all(file["values_cut"] for file in found.files.values())
