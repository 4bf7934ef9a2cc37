"""The short cut through a large file gives the verdict that the whole file would."""

import gzip
import json
import random

import pytest

from benchmarks.offices import FORMATS, gnumeric
from rea_verifier.grading import grade
from tests.rea.derive.scenes import Edited, Scene

PATH = "Docs/a.book"


@pytest.fixture(autouse=True)
def small_files_are_large(monkeypatch):
    monkeypatch.setattr("rea.derive.spans.LARGE_BYTES", 1000)


def without_short_cut(task):
    whole = json.loads(json.dumps(task))
    assert whole["content"][PATH].pop("spans")["exact"]
    del whole["checks"][-1]["files"][PATH]["short"]
    return whole


@pytest.mark.parametrize(
    "line", ['<part name="Part {}" state="old"/>', "<p>Part {} is old</p>"], ids=["by name", "by place"]
)
def test_the_short_cut_through_a_large_file_changes_no_verdict(line, tmp_path, monkeypatch):
    seed = f"<stock>{''.join(map(line.format, range(1000)))}</stock>"
    edit = line.format(600), line.format(600).replace("old", "sold")
    scene = Edited(tmp_path, 'Mark part 600 as "sold".', PATH, seed, edit)
    spans = scene.task["content"][PATH]["spans"]
    starts, size, *_ = spans["pieces"][0]
    span = seed[seed.index(starts) :][:size]
    assert scene.accepts(edit, (line.format(100), line.format(100) + "\n"))
    assert "Part 1" in scene.complaint(scene.home(edit, ("Part 100", "Part 10O")))
    assert not scene.accepts(edit, (line.format(601), ""))
    assert not scene.accepts(edit, (span, span * 2))
    assert not scene.accepts(edit, (span, f"<!--{span}-->"))
    assert not scene.accepts(edit, (span, f'<!--{span}--><{spans["tag"]} rea-span="#0"/>'))
    monkeypatch.setattr("rea_verifier.content.kinds.read_items", None)
    assert "lost 1" in scene.complaint(scene.home(edit, (line.format(300), "")))
    assert not scene.accepts((edit[0], edit[1].replace("sold", "sole")))
    assert scene.accepts(edit, (line.format(100), line.format(100) + "\n"))
    assert scene.accepts(edit, ("<stock>", '<stock zoom="2">'))


@pytest.mark.parametrize(
    ("line", "prompt"),
    [
        ('<part name="Part {}" state="old"/>', 'Add "Part 7000", anywhere.'),
        ('<contact name="Part {}" phone="5" state="old"/>', 'Add "Part 7000".'),
        ("<p>Part {} is old</p>", 'Add "Part 7000 is old" after part 200.'),
    ],
    ids=["ordered", "unordered", "by place"],
)
def test_the_short_cut_agrees_with_the_whole_file_on_random_edits(line, prompt, tmp_path):
    members = [line.format(number) for number in range(400)]
    right = [*members[:201], line.format(7000), *members[201:]]
    scene = Scene(tmp_path, prompt, *({PATH: f"<all>{''.join(one)}</all>"} for one in (members, right)))
    whole = without_short_cut(scene.task)
    draw, verdicts = random.Random(1), set()
    for _ in range(150):
        answer = list(right)
        for _ in range(draw.randint(1, 2)):
            first, second = (draw.choice([201, draw.randrange(len(answer))]) for _ in range(2))
            taken = answer.pop(first)
            put = draw.choice([[], [taken], [taken] * 2, [taken + " "], [taken.replace("old", "new")]])
            answer[(at := draw.choice([first, second])) : at] = put
        files = {PATH: f"<all>{''.join(answer)}</all>".encode()}
        verdicts.add(passed := grade(whole, files).passed)
        assert scene.passes(files) == passed
    assert verdicts == {True, False}


@pytest.mark.parametrize("save", FORMATS, ids=lambda save: save.__name__)
def test_the_short_cut_through_an_office_file(save, tmp_path, monkeypatch):
    monkeypatch.setattr("rea.derive.spans._PIECES", 16)
    seed = [[f"Part {number}", f"{number}.5", "4"] for number in range(400)]
    right = [*seed[:201], ["Part 201", "71.25", "4"], *seed[202:]]
    scene = Scene(tmp_path, "Part 201 now costs 71.25.", {PATH: save(seed)}, {PATH: save(right)})
    whole = without_short_cut(scene.task)
    assert not scene.passes({PATH: save(right, look="light")})
    draw, verdicts = random.Random(1), set()
    for _ in range(25):
        answer = list(right)
        first, second = (draw.choice([201, 24 * draw.randrange(16), draw.randrange(399)]) for _ in range(2))
        name, price, count = taken = answer.pop(first)
        put = [
            [],
            [taken],
            [[]],
            [[], taken],
            [taken] * 2,
            [[name, price, "5"]],
            [[f"{name}b", price, count]],
        ]
        answer[(at := draw.choice([first, first, second])) : at] = draw.choice(put)
        files = {PATH: save(answer)}
        verdicts.add(passed := grade(whole, files).passed)
        assert scene.passes(files) == passed
    assert verdicts == {True, False}
    for at in range(47, 50):  # One of these is the last row of a span.
        assert not scene.passes({PATH: save([*right[:at], [*right[at], "7"], *right[at + 1 :]])})
    monkeypatch.setattr("rea_verifier.content.kinds.read_items", None)
    assert scene.passes({PATH: save(right)})
    assert "Part 1" in scene.complaint({PATH: save([*right[:111], ["Part 111", "9", "4"], *right[112:]])})


def test_a_formula_that_is_defined_in_a_span_is_still_seen_outside_it(tmp_path):
    def save(price, more=""):
        text = gzip.decompress(
            gnumeric([[f"Part {n}", price if n == 9 else "4"] for n in range(400)])
        ).decode()
        shared = '<gnm:Cell Row="200" Col="2" ExprID="1">=B201*2</gnm:Cell><gnm:Cell Row="201" Col="0"'
        text = text.replace('<gnm:Cell Row="201" Col="0"', shared)
        return {PATH: text.replace("</gnm:Cells>", f"{more}</gnm:Cells>")}

    scene = Scene(tmp_path, "Part 9 now costs 71.25.", save("4"), save("71.25"))
    assert "spans" in scene.task["content"][PATH]
    assert not scene.passes(save("71.25", '<gnm:Cell Row="399" Col="2" ExprID="1"/>'))


def test_a_seed_that_the_app_spells_anew_still_gets_the_short_cut(tmp_path, monkeypatch):
    seed = f"<all>{''.join(f"<part name='Part {number}' state='old'/>" for number in range(400))}</all>"
    end = seed.replace("'", '"').replace('200" state="old', '200" state="sold')
    scene = Scene(tmp_path, 'Mark part 200 as "sold".', {PATH: seed}, {PATH: end})
    monkeypatch.setattr("rea_verifier.content.kinds.read_items", None)
    assert scene.passes({PATH: end})
