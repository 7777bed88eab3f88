"""Reads a PDF as a screen reader would: by its tags."""

from collections import defaultdict

import pdfplumber
import pikepdf

_BLOCKS = {"P", "H1", "H2", "H3", "H4", "H5", "H6", "TD", "TH", "Lbl", "Figure"}


def marked_texts(path):
    """Returns the text of each marked piece, by its page's index and its number."""
    texts = defaultdict(str)
    with pdfplumber.open(path) as pdf:
        for index, page in enumerate(pdf.pages):
            for letter in page.chars:
                texts[index, letter["mcid"]] += letter["text"]
    return texts


def read_aloud(path, roles=_BLOCKS):
    """Returns the role and text of each innermost paragraph, heading, cell or figure that has any, in their order."""
    texts = marked_texts(path)

    def text_of(element):
        if "/Alt" in element:
            return str(element.Alt)
        page = indexes[element.Pg.objgen]
        return "".join(texts[page, kid] if isinstance(kid, int) else text_of(kid) for kid in kids_of(element))

    def kids_of(element):
        kids = element.K if isinstance(element.K, pikepdf.Array) else [element.K]
        return [kid for kid in kids if isinstance(kid, int) or "/S" in kid]

    def blocks_in(element):
        for kid in kids_of(element):
            if isinstance(kid, int):
                continue
            role = str(kid.S)[1:]
            has_blocks = any(not isinstance(inner, int) and str(inner.S)[1:] in roles for inner in kids_of(kid))
            if role in roles and not has_blocks:
                yield role, text_of(kid)
            else:
                yield from blocks_in(kid)

    with pikepdf.open(path) as pdf:
        indexes = {page.obj.objgen: index for index, page in enumerate(pdf.pages)}
        return [(role, text) for role, text in blocks_in(pdf.Root.StructTreeRoot.K[0]) if text.strip()]
