"""Fits text into a box by measuring it, so that nothing is ever clipped. Lengths are in mm and type sizes in points."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice

from generator.core.text import Paragraph, Run
from generator.press.fonts import ems

POINT = 25.4 / 72
SMALLEST = 6.5
LEADING = 1.14
PARAGRAPH_GAP = 0.25
"""In ems, for prose."""
_SHRINK = 0.25
# Pango rounds each letter's width, so a line keeps this share of its room free.
_SLACK = 0.005
_MARKER = re.compile(r"\u2003*(?:•|\d+[.)])\u00a0|\u2003+")
_BREAK = re.compile(r"(?<= )|(?<=\w[-/–])(?=\w\w)|(?<=[\u3001-\u9fff])")


@dataclass(frozen=True)
class Line:
    runs: Paragraph
    indent: float = 0
    """In ems."""
    opens: bool = False
    """Whether a paragraph starts here."""


@dataclass(frozen=True)
class Setting:
    lines: list[Line]
    size: float
    gap: float = 0

    @property
    def height(self) -> float:
        gaps = sum(line.opens for line in self.lines[1:])
        return (len(self.lines) * LEADING + gaps * self.gap) * self.size * POINT


@dataclass(frozen=True)
class Frame:
    width: float
    height: float
    size: float
    face: str = "sans"
    gap: float = 0

    def fit(self, paragraphs: Sequence[Paragraph]) -> Setting | None:
        """At the largest size that holds it all. A word is split only if no size holds it whole."""
        steps = int((self.size - SMALLEST) / _SHRINK)
        for split_words in (False, True):
            for size in (self.size - step * _SHRINK for step in range(steps + 1)):
                setting = self._set(paragraphs, size, split_words)
                if setting.height <= self.height and all(self._holds(line, size) for line in setting.lines):
                    return self._on_one_line(paragraphs, setting) or setting
        return None

    def _on_one_line(self, paragraphs: Sequence[Paragraph], shrunk: Setting) -> Setting | None:
        """Text that had to shrink anyway shrinks a little more, rather than leave a word on a second line."""
        if shrunk.size == self.size or len(shrunk.lines) != 2:
            return None
        setting = self._set(paragraphs, max(SMALLEST, shrunk.size - 3 * _SHRINK), split_words=True)
        return setting if len(setting.lines) == 1 else None

    def cut(self, paragraphs: Sequence[Paragraph]) -> Setting:
        """As much as fits, ending in an ellipsis."""
        *lines, last = self._set(paragraphs, SMALLEST, split_words=True).lines[: self._most_lines(SMALLEST)]
        letters = _letters(last.runs)
        while True:
            ending = replace(last, runs=_joined([*letters, Run("…")]))
            if not letters or (self._holds(ending, SMALLEST) and letters[-1].text != " "):
                return Setting([*lines, ending], SMALLEST)
            letters.pop()

    def lines(self, paragraphs: Sequence[Paragraph]) -> list[Line]:
        """All of them, at the frame's own size and whatever its height."""
        return [line for paragraph in paragraphs for line in self._wrap(paragraph, self._room(self.size), True)]

    def splits_a_word(self, paragraphs: Sequence[Paragraph]) -> bool:
        room = self._room(self.size)
        return any(self._ems(_joined(word)) > room for paragraph in paragraphs for word in _words(paragraph))

    def _most_lines(self, size: float) -> int:
        return max(1, int(self.height / (size * POINT * LEADING)))

    def _room(self, size: float) -> float:
        return self.width * (1 - _SLACK) / (size * POINT)

    def _ems(self, runs: Sequence[Run]) -> float:
        return sum(ems(run, self.face) for run in runs)

    def _holds(self, line: Line, size: float) -> bool:
        return line.indent + self._ems(line.runs) <= self._room(size)

    def _set(self, paragraphs: Sequence[Paragraph], size: float, split_words: bool) -> Setting:
        """Stops one line past the frame, since pages of notes need not be measured to know that they do not fit."""
        lines = (line for paragraph in paragraphs for line in self._wrap(paragraph, self._room(size), split_words))
        return Setting(list(islice(lines, self._most_lines(size) + 1)), size, self.gap)

    def _wrap(self, paragraph: Paragraph, room: float, split_words: bool) -> Iterator[Line]:
        hang = min(hanging(paragraph, self.face), room / 2)
        runs: list[Run] = []
        opens, used = True, 0.0
        for word in _words(paragraph):
            too_long = split_words and self._ems(_joined(word)) > room - hang
            for piece in ([letter] for letter in _letters(word)) if too_long else [word]:
                if runs and used + self._ems(_joined(piece)) > room:
                    yield Line(_joined(runs), 0 if opens else hang, opens)
                    runs, opens, used = [], False, hang
                runs += piece
                used += self._ems(piece)
        yield Line(_joined(runs), 0 if opens else hang, opens)


def hanging(paragraph: Paragraph, face: str = "sans") -> float:
    """How far, in ems, the later lines of a list item stand in."""
    marker = _MARKER.match(paragraph[0].text) if paragraph else None
    return ems(Run(marker[0]), face) if marker else 0


def _words(paragraph: Paragraph) -> Iterator[list[Run]]:
    """A word keeps the space after it, and may change style midway."""
    word: list[Run] = []
    for run in paragraph:
        *ended, rest = _BREAK.split(run.text)
        for text in ended:
            yield [*word, replace(run, text=text)]
            word = []
        if rest:
            word.append(replace(run, text=rest))
    if word:
        yield word


def _letters(runs: Sequence[Run]) -> list[Run]:
    return [replace(run, text=letter) for run in runs for letter in run.text]


def _joined(runs: Sequence[Run]) -> Paragraph:
    """One run for each stretch of a style, without the space at the end."""
    styles = groupby(runs, lambda run: (run.bold, run.italic))
    joined = [Run("".join(run.text for run in same), *style) for style, same in styles]
    return (*joined[:-1], *(replace(run, text=run.text.rstrip(" ")) for run in joined[-1:]))
