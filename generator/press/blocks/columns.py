"""Shares pieces of known height out, in order, among the columns of pages."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.press.slots import Box, Slot, words

_MARGIN, _HEAD, _FOOT, _GUTTER = 10, 9.5, 5, 5
_USUAL_WIDTH = 92
# A strip's slots are floats, which drop to a new line if they are a hair too wide.
_SLACK = 0.05


@dataclass(frozen=True)
class Frame:
    """A page with a title above its columns, and a footer below."""

    page_width: float
    page_height: float
    across: int = 1
    margin, head, foot = _MARGIN, _HEAD, _FOOT

    @classmethod
    def in_columns(cls, width: float, height: float) -> "Frame":
        return cls(width, height, max(1, round((width - 2 * _MARGIN) / _USUAL_WIDTH)))

    @property
    def pitch(self) -> float:
        return (self.page_width - 2 * _MARGIN + _GUTTER) / self.across

    @property
    def width(self) -> float:
        return self.pitch - _GUTTER - _SLACK

    @property
    def room(self) -> float:
        return self.page_height - 2 * _MARGIN - _HEAD - _FOOT


def page_count(text: str) -> Slot:
    """For the right end of the footer."""
    return words(text, Box(24, 5.3, 7.5, align="right", baseline=1, look="quiet"))


def _filled(heights: Sequence[float], start: int, room: float, gap: float) -> list[range]:
    columns, used = [range(start, start)], -gap
    for place in range(start, len(heights)):
        if columns[-1] and used + gap + heights[place] > room + 1e-6:
            columns.append(range(place, place))
            used = -gap
        columns[-1], used = range(columns[-1].start, place + 1), used + gap + heights[place]
    return columns


def paged(heights: Sequence[float], room: float, across: int, gap: float) -> list[list[range]]:
    """Each page's columns, as the places of their pieces. Those of the last page end as level as they can."""
    columns = _filled(heights, 0, room, gap)
    pages = [columns[first : first + across] for first in range(0, len(columns), across)]
    for shorter in range(int(room), 0, -1):
        level = _filled(heights, pages[-1][0].start, shorter, gap)
        if len(level) > across:
            break
        pages[-1] = level
    return pages
