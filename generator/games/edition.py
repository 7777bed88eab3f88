"""Whom a page is for, and so what it may say."""

from dataclasses import dataclass
from typing import TypeVar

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
