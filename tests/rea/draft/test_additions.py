"""The checks of XML elements that came or went, and of values."""

from tests.rea.draft.drafts import GUIDS, HEX_IDS, appended, edited, xml


def test_order_of_checks():
    before = '<s gone="1" size="1"/><i id="a"/><i id="b"/><t>old</t>'
    assert xml(before, '<s size="2" new="1"/><i id="a"/><t>new</t>').checks == [
        "t reads 'new'",
        "i[@id=b] absent",
        "s/@size = 2",
        "s/@new = 1",
        "s/@gone absent",
        ". counts 1 [name=i]",
    ]


def test_attributes_of_a_new_member():
    unchecked = f'at="2031-01-02T03:04:05" uuid="{GUIDS[0]}" selected="1" memo="(null)"'
    added = f'<op day="740002" sum="-7.25" cat="4" who="9" {unchecked}/>'
    assert appended('<op day="740001" sum="-1.5" cat="4" who="9"/>', added).checks == [
        "op[@day=740002]/@cat = 4",
        "op[@day=740002]/@who = 9",
        "op[@day=740002]/@sum ~ -7.25",
        ". counts 2 [name=op]",
    ]


def test_six_attributes_varying_first():
    row = '<t id="r{0}" a="1" b="{0}" c="{0}" d="{0}" e="{0}" f="{0}" g="{0}"/>'
    found = appended(row.format(2) + row.format(3), row.format(4))
    assert found.checks[:-1] == [f"t[@id=r4]/@{key} = 4" for key in "bcdefg"]


def test_nested_attribute_records():
    split = '<SPLIT id="S000{0}" account="A{1}" value="{2}/1" shares="{2}/1" price="1/1" payee="P{3}"/>'

    def transaction(number, amount, payee):
        splits = split.format(1, 1, -amount, payee) + split.format(2, 2, amount, payee)
        return f'<TX id="T{number}"><SPLITS>{splits}</SPLITS></TX>'

    found = appended(transaction(1, 5, 1), transaction(2, 8, 2))
    assert found.checks[:-1] == [
        f"TX[@id=T2]/SPLITS/SPLIT[@account=A{account}]/@{rest}"
        for account, value in ((1, "-8/1"), (2, "8/1"))
        for rest in ("payee = P2", f"value = {value}")
    ]


def test_copied_defaults():
    task = '<task name="{}" work="480" mode="fixed"/>'
    assert appended(task.format("Dig"), task.format("Sow")).checks[0] == "task[@name=Sow] exists"


def test_copied_reference_is_kept():
    field = '<field name="{}" type="uTx9KqWm3RbZc" access="private"/>'
    found = appended(
        field.format("age"), field.format("size"), '<kind xmi:id="uTx9KqWm3RbZc"/><class>{}</class>'
    )
    assert found.checks[:-1] == [
        "class/field[@name=size] exists",
        "class/field[@name=size]/@type = uTx9KqWm3RbZc",
    ]


def test_other_element_exists():
    assert xml("<page/>", '<page/><grid step="5"/>').checks == ["grid exists"]


def test_fields_of_a_new_record():
    entry = (
        '<entry id="{0}" version="2"><id>{0}</id><title>{1}</title><group>None</group><note> </note>'
        "<cdate><year>203{0}</year></cdate><seen>2031-01-0{0}T10:00:00</seen><zoom>{0}</zoom>"
        '<part uuid="{2}">{1} part</part><shelf>S{0}</shelf></entry>'
    )
    found = appended(entry.format(1, "Emma", GUIDS[0]), entry.format(2, "Kim", GUIDS[1]))
    assert found.checks == [
        "entry[@id=2]/title reads 'Kim'",
        "entry[@id=2]/shelf reads 'S2'",
        ". counts 2 [name=entry]",
    ]


def test_five_fields_less_the_selectors():
    def card(mark):
        return (
            f"<card><id>{ord(mark)}</id><name>{mark}</name>"
            + "".join(f"<f{n}>{mark}{n}</f{n}>" for n in range(7))
            + "</card>"
        )

    assert appended(card("a"), card("b")).checks[:-1] == [
        f"card[>name=b]/f{n} reads 'b{n}'" for n in range(5)
    ]
    assert appended("<b><name>x</name></b>", "<b><name>y</name></b>").checks[0] == "b[>name=y]/name reads 'y'"


LEDGER = (
    '<account><a:name>Fuel</a:name><a:id type="guid">{}</a:id></account>'
    '<account><a:name>Cash</a:name><a:id type="guid">{}</a:id></account>'
).format(*HEX_IDS)


def transaction(words, amount, key):
    splits = "".join(
        f"<split><s:value>{value}/1</s:value><s:state>n</s:state>"
        f'<s:account type="guid">{account}</s:account></split>'
        for value, account in zip((amount, -amount), HEX_IDS, strict=False)
    )
    fields = f'<t:id type="guid">{key}</t:id><t:description>{words}</t:description>'
    return f"<tx>{fields}<t:splits>{splits}</t:splits></tx>"


def test_field_that_lists_records():
    found = appended(LEDGER + transaction("Diesel", 30, HEX_IDS[2]), transaction("Petrol", 45, HEX_IDS[3]))
    assert found.checks[:-1] == [
        f"tx[>t:description=Petrol]/t:splits/split[>s:value={value}/1]/s:account reads '{account}'"
        for value, account in zip((45, -45), HEX_IDS, strict=False)
    ]


def test_record_listed_field_by_field():
    values = appended(
        LEDGER + transaction("Diesel", 30, HEX_IDS[2]), transaction("Petrol", 45, HEX_IDS[3])
    ).values
    record = "tx[>t:description=Petrol]"
    splits = [f"{record}/t:splits/split[>s:value={value}/1]" for value in (45, -45)]
    assert list(values) == [f"{record}/t:description", *splits, f"{record}/t:id"]
    [target] = values[splits[0]]["refers_to"]
    assert (target["attribute"], target["element"]) == ("s:account", "<account><a:name>Fuel</a:name>…")


def test_unnamed_record():
    story = "a remark that is much too long to name the record which holds it, by some way"
    record = "<r><t>Tea</t><n>{}</n></r>"
    found = appended(record.format("one") + record.format("two"), record.format(story), "<list>{}</list>")
    assert found.checks == [f"list has '{story}'", "list counts 3 [name=r]"]


def test_count_by_kind():
    shape = '<o id="{}" type="{}"/>'
    assert (
        appended(shape.format("a", "Box") + shape.format("b", "Line"), shape.format("c", "Box")).checks[-1]
        == ". counts 2 [name=o][@type=Box]"
    )
    assert (
        appended(shape.format("a", "well") + shape.format("b", "hut"), shape.format("c", "gate")).checks[-1]
        == ". counts 3 [name=o]"
    )


def test_two_counts_shallowest_first():
    lists = "<deep><deeper>{0}</deeper></deep><near>{0}</near>{0}"
    found = xml(lists.format('<i id="a"/>'), lists.format('<i id="a"/><i id="b"/>'))
    assert [check for check in found.checks if " counts " in check] == [
        ". counts 2 [name=i]",
        "near counts 2 [name=i]",
    ]


def test_no_count_in_text_or_noise():
    found = edited(
        '<p>a<br n="1"/>b</p><history><v id="1"/></history>',
        "b<",
        'b<br n="2"/><',
        "</history>",
        '<v id="2"/></history>',
    )
    assert found.checks == ["p/br[@n=2] exists"]


def test_decimal_values():
    assert edited('<s w="2"/>', '"2"', '"81.07"').checks == ["s/@w ~ 81.07"]
    for seed in ("10", "1e1", "10.0004"):
        assert edited(f'<s w="{seed}"/>', seed, "10.0").checks == ["s/@w = 10.0"]


def test_never_by_position():
    found = edited('<row><c v="1"/><c v="1"/></row><row><c v="1"/><c v="1" /></row>', '"1" /', '"2"/')
    assert found.checks == []
    assert found.notes["by_position"]["elements"] == ["c", "row"]


def test_only_order_changed():
    found = xml('<i id="a"/><i id="b"/><zoom z="1"/>', '<i id="b"/><i id="a"/><zoom z="1"/>')
    assert (found.checks, found.classes) == ([], {"0": "by_position", "1": "by_position"})
    assert [one["pointer"] for one in found.file["change"]["changed"]] == [
        "/root/children/0",
        "/root/children/1",
    ]
    assert "by_position" in found.notes
