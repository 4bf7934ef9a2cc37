"""Decompression within limits."""

import io

from rea_verifier.limits import FILE_BYTES, TOO_LARGE, UNPACKED_BYTES

SQLITE_HEADER = b"SQLite format 3\0"
ZIP_HEADERS = (b"PK\3\4", b"PK\5\6")
GZIP_HEADER = b"\x1f\x8b"
MAX_LAYERS = 4
MAX_MEMBERS = 50_000


class Damaged(Exception):
    """Packed content cannot be read. The argument says why."""


class Allowance:
    """What may still be unpacked from one file."""

    def __init__(self) -> None:
        self.left = UNPACKED_BYTES

    def spend(self, size: int) -> None:
        if size > self.left:
            raise Damaged("past the 256 MiB that are unpacked from one file")
        self.left -= size


def gunzip(data: bytes, name: str, allowance: Allowance) -> tuple[bytes, str]:
    """Return the document inside gzip data, and its name. Other data comes back as it is."""
    for _ in range(MAX_LAYERS + 1):
        if not data.startswith(GZIP_HEADER):
            return data, name
        data, name = _inflate(data, allowance), name.removesuffix(".gz")
    raise Damaged(f"gzip data packed more than {MAX_LAYERS} times over")


def _inflate(data: bytes, allowance: Allowance) -> bytes:
    # The gzip module walks headers and padding a byte at a time, which a hostile file turns into minutes.
    import zlib

    source, inside = io.BytesIO(data), io.BytesIO()
    end = len(data.rstrip(b"\0"))
    for _ in range(MAX_MEMBERS):
        member = zlib.decompressobj(wbits=31)
        while not member.eof:
            packed = source.read(2**13)
            if not packed:
                raise Damaged("gzip data that is cut short")
            try:
                allowance.spend(inside.write(member.decompress(packed)))
            except zlib.error as error:
                raise Damaged(f"damaged gzip data ({error})") from None
            if inside.tell() > FILE_BYTES:
                raise Damaged(f"{TOO_LARGE} when unpacked")
        if source.seek(-len(member.unused_data), io.SEEK_CUR) >= end:
            return inside.getvalue()
    raise Damaged(f"gzip data in more than {MAX_MEMBERS:,} parts")
