"""Reads the .xls workbooks of Excel 97 to 2003."""

import io
from dataclasses import replace
from datetime import datetime, time
from typing import Any

from generator.core.letters import cleaned
from generator.core.limits import OverLimit
from generator.files.spreadsheets.cells import Sheet, SheetCell, cell_of, check_size, failed_formula
from generator.files.spreadsheets.merged_cells import Merge, fill_down

SIGNATURE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
"""How the file begins. So does an .xlsx that has a password."""


def read_xls(data: bytes) -> list[Sheet] | None:
    """Returns the workbook's sheets, or None if it is damaged or has a password. Raises OverLimit.

    This uses xlrd because calamine gives an error such as #REF! as an empty cell.
    """
    import olefile
    import xlrd

    try:
        # xlrd can open the container too, but would follow a damaged one's loop of sectors for ever.
        with olefile.OleFileIO(io.BytesIO(data)) as container:
            records = container.openstream("Workbook").read()
        options = {"file_contents": records, "logfile": io.StringIO(), "on_demand": True, "ragged_rows": True}
        with xlrd.open_workbook(**options) as book:
            sheets = _sheets(book)
        # xlrd reads merged and hidden cells only with the formats, and then counts every formatted cell as filled.
        with xlrd.open_workbook(**options, formatting_info=True) as book:
            for index, sheet in enumerate(sheets):
                formats = book.sheet_by_index(index)
                ranges = formats.merged_cells
                fill_down([Merge(left, top, below - 1) for top, below, left, _ in ranges], sheet.rows)
                # xlrd does not say whether a filter has hidden a row.
                rows, columns = _hidden(formats.rowinfo_map), _hidden(formats.colinfo_map)
                sheets[index] = replace(sheet, hidden_rows=rows, hidden_columns=columns)
        return sheets
    except OverLimit:
        raise
    except Exception:  # both libraries let out whatever a damaged record happens to raise
        return None


def _hidden(formats: dict[int, Any]) -> list[range]:
    return [range(index, index + 1) for index, info in formats.items() if info.hidden]


def _sheets(book: Any) -> list[Sheet]:
    check_size(sheets=book.nsheets)
    sheets = []
    cells = letters = 0
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        cells += sheet.nrows * sheet.ncols
        check_size(cells=cells)
        rows = []
        for row in sheet.get_rows():
            # A text is stored once, however many cells show it.
            letters += sum(len(cell.value) for cell in row if isinstance(cell.value, str))
            check_size(unpacked=letters)
            rows.append([_cell(cell, book.datemode) for cell in row])
        sheets.append(Sheet(cleaned(sheet.name) if book.nsheets > 1 else "", rows, is_hidden=bool(sheet.visibility)))
    return sheets


def _cell(cell: Any, date_mode: int) -> SheetCell:
    import xlrd

    if cell.ctype == xlrd.XL_CELL_ERROR:
        return failed_formula(f"the spreadsheet error {xlrd.error_text_from_code[cell.value]}")
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return cell_of(bool(cell.value))
    if cell.ctype == xlrd.XL_CELL_DATE:
        moment: datetime = xlrd.xldate_as_datetime(cell.value, date_mode)
        if cell.value < 1:
            return cell_of(moment.time())
        return cell_of(moment.date() if moment.time() == time.min else moment)
    return cell_of(cell.value)
