"""What a card or a stat block says, before it is known how large it is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.core.text import Marks, Paragraph, Run

Content = str | Paragraph | Marks


@dataclass(frozen=True)
class Numbers:
    """Large figures side by side, each under its label."""

    figures: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Rows:
    """A table whose first column is words and whose others are numbers."""

    heads: Sequence[str]
    rows: Sequence[Sequence[Content]]
    pencil: bool = False
    """Whether its rows must be tall enough to write in."""


@dataclass(frozen=True)
class SidewaysTable:
    """A table that runs sideways, and wraps. Each row starts with its label."""

    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Note:
    """Small print."""

    paragraphs: Sequence[Paragraph]


@dataclass(frozen=True)
class Track:
    """Boxes to tick, each with a short label or none."""

    labels: Sequence[str]
    ticked: Sequence[int] = ()
    """The numbers of those that are ticked already, from 1."""
    title: str = ""

    @property
    def has_gaps(self) -> bool:
        """Whether a box before a ticked one is clear, so that a count would not say which are ticked."""
        return max(self.ticked, default=0) > len(self.ticked)


@dataclass(frozen=True)
class NumberedTracks:
    """The same track for each of several who are alike. If it has no boxes, each gets a line for a pencil."""

    track: Track
    count: int


CardBlock = Numbers | Rows | SidewaysTable | Note | Track | NumberedTracks


@dataclass(frozen=True)
class Card:
    """A title, then blocks of numbers, then text, then more blocks at the foot."""

    title: str
    """Empty on a blank card, which gets lines for a pencil instead of text."""
    kind: str
    """The line under the title, such as "Melee weapon"."""
    top: Sequence[CardBlock] = ()
    text: Sequence[Paragraph] = ()
    foot: Sequence[CardBlock] = ()
    repeats_sheet: bool = False
    """Whether its owner's sheet has all of it that matters in play. A pack leaves such a card out."""
    footnote: str = ""
    """Explains a mark in it. Only a card that has no legend near it needs to print this."""

    def with_footnote_printed(self) -> "Card":
        """Copies the card with its footnote in small print at its foot."""
        if not self.footnote:
            return self
        return replace(self, foot=[*self.foot, Note([(Run(self.footnote),)])], footnote="")
