"""What a game says of a fight: the order of turns, and the danger."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from generator.core.text import Paragraph


@dataclass(frozen=True)
class TurnOrder:
    score: Callable[[Any], float] | None
    """Takes a derived character. The highest acts first. None if the order is rolled at the table."""
    note: str = ""


@dataclass(frozen=True)
class Danger:
    line: Paragraph
    figures: Sequence[tuple[str, str]]
    """Each outcome with its number, for the terminal."""
