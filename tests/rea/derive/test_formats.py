"""Right answers by other routes pass, and wrong ones fail, in formats and shapes that the corpus lacks."""

import json
import struct
import zlib

from tests.rea.derive.scenes import Edited, Scene
from tests.verifier.making import database, zipped

ONE, TWO, THREE = (f"{digit * 8}-1111-4222-8333-abcdefabcdef" for digit in "123")


def test_a_list_item_may_go_anywhere_in_its_own_section(tmp_path):
    seed = "# Fruit\n- pears\n- figs\n\n# Tins\n- beans\n- soup\n"
    scene = Edited(
        tmp_path, 'Add "plums" to the Fruit list.', "Notes/shop.md", seed, ("figs\n", "figs\n- plums\n")
    )
    assert scene.accepts(("- pears", "- plums\n- pears"))
    assert scene.accepts(("figs\n", "figs\n- plums \n"), ("soup\n", "soup"))
    assert not scene.accepts(("soup\n", "soup\n- plums\n"))
    assert not scene.accepts(("# Fruit", "- plums\n# Fruit"))
    assert not scene.accepts(("figs\n", "figs\n- plums\n"), ("- beans\n- soup", "- soup\n- beans"))


def test_a_place_that_the_prompt_gives_is_demanded(tmp_path):
    edit = ("figs\n", "figs\n- plums\n")
    scene = Edited(tmp_path, 'Add "plums" after figs.', "Notes/shop.md", "- pears\n- figs\n- limes\n", edit)
    assert not scene.accepts(("limes\n", "limes\n- plums\n"))


def test_the_lines_of_a_passage_keep_their_order(tmp_path):
    prompt = 'Add a section "Tools" with the sentence "Bring a rake."'
    edit = ("Meet here.\n", "Meet here.\n\n# Tools\nBring a rake.\n")
    scene = Edited(tmp_path, prompt, "Notes/day.md", "# Plan\nMeet here.\n", edit)
    assert not scene.accepts(("Meet here.\n", "Meet here.\nBring a rake.\n\n# Tools\n"))


def test_a_line_inside_xml_text_is_an_item(tmp_path):
    seed = "<notes><note title='Shop'>bread\ntea\nrice</note><note title='Jobs'>mow\nsweep</note></notes>"
    scene = Edited(tmp_path, 'Add "milk" to the Shop note.', "Notes/all.nts", seed, ("rice", "rice\nmilk"))
    assert scene.accepts(("tea", "milk\ntea"))
    assert not scene.accepts(("rice", "rice milk"))
    assert not scene.accepts(("rice", "rice\nbuttermilk"))
    assert not scene.accepts(("mow", "mow\nmilk"))


def test_csv_is_read_by_cell(tmp_path):
    seed = "item,price\nrake,12.50\nhoe,9\n"
    scene = Edited(tmp_path, "Set the hoe's price to 340.", "Data/tools.csv", seed, ("hoe,9", "hoe,340"))
    assert scene.accepts(("hoe,9", '"hoe",340.00'), ("12.50", "12.5"))
    assert not scene.accepts(("hoe,9", "hoe,340"), ("12.50", "12.05"))


def test_a_hand_edited_settings_file_keeps_its_comments(tmp_path):
    seed = "[server]\n# Ask before changing.\nport = 80\nzoom = 2\n"
    scene = Edited(tmp_path, "Set the port to 8080.", "Site/app.ini", seed, ("= 80", "= 8080"))
    assert scene.accepts((" = 80", "=8080"))
    assert not scene.accepts(("= 80", "= 8080"), ("# Ask before changing.\n", ""))
    assert not scene.accepts(("= 80", "= 8080"), ("zoom = 2", "zoom = 3"))


def test_nothing_is_noise_in_json_that_a_person_types(tmp_path):
    seed = '{"window": {"zoom": 2}, "retries": 3, "note": "", "hosts": []}'
    scene = Edited(tmp_path, "Set retries to 5.", "Site/app.json", seed, ("3", "5"))
    for damage in [("2", "1"), ('"note": "", ', ""), (', "hosts": []', "")]:
        assert not scene.accepts(("3", "5"), damage)


def event(uid, day, summary, stamp):
    fields = f"UID:{uid}\r\nDTSTAMP:20300102T{stamp}Z\r\nDTSTART:203003{day}T100000\r\nSUMMARY:{summary}\r\n"
    return f"BEGIN:VEVENT\r\n{fields}END:VEVENT\r\n"


def test_a_calendar_ignores_stamps_ids_and_order(tmp_path):
    seed = f"BEGIN:VCALENDAR\r\n{event(ONE, '01', 'Choir', '090011')}END:VCALENDAR\r\n"
    last = "END:VCALENDAR"
    prompt = 'Add "Dentist" on 14 March 2030 at 10:00.'
    scene = Edited(
        tmp_path, prompt, "Cal/own.ics", seed, (last, event(TWO, "14", "Dentist", "091233") + last)
    )
    first = ("BEGIN:VEVENT", event(THREE, "14", "Den\r\n tist", "171717") + "BEGIN:VEVENT")
    assert scene.accepts(first, ("090011", "171719"))
    assert not scene.accepts((last, event(TWO, "15", "Dentist", "091233") + last))


def test_a_catalogue_ignores_its_revision_date_and_wrapping(tmp_path):
    header = 'msgid ""\nmsgstr ""\n"PO-Revision-Date: 2030-01-01 10:00+0000\\n"\n"Language: de\\n"\n'
    seed = header + '\nmsgid "Open"\nmsgstr ""\n\n#, fuzzy\nmsgid "Close"\nmsgstr "Zu"\n'
    edit = ('"Open"\nmsgstr ""', '"Open"\nmsgstr "Jetzt öffnen"')
    scene = Edited(
        tmp_path, 'Translate "Open" as "Jetzt öffnen".', "Po/de.po", seed, edit, ("10:00", "11:07")
    )
    assert scene.accepts(('"Open"\nmsgstr ""', '"Open"\nmsgstr ""\n"Jetzt "\n"öffnen"'), ("01-01", "02-03"))
    assert not scene.accepts(edit, ("#, fuzzy\n", ""))


def test_a_drawing_ignores_handles(tmp_path):
    def circle(handle, x, radius):
        return f"0\nCIRCLE\n5\n{handle}\n8\nHoles\n10\n{x}\n20\n20.0\n40\n{radius}\n"

    seed = f"0\nSECTION\n2\nENTITIES\n{circle('4A', 10, 2)}0\nENDSEC\n0\nEOF\n"
    close = "0\nENDSEC"
    prompt = "Draw a circle of radius 4 at 60, 20."
    scene = Edited(tmp_path, prompt, "Cad/plate.dxf", seed, (close, circle("4B", 60, 4) + close))
    assert scene.accepts(("ENTITIES\n", "ENTITIES\n" + circle("5F", "60.0", "4.0")))
    assert not scene.accepts((close, circle("4B", 50, 4) + close))
    assert not scene.accepts((close, circle("4B", 60, 8) + close))


def test_a_bibliography_is_read_by_field(tmp_path):
    seed = "@book{moss,\n  title = {Mosses},\n  year = {1990},\n}\n\n@book{fern,\n  title = {Ferns},\n}\n"
    scene = Edited(tmp_path, "Change the year of Mosses to 1991.", "Refs/all.bib", seed, ("1990", "1991"))
    assert scene.accepts(("title = {Mosses},\n  year = {1990},", 'year = 1991,\n  title = "Mosses"'))
    assert not scene.accepts(("1990", "1991"), ("Ferns", "Fern"))


def test_expressions_ignore_ids_and_layout(tmp_path):
    def label(text, uid):
        return f'  (label "{text}" (at 10 20) (uuid {uid}))\n'

    seed = f"(sheet\n  (version 2)\n{label('CLK', ONE)}{label('RST', TWO)})\n"
    scene = Edited(tmp_path, 'Rename the label "RST" to "RESET".', "Board/a.sch", seed, ("RST", "RESET"))
    assert scene.accepts((label("RST", TWO), label("RESET", THREE).replace(" (", "\n(")))
    assert not scene.accepts(("RST", "RESET"), ("at 10", "at 11"))


def test_a_word_document_is_read_by_paragraph(tmp_path):
    def run(text, look=""):
        return f'<w:r w:rsidR="00A1"><w:rPr>{look}<w:lang w:val="en"/></w:rPr><w:t>{text}</w:t></w:r>'

    def pack(body):
        document = f'<w:document xmlns:w="w"><w:body>{body}</w:body></w:document>'
        return zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": document})

    old = run("Pay by Friday please")
    seed = f"<w:p>{old}</w:p><w:p>{run('Thank you', '<w:i/>')}</w:p>"
    edit = (old, run("Pay ") + run("by Friday", "<w:b/><w:bCs/>") + run(" please"))
    scene = Edited(tmp_path, 'Make "by Friday" bold.', "Docs/bill.docx", seed, edit, pack=pack)
    plain = run("please", '<w:b w:val="false"/>')
    assert scene.accepts((old, run("Pay ") + run("by ", "<w:b/>") + run("Friday ", "<w:b/>") + plain))
    assert not scene.accepts((old, run("Pay by ") + run("Friday", "<w:b/>") + run(" please")))
    assert not scene.accepts(edit, ("<w:i/>", ""))


def test_text_in_attributes_is_merged(tmp_path):
    seed = '<doc><StoryText><ITEXT SIZE="9" CH="Spring Fair"/></StoryText><Page N="1"/></doc>'
    scene = Edited(tmp_path, 'Change "Spring" to "Autumn".', "Docs/a.sla", seed, ("Spring", "Autumn"))
    assert scene.accepts(("Spring ", 'Autumn"/><ITEXT SIZE="9" CH=" '))
    assert not scene.accepts(("Spring ", 'Autumn"/><ITEXT SIZE="20" CH=" '))


def test_a_mind_map_ignores_ids_stamps_and_folding(tmp_path):
    def node(text, number, extra=""):
        return f'<node TEXT="{text}" ID="ID_{number}" CREATED="1893456{number}" {extra}/>'

    food = node("Food", 222222, 'VGAP="3"')
    seed = f'<map><node TEXT="Trip" ID="ID_100000">{node("Tent", 111111)}{food}</node></map>'
    close = "</node></map>"
    scene = Edited(
        tmp_path, 'Add "Maps" to Trip.', "Maps/trip.mm", seed, (close, node("Maps", 333333) + close)
    )
    other = node("Maps", 999999, 'VGAP="2"') + '<node FOLDED="true" TEXT="Tent"'
    assert scene.accepts(('<node TEXT="Tent"', other))
    assert not scene.accepts((close, node("Maps", 333333, 'COLOR="#ff0000"') + close))
    assert not scene.accepts((close, node("Maps", 333333) + close), ('TEXT="Tent"', 'TEXT="Tent" DONE="1"'))


def test_new_rows_may_have_other_ids_but_must_refer_to_the_right_ones(tmp_path):
    base = """
        CREATE TABLE authors(id INTEGER PRIMARY KEY, name);
        CREATE TABLE books(id INTEGER PRIMARY KEY, title, author_id, created_at);
        INSERT INTO authors VALUES (1, 'Ada Reed'), (2, 'Bo Lund');
        INSERT INTO books VALUES (1, 'Tides', 2, '2030-01-01 10:11:12');
    """

    def home(author, refers, stamp="2030-01-02 09:08:07", more=""):
        rows = f"INSERT INTO authors VALUES ({author}, 'Cy Moor');"
        rows += f"INSERT INTO books VALUES ({author + 4}, 'Dunes', {refers}, '{stamp}');"
        return {"Data/shelf.sqlite3": database(base + rows + more)}

    scene = Scene(
        tmp_path,
        'Add "Dunes" by the new author "Cy Moor".',
        {"Data/shelf.sqlite3": database(base)},
        home(3, 3),
    )
    assert scene.passes(home(7, 7, "2031-05-06 01:02:03"))
    assert not scene.passes(home(3, 2))
    assert not scene.passes(home(3, 3, more="UPDATE books SET id = 2 WHERE id = 1;"))
    assert not scene.passes(home(3, 3, more="ALTER TABLE books ADD COLUMN extra;"))


def test_an_index_is_a_change(tmp_path):
    base = "CREATE TABLE t(a, b); INSERT INTO t VALUES ('x', 'y');"
    homes = [{"Data/a.db": database(base + more)} for more in ("", "CREATE INDEX by_a ON t(a);")]
    scene = Scene(tmp_path, 'Create the index "by_a" on column a.', *homes)
    assert scene.passes({"Data/a.db": database(base + 'CREATE INDEX "by_a" ON "t" (\n"a"\n);')})
    assert not scene.passes({"Data/a.db": database(base + "CREATE INDEX by_a ON t(b);")})


def png(pixel, level=6, note=b""):
    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0)) + chunk(b"tEXt", note)
    return (
        b"\x89PNG\r\n\x1a\n"
        + header
        + chunk(b"IDAT", zlib.compress(bytes([0, pixel]), level))
        + chunk(b"IEND", b"")
    )


def test_a_picture_is_read_by_its_pixels(tmp_path):
    scene = Scene(tmp_path, "Invert dot.png.", {"Art/dot.png": png(0)}, {"Art/dot.png": png(255)})
    assert scene.passes({"Art/dot.png": png(255, 0, b"saved later")})
    assert not scene.passes({"Art/dot.png": png(254)})


def test_an_exported_pdf_is_read_by_its_pages(tmp_path):
    def home(text, stamp):
        pdf = f"%PDF-1.4\n1 0 obj\n<<>>\nstream\n{text}\nendstream\n2 0 obj\n<</Date({stamp})>>\n%%EOF"
        return {"Docs/memo.txt": "Hello", "Docs/memo.pdf": pdf}

    scene = Scene(tmp_path, "Export memo.txt as memo.pdf.", {"Docs/memo.txt": "Hello"}, home("Hello", 1))
    assert scene.passes(home("Hello", 2))
    assert not scene.passes(home("Hallo", 1))


def test_records_keyed_by_generated_ids(tmp_path):
    def home(key, text="Call Bo", **more):
        cards = {ONE: {"text": "Buy seed", "done": False}, key: {"text": text, **more}}
        return {"Boards/a.board": json.dumps({"cards": cards, "order": [ONE, key]})}

    seed = {
        "Boards/a.board": json.dumps({"cards": {ONE: {"text": "Buy seed", "done": False}}, "order": [ONE]})
    }
    scene = Scene(tmp_path, 'Add the card "Call Bo".', seed, home(TWO))
    assert scene.passes(home(THREE, done=False, note=""))
    assert not scene.passes(home(THREE, done=True))
    assert not scene.passes(home(THREE, "Call Bob"))


def test_view_state_in_lines_that_an_app_writes(tmp_path):
    seed = "[Editor]\nScroll Position: 3\n\n[Events]\nDialogue: 0:01,Hello\nDialogue: 0:02,Bye\n"
    scene = Edited(tmp_path, 'Change "Bye" to "Farewell".', "Film/a.ass", seed, ("Bye", "Farewell"))
    assert scene.accepts(("Bye", "Farewell"), ("Position: 3", "Position: 9\nZoom: 2"))
    assert not scene.accepts(("Bye", "Farewell"), ("0:01", "0:00"))


def test_a_formula_may_be_anchored_and_ordered_otherwise(tmp_path):
    def cell(row, column, text):
        return f'<gnm:Cell Row="{row}" Col="{column}">{text}</gnm:Cell>'

    cells = cell(0, 5, 3) + cell(1, 0, 10) + cell(2, 0, 20)
    seed = f"<gnm:Workbook><gnm:Sheet><gnm:Cells>{cells}</gnm:Cells></gnm:Sheet></gnm:Workbook>"

    def filled(formula):
        return cell(1, 0, 10), cell(1, 0, 10) + cell(1, 1, formula)

    scene = Edited(tmp_path, "In B2, multiply A2 by the rate.", "Docs/a.gnumeric", seed, filled("=A2*$F$1"))
    assert scene.accepts(filled("=f1 * A2"))
    assert not scene.accepts(filled("=A3*$F$1"))
    assert not scene.accepts(filled("30"))


def test_spaces_in_code_count_only_in_strings_and_indentation(tmp_path):
    seed = 'def greet():\n    limit = 3\n    print("a, b")\n'
    scene = Edited(tmp_path, "Set limit to 8.", "Code/a.py", seed, ("= 3", "= 8"))
    assert scene.accepts((" = 3", "=8"))
    assert not scene.accepts(("    limit = 3", "limit = 8"))
    assert not scene.accepts(("= 3", "= 8"), ("a, b", "a,b"))


def test_xml_that_needs_a_dtd_is_still_read_by_element(tmp_path):
    seed = (
        '<!DOCTYPE map [<!ENTITY nbsp " ">]><map zoom="1"><node TEXT="A&nbsp;trip"/><node TEXT="Tent"/></map>'
    )
    scene = Edited(tmp_path, 'Rename "Tent" to "Tarp".', "Maps/a.mm", seed, ("Tent", "Tarp"))
    assert scene.accepts(("Tent", "Tarp"), ('"1"', '"2"'))
    assert not scene.accepts(("Tent", "Tarp"), ("&nbsp;", ""))


def test_a_drawing_may_keep_unused_definitions(tmp_path):
    seed = (
        '<svg><defs><pattern id="dots" width="2"/></defs><rect id="a" fill="#fff" stroke="url(#dots)"/></svg>'
    )
    edit = ('fill="#fff"', 'style="fill:#ff0000"')
    scene = Edited(tmp_path, "Fill the square red.", "Art/a.svg", seed, edit)
    assert scene.accepts(("#fff", "red"), ("<defs>", '<defs><linearGradient id="linearGradient9" x1="3"/>'))
    assert not scene.accepts(edit, ('width="2"', 'width="3"'))


def test_anywhere_in_a_section_reaches_to_its_headings(tmp_path):
    seed = "# Plan\nWe dig.\n\nWe sow.\n\n# Later\nWe rest.\n"
    scene = Edited(
        tmp_path, 'Add "We water." anywhere under Plan.', "Notes/a.md", seed, ("sow.\n", "sow.\nWe water.\n")
    )
    assert scene.accepts(("We dig", "We water.\nWe dig"))
    assert not scene.accepts(("We rest", "We water.\nWe rest"))


def test_yaml_is_read_by_value_and_keeps_its_comments(tmp_path):
    seed = "# Garden\nbeds:\n  north: {crop: kale, rows: 2}\n  south:\n    crop: leek\n"
    scene = Edited(tmp_path, "Give the south bed 3 rows.", "Site/a.yaml", seed, ("leek", "leek\n    rows: 3"))
    assert scene.accepts(("crop: leek", 'rows: 3\n\n    crop: "leek"'))
    assert not scene.accepts(("leek", "leek\n  rows: 3"))
    assert not scene.accepts(("leek", 'leek\n    rows: "3"'))
    assert not scene.accepts(("leek", "leek\n    rows: 3"), ("# Garden\n", ""))


def test_rich_text_is_read_by_paragraph(tmp_path):
    head = r"{\rtf1{\fonttbl{\f0\froman Serif;}}{\info{\revtim\min35}}\pard\f0 "
    seed = head + r"Meet at the caf\u233? at nine\par {\i Bring tea}\par}"
    scene = Edited(tmp_path, 'Change "nine" to "noon".', "Docs/a.rtf", seed, ("nine", "noon"))
    assert scene.accepts(
        ("nine", r"no{\lang9 on}"), ("min35", "min50"), (r"\u233?", r"\'e9"), *[("f0", "f4")] * 2
    )
    assert not scene.accepts(("nine", "noon"), (r"\i Bring", "Bring"))


def test_a_page_may_be_wrapped_otherwise(tmp_path):
    seed = "<html><body><p>Meet at\nnine today</p><pre>a\nb</pre></body></html>"
    scene = Edited(tmp_path, 'Change "nine" to "noon".', "Site/a.xhtml", seed, ("nine", "noon"))
    assert scene.accepts(("\nnine ", " noon\n  "))
    assert not scene.accepts(("nine", "noon"), ("a\nb", "a b"))


def test_number_formats_that_read_as_one_number_differ(tmp_path):
    seed = (
        '<gnm:Workbook xmlns:gnm="g"><gnm:Sheets><gnm:Sheet><gnm:Styles>'
        '<gnm:StyleRegion endCol="1" endRow="1"><gnm:Style Format="General"/></gnm:StyleRegion></gnm:Styles>'
        '<gnm:Cells><gnm:Cell Row="0" Col="0">5</gnm:Cell></gnm:Cells>'
        "</gnm:Sheet></gnm:Sheets></gnm:Workbook>"
    )
    scene = Edited(tmp_path, "Show A1 with two decimals.", "Docs/a.gnumeric", seed, ("General", "0.00"))
    assert not scene.accepts(("General", "0.0"))
    assert not scene.accepts(("General", "0"))


def test_a_page_break_may_be_made_in_three_ways(tmp_path):
    def pack(body):
        document = f'<w:document xmlns:w="urn:w"><w:body>{body}</w:body></w:document>'
        return zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": document})

    first, second, third = (f"<w:p><w:r><w:t>{one}</w:t></w:r></w:p>" for one in ("Plan", "Costs", "Thanks"))
    cut = '<w:r><w:br w:type="page"/></w:r></w:p>'
    edit = second, f"<w:p>{cut}{second}"
    scene = Edited(
        tmp_path, 'Start "Costs" on a new page.', "Docs/a.docx", first + second + third, edit, pack=pack
    )
    assert scene.accepts((first, first.replace("</w:p>", cut)))
    assert scene.accepts((second, second.replace("<w:p>", "<w:p><w:pPr><w:pageBreakBefore/></w:pPr>")))
    assert not scene.accepts((third, f"<w:p>{cut}{third}"))
    assert not scene.accepts((second, f"<w:p>{cut}<w:p>{cut}{second}"))
