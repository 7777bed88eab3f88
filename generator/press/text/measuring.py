"""Measures text from the font files, and breaks it into lines. Lengths are in mm and type sizes in points."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from generator.core.fonts import ems
from generator.core.papers import POINT
from generator.core.text import Paragraph, Run, printable

_STYLE = attrgetter("bold", "italic")
# Pango rounds each letter's width, so a line keeps this share of its room free.
_SLACK = 0.005
_LIST_MARKER = re.compile(r"\u2003*(?:•|\d+[.)])\u00a0|\u2003+")
_BREAK_POINT = re.compile(r"(?<= )|(?<=\w[-/–])(?=\w\w)|(?<=[\u3001-\u9fff])")
_SMALL_CAPITAL, _HEADING_TRACKING = 0.9, 0.03


class TextLine(NamedTuple):
    runs: Paragraph
    indent: float = 0
    """In ems."""
    opens: bool = False
    """Whether a paragraph starts here."""


class _Word(NamedTuple):
    """A measured word, with the space after it. It may change style midway. Widths are in ems."""

    runs: Paragraph
    width: float
    visible_width: float
    """The width without that space."""


class WordLine(NamedTuple):
    """A line whose words are not yet joined into runs, since most lines are only tried and thrown away."""

    words: Sequence[_Word]
    indent: float
    opens: bool
    end: float
    """Where its last word ends, in ems."""

    @property
    def joined(self) -> TextLine:
        runs = [run for word in self.words for run in word.runs]
        return TextLine(merge_runs(runs), self.indent, self.opens)


def width_of(text: str | Paragraph, size: float, face: str = "sans") -> float:
    """Returns the width that keeps text on one line, which is a little more than its letters take."""
    return sum(ems(run, face) for run in as_paragraph(text)) * size * POINT * (1 + 2 * _SLACK)


def widest(texts: Iterable[str | Paragraph], size: float, face: str = "sans") -> float:
    return max((width_of(text, size, face) for text in texts), default=0)


def heading_width(title: str, size: float = 10.5) -> float:
    """Returns the width of a heading in the serif's small capitals, which are spaced out."""
    letters = sum(ems(Run(letter.upper()), "serif") * (_SMALL_CAPITAL if letter.islower() else 1) for letter in title)
    return (letters + len(title) * _HEADING_TRACKING) * size * POINT


def break_lines(text: str | Paragraph, width: float, size: float, face: str = "sans") -> list[TextLine]:
    """Breaks a paragraph into lines. A word that is wider than a line is split. An empty paragraph has one line."""
    return [line.joined for line in wrap(as_paragraph(text), width, size, face)]


def count_lines(text: str | Paragraph, width: float, size: float, face: str = "sans") -> int:
    """Counts the lines that `break_lines` would give."""
    return sum(1 for _ in wrap(as_paragraph(text), width, size, face))


def splits_a_word(paragraph: Paragraph, width: float, size: float, face: str = "sans") -> bool:
    return max((word.visible_width for word in _words(paragraph, face)), default=0) > room_in_ems(width, size)


def as_paragraph(text: str | Paragraph) -> Paragraph:
    return (Run(text),) if isinstance(text, str) else text


def room_in_ems(width: float, size: float) -> float:
    return width * (1 - _SLACK) / (size * POINT)


def wrap(paragraph: Paragraph, width: float, size: float, face: str, split_words: bool = True) -> Iterator[WordLine]:
    """Breaks one paragraph into lines, as they are asked for. Without `split_words`, one may be too wide."""
    room = room_in_ems(width, size)
    later_indent = min(hanging(paragraph, face), room / 2)
    words: list[_Word] = []
    is_first_line = True
    indent: float = 0
    used = end = 0.0
    for word in _words(paragraph, face):
        pieces: Iterable[_Word] = (word,)
        if split_words and word.visible_width > room - later_indent:
            pieces = (_measure_word((letter,), face) for letter in letters_of(word.runs))
        for piece in pieces:
            if words and used + piece.visible_width > room:
                yield WordLine(words, indent, is_first_line, end)
                words = []
                is_first_line = False
                indent = used = later_indent
            words.append(piece)
            if piece.visible_width:
                end = used + piece.visible_width
            used += piece.width
    yield WordLine(words, indent, is_first_line, end)


def hanging(paragraph: Paragraph, face: str = "sans") -> float:
    """Returns how far the later lines of a list item are indented, in ems."""
    marker = _LIST_MARKER.match(paragraph[0].text) if paragraph else None
    return ems(Run(marker[0]), face) if marker else 0


@lru_cache(maxsize=20_000)
def _measure_word(runs: Paragraph, face: str) -> _Word:
    width = sum(ems(run, face) for run in runs)
    visible_width = sum(ems(run, face) for run in merge_runs(runs))
    return _Word(runs, width, visible_width)


@lru_cache(maxsize=4_000)
def _words(paragraph: Paragraph, face: str) -> list[_Word]:
    """Splits a paragraph wherever a line may break, and measures the pieces."""
    words: list[Paragraph] = []
    begun: Paragraph = ()
    for text, bold, italic in paragraph:
        *ended, rest = _BREAK_POINT.split(printable(text))
        for end in ended:
            words.append((*begun, Run(end, bold, italic)))
            begun = ()
        if rest:
            begun += (Run(rest, bold, italic),)
    return [_measure_word(word, face) for word in (*words, begun) if word]


def letters_of(runs: Sequence[Run]) -> list[Run]:
    return [Run(letter, bold, italic) for text, bold, italic in runs for letter in text]


def merge_runs(runs: Sequence[Run]) -> Paragraph:
    """Merges neighbouring runs of the same style, and drops the spaces at the end."""
    merged = [Run("".join([run.text for run in same]), *style) for style, same in groupby(runs, _STYLE)]
    if merged:
        text, bold, italic = merged[-1]
        merged[-1] = Run(text.rstrip(" "), bold, italic)
    return tuple(merged)
