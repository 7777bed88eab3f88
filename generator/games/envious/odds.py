"""Rolling under a CV: 2d6 for a check, 5d6 for a spell or a modification."""

from fractions import Fraction

from generator.core.dice import chance_that, totals
from generator.games.envious.rules import ALWAYS_FAILS, Rules

CHECK_DICE, CASTING_DICE = 2, 5


def check_passes(cv: int, roll: int, rules: Rules) -> bool:
    """Only two 1s make the lowest total, and only two 6s the highest."""
    lowest, *_, highest = totals(CHECK_DICE)
    if roll == highest:
        return cv >= highest and rules.options.double_six != ALWAYS_FAILS
    return roll == lowest or roll < cv


def casting_passes(cv: int, roll: int) -> bool:
    return roll == CASTING_DICE or roll < cv


def is_miracle(roll: int, repeat: int, rules: Rules) -> bool:
    return roll == CASTING_DICE and repeat >= rules.casting.miracle_at


def check_chance(cv: int, rules: Rules) -> Fraction:
    return chance_that(CHECK_DICE, lambda roll: check_passes(cv, roll, rules))


def casting_chance(cv: int) -> Fraction:
    return chance_that(CASTING_DICE, lambda roll: casting_passes(cv, roll))


def miracle_chance(repeat: int, rules: Rules) -> Fraction:
    return chance_that(CASTING_DICE, lambda roll: is_miracle(roll, repeat, rules))


def telling_cvs(dice: int) -> range:
    """From the CV at which only all 1s pass, to the one at which every roll is under it."""
    return range(dice + 1, totals(dice)[-1] + 2)
