"""Pressing keys through XTEST. A character that the layout lacks is lent a key for the purpose."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from Xlib import X

from rea_runner.guest.idle import DRAINED, Idleness
from rea_runner.guest.keys import NAMED, keysym

_LAYOUT = range(8, 136)
_SPARE = (range(136, 203), range(208, 256))
"""Media keys. Between the two runs lie keys that carry modifiers."""
_CAPACITY = sum(map(len, _SPARE)) - 16
"""How many keys are lent at once for typing, leaving some for keys that are held."""


class Keyboard:
    def __init__(self, x: Any, idleness: Idleness) -> None:
        self._x = x
        self._idleness = idleness
        self._layout: dict[int, tuple[int, bool]] = {}
        for code, levels in zip(_LAYOUT, x.get_keyboard_mapping(_LAYOUT.start, len(_LAYOUT)), strict=True):
            self._layout.setdefault(levels[0], (code, False))
            self._layout.setdefault(levels[1], (code, True))
        self._shift = self._layout[NAMED["Shift"]][0]
        self._lent: dict[int, int] = {}
        self._just_released: set[int] = set()
        self._held: dict[int, list[int]] = {}
        """For each keysym that is down, the keycodes pressed for it."""

    def type(self, text: str, hold_ms: int = 0, delay_ms: int = 0) -> None:
        with self._without_caps_lock():
            for symbols in self._batches(text):
                self._lend(symbols)
                for symbol in symbols:
                    self._release(self._press(symbol, delay_ms), hold_ms)

    def chord(self, keys: list[str], hold_ms: int = 0) -> None:
        with self.holding(keys, hold_ms):
            pass

    @contextmanager
    def holding(self, keys: list[str], hold_ms: int = 0) -> Iterator[None]:
        fresh = [key for key in keys if keysym(key) not in self._held]
        self.down(fresh)
        try:
            yield
        finally:
            self.up(reversed(fresh), hold_ms)

    def down(self, keys: list[str]) -> None:
        """A key that is down already is pressed again, as by auto-repeat."""
        symbols = [keysym(key) for key in keys]
        self._lend(symbols)
        for symbol in symbols:
            self._release(self._held.pop(symbol, []))
            self._held[symbol] = self._press(symbol)

    def up(self, keys: Iterable[str], after_ms: int = 0) -> None:
        self._release(
            [code for key in reversed([*keys]) for code in self._held.pop(keysym(key), [])], after_ms
        )

    def release_all(self) -> None:
        self._release([code for codes in self._held.values() for code in codes])
        self._held.clear()

    def _batches(self, text: str) -> Iterator[list[int]]:
        batch: list[int] = []
        lacking: set[int] = set()
        for symbol in map(keysym, text):
            if symbol not in self._layout:
                lacking.add(symbol)
            if len(lacking) > _CAPACITY:
                yield batch
                batch, lacking = [], {symbol}
            batch.append(symbol)
        yield batch

    def _press(self, symbol: int, after_ms: int = 0) -> list[int]:
        code, shifted = self._layout.get(symbol) or (self._lent[symbol], False)
        needs_shift = shifted and not any(self._shift in codes for codes in self._held.values())
        codes = [self._shift, code] if needs_shift else [code]
        self._send(X.KeyPress, codes, after_ms)
        return codes

    def _release(self, codes: list[int], after_ms: int = 0) -> None:
        self._send(X.KeyRelease, codes[::-1], after_ms)

    def _send(self, event: int, codes: list[int], after_ms: int) -> None:
        for index, code in enumerate(codes):
            delay_ms = 0 if index else after_ms
            if event == X.KeyRelease:
                self._just_released.add(code)
            elif code in self._just_released:
                # Apps take a release and a press in one millisecond for auto-repeat, and may drop one.
                delay_ms = max(delay_ms, 1)
                self._just_released.clear()
            self._x.xtest_fake_input(event, code, time=delay_ms)

    def _lend(self, symbols: list[int]) -> None:
        wanted = [symbol for symbol in dict.fromkeys(symbols) if symbol not in self._layout]
        if all(symbol in self._lent for symbol in wanted):
            return
        # An app looks a key up when it gets to it, so none may be on its way while the keys change.
        self._drain()
        kept = {code: symbol for symbol, code in self._lent.items() if symbol in self._held}
        free = [code for run in _SPARE for code in run if code not in kept]
        recent = dict.fromkeys([*wanted, *self._lent])
        kept.update(zip(free, [symbol for symbol in recent if symbol not in kept.values()], strict=False))
        self._lent = {symbol: code for code, symbol in kept.items()}
        for run in _SPARE:
            self._x.change_keyboard_mapping(run.start, [(kept.get(code, X.NoSymbol),) * 2 for code in run])
        self._drain()

    def _drain(self) -> None:
        self._x.sync()
        self._idleness.wait(DRAINED)

    @contextmanager
    def _without_caps_lock(self) -> Iterator[None]:
        toggle = ["CapsLock"] if self._x.screen().root.query_pointer().mask & X.LockMask else []
        self.chord(toggle)
        yield
        self.chord(toggle)
