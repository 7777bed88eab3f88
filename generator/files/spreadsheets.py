"""Spreadsheets in and out, as grids of text."""

import csv
import io
import posixpath
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from xml.parsers import expat

from generator.core.problems import Fault, Problems
from generator.core.tree import Place
from generator.files.reading import CONTROL, MOST_BYTES, read_bytes, read_text, shown

TEXT_ENDINGS, WORKBOOK_ENDINGS = (".csv", ".tsv"), (".xlsx", ".ods")
MOST_CELLS = 1_000_000
MOST_UNPACKED = 150_000_000
_SEPARATORS = ",;\t|"
_OPENING = 100_000
_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)|Err:\d{3}")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_NOT_TEXT = re.compile(
    rf"[\t\r]|\s*[=+\-@'\uff1d\uff0b\uff0d\uff20]|\s*(?:true|false|{_ERROR.pattern})\s*$"
    rf"|(?=\D*\d)(?:[\d\s.,:/+\-%$€£¥()]|(?<=\d)[et](?=[\d+-])|[ap]m\b|{_MONTH})*+$",
    re.IGNORECASE,
)
"""What a spreadsheet takes for a formula, number, date, truth value or error; and the apostrophe that prevents it."""
_NEEDS_QUOTES = re.compile(r'[",;\t|\r\n]|^ ')

Cell = str | Fault
"""A Fault stands where the spreadsheet has lost what was typed."""


@dataclass(frozen=True)
class Sheet:
    name: str
    """Empty unless the file has several."""
    rows: list[list[Cell]]
    """From cell A1, blank rows included."""
    broken: Fault | None = None
    """Why the row after the last could not be read."""


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def csv_file(rows: Iterable[Sequence[str | int]]) -> bytes:
    """With the byte order mark by which Excel knows UTF-8."""
    return "".join(",".join(map(_written, row)) + "\r\n" for row in rows).encode("utf-8-sig")


def _written(value: str | int) -> str:
    if not value or isinstance(value, int):
        return str(value)
    text = f"'{value}" if _NOT_TEXT.match(value) else value
    # The csv module would leave a semicolon or tab bare, and a spreadsheet may split there too.
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def read_sheets(
    path: Path, problems: Problems, fitness: Callable[[list[list[Cell]]], int], optional: bool = False
) -> list[Sheet] | None:
    """None if the file cannot be read.

    `fitness` scores rows by how much they look like what is wanted, which picks a text file's separator.
    An `optional` file that is no spreadsheet has no sheets, and no problems.
    """
    if (data := read_bytes(path, problems)) is None:
        return None
    slips = Problems() if optional else problems
    try:
        if path.suffix.lower() in WORKBOOK_ENDINGS:
            sheets = _workbook(data, Place(shown(path)), slips)
        else:
            sheets = None if (text := read_text(path, slips)) is None else _separated(text, fitness, optional)
    except _TooBig as error:
        hint = "Split it, or delete stray cells far from the rest."
        problems.error(Place(shown(path)), f"this is over the limit of {error}.", hint)
        return None
    return [] if sheets is None and optional else sheets


class _TooBig(Exception):
    pass


def _check_size(cells: int = 0, unpacked: int = 0) -> None:
    if cells > MOST_CELLS:
        raise _TooBig(f"{MOST_CELLS:,} cells")
    if unpacked > MOST_UNPACKED:
        raise _TooBig(f"{MOST_UNPACKED // 1_000_000} MB when unpacked")


def _lost(what: str) -> Fault:
    return Fault(f"this cell holds {what}.", "Mend the formula and save again, or type the value.")


def _cell(value: object) -> Cell:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{value:.15g}"
    if not isinstance(value, str):
        hint = "Type it again with an apostrophe first, such as '1/2."
        return Fault(f"the spreadsheet has made this a date or time ({value}).", hint)
    if _ERROR.fullmatch(value.strip()):
        return _lost(f"the spreadsheet error {value.strip()}")
    # Only an apostrophe that we would have added is dropped, so that 'Arry keeps his.
    text = value[1:] if value.startswith("'") and _NOT_TEXT.match(value[1:]) else value
    return unicodedata.normalize("NFC", CONTROL.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n")))


def _separated(text: str, fitness: Callable[[list[list[Cell]]], int], optional: bool) -> list[Sheet]:
    scores = {separator: fitness(_split(text[:_OPENING], separator).rows) for separator in _SEPARATORS}
    separator = max(scores, key=scores.__getitem__)
    if optional and not scores[separator]:
        return []
    unquoted = re.sub(r'"[^"]*"', "", text)
    _check_size(cells=unquoted.count(separator) + max(map(unquoted.count, "\r\n")))
    return [_split(text, separator)]


def _split(text: str, separator: str) -> Sheet:
    csv.field_size_limit(MOST_BYTES)
    rows: list[list[Cell]] = []
    try:
        # Strict, because a quote left open would otherwise swallow the rows after it.
        for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True):
            rows.append([value and _cell(value) for value in row])
    except csv.Error:
        hint = 'Put quotes around the whole cell, and double each quote inside it: """Big"" Jim".'
        return Sheet("", rows, Fault("a cell opens with a quote, and does not end with one.", hint))
    return Sheet("", rows)


def _workbook(data: bytes, at: Place, problems: Problems) -> list[Sheet] | None:
    from python_calamine import CalamineError, CalamineWorkbook

    damaged = (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, LookupError, ValueError, RuntimeError)
    with suppress(CalamineError, OSError, OverflowError, *damaged):
        survey = _Survey(zipfile.ZipFile(io.BytesIO(data)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = []
        for name in book.sheet_names:
            grid = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            rows = [["" if value == "" else _cell(value) for value in row] for row in grid]
            for (row, column), fault in survey.faults.get(name, {}).items():
                rows += [[] for _ in range(row + 1 - len(rows))]
                rows[row] += [""] * (column + 1 - len(rows[row]))
                rows[row][column] = fault
            sheets.append(Sheet(CONTROL.sub(" ", name) if len(book.sheet_names) > 1 else "", rows))
        return sheets
    problems.error(at, "this is not a workbook that can be read.", "Save it again as .xlsx or .ods, with no password.")
    return None


_Tag = tuple[str, dict[str, str], str]
"""An element's name, its attributes, and the text since the last tag. A closing tag's name starts with a slash."""


class _Survey:
    """A pass over a workbook's XML before calamine's.

    Calamine allocates whatever range a file claims, and gives error cells and unsaved formulas as empty.
    """

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.faults: dict[str, dict[tuple[int, int], Fault]] = {}
        self._archive, self._letters = archive, 0
        self._earlier_cells = self._height = self._width = 0
        _check_size(unpacked=sum(member.file_size for member in archive.infolist()))
        self._parts = {name.replace("\\", "/").lower(): name for name in archive.namelist()}
        if "content.xml" in self._parts:
            self._ods()
        else:
            self._xlsx()

    def _tags(self, part: str) -> Iterator[_Tag]:
        found: list[_Tag] = []
        text: list[str] = []

        def note(name: str, attributes: dict[str, str]) -> None:
            found.append((name, attributes, "".join(text)))
            text.clear()

        parser = expat.ParserCreate()
        parser.StartElementHandler = lambda name, attributes: note(name.rpartition(":")[2], attributes)
        parser.EndElementHandler = lambda name: note("/" + name.rpartition(":")[2], {})
        parser.CharacterDataHandler = text.append
        with self._archive.open(self._parts[part.lower()]) as file:
            while chunk := file.read(1 << 18):
                parser.Parse(chunk)
                yield from found
                found.clear()
        parser.Parse(b"", True)
        yield from found

    def _next_sheet(self, name: str) -> dict[tuple[int, int], Fault]:
        self._earlier_cells += self._height * self._width
        self._height = self._width = 0
        return self.faults.setdefault(name, {})

    def _filled(self, height: int, width: int, letters: int) -> None:
        self._height, self._width = max(self._height, height), max(self._width, width)
        self._letters += letters
        _check_size(self._earlier_cells + self._height * self._width, self._letters)

    def _xlsx(self) -> None:
        links = self._tags("xl/_rels/workbook.xml.rels")
        parts = {link["Id"]: link["Target"] for tag, link, _ in links if tag == "Relationship"}
        lengths = self._shared_lengths() if "xl/sharedstrings.xml" in self._parts else []
        for tag, sheet, _ in self._tags("xl/workbook.xml"):
            if tag == "sheet":
                link = {key.rpartition(":")[2]: value for key, value in sheet.items()}["id"]
                part = posixpath.normpath(posixpath.join("/xl", parts[link])).lstrip("/")
                self._xlsx_sheet(part, self._next_sheet(sheet["name"]), lengths)

    def _shared_lengths(self) -> list[int]:
        """A shared text is stored once, but copied for each cell that shows it."""
        lengths: list[int] = []
        for tag, attributes, text in self._tags("xl/sharedstrings.xml"):
            if tag == "sst":
                _check_size(cells=int(attributes.get("uniqueCount", 0)))
            elif tag == "si":
                lengths.append(0)
                _check_size(cells=len(lengths))
            elif lengths:
                lengths[-1] += len(text)
        return lengths

    def _xlsx_sheet(self, part: str, faults: dict[tuple[int, int], Fault], lengths: list[int]) -> None:
        row = column = 0
        kind, value, formula, filled = "", "", False, False
        for tag, attributes, text in self._tags(part):
            if tag == "row":
                row, column = int(attributes.get("r", row + 1)), 0
            elif tag == "c":
                kind, value, formula, filled = attributes.get("t", ""), "", False, False
                column += 1
                if address := re.fullmatch(r"([A-Z]+)(\d+)", attributes.get("r", "").upper()):
                    row = int(address[2])
                    column = sum((ord(c) - ord("A") + 1) * 26**n for n, c in enumerate(reversed(address[1])))
            elif tag in ("/v", "/is", "/f"):
                value, formula, filled = text if tag == "/v" else value, formula or tag == "/f", True
            elif tag == "/c" and filled:
                self._filled(row, column, lengths[int(value)] if kind == "s" and value else 0)
                if kind == "e":
                    faults[row - 1, column - 1] = _lost(f"the spreadsheet error {value}")
                elif formula and not value and kind not in ("str", "inlineStr"):
                    faults[row - 1, column - 1] = _lost("a formula with no saved result")

    def _ods(self) -> None:
        faults: dict[tuple[int, int], Fault] = {}
        cell: dict[str, str] = {}
        row = column = letters = 0
        down = 1
        for tag, attributes, text in self._tags("content.xml"):
            letters += len(text)
            if tag == "table":
                faults, row = self._next_sheet(attributes.get("table:name", "")), 0
            elif tag == "table-row":
                down, column = int(attributes.get("table:number-rows-repeated", 1)), 0
            elif tag == "/table-row":
                row += down
            elif tag == "s":
                letters += int(attributes.get("text:c", 1))
                _check_size(unpacked=letters)
            elif tag in ("table-cell", "covered-table-cell"):
                cell, letters = attributes, len(attributes.get("office:string-value", ""))
            elif tag in ("/table-cell", "/covered-table-cell"):
                across = int(cell.get("table:number-columns-repeated", 1))
                # Empty cells are repeated to the sheet's edge in any file, and cost nothing.
                if any("value" in key or "formula" in key for key in cell):
                    self._filled(row + down, column + across, letters * down * across)
                    if cell.get("calcext:value-type") == "error":
                        faults[row, column] = _lost("a spreadsheet error")
                column += across
