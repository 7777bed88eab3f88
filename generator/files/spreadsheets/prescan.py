"""Scans an .xlsx or .ods workbook before calamine reads it, for the things that calamine does not offer.

It takes no limit of ours: it allocates every cell up to a sheet's farthest, and a copy of a text for each cell that
shows it. It gives an error such as #REF!, or a formula with no saved result, as an empty cell. And it does not know
the merged cells of an .ods, or any hidden rows and columns.
"""

import posixpath
import re
from dataclasses import dataclass, field

from generator.core.problems import Fault
from generator.files.spreadsheets.archive import Archive, without_namespace
from generator.files.spreadsheets.cells import check_size, failed_formula
from generator.files.spreadsheets.merged_cells import Merge

FailedCells = dict[tuple[int, int], Fault]
"""The cells whose formulas have no value, by row and column from 0."""

_SHARED_TEXTS = "xl/sharedStrings.xml"
_YES = ("1", "true")
_KINDS_OF_FILTER = ("filters", "customFilters", "dynamicFilter", "top10", "colorFilter", "iconFilter")
_ADDRESS = re.compile(r"(?P<column>[A-Z]{1,7})(?P<row>\d{1,10})")


@dataclass
class ScannedSheet:
    failed: FailedCells = field(default_factory=dict)
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)


def prescan(archive: Archive) -> dict[str, ScannedSheet]:
    """Returns what was found in each sheet, by its name. Raises OverLimit, and ValueError or LookupError at damage."""
    tally = _Tally()
    if archive.has("content.xml"):
        _scan_ods(archive, tally)
    else:
        _scan_xlsx(archive, tally)
    return tally.sheets


class _Tally:
    """Adds up what a workbook would take in memory, sheet by sheet, and stops at the limits."""

    def __init__(self) -> None:
        self.sheets: dict[str, ScannedSheet] = {}
        self.sheet = ScannedSheet()
        """The present one."""
        self._letters = 0
        self._cells_in_earlier_sheets = 0
        self._height = 0
        self._width = 0

    def start_sheet(self, name: str) -> None:
        if name in self.sheets:
            raise ValueError("two sheets have one name")
        self.sheet = self.sheets[name] = ScannedSheet()
        check_size(sheets=len(self.sheets))
        self._cells_in_earlier_sheets += self._height * self._width
        self._height = 0
        self._width = 0

    def add_cells(self, last_row: int, last_column: int, letters: int) -> None:
        """Counts one filled cell, or a block of repeated ones. Rows and columns are from 1."""
        if last_row < 1 or last_column < 1 or letters < 0:
            raise ValueError("a cell lies before A1")
        self._height = max(self._height, last_row)
        self._width = max(self._width, last_column)
        self._letters += letters
        check_size(cells=self._cells_in_earlier_sheets + self._height * self._width, unpacked=self._letters)


# Excel's .xlsx


@dataclass
class _XlsxCell:
    """What has been seen so far of a `<c>` element."""

    kind: str = ""
    """Its `t`: "s" for a shared text, "e" for an error, and "str" or "inlineStr" for a text of its own."""
    value: str = ""
    has_formula: bool = False
    is_filled: bool = False

    @property
    def fault(self) -> Fault | None:
        if self.kind == "e":
            return failed_formula(f"the spreadsheet error {self.value}")
        if self.has_formula and not self.value and self.kind not in ("str", "inlineStr"):
            return failed_formula("a formula with no saved result")
        return None


def _scan_xlsx(archive: Archive, tally: _Tally) -> None:
    parts_by_id = {}
    for name, attributes, _ in archive.tags("xl/_rels/workbook.xml.rels"):
        if name == "Relationship":
            parts_by_id[attributes["Id"]] = attributes["Target"]
    shared_lengths = _shared_text_lengths(archive) if archive.has(_SHARED_TEXTS) else []
    for name, attributes, _ in archive.tags("xl/workbook.xml"):
        if name == "sheet":
            link = {without_namespace(key): value for key, value in attributes.items()}["id"]
            part = posixpath.normpath(posixpath.join("/xl", parts_by_id[link])).lstrip("/")
            tally.start_sheet(attributes["name"])
            _scan_xlsx_sheet(archive, part, shared_lengths, tally)
            if hidden := tally.sheet.hidden_rows:
                filtered = _filtered_rows(archive, part)
                tally.sheet.hidden_rows = [rows for rows in hidden if not any(rows.start in span for span in filtered)]


def _filtered_rows(archive: Archive, part: str) -> list[range]:
    """Lists the rows under each filter that is in use, on a sheet or in one of its tables."""
    folder, file = posixpath.split(part)
    links = f"{folder}/_rels/{file}.rels"
    parts = [part]
    for name, attributes, _ in archive.tags(links) if archive.has(links) else ():
        if name == "Relationship" and attributes.get("Type", "").endswith("/table"):
            parts.append(posixpath.normpath(posixpath.join("/", folder, attributes["Target"])).lstrip("/"))
    filtered = []
    for one in filter(archive.has, parts):
        area = ""
        for name, attributes, _ in archive.tags(one):
            if name == "autoFilter":
                area = attributes.get("ref", "")
            elif name in _KINDS_OF_FILTER and (rows := re.findall(r"\d{1,10}", area)):
                filtered.append(range(int(rows[0]), int(rows[-1])))
                break
    return filtered


def _shared_text_lengths(archive: Archive) -> list[int]:
    """Returns the length of each text in the workbook's shared list, to which cells refer by number."""
    lengths: list[int] = []
    for name, attributes, text in archive.tags(_SHARED_TEXTS):
        if name == "sst":
            check_size(cells=int(attributes.get("uniqueCount", 0)))
        elif name == "si":
            lengths.append(0)
            check_size(cells=len(lengths))
        elif lengths:
            lengths[-1] += len(text)
    return lengths


def _scan_xlsx_sheet(archive: Archive, part: str, shared_lengths: list[int], tally: _Tally) -> None:
    row = column = 0
    cell = _XlsxCell()
    for name, attributes, text in archive.tags(part):
        if name == "row":
            row = int(attributes.get("r", row + 1))
            column = 0
            if attributes.get("hidden") in _YES:
                tally.sheet.hidden_rows.append(range(row - 1, row))
        elif name == "col" and attributes.get("hidden") in _YES:
            tally.sheet.hidden_columns.append(range(int(attributes["min"]) - 1, int(attributes["max"])))
        elif name == "c":
            cell = _XlsxCell(kind=attributes.get("t", ""))
            column += 1
            if attributes.get("r"):
                row, column = _row_and_column(attributes["r"])
        elif name == "/v":
            cell.value = text
            cell.is_filled = True
        elif name == "/f":
            cell.has_formula = True
            cell.is_filled = True
        elif name == "/is":
            cell.is_filled = True
        elif name == "/c" and cell.is_filled:
            letters = shared_lengths[int(cell.value)] if cell.kind == "s" and cell.value else 0
            tally.add_cells(row, column, letters)
            if fault := cell.fault:
                tally.sheet.failed[row - 1, column - 1] = fault
        elif name == "mergeCell" and ":" in attributes.get("ref", ""):
            (top, left), (bottom, _) = map(_row_and_column, attributes["ref"].split(":"))
            tally.sheet.merges.append(Merge(left - 1, top - 1, bottom - 1))


def _row_and_column(address: str) -> tuple[int, int]:
    """Returns (7, 2) for B7."""
    match = _ADDRESS.fullmatch(address.upper())
    if not match:
        raise ValueError("a cell has no proper address")
    column = 0
    for letter in match["column"]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match["row"]), column


# OpenDocument's .ods


def _scan_ods(archive: Archive, tally: _Tally) -> None:
    row = column = 0
    row_repeats = 1
    cell: dict[str, str] = {}
    letters = 0
    for name, attributes, text in archive.tags("content.xml"):
        letters += len(text)
        if name == "table":
            tally.start_sheet(attributes.get("table:name", ""))
            row = column = 0
        elif name == "table-column":
            first, column = column, column + _repeats(attributes, "table:number-columns-repeated")
            if attributes.get("table:visibility") == "collapse":
                tally.sheet.hidden_columns.append(range(first, column))
        elif name == "table-row":
            row_repeats = _repeats(attributes, "table:number-rows-repeated")
            column = 0
            if attributes.get("table:visibility") == "collapse":
                tally.sheet.hidden_rows.append(range(row, row + row_repeats))
        elif name == "/table-row":
            row += row_repeats
        elif name == "s":
            # A run of spaces is stored as its length.
            letters += _repeats(attributes, "text:c")
            check_size(unpacked=letters)
        elif name in ("table-cell", "covered-table-cell"):
            cell = attributes
            letters = len(attributes.get("office:string-value", ""))
        elif name in ("/table-cell", "/covered-table-cell"):
            column_repeats = _repeats(cell, "table:number-columns-repeated")
            # Empty cells are repeated to the sheet's edge in any file, and cost nothing.
            if any("value" in key or "formula" in key for key in cell):
                tally.add_cells(row + row_repeats, column + column_repeats, letters * row_repeats * column_repeats)
                if cell.get("calcext:value-type") == "error":
                    tally.sheet.failed[row, column] = failed_formula("a spreadsheet error")
                if (height := _repeats(cell, "table:number-rows-spanned")) > 1:
                    tally.sheet.merges.append(Merge(column, row, row + height - 1))
            column += column_repeats


def _repeats(attributes: dict[str, str], key: str) -> int:
    count = int(attributes.get(key, 1))
    if count < 0:
        raise ValueError("a count is negative")
    return count
