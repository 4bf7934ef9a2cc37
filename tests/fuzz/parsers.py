"""Fuzz targets for the verifier's parsers. With atheris installed:

python tests/fuzz/parsers.py TARGET -max_total_time=30
"""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["rea_verifier"]):
    from rea_verifier import nearest  # noqa: F401 - loaded on demand otherwise, and so not instrumented
    from rea_verifier.outcomes import Failed, Undecided
    from rea_verifier.pointers import join_pointer, resolve, split_pointer
    from rea_verifier.selectors import count_matches, parse_selector
    from rea_verifier.views import archive, database, open_document, view_of, xml_parsing  # noqa: F401
    from rea_verifier.views.flat import read_keyfile

XML = b'<r><a k="x">x<b k="y"> x <c/></b></a>text<a/></r>'
DOCUMENTS = [open_document(data) for data in (XML, b'[{"a": "x", "b": {"c": "y"}}, 1, [null]]', b"[a]\nb=c")]
LAZY, PLAIN = (read(XML).view["root"]["children"] for read in (open_document, view_of))


def pointers(data):
    pointer = "/" + data.decode(errors="surrogateescape")
    segments = split_pointer(pointer)
    assert split_pointer(join_pointer(segments)) == segments
    for document, start in zip(DOCUMENTS, ("/root/children", "", "/groups"), strict=True):
        with suppress(Failed, Undecided):
            resolve(document, start + pointer)


def selectors(data):
    text = data.decode(errors="surrogateescape")
    if selector := parse_selector(text):
        assert "".join(map(str, selector)) == text
        assert count_matches(LAZY, selector, xml=True) == count_matches(PLAIN, selector, xml=True)


def keyfiles(data):
    if document := read_keyfile(data.decode(errors="surrogateescape")):
        lines = []
        for group, settings in document.view["groups"].items():
            lines += [f"[{group}]", *(f"{key}={value};" for key, value in settings.items())]
        again = read_keyfile("\n".join(lines)).view["groups"]
        assert {group: list(keys) for group, keys in again.items()} == {
            group: list(keys) for group, keys in document.view["groups"].items()
        }


def views(data):
    """Give it a folder of sample documents to start from."""
    document = view_of(data)
    assert (document.view is None) == (document.error is not None) or document.format == "json"


if __name__ == "__main__":
    targets = {target.__name__: target for target in (pointers, selectors, keyfiles, views)}
    atheris.Setup([sys.argv[0], *sys.argv[2:]], targets[sys.argv[1]])
    atheris.Fuzz()
