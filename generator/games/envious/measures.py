"""How far, how long and how big. A file's words are kept as typed, since the length of a round is a rule."""

import re
from fractions import Fraction
from math import ceil
from typing import Annotated

from generator.core.names import fold, spellings
from generator.core.problems import Fault
from generator.core.scalars import as_line, as_whole, scalar
from generator.core.text import counted
from generator.core.tree import RawValue
from generator.core.units import HOUR, MINUTE, duration, length

SELF, TOUCH, INSTANT = "self", "touch", "instant"
_NO_DISTANCE = spellings([SELF, TOUCH], {"caster": SELF, "personal": SELF, "touching": TOUCH, "contact": TOUCH})
_NO_TIME = spellings([INSTANT, "instantaneous", "instantly"])
_ENDLESS = spellings(["permanent", "permanently", "forever"])


def metres(distance: str) -> Fraction:
    """Reads a distance. "self" and "touch" are 0. Raises Fault if it is no distance."""
    return Fraction() if fold(distance) in _NO_DISTANCE else length(distance, Fraction(1))


def is_self(distance: str) -> bool:
    return _NO_DISTANCE.get(fold(distance)) == SELF


def seconds(time: str, round_seconds: int) -> Fraction:
    """Reads a time. "instant" is 0. Raises Fault if it is no time, or has no end."""
    if fold(time) in _ENDLESS:
        raise Fault("the rules have no score for a spell that never ends.", 'Give it a time, such as "5 min".')
    return Fraction() if fold(time) in _NO_TIME else duration(time, round_seconds)


def people(size: str) -> int | None:
    """Reads a size like "3 people", who are needed to carry the item. Returns None for any other size."""
    match = re.fullmatch(r"(\d+)[\s-]*(?:people|persons?)", size.strip().lower())
    return as_whole(match[1], 1) if match else None


def _decimal(amount: Fraction) -> str:
    # Rounded up like the ladders, so that 5.001 m never prints as the 5 m that would score better.
    return f"{ceil(amount * 100) / 100:.2f}".rstrip("0").removesuffix(".")


def in_metres(amount: Fraction | int) -> str:
    return f"{_decimal(Fraction(amount))}\u00a0m"


def in_seconds(amount: Fraction | int) -> str:
    """Writes a time in the largest unit that gives a whole or a half."""
    for name, size in (("h", HOUR), ("min", MINUTE)):
        if amount >= size and 2 * amount % size == 0:
            return f"{_decimal(Fraction(amount, size))}\u00a0{name}"
    return f"{_decimal(Fraction(amount))}\u00a0s"


def in_people(count: int) -> str:
    return counted(count, "person", "people")


def _as_distance(raw: RawValue) -> str:
    distance = as_line(raw)
    metres(distance)  # Only for its Fault.
    return distance


def _as_time(raw: RawValue) -> str:
    time = as_line(raw)
    seconds(time, 1)  # Only for its Fault.
    return time


Distance = Annotated[str, scalar(_as_distance, {"type": ["string", "number"], "examples": [SELF, TOUCH, "5 m"]})]
Time = Annotated[str, scalar(_as_time, {"type": ["string", "number"], "examples": [INSTANT, "30 s", "1 min"]})]
