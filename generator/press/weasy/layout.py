"""Lays HTML out as pages, and writes them as a PDF. Importing this loads WeasyPrint, which is slow and needs Pango."""

import gc
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache, cached_property, partial
from typing import Any, Self
from xml.etree.ElementTree import Element, SubElement

from pydyf import Dictionary
from weasyprint import CSS, HTML, Attachment
from weasyprint.urls import URLFetcher, URLFetcherResponse

from generator.core.fonts import FONTS
from generator.core.problems import Fault, Problems
from generator.core.text import counted
from generator.core.tree import Place
from generator.press.document import FONT_SCHEME, Document, DocumentPart, page_html, style_sheets
from generator.press.templating import SPARE
from generator.press.weasy import columns, drawings, long_words
from generator.press.weasy.boxes import colour_drawings
from generator.press.weasy.complaints import likeliest_file, reporting_complaints
from generator.press.weasy.dateline_spaces import find_spaces, list_spaces
from generator.press.weasy.fields import Fields
from generator.press.weasy.font_loading import CheckedFonts
from generator.press.weasy.last_page import without_short_last_page
from generator.press.weasy.page_numbers import fill_page_numbers, with_room_for
from generator.press.weasy.right_to_left import keep_word_order
from generator.press.weasy.tags import mend_tags
from generator.press.weasy.wide_lines import shrink_wide_lines, wide_line_texts

# The same input must give the same bytes, so an attachment has no true date.
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
_MOST_LAYOUTS = 6
_SLOT_ID = re.compile(r'<div id="[^"]*"(?= class="slot )')
# In CSS pixels, with the margins: 11 mm, and 27 mm.
_PAGE_TOP, _PAGE_FOOT = 42, 102

columns.install()
drawings.install()
long_words.install()


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Serves our fonts and data URLs. It reads no file, and nothing from the network."""

    def __init__(self) -> None:
        super().__init__(allowed_protocols={"data"}, fail_on_errors=True)

    def fetch(self, url: str, headers: Any = None) -> Any:
        if font := FONTS.get(url.removeprefix(f"{FONT_SCHEME}:")):
            return URLFetcherResponse(url, font.data)
        if not url.lower().startswith("data:"):
            hint = "In a template, name a picture like src=\"{{ picture('logo.png') }}\"."
            raise Fault(f'"{url[:100]}" is not fetched.', hint)
        return super().fetch(url, headers)


def _needless_fillers(laid_out: Any) -> list[str]:
    """Returns CSS selectors for the space fillers that would start a page, or get hardly any of one."""
    return [
        f"#{name}"
        for page in laid_out.pages
        for name, (_, top, *_) in page.anchors.items()
        if name.startswith(SPARE) and not _PAGE_TOP < top < page.height - _PAGE_FOOT
    ]


def _lay_out_until_settled(html: str, lay_out: Callable[[str, str], Any]) -> Any:
    """Lays the pages out, and again if a filler must go or the page numbers need more room."""
    css = ""
    for _ in range(_MOST_LAYOUTS):
        laid_out = lay_out(html, css)
        hidden = "".join(f"{selector} {{ display: none }}" for selector in _needless_fillers(laid_out))
        roomy_html = with_room_for(html, len(laid_out.pages))
        if not hidden and roomy_html == html:
            break
        html = roomy_html
        css += hidden
    if '<section class="chapter' in html:
        laid_out = without_short_last_page(laid_out, lambda more_css: lay_out(html, css + more_css))
    if " data-page=" in html:
        fill_page_numbers(laid_out)
    return laid_out


def _pool_styles(root: Element) -> None:
    """Turns `style` attributes into classes, so that WeasyPrint computes each shared style only once."""
    classes: dict[str, str] = {}
    for element in root.iter():
        is_svg = str(element.tag).startswith("{")
        if not is_svg and (style := element.attrib.pop("style", "")):
            name = classes.setdefault(style, f"_{len(classes)}")
            element.set("class", f"{element.get('class', '')} {name}")
    head = root[0]
    SubElement(head, "style").text = "".join(f".{name}{{{style}}}" for style, name in classes.items())


@cache
def _parsed_css(styles: str) -> Any:
    """Parses one of our style sheets. They name no font file, so every layout can share the result."""
    return CSS(string=styles)


@contextmanager
def _garbage_collection_paused() -> Iterator[None]:
    """Pauses the collector. Layout makes many objects and frees few, so collecting would take a quarter of its time."""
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
    def _fonts_and_styles(self) -> tuple[Any, Any]:
        fonts = CheckedFonts()
        with reporting_complaints(Place(), self.problems, self.document.user_styles):
            paper, *others = style_sheets(self.document)
            sheets = [CSS(string=paper, font_config=fonts, url_fetcher=self._fetcher)]
            # A parsed rule complains of a bad variable only once, so a group's variables need freshly parsed rules.
            sheets += [CSS(string=text) if self.document.user_styles else _parsed_css(text) for text in others]
        fonts.check()
        for own in self.document.user_styles.styles:
            with reporting_complaints(Place(own.file), self.problems, self.document.user_styles, in_styles=True):
                sheets.append(CSS(string=own.text, font_config=fonts, url_fetcher=self._fetcher))
        return fonts, sheets

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if "_fonts_and_styles" in vars(self):
            fonts, _sheets = self._fonts_and_styles
            fonts.remove_files()
            del self._fonts_and_styles
            if len(self.document.parts) > 1:
                # Laid-out pages are large, and full of cycles.
                gc.collect()

    def _lay_out_once(self, fonts: Any, css: list[Any], keep_ids: bool, html: str, more_css: str) -> Any:
        sheets = [*css, CSS(string=more_css)] if more_css else css
        # WeasyPrint takes every id for a link's target, which costs a tenth of a character sheet's layout.
        parsed = HTML(string=html if keep_ids else _SLOT_ID.sub("<div", html), url_fetcher=self._fetcher)
        keep_word_order(parsed.etree_element)
        _pool_styles(parsed.etree_element)
        long_words.allow_breaks_between_styles(parsed.etree_element)
        laid_out = parsed.render(font_config=fonts, stylesheets=sheets)
        if self.document.user_styles and shrink_wide_lines(laid_out.pages):
            return parsed.render(font_config=fonts, stylesheets=sheets)
        return laid_out

    def lay_out(self, part: DocumentPart, keep_ids: bool = False) -> Any:
        """Lays a part out, and returns WeasyPrint's document.

        Slots keep their ids only with `keep_ids`, or where fields or a group's styles may need them.
        """
        user_styles = self.document.user_styles
        keep_ids = keep_ids or self.document.fillable or bool(user_styles)
        lay_out_once = partial(self._lay_out_once, *self._fonts_and_styles, keep_ids)
        with _garbage_collection_paused(), reporting_complaints(part.source, self.problems, user_styles):
            laid_out = _lay_out_until_settled(page_html(self.document, [part]), lay_out_once)
        for page in laid_out.pages:
            colour_drawings(page)
        if user_styles and (lines := wide_line_texts(laid_out.pages)):
            their_boxes = "their boxes" if len(lines) > 1 else "its box"
            message = f'this leaves {counted(len(lines), "line")} too wide for {their_boxes}, like "{lines[0]}".'
            self.problems.warn(likeliest_file(user_styles), message, "Choose a narrower font.")
        return laid_out

    def write(
        self, parts: Sequence[tuple[DocumentPart, Any]], whole: bool = False, attached: tuple[str, str] | None = None
    ) -> bytes:
        """Writes laid-out parts as one PDF. `attached` is the name and text of a file to attach.

        Only a `whole` document is tagged, since joining PDFs loses the tags.
        """
        document, fields = self.document, Fields()
        pages = [page for _, laid_out in parts for page in laid_out.pages]
        spaces = [find_spaces(page, document.paper.zoom) for page in pages]
        # Every id would become a destination, and a character sheet has hundreds.
        linked = {target for page in pages for _, target, *_ in page.links}
        for page in pages:
            page.anchors = {name: spot for name, spot in page.anchors.items() if name in linked}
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
            list_spaces(pdf, spaces)
            pdf.catalog.setdefault("ViewerPreferences", Dictionary()).update(document.viewer_preferences)

        # A missing letter is noticed only now, when it is no longer known which part it came from.
        files = {part.source.file for part, _ in parts}
        with (
            _garbage_collection_paused(),
            reporting_complaints(
                Place(files.pop() if len(files) == 1 else ""), self.problems, self.document.user_styles
            ),
        ):
            return bytes(parts[0][1].copy(pages).write_pdf(zoom=document.paper.zoom, finisher=finish, **options))
