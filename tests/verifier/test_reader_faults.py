import pytest

from rea_verifier.errors import Broken
from rea_verifier.outcomes import Failed
from rea_verifier.reader_jobs import Run
from rea_verifier.readers import Readers

READER = {"id": "text", "file": "a.bin", "argv": ["cat", "{file}"], "output": "lines"}


@pytest.mark.parametrize(("exit_code", "outcome"), [(1, Failed), (125, Broken)])
def test_a_sandbox_that_once_fails_to_start_is_not_blamed_on_the_file(exit_code, outcome):
    runs = iter([Run(exit_code, b"", b""), Run(0, b"REA sound", b"")])
    with pytest.raises(outcome):
        Readers(lambda job: next(runs), {"a.bin": b"seed"}).answer(READER, (b"edited", b"", b""))
