"""Binary files as digests, leaving out what differs from one save of the same content to the next."""

import hashlib
import struct
import zlib
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement

from rea_verifier.limits import UNPACKED_BYTES

PNG_HEADER = b"\x89PNG\r\n\x1a\n"
PDF_HEADER = b"%PDF"
ID3_HEADERS = (b"ID3\3\0\0", b"ID3\4\0\0")
"""Versions 2.3 and 2.4, with no flag set."""

_ID3_ENCODINGS = ("latin-1", "utf-16", "utf-16-be", "utf-8")
_MOST_FRAMES = 10_000


def _picture(data: bytes) -> Element:
    """A PNG without its notes and times, and whatever its compression."""
    if not data.startswith(PNG_HEADER):
        raise ValueError("it is not a PNG")
    chunks: dict[bytes, list[bytes]] = {b"IHDR": [], b"PLTE": [], b"tRNS": [], b"IDAT": [], b"IEND": []}
    at = len(PNG_HEADER)
    while not chunks[b"IEND"]:
        size, name = struct.unpack_from(">I4s", data, at)
        chunks.get(name, []).append(data[at + 8 : at + 8 + size])
        at += size + 12
    width, height = struct.unpack_from(">II", chunks[b"IHDR"][0])
    pixels = zlib.decompressobj().decompress(b"".join(chunks.pop(b"IDAT")), UNPACKED_BYTES)
    digest = hashlib.sha256(b"".join(b"".join(parts) for parts in chunks.values()) + pixels).hexdigest()
    return Element("picture", width=str(width), height=str(height), pixels=f"sha256:{digest}")


def _pages(data: bytes) -> Element:
    """A PDF's streams, which hold what its pages show, without its metadata."""
    if not data.startswith(PDF_HEADER) or b"%%EOF" not in data[-1024:]:
        raise ValueError("it is not a whole PDF")
    found = hashlib.sha256()
    for part in data.split(b"endstream")[:-1]:
        head, _, stream = part.partition(b"stream")
        if not any(kind in head.rpartition(b" obj")[2] for kind in (b"/Metadata", b"/ObjStm", b"/XRef")):
            found.update(stream)
    return Element("pages", streams=f"sha256:{found.hexdigest()}")


def _song(data: bytes) -> Element:
    """An MP3's tags, in any order, encoding and padding, and a digest of its sound."""
    if not data.startswith(ID3_HEADERS):
        raise ValueError("it does not start with an ID3 tag")
    at, end = 10, 10 + _seven_bit(data[6:10])
    root = Element("song", sound=f"sha256:{hashlib.sha256(data[end:]).hexdigest()}")
    while at + 10 <= end and data[at] and len(root) < _MOST_FRAMES:
        name, stored = struct.unpack_from(">4s4s", data, at)
        size = _seven_bit(stored) if data[3] == 4 else int.from_bytes(stored, "big")
        SubElement(root, name.decode("ascii")).text = _frame(name, data[at + 10 : at + 10 + size])
        at += 10 + size
    if at > end or data[at:end].strip(b"\0"):
        raise ValueError("its tag is not well formed")
    return root


def _seven_bit(digits: bytes) -> int:
    return sum(digit << 7 * place for place, digit in enumerate(reversed(digits)))


def _frame(name: bytes, body: bytes) -> str:
    if not (body and (name.startswith(b"T") or name in (b"COMM", b"USLT"))):
        return f"sha256:{hashlib.sha256(body).hexdigest()}"
    text = body[1 if name.startswith(b"T") else 4 :].decode(_ID3_ENCODINGS[body[0]])
    return text.replace("\ufeff", "").strip("\0").replace("\0", " / ")


PARSERS: dict[str, Callable[[bytes], Element]] = {
    "png": _picture,
    "pdf": _pages,
    "mp3": _song,
    "bytes": lambda data: Element("file", digest=f"sha256:{hashlib.sha256(data).hexdigest()}"),
}
