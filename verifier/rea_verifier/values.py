"""Comparing JSON values."""

import decimal
import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

_NUMERAL = re.compile(r"[+-]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][+-]?[0-9]++)?")
_EXACT = decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX, Emin=decimal.MIN_EMIN, traps=[])


def is_number(value: Any) -> bool:
    return type(value) in (int, float, Decimal)


def equal(expected: Any, found: Any) -> bool:
    """JSON equality: numbers by value, never a boolean for a number, objects in any order."""
    pending = [(expected, found)]
    while pending:
        left, right = pending.pop()
        if isinstance(left, dict):
            if not isinstance(right, Mapping) or left.keys() != set(right):
                return False
            pending += [(value, right[key]) for key, value in left.items()]
        elif isinstance(left, list):
            if not isinstance(right, Sequence) or isinstance(right, str) or len(left) != len(right):
                return False
            pending += zip(left, right, strict=True)
        elif type(left) is type(right):
            if left != right:
                return False
        elif not (is_number(left) and is_number(right) and as_number(left) == as_number(right)):
            return False
    return True


def strings_in(value: Any) -> Iterator[str]:
    """Yield every string in a JSON value, keys included."""
    pending = [value]
    while pending:
        one = pending.pop()
        if isinstance(one, str):
            yield one
        elif isinstance(one, dict | list):
            pending += [*one, *one.values()] if isinstance(one, dict) else one


def as_number(value: Any) -> Decimal | None:
    """Return a finite number, or a string that is a decimal numeral, as an exact decimal."""
    if not (is_number(value) or (isinstance(value, str) and _NUMERAL.fullmatch(value))):
        return None
    number = _EXACT.create_decimal(repr(value) if isinstance(value, float) else value)
    return number if number.is_finite() else None


def is_within(found: Any, expected: float, tolerance: float) -> bool:
    number, centre, margin = as_number(found), as_number(expected), as_number(tolerance)
    if number is None or centre is None or margin is None:
        return False
    # The document's number is only compared: arithmetic on 1e999999999 would need a billion digits.
    return _EXACT.subtract(centre, margin) <= number <= _EXACT.add(centre, margin)
