"""Writes page numbers into pages that are already laid out, where links have kept room for them with zeros.

WeasyPrint's `target-counter` lays the book out again until the numbers settle, which takes several times as long.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from weasyprint import Page
from weasyprint.formatting_structure.boxes import LineBox, TextBox

from generator.core.fonts import FACES, SANS

_ZEROS = re.compile(r'(?<= data-page=")0+(?=")')


def with_room_for(html: str, page_count: int) -> str:
    """Gives each link's `data-page` at least as many zeros as the last page's number has digits."""
    return _ZEROS.sub(lambda zeros: zeros[0].zfill(len(str(page_count))), html)


def fill_page_numbers(laid_out: Any) -> None:
    """Replaces the zeros after each link with the number of the first page that its target is on."""
    numbers: dict[str, int] = {}
    for number, page in enumerate(laid_out.pages, 1):
        for name in page.anchors:
            numbers.setdefault(name, number)
    for index, page in enumerate(laid_out.pages):
        for line in page._page_box.descendants():
            if isinstance(line, LineBox):
                _fill_line(line, numbers)
        # A page notes where its links are when it is made.
        laid_out.pages[index] = Page(page._page_box)


def _fill_line(line: Any, numbers: dict[str, int]) -> None:
    in_a_list: set[str] = set()
    for path in list(_paths_to_text(line)):
        text = path[-1]
        zeros = text.element.get("data-page") if text.element_tag == "a::after" else None
        if not zeros or zeros not in text.text:
            continue
        number = str(numbers.get(text.element.get("href", "").removeprefix("#"), ""))
        filled = text.text.replace(zeros, number, 1)
        if filled.startswith(","):
            # Two chapters can share a page, which an index should name only once.
            filled = "" if number in in_a_list else filled
            in_a_list.add(number)
        font = SANS if text.style["font_family"][0] == SANS.family else FACES["serif"]
        spare = (font.width(text.text) - font.width(filled)) * text.style["font_size"]
        text.text = text.pango_layout.text = filled
        if any(sibling.is_leader for sibling in path[-2].children):
            text.translate(dx=spare)
        else:
            _close_up(path, spare)


def _paths_to_text(box: Any, above: tuple[Any, ...] = ()) -> Iterator[tuple[Any, ...]]:
    """Yields the boxes from a line down to each of its pieces of text."""
    if isinstance(box, TextBox):
        yield (*above, box)
    elif not above or not isinstance(box, LineBox):
        for child in box.children:
            yield from _paths_to_text(child, (*above, box))


def _close_up(path: tuple[Any, ...], spare: float) -> None:
    """Narrows a piece of text and the boxes around it, and moves the rest of the line to the left."""
    for parent, child in pairwise(path):
        child.width -= spare
        for later in parent.children[parent.children.index(child) + 1 :]:
            later.translate(dx=-spare)
