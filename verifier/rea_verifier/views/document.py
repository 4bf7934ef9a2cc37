"""What reading a file gives, whatever its format."""

import gc
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

Format = Literal["sqlite", "zip", "json", "xml", "keyfile", "text", "binary"]


class Document(NamedTuple):
    format: Format
    view: Any = None
    error: str | None = None
    """Why there is no view. Without an error, a view of None is the JSON document `null`."""
    truncated: bool = False
    """The view is cut. An archive speaks for its listing here; its entries and a database's tables have
    flags of their own."""


class Lazy(ABC):
    """An object or array of a view that is read only as far as it is looked into."""

    __slots__ = ()

    @abstractmethod
    def plain(self) -> Any:
        """Return all of it as dicts, lists and scalars."""


def plain(value: Any) -> Any:
    """Return a view, or a value in one, as dicts, lists and scalars."""
    return value.plain() if isinstance(value, Lazy) else value


class LazyDict(dict[str, Any], Lazy):
    """An object that holds lazy values."""

    def plain(self) -> dict[str, Any]:
        return {key: plain(value) for key, value in self.items()}


class LazyList(list[Any], Lazy):
    """An array that holds lazy values."""

    def plain(self) -> list[Any]:
        return [plain(member) for member in self]


@contextmanager
def collector_paused() -> Iterator[None]:
    """Views hold no cycles, and searching them for some doubles the time that building them takes."""
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
