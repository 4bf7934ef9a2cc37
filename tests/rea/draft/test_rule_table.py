import re
from pathlib import Path

HERE = Path(__file__).parent


def test_each_rule_has_a_test_and_each_test_a_rule():
    _, *sections = (HERE / "rules.md").read_text().split("\n## ")
    assert sections
    for section in sections:
        source = (HERE / re.search(r"`(test_\w+\.py)`", section)[1]).read_text()
        assert re.findall(r"`(test_\w+)` \|", section) == re.findall(r"^def (test_\w+)", source, re.MULTILINE)
