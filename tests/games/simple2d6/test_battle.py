"""The melees that judge an encounter, against exact sums."""

from collections import Counter
from functools import cache
from itertools import product
from math import sqrt
from random import Random

import pytest

from generator.core.problems import Problems
from generator.games.registry import Registry
from generator.games.simple2d6.danger import combatant
from generator.games.simple2d6.play.battle import fought
from generator.library.rules.bundled import base_rules

GAME, RULES = Registry.bundled().named("simple2d6"), base_rules("simple2d6")
SPREADS = Counter(a + b - c - d for a, b, c, d in product(range(1, 7), repeat=4))


def swordsman(melee, tuf=7, armour=0):
    stats = dict.fromkeys(["str", "ag", "per", "int", "lks", "ptn"], 7) | {"tuf": tuf}
    data = {"name": "A", "stats": stats, "skills": {"Melee": melee}, "weapons": ["Arming Sword"], "experienced": True}
    data |= {"armour": [{"name": "Hide", "value": armour}]} if armour else {}
    return combatant(GAME.derive(GAME.character_model.read(data, Problems()), RULES, Problems()))


def exactly(ours, theirs):
    """A bout deals its margin less armour. Damage past Toughness is a penalty, and past twice that, out."""
    (skill, tuf, armour), (foe_skill, foe_tuf, foe_armour) = ours, theirs

    @cache
    def wins(taken, dealt):
        if taken > 2 * tuf or dealt > 2 * foe_tuf:
            return float(dealt > 2 * foe_tuf)
        edge = skill - max(0, taken - tuf) - foe_skill + max(0, dealt - foe_tuf)
        after = Counter()
        for spread, ways in SPREADS.items():
            after[taken + max(0, -spread - edge - armour), dealt + max(0, spread + edge - foe_armour)] += ways
        del after[taken, dealt]
        return sum(ways * wins(*state) for state, ways in after.items()) / after.total()

    return wins(0, 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ours", "theirs"), [((3, 7, 0), (3, 7, 0)), ((4, 6, 0), (3, 8, 0)), ((2, 7, 2), (3, 7, 0)), ((2, 8, 1), (3, 6, 2))]
)
def test_one_on_one_agrees_with_the_exact_chance(ours, theirs):
    hero, foe = swordsman(*ours), swordsman(*theirs)
    tally, chance = fought([hero], [foe], RULES, Random(1)), exactly(ours, theirs)
    assert 0.1 < chance < 0.9
    assert tally.melees == 2000
    assert abs(tally.won / 2000 - chance) < 3 * sqrt(chance * (1 - chance) / 2000)
    assert (tally.downs[hero], tally.downs[foe]) == (tally.lost, tally.won)


@pytest.mark.slow
def test_no_one_wins_through_armour_that_stops_everything():
    tally = fought([swordsman(1, armour=10)], [swordsman(1, armour=10)], RULES, Random(1))
    assert (tally.undecided, tally.usual_rounds) == (2000, None)


def test_two_against_one_is_better_than_two_fights_in_turn():
    assert fought([swordsman(3), swordsman(3)], [swordsman(3)], RULES, Random(1)).won > 0.9 * 2000
