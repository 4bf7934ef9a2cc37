import pytest

import rea
from rea.cli import COMMANDS, LONG_NAMES, main
from tests.support import rea_json


def test_public_names():
    classes = ["AsyncPool", "Broken", "Bundle", "Capture", "Computer", "Frame", "Pool", "ReaError", "Refused"]
    functions = ["build", "capture", "describe", "export", "grade", "import_capture", "make_task", "witness"]
    assert rea.__all__ == classes + functions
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
