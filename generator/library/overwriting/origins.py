"""Tells whether a PDF, a PNG or an HTML page is one that dicepress wrote, and whether it has been changed since."""

import re
from enum import Enum, auto

from generator.press.seals import seal_of

_HTML_HEAD_BYTES = 2000
# A page from a group's own template may lack the first, but every page has the second.
_OUR_HTML = re.compile(
    rb'<meta name="generator" content="dicepress">'
    rb"""|content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:">"""
)


class Origin(Enum):
    OURS = auto()
    """As dicepress wrote it, or empty. Nothing is lost with it."""
    EDITED = auto()
    """Written by dicepress, and changed since, or perhaps so."""
    FILLED_IN = auto()
    """A PDF of ours in which someone has typed, drawn or marked something."""
    FOREIGN = auto()


def origin_of(data: bytes, ending: str) -> Origin:
    seal = seal_of(data, ending)
    if not data or (seal and seal.is_intact):
        return Origin.OURS
    if ending == ".pdf":
        # Importing pikepdf takes time, and most runs have no use for it here.
        from generator.library.overwriting.unsealed_pdfs import examine

        if pdf := examine(data):
            if pdf.is_filled_in:
                return Origin.FILLED_IN
            return Origin.EDITED if seal or pdf.is_saved_again else Origin.OURS
    if seal or (ending == ".html" and _OUR_HTML.search(data[:_HTML_HEAD_BYTES])):
        return Origin.EDITED
    return Origin.FOREIGN
