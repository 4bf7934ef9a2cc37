"""Binary files as digests, leaving out what differs from one save of the same content to the next."""

import hashlib
import struct
import zlib
from collections.abc import Callable
from xml.etree.ElementTree import Element

from rea_verifier.limits import UNPACKED_BYTES

PNG_HEADER = b"\x89PNG\r\n\x1a\n"
PDF_HEADER = b"%PDF"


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


PARSERS: dict[str, Callable[[bytes], Element]] = {
    "png": _picture,
    "pdf": _pages,
    "bytes": lambda data: Element("file", digest=f"sha256:{hashlib.sha256(data).hexdigest()}"),
}
