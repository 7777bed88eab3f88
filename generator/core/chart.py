"""A reference table or a short procedure, before it is known where it will be printed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

_LONGEST_FIGURE = 7


@dataclass(frozen=True)
class Chart:
    name: str
    title: str
    topic: str
    heads: Sequence[str]
    """Empty for a procedure, whose rows are each a catchword and a sentence."""
    rows: Sequence[Sequence[str]]
    note: str = ""
    reconstructed: str = ""
    """Why its numbers are not the author's, if they are not."""
    screen: bool = True
    players: bool = False
    """Whether it is on the GM's screen, and on the players' page, unless others are chosen."""
    roomy: bool = False
    """Whether it joins a screen of more panels than usual."""
    indexed: bool = False
    """Whether a book's index lists its rows."""
    secret: bool = False

    @property
    def full_title(self) -> str:
        return f"{self.title}\u00a0†" if self.reconstructed else self.title

    @property
    def notes(self) -> list[str]:
        return [note for note in (self.note, self.reconstructed and f"† {self.reconstructed}") if note]

    @property
    def figures(self) -> list[bool]:
        """For each column, whether it holds numbers rather than words."""
        return [
            bool(self.heads)
            and all(len(cell) <= _LONGEST_FIGURE and not re.search(r"[^\W\d]{2}|\s", cell) for cell in column)
            for column in zip(*self.rows, strict=True)
        ]
