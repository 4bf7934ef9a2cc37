"""An action as a caption."""

import json
from collections.abc import Mapping
from typing import Any

MAX_CAPTION = 200
USUAL = {"button": "left", "count": 1, "repeat": 1}


def in_words(action: Mapping[str, Any]) -> str:
    rest = dict(action)
    words = [str(rest.pop("action")).replace("_", " ")]
    if "keys" in rest:
        words.append("+".join(rest.pop("keys") or ()))
    if rest.get("x") is not None:
        words.append(f"at {rest.pop('x'):g}, {rest.pop('y'):g}")
    if "text" in rest:
        words.append(json.dumps(rest.pop("text"), ensure_ascii=False))
    words += [f"{name}={value}" for name, value in rest.items() if value and value != USUAL.get(name)]
    caption = " ".join(words)
    return caption if len(caption) <= MAX_CAPTION else f"{caption[:MAX_CAPTION]}…"
