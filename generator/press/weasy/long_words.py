"""Lets WeasyPrint break a very long word, in time that is linear in its length."""

import re
from collections.abc import Iterator
from math import isfinite
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.layout import inline, preferred
from weasyprint.text.line_break import split_first_line

# A first guess at three lines' worth of letters. It doubles until it is enough.
_LETTERS_PER_EM, _FEWEST_LETTERS = 8, 32
_WRAPPING = ("normal", "pre-wrap", "pre-line")
_LONGEST_WHOLE_WORD, _LONGEST_PUNCTUATION = 30, 2
_BLOCKS = {"p", "li", "td", "th", "h1", "h2", "h3", "h4", "h5", "h6"}
_INLINE = {"a", "b", "code", "dfn", "em", "i", "mark", "s", "span", "strong", "sup"}
_SPACE = re.compile(r"[ \t\n]")
_MAY_BREAK = "\u200b"


def allow_breaks_between_styles(root: Element) -> None:
    """Lets a long word break where its style changes. WeasyPrint would run it off the page, and take minutes."""
    for block in root.iter():
        if block.tag not in _BLOCKS:
            continue
        texts = list(_texts(block))
        letters_before = 0
        for number, piece in enumerate(texts):
            first, *others = _SPACE.split(getattr(*piece))
            ends_the_word = bool(others) or number == len(texts) - 1
            is_punctuation = ends_the_word and len(first) <= _LONGEST_PUNCTUATION
            if letters_before and letters_before + len(first) > _LONGEST_WHOLE_WORD and not is_punctuation:
                element, attribute = texts[number - 1]
                setattr(element, attribute, getattr(element, attribute) + _MAY_BREAK)
                letters_before = 0
            letters_before = len(others[-1]) if others else letters_before + len(first)


def _texts(element: Element) -> Iterator[tuple[Element, str]]:
    """Yields where each piece of an element's running text is stored: an element, and "text" or "tail"."""
    if element.text:
        yield element, "text"
    for child in element:
        if child.tag in _INLINE:
            yield from _texts(child)
        if child.tail:
            yield child, "tail"


def install() -> None:
    """Wraps a private function of WeasyPrint's, which sets all the rest of a word to find the end of one line.

    The wrapper gives it only a few lines' worth, which yields the same line.
    """
    inline.split_first_line = preferred.split_first_line = _split_first_line


def _split_first_line(text: str, style: Any, context: Any, max_width: float | None, *args: Any, **kwargs: Any) -> Any:
    if max_width is not None and isfinite(max_width) and style["font_size"] and style["white_space"] in _WRAPPING:
        length = max(_FEWEST_LETTERS, int(max_width / style["font_size"] * _LETTERS_PER_EM))
        while length < len(text):
            opening = text[:length]
            line = split_first_line(opening, style, context, max_width, *args, **kwargs)
            next_line_at = line[2]
            # A break near the cut could have been caused by the cut.
            if next_line_at is not None and next_line_at <= len(opening.encode()) // 2:
                return line
            length *= 2
    return split_first_line(text, style, context, max_width, *args, **kwargs)
