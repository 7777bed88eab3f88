"""Gives each row its share of a cell that is merged down several, such as the location of a group of people."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.core.names import fold
from generator.files.spreadsheets.cells import SheetCell, check_size


class Merge(NamedTuple):
    """A merged cell's first column, and its first and last rows, all from 0."""

    column: int
    first_row: int
    last_row: int


def fill_down(merges: Sequence[Merge], rows: list[list[SheetCell]]) -> None:
    """Repeats each merged cell in those of its rows that have a name. Raises OverLimit.

    Titles, headers and names are not repeated, since that would make an entry of what is none.
    """
    if not merges:
        return
    header_row, name_column = _name_header(rows)
    cells = 0
    for column, first_row, last_row in merges:
        if first_row <= header_row or first_row >= len(rows) or column == name_column or column >= len(rows[first_row]):
            continue
        below = rows[first_row + 1 : last_row + 1]
        cells += len(below)
        check_size(cells=cells)
        for row in below:
            if name_column < len(row) and row[name_column]:
                row += [""] * (column + 1 - len(row))
                row[column] = row[column] or rows[first_row][column]


def _name_header(rows: Sequence[Sequence[SheetCell]]) -> tuple[int, int]:
    """Finds the first cell that says Name. Without one, it gives a place below all the rows."""
    for index, row in enumerate(rows):
        for column, cell in enumerate(row):
            if isinstance(cell, str) and len(cell) < 20 and fold(cell) == "name":
                return index, column
    return len(rows), 0
