"""The terms of a 5d6 CV, which casting and modifying share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from generator.core.names import labelled
from generator.core.text import number
from generator.core.value import Part, Value
from generator.games.envious.rules import Craft

STATUS_TERM, HELPER_TERM, REPEAT_TERM = "Status", "Help", "Repeat"


@dataclass(frozen=True)
class Term:
    name: str
    label: str
    """What was scored: "Fire", "7 m"."""
    score: int


def total_of(terms: Iterable[Term]) -> Value:
    """A term of 0 stays, since a player counts them off."""
    return Value(tuple(Part(labelled(term.name, term.label), term.score) for term in terms))


def lacking(craft: Craft, own: Sequence[Term]) -> str:
    """Why someone with this skill and these Statuses cannot attempt it, if they cannot."""
    low = [f"{term.label or term.name} is {number(term.score)}" for term in own if term.score < craft.least]
    return f"{' and '.join(low)}; {'each' if low[1:] else 'it'} must be at least {number(craft.least)}" if low else ""


def attempts_needed(cv: int) -> int:
    """To raise Repeat, provided that one of them succeeds."""
    return max(1, cv)
