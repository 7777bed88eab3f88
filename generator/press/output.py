"""Turns a document into PDF, HTML and PNG files."""

from collections.abc import Sequence
from pathlib import Path
from threading import RLock

from generator.core.model import reporting
from generator.core.papers import POINT
from generator.core.problems import Problems
from generator.core.tree import Place
from generator.core.workers import Workers
from generator.press.dateline.html import html_with_dateline
from generator.press.dateline.words import Dateline
from generator.press.document import Document, standalone_html
from generator.press.weasy import pango

# Loading Pango swaps sys.stdout, layout pauses the garbage collector, and parsed styles are shared. So threads take
# turns, which loses little: layout is Python code, and would not run in parallel anyway.
_ONE_AT_A_TIME = RLock()


def output_files(
    document: Document, dateline: Dateline, paths: Sequence[Path], problems: Problems, workers: Workers
) -> dict[Path, bytes]:
    """Returns the contents for each path, in the format that its ending names. Writes nothing."""
    files: dict[Path, bytes] = {}
    paged = [path for path in paths if path.suffix.lower() != ".html"]
    with reporting(Place(), problems):
        for path in paths:
            if path not in paged:
                files[path] = html_with_dateline(standalone_html(document), dateline).encode()
    if paged and (pdf := pdf_or_none(document, Place(str(paged[0])), problems, workers)):
        pdf = dated(pdf, dateline, document, problems)
        for path in paged:
            pages = [pdf]
            if path.suffix.lower() == ".png":
                from generator.press.pdf.pixels import pngs

                pages = pngs(pdf)
            files |= numbered_files(path, pages)
    return files


def numbered_files(path: Path, pages: Sequence[bytes]) -> dict[Path, bytes]:
    """Gives each page a file of its own: `name.png`, `name-2.png` and so on."""
    files = {}
    for number, page in enumerate(pages, 1):
        files[path if number == 1 else path.with_stem(f"{path.stem}-{number}")] = page
    return files


def pdf_or_none(document: Document, at: Place, problems: Problems, workers: Workers) -> bytes | None:
    """Makes a document's PDF, with no dateline. Returns None, after reporting why, if Pango or the layout fails."""
    with _ONE_AT_A_TIME, reporting(Place(), problems):
        if not pango.load():
            problems.error(at, "PDF and PNG need the Pango library, which was not found.", pango.advice())
            return None
        from generator.press.pdf.making import pdf_of

        pdf = pdf_of(document, problems, workers)
        if sheet := document.folded_on:
            from generator.press.book.booklet import make_booklet

            return make_booklet(pdf, sheet.width / POINT, sheet.height / POINT)
        return pdf
    return None


def dated(pdf: bytes, dateline: Dateline, document: Document, problems: Problems) -> bytes:
    """Writes the dateline, and any running page numbers, onto a PDF that starts with this document."""
    if not dateline and not document.has_running_numbers:
        return pdf
    from generator.press.dateline.pdf import pdf_with_dateline

    with _ONE_AT_A_TIME:
        return pdf_with_dateline(pdf, dateline, document, problems)
