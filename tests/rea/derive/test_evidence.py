"""What a second right answer frees, and what it must not."""

import pytest

from rea_verifier.errors import Refused
from tests.rea.derive.scenes import Scene

PATH = "Docs/a.book"


def book(amount, *payees):
    listed = "".join(f'<party name="{one}"/>' for one in payees)
    return {PATH: f'<book>{listed}<sum who="Rent" is="10"/><sum who="Fuel" is="{amount}"/></book>'}


def test_a_list_that_one_route_adds_to_keeps_its_old_members(tmp_path):
    homes = book(20, "Mill", "Dairy"), book(35, "Mill", "Dairy")
    scene = Scene(tmp_path, "Set Fuel to 35.", *homes, alternatives=[book(35, "Mill", "Dairy", "Typo")])
    assert scene.passes(book(35, "Other", "Mill", "Dairy"))
    assert not scene.passes(book(35, "Mill"))
    assert not scene.passes(book(35, "Mill", "Diary"))


def test_a_journal_of_edits_may_grow_and_may_not_lose(tmp_path):
    def home(title, *seconds, first="Made"):
        steps = "".join(f'<step at="2030-01-04T10:00:{one}" what="{title}"/>' for one in seconds)
        old = f'<step at="2029-01-04T10:00:07" what="{first}"/><step at="2029-02-04T10:00:07" what="Sent"/>'
        return {PATH: f"<book><title>{title}</title>{old}{steps}</book>"}

    scene = Scene(tmp_path, 'Call the book "Tides".', home("Draft"), home("Tides", 11))
    assert scene.passes(home("Tides", 21, 42))
    assert not scene.passes(home("Tide", 11))
    assert not scene.passes(home("Tides", 11, first="Lost"))


def test_a_file_that_another_route_names_otherwise(tmp_path):
    seed = {"Notes/oak.txt": "Rope\n", "Notes/elm.txt": "Tar\n"}
    end, other = (seed | {f"Notes/{name}.txt": "Hose clips\n"} for name in ("ash", "yew"))
    scene = Scene(tmp_path, 'Add a note "Hose clips".', seed, end, alternatives=[other])
    assert scene.passes(seed | {"Notes/fir.txt": "Hose clips\n"})
    assert not scene.passes(end | {"Notes/elm.txt": "Tea\n"})


def test_a_number_in_a_line_that_differs_between_routes(tmp_path):
    def home(seed, word, last="K7"):
        return {PATH: f"BOOK\nR{seed}\nT{word}\n{last}\n"}

    scene = Scene(
        tmp_path,
        'Retitle it "Tides".',
        home(5550001, "Draft"),
        home(5550001, "Tides"),
        alternatives=[home(8123457, "Tides")],
    )
    assert scene.passes(home(7000003, "Tides"))
    assert not scene.passes(home(5550001, "Tides", "K8"))


def test_links_that_differ_between_routes_are_not_taken_for_noise(tmp_path):
    def home(title, *ends):
        posts = "".join(f'<post id="{n}"/>' for n in (100, 300, 500, 700))
        ropes = "".join(f'<rope n="{name}" q="{end}"/>' for name, end in zip("abc", ends, strict=True))
        return {PATH: f"<yard><title>{title}</title>{posts}{ropes}</yard>"}

    homes = home("Draft", 100, 300, 500), home("Tides", 100, 300, 500)
    with pytest.raises(Refused, match="Rejects a right answer"):
        Scene(tmp_path, 'Retitle it "Tides".', *homes, alternatives=[home("Tides", 300, 500, 700)])


def test_right_answers_that_name_different_things_do_not_allow_any_thing(tmp_path):
    def home(*ends):
        points = "".join(f'<point label="{name}" x="{x}"/>' for x, name in enumerate("ABC"))
        middle = '<middle label="M" of="{}" and="{}"/>'.format(*ends) if ends else ""
        return {"Docs/a.figure": f'<figure>{points}<middle label="L" of="A" and="C"/>{middle}</figure>'}

    prompt = 'Add the midpoint "M" of the side BC.'
    scene = Scene(tmp_path, prompt, home(), home("B", "C"), alternatives=[home("C", "B")])
    assert not scene.passes(home("A", "B"))


def letter(fee, *more, greeting="Dear Ada"):
    paragraphs = "".join(f"<p>{text}</p>" for text in (greeting, f"The fee is {fee}.", *more, "Yours"))
    return {PATH: f"<letter>{paragraphs}</letter>"}


def test_what_another_route_leaves_is_accepted_as_it_is(tmp_path):
    scene = Scene(tmp_path, "Make the fee 45.", letter(40), letter(45), alternatives=[letter(45, "")])
    assert any('p "" was added' in warning for warning in scene.made.warnings)
    assert scene.passes(letter(45))
    assert scene.passes(letter(45, ""))
    assert not scene.passes(letter(45, "", ""))
    assert not scene.passes(letter(54, ""))
    assert not scene.passes(letter(45, "", greeting="Dear Eve"))


def test_another_route_that_loses_text_is_refused(tmp_path):
    with pytest.raises(Refused, match="Rejects a right answer"):
        Scene(
            tmp_path, "Make the fee 45.", letter(40), letter(45), alternatives=[letter(45, greeting="Dear")]
        )


def test_a_code_at_the_end_of_a_new_line_that_each_answer_draws(tmp_path):
    def home(code, name="Sorrel", old="k7q2m"):
        return {PATH: f"CAST\nactor Orla\nbadge is {old}\n" + f"actor {name}\nbadge is {code}\n" * bool(code)}

    scene = Scene(tmp_path, 'Add "Sorrel" last.', home(""), home("x91bd"), alternatives=[home("0c4tt")])
    assert scene.passes(home("w55ea"))
    assert not scene.passes(home("w55ea", "Sorel"))
    assert not scene.passes(home("w55ea", old="k7q2n"))


def test_a_new_item_is_told_from_old_ones_that_fit_its_pattern(tmp_path):
    def home(*spots):
        return {
            PATH: "<map>" + "".join(f'<pin kind="Well" x="{x}" y="5">Well</pin>' for x in spots) + "</map>"
        }

    scene = Scene(tmp_path, 'Add one more "Well" anywhere.', home(10, 20), home(10, 20, 70))
    assert scene.passes(home(55, 10, 20))
    assert not scene.passes(home(55, 10, 21))


@pytest.mark.parametrize("slip", [("Dear Ada", "Dear Adaa"), ('"Rent"', '"Rents"'), ('"410"', '"41"')])
def test_a_slip_in_one_answer_does_not_make_all_its_like_noise(slip, tmp_path):
    sums = '<sum name="Rent" amount="410"/><sum name="Fuel" amount="35"/>'
    seed = f'<book year="2029"><p>Dear Ada</p><p>Yours</p>{sums}</book>'
    end = seed.replace("2029", "2030")
    with pytest.raises(Refused, match="Rejects a right answer"):
        Scene(
            tmp_path,
            "Set the year to 2030.",
            {PATH: seed},
            {PATH: end},
            alternatives=[{PATH: end.replace(*slip)}],
        )


ORDERS = (
    '<shop><order no="A" status="open" sum="12.5" payer="Mill" note="Leave it by 14:00 at the gate"/>'
    '<order no="B" status="open" sum="7.5" payer="Dairy"/></shop>'
)


@pytest.mark.parametrize(
    ("prompt", "edit", "slip"),
    [
        ("Make the sum of the first order 36.45.", ("12.5", "36.45"), ("12.5", "3645")),
        ('Set the payer of the first order to "Old Forge".', ("Mill", "Old Forge"), ("Mill", "Old Forg")),
        (
            "Make the sum of the first order 36.45.",
            ("12.5", "36.45"),
            ('12.5" payer="Mill" note="L', '36.45" payer="Mill" note="'),
        ),
        ("Move the first order's time to 15:15.", ("14:00", "15:15"), ("14:00", "15:30")),
        (
            "Mark the first order as shipped.",
            ("open", "shipped"),
            ('"B" status="open', '"B" status="shipped'),
        ),
    ],
)
def test_an_answer_that_goes_against_the_prompt_is_refused(prompt, edit, slip, tmp_path):
    end, other = ({PATH: ORDERS.replace(*one, 1)} for one in (edit, slip))
    with pytest.raises(Refused, match="Rejects a right answer"):
        Scene(tmp_path, prompt, {PATH: ORDERS}, end, alternatives=[other])


def test_other_words_are_accepted_where_the_prompt_gives_none_and_a_warning_says_so(tmp_path):
    def home(line):
        return {"Docs/a.txt": f"Buy rope\n{line}"}

    homes = home(""), home("Ring the dentist\n")
    scene = Scene(tmp_path, "Add a reminder about the dentist.", *homes, alternatives=[home("Dentist!\n")])
    assert scene.passes(home("Dentist!\n"))
    assert not scene.passes(home("Ring the vet\n"))
    assert any('may be "Ring the dentist" or "Dentist!"' in one for one in scene.made.warnings)


def test_a_warning_names_what_is_unread_because_answers_differ(tmp_path):
    end = ORDERS.replace("Mill", "Forge")
    other = end.replace("<shop>", '<shop q="7">')
    scene = Scene(
        tmp_path, "Change Mill to Forge.", {PATH: ORDERS}, {PATH: end}, alternatives=[{PATH: other}]
    )
    assert any("differ in /@q" in one for one in scene.made.warnings)
