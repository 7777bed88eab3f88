"""Reads the sheets of .xlsx, .xlsm, .xls and .ods workbooks."""

import io
import zipfile
import zlib
from dataclasses import replace
from xml.parsers import expat

from generator.core.letters import cleaned
from generator.core.limits import OverLimit
from generator.files.spreadsheets import xls
from generator.files.spreadsheets.archive import Archive
from generator.files.spreadsheets.cells import Sheet, SheetCell, cell_of
from generator.files.spreadsheets.merged_cells import fill_down
from generator.files.spreadsheets.prescan import FailedCells, ScannedSheet, prescan

# What zipfile, expat and our own checks raise at a damaged workbook.
_DAMAGED = (
    zipfile.BadZipFile,
    zlib.error,
    expat.ExpatError,
    EOFError,
    LookupError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


def read_workbook(data: bytes) -> list[Sheet] | None:
    """Returns a workbook's sheets, or None if it is damaged or has a password. Raises OverLimit."""
    if data.startswith(xls.SIGNATURE):
        return xls.read_xls(data)

    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        scanned = prescan(Archive(data))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        hidden = {sheet.name for sheet in book.sheets_metadata if sheet.visible != SheetVisibleEnum.Visible}
        sheets = []
        for name in book.sheet_names:
            grid = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            rows = [["" if value == "" else cell_of(value) for value in row] for row in grid]
            found = scanned.get(name, ScannedSheet())
            _put_in(found.failed, rows)
            fill_down(found.merges, rows)
            sheet = Sheet(cleaned(name) if len(book.sheet_names) > 1 else "", rows, is_hidden=name in hidden)
            sheets.append(replace(sheet, hidden_rows=found.hidden_rows, hidden_columns=found.hidden_columns))
    except OverLimit:
        raise
    except (CalamineError, *_DAMAGED):
        return None
    return sheets


def _put_in(failed_cells: FailedCells, rows: list[list[SheetCell]]) -> None:
    """Puts each fault in its cell, and grows the rows to reach it if calamine left it out as empty."""
    for (row, column), fault in failed_cells.items():
        while len(rows) <= row:
            rows.append([])
        while len(rows[row]) <= column:
            rows[row].append("")
        rows[row][column] = fault
