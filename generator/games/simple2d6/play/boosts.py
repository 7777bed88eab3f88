"""Raising a spell's range or duration, a step at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from generator.core.names import fold
from generator.core.problems import Fault
from generator.core.units import YARD, duration, length
from generator.games.simple2d6.entries import Spell
from generator.games.simple2d6.rules import Rules

_Measure = Callable[[str], Fraction]
_OTHER_WORDS = {"instant": "instantaneous"}


def _measured(typed: str, measure: _Measure) -> Fraction | None:
    try:
        return measure(typed)
    except Fault:
        return None


def _rung(typed: str, ladder: Sequence[str], measure: _Measure) -> int | None:
    """The highest that is no more than `typed`. None for what the ladder cannot place, such as "1 favour"."""
    names = [fold(rung) for rung in ladder]
    if (name := _OTHER_WORDS.get(fold(typed), fold(typed))) in names:
        return names.index(name)
    amounts = {place: amount for place, rung in enumerate(ladder) if (amount := _measured(rung, measure)) is not None}
    if (wanted := _measured(typed, measure)) is None or not amounts:
        return None
    return max((place for place, amount in amounts.items() if amount <= wanted), default=min(amounts) - 1)


@dataclass(frozen=True)
class Boosts:
    """One of a spell's two ladders, from where the spell stands on it."""

    noun: str
    base: str
    fixed: bool
    ladder: Sequence[str]
    measure: _Measure

    @property
    def further(self) -> Sequence[str]:
        """Each is one boost more than the last."""
        rung = None if self.fixed else _rung(self.base, self.ladder, self.measure)
        return () if rung is None else self.ladder[rung + 1 :]

    @property
    def can_rise(self) -> bool:
        return not self.fixed and _rung(self.base, self.ladder, self.measure) is not None

    def to(self, wanted: str) -> tuple[int, str]:
        """How many boosts reach `wanted`, and where they end. Less earns nothing. Raises Fault at an unknown word."""
        rung = _rung(wanted, self.ladder, self.measure)
        if rung is None:
            words = [step for step in self.ladder if _measured(step, self.measure) is None]
            example = f'Give an amount like "{self.ladder[len(self.ladder) // 2]}"' if self.ladder else "Give none"
            raise Fault(f'"{wanted}" is not a {self.noun}.', f"{example}, or one of: {', '.join(words)}.")
        amount, usual = _measured(wanted, self.measure), _measured(self.base, self.measure)
        if amount is not None and usual is not None and amount <= usual:
            return 0, self.base
        if amount is not None and (rung < 0 or amount != _measured(self.ladder[rung], self.measure)) and amount:
            rung += 1
        if rung >= len(self.ladder):
            raise Fault(f'"{wanted}" is beyond the ladder.', f"It ends at {self.ladder[-1]}.")
        steps = max(0, rung + 1 - (len(self.ladder) - len(self.further)))
        return steps, self.ladder[rung] if steps else self.base


def ranges(spell: Spell, rules: Rules) -> Boosts:
    return Boosts("range", spell.range, spell.fixed_range, rules.magic.ranges, lambda typed: length(typed, YARD))


def durations(spell: Spell, rules: Rules) -> Boosts:
    measure = partial(duration, round_seconds=rules.combat.round_seconds)
    return Boosts("duration", spell.duration, spell.fixed_duration, rules.magic.durations, measure)
