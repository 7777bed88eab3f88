"""Lengths as people type them."""

import re
from fractions import Fraction

from generator.core.problems import Fault

YARD = Fraction("0.9144")
_METRES = {
    "yd|yds|yard|yards|y": YARD,
    "ft|foot|feet|'": YARD / 3,
    "m|metre|metres|meter|meters": Fraction(1),
    "km|kilometre|kilometres|kilometer|kilometers": Fraction(1000),
    "mi|mile|miles": YARD * 1760,
    "league|leagues": YARD * 1760 * 3,
}


def length(typed: str, unit: Fraction) -> Fraction:
    """`40 yards`, `120ft` or a bare number, counted in `unit` (given in metres)."""
    match = re.fullmatch(r"(\d{1,9}(?:\.\d{1,9})?)\s*([a-z']*)\.?", typed.strip().lower())
    if match and not match[2]:
        return Fraction(match[1])
    for names, metres in _METRES.items():
        if match and match[2] in names.split("|"):
            return Fraction(match[1]) * metres / unit
    raise Fault(f'"{typed}" is not a length.', 'Write a number and a unit, such as "40 yards".')
