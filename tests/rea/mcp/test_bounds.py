import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rea.mcp.bounds import MAX_REPLY, bounded

SCALARS = st.none() | st.booleans() | st.integers() | st.text(st.characters(), max_size=20)
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=9), inner), max_leaves=20
)


def nested(breadth, depth, leaf):
    for _ in range(depth):
        leaf = {f"{n}{'k' * 200}": leaf for n in range(breadth)}
    return leaf


@settings(derandomize=True, max_examples=100, deadline=None)
@given(VALUES)
def test_a_small_reply_is_whole(value):
    assert json.loads(bounded({"value": value})) == {"value": value}


@pytest.mark.parametrize(
    "value",
    [
        "x" * 10**6,
        "\0\ud800" * 10**5,
        list(range(10**5)),
        nested(1, 900, 0),
        nested(500, 6, "\0" * 999),
        [[]] * 10**5,
    ],
    ids=["long", "escaped", "wide", "deep", "everything", "hollow"],
)
def test_a_large_reply_fits_and_keeps_its_short_fields(value):
    text = bounded({"revision": 7, "value": value})
    assert len(text.encode().decode()) <= MAX_REPLY
    assert json.loads(text)["revision"] == 7 and "truncated" in json.loads(text)
