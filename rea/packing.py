"""Packing the verifier and one task into `verify.py`, the single file that agent-env loads."""

import base64
import hashlib
import json
import re
from ast import literal_eval
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import rea_verifier

PACKAGE = rea_verifier.__name__
ENTRY = f"{PACKAGE}.bundled"

_TEMPLATE = '''\
"""Grades one task in a running computer. Written by rea; needs only Python 3.11 or later.

It holds the computer's control token and the checks, so keep it from the agent.
"""

import asyncio
import importlib
import importlib.util
import json
import sys

TASK = json.loads(
{task}
)
TOKEN = {token}
ENVIRONMENT = {environment}
EXHIBITS = {exhibits}


async def verify(mcp_url):
    """Return one result a check. Raises when there is no verdict."""
    return await asyncio.to_thread(load("bundled").verify, mcp_url, TASK, TOKEN, ENVIRONMENT, EXHIBITS)


def load(name):
    """Import one of the modules below. Their package is named for its content, so versions never mix."""
    if not any(getattr(finder, "package", None) == _Finder.package for finder in sys.meta_path):
        sys.meta_path.append(_Finder())
    return importlib.import_module(_Finder.package + "." + name)


class _Finder:
    package = {package}

    def __init__(self):
        self.sources = SOURCES

    def find_spec(self, name, path=None, target=None):
        if name not in self.sources:
            return None
        holds_others = any(other.startswith(name + ".") for other in self.sources)
        return importlib.util.spec_from_loader(name, self, is_package=holds_others)

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        name = module.__name__
        exec(compile(self.sources[name], "<" + name + ">", "exec", dont_inherit=True), vars(module))


SOURCES = {{
{sources}}}
'''


def pack(
    task: Mapping[str, Any], token: str, environment: str | None = None, exhibits: Mapping[str, bytes] = {}
) -> bytes:
    """Return `verify.py` for a valid task. The same arguments give the same bytes.

    `environment` names the computer among a gateway's children, and matters only where there are several.
    `exhibits` are a screen judge's examples, or sound copies of the files that readers read.
    """
    package, sources = _packed_sources()
    return _TEMPLATE.format(
        task=_literal(json.dumps(task, indent=2, sort_keys=True)),
        token=ascii(token),
        environment=ascii(environment),
        exhibits=ascii({name: base64.b64encode(exhibits[name]).decode() for name in sorted(exhibits)}),
        package=ascii(package),
        sources=sources,
    ).encode()


def is_packed(source: bytes, task: Mapping[str, Any], token: str) -> bool:
    """Tell whether `pack` could have written this for the task, and so whether it holds only rea's code."""
    try:
        given = dict(re.findall(r"^(ENVIRONMENT|EXHIBITS) = (.*)", source.decode(), re.MULTILINE)[:2])
        exhibits = {name: base64.b64decode(data) for name, data in literal_eval(given["EXHIBITS"]).items()}
        return source == pack(task, token, literal_eval(given["ENVIRONMENT"]), exhibits)
    except ValueError, SyntaxError, KeyError, AttributeError, TypeError:
        return False


@cache
def _packed_sources() -> tuple[str, str]:
    sources = _needed_sources()
    package = f"_{PACKAGE}_{hashlib.sha256(json.dumps(sources).encode()).hexdigest()[:12]}"
    listed = "".join(f"  {name!r}: (\n{_literal(source)}\n  ),\n" for name, source in sources.items())
    return package, re.sub(rf"(?<![A-Za-z0-9_]){PACKAGE}\b", package, listed)


def _needed_sources() -> dict[str, str]:
    """Return the modules that the entry leads to by name, which takes in those that load on demand."""
    root = Path(rea_verifier.__file__).parent
    files = {
        ".".join(path.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__"): path
        for path in root.rglob("*.py")
    }
    sources: dict[str, str] = {}
    pending = [ENTRY]
    while pending:
        name = pending.pop()
        if name in files and name not in sources:
            sources[name] = source = files[name].read_text(encoding="utf-8")
            pending += [name.rpartition(".")[0], *re.findall(rf"\b{PACKAGE}(?:\.\w+)*", source)]
            for parent, names in re.findall(rf"from ({PACKAGE}[\w.]*) import (\([^)]*\)|.*)", source):
                pending += [f"{parent}.{child}" for child in re.findall(r"\w+", names)]
    return dict(sorted(sources.items()))


def _literal(text: str) -> str:
    """Return text as Python string literals, one a line, so that it can still be read."""
    return "\n".join(f"    {line!a}" for line in text.splitlines(keepends=True) or [""])
