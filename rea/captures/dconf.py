"""The app's keys in a dconf database, which is a GVDB hash table of serialized GVariants.

Values stay opaque bytes: they are only compared, and copied into a bundle's seed.
"""

import struct
from collections.abc import Mapping
from functools import reduce

from rea.captures.capture import Capture, Checkpoint
from rea.captures.roles import DCONF, names_of

_HEADER = struct.Struct("<8s8xII")
_TABLE = struct.Struct("<II")
_ITEM = struct.Struct("<IIIHcxII")
_SIGNATURE = b"GVariant"
_NO_PARENT = 0xFFFFFFFF


def app_keys(capture: Capture, checkpoint: Checkpoint) -> dict[str, bytes]:
    """Return the app's keys and their values. Raises ValueError if the database cannot be read."""
    keys = read(capture.files(checkpoint)[DCONF]) if DCONF in checkpoint.files else {}
    if capture.app is None:
        return keys
    names = names_of(capture.app)
    # In a recipe's home, the toolkit's settings are the author's choice too.
    toolkit = ("/org/gtk/", "/org/gnome/desktop/interface/") if capture.stored.source == "replay" else ()
    return {key: value for key, value in keys.items() if names.search(key) or key.startswith(toolkit)}


def changed_keys(capture: Capture, before: Checkpoint, after: Checkpoint) -> list[str]:
    """Return the app's keys that differ. Raises ValueError if a database cannot be read."""
    if before.files.get(DCONF) == after.files.get(DCONF):
        return []
    return sorted({key for key, _ in app_keys(capture, before).items() ^ app_keys(capture, after).items()})


def read(data: bytes) -> dict[str, bytes]:
    """Return every key with its value. Raises ValueError for anything but a dconf database."""
    try:
        signature, start, end = _HEADER.unpack_from(data)
        if signature != _SIGNATURE:
            raise ValueError("it is not a dconf database")
        if end > len(data):
            raise ValueError("the dconf database is cut short")
        bloom_words, buckets = _TABLE.unpack_from(data, start)
        items = list(_ITEM.iter_unpack(data[start + _TABLE.size + 4 * (bloom_words % 2**27 + buckets) : end]))

        def name(index: int) -> bytes:
            _, parent, at, size, *_ = items[index]
            return (b"" if parent == _NO_PARENT else name(parent)) + data[at : at + size]

        return {name(n).decode(): data[item[5] : item[6]] for n, item in enumerate(items) if item[4] == b"v"}
    except (struct.error, IndexError, RecursionError) as error:
        raise ValueError("the dconf database is damaged") from error


def write(keys: Mapping[str, bytes]) -> bytes:
    """Return a database of these keys, with all of them in one hash bucket."""
    folders = {key[: at + 1] for key in keys for at, letter in enumerate(key) if letter == "/"}
    index = {name: n for n, name in enumerate(sorted(folders | keys.keys()))}
    children = dict.fromkeys(folders | {""}, b"")
    for name, n in index.items():
        children[_parent(name)] += struct.pack("<I", n)
    table = bytearray(_TABLE.pack(0, 1) + bytes(4))
    heap_start = _HEADER.size + len(table) + _ITEM.size * len(index)
    heap = bytearray()

    def place(data: bytes) -> int:
        heap.extend(bytes(-(heap_start + len(heap)) % 8) + data)
        return heap_start + len(heap) - len(data)

    for name in index:
        own = name.removeprefix(_parent(name)).encode()
        kind, value = (b"v", keys[name]) if name in keys else (b"L", children[name])
        own_at, value_at = place(own), place(value)
        parent = index.get(_parent(name), _NO_PARENT)
        table += _ITEM.pack(_hash(name), parent, own_at, len(own), kind, value_at, value_at + len(value))
    return _HEADER.pack(_SIGNATURE, _HEADER.size, heap_start) + table + heap


def _parent(name: str) -> str:
    return name[: name.rfind("/", 0, -1) + 1]


def _hash(name: str) -> int:
    signed = memoryview(name.encode()).cast("b")
    return reduce(lambda value, byte: (value * 33 + byte) % 2**32, signed, 5381)
