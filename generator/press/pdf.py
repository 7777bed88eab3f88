"""HTML to PDF. Importing this imports WeasyPrint, which is slow and needs Pango."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pydyf import Dictionary
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from generator.core.batch import each
from generator.core.problems import Problems
from generator.core.tree import Place
from generator.press.book.settling import LaidOut, evening, numbered, tightening
from generator.press.fonts import FONTS
from generator.press.html import FONT_SCHEME, SPARE, Document, Part, page, style_sheet

_MOST_NAMED, _MOST_LAYOUTS = 8, 6
# In CSS pixels, with the margins: 11 mm, and 27 mm.
_PAGE_TOP, _PAGE_FOOT = 42, 102


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Our fonts and data URLs: no file, and nothing from the network."""

    def __init__(self) -> None:
        super().__init__(allowed_protocols={"data"}, fail_on_errors=True)

    def fetch(self, url: str, headers: Any = None) -> Any:
        if font := FONTS.get(url.removeprefix(f"{FONT_SCHEME}:")):
            return URLFetcherResponse(url, font.data)
        return super().fetch(url, headers)


class _Log(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.records: list[logging.LogRecord] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append(record)


@contextmanager
def _watched(source: Place, problems: Problems) -> Iterator[None]:
    """WeasyPrint logs a loss and carries on, so whatever it logs becomes a warning."""
    logger, log = logging.getLogger("weasyprint"), _Log()
    logger.addHandler(log)
    try:
        yield
    finally:
        logger.removeHandler(log)
    missing: dict[str, None] = {}
    for record in log.records:
        if ".notdef" in str(record.msg) and isinstance(record.args, tuple):
            missing.update({f'"{letter}" (U+{ord(letter):04X})': None for letter in str(record.args[0])})
        else:
            problems.warn(source, f"while laying out the pages: {record.getMessage()}")
    if missing:
        named = ", ".join(list(missing)[:_MOST_NAMED]) + (" and more" if len(missing) > _MOST_NAMED else "")
        problems.warn(source, f"no font has {named}.", "Install a font for that script, such as one of the Noto fonts.")


def _wasteful_spares(laid_out: Any) -> list[str]:
    """Selectors for the fillers that would open a page, or get hardly any of one."""
    return [
        f"#{name}"
        for sheet in laid_out.pages
        for name, (_, top, *_) in sheet.anchors.items()
        if name.startswith(SPARE) and not _PAGE_TOP < top < sheet.height - _PAGE_FOOT
    ]


def _laid_out(html: str, lay_out: Callable[[str, str], Any]) -> Any:
    """Again and again, until what the pages say about each other is true."""
    css, touches = "", [tightening, evening]
    for _ in range(_MOST_LAYOUTS):
        laid_out = lay_out(html, css)
        pages = [LaidOut(sheet.width, sheet.height, sheet.anchors) for sheet in laid_out.pages]
        rules: list[str] = []
        while touches and not rules:
            rules = touches.pop(0)(pages)
        rules += [f"{spare} {{ display: none }}" for spare in _wasteful_spares(laid_out)]
        if not rules and numbered(html, pages) == html:
            break
        html, css = numbered(html, pages), css + "".join(rules)
    return laid_out


def _advise_printer(pdf: Any, document: Document) -> None:
    """Viewers that heed this open their print dialogue at actual size, and with the right edge chosen."""
    preferences = pdf.catalog.setdefault("ViewerPreferences", Dictionary())
    preferences["PrintScaling"] = "/None"
    if document.flip:
        preferences["Duplex"] = f"/DuplexFlip{document.flip.title()}Edge"


def pdf_of(document: Document, problems: Problems) -> bytes:
    fonts, fetcher = FontConfiguration(), _Fetcher()
    with _watched(Place(), problems):
        css = CSS(string=style_sheet(document), font_config=fonts, url_fetcher=fetcher)

    def lay_out(html: str, more_css: str) -> Any:
        sheets = [css, CSS(string=more_css)] if more_css else [css]
        return HTML(string=html, url_fetcher=fetcher).render(font_config=fonts, stylesheets=sheets)

    def one(part: Part) -> tuple[Any, str]:
        with _watched(part.source, problems):
            return _laid_out(page(document.title, [part]), lay_out), part.source.file

    laid_out, sources = zip(*each(one, document.parts, "Laying out"), strict=True)
    backs = one(document.filler)[0].pages if document.filler and any(it.pages[1:] for it in laid_out) else []
    # A missing letter is noticed only now, when it is no longer known which part it came from.
    files = set(sources)
    with _watched(Place(files.pop() if len(files) == 1 else ""), problems):
        whole = laid_out[0].copy([sheet for part in laid_out for sheet in part.pages + backs * (len(part.pages) % 2)])
        return bytes(whole.write_pdf(zoom=document.paper.zoom, finisher=lambda _, pdf: _advise_printer(pdf, document)))
