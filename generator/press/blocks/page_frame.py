"""Measures a page's columns, and shares pieces of known height out among them in order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.core.papers import Paper
from generator.core.text import Run
from generator.press.dateline.spaces import BASELINE, NARROWEST, NUMBER, ONE_LINE, TWO_LINES, WORDS, Space, width_taken
from generator.press.forms.slots import Box, Slot, fitted_or_cut
from generator.press.text.fitting import SMALLEST

_GUTTER = 5
# A strip's slots are floats, which drop to a new line if they are a hair too wide.
_SLACK = 0.05
# In mm. In less than this, a title and a date may need a line each.
_WIDTH_FOR_ONE_LINE = 70


@dataclass(frozen=True)
class PageFrame:
    """A page with a title above its columns, and a footer below."""

    paper: Paper
    across: int = 1
    foot: float = 5

    @classmethod
    def in_columns(cls, paper: Paper) -> "PageFrame":
        return cls(paper, max(1, round((paper.width - 2 * paper.margin) / paper.either(92, 72))))

    def above(self, footer: str) -> "PageFrame":
        """Returns the frame with room for this footer and a dateline, which share one line if the footer is short."""
        lines = len(replace(self.footer_box, size=SMALLEST).frame.lines([(Run(footer),)]))
        if self.paper.is_large_print:
            return replace(self, foot=(lines + 1) * ONE_LINE + 0.8)
        if self.dateline_space(footer).width >= _WIDTH_FOR_ONE_LINE:
            return self
        return replace(self, foot=max(2, lines) * ONE_LINE + 1.2)

    @property
    def margin(self) -> float:
        return self.paper.margin

    @property
    def head(self) -> float:
        return self.paper.either(9.5, 8)

    @property
    def whole_width(self) -> float:
        return self.paper.width - 2 * self.margin

    @property
    def pitch(self) -> float:
        """The distance from one column's left edge to the next one's."""
        return (self.whole_width + _GUTTER) / self.across

    @property
    def width(self) -> float:
        """The width of a column."""
        return self.pitch - _GUTTER - _SLACK

    @property
    def room(self) -> float:
        """The height of a column."""
        return self.paper.room - self.head - self.foot

    @property
    def footer_box(self) -> Box:
        """Holds the footer's own text. The dateline is beside it or, in large print, on a line under it."""
        width = self.whole_width - self.number_space.width - self.paper.either(NARROWEST, 0) - 0.1
        height = self.foot - self.paper.either(1.1, ONE_LINE + 0.7)
        return Box(width, height, self.paper.either(8, SMALLEST), baseline=BASELINE, look="quiet")

    @property
    def number_space(self) -> Space:
        """Holds the page number, at the right end of the footer."""
        return Space(NUMBER, *self.paper.either((24, TWO_LINES, 8), (17, ONE_LINE, SMALLEST)))

    def dateline_space(self, footer: str) -> Space:
        """Returns the space for the title and date, which is all that the footer's own text leaves."""
        if self.paper.is_large_print:
            return Space(WORDS, self.whole_width, ONE_LINE, align="left")
        box = self.footer_box
        taken = min(box.width, width_taken(footer, box.size))
        return Space(WORDS, self.whole_width - self.number_space.width - taken, min(box.height, TWO_LINES), box.size)

    def page_count(self, text: str) -> Slot:
        """Returns the slot for the document's own page number."""
        return fitted_or_cut(text, replace(self.number_space.box, look="quiet count"))


def _fill_columns(heights: Sequence[float], start: int, room: float, gap: float) -> list[range]:
    """Fills columns with the pieces from `start` onwards, and returns each column's indexes."""
    columns = []
    first, used = start, -gap
    for index in range(start, len(heights)):
        if index > first and used + gap + heights[index] > room + 1e-6:
            columns.append(range(first, index))
            first, used = index, -gap
        used = used + gap + heights[index]
    columns.append(range(first, len(heights)))
    return columns


def paginate(heights: Sequence[float], room: float, across: int, gap: float) -> list[list[range]]:
    """Returns each page's columns, as the indexes of their pieces. The last page's columns end as level as they can."""
    columns = _fill_columns(heights, 0, room, gap)
    pages = [columns[first : first + across] for first in range(0, len(columns), across)]
    for shorter in range(int(room), 0, -1):
        level = _fill_columns(heights, pages[-1][0].start, shorter, gap)
        if len(level) > across:
            break
        pages[-1] = level
    return pages
