"""Reads a spreadsheet of any kind as rows of cells, and writes CSV."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from generator.core.limits import OverLimit
from generator.core.problems import Fault, Problems
from generator.core.tree import Place
from generator.files.reading import MOST_BYTES, decoded, shown
from generator.files.spreadsheets.cells import NOT_TEXT, Sheet, SheetCell, cell_of, check_size
from generator.files.spreadsheets.workbooks import read_workbook

TEXT_ENDINGS = (".csv", ".tsv", ".txt")
WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods")
SEPARATORS = ",;\t|"
OPENING_LENGTH = 100_000
"""How much of a text file is searched for its headers."""
_NEEDS_QUOTES = re.compile(r'[",;\t|\r\n]|^ ')

HeaderCounter = Callable[[list[list[SheetCell]]], int]
"""Counts the wanted headers in some rows. A text file's separator is the one that gives most."""


def csv_file(rows: Iterable[Sequence[str | int]]) -> bytes:
    """Returns rows as CSV, with the byte order mark by which Excel knows UTF-8."""
    return "".join(",".join(map(csv_cell, row)) + "\r\n" for row in rows).encode("utf-8-sig")


def csv_cell(value: str | int) -> str:
    """Returns a value as CSV, in a form that a spreadsheet will not take for a formula or a date."""
    if not value or isinstance(value, int):
        return str(value)
    text = f"'{value}" if NOT_TEXT.match(value) else value
    # The csv module would leave a semicolon or tab bare, and a spreadsheet may split there too.
    if _NEEDS_QUOTES.search(text):
        return '"' + text.replace('"', '""') + '"'
    return text


def read_sheets(
    data: bytes, path: Path, problems: Problems, count_headers: HeaderCounter, optional: bool = False
) -> list[Sheet] | None:
    """Returns the sheets in `data`, which was read from `path`, or None after an error.

    An `optional` file that is not the table that is wanted gives no sheets, and no error.
    """
    at = Place(shown(path))
    try:
        if path.suffix.lower() not in WORKBOOK_ENDINGS:
            return _read_text_file(data, path, problems, count_headers, optional)
        sheets = read_workbook(data)
    except OverLimit as fault:
        problems.fault(at, fault)
        return None
    if sheets is not None:
        return sheets
    if optional:
        return []
    problems.error(at, "this is not a workbook that can be read.", "Save it again as .xlsx or .ods, with no password.")
    return None


def opening_rows(data: bytes, separator: str) -> list[list[SheetCell]]:
    """Returns a text file's first rows with only their ASCII letters, which finds its headers in any encoding."""
    text = data[:OPENING_LENGTH].replace(b"\0", b"").decode("ascii", "ignore")
    return _split(text, separator).rows


def _read_text_file(
    data: bytes, path: Path, problems: Problems, count_headers: HeaderCounter, optional: bool
) -> list[Sheet] | None:
    decoding_errors = Problems()
    text = decoded(data, path, decoding_errors, is_table=True)
    if text is None:
        # What is plainly the table that is wanted must not be passed over because it was saved in the wrong way.
        if optional and all(count_headers(opening_rows(data, separator)) <= 1 for separator in SEPARATORS):
            return []
        problems.add(*decoding_errors)
        return None

    headers_by = {separator: count_headers(_split(text[:OPENING_LENGTH], separator).rows) for separator in SEPARATORS}
    separator = max(SEPARATORS, key=lambda candidate: headers_by[candidate])
    if optional and not headers_by[separator]:
        return []
    # The csv module builds a whole row before we can count its cells, so they are estimated first.
    unquoted = re.sub(r'"[^"]*"', "", text)
    line_count = max(unquoted.count("\r"), unquoted.count("\n"))
    check_size(cells=unquoted.count(separator) + line_count)
    return [_split(text, separator)]


def _split(text: str, separator: str) -> Sheet:
    """Splits text into rows, up to the first that is broken."""
    csv.field_size_limit(MOST_BYTES)
    # Strict, because a quote left open would otherwise swallow the rows after it.
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[list[SheetCell]] = []
    cells = 0
    try:
        for row in reader:
            cells += max(1, len(row))
            check_size(cells=cells)
            rows.append([cell_of(value) if value else "" for value in row])
    except csv.Error:
        hint = 'Put quotes around the whole cell, and double each quote inside it: """Big"" Jim".'
        return Sheet("", rows, Fault("a cell opens with a quote, and does not end with one.", hint))
    return Sheet("", rows, separator=separator)
