"""A command that works one roll out. Each game declares its own, with their flags."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.core.value import Value


@dataclass(frozen=True)
class Flag:
    names: str
    """With spaces between them. The first is its key in a Question."""
    metavar: str
    """Empty for a switch."""
    help: str

    @property
    def key(self) -> str:
        return self.names.split()[0].lstrip("-")


@dataclass(frozen=True)
class Question:
    """What was typed. A switch holds "true"."""

    words: Sequence[str]
    flags: Mapping[str, Sequence[str]]
    gm: bool = False

    def last(self, key: str) -> str | None:
        return self.flags[key][-1] if key in self.flags else None


@dataclass(frozen=True)
class Answer:
    title: str
    total: str
    """What the sum is called."""
    sum: Value
    remarks: list[str] = field(default_factory=list)
    data: dict[str, Any] = field(default_factory=dict)
    """For JSON, besides the parts and the remarks."""


class Refusal(Exception):
    """The question was understood, and the rules do not allow the attempt."""


@dataclass(frozen=True)
class Calculator:
    name: str
    help: str
    words: str
    """Help for the arguments."""
    flags: Sequence[Flag]
    answer: Callable[[Question, Any, Any], Answer]
    """Also takes the rules, and the character if there is one. Raises Fault at wrong usage, or Refusal."""
