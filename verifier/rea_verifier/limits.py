"""How much of a file is read."""

from typing import NamedTuple

FILE_BYTES = 64 * 2**20
UNPACKED_BYTES = 256 * 2**20
JSON_DEPTH = 500
TOO_LARGE = "larger than 64 MiB"


class Limits(NamedTuple):
    """Past these a view is cut. A task's `view_policy` lowers them: `Limits(**policy)`."""

    text_lines: int = 1_000_000
    xml_nodes: int = 2_000_000
    xml_depth: int = 256
    sqlite_rows: int = 1_000_000
    zip_entries: int = 10_000


DEFAULT_LIMITS = Limits()
