import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rea.captures import dconf
from rea.captures.roles import DCONF
from rea_runner.app import App
from tests.support import CORPUS, capture_of

REAL = (CORPUS / "gnucash-enter-transaction/seed" / DCONF).read_bytes()
KEYS = st.lists(st.text("abé-", min_size=1, max_size=3), min_size=1, max_size=3).map(
    lambda p: "/" + "/".join(p)
)


def test_reads_what_dconf_wrote():
    assert dconf.read(REAL)["/org/gnucash/GnuCash/general/show-splash-screen"] == b"\0\0b"


@settings(derandomize=True, max_examples=50)
@given(st.dictionaries(KEYS, st.binary(max_size=9)))
def test_round_trip(keys):
    assert dconf.read(dconf.write(keys)) == keys


@pytest.mark.parametrize("data", [b"", b"x" * 100, REAL[:60]])
def test_damage_is_a_value_error(data):
    with pytest.raises(ValueError, match="dconf database"):
        dconf.read(data)


def test_only_the_apps_keys_count(tmp_path):
    def home(value):
        return {DCONF: dconf.write({"/org/x/TextPad/size": value, "/org/x/mail/password": value})}

    capture = capture_of(tmp_path, home(b"1"), home(b"2"), app=App(name="text-pad", command=["text-pad"]))
    assert dconf.changed_keys(capture, *capture.ends()) == ["/org/x/TextPad/size"]
