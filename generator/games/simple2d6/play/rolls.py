"""Tests, opposed tests, feats and resisting."""

from dataclasses import dataclass
from fractions import Fraction

from generator.core.dice import chance_at_least, totals
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.stats import DICE


def passes(total: int, tn: int) -> bool:
    """No roll passes or fails of itself. Resisting and saving a bow are tests like any other."""
    return total >= tn


def chance(bonus: int, tn: int) -> Fraction:
    return chance_at_least(DICE, tn - bonus)


@dataclass(frozen=True)
class Contest:
    win: Fraction
    tie: Fraction
    lose: Fraction


def margins(lead: int) -> dict[int, Fraction]:
    """The chance of each margin, for a side whose bonus is `lead` higher. A negative one is the other side's."""
    # One roll less another is spread like twice the dice, less their middle total.
    spread = totals(2 * DICE)
    middle = (spread[0] + spread[-1]) // 2
    return {
        total - middle + lead: chance_at_least(2 * DICE, total) - chance_at_least(2 * DICE, total + 1)
        for total in spread
    }


def contest(lead: int) -> Contest:
    odds = margins(lead)
    win, tie = sum((share for margin, share in odds.items() if margin > 0), Fraction()), odds.get(0, Fraction())
    return Contest(win, tie, 1 - win - tie)


@dataclass(frozen=True)
class Feat:
    total: int
    succeeds: bool

    @property
    def loses_stake(self) -> bool:
        return not self.succeeds


def feat(total: int, bonus: int, target: int, opposed: bool) -> Feat:
    """`bonus` is what the stake bought. An opponent's total must be beaten, and a TN only met."""
    return Feat(total + bonus, passes(total + bonus, target + opposed))


def hours_to_learn(level: int, rules: Rules) -> int:
    return max(0, rules.learning.hours - level)
