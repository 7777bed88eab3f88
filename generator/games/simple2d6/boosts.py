"""Raising a spell's range or duration, a step at a time."""

from collections.abc import Callable, Sequence
from fractions import Fraction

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


def further_ranges(spell: Spell, rules: Rules) -> Sequence[str]:
    """Each is one boost more than the last."""
    rung = None if spell.fixed_range else _rung(spell.range, rules.magic.ranges, lambda typed: length(typed, YARD))
    return () if rung is None else rules.magic.ranges[rung + 1 :]


def longer_durations(spell: Spell, rules: Rules) -> Sequence[str]:
    ladder, round_seconds = rules.magic.durations, rules.combat.round_seconds
    rung = None if spell.fixed_duration else _rung(spell.duration, ladder, lambda typed: duration(typed, round_seconds))
    return () if rung is None else ladder[rung + 1 :]
