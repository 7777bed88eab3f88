"""HTML to pages, and pages to PDF. Importing this imports WeasyPrint, which is slow and needs Pango."""

import gc
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, Self
from xml.etree.ElementTree import Element, SubElement

from pydyf import Dictionary
from weasyprint import CSS, HTML, Attachment
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from generator.core.problems import Problems
from generator.core.tree import Place
from generator.press.book.settling import LaidOut, evening, numbered, tightening
from generator.press.boxes import colour_drawings
from generator.press.fields import Fields
from generator.press.fonts import FONTS
from generator.press.html import FONT_SCHEME, SPARE, Document, Part, page, style_sheet
from generator.press.tags import mend_tags

# The same input must give the same bytes, so an attachment has no true date.
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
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


def _pool_styles(root: Element) -> None:
    """Turns `style` attributes into classes, since only then does WeasyPrint work out like elements' styles once."""
    classes: dict[str, str] = {}
    for element in root.iter():
        if not str(element.tag).startswith("{") and (style := element.attrib.pop("style", "")):
            element.set("class", f"{element.get('class', '')} {classes.setdefault(style, f'_{len(classes)}')}")
    SubElement(root[0], "style").text = "".join(f".{name}{{{style}}}" for style, name in classes.items())


@contextmanager
def _uncollected() -> Iterator[None]:
    """Layout makes many objects and frees few, so looking for garbage meanwhile would take a quarter of its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class Layouter:
    """Lays out the parts of one document."""

    def __init__(self, document: Document, problems: Problems) -> None:
        self.document, self.problems = document, problems
        self._fetcher = _Fetcher()

    @cached_property
    def _style(self) -> tuple[Any, Any]:
        fonts = FontConfiguration()
        with _watched(Place(), self.problems):
            return fonts, CSS(string=style_sheet(self.document), font_config=fonts, url_fetcher=self._fetcher)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if "_style" in vars(self):
            # Its temporary files would otherwise wait for the collector, which may never come.
            vars(self).pop("_style")[0].__del__()
            if len(self.document.parts) > 1:
                # Laid-out pages are large, and full of cycles.
                gc.collect()

    def _once(self, html: str, more_css: str) -> Any:
        fonts, css = self._style
        sheets = [css, CSS(string=more_css)] if more_css else [css]
        parsed = HTML(string=html, url_fetcher=self._fetcher)
        _pool_styles(parsed.etree_element)
        return parsed.render(font_config=fonts, stylesheets=sheets)

    def lay_out(self, part: Part) -> Any:
        with _uncollected(), _watched(part.source, self.problems):
            laid_out = _laid_out(page(self.document.title, [part]), self._once)
        for sheet in laid_out.pages:
            colour_drawings(sheet)
        return laid_out

    def write(
        self, parts: Sequence[tuple[Part, Any]], whole: bool = False, attached: tuple[str, str] | None = None
    ) -> bytes:
        """Only a `whole` document can be tagged, since joining PDFs loses the tags."""
        document, fields = self.document, Fields()
        pages = [sheet for _, laid_out in parts for sheet in laid_out.pages]
        # Every id would become a destination, and a sheet has hundreds.
        linked = {target for sheet in pages for _, target, *_ in sheet.links}
        for sheet in pages:
            sheet.anchors = {name: spot for name, spot in sheet.anchors.items() if name in linked}
        for part, laid_out in parts:
            if document.fillable and part.form:
                fields.add(part.form, laid_out.pages)
        options: dict[str, Any] = {"pdf_variant": "pdf/ua-1"} if whole and document.tagged else {}
        if attached:
            name, text = attached
            options["attachments"] = [Attachment(string=text.encode(), name=name, created=_NO_DATE, modified=_NO_DATE)]

        def finish(_: Any, pdf: Any) -> None:
            fields.finish(pdf, pages, document.paper.zoom)
            mend_tags(pdf)
            pdf.catalog.setdefault("ViewerPreferences", Dictionary()).update(document.for_the_printer)

        # A missing letter is noticed only now, when it is no longer known which part it came from.
        files = {part.source.file for part, _ in parts}
        with _uncollected(), _watched(Place(files.pop() if len(files) == 1 else ""), self.problems):
            return bytes(parts[0][1].copy(pages).write_pdf(zoom=document.paper.zoom, finisher=finish, **options))
