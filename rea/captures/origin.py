"""Taking another machine's home path, user and host out of the files that were made there."""

import gzip
import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from urllib.parse import quote
from xml.sax.saxutils import escape

from rea.captures.stored import Origin
from rea_verifier.files import Files
from rea_verifier.views import open_document

_LIMIT = 64 * 2**20
_JSON_STRING = re.compile(r'("(?:[^"\\]|\\.)*")(\s*:)?', re.DOTALL)
_XML_TAG = re.compile(r"""<!--.*?-->|<!\[CDATA\[.*?\]\]>|(<(?:[^>"']|"[^"]*"|'[^']*')*>)|[^<]+""", re.DOTALL)
_QUOTED = re.compile(r"""(\sxmlns[\w:.-]*\s*=\s*)?("[^"]*"|'[^']*')""")


class Localizer:
    """Rewrites the three in text, JSON and XML, gzipped too. Tags and keys are syntax, and stay."""

    def __init__(self, origin: Origin) -> None:
        here = Origin()
        homes = [origin.home, quote(origin.home), escape(origin.home, {'"': "&quot;"})]
        self._paths = dict.fromkeys(homes, here.home) if origin.home not in (here.home, "") else {}
        names = {origin.user: here.user, origin.host: here.host}
        self._names = {old: new for old, new in names.items() if old not in (new, "")}
        self._new = self._paths | self._names
        self._in_path = _whole(self._paths, r"(?![\w-]|\.\w)")
        self._in_value = _whole(self._new, r"(?![\w-])")
        self._in_text = re.compile(f"{self._in_path.pattern}|(?:{self._in_value.pattern})(?![ \t]*=)")

    def text(self, text: str) -> str:
        return self._replace(self._in_text, text)

    def file(self, path: str, data: bytes) -> bytes:
        if not self._new:
            return data
        if data.startswith(b"\x1f\x8b"):
            inner = next(_unpacked(data), b"")
            rewritten = self.file(path, inner) if not inner.startswith(b"\x1f\x8b") else inner
            return data if rewritten == inner or len(inner) > _LIMIT else gzip.compress(rewritten, mtime=0)
        rewrite: dict[str, Callable[[str], str]] = {"json": self._json, "xml": self._xml}
        kind = open_document(data, path).format
        if kind not in ("json", "xml", "keyfile", "text"):
            return data
        text = data.decode(errors="surrogateescape")
        return rewrite.get(kind, self.text)(text).encode(errors="surrogateescape")

    def still_in(self, data: bytes) -> set[str]:
        """Return those of the three that a file of any format holds."""
        parts = chain([data], _unpacked(data)) if self._new else ()
        texts = (part.decode(errors="replace").replace("\0", "") for part in parts)
        return {word for text in texts for word in self._in_value.findall(text)}

    def _replace(self, pattern: re.Pattern[str], text: str) -> str:
        return pattern.sub(lambda found: self._new[found[0]], text)

    def _json(self, text: str) -> str:
        def string(found: re.Match[str]) -> str:
            old = json.loads(found[1])
            new = self._replace(self._in_path if found[2] else self._in_value, old)
            return found[0] if new == old else json.dumps(new) + (found[2] or "")

        return _JSON_STRING.sub(string, text)

    def _xml(self, text: str) -> str:
        def value(found: re.Match[str]) -> str:
            return found[0] if found[1] else self._replace(self._in_value, found[0])

        def piece(found: re.Match[str]) -> str:
            return _QUOTED.sub(value, found[0]) if found[1] else value(found)

        return _XML_TAG.sub(piece, text)


class LocalizedFiles:
    """`Files` from another machine, as a capture of them is read."""

    def __init__(self, files: Files, origin: Origin) -> None:
        self._files, self._localizer = files, Localizer(origin)

    def exists(self, path: str) -> bool:
        return self._files.exists(path)

    def under(self, folder: str) -> list[str]:
        return self._files.under(folder)

    def read(self, path: str) -> bytes | None:
        data = self._files.read(path)
        return data and self._localizer.file(path, data)


def origin_of(aliases: Mapping[str, str]) -> Origin:
    """Return the machine that a derived task's `aliases` stand for. An encoded home is the longer one."""
    was = {aliases[old]: old for old in sorted(aliases, key=len, reverse=True)}
    return Origin(**{field: was.get(here, here) for field, here in Origin().model_dump().items()})


def _whole(words: dict[str, str], after: str) -> re.Pattern[str]:
    """Match any of the words, the longest first, where it is not part of a longer word or an entity."""
    choices = "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<![\w&-])(?:{choices}){after}")


def _unpacked(data: bytes) -> Iterator[bytes]:
    try:
        if data.startswith(b"\x1f\x8b"):
            yield gzip.GzipFile(fileobj=io.BytesIO(data)).read(_LIMIT + 1)
        elif data.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                yield from (archive.open(entry).read(_LIMIT) for entry in archive.infolist())
    except OSError, EOFError, RuntimeError, zlib.error, zipfile.BadZipFile:
        return
