"""Each bundled creature is as dangerous to rolled parties as its chapter says."""

from itertools import product
from random import Random
from statistics import fmean

import pytest

from generator.core.problems import Problems
from generator.games.game import Wishes
from generator.games.registry import Registry
from generator.games.simple2d6.danger import combatant
from generator.games.simple2d6.play.battle import fought
from generator.library.characters.creatures import loaded_creature
from generator.library.rules.house_rules import RuleSet

BEATEN = {"Pest": 12, "Minor threat": 7, "Even match": 4, "Dangerous": 2, "Deadly": 1, "Overwhelming": 0}
MOST_ROUNDS = {"Pest": 1.5, "Minor threat": 3, "Even match": 6, "Dangerous": 12, "Overwhelming": 1000}


def rolled(rule_set, count, wishes):
    game, rules = rule_set.game, rule_set.rules
    files = (game.making.roll(rules, Random(seed), wishes) for seed in range(count))
    return [game.derive(game.character_model.read(data, Problems()), rules, Problems()) for data in files]


def ranked(rule_set):
    creatures = rule_set.rules.creatures.values()
    assert all(creature.example and creature.about for creature in creatures)
    return [loaded_creature(creature, rule_set) for creature in creatures if creature.rank]


@pytest.mark.slow
def test_simple_2d6_ranks_say_how_many_a_party_of_four_beats_three_times_in_four():
    rule_set = RuleSet.plain(Registry.bundled().named("simple2d6"))
    rules = rule_set.rules.model_copy(update={"rolling": rule_set.rules.rolling.model_copy(update={"melees": 12})})
    heroes = [combatant(hero) for hero in rolled(rule_set, 80, Wishes(method="arrange"))]
    parties = [heroes[first : first + 4] for first in range(0, 80, 4)]

    def wins(creature, count):
        foes = [combatant(creature.derived) for _ in range(count)]
        return fmean(fought(party, foes, rules, Random(number)).won / 12 for number, party in enumerate(parties))

    wrong = {}
    for creature in ranked(rule_set):
        beaten = BEATEN[creature.character.rank]
        too_many = min((count for count in BEATEN.values() if count > beaten), default=None)
        chances = wins(creature, beaten) if beaten else 1, wins(creature, too_many) if too_many else 0
        if not chances[0] >= 0.75 > chances[1]:
            wrong[creature.character.name] = chances
    assert not wrong


def test_envious_ranks_say_how_long_it_stands_against_four_who_brawl():
    rule_set = RuleSet.plain(Registry.bundled().named("envious"))
    checks = [sum(dice) for dice in product(range(1, 7), repeat=2)]
    damages = [sum(dice) for dice in product(range(1, 7), repeat=3)]
    cvs = [
        max(hero.values["check.strength.brawl"], hero.values["check.dexterity.brawl"])
        for hero in rolled(rule_set, 48, Wishes())
    ]
    hits_a_round = 4 * 2 * fmean(roll < cv for cv in cvs for roll in checks)

    creatures = ranked(rule_set)
    assert len(creatures) == 10
    for creature in creatures:
        health, defence = (
            int(words.removesuffix("†")) for words in (creature.character.health, creature.character.defence)
        )
        rounds = health / hits_a_round / fmean(max(0, damage - defence) for damage in damages)
        assert creature.character.rank == next(rank for rank, most in MOST_ROUNDS.items() if rounds <= most)
        assert defence <= rule_set.rules.combat.most_defence
