"""PNG files put together from separately compressed bands, so only changes are compressed again."""

import struct

from isal import isal_zlib
from PIL import Image

from rea_runner.guest.screen import Picture

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ZLIB_HEADER = b"\x78\x01"
_LAST_BLOCK = b"\x03\x00"
_ADLER_MODULUS = 65521
_BANDS_A_PIECE = 5


class Encoder:
    def __init__(self) -> None:
        self._pieces: dict[tuple[int, tuple[int, ...]], tuple[bytes, int, int]] = {}

    def encode(self, picture: Picture) -> bytes:
        pieces = {}
        for first in range(0, len(picture.bands), _BANDS_A_PIECE):
            span = slice(first, first + _BANDS_A_PIECE)
            key = first, picture.versions[span]
            pieces[key] = self._pieces.get(key) or _piece(b"".join(picture.bands[span]), picture.width)
        self._pieces = pieces
        checksum = 1
        for _, adler, length in pieces.values():
            checksum = _joined_adler(checksum, adler, length)
        return b"".join(
            (
                _SIGNATURE,
                _chunk(b"IHDR", struct.pack(">IIBBBBB", picture.width, picture.height, 8, 2, 0, 0, 0)),
                _chunk(b"IDAT", _ZLIB_HEADER),
                *(chunk for chunk, _, _ in pieces.values()),
                _chunk(b"IDAT", _LAST_BLOCK + struct.pack(">I", checksum)),
                _chunk(b"IEND", b""),
            )
        )


def _piece(pixels: bytes, width: int) -> tuple[bytes, int, int]:
    """Return a chunk of whole deflate blocks, with the checksum and length of the rows in it."""
    image = Image.frombytes("RGB", (width, len(pixels) // (width * 4)), pixels, "raw", "BGRX")
    # Each row's byte of padding serves as the next row's filter type: none.
    rows = b"\0" + image.tobytes("raw", "RGB", width * 3 + 1)[:-1]
    compressor = isal_zlib.compressobj(2, wbits=-15)
    blocks = compressor.compress(rows) + compressor.flush(isal_zlib.Z_FULL_FLUSH)
    return _chunk(b"IDAT", blocks), isal_zlib.adler32(rows), len(rows)


def _joined_adler(first: int, second: int, second_length: int) -> int:
    carried = (first & 0xFFFF) - 1
    low = (carried + (second & 0xFFFF)) % _ADLER_MODULUS
    high = ((first >> 16) + (second >> 16) + carried * second_length) % _ADLER_MODULUS
    return high << 16 | low


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
