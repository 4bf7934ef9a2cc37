"""What apps leave in and beside a document as they work."""

from tests.rea.derive.scenes import Edited, Scene


def test_an_undo_log_that_repeats_the_prompt(tmp_path):
    def logged(*names):
        steps = "".join(f'<step><change part="1" name="{name}"/></step>' for name in names)
        return "</map>", f"<undo>{steps}</undo><redo/></map>"

    seed = '<map><part name="Base"/><part name="Survey May"/></map>'
    edit = "Survey May", "Survey June"
    prompt = 'Rename the part "Survey May" to "Survey June".'
    scene = Edited(tmp_path, prompt, "Docs/a.omap", seed, edit, logged("Survey May"))
    assert scene.accepts(edit, logged("Survey May", "Survey Juen"))
    assert scene.accepts(edit)
    assert not scene.accepts(logged("Survey May", "Survey June"))


def test_a_renamed_variable_is_a_record_and_its_echo_is_no_cause_to_refuse(tmp_path):
    def home(*names, **others):
        listed = "".join(f'<variable name="{name}"/>' for name in names)
        return {"Docs/a.gdt": f"<data>{listed}</data>", **others}

    echo = {".stats/printout": "Renamed to rainfall\n"}
    prompt = 'Rename the variable "rain" to "rainfall".'
    scene = Scene(tmp_path, prompt, home("price", "rain"), home("price", "rainfall", **echo))
    assert scene.passes(home("price", "rainfall"))
    assert not scene.passes(home("rainfall"))


def test_a_file_of_the_app_is_renamed_and_another_is_edited(tmp_path):
    def home(**lists):
        tracks = {name: "".join(f"<track>{one}</track>" for one in songs) for name, songs in lists.items()}
        return {f".player/lists/{name}.xml": f"<list>{held}</list>" for name, held in tracks.items()}

    both, prompt = ["Slow River", "Last Ferry"], 'Take "Last Ferry" out of Walk, and rename Tea to "Supper".'
    scene = Scene(tmp_path, prompt, home(Walk=both, Tea=both), home(Walk=both[:1], Supper=both))
    assert not scene.passes(home(Walk=both, Supper=both))
    assert not scene.passes(home(Walk=both[:1], Supper=both[:1]))
    assert not scene.passes(home(Walk=both[:1], Supper=both[::-1]))
    assert not scene.passes(home(Walk=both[:1], Supper=both, Tea=both))


def test_an_edit_gives_a_record_a_token_and_marks_it(tmp_path):
    def edit(title, token):
        return 'title="Night Sky"', f'title="{title}" art="{token * 4}" is_dirty="1"'

    seed = '<feeds><feed title="Night Sky"/><feed title="Orchard"/></feeds>'
    scene = Edited(tmp_path, 'Rename Night Sky to "Stars".', "Docs/a.feeds", seed, edit("Stars", "9f3a07c1"))
    assert scene.accepts(edit("Stars", "5be2d410"), ('"Orchard"', '"Orchard" is_dirty="1"'))
    assert not scene.accepts(edit("Star", "9f3a07c1"))
