"""Reads lengths and times as people type them."""

import re
from collections.abc import Mapping
from fractions import Fraction

from generator.core.problems import Fault
from generator.core.text import one_line
from generator.core.written_numbers import AmbiguousNumber

YARD = Fraction("0.9144")
MINUTE = 60
HOUR = 60 * MINUTE
_DAY = 24 * HOUR
_METRES = {
    "yd|yds|yard|yards|y": YARD,
    "ft|foot|feet|'": YARD / 3,
    "cm|centimetre|centimetres|centimeter|centimeters": Fraction(1, 100),
    "m|metre|metres|meter|meters": Fraction(1),
    "km|kilometre|kilometres|kilometer|kilometers": Fraction(1000),
    "mi|mile|miles": YARD * 1760,
    "league|leagues": YARD * 1760 * 3,
}
_SECONDS = {
    "s|sec|secs|second|seconds": 1,
    "m|min|mins|minute|minutes": MINUTE,
    "h|hr|hrs|hour|hours": HOUR,
    "d|day|days": _DAY,
    "week|weeks": 7 * _DAY,
    "month|months": 30 * _DAY,
    "season|seasons": 91 * _DAY,
    "year|years": 365 * _DAY,
}
# A number, or "a" or "one", and then its unit.
_AMOUNT = r"(\d{1,9}(?:[.,]\d{1,9})?|\.\d{1,9}|an?\b|one\b)[\s-]*([a-z']*)\.?"
_BETWEEN_AMOUNTS = r"(?<=[a-z])(?:\.?,?\s*|\s+and\s+)(?=\d)"


def _number(written: str) -> Fraction:
    """Reads a number with a decimal point or comma. Raises Fault at one such as 1,500, which could mean two things."""
    if re.fullmatch(r"[1-9]\d{0,2}(?:,\d{3}|\.\d\d0)", written):
        raise AmbiguousNumber(written)
    return Fraction(1 if written.isalpha() else written.replace(",", "."))


def _measured(written: str, units: Mapping[str, Fraction | int], bare: Fraction | int) -> Fraction | None:
    """Reads one amount, or several in falling units such as `1 min 30 s`. None if it is neither.

    `bare` is the unit of a lone number.
    """
    text = re.sub(r"^(within|up to|for) ", "", one_line(written.lower()))
    sizes = {name: size for names, size in units.items() for name in names.split("|")}
    amounts = [re.fullmatch(_AMOUNT, piece) for piece in re.split(_BETWEEN_AMOUNTS, text)]
    if len(amounts) == 1:
        sizes[""] = bare
    known = [(amount[1], sizes[amount[2]]) for amount in amounts if amount and amount[2] in sizes]
    order = [size for _, size in known]
    if len(known) < len(amounts) or order != sorted(set(order), reverse=True):
        return None
    return sum((_number(count) * size for count, size in known), Fraction())


def length(written: str, unit: Fraction) -> Fraction:
    """Reads `40 yards`, `120ft` or a bare number, and counts it in a `unit` that is so many metres. Raises Fault."""
    if (metres := _measured(written, _METRES, unit)) is None:
        example = "40 yards" if unit == YARD else "15 m"
        raise Fault(f'"{written}" is not a length.', f'Write a number and a unit, such as "{example}".')
    return metres / unit


def duration(written: str, round_seconds: int) -> Fraction:
    """Reads `90s`, `1.5 min`, `1:30`, `3 rounds` or a bare number, as seconds. Raises Fault."""
    spelt = re.sub(r"^\s*(\d+):([0-5]\d)\s*$", r"\1 min \2 s", written)
    if (seconds := _measured(spelt, {**_SECONDS, "round|rounds|turn|turns|cr": round_seconds}, 1)) is None:
        raise Fault(f'"{written}" is not a length of time.', 'Write a number and a unit, such as "30 s" or "1.5 min".')
    return seconds
