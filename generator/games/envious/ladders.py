"""A ladder turns an amount into a score."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import count
from math import ceil
from typing import Annotated

from pydantic import BeforeValidator, Field

from generator.core.model import Model, as_map
from generator.core.problems import Fault
from generator.core.scalars import Positive, Whole, as_whole
from generator.core.table import Table
from generator.core.text import counted
from generator.core.tree import Map, RawValue, Text, placed
from generator.games.envious.measures import in_metres, in_people, in_seconds, metres, seconds


def _keyed_by(amount_of: Callable[[str], Fraction | int]) -> BeforeValidator:
    """Makes a reader that spells each step in one way, so that `5 m` in a house rule changes the step `5`."""

    def keyed(raw: RawValue) -> Map:
        steps = placed(Map(), raw)
        for typed, score in as_map(raw).items():
            amount = amount_of(str(typed))
            if amount != int(amount) or "round" in str(typed).lower() or "turn" in str(typed).lower():
                raise Fault(f'"{typed}" cannot be a step.', "Use whole metres or seconds.")
            if str(amount) in steps:
                raise Fault(f'the step "{typed}" is given twice.', "Keep one.")
            steps[placed(Text(amount), typed)] = score
        return steps

    return BeforeValidator(keyed)


class Ladder(Model):
    """Scores by amount. Past the last of the `steps`, the score drops by `loses` for `every` so much more."""

    steps: Annotated[Table[Whole], _keyed_by(lambda typed: as_whole(typed, 0))] = Field(default_factory=Table)
    every: Positive = 1
    loses: Positive = 1

    @property
    def rungs(self) -> list[tuple[int, int]]:
        """Each step's amount and score, from the least amount."""
        return sorted((int(step), score) for step, score in self.steps.items())

    def score(self, amount: Fraction | int) -> int:
        """Gives the score of the first step that the amount does not pass."""
        for step, score in self.rungs:
            if amount <= step:
                return score
        last, score = self.rungs[-1]
        return score - self.loses * ceil(Fraction(amount - last, self.every))

    def endless_rungs(self) -> Iterator[tuple[int, int]]:
        """Lists the rungs, and goes on past the last of them without end."""
        yield from self.rungs
        last, score = self.rungs[-1]
        yield from ((last + further * self.every, score - further * self.loses) for further in count(1))

    def label(self, amount: int) -> str:
        """Writes an amount with its unit, like "5 m"."""
        return str(amount)


class Distances(Ladder):
    steps: Annotated[Table[Whole], _keyed_by(metres)] = Field(default_factory=Table)

    def label(self, amount: int) -> str:
        return in_metres(amount) if amount else "self, touch"


class Times(Ladder):
    steps: Annotated[Table[Whole], _keyed_by(lambda typed: seconds(typed, 1))] = Field(default_factory=Table)

    def label(self, amount: int) -> str:
        return in_seconds(amount)


class Willing(Ladder):
    def label(self, amount: int) -> str:
        return f"{amount} willing" if amount else "self"


class People(Ladder):
    def label(self, amount: int) -> str:
        return in_people(amount)


class ItemsLadder(Ladder):
    def label(self, amount: int) -> str:
        return f"+{counted(amount, 'item')}" if amount else "itself"


class Beings(Ladder):
    def label(self, amount: int) -> str:
        return counted(amount, "being")


class Uses(Ladder):
    def label(self, amount: int) -> str:
        return counted(amount, "use")


class Ladders(Model):
    distance: Distances = Field(default_factory=Distances.model_construct)
    willing: Willing = Field(default_factory=Willing.model_construct)
    time: Times = Field(default_factory=Times.model_construct)
    people: People = Field(default_factory=People.model_construct)
    items: ItemsLadder = Field(default_factory=ItemsLadder.model_construct)
    beings: Beings = Field(default_factory=Beings.model_construct)
    uses: Uses = Field(default_factory=Uses.model_construct)
