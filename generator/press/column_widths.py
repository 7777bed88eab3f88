"""Shares a width between columns."""

from bisect import bisect_left
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

UNLIMITED = inf
"""In the last step of `share_width`, the width of a column that takes what is spare."""


def share_width(width: float, *steps: Sequence[float], weights: Sequence[float] = ()) -> list[float]:
    """Returns the columns' widths, which add up to `width`.

    Each step has a width for every column: first the least that they need, and then what they would like. Every column
    reaches one step before any goes on to the next. In the step where the width runs out, the columns that are still
    short of it end equally wide, or in proportion to their `weights`.

    If the width is less than the first step or more than the last, that step is scaled to fit.

    >>> share_width(60, [10, 10, 10], [12, UNLIMITED, 15])
    [12.0, 33.0, 15.0]
    """
    reached = steps[0]
    for step in steps[1:]:
        if sum(reached) >= width:
            break
        wanted = [max(now, min(later, width)) for now, later in zip(reached, step, strict=True)]
        if sum(wanted) > width:
            return _widen(reached, wanted, width, weights or [1] * len(wanted))
        reached = wanted
    total = sum(reached)
    return [own * width / total if total else width / len(reached) for own in reached]


class ColumnNeeds(NamedTuple):
    """The widths at which a column breaks no word, no cell, and not even its head."""

    for_words: float
    for_cells: float
    for_head: float


def table_widths(
    needs: Sequence[ColumnNeeds], figures: Sequence[bool], width: float, size: float, weights: Sequence[float] = ()
) -> list[float]:
    """Sizes a table of the screen or of a book. Its needs are met in turn, and cells that wrap share by `weights`.

    Then the columns of `figures` are evened out, up to a point, and words take the rest.
    """
    for_words, for_cells, for_heads = zip(*needs, strict=True)
    if sum(for_words) <= width < sum(for_cells):
        return share_width(width, for_words, for_cells, weights=weights)
    evened = [2 * size if is_figures else UNLIMITED for is_figures in figures]
    return share_width(width, [0] * len(needs), for_words, for_cells, for_heads, evened, [UNLIMITED] * len(needs))


def _widen(least: Sequence[float], most: Sequence[float], width: float, weights: Sequence[float]) -> list[float]:
    """Finds the scale at which columns as wide as their weights, but within their limits, add up to `width`."""
    columns = list(zip(least, most, weights, strict=True))

    def widths_at(scale: float) -> list[float]:
        return [float(max(narrowest, min(widest, scale * weight))) for narrowest, widest, weight in columns]

    def total_at(scale: float) -> float:
        return sum(widths_at(scale))

    # The total grows in a straight line between the scales at which some column meets one of its limits.
    scales = sorted(limit / weight for narrowest, widest, weight in columns for limit in (narrowest, widest))
    above = bisect_left(scales, width, lo=1, hi=len(scales) - 1, key=total_at)
    low, high = scales[above - 1], scales[above]
    growth = total_at(high) - total_at(low)
    return widths_at(low + (high - low) * (width - total_at(low)) / growth if growth else low)
