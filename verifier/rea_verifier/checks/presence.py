"""Whether a file is there."""

from rea_verifier.checks import Kind
from rea_verifier.documents import Documents, Json
from rea_verifier.fields import PATH
from rea_verifier.outcomes import expect


def _present(check: Json, documents: Documents) -> str:
    expect(documents.files.exists(check["file"]), "expected a file, found none")
    return "the file exists"


def _absent(check: Json, documents: Documents) -> str:
    expect(not documents.files.exists(check["file"]), "expected no file, found one")
    return "the file does not exist"


FILE_PRESENT = Kind(_present, {"file": PATH})
FILE_ABSENT = Kind(_absent, {"file": PATH})
