"""Finds a spreadsheet's row of headers, which may have titles above it."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from generator.core.names import fold
from generator.core.problems import Fault
from generator.core.scalars import MOST_ITEMS
from generator.core.text import one_line
from generator.files.spreadsheets.cells import DateCell, SheetCell

MOST_TITLE_ROWS = 100


class HeaderRow(NamedTuple):
    row: int
    """Its index, from 0."""
    known: int
    """How many of its headers are known: 1 for Name alone, and 0 if no row has Name."""


def count_filled(headers: Sequence[str]) -> int:
    return sum(1 for header in headers if header)


def find_header_row(
    rows: Sequence[Sequence[SheetCell]], count_known: Callable[[Sequence[str]], int] = count_filled
) -> HeaderRow:
    """Finds the first row with Name and another known header, or else the first with Name.

    `count_known` counts those of a row's headers that mean something to the caller. By default, any does.
    """
    best = HeaderRow(0, 0)
    filled_rows = ((index, row) for index, row in enumerate(rows) if any(map(is_filled, row)))
    for index, row in islice(filled_rows, MOST_TITLE_ROWS):
        headers = [words_in(cell) for cell in row[:MOST_ITEMS]]
        if "name" not in map(fold, headers):
            continue
        known = count_known(headers)
        if known > 1:
            return HeaderRow(index, known)
        if not best.known:
            best = HeaderRow(index, known)
    return best


def words_in(cell: SheetCell) -> str:
    """Returns a cell's words on one line. One that cannot be read has none."""
    if isinstance(cell, DateCell):
        return cell.text
    return one_line(cell) if isinstance(cell, str) else ""


def is_filled(cell: SheetCell) -> bool:
    return isinstance(cell, Fault) or bool(cell.strip())
