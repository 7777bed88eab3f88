"""Fits text into a box by measuring it, so that nothing is ever clipped. Lengths are in mm and type sizes in points."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

from generator.core.fonts import ems
from generator.core.papers import POINT
from generator.core.text import Paragraph, Run, printable

SMALLEST = 6.5
LEADING = 1.14
"""The height of a line, in ems."""
PARAGRAPH_GAP = 0.25
"""In ems, for prose."""
_SIZE_STEP = 0.25
_STYLE = attrgetter("bold", "italic")
# Pango rounds each letter's width, so a line keeps this share of its room free.
_SLACK = 0.005
_LIST_MARKER = re.compile(r"\u2003*(?:•|\d+[.)])\u00a0|\u2003+")
_BREAK_POINT = re.compile(r"(?<= )|(?<=\w[-/–])(?=\w\w)|(?<=[\u3001-\u9fff])")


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


class _WordLine(NamedTuple):
    """A line whose words are not yet joined into runs, since most lines are only tried and thrown away."""

    words: Sequence[_Word]
    indent: float
    opens: bool
    end: float
    """Where its last word ends, in ems."""

    @property
    def joined(self) -> TextLine:
        runs = [run for word in self.words for run in word.runs]
        return TextLine(_merge_runs(runs), self.indent, self.opens)


@dataclass(frozen=True)
class FittedText:
    lines: list[TextLine]
    size: float
    gap: float = 0

    @property
    def height(self) -> float:
        return _height(self.lines, self.size, self.gap)


def _height(lines: Sequence[TextLine] | Sequence[_WordLine], size: float, gap: float) -> float:
    gaps = sum(line.opens for line in lines[1:]) if gap else 0
    return (len(lines) * LEADING + gaps * gap) * size * POINT


@dataclass(frozen=True)
class TextFrame:
    """A rectangle to put text in, with the largest type size that it may have."""

    width: float
    height: float
    size: float
    face: str = "sans"
    gap: float = 0

    def fit(self, paragraphs: Sequence[Paragraph]) -> FittedText | None:
        """Breaks text into lines at the largest size that holds it all. Returns None if no size does.

        A word is split only if no size holds it whole.
        """
        steps = int((self.size - SMALLEST) / _SIZE_STEP)
        for split_words in (False, True):
            for step in range(steps + 1):
                size = self.size - step * _SIZE_STEP
                lines = self._wrap_all(paragraphs, size, split_words)
                if self._holds(lines, size):
                    return self._on_one_line_if_near(paragraphs, lines, size)
        return None

    def _holds(self, lines: Sequence[_WordLine], size: float) -> bool:
        room = self._width_in_ems(size)
        return _height(lines, size, self.gap) <= self.height and all(line.end <= room for line in lines)

    def _on_one_line_if_near(self, paragraphs: Sequence[Paragraph], lines: list[_WordLine], size: float) -> FittedText:
        """Shrinks text a little more if it had to shrink anyway, and that saves a word from a line of its own."""
        if size < self.size and len(lines) == 2:
            smaller = max(SMALLEST, size - 3 * _SIZE_STEP)
            smaller_lines = self._wrap_all(paragraphs, smaller, split_words=True)
            if len(smaller_lines) == 1:
                lines, size = smaller_lines, smaller
        return FittedText([line.joined for line in lines], size, self.gap)

    def cut(self, paragraphs: Sequence[Paragraph]) -> FittedText:
        """Returns as much of the text as fits at the smallest size, ending in an ellipsis."""
        wrapped = self._wrap_all(paragraphs, SMALLEST, split_words=True)[: self._most_lines(SMALLEST)]
        *lines, last = (line.joined for line in wrapped)
        letters = _letters(last.runs)
        while True:
            runs = _merge_runs([*letters, Run("…")])
            fits = last.indent + _measure_word(runs, self.face).width <= self._width_in_ems(SMALLEST)
            if not letters or (fits and letters[-1].text != " "):
                return FittedText([*lines, last._replace(runs=runs)], SMALLEST)
            letters.pop()

    def lines(self, paragraphs: Sequence[Paragraph]) -> list[TextLine]:
        """Breaks all of the text into lines, at the frame's own size and whatever its height."""
        room = self._width_in_ems(self.size)
        lines: list[TextLine] = []
        for paragraph in paragraphs:
            lines += [line.joined for line in self._wrap(paragraph, room, split_words=True)]
        return lines

    def splits_a_word(self, paragraphs: Sequence[Paragraph]) -> bool:
        room = self._width_in_ems(self.size)
        return any(word.visible_width > room for paragraph in paragraphs for word in _words(paragraph, self.face))

    def _most_lines(self, size: float) -> int:
        return max(1, int(self.height / (size * POINT * LEADING)))

    def _width_in_ems(self, size: float) -> float:
        return self.width * (1 - _SLACK) / (size * POINT)

    def _wrap_all(self, paragraphs: Sequence[Paragraph], size: float, split_words: bool) -> list[_WordLine]:
        """Breaks text into lines, but stops one line past the frame, which is enough to know that it does not fit."""
        room = self._width_in_ems(size)
        wrapped = (line for paragraph in paragraphs for line in self._wrap(paragraph, room, split_words))
        return list(islice(wrapped, self._most_lines(size) + 1))

    def _wrap(self, paragraph: Paragraph, room: float, split_words: bool) -> Iterator[_WordLine]:
        """Breaks one paragraph into lines of at most `room` ems."""
        later_indent = min(hanging(paragraph, self.face), room / 2)
        words: list[_Word] = []
        is_first_line = True
        indent: float = 0
        used = end = 0.0
        for word in _words(paragraph, self.face):
            pieces: Iterable[_Word] = (word,)
            if split_words and word.visible_width > room - later_indent:
                pieces = (_measure_word((letter,), self.face) for letter in _letters(word.runs))
            for piece in pieces:
                if words and used + piece.visible_width > room:
                    yield _WordLine(words, indent, is_first_line, end)
                    words = []
                    is_first_line = False
                    indent = used = later_indent
                words.append(piece)
                if piece.visible_width:
                    end = used + piece.visible_width
                used += piece.width
        yield _WordLine(words, indent, is_first_line, end)


def hanging(paragraph: Paragraph, face: str = "sans") -> float:
    """Returns how far the later lines of a list item are indented, in ems."""
    marker = _LIST_MARKER.match(paragraph[0].text) if paragraph else None
    return ems(Run(marker[0]), face) if marker else 0


@lru_cache(maxsize=20_000)
def _measure_word(runs: Paragraph, face: str) -> _Word:
    width = sum(ems(run, face) for run in runs)
    visible_width = sum(ems(run, face) for run in _merge_runs(runs))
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


def _letters(runs: Sequence[Run]) -> list[Run]:
    return [Run(letter, bold, italic) for text, bold, italic in runs for letter in text]


def _merge_runs(runs: Sequence[Run]) -> Paragraph:
    """Merges neighbouring runs of the same style, and drops the spaces at the end."""
    merged = [Run("".join([run.text for run in same]), *style) for style, same in groupby(runs, _STYLE)]
    if merged:
        text, bold, italic = merged[-1]
        merged[-1] = Run(text.rstrip(" "), bold, italic)
    return tuple(merged)
