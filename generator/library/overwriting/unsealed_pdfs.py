"""Recognises our PDF without an intact seal: an earlier version's, or one that another program has saved."""

import re
from typing import NamedTuple

from pikepdf import Array, Dictionary, Name, Pdf, PdfError

from generator.core.pdfs import open_pdf
from generator.core.problems import Fault
from generator.files.pdfs import MOST_PDF_BYTES, read_contents

_NO_ATTACHMENTS = re.compile("(?!)")
# What qpdf, and so dicepress, starts a file with.
_HEADER = re.compile(rb"%PDF-1\.\d\n%\xbf\xf7\xa2\xfe\n")


class OurPdf(NamedTuple):
    is_filled_in: bool
    is_saved_again: bool


def examine(data: bytes) -> OurPdf | None:
    """Returns None if the PDF is not ours, or cannot be read."""
    if len(data) > MOST_PDF_BYTES:
        return None
    try:
        with open_pdf(data, "") as pdf:
            if not _is_ours(pdf):
                return None
            is_marked, is_saved_again = _has_marks(pdf), _is_saved_again(pdf, data)
        fields = read_contents(data, _NO_ATTACHMENTS).fields
    except (Fault, PdfError, RuntimeError, TypeError, ValueError, LookupError, AttributeError):
        return None
    return OurPdf(is_marked or any(field.is_changed for field in fields.values()), is_saved_again)


def _is_ours(pdf: Pdf) -> bool:
    return pdf.docinfo.get(Name.Creator) == "dicepress" or Name("/DicepressPages") in pdf.Root or _is_booklet(pdf)


def _is_booklet(pdf: Pdf) -> bool:
    """A booklet names no creator. Its first side has nothing but the book's first page and perhaps its last."""
    drawings = pdf.pages[0].resources.get(Name.XObject)
    is_folded = pdf.Root.get(Name.ViewerPreferences, Dictionary()).get(Name.Duplex) == Name.DuplexFlipShortEdge
    return is_folded and drawings is not None and drawings.keys() in ({"/Page1"}, {"/Page0", "/Page1"})


def _has_marks(pdf: Pdf) -> bool:
    for page in pdf.pages:
        for annotation in page.obj.get(Name.Annots, Array()).as_list():
            if annotation.get(Name.Subtype) not in (Name.Link, Name.Widget):
                return True
    return False


def _is_saved_again(pdf: Pdf, data: bytes) -> bool:
    """A program that saves a PDF adds to its end, renews the second of its two ids, or writes it in its own way."""
    first_id, second_id = pdf.trailer.get(Name.ID, Array([0, 1])).as_list()
    has_other_details = not pdf.docinfo.keys() <= {"/Title", "/Creator"}
    return Name.Prev in pdf.trailer or first_id != second_id or has_other_details or not _HEADER.match(data)
