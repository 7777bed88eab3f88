"""A character in the making, and the weighted shuffle with which rollers make their choices."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from generator.core.problems import Fault, Problems
from generator.games.kit.model import BaseRules, Derived

T = TypeVar("T")
R = TypeVar("R", bound=BaseRules)
D = TypeVar("D", bound=Derived)


class BaseDraft(ABC, Generic[R, D]):
    """The contents of a character file, judged at each step by the rules that will later load it."""

    file_order: ClassVar[str]
    """The keys of the finished file, in order, with spaces between them."""

    def __init__(self, rules: R, chosen: Mapping[str, Any] | None = None, **data: Any) -> None:
        """`chosen` is the part of the file that the user has filled in."""
        self.rules = rules
        self.chosen = chosen or {}
        self.data = data

    @abstractmethod
    def derived(self, data: Mapping[str, Any], problems: Problems) -> D | None:
        """Reads the data as a character, and works out its values."""

    def trial(self, **changes: Any) -> D:
        """Works the character out with these changes, which it does not keep. Raises Fault at an error or warning."""
        problems = Problems()
        derived = self.derived(self.data | changes, problems)
        first_problem = next(iter(problems), None)
        if first_problem:
            raise Fault(first_problem.message, first_problem.suggestion)
        assert derived is not None
        return derived

    def worked_out(self, **changes: Any) -> D:
        """Like `trial`, but raises only at an error, since what the user chose may deserve a warning."""
        problems = Problems()
        derived = self.derived(self.data | changes, problems)
        problems.raise_first_error()
        assert derived is not None
        return derived

    def allows(self, **changes: Any) -> bool:
        """Says whether the character would be free of errors and warnings with these changes."""
        try:
            self.trial(**changes)
        except Fault:
            return False
        return True

    def finished(self) -> dict[str, Any]:
        """Gives the file's contents in order, without the keys that are empty."""
        return {key: self.data[key] for key in self.file_order.split() if self.data.get(key)}


def shuffled(items: Iterable[T], random: Random, weight: Callable[[T], float] = lambda _: 1) -> list[T]:
    """Shuffles the items so that heavier ones tend to come first. Those that weigh nothing are left out."""
    draws = [(random.expovariate(weight(item)), item) for item in items if weight(item) > 0]
    return [item for _, item in sorted(draws, key=lambda draw: draw[0])]
