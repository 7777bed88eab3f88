"""Writes changed characters into their rows of a CSV roster, and leaves every other cell as it was."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from generator.core.names import fold
from generator.core.problems import Problems
from generator.core.text import one_line
from generator.core.tree import Map
from generator.files.spreadsheets.cells import Sheet, SheetCell, cell_of
from generator.files.spreadsheets.grids import OPENING_LENGTH, SEPARATORS, csv_cell
from generator.games.game import AnyGame
from generator.games.kit.returned_sheet.sheet import Data
from generator.games.registry import Registry
from generator.library.rosters.cells import cell_for
from generator.library.rosters.columns import RosterColumn, columns_of, meanings, roster_header_row
from generator.library.rosters.rows import Roster


@dataclass
class _RawRow:
    """A row exactly as it is in the file."""

    cells: list[str]
    """With their quotes."""
    line_ending: str

    @property
    def values(self) -> list[SheetCell]:
        return [_unquoted(cell) for cell in self.cells]

    def value_at(self, index: int | None) -> SheetCell:
        """Returns a cell's value, which is empty if the row has no such cell."""
        if index is None or index >= len(self.cells):
            return ""
        return _unquoted(self.cells[index])


class RosterEditor:
    """Edits the text of a roster. The csv module would not do, since it forgets how each cell was quoted."""

    def __init__(self, text: str, registry: Registry) -> None:
        def count_known_headers(separator: str) -> int:
            opening = _split(text[:OPENING_LENGTH], separator)
            return roster_header_row([row.values for row in opening], registry).known

        self._registry = registry
        self._separator = max(SEPARATORS, key=count_known_headers)
        self._rows = _split(text, self._separator)
        self._header = self._rows[roster_header_row([row.values for row in self._rows], registry).row]

    @property
    def text(self) -> str:
        return "".join(self._separator.join(row.cells) + row.line_ending for row in self._rows)

    def documents(self, default_game: AnyGame) -> Iterator[Map]:
        """Reads the edited roster back."""
        sheet = Sheet("", [row.values for row in self._rows])
        return Roster("", sheet, default_game, Problems(), self._registry).documents()

    def change(self, row_number: int, game: AnyGame, old: Data, new: Data) -> None:
        """Writes the differences between two versions of a character into its row. Rows are numbered from 1."""
        row = self._rows[row_number - 1]
        for key in {**new, **old}:
            if old.get(key) != new.get(key):
                self._change_key(row, game, key, old.get(key), new.get(key))

    def own_gm_notes(self, row_number: int, game: AnyGame) -> str:
        """Returns what a row has in the column of the GM's notes, without what other columns add to them."""
        index = self._columns_for(game, "gm-notes").get(columns_of(game).whole["gm-notes"])
        return str(self._rows[row_number - 1].value_at(index))

    def add(self, character: Data, default_game: AnyGame) -> None:
        """Adds a row at the end. `default_game` is the game of the rows that name none."""
        last = self._rows[-1]
        self._rows.append(_RawRow([""] * len(self._header.cells), last.line_ending))
        last.line_ending = last.line_ending or self._header.line_ending
        game = self._registry.named(character["system"])
        data = {key: value for key, value in character.items() if key != "format"}
        if game.system == default_game.system and not self._columns_for(game, "system"):
            del data["system"]
        self.change(len(self._rows), game, {}, data)

    def _columns_for(self, game: AnyGame, key: str) -> dict[RosterColumn, int]:
        """Returns the roster's columns that hold this key or a part of it, with their indexes."""
        found = {}
        for index, header in enumerate(self._header.values):
            if header and isinstance(header, str):
                columns = meanings(game, one_line(header))
                if len(columns) == 1 and columns[0].key == key:
                    found[columns[0]] = index
        return found

    def _change_key(self, row: _RawRow, game: AnyGame, key: str, old: Any, new: Any) -> None:
        """Writes one key's new value: its parts in their own columns, and the rest in the column for the whole."""
        possible = columns_of(game)
        present = self._columns_for(game, key)
        whole = possible.whole[key]
        if key == "gm-notes" and old and new:
            new = _without_other_columns(new, old, in_cell=str(row.value_at(present.get(whole))))

        part_columns = [column for column in present if column.part]
        if whole not in present:
            part_columns += [column for column in possible.spread.get(key, ()) if column not in present]
        if part_columns:
            shorthand = possible.shorthands.get(key, "")
            old = _as_parts(old, shorthand)
            new = _as_parts(new, shorthand)
        for column in part_columns:
            before = _pop_part(old, column.part)
            after = _pop_part(new, column.part)
            # A part whose own cell is empty was written in the cell for the whole, and stays there.
            if whole in present and before is not None and not row.value_at(present.get(column)):
                old[column.part] = before
                if after is not None:
                    new[column.part] = after
            elif before != after:
                self._write(row, game, column, after)
        if (old or None) != (new or None):
            self._write(row, game, whole, new or None)

    def _write(self, row: _RawRow, game: AnyGame, column: RosterColumn, value: Any) -> None:
        """Fills a cell, or empties it if the value is None. It adds the column if the roster lacks it."""
        index = self._columns_for(game, column.key).get(column)
        if index is None:
            index = self._add_column(column.header)
        while len(row.cells) <= index:
            row.cells.append("")
        row.cells[index] = "" if value is None else csv_cell(cell_for(value, column, game))

    def _add_column(self, header: str) -> int:
        """Adds a column at the right, and returns its index."""
        old_header = list(self._header.cells)
        for row in self._rows:
            if len(row.cells) == len(old_header):
                # Rosters that were pasted together repeat their header.
                row.cells.append(csv_cell(header) if row.cells == old_header else "")
        return len(old_header)


def _split(text: str, separator: str) -> list[_RawRow]:
    escaped = re.escape(separator)
    quoted_cell = r' *"(?:[^"]|"")*+"'
    bare_cell = rf"[^{escaped}\r\n]*"
    rows = []
    cells: list[str] = []
    for found in re.finditer(rf"(?P<cell>{quoted_cell}|{bare_cell})(?P<end>{escaped}|\r\n|\r|\n|\Z)", text):
        if not found[0] and not cells:
            break
        cells.append(found["cell"])
        if found["end"] != separator:
            rows.append(_RawRow(cells, found["end"]))
            cells = []
    return rows


def _unquoted(cell: str) -> SheetCell:
    cell = cell.lstrip(" ")
    if cell.startswith('"'):
        cell = cell[1:-1].replace('""', '"')
    return cell_of(cell) if cell else ""


def _without_other_columns(notes: str, old_notes: str, in_cell: str) -> str:
    """Removes the lines of the GM's notes that came from columns with unknown headers, since they stay there."""
    elsewhere = {line for line in old_notes.splitlines() if line.strip()} - set(in_cell.splitlines())
    return "\n".join(line for line in notes.splitlines() if line not in elsewhere).strip()


def _as_parts(value: Any, shorthand: str) -> Data:
    return {shorthand: value} if isinstance(value, str) else dict(value or {})


def _pop_part(parts: Data, name: str) -> Any:
    """Removes a part under any spelling, and returns it, or None if it is not there."""
    key = next((key for key in parts if fold(str(key)) == fold(name)), name)
    return parts.pop(key, None)
