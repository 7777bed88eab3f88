"""Puts a book's pages two to a side, in the order for folding and stapling."""

from collections.abc import Sequence
from io import BytesIO
from math import ceil
from typing import NamedTuple

from pikepdf import Array, Dictionary, Name, OutlineItem, Page, Pdf, Rectangle

from generator.press.pdf.changes import list_digests


class PackEntry(NamedTuple):
    """What a booklet also has when it is a pack's."""

    bookmark: str
    digests: Sequence[str]
    """Those of its sides."""


def sides(count: int) -> list[tuple[int, int]]:
    """Returns the indexes of the pages on the left and right of each side. Those from `count` onwards are blank."""
    padded_count = ceil(count / 4) * 4
    pairs = []
    for early in range(padded_count // 2):
        late = padded_count - 1 - early
        pairs.append((early, late) if early % 2 else (late, early))
    return pairs


def make_booklet(pdf: bytes, width: float, height: float, pack_entry: PackEntry | None = None) -> bytes:
    """Returns a PDF's pages as a booklet, on sheets of this size in points."""
    saved = BytesIO()
    with Pdf.open(BytesIO(pdf)) as book, Pdf.new() as booklet:
        for side in sides(len(book.pages)):
            sheet = booklet.add_blank_page(page_size=(width, height))
            for half, index in enumerate(side):
                if index < len(book.pages):
                    form = booklet.copy_foreign(_upright(book.pages[index]).as_form_xobject())
                    name = sheet.add_resource(form, Name.XObject, Name(f"/Page{half}"))
                    place = Rectangle(half * width / 2, 0, (half + 1) * width / 2, height)
                    sheet.contents_add(sheet.calc_form_xobject_placement(form, name, place, allow_expand=False))
        booklet.docinfo["/Title"] = str(book.docinfo.get("/Title", ""))
        booklet.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=Name.DuplexFlipShortEdge)
        if pack_entry:
            list_digests(booklet, pack_entry.digests)
            with booklet.open_outline() as outline:
                outline.root.append(OutlineItem(str(pack_entry.bookmark), 0))
        booklet.save(saved, deterministic_id=True)
    return saved.getvalue()


def _upright(page: Page) -> Page:
    """Turns a page that lies on its side, so that it fits half a sheet."""
    box = Rectangle(Array(page.mediabox))
    if box.width > box.height:
        page.rotate(-90, relative=True)
    return page
