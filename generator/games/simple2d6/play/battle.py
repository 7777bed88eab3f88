"""A whole melee between two sides, bout by bout, until one of them is down."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from statistics import median_low

from generator.core import dice
from generator.games.simple2d6.play.melee import Fighter, bout, tiring_penalty
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.stats import DICE

MOST_TURNS = 2_000_000
"""A turn is one fighter's round."""


@dataclass(frozen=True, eq=False)
class Combatant:
    fresh: Fighter
    penalties: Sequence[int]
    """By damage taken. At the first amount that is not here, they are out."""

    damage: int = 0
    tires_after: int | None = None
    _hindered: dict[int, Fighter] = field(default_factory=dict)

    def at(self, damage: int, round_: int, rules: Rules) -> Fighter:
        penalty = self.penalties[damage]
        if self.tires_after is not None:
            penalty += tiring_penalty(round_, self.tires_after, rules)
        if penalty not in self._hindered:
            self._hindered[penalty] = replace(self.fresh, bonus=self.fresh.bonus - penalty)
        return self._hindered[penalty]


@dataclass
class Tally:
    melees: int = 0
    won: int = 0
    lost: int = 0
    downs: Counter[Combatant] = field(default_factory=Counter)
    rounds: list[int] = field(default_factory=list)
    """Of each melee that was decided."""

    @property
    def undecided(self) -> int:
        return self.melees - self.won - self.lost

    @property
    def usual_rounds(self) -> int | None:
        return median_low(self.rounds) if self.rounds else None


def _round(
    sides: Sequence[Sequence[Combatant]], taken: dict[Combatant, int], number: int, rules: Rules, random: Random
) -> None:
    """The larger side spreads itself evenly over the smaller, and all blows land at once."""
    few, many = sorted(sides, key=len)
    for place, lone in enumerate(few):
        gang = many[place :: len(few)][: rules.combat.most_attackers]
        attackers = [(it.at(taken[it], number, rules), dice.roll(DICE, random)) for it in gang]
        exchanges = bout(attackers, lone.at(taken[lone], number, rules), dice.roll(DICE, random), rules)
        for attacker, exchange in zip(gang, exchanges, strict=True):
            taken[lone] += exchange.dealt
            taken[attacker] += exchange.taken


def fought(party: Sequence[Combatant], foes: Sequence[Combatant], rules: Rules, random: Random) -> Tally:
    """A very large or long fight is fought fewer times."""
    tally, turns = Tally(), 0
    while tally.melees < rules.rolling.melees and turns < MOST_TURNS:
        tally.melees += 1
        taken = {it: it.damage for it in (*party, *foes)}
        sides = [random.sample(side, len(side)) for side in (party, foes)]
        for number in range(rules.rolling.most_rounds + 1):
            turns += sum(map(len, sides))
            if number:
                _round(sides, taken, number, rules, random)
            sides = [[it for it in side if taken[it] < len(it.penalties)] for side in sides]
            if not all(sides):
                tally.won += bool(sides[0])
                tally.lost += not sides[0]
                tally.rounds.append(number)
                break
        tally.downs.update(it for it, damage in taken.items() if damage >= len(it.penalties))
    return tally
