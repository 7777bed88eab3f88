"""Reads and writes a roster: a spreadsheet with a character in each row."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

from generator.core.limits import OverLimit, check_limit
from generator.core.problems import Problems
from generator.core.tree import Place
from generator.files.reading import APPLE_NUMBERS, documents_in, read_bytes, refuse_numbers, shown
from generator.files.spreadsheets.cells import Sheet, SheetCell
from generator.files.spreadsheets.grids import TEXT_ENDINGS, WORKBOOK_ENDINGS, csv_file, opening_rows, read_sheets
from generator.files.yaml.limits import MOST_IN_FILE, MOST_LETTERS_IN_FILE
from generator.games.game import AnyGame
from generator.games.registry import Registry
from generator.library.characters.loaded import REPORT_KEYS
from generator.library.rosters.columns import roster_header_row
from generator.library.rosters.hidden_cells import how_it_is_hidden
from generator.library.rosters.rows import Roster
from generator.library.rosters.writing import grid_of
from generator.library.size_limits import MOST_CHARACTERS

ENDINGS = (*TEXT_ENDINGS, *WORKBOOK_ENDINGS, APPLE_NUMBERS)
_STARTS_OF_VALUES = ",;\n[{"


def roster_file(documents: Sequence[Mapping[str, Any]], games: Sequence[AnyGame]) -> bytes:
    """Returns CSV that reads back as the same characters."""
    return csv_file(grid_of(documents, games))


def read_roster(
    path: Path, default_game: AnyGame, problems: Problems, in_folder: bool, registry: Registry | None = None
) -> list[Any] | None:
    """Returns a document for each character's row, or None if the file cannot be read.

    A file that was found `in_folder` and is no roster gives no documents, and no error.
    """
    games = registry or Registry.bundled()
    ending = path.suffix.lower()
    if ending == APPLE_NUMBERS:
        # In a folder it is likely to lie beside its export.
        if in_folder:
            return []
        refuse_numbers(path, problems)
        return None
    data = read_bytes(path, problems)
    if data is None:
        return None
    if ending == ".txt" and not _has_tabbed_header(data, games):
        # Notepad and TextEdit add this ending to a character's YAML.
        return [] if in_folder else documents_in(data, path, problems, REPORT_KEYS)

    sheets = read_sheets(data, path, problems, lambda rows: roster_header_row(rows, games).known, optional=in_folder)
    if sheets is None:
        return None
    return _documents(sheets, shown(path), default_game, problems, in_folder, games)


def _has_tabbed_header(data: bytes, registry: Registry) -> bool:
    """Whether a line has Name and other headers with tabs between them. YAML's `name:` is no header."""
    rows = opening_rows(data, "\t")
    header = roster_header_row(rows, registry)
    if header.known != 1:
        return header.known > 1
    headers = [str(cell).strip() for cell in rows[header.row] if cell]
    return len(headers) > 1 and not headers[0].endswith(":")


def _documents(
    sheets: Sequence[Sheet], file: str, default_game: AnyGame, problems: Problems, in_folder: bool, registry: Registry
) -> list[Any] | None:
    hidden = _rosters_among(list(filter(how_it_is_hidden, sheets)), in_folder, registry)
    for reason, remedy in filter(None, map(how_it_is_hidden, hidden)):
        problems.warn(Place(file), f"{reason}, so its characters are left out.", f"To print them, {remedy}.")
    sheets = [sheet for sheet in sheets if not how_it_is_hidden(sheet)]
    rosters = _rosters_among(sheets, in_folder, registry)
    try:
        _check_size(rosters, file)
    except OverLimit as fault:
        problems.fault(Place(file), fault)
        return None

    in_file = Problems()
    rows = chain.from_iterable(Roster(file, sheet, default_game, in_file, registry).documents() for sheet in rosters)
    # One too many is enough for the file to be refused.
    documents = list(islice(rows, MOST_CHARACTERS + 1))
    if not documents and not in_folder and not in_file.errors:
        _report_no_characters(sheets, bool(rosters), file, in_file)
    problems.add(*in_file)
    return None if in_file.errors and not documents else documents


def _rosters_among(sheets: Sequence[Sheet], in_folder: bool, registry: Registry) -> list[Sheet]:
    """Returns the sheets that have Name and another known header."""
    counts = [(sheet, roster_header_row(sheet.rows, registry).known) for sheet in sheets]
    rosters = [sheet for sheet, known in counts if known > 1]
    if rosters or in_folder:
        return rosters
    # Name alone will do in a file that was asked for: its other headers then get their suggestions.
    return [sheet for sheet, known in counts if known]


def _check_size(rosters: Sequence[Sheet], file: str) -> None:
    """Holds the rosters to the limits of a YAML file, since a cell may hold a list and a workbook may repeat a cell."""
    values = letters = 0
    for cell in _filled_cells(rosters):
        if isinstance(cell, str):
            values += sum(map(cell.count, _STARTS_OF_VALUES))
            letters += len(cell)
    check_limit(values, MOST_IN_FILE, "commas, semicolons, brackets and line breaks in a roster's cells", "Split it.")
    check_limit(letters, MOST_LETTERS_IN_FILE, "letters to a file", "Split it.")


def _report_no_characters(sheets: Sequence[Sheet], has_header: bool, file: str, problems: Problems) -> None:
    """Reports why a spreadsheet gave no characters, unless it is simply empty."""
    if has_header:
        problems.error(Place(file), "there is no character below the header.", "Add a row for each.")
    elif sheets and sheets[0].broken:
        row = len(sheets[0].rows) + 1
        problems.fault(Place(file, row, f"row {row}"), sheets[0].broken)
    elif any(_filled_cells(sheets)):
        problems.error(Place(file), 'no row has a "Name" header.', "Put a row of headers above the characters.")


def _filled_cells(sheets: Sequence[Sheet]) -> Iterator[SheetCell]:
    for sheet in sheets:
        for row in sheet.rows:
            yield from filter(None, row)
