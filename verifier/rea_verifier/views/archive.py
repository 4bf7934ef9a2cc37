"""Zip archives. An entry is unpacked when something other than its name or size is asked for."""

import copy
import hashlib
import io
import struct
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from rea_verifier.limits import FILE_BYTES, TOO_LARGE, UNPACKED_BYTES, Limits
from rea_verifier.views.document import Document, Lazy, LazyDict, LazyList, plain
from rea_verifier.views.flat import read_flat
from rea_verifier.views.unpacking import SQLITE_HEADER, ZIP_HEADERS, Allowance, Damaged, gunzip

MAX_RECORDS = 200_000
KEPT_BYTES = 8 * 2**20
_FIELDS = ("name", "size", "sha256", "format", "view", "view_error")
_FAULTS = (zipfile.BadZipFile, RuntimeError, ValueError, EOFError, OSError, OverflowError, struct.error)
_UTF8_NAME = 0x800


def read_archive(data: bytes, limits: Limits, allowance: Allowance) -> Document:
    if data.count(b"PK\1\2") > MAX_RECORDS:
        return Document("zip", error=f"an archive of more than {MAX_RECORDS:,} entries")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _FAULTS as error:
        return Document("zip", error=f"a damaged archive ({error})")
    files = [record for record in archive.infolist() if not record.filename.endswith("/")]
    views = _Views(limits, allowance)
    entries = LazyList(Entry(archive, record, views, allowance) for record in files[: limits.zip_entries])
    cut = len(files) > len(entries)
    return Document("zip", LazyDict(entries=entries, entry_count=len(files), truncated=cut), truncated=cut)


class _Views:
    """An archive's parsed entries. A view can take 30 times its bytes, so only one large one is kept."""

    def __init__(self, limits: Limits, allowance: Allowance) -> None:
        self._limits, self._allowance = limits, allowance
        self._kept: dict[zipfile.ZipInfo, Document] = {}
        self._size = self._largest = 0

    def of(self, record: zipfile.ZipInfo, content: bytes) -> Document:
        if record not in self._kept:
            self._kept[record] = self._parse(content, _name(record))
        return self._kept[record]

    def _parse(self, content: bytes, name: str) -> Document:
        try:
            data, name = gunzip(content, name, self._allowance)
        except Damaged as error:
            return Document("binary", error=str(error))
        if data.startswith(SQLITE_HEADER):
            return Document("sqlite", error="a database inside an archive")
        if data.startswith(ZIP_HEADERS):
            return Document("zip", error="an archive inside an archive")
        self._size, self._largest = self._size + len(data), max(self._largest, len(data))
        if self._size - self._largest > KEPT_BYTES:
            self._kept.clear()
            self._size = self._largest = len(data)
        return read_flat(data, name, self._limits)


class Entry(Mapping[str, Any], Lazy):
    def __init__(
        self, archive: zipfile.ZipFile, record: zipfile.ZipInfo, views: _Views, allowance: Allowance
    ) -> None:
        self._archive, self._record, self._views, self._allowance = archive, record, views, allowance

    def __getitem__(self, key: str) -> Any:
        if key == "name":
            return _name(self._record)
        if key == "size":
            return self._record.file_size
        if key == "sha256":
            content = self.content
            return hashlib.sha256(content).hexdigest() if isinstance(content, bytes) else None
        if key not in _FIELDS:
            raise KeyError(key)
        document = self._document
        return {"format": document.format, "view": document.view, "view_error": document.error}[key]

    def __iter__(self) -> Iterator[str]:
        return iter(_FIELDS)

    def __len__(self) -> int:
        return len(_FIELDS)

    def plain(self) -> dict[str, Any]:
        return {key: plain(value) for key, value in self.items()}

    @cached_property
    def content(self) -> bytes | str:
        """The bytes, or why they cannot be had."""
        try:
            self._allowance.spend(max(self._record.file_size, self._record.compress_size))
            return _unpack(self._archive, self._record)
        except Damaged as error:
            return str(error)
        except (*_FAULTS, zlib.error) as error:
            return f"a damaged entry ({error})"

    @property
    def _document(self) -> Document:
        content = TOO_LARGE if self._record.file_size > FILE_BYTES else self.content
        if isinstance(content, str):
            return Document("binary", error=content)
        return self._views.of(self._record, content)


def _name(record: zipfile.ZipInfo) -> str:
    """Linux tools write UTF-8 names without the flag that says so."""
    if record.flag_bits & _UTF8_NAME:
        return record.filename
    try:
        return record.filename.encode("cp437").decode()
    except UnicodeError:
        return record.filename


def _unpack(archive: zipfile.ZipFile, record: zipfile.ZipInfo) -> bytes:
    """zipfile puts no bound on what bzip2 and LZMA unpack to, so it only hands over the packed bytes."""
    if record.flag_bits & 1:
        raise Damaged("an encrypted entry")
    stored = copy.copy(record)
    stored.compress_type, stored.file_size = zipfile.ZIP_STORED, record.compress_size
    del stored.CRC
    data = _decompress(record.compress_type, archive.read(stored), record.file_size + 1)
    if len(data) != record.file_size or zlib.crc32(data) != record.CRC:
        raise Damaged("a damaged entry (its size or checksum is wrong)")
    return data


def _decompress(method: int, packed: bytes, at_most: int) -> bytes:
    if method == zipfile.ZIP_STORED:
        return packed
    if method == zipfile.ZIP_DEFLATED:
        return zlib.decompressobj(wbits=-15).decompress(packed, at_most)
    if method == zipfile.ZIP_BZIP2:
        import bz2

        return bz2.BZ2Decompressor().decompress(packed, at_most)
    if method == zipfile.ZIP_LZMA:
        import lzma

        with_unknown_size = packed[4:9] + b"\xff" * 8 + packed[9:]
        try:
            reader = lzma.LZMADecompressor(lzma.FORMAT_ALONE, memlimit=UNPACKED_BYTES)
            return reader.decompress(with_unknown_size, at_most)
        except lzma.LZMAError as error:
            raise ValueError(error) from None
    raise Damaged(f"packed by the unknown method {method}")
