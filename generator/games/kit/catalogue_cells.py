"""Settles the cells of a catalogue that can be read only beside the others, such as 1.250 or a cross among ticks."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from generator.core.names import fold
from generator.core.problems import Problems
from generator.core.scalars import CROSSES, TICKS, as_mark
from generator.core.typed_numbers import AmbiguousNumber, decimal_marks, settled

Entry = dict[str, Any]


@dataclass(frozen=True)
class CatalogueColumns:
    """The folded names of a catalogue's columns of numbers, and of those that hold yes or no."""

    numbers: Collection[str]
    flags: Collection[str]
    decimal_mark: str
    """That of the game's language."""

    def settle(self, entries: Sequence[Entry], is_spreadsheet: bool, problems: Problems) -> None:
        """Changes the entries of one file in place. A cell that stays in doubt is reported and taken out.

        A spreadsheet writes all its numbers alike, so they outweigh the game's language. YAML is typed by hand, and
        often has points whatever the language, so there they only cast doubt on it.
        """
        cells = list(_cells(entries, self.numbers))
        marks = decimal_marks(entry[key] for entry, key in cells)
        if marks and not is_spreadsheet:
            marks.add(self.decimal_mark)
        for entry, key in cells:
            try:
                entry[key] = settled(entry[key], marks)
            except AmbiguousNumber as doubt:
                problems.fault(entry.pop(key), doubt)
        for column in self.flags:
            _check_crosses([entry[key] for entry, key in _cells(entries, [column])], problems)


def _cells(entries: Sequence[Entry], columns: Collection[str]) -> Iterator[tuple[Entry, str]]:
    for entry in entries:
        for key, value in entry.items():
            if fold(key) in columns and isinstance(value, str):
                yield entry, key


def _check_crosses(cells: Sequence[str], problems: Problems) -> None:
    """A cross alone means yes, but beside ticks it may well mean no."""
    crosses = [cell for cell in cells if as_mark(cell) in CROSSES]
    if crosses and any(as_mark(cell) in TICKS for cell in cells):
        problems.error(crosses[0], "this column has both ticks and crosses.", "Write yes or no for each cross.")
