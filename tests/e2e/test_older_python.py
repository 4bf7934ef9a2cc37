"""`verify.py` on the oldest Python that it supports, which is the one in Debian 12."""

import json
import subprocess

import rea
from rea.packing import pack
from tests.support import CORPUS

CASE = CORPUS / "libreoffice-calc-xlsx-update-order"
DOCUMENT = "Documents/orders.xlsx"
GRADE = """
for name in SOURCES:
    if "." in name:
        load(name.partition(".")[2])
print(json.dumps([sys.version_info[:2], [load("grading").grade(TASK, home).passed for home in {homes!a}]]))
"""


def test_every_module_loads_and_a_derived_task_gives_its_verdicts(mousepad_bundle, tmp_path):
    capture = rea.import_capture(tmp_path / "capture", seed=CASE / "seed", ends=[CASE / "end"])
    prompt = json.loads((CASE / "case.json").read_text())["prompt"]
    task = rea.make_task(capture, name="a", prompt=prompt).task
    homes = [{DOCUMENT: (CASE / "states" / name / DOCUMENT).read_bytes()} for name in ("alt-1", "near-1")]
    image = rea.Bundle(mousepad_bundle).manifest.image
    output = subprocess.check_output(
        ["docker", "run", "--rm", "--interactive", "--network", "none", image, "python3", "-IS", "-"],
        input=pack(task, "token") + GRADE.format(homes=homes).encode(),
    )
    assert json.loads(output) == [[3, 11], [True, False]]
