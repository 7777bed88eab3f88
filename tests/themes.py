"""What a theme promises, read from a PDF's bytes. PDFium does the reading, being far quicker than pdfplumber."""

import re
from collections import Counter
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import pikepdf
from PIL import ImageFilter, ImageStat
from pypdfium2 import PdfDocument

from generator.core.papers import paper_named
from generator.proof.page import Page
from tests.pdfs import findings_in

PIXELS_PER_MM = 2
CURRENT = (0.6, 0.6, 0.6)
"""The grey of damage and Drain, which even the ink theme keeps."""
# What only says how much room there is: counts of pages and cards, a card's size, and spare lines.
FURNITURE = re.compile(r"(Page|Panel|Sheet) \d+ of \d+|^\d+ of \d+$|[\d.]+ × [\d.]+ mm|upright|sideways")
SPARE = {"notes", "more", "continued", "cont", "on", "page"}


def proofed(desk, words, paper, theme):
    """What a command prints, once `dicepress proof` would find nothing in it."""
    said = desk.run(*words.split(), "--paper", paper, "--theme", theme, "-o", "x.pdf").stderr
    assert "while laying out" not in said
    pdf = Path("x.pdf").read_bytes()
    assert findings_in(pdf, paper_named(paper)) == [], theme
    return pdf


@lru_cache(maxsize=2)
def spans_in(pdf):
    with PdfDocument(pdf) as pages:
        return [span for page in pages for span in Page(page, 1, 1).spans]


def words_in(pdf):
    """And numbers, with their signs."""
    texts = (FURNITURE.sub("", span.text).casefold() for span in spans_in(pdf))
    return Counter(word for text in texts for word in re.findall(r"[+−]?\d+|[^\W\d]+", text))


def lost(before, after):
    """The words that are nowhere now, and the signed numbers that are less often there."""
    now = words_in(after)
    return [it for it in words_in(before) - now if it[0] in "+−" or not (now[it] or it in SPARE)]


def assert_large(pdf):
    assert [span.text for span in spans_in(pdf) if span.size < 12] == []


def assert_black_line(pdf):
    assert colours_in(pdf) <= {(0, 0, 0), (1, 1, 1), CURRENT}
    assert not any(map(has_solid, pictures_of(pdf)))


def colours_in(pdf):
    """Of fills, lines and text, on pages, stencils and fields. A translucent one is given as its opacity."""
    found = set()
    with pikepdf.open(BytesIO(pdf)) as opened:
        forms = [it for it in opened.objects if isinstance(it, pikepdf.Stream) and it.get("/Subtype") == "/Form"]
        for drawing in [*opened.pages, *forms]:
            for numbers, operator in pikepdf.parse_content_stream(drawing, "g G rg RG k K sc SC scn SCN gs"):
                if str(operator) != "gs":
                    found.add(tuple(map(float, numbers)) * (3 if len(numbers) == 1 else 1))
                else:
                    state = drawing.Resources.ExtGState[numbers[0]]
                    found |= {float(state.get(key, 1)) for key in ("/ca", "/CA")} - {0, 1}
    return found


@lru_cache(maxsize=2)
def pictures_of(pdf):
    with PdfDocument(pdf) as pages:
        return [page.render(scale=PIXELS_PER_MM * 25.4 / 72).to_pil().convert("L") for page in pages]


def has_solid(picture, side=3.5):
    """Whether some square of so many mm is all black."""
    return picture.filter(ImageFilter.BoxBlur((side * PIXELS_PER_MM - 1) / 2)).getextrema()[0] < 8


def covered(pdf):
    """The share of the paper that has any ink on it, however pale."""
    pictures = pictures_of(pdf)
    return sum(ImageStat.Stat(it.point(lambda grey: grey < 252)).mean[0] for it in pictures) / len(pictures)
