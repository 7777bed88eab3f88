"""Prints a book from Markdown that a test gives."""

import re
from html import unescape

from tests.pages import pages_of


def html_of(desk, text, *options):
    """Returns the body of the book's HTML, and the lines of any warnings."""
    result = desk.run("book", desk.write("ours.md", text), "-o", "x.html", *options)
    return desk.read("x.html").partition("<body>")[2], [
        line for line in result.stderr.splitlines() if "warning" in line
    ]


def words_in(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", "", re.sub(r"<(?:br|/p|/td|/th|/li|/h\d)>", " ", html))).split())


def words_of(desk, text, *options):
    return words_in(html_of(desk, text, *options)[0])


def printed(desk, text, *options):
    """Returns the book's pages, which must have nothing overprinted, clipped or too small."""
    desk.run("book", desk.write("ours.md", text), "-o", "x.pdf", *options)
    pages = pages_of("x.pdf")
    assert [page.faults() for page in pages] == [[]] * len(pages)
    return pages


def word(page, text):
    return next(found for found in page.words if found.text == text)


def table(heads, rows):
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in [heads, ["---"] * len(heads), *rows]) + "\n"


def prose(paragraphs):
    return "The ferry leaves at dawn, and the warden counts every passenger twice before he casts off.\n\n" * paragraphs
