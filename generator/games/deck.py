"""A kind of card. Each game declares its own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from generator.core.card import Card
from generator.core.model import Entry
from generator.core.table import Table
from generator.core.text import Paragraph, Run

E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Edition:
    gm: bool = False
    brief: bool = False
    """For small cards: without reminders of the rules, and with shorter tables."""

    def entries(self, table: Table[E]) -> list[E]:
        return [entry for entry in table.values() if self.gm or not entry.secret]

    def words(self, entry: Entry) -> list[Paragraph]:
        """Its text and then its description, as far as they may be told."""
        about = entry.about if self.gm or not entry.secret else ""
        return [(run,) for run in (Run(entry.text_for(self.gm)), Run(about, italic=True)) if run.text]


@dataclass(frozen=True)
class Deck:
    name: str
    icon: str
    """One of those in templates/icons.html.j2."""
    whole: Callable[[Any, Edition], Iterable[Card]]
    """From the rules."""
    own: Callable[[Any, Edition], Iterable[Card]]
    """From a character."""
    blank: Callable[[Any], Card]
