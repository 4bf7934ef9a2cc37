"""What the parsers share that keep a stack of open elements."""

from xml.etree.ElementTree import Element

DEEPEST = 100


def closed(open_: list[Element]) -> Element:
    """Return the root, or raise `ValueError` if an element in it is still open."""
    if len(open_) > 1:
        raise ValueError(f"its {open_[-1].tag} is not closed")
    return open_[0]
