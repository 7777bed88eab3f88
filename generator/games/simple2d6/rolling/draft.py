"""A character in the making."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, TypeVar

from generator.core.model import Entry
from generator.core.problems import Fault, Problems
from generator.core.table import Table
from generator.games.simple2d6.character import Character
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.values.derive import Hero, derive

T = TypeVar("T")
E = TypeVar("E", bound=Entry)
_FILE_ORDER = "name player concept race stats traits skills languages weapons armour shield spells gear".split()  # noqa: SIM905


class Draft:
    """The contents of a character file, judged at each step by the rules that will later load it."""

    def __init__(self, rules: Rules, **data: Any) -> None:
        self.rules, self.data = rules, data

    def trial(self, **changes: Any) -> Hero:
        """The character with these changes. Raises Fault if that would be an error or a warning."""
        problems = Problems()
        hero = derive(Character.read(self.data | changes, problems), self.rules, problems)
        for problem in problems:
            raise Fault(problem.message, problem.suggestion)
        assert hero is not None
        return hero

    def tried(self, **changes: Any) -> Hero | None:
        try:
            return self.trial(**changes)
        except Fault:
            return None

    def finished(self) -> dict[str, Any]:
        return {key: self.data[key] for key in _FILE_ORDER if self.data.get(key)}


def public(table: Table[E]) -> list[E]:
    """A new character is a player's, so it gets nothing that the GM keeps secret."""
    return [entry for entry in table.values() if not entry.secret]


def shuffled(items: Iterable[T], random: Random, weight: Callable[[T], float] = lambda _: 1) -> list[T]:
    """Heavier items tend to come first, and weightless ones are left out."""
    draws = [(random.expovariate(weight(item)), item) for item in items if weight(item) > 0]
    return [item for _, item in sorted(draws, key=lambda draw: draw[0])]
