"""rea works from its wheel and from a git URL, with no checkout beside it."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT

UV = Path(sys.executable).with_name("uv")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.full)])
def test_init_then_build(source, tmp_path):
    requirement = f"rea @ git+file://{ROOT}"
    if source == "wheel":
        run(UV, "build", "--wheel", "--out-dir", tmp_path, cwd=ROOT)
        [requirement] = tmp_path.glob("*.whl")
    run(UV, "venv", "--python", sys.executable, "env", cwd=tmp_path)
    run(UV, "pip", "install", "--python", "env", "-c", ROOT / "constraints.txt", requirement, cwd=tmp_path)
    run(tmp_path / "env/bin/rea", "init", "a task", cwd=tmp_path)
    said = run(tmp_path / "env/bin/rea", "build", "a task/recipe.json", "bundle é", cwd=tmp_path)
    assert "agent-env run './bundle é' --task add-sandpaper" in said
    assert (tmp_path / "bundle é/witness/witness.json").exists()
