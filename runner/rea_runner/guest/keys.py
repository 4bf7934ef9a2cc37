"""W3C key names and the X keysyms that they stand for."""

import unicodedata

NAMED = {
    "Alt": 0xFFE9,
    "AltGraph": 0xFE03,
    "CapsLock": 0xFFE5,
    "Control": 0xFFE3,
    "Meta": 0xFFEB,
    "NumLock": 0xFF7F,
    "ScrollLock": 0xFF14,
    "Shift": 0xFFE1,
    "Super": 0xFFEB,
    "Enter": 0xFF0D,
    "Tab": 0xFF09,
    "Escape": 0xFF1B,
    "Backspace": 0xFF08,
    "Delete": 0xFFFF,
    "Insert": 0xFF63,
    "ArrowLeft": 0xFF51,
    "ArrowUp": 0xFF52,
    "ArrowRight": 0xFF53,
    "ArrowDown": 0xFF54,
    "Home": 0xFF50,
    "End": 0xFF57,
    "PageUp": 0xFF55,
    "PageDown": 0xFF56,
    "ContextMenu": 0xFF67,
    "PrintScreen": 0xFF61,
    "Pause": 0xFF13,
    "Clear": 0xFF0B,
    "Undo": 0xFF65,
    "Redo": 0xFF66,
    "Find": 0xFF68,
    "Cancel": 0xFF69,
    "Help": 0xFF6A,
    "Copy": 0x1008FF57,
    "Cut": 0x1008FF58,
    "Paste": 0x1008FF6D,
    **{f"F{number}": 0xFFBD + number for number in range(1, 25)},
}
_TYPED = {"\n": "Enter", "\t": "Tab"}
_BY_LOWER_CASE = {name.lower(): name for name in NAMED}
_UNICODE = 0x01000000


def canonical(key: str) -> str | None:
    """Return a key as W3C spells it, or None if it is neither a known name nor a typable character."""
    if len(key) != 1:
        return _BY_LOWER_CASE.get(key.lower())
    return _TYPED.get(key, None if unicodedata.category(key) in ("Cc", "Cs") else key)


def keysym(key: str) -> int:
    name = canonical(key)
    if name is None:
        raise ValueError(f"{key!r} is not a key")
    if name in NAMED:
        return NAMED[name]
    return ord(name) if ord(name) < 0x100 else _UNICODE | ord(name)
