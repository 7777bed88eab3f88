"""Keeps Hebrew and Arabic words in order where their style changes. WeasyPrint orders each style's words apart."""

import re
from xml.etree.ElementTree import Element

_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT = re.compile(f"[{_LETTERS}]")
_OTHER_LETTER = re.compile(rf"[^\W\d_{_LETTERS}]")
# From one such letter to the last that no other script's letter comes before.
_STRETCH = re.compile(rf"([{_LETTERS}](?:[\W\d_{_LETTERS}]*[{_LETTERS}])?)")
_INLINE = {"a", "b", "code", "dfn", "em", "i", "mark", "s", "span", "strong"}
Piece = str | Element


def keep_word_order(root: Element) -> None:
    """Wraps each stretch of right-to-left text that has several styles in a span that is laid out from the right."""
    if not _RIGHT_TO_LEFT.search(_text(root)):
        return
    for element in list(root.iter()):
        if any(child.tag in _INLINE for child in element) and _RIGHT_TO_LEFT.search(_text(element)):
            _set_pieces(element, _wrapped(_take_pieces(element)))


def _text(piece: Piece) -> str:
    return piece if isinstance(piece, str) else "".join(piece.itertext())


def _take_pieces(element: Element) -> list[Piece]:
    """Empties an element. Returns its children and its text, which is cut where its direction changes."""
    pieces: list[Piece] = [*_STRETCH.split(element.text or "")]
    for child in list(element):
        pieces += [child, *_STRETCH.split(child.tail or "")]
        child.tail = None
        element.remove(child)
    element.text = None
    return [piece for piece in pieces if piece != ""]


def _set_pieces(element: Element, pieces: list[Piece]) -> None:
    for piece in pieces:
        if not isinstance(piece, str):
            element.append(piece)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + piece
        else:
            element.text = (element.text or "") + piece


def _wrapped(pieces: list[Piece]) -> list[Piece]:
    """Puts each stretch into a span, together with the spaces, numbers and punctuation inside it."""
    stretches: list[list[int]] = [[]]
    for place, piece in enumerate(pieces):
        if _OTHER_LETTER.search(_text(piece)) or not (isinstance(piece, str) or piece.tag in _INLINE):
            stretches.append([])
        elif _RIGHT_TO_LEFT.search(_text(piece)):
            stretches[-1].append(place)
    for places in reversed(stretches):
        if len(places) > 1:
            start, end = places[0], places[-1] + 1
            span = Element("span", style="direction: rtl")
            _set_pieces(span, [_from_the_right(piece) for piece in pieces[start:end]])
            pieces[start:end] = [span]
    return pieces


def _from_the_right(piece: Piece) -> Piece:
    """Marks a piece without letters as right-to-left, since by itself it would be taken for left-to-right."""
    return f"\u200f{piece}" if isinstance(piece, str) and piece.strip() and not _RIGHT_TO_LEFT.search(piece) else piece
