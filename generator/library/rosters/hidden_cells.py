"""Keeps from the players what a workbook hides: its sheets, its rows, and the words in its columns."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from generator.core.problems import Problems
from generator.core.secrets.names import is_secret_label, is_secret_title
from generator.core.secrets.scanner import for_the_gm, shown_text
from generator.core.tree import Place
from generator.files.spreadsheets.cells import Sheet, SheetCell, column_letter
from generator.library.rosters.columns import RosterColumn

# No number depends on these.
_ONLY_WORDS = ("text", "about", "notes")
_NEVER_PRINTED = ("gm-notes", "secret", "system", "kind", "format", "rules", "portrait")


def how_it_is_hidden(sheet: Sheet) -> tuple[str, str] | None:
    """Says why a whole sheet is for the GM, and what would undo that. Returns None for any other sheet."""
    if sheet.is_hidden:
        return f'the sheet "{sheet.name}" is hidden', "unhide it"
    if is_secret_label(sheet.name) or is_secret_title(sheet.name):
        return f'the sheet "{sheet.name}" is named as one for the GM', "rename it"
    return None


def hidden_rows(sheet: Sheet) -> set[int]:
    """Finds the indexes of the hidden rows."""
    return _within(sheet.hidden_rows, len(sheet.rows))


def _within(spans: Sequence[range], count: int) -> set[int]:
    """A workbook may hide everything up to the edge of a sheet, far beyond its last cell."""
    found: set[int] = set()
    reached = 0
    for span in sorted(spans, key=lambda span: span.start):
        found.update(range(max(span.start, reached), min(span.stop, count)))
        reached = max(reached, span.stop)
    return found


def with_hidden_columns_marked(
    sheet: Sheet, header_row: int, meanings: Callable[[str], Sequence[RosterColumn]], file: str, problems: Problems
) -> Sheet:
    """Marks a hidden column of text as secret. Any other may give numbers, so its words only get a warning."""
    headers = sheet.rows[header_row]
    rows = [list(row) for row in sheet.rows] if sheet.hidden_columns else sheet.rows
    for index in sorted(_within(sheet.hidden_columns, len(headers))):
        header = str(headers[index]).strip()
        key = next((column.key for column in meanings(header)), None) if header else None
        worded = [row for row in rows[header_row + 1 :] if index < len(row) and _shows_words(row[index])]
        if not key or key in _NEVER_PRINTED or not worded:
            continue
        column = f"column {column_letter(index)} ({header})"
        at = Place(file, header_row + 1, f'sheet "{sheet.name}", {column}' if sheet.name else column)
        if key in _ONLY_WORDS:
            for row in worded:
                row[index] = for_the_gm(str(row[index]))
            problems.warn(
                at, "this column is hidden, so its words are taken to be secret.", "If they are not, unhide it."
            )
        else:
            message = "this column is hidden, but numbers may depend on it, so the players still see it."
            problems.warn(at, message, 'Write what is secret as "[GM: words]", or unhide it.')
    return replace(sheet, rows=rows)


def _shows_words(cell: SheetCell) -> bool:
    return isinstance(cell, str) and any(map(str.isalpha, shown_text(cell)))
