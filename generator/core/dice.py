"""Six-sided dice: rolls, and exact odds."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

FACES = range(1, 7)


def totals(dice: int) -> range:
    return range(dice, dice * max(FACES) + 1)


def roll(dice: int, random: Random) -> int:
    return sum(random.choice(FACES) for _ in range(dice))


@cache
def _ways(dice: int) -> Counter[int]:
    return Counter(map(sum, product(FACES, repeat=dice)))


def chance_that(dice: int, passes: Callable[[int], bool]) -> Fraction:
    ways = _ways(dice)
    return Fraction(sum(count for total, count in ways.items() if passes(total)), ways.total())


@cache
def chance_at_least(dice: int, target: int) -> Fraction:
    return chance_that(dice, lambda total: total >= target)
