"""Works out the shapes of pips, tally boxes and ticks, for SVG, stamps and form fields alike. Lengths are in mm."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil

from generator.core.text import Cell, Marks
from generator.press.forms.slots import LABELLED, Box

LINE, SQUARE, CIRCLE = "line", "square", "circle"
_WIDEST_PITCH = {"pips": 2.7, "tally": 4}
_TALLY_BOXES = 30
# The share of its square that each of these fills.
_PIP, _SPARE, _TICK, _CORNER = 0.74, 0.62, 0.58, 0.42
# The weights of lines.
_THIN, _FAINT, _STROKE = 0.17, 0.06, 0.3
# The part of a Bézier handle that makes a quarter circle.
_HANDLE = 0.5523


@dataclass(frozen=True)
class MarkShape:
    """A square, circle or rising line, inside a square whose top left corner is at `x` and `y`."""

    kind: str
    x: float
    y: float
    side: float
    weight: float = _THIN
    black: bool = False
    """Whether it is drawn in ink, and not in the slot's colour. A circle in ink is filled."""

    def shrunk(self, share: float) -> "MarkShape":
        inset = self.side * (1 - share) / 2
        return replace(self, x=self.x + inset, y=self.y + inset, side=self.side * share)

    @property
    def path(self) -> str:
        """The PDF operators that draw it, with y downwards."""
        left, top, right, bottom = self.x, self.y, self.x + self.side, self.y + self.side
        steps: list[tuple[float | str, ...]]
        if self.kind == SQUARE:
            steps = [(left, top, self.side, self.side, "re S")]
        elif self.kind == LINE:
            steps = [(left, bottom, "m", right, top, "l S")]
        else:
            x, y, bend = (left + right) / 2, (top + bottom) / 2, self.side / 2 * _HANDLE
            steps = [
                (x, top, "m", x + bend, top, right, y - bend, right, y, "c"),
                (right, y + bend, x + bend, bottom, x, bottom, "c"),
                (x - bend, bottom, left, y + bend, left, y, "c"),
                (left, y - bend, x - bend, top, x, top, "c b" if self.black else "c s"),
            ]
        words: list[str] = []
        for step in steps:
            words += [word if isinstance(word, str) else f"{round(word, 2):g}" for word in step]
        return f"{self.weight} w {' '.join(words)}"


def squares(box: Box, value: Cell | None) -> list[MarkShape]:
    """Returns a square for each place in a slot where a mark may go."""
    if box.kind == "tick":
        if value is None:
            return []
        side = min(box.width, box.height)
        return [MarkShape(SQUARE, (box.width - side) / 2, (box.height - side) / 2, side)]
    if not isinstance(value, Marks) or not value.count:
        return []
    across = box.across or value.count
    # A tally has small, faint boxes to spare, since the number that it must reach grows in play.
    count = _TALLY_BOXES if box.kind == "tally" else value.count
    rows = ceil(count / across)
    pitch = min((box.width - 1 - 2 * box.inset) / across, _WIDEST_PITCH[box.kind])
    if box.kind == "tally":
        pitch = min(pitch, (box.height - 0.6) / rows)
    left = (box.width - across * pitch) / 2
    top = (box.height - rows * pitch) / 2
    found = []
    for index in range(count):
        row, column = divmod(index, across)
        weight = _THIN if index < value.count else _FAINT
        found.append(MarkShape(SQUARE, left + column * pitch, top + row * pitch, pitch, weight))
    return found


def filling(box: Box, square: MarkShape) -> MarkShape:
    """Returns the mark that fills a square: a solid pip, or a stroke."""
    if box.kind == "pips":
        return replace(square.shrunk(_PIP), kind=CIRCLE, black=True)
    if box.look == LABELLED:
        # It crosses only a corner, so that the label can be read.
        return replace(square, kind=LINE, side=square.side * _CORNER, weight=_THIN)
    weight = max(_STROKE, round(square.side * 0.07, 2))
    return replace(square.shrunk(_TICK), kind=LINE, weight=weight, black=not box.is_faint)


def filled(value: Cell | None) -> int:
    """Counts the marks that have been made."""
    return value.filled if isinstance(value, Marks) else int(value is True)


def shapes(box: Box, value: Cell | None, made: bool = True) -> Iterator[MarkShape]:
    """Yields all that is drawn in a slot, or only the outlines if `made` is false. A tick box's is its border."""
    for place, square in enumerate(squares(box, value)):
        if made and place < filled(value):
            yield filling(box, square)
        if box.kind == "tally":
            yield square.shrunk(_SPARE) if square.weight == _FAINT else square
        elif box.kind == "pips" and not (made and place < filled(value)):
            yield replace(square.shrunk(_PIP), kind=CIRCLE)
