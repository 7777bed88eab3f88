"""The three ways to get seven statistics."""

import re
from random import Random

from generator.core import dice
from generator.core.choices import chosen
from generator.core.names import spellings
from generator.core.problems import Fault
from generator.core.scalars import as_whole
from generator.games.kit.drafting import shuffled
from generator.games.simple2d6.entries import Skill
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.stats import STATS

IN_ORDER, ARRANGE, ARRAY = METHODS = ("in-order", "arrange", "array")


def method_named(typed: str) -> str:
    """Finds a method by any spelling. Raises Fault if there is none."""
    return chosen(typed, spellings(METHODS, {"placed": ARRANGE, "arranged": ARRANGE}))


def possible_rolls(rules: Rules) -> range:
    """Gives the totals that the dice can roll for a statistic."""
    return dice.totals(rules.dice.statistic)


def numbers_typed(typed: str, rules: Rules) -> list[int]:
    """Reads the totals of dice that were rolled at the table. Raises Fault unless there is one for each statistic."""
    numbers = re.findall(r"[^\s,;/]+", typed)
    if len(numbers) != len(STATS):
        raise Fault(f"expected {len(STATS)} rolls, not {len(numbers)}.", f"Give one for each of {', '.join(STATS)}.")
    possible = possible_rolls(rules)
    return [as_whole(number, possible[0], possible[-1]) for number in numbers]


def numbers_for(method: str, rules: Rules, random: Random) -> list[int]:
    """Rolls a number for each statistic, or takes those of the array."""
    if method == ARRAY:
        return list(rules.creation.array)
    return [dice.d6(rules.dice.statistic).roll(random) for _ in STATS]


def arranged(numbers: list[int], calling: Skill | None, rules: Rules, random: Random) -> dict[str, int]:
    """Places the numbers as a player would: the best where the calling needs them, and no poor one on the cap."""
    first = list(dict.fromkeys(shuffled(calling.suits if calling else (), random)))
    rest = shuffled([stat for stat in STATS if stat not in first], random)
    if rules.creation.cap_stat in rest[-2:]:
        rest.remove(rules.creation.cap_stat)
        rest.insert(0, rules.creation.cap_stat)
    placed = dict(zip(first + rest, sorted(numbers, reverse=True), strict=True))
    return {stat: placed[stat] for stat in STATS}
