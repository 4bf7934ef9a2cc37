"""Values that an app makes up are free, whatever their shape, their name and the place that holds them."""

import base64
import json
import random
import string
import uuid
from datetime import UTC, datetime, timedelta

import pytest

from tests.rea.derive.scenes import Edited, Scene
from tests.verifier.making import database, zipped

IDS = {
    "uuid": lambda draw, _: str(uuid.UUID(int=draw.getrandbits(128), version=4)),
    "labelled": lambda draw, _: f"pas-id-{draw.randbytes(20).hex()}",
    "ulid": lambda draw, _: "01" + "".join(draw.choices("0123456789ABCDEFGHJKMNPQRSTVWXYZ", k=24)),
    "milliseconds": lambda draw, when: str(int(when.timestamp()) * 1000 + draw.randrange(1, 999)),
}
CODES = IDS | {
    "base64": lambda draw, _: base64.b64encode(draw.randbytes(16)).decode(),
    "short": lambda draw, _: "".join(draw.choices(string.ascii_lowercase, k=7)) + str(draw.randrange(10)),
    "pointer": lambda draw, _: f"0x55{draw.randbytes(5).hex()}",
    "fraction": lambda draw, _: str(draw.random()),
    "julian day": lambda _, when: f"{when.timestamp() / 86400 + 2440587.5:.8f}",
    "commas": lambda _, when: ",".join(map(str, when.timetuple()[:6])),
}


def attributes(things):
    return {
        "a.box": "<box>"
        + "".join(f'<thing name="{a}" count="{b}" q="{c}"/>' for a, b, c in things)
        + "</box>"
    }


def rows(things):
    inserts = "".join(f"INSERT INTO thing VALUES ('{a}', {b}, '{c}');" for a, b, c in things)
    return {"a.db": database(f"CREATE TABLE thing (name, count, q); {inserts}")}


def lines(things):
    return {"a.box": "BOX 1\n" + "".join(f'Thing "{a}" {b}\n  q {c}\nEnd\n' for a, b, c in things)}


def json_keys(things):
    keyed = {c: {"name": a, "count": b} for a, b, c in things}
    return {"a.box": json.dumps({"things": keyed, "order": list(keyed)})}


def groups(things):
    return {".config/box/things.conf": "".join(f"[Thing {c}]\nname={a}\ncount={b}\n" for a, b, c in things)}


def entries(things):
    index = "<box>" + "".join(f'<thing src="{c}.xml"/>' for *_, c in things) + "</box>"
    files = {f"{c}.xml": f'<thing name="{a}" count="{b}"/>' for a, b, c in things}
    return {"a.box": zipped({"index.xml": index, **files})}


def start(shape):
    """Return four old things, and a maker of further codes."""
    draw, days = random.Random(5), iter(range(1, 100))

    def code():
        return CODES[shape](
            draw, datetime(2030, 1, 1, 9, 13, 7, tzinfo=UTC) + timedelta(days=next(days) * 1.01)
        )

    return [
        (name, count, code()) for name, count in [("Rope", 3), ("Pegs", 8), ("Tent", 5), ("Stove", 2)]
    ], code


@pytest.mark.parametrize(
    ("home", "shape"),
    [(home, shape) for home in (attributes, rows, lines) for shape in CODES]
    + [(home, shape) for home in (json_keys, groups, entries) for shape in IDS],
)
def test_a_new_thing_may_get_any_code(home, shape, tmp_path):
    old, code = start(shape)
    scene = Scene(tmp_path, 'Add "Torch" with the count 14.', home(old), home([*old, ("Torch", 14, code())]))
    assert scene.passes(home([*old, ("Torch", 14, code())]))
    assert not scene.passes(home([*old, ("Torch", 15, code())]))
    assert not scene.passes(home([*old[1:], ("Torch", 14, code())]))
    assert not scene.passes(home([*old, ("Torch", 14, code()), ("Torch", 14, code())]))


@pytest.mark.parametrize("shape", CODES)
@pytest.mark.parametrize("home", [attributes, rows, lines])
def test_an_edited_thing_may_get_any_code(home, shape, tmp_path):
    old, code = start(shape)

    def edited(count):
        return home([old[0], ("Pegs", count, code()), *old[2:]])

    scene = Scene(tmp_path, 'Change the count of "Pegs" to 14.', home(old), edited(14))
    assert scene.passes(edited(14))
    assert not scene.passes(edited(15))


def test_a_code_counts_while_a_request_is_not_traced(tmp_path):
    old, _ = start("short")
    prompt = 'Add "Torch" with the count 14, and make it glow.'
    scene = Scene(tmp_path, prompt, attributes(old), attributes([*old, ("Torch", 14, "glow-effect-2")]))
    assert not scene.passes(attributes([*old, ("Torch", 14, "dim-effect-2")]))


def test_a_key_that_the_prompt_gives_counts(tmp_path):
    old = [("Rope", 3, "A101"), ("Pegs", 8, "A102"), ("Tent", 5, "A103")]
    scene = Scene(tmp_path, 'Add "Torch" as A207.', json_keys(old), json_keys([*old, ("Torch", 1, "A207")]))
    assert not scene.passes(json_keys([*old, ("Torch", 1, "A208")]))


def test_words_beside_a_time_are_not_free_with_it(tmp_path):
    seed = '<log><entry says="2030-01-02 08:00:11 Rigging"/><entry says="2030-01-02 09:00:12 Lunch"/></log>'
    edit = "</log>", '<entry says="2030-01-04 08:29:13 Testing"/></log>'
    scene = Edited(tmp_path, 'Log "Testing".', "a.box", seed, edit)
    assert not scene.accepts((edit[0], edit[1].replace("Testing", "Resting")))


def test_a_card_in_a_row_is_read_as_a_card_beside_bytes_that_are_not_text(tmp_path):
    def home(*cards):
        inserts = "".join(
            f"INSERT INTO person VALUES (CAST(x'41e007' AS TEXT), 'BEGIN:VCARD\r\n{card}\r\nEND:VCARD');"
            for card in ("FN:Ann\r\nTEL:1", *cards)
        )
        return {"a.db": database(f"CREATE TABLE person (sort_key, card); {inserts}")}

    scene = Scene(tmp_path, "Add Wren with the mobile 444.", home(), home("FN:Wren\r\nTEL;TYPE=CELL:444"))
    assert scene.passes(home("TEL;TYPE=cell:444\r\nFN:Wren"))
    assert not scene.passes(home("FN:Wren\r\nTEL;TYPE=HOME:444"))
