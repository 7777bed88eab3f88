"""Refuses input that is too large, in the same words wherever it is found.

Each limit is a constant beside the code that it protects. docs/contributing/listed_limits.py lists them all
for the manual.
"""

from generator.core.problems import Fault
from generator.core.tree import Place

MB = 1_000_000


class OverLimit(Fault):
    """The Fault for input that is too large: "this is over the limit of 1,000 items to a list. Leave some out."

    There `most` is 1000, `unit` is "items to a list", and `advice` is the second sentence. `opening` replaces
    "this is". To report it and carry on, pass it to `Problems.fault` instead of raising it.
    """

    def __init__(self, most: int, unit: str, advice: str, *, opening: str = "this is", at: Place | None = None) -> None:
        super().__init__(f"{opening} over the limit of {most:,} {unit}.", advice, at)


def check_limit(
    count: int, most: int, unit: str, advice: str, *, opening: str = "this is", at: Place | None = None
) -> None:
    """Raises OverLimit if `count` is more than `most`."""
    if count > most:
        raise OverLimit(most, unit, advice, opening=opening, at=at)


def check_bytes(size: int, most: int, advice: str, *, unit: str = "MB", opening: str = "this is") -> None:
    """Raises OverLimit if `size` is more than `most`. Both are in bytes, and the message is in megabytes."""
    if size > most:
        raise OverLimit(most // MB, unit, advice, opening=opening)
