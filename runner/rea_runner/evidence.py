"""The envelope around what rea reports, with an id that follows from its content."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any


def digest(value: object) -> str:
    """Return the SHA-256 of a value as canonical JSON."""
    text = json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def evidence(
    operation: str,
    predicate_type: str,
    parameters: Mapping[str, Any],
    result: Mapping[str, Any],
    limitations: Sequence[str] = (),
) -> dict[str, Any]:
    body = {
        "operation": operation,
        "predicate_type": predicate_type,
        "parameters": dict(parameters),
        "normalized_result": dict(result),
        "limitations": list(limitations),
    }
    return {"evidence_id": f"ev_{digest(body)}", **body}
