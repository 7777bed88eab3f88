"""The sections of the page that sets the party side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.core.text import NONE
from generator.games.kit.record import Record

_NOTHING = set(f"0 /(),{NONE}")
"""The signs of a cell that has only zeros. A bonus of +0 is something."""


class PartyTable(NamedTuple):
    title: str
    has_words: bool
    rows: list[list[str]]
    """Each is a label, and then a cell for every character."""


def comparisons(records: Sequence[Record]) -> list[PartyTable]:
    """Fills the sections that have any rows. Each character has their own record, as their house rules may differ."""
    party = [record.subject for record in records]
    columns: dict[tuple[str, bool, bool], list[dict[str, str]]] = {}
    for place, record in enumerate(records):
        for section in record.for_gm.party:
            key = section.title, section.has_words, section.hides_zeros
            columns.setdefault(key, [{} for _ in party])[place] |= replace(record, party=party).pairs(section.parts)
    found = []
    for (title, has_words, hides_zeros), cells in columns.items():
        rows = [row for row in side_by_side(cells) if not (hides_zeros and set("".join(row[1:])) <= _NOTHING)]
        if rows:
            found.append(PartyTable(title, has_words, rows))
    return found


def side_by_side(columns: Sequence[Mapping[str, str]]) -> list[list[str]]:
    """Makes rows from each character's cells by label. A row that is empty for everyone is left out."""
    rows = []
    for label in dict.fromkeys(label for column in columns for label in column):
        cells = [column.get(label, "") for column in columns]
        if any(cells):
            rows.append([cell or NONE for cell in (label, *cells)])
    return rows
