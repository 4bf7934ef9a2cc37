"""A home's files as the tar archive that computers and bundles hold."""

import io
import tarfile
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

MODIFIED = 1_704_110_400
"""Noon UTC on 1 January 2024, for every file, so that the same home gives the same bytes."""


@dataclass(frozen=True)
class Home:
    files: Mapping[str, bytes] = field(default_factory=dict)
    executable: Collection[str] = frozenset()
    links: Mapping[str, str] = field(default_factory=dict)
    empty_folders: Collection[str] = ()

    def to_tar(self) -> bytes:
        buffer = io.BytesIO()
        with tarfile.open(fileobj=buffer, mode="w", format=tarfile.GNU_FORMAT, encoding="utf-8") as archive:
            for path in sorted(self.empty_folders):
                archive.addfile(_member(path, tarfile.DIRTYPE, 0o755))
            for path in sorted(self.files):
                data = self.files[path]
                member = _member(path, tarfile.REGTYPE, 0o755 if path in self.executable else 0o644)
                member.size = len(data)
                archive.addfile(member, io.BytesIO(data))
            for path in sorted(self.links):
                member = _member(path, tarfile.SYMTYPE, 0o777)
                member.linkname = self.links[path]
                archive.addfile(member)
        return buffer.getvalue()

    @classmethod
    def from_tar(cls, data: bytes) -> Home:
        """Nothing is extracted, so the paths are as the archive gives them: check them before writing."""
        with tarfile.open(fileobj=io.BytesIO(data), mode="r:", encoding="utf-8") as archive:
            members = archive.getmembers()
        files = [member for member in members if member.isfile()]
        return cls(
            {member.name: data[member.offset_data : member.offset_data + member.size] for member in files},
            {member.name for member in files if member.mode & 0o100},
            {member.name: member.linkname for member in members if member.issym()},
            [member.name for member in members if member.isdir()],
        )


def _member(path: str, kind: bytes, mode: int) -> tarfile.TarInfo:
    member = tarfile.TarInfo(path)
    member.type, member.mode, member.mtime = kind, mode, MODIFIED
    return member
