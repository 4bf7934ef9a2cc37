"""The messages between rea and a computer: two lengths, a JSON object, then raw bytes."""

import json
import struct
import sys
from collections.abc import Callable
from typing import Any

VERSION = 1
"""Stored bundles keep their own guest, so what a version's operations mean must never change."""

BAND_ROWS = 8
"""A frame travels as the bands of this many rows that have changed."""

Json = dict[str, Any]

_LENGTHS = struct.Struct(">IQ")


def pack(message: Json, blob: bytes = b"") -> bytes:
    text = json.dumps(message).encode()
    return b"".join((_LENGTHS.pack(len(text), len(blob)), text, blob))


def unpack(read: Callable[[int], bytes]) -> tuple[Json, bytes]:
    """`read` returns exactly that many bytes, or raises EOFError."""
    text_length, blob_length = _LENGTHS.unpack(read(_LENGTHS.size))
    return json.loads(read(text_length)), read(blob_length)


def receive() -> tuple[Json, bytes]:
    """Return the next message on standard input."""
    return unpack(_read_input)


def _read_input(size: int) -> bytes:
    data = sys.stdin.buffer.read(size)
    if len(data) < size:
        raise EOFError
    return data
