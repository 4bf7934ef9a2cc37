import os

import pytest

import rea
from rea.cli import COMMANDS, LONG_NAMES, main
from tests import support
from tests.support import rea_json


def test_public_names():
    assert " ".join(rea.__all__) == (
        "AsyncPool Broken Bundle Capture Computer Frame Origin Pool ReaError Refused Setup build build_many "
        "capture describe export grade import_capture make_task regrade restore solve witness"
    )
    assert [getattr(rea, name).__name__ for name in rea.__all__] == rea.__all__


@pytest.mark.parametrize("command", [*COMMANDS, *LONG_NAMES])
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert "--format" in capsys.readouterr().out


def test_a_mistyped_command_gets_a_guess():
    assert "rea build" in rea_json("biuld", exit_code=2)["error"]["hint"]


def test_a_usage_error_is_one_json_value():
    assert rea_json("witness", exit_code=2)["error"]["code"] == "usage"


def test_text_is_printed_under_an_ascii_locale(tmp_path):
    done = support.rea("init", tmp_path / "é", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, "\\xe9" in done.stdout) == (0, True)
