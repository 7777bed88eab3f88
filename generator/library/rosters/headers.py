"""Finds a roster's row of headers, which may have titles above it."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from generator.core.names import fold
from generator.core.problems import Fault
from generator.core.scalars import MOST_ITEMS
from generator.files.spreadsheets.cells import SheetCell
from generator.games.game import AnyGame
from generator.games.registry import Registry
from generator.library.rosters.columns import meanings

MOST_TITLE_ROWS = 100


class HeaderRow(NamedTuple):
    row: int
    """Its index, from 0."""
    known: int
    """How many of its headers a game knows: 1 for Name alone, and 0 if no row has Name."""


def find_header_row(rows: Sequence[Sequence[SheetCell]], registry: Registry) -> HeaderRow:
    """Finds the first row with Name and another known header, or else the first with Name."""
    best = HeaderRow(0, 0)
    filled_rows = ((index, row) for index, row in enumerate(rows) if any(map(is_filled, row)))
    for index, row in islice(filled_rows, MOST_TITLE_ROWS):
        headers = as_headers(row[:MOST_ITEMS])
        if "name" not in map(fold, headers):
            continue
        known = max(count_known(headers, game) for game in registry.games())
        if known > 1:
            return HeaderRow(index, known)
        if not best.known:
            best = HeaderRow(index, known)
    return best


def as_headers(row: Sequence[SheetCell]) -> list[str]:
    """Returns each cell's words on one line. A cell that cannot be read gives none."""
    return [" ".join(cell.split()) if isinstance(cell, str) else "" for cell in row]


def count_known(headers: Sequence[str], game: AnyGame) -> int:
    """Counts the different headers that mean something in this game."""
    return len({header for header in headers if header and meanings(game, header)})


def is_filled(cell: SheetCell) -> bool:
    return isinstance(cell, Fault) or bool(cell.strip())
