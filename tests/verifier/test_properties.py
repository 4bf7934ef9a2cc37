"""The evaluator against independent oracles, on generated documents."""

import sqlite3
from contextlib import closing
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from rea_verifier.limits import Limits
from rea_verifier.pointers import join_pointer, split_pointer
from rea_verifier.selectors import count_matches, parse_selector
from rea_verifier.views import view_of
from tests.verifier.making import outcome, zipped

quick = settings(max_examples=200, derandomize=True, deadline=None, database=None)

TAGS = st.sampled_from("ab")
KEYS = st.sampled_from("kl")
VALUES = st.sampled_from(["x", "y", "x y", "xy", "a/~=]", ""])
TEXTS = st.sampled_from(
    ["x", "y", " ", "\n ", "x\t", " y", "\u00a0", "<![CDATA[x]]>", "<!--y-->", "<?p y?>", "&amp;"]
)


def written(tag, attributes, children):
    pairs = "".join(f' {key}="{value}"' for key, value in attributes.items())
    return f"<{tag}{pairs}>{''.join(children)}</{tag}>"


def elements(depth):
    inside = TEXTS if depth == 0 else st.one_of(TEXTS, elements(depth - 1), elements(depth - 1))
    attributes = st.dictionaries(KEYS, VALUES, max_size=2) | st.just({"xml:space": "preserve"})
    return st.builds(written, TAGS, attributes, st.lists(inside, max_size=3))


DOCUMENTS = st.lists(elements(2) | TEXTS, min_size=1, max_size=4).map(lambda inside: written("r", {}, inside))
PATHS = st.lists(TAGS, min_size=1, max_size=3).map("/".join)
CONDITIONS = st.one_of(
    st.builds(lambda tag: (f"[name={tag}]", f"[name()='{tag}']"), TAGS),
    st.builds(lambda key, value: (f"[@{key}={value}]", f"[@{key}='{value}']"), KEYS, VALUES),
    st.builds(
        lambda path, value: (f"[>{path}={value}]", f"[{path}[normalize-space()='{value}']]"), PATHS, VALUES
    ),
    st.builds(
        lambda path, key, value: (f"[>{path}@{key}={value}]", f"[{path}/@{key}='{value}']"),
        PATHS,
        KEYS,
        VALUES,
    ),
)
SELECTORS = st.lists(CONDITIONS, min_size=1, max_size=2).map(
    lambda pairs: tuple(map("".join, zip(*pairs, strict=True)))
)


def oracle(document):
    """lxml's tree, less the indentation that a view drops."""
    root = etree.fromstring(document)
    for element in root.xpath("//*[*][not(text()[normalize-space()])][not(ancestor-or-self::*/@xml:space)]"):
        element.text = None
        for child in element:
            child.tail = None
    return root


@quick
@given(DOCUMENTS, st.lists(SELECTORS, min_size=4, max_size=4))
def test_selectors_agree_with_xpath(document, selectors):
    children = view_of(document.encode()).view["root"]["children"]
    for selector, predicate in selectors:
        matched = oracle(document).xpath(f"*{predicate}")
        count = len(matched)
        assert count_matches(children, parse_selector(selector), xml=True) == count
        assert (
            outcome(document, "member_count", pointer="/root/children", matching=selector, equals=count)
            == "pass"
        )
        pointer = join_pointer(["root", "children", selector])
        assert outcome(document, "value_absent", pointer=pointer) == ("fail" if matched else "pass")
        text = matched[0].xpath("string()") if matched else ""
        assert outcome(document, "text_equals", pointer=pointer, value=text) == (
            "pass" if count == 1 else "fail"
        )


@quick
@given(DOCUMENTS)
def test_whole_text_agrees_with_xpath(document):
    root = oracle(document)
    for value, options in [
        (root.xpath("string()"), {}),
        (root.xpath("normalize-space()"), {"normalize_whitespace": True}),
        ("".join(root.xpath("//@k")), {"text_attribute": "k"}),
    ]:
        assert outcome(document, "text_equals", pointer="/root", value=value, **options) == "pass"
        assert outcome(document, "text_equals", pointer="/root", value=value + "x", **options) == "fail"


CELLS = st.sampled_from([None, 0, 1, 1.0, 2.5, -1, "1", "a", "A", "", 2**53 + 1, 2**53])
ROWS = st.lists(st.tuples(CELLS, CELLS, CELLS), max_size=8)
WHERE = st.dictionaries(st.sampled_from(["a", "b", "odd name"]), CELLS, min_size=1, max_size=2)


def filled(rows):
    db = sqlite3.connect(":memory:")
    db.execute('CREATE TABLE t(a, b INTEGER, "odd name" TEXT)')
    db.executemany("INSERT INTO t VALUES (?, ?, ?)", rows)
    db.commit()
    return closing(db)


@quick
@given(ROWS, WHERE)
def test_row_checks_agree_with_sqlite(rows, where):
    with filled(rows) as db:
        # The unary plus turns off SQL's conversions between text and numbers.
        test = " AND ".join(f'+"{column}" IS ?' for column in where)
        (count,) = db.execute(f"SELECT count(*) FROM t WHERE {test}", list(where.values())).fetchone()
        data = db.serialize()
    assert outcome(data, "row_count", table="t", where=where, equals=count) == "pass"
    assert outcome(data, "row_present", table="t", where=where) == ("pass" if count else "fail")
    assert outcome(data, "row_absent", table="t", where=where) == ("fail" if count else "pass")


def assert_cutting_only_undecides(content, policy, checks):
    for kind, fields in checks:
        assert outcome(content, kind, view_policy=policy, **fields) in (
            "undecided",
            outcome(content, kind, **fields),
        )


def pointers_in(value, segments):
    yield join_pointer(segments), value
    if isinstance(value, dict | list):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield from pointers_in(member, [*segments, key])


@quick
@given(DOCUMENTS, st.integers(1, 12), st.integers(1, 4), st.booleans(), st.data())
def test_cut_xml_never_changes_a_decided_result(document, nodes, depth, in_archive, data):
    policy = {"xml_nodes": nodes, "xml_depth": depth, "zip_entries": data.draw(st.integers(1, 2))}
    content = zipped({"a.xml": document, "b.xml": document}) if in_archive else document.encode()
    # What the cut view holds is what would pass wrongly, and what the whole one holds would fail wrongly.
    for limits in (Limits(**policy), Limits()):
        named = list(pointers_in(view_of(content, limits=limits).view, []))[1:]
        pointer, value = data.draw(st.sampled_from([one for one in named if "truncated" not in one[0]]))
        checks = [
            ("value_equals", {"pointer": pointer, "value": value}),
            ("value_absent", {"pointer": pointer}),
            ("value_absent", {"pointer": f"{pointer}/children/[name=a]"}),
            ("member_count", {"pointer": f"{pointer}/children", "at_most": 1}),
            ("text_equals", {"pointer": pointer, "value": value if isinstance(value, str) else ""}),
        ]
        assert_cutting_only_undecides(content, policy, checks)


@quick
@given(st.lists(VALUES, max_size=6), VALUES, st.integers(1, 6), st.integers(0, 3))
def test_cut_lines_and_rows_never_change_a_decided_result(items, item, limit, count):
    checks = [(kind, {"lines": [item]}) for kind in ("lines_present", "lines_absent")]
    checks += [("line_count", {"exact": item, "equals": count})]
    assert_cutting_only_undecides("\n".join(items), {"text_lines": limit}, checks)
    checks = [(kind, {"table": "t", "where": {"a": item}}) for kind in ("row_present", "row_absent")]
    checks += [
        ("row_count", {"table": "t", "at_most": count}),
        ("value_absent", {"pointer": f"/tables/t/rows/[a={item[:1]}]"}),
    ]
    with filled([(one, 0, 0) for one in items]) as db:
        assert_cutting_only_undecides(db.serialize(), {"sqlite_rows": limit}, checks)


@quick
@given(st.integers(-(10**6), 10**6), st.integers(-3, 3), st.integers(0, 3))
def test_tolerance_agrees_with_fractions(thousandths, off, margin):
    found = f"{thousandths + off}e-3"
    inside = abs(Fraction(found) - Fraction(thousandths, 1000)) <= Fraction(margin, 1000)
    for document in (f"[{found}]", f'["{found}"]'):
        got = outcome(
            document, "value_equals", pointer="/0", value=thousandths / 1000, tolerance=margin / 1000
        )
        assert got == ("pass" if inside else "fail")


@quick
@given(st.lists(st.text("~/01a")))
def test_a_pointer_splits_into_what_it_was_joined_from(segments):
    assert split_pointer(join_pointer(segments)) == segments
