"""Keeps the cells of a roster's unknown columns in each character's `gm-notes`."""

import re
from collections.abc import Iterable, Mapping, Sequence

from generator.core.names import closest, fold
from generator.core.problems import Fault, Problems
from generator.core.tree import Map, Place, Text, placed
from generator.files.spreadsheets.cells import DateCell, SheetCell
from generator.games.game import AnyGame
from generator.library.rosters.columns import GameColumns, columns_of

_KEY = "gm-notes"
_SHORTEST_JUDGED = 4
_NEARLY_THE_SAME = 0.8
_LIKE_A_NUMBER = re.compile(r"[\d\s.,/+−–-]+")


def unknown_header_advice(header: str, headers: Sequence[str], game: AnyGame) -> str:
    """Suggests a known header that is spelt much like this one, unless the roster has that column already."""
    if match := closest(header, _unused(headers, columns_of(game))):
        return f'Did you mean "{match}"? Until it is renamed, its cells only go to {_KEY}, and change no number.'
    return f"Its cells go to {_KEY}."


def misspelt_header(
    header: str, cells: Iterable[SheetCell], headers: Sequence[str], columns: GameColumns
) -> Fault | None:
    """Returns the error for a column of numbers whose header is nearly that of a column which is missing.

    Leaving its numbers out would give wrong values. Short words such as Age and Ag are too often alike to be judged.
    """
    filled = [cell for cell in cells if isinstance(cell, str) and cell.strip()]
    if len(fold(header)) < _SHORTEST_JUDGED or not filled or not all(map(_LIKE_A_NUMBER.fullmatch, filled)):
        return None
    # Height is no slip for Weight.
    unused = _unused(headers, columns)
    alike = {spelling: known for spelling, known in unused.items() if spelling[:1] == fold(header)[0]}
    match = closest(header, alike, _NEARLY_THE_SAME)
    if match is None:
        return None
    return Fault(f'unknown header "{header}".', f'Did you mean "{match}"? If not, give the column a name less like it.')


def _unused(headers: Sequence[str], columns: GameColumns) -> dict[str, str]:
    taken = {fold(column.header) for header in headers for column in columns.meanings(header)}
    return {spelling: known for spelling, known in columns.headers.items() if fold(known) not in taken}


def note_for(header: str, cell: SheetCell, at: Place, problems: Problems) -> str:
    """Returns the cell as Markdown under its heading. A cell that cannot be read gives a warning, and no text."""
    if isinstance(cell, DateCell):
        cell = cell.text
    if isinstance(cell, Fault):
        problems.warn(at, cell.message, f"It is left out of {_KEY}.")
        return ""
    return f"**{header.rstrip(': ')}:** {cell.strip()}"


def add_notes(document: Map, notes: Mapping[Place, str]) -> None:
    """Adds notes to a row's document, after whatever its own column of GM notes holds."""
    paragraphs = [text for text in notes.values() if text]
    if not paragraphs:
        return
    at = next(iter(notes))
    if own := document.get(_KEY):
        paragraphs.insert(0, own.rstrip())
    document[placed(Text(_KEY), at)] = placed(Text("\n\n".join(paragraphs)), at)
